//! The serde forms.

use arrayvec::ArrayString;
use board_core::internal::{deserialize_either, faithful_text, serialize_either, stored_by_name};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Move, Position, Role, Setup};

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

/// Room for the FEN of any set-up, which has at most 115 bytes.
type SetupText = ArrayString<200>;

/// FEN, in every format. A set-up that FEN cannot hold is an error.
impl Serialize for Setup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fen: SetupText = faithful_text(self, Setup::from_fen)?;
        fen.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Setup {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Setup, D::Error> {
        Setup::from_fen(&SetupText::deserialize(deserializer)?).map_err(Error::custom)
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
