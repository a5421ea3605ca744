//! The shape of every serde form: notation in readable formats, something compact in binary ones.

use core::fmt::{self, Display};
use core::marker::PhantomData;

use arrayvec::ArrayString;
use serde::de::value::{SeqAccessDeserializer, SeqDeserializer, U64Deserializer};
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

use super::buffer::is_buffer;
use crate::{Bitboard, Square};

/// Writes `text` as a string in a readable format, and `compact` in a binary one.
pub fn serialize<S: Serializer>(
    serializer: S,
    text: impl Display,
    compact: impl Serialize,
) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        serializer.collect_str(&text)
    } else {
        compact.serialize(serializer)
    }
}

/// Reads a value that is text in readable formats and a `C` in binary ones, through `parse` or
/// `decode`. `expecting` completes the sentence "expected ...".
pub fn deserialize_either<'de, D, T, C, E1, E2>(
    deserializer: D,
    expecting: &'static str,
    parse: impl FnOnce(&str) -> Result<T, E1>,
    decode: impl FnOnce(C) -> Result<T, E2>,
) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    C: Deserialize<'de>,
    E1: Display,
    E2: Display,
{
    let visitor = EitherForm { expecting, parse, compact: PhantomData::<C> };
    let form: Form<T, C> = if is_buffer(&deserializer) {
        deserializer.deserialize_any(visitor)?
    } else if deserializer.is_human_readable() {
        deserializer.deserialize_str(visitor)?
    } else {
        Form::Compact(C::deserialize(deserializer)?)
    };
    match form {
        Form::Parsed(value) => Ok(value),
        Form::Compact(compact) => decode(compact).map_err(Error::custom),
    }
}

/// The text of a value that is stored as text in every format. It is refused if `parse` would not
/// give the value back.
pub fn faithful_text<const N: usize, T: Display + PartialEq, Fault, E: ser::Error>(
    value: &T,
    parse: impl FnOnce(&str) -> Result<T, Fault>,
) -> Result<ArrayString<N>, E> {
    let text: Option<ArrayString<N>> = format_args!("{value}").try_into().ok();
    text.filter(|text| parse(text).is_ok_and(|read| read == *value))
        .ok_or_else(|| E::custom(format_args!("{value} would not read back as it is")))
}

enum Form<T, C> {
    Parsed(T),
    Compact(C),
}

struct EitherForm<F, C> {
    expecting: &'static str,
    parse: F,
    compact: PhantomData<C>,
}

impl<'de, T, C, Fault, F> Visitor<'de> for EitherForm<F, C>
where
    C: Deserialize<'de>,
    Fault: Display,
    F: FnOnce(&str) -> Result<T, Fault>,
{
    type Value = Form<T, C>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.expecting)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
        (self.parse)(text).map(Form::Parsed).map_err(E::custom)
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Self::Value, E> {
        C::deserialize(U64Deserializer::new(number)).map(Form::Compact)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, bytes: A) -> Result<Self::Value, A::Error> {
        C::deserialize(SeqAccessDeserializer::new(bytes)).map(Form::Compact)
    }

    /// MessagePack can be told to write an array of bytes as one string of them.
    fn visit_bytes<E: Error>(self, bytes: &[u8]) -> Result<Self::Value, E> {
        C::deserialize(SeqDeserializer::new(bytes.iter().copied())).map(Form::Compact)
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize(serializer, self, *self as u8)
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Square, D::Error> {
        let decode =
            |index: u8| Square::from_index(index.into()).ok_or("a square's index is below 64");
        deserialize_either(deserializer, "a square", str::parse, decode)
    }
}

/// The names of the squares, in order; in binary formats, the `u64`.
impl Serialize for Bitboard {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_seq(*self)
        } else {
            self.0.serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Bitboard {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Bitboard, D::Error> {
        struct Names;

        impl<'de> Visitor<'de> for Names {
            type Value = Bitboard;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a list of squares")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut names: A) -> Result<Bitboard, A::Error> {
                core::iter::from_fn(|| names.next_element::<Square>().transpose()).collect()
            }

            fn visit_u64<E: Error>(self, bits: u64) -> Result<Bitboard, E> {
                Ok(Bitboard(bits))
            }
        }

        if is_buffer(&deserializer) {
            deserializer.deserialize_any(Names)
        } else if deserializer.is_human_readable() {
            deserializer.deserialize_seq(Names)
        } else {
            u64::deserialize(deserializer).map(Bitboard)
        }
    }
}
