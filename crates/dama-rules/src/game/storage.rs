//! A stored game's start: a position's form, with the game's counters where it has room for them.
//!
//! A FEN ends in them. The packed bytes have the quiet plies above the turn's bit in byte 13, and
//! the move number less one in bytes 14 and 15.

use board_core::internal::Counters;
use serde::de::Error;
use serde::{Deserializer, Serialize, Serializer};

use crate::Position;
use crate::notation::fen_counters::FenCounters;
use crate::stored::{Fields, Unread};

pub(super) type Start = (Position, Counters);

pub(super) fn store<S: Serializer>(
    &(start, counters): &Start,
    output: S,
) -> Result<S::Ok, S::Error> {
    if output.is_human_readable() {
        let counters = FenCounters::from(counters);
        return Fields { rules: start.rules(), fen: format_args!("{start}{counters}") }
            .serialize(output);
    }
    let mut bytes: [u8; 16] = start.pack();
    bytes[13] |= (counters.quiet_plies as u8) << 1;
    bytes[14..].copy_from_slice(&((counters.move_number - 1) as u16).to_le_bytes());
    (start.rules(), bytes).serialize(output)
}

pub(super) fn load<'de, D: Deserializer<'de>>(input: D) -> Result<Start, D::Error> {
    let Fields { rules, fen } = Fields::read(input)?;
    match fen {
        Unread::Fen(text) => {
            let (fen, FenCounters { quiet_plies, move_number }) = FenCounters::split(&text);
            let move_number = move_number.unwrap_or(1).max(1);
            let counters = Counters { move_number, quiet_plies: quiet_plies.unwrap_or(0) };
            Ok((Position::from_fen(fen, rules).map_err(Error::custom)?, counters))
        }
        Unread::Packed(mut bytes) => {
            let move_number = u32::from(u16::from_le_bytes([bytes[14], bytes[15]])) + 1;
            let counters = Counters { move_number, quiet_plies: u32::from(bytes[13] >> 1) };
            [bytes[13], bytes[14], bytes[15]] = [bytes[13] & 1, 0, 0];
            Ok((Position::unpack(&bytes, rules).map_err(Error::custom)?, counters))
        }
    }
}
