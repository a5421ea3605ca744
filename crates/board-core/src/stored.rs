//! The shape of every serde form: notation in readable formats, something compact in binary ones.

use core::fmt::{self, Display};

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Bitboard, Color, List, Square};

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

/// Reads what [`serialize`] wrote, through `parse` or `decode`. `expecting` completes the sentence
/// "expected ...".
pub fn deserialize<'de, D: Deserializer<'de>, T, C: Deserialize<'de>, E1: Display, E2: Display>(
    deserializer: D,
    expecting: &'static str,
    parse: impl FnOnce(&str) -> Result<T, E1>,
    decode: impl FnOnce(C) -> Result<T, E2>,
) -> Result<T, D::Error> {
    struct Parser<F>(&'static str, F);

    impl<T, Fault: Display, F: FnOnce(&str) -> Result<T, Fault>> Visitor<'_> for Parser<F> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str(self.0)
        }

        fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
            self.1(text).map_err(E::custom)
        }
    }

    if deserializer.is_human_readable() {
        deserializer.deserialize_str(Parser(expecting, parse))
    } else {
        decode(C::deserialize(deserializer)?).map_err(Error::custom)
    }
}

/// Reads one of `all`, stored as its name or as its index in one byte.
pub fn deserialize_named<'de, D: Deserializer<'de>, T: Copy>(
    deserializer: D,
    expecting: &'static str,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, D::Error> {
    struct Expected(&'static str);

    impl Display for Expected {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(f, "expected {}", self.0)
        }
    }

    let parse = |text: &str| {
        all.iter().copied().find(|&item| name(item) == text).ok_or(Expected(expecting))
    };
    let decode = |index: u8| all.get(usize::from(index)).copied().ok_or(Expected(expecting));
    deserialize(deserializer, expecting, parse, decode)
}

impl Serialize for Color {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize(serializer, self.name(), *self as u8)
    }
}

impl<'de> Deserialize<'de> for Color {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Color, D::Error> {
        deserialize_named(deserializer, "white or black", &Color::ALL, Color::name)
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
        deserialize(deserializer, "a square", str::parse, decode)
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
        }

        if deserializer.is_human_readable() {
            deserializer.deserialize_seq(Names)
        } else {
            u64::deserialize(deserializer).map(Bitboard)
        }
    }
}

/// A sequence, which reads back as a `Vec`.
impl<T: Copy + Serialize, const N: usize> Serialize for List<T, N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self)
    }
}
