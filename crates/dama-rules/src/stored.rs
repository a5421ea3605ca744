//! Storing rules, moves and positions: as text in readable formats, compactly in binary ones.
//!
//! | type | readable | binary |
//! |---|---|---|
//! | `Rules` | `"czech+huffing"` | `u16` |
//! | `Move` | `"b6xd8=K[c7]"` | `u32`: `to_bits` |
//! | `Position` | `{"rules": "czech", "fen": "W:Wa1:Bb8"}` | the rules, then the 16 packed bytes |

use arrayvec::ArrayString;
use board_core::internal::{deserialize_either, serialize_either, stored_by_name};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::notation::MAX_FEN_BYTES;
use crate::{FenError, Move, Position, Role, Rules};

stored_by_name!(Role);

/// Stored as its text form, or in binary formats as a `u16`.
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_either(serializer, self, self.to_bits())
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
        let decode = |bits| Rules::from_bits(bits).ok_or("these bits are not a rule set");
        deserialize_either(deserializer, "rules such as czech+huffing", str::parse, decode)
    }
}

/// Stored as `Display` writes it, victims and all, or in binary formats as [`Move::to_bits`].
impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_either(serializer, self, self.to_bits())
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Move, D::Error> {
        let decode = |bits| Move::from_bits(bits).ok_or("these bits are not a move");
        deserialize_either(deserializer, "a move", str::parse, decode)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Position", expecting = "a position's `rules` and `fen`")]
pub(crate) struct Fields<Fen> {
    pub(crate) rules: Rules,
    pub(crate) fen: Fen,
}

/// Stored as its `rules` and its `fen`, or in binary formats as its rules and [`Position::pack`].
impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            Fields { rules: self.rules(), fen: format_args!("{self}") }.serialize(serializer)
        } else {
            (self.rules(), self.pack()).serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
        let Fields { rules, fen } = Fields::read(deserializer)?;
        match fen {
            Unread::Fen(text) => Position::from_fen(&text, rules).map_err(Error::custom),
            Unread::Packed(bytes) => Position::unpack(&bytes, rules).map_err(Error::custom),
        }
    }
}

impl Fields<Unread> {
    pub(crate) fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            return Fields::deserialize(deserializer);
        }
        let (rules, bytes) = Deserialize::deserialize(deserializer)?;
        Ok(Fields { rules, fen: Unread::Packed(bytes) })
    }
}

/// A board that waits for its rules, which may come after it. It is packed where serde has
/// buffered the binary tuple, and hands it on as if it were readable.
#[expect(clippy::large_enum_variant, reason = "there may be no allocator")]
pub(crate) enum Unread {
    Fen(ArrayString<MAX_FEN_BYTES>),
    Packed([u8; 16]),
}

impl<'de> Deserialize<'de> for Unread {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Unread, D::Error> {
        let keep = |text: &str| ArrayString::from(text).map(Unread::Fen).or(Err(FenError::TooLong));
        let packed = |bytes| Ok::<Unread, FenError>(Unread::Packed(bytes));
        deserialize_either(deserializer, "a FEN", keep, packed)
    }
}
