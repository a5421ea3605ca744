//! The serde forms.

use board_core::stored::{deserialize, deserialize_named, serialize};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Move, Position, Role};

/// FEN, with the square passed after every double step; in binary formats, [`Position::pack`].
impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize(serializer, self.fen().always_en_passant(true), self.pack())
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
        deserialize(deserializer, "a FEN", str::parse, |bytes| Position::unpack(&bytes))
    }
}

/// UCI; in binary formats, [`Move::to_bits`] as two bytes, the low one first.
impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize(serializer, self, self.to_bits().to_le_bytes())
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Move, D::Error> {
        let decode =
            |bytes| Move::from_bits(u16::from_le_bytes(bytes)).ok_or("these bits are no move");
        deserialize(deserializer, "a move in UCI", str::parse, decode)
    }
}

/// [`Role::name`]; in binary formats, [`Role::index`] as a byte.
impl Serialize for Role {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize(serializer, self, *self as u8)
    }
}

impl<'de> Deserialize<'de> for Role {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Role, D::Error> {
        deserialize_named(deserializer, "the name of a chess piece", &Role::ALL, Role::name)
    }
}
