//! The serde forms.

use board_core::internal::{deserialize_either, serialize_either, stored_by_name};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Move, Position, Role};

/// FEN, with the square passed after every double step; in binary formats, [`Position::pack`].
impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(&self.fen().always_en_passant(true))
        } else {
            self.pack().serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
        deserialize_either(deserializer, "a FEN", str::parse, |bytes| Position::unpack(&bytes))
    }
}

/// UCI; in binary formats, [`Move::to_bits`] as two bytes, the low one first.
impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_either(serializer, self, self.to_bits().to_le_bytes())
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Move, D::Error> {
        let decode =
            |bytes| Move::from_bits(u16::from_le_bytes(bytes)).ok_or("these bits are no move");
        deserialize_either(deserializer, "a move in UCI", str::parse, decode)
    }
}

stored_by_name!(Role);
