//! Storing rules, moves and positions: as text in readable formats, compactly in binary ones.
//!
//! | type | readable | binary |
//! |---|---|---|
//! | `Rules` | `"czech+huffing"` | `u16` |
//! | `Move` | `"b6xd8=K[c7]"` | `u32`: `to_bits` |
//! | `Position` | `{"rules": "czech", "fen": "W:Wa1:Bb8"}` | the rules, then the 16 packed bytes |

use core::convert::Infallible;
use core::fmt;

use board_core::{Color, stored};
use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::notation::read_board;
use crate::position::Board;
use crate::{FenError, Move, Position, Role, Rules};

/// Reads a field's name or value with a function, which needs no allocator.
struct Parse<T, E>(&'static str, fn(&str) -> Result<T, E>);

impl<T, E: fmt::Display> Visitor<'_> for Parse<T, E> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }

    fn visit_str<Error: de::Error>(self, text: &str) -> Result<T, Error> {
        self.1(text).map_err(Error::custom)
    }
}

impl<'de, T, E: fmt::Display> DeserializeSeed<'de> for Parse<T, E> {
    type Value = T;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        deserializer.deserialize_str(self)
    }
}

/// Stored as [`Role::name`], or in binary formats as [`Role::index`] in a byte.
impl Serialize for Role {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        stored::serialize(serializer, self, *self as u8)
    }
}

impl<'de> Deserialize<'de> for Role {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Role, D::Error> {
        stored::deserialize_named(deserializer, "man or king", &Role::ALL, Role::name)
    }
}

/// Stored as its text form, or in binary formats as a `u16`.
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        stored::serialize(serializer, self, self.to_bits())
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
        let decode = |bits| Rules::from_bits(bits).ok_or("these bits are not a rule set");
        stored::deserialize(deserializer, "rules such as czech+huffing", str::parse, decode)
    }
}

/// Stored as `Display` writes it, victims and all, or in binary formats as [`Move::to_bits`].
impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        stored::serialize(serializer, self, self.to_bits())
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Move, D::Error> {
        let decode = |bits| Move::from_bits(bits).ok_or("these bits are not a move");
        stored::deserialize(deserializer, "a move", str::parse, decode)
    }
}

const FIELDS: &[&str] = &["rules", "fen"];

/// Stored as its `rules` and its `fen`, or in binary formats as its rules and [`Position::pack`].
impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !serializer.is_human_readable() {
            return (self.rules(), self.pack()).serialize(serializer);
        }
        let mut fields = serializer.serialize_struct("Position", FIELDS.len())?;
        fields.serialize_field("rules", &self.rules())?;
        fields.serialize_field("fen", &format_args!("{self}"))?;
        fields.end()
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
        if deserializer.is_human_readable() {
            return deserializer.deserialize_struct("Position", FIELDS, PositionVisitor);
        }
        let (rules, bytes) = Deserialize::deserialize(deserializer)?;
        Position::unpack(&bytes, rules).map_err(de::Error::custom)
    }
}

/// The FEN may come before the rules, so its verdict waits for them in [`under`].
const FEN: Parse<ReadFen, Infallible> =
    Parse("a FEN", |text| Ok(read_board(text, Rules::default())));

type ReadFen = Result<Board, FenError>;

fn under<E: de::Error>(rules: Option<Rules>, fen: Option<ReadFen>) -> Result<Position, E> {
    let rules = rules.ok_or_else(|| E::missing_field("rules"))?;
    let read = fen.ok_or_else(|| E::missing_field("fen"))?.map_err(|error| match error {
        FenError::RepeatedSquare { field, square, .. } => {
            E::custom(FenError::RepeatedSquare { field, square, rules })
        }
        _ => E::custom(error),
    })?;
    let [white, black] = Color::ALL.map(|color| read.by_color(color));
    let board = Board::new(rules, read.turn, white, black, read.kings);
    Position::checked(Board { huffable: read.huffable, ..board }).map_err(E::custom)
}

enum Field {
    Rules,
    Fen,
}

const FIELD: Parse<Field, &str> = Parse("a field's name", |name| match name {
    "rules" => Ok(Field::Rules),
    "fen" => Ok(Field::Fen),
    _ => Err("unknown field: a position has `rules` and `fen`"),
});

/// [`FIELD`], asked for as an identifier, which some formats do not quote.
struct FieldName;

impl<'de> DeserializeSeed<'de> for FieldName {
    type Value = Field;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Field, D::Error> {
        deserializer.deserialize_identifier(FIELD)
    }
}

struct PositionVisitor;

impl<'de> Visitor<'de> for PositionVisitor {
    type Value = Position;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a position's `rules` and `fen`")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Position, A::Error> {
        under(fields.next_element()?, fields.next_element_seed(FEN)?)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Position, A::Error> {
        let (mut rules, mut position) = (None, None);
        while let Some(field) = fields.next_key_seed(FieldName)? {
            match field {
                Field::Rules if rules.is_some() => return Err(de::Error::duplicate_field("rules")),
                Field::Fen if position.is_some() => return Err(de::Error::duplicate_field("fen")),
                Field::Rules => rules = Some(fields.next_value()?),
                Field::Fen => position = Some(fields.next_value_seed(FEN)?),
            }
        }
        under(rules, position)
    }
}
