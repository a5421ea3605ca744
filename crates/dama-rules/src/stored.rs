//! Storing rules, moves and positions: as text in readable formats, compactly in binary ones.
//!
//! | type | readable | binary |
//! |---|---|---|
//! | `Rules` | `"czech+huffing"` | `u16` |
//! | `Move` | `"b6xd8=K[c7]"` | `u32`: `to_bits` |
//! | `Position` | `{"rules": "czech", "fen": "W:Wa1:Bb8"}` | the rules, then the 16 packed bytes |
//! | `Setup` | the same | the rules, then the FEN |
//! | `MoveBuilder` | `{"position": …, "route": ["c1", "e3"]}` | the same two fields |

use arrayvec::{ArrayString, ArrayVec};
use board_core::internal::{deserialize_either, faithful_text, serialize_either, stored_by_name};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::notation::MAX_FEN_BYTES;
use crate::{FenError, Move, MoveBuilder, Position, Role, Route, Rules, Setup, Square};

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

#[derive(Serialize, Deserialize)]
#[serde(rename = "MoveBuilder", expecting = "a half-made move's `position` and `route`")]
struct BuilderFields {
    position: Position,
    route: ArrayVec<Square, { Route::CAPACITY }>,
}

/// Stored as its `position` and its `route`.
impl Serialize for MoveBuilder {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let route = self.route().iter().copied().collect();
        BuilderFields { position: *self.position(), route }.serialize(serializer)
    }
}

/// Follows the route, and refuses one with which no legal move begins.
impl<'de> Deserialize<'de> for MoveBuilder {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<MoveBuilder, D::Error> {
        let BuilderFields { position, route } = BuilderFields::deserialize(deserializer)?;
        let refuse = |place: usize, cause| {
            Error::custom(format_args!("square {} of the route: {cause}", place + 1))
        };
        let &from: &Square = route.first().ok_or_else(|| Error::custom("the route is empty"))?;
        let mut builder = position.begin_move(from).map_err(|cause| refuse(0, cause))?;
        for (place, &to) in route.iter().enumerate().skip(1) {
            builder.land_on(to).map_err(|cause| refuse(place, cause))?;
        }
        Ok(builder)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Setup", expecting = "a set-up's `rules` and `fen`")]
struct SetupFields {
    rules: Rules,
    fen: ArrayString<MAX_FEN_BYTES>,
}

/// Its `rules` and its `fen`, in every format.
impl Serialize for Setup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rules: Rules = self.get_rules();
        SetupFields { rules, fen: faithful_text(self, |fen| Setup::from_fen(fen, rules))? }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Setup {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Setup, D::Error> {
        let SetupFields { rules, fen } = SetupFields::deserialize(deserializer)?;
        Setup::from_fen(&fen, rules).map_err(Error::custom)
    }
}
