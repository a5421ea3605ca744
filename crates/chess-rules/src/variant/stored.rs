//! The serde forms.

use board_core::internal::{deserialize_either, faithful_text, serialize_either, stored_by_name};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::notation::FenText;
use super::{FenError, Move, Position, Setup, Variant};

stored_by_name!(Variant);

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

#[derive(Serialize, Deserialize)]
#[serde(rename = "Position", expecting = "a position's `variant` and `fen`")]
struct Fields<Fen> {
    variant: Variant,
    fen: Fen,
}

/// Packed bytes, as serde's arrays end at 32.
type Halves = [[u8; 32]; 2];

/// Its `variant` and its `fen`, with the square passed after every double step; in binary formats,
/// the variant and the two halves of [`Position::pack`].
impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let variant: Variant = self.variant();
        if serializer.is_human_readable() {
            let fen = self.fen().always_en_passant(true);
            return Fields { variant, fen: format_args!("{fen}") }.serialize(serializer);
        }
        let bytes: [u8; 64] = self.pack();
        let halves: Halves =
            [0, 32].map(|start| core::array::from_fn(|index| bytes[start + index]));
        (variant, halves).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
        let Fields { variant, fen } = if deserializer.is_human_readable() {
            Fields::deserialize(deserializer)?
        } else {
            let (variant, halves) = Deserialize::deserialize(deserializer)?;
            Fields { variant, fen: Unread::Packed(halves) }
        };
        match fen {
            Unread::Fen(text) => Position::from_fen(&text, variant).map_err(Error::custom),
            Unread::Packed(halves) => {
                let bytes: [u8; 64] = core::array::from_fn(|index| halves[index / 32][index % 32]);
                Position::unpack(&bytes, variant).map_err(Error::custom)
            }
        }
    }
}

/// A board that waits for its variant, which may come after it. It is packed where serde has
/// buffered the binary tuple, and hands it on as if it were readable.
enum Unread {
    Fen(FenText),
    Packed(Halves),
}

impl<'de> Deserialize<'de> for Unread {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Unread, D::Error> {
        let keep = |text: &str| FenText::from(text).map(Unread::Fen).or(Err(FenError::TooLong));
        let packed = |halves| Ok::<Unread, FenError>(Unread::Packed(halves));
        deserialize_either(deserializer, "a FEN", keep, packed)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Setup", expecting = "a set-up's `variant` and `fen`")]
struct SetupFields {
    variant: Variant,
    fen: FenText,
}

/// Its `variant` and its `fen`, in every format. A set-up that FEN cannot hold is an error.
impl Serialize for Setup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let variant: Variant = self.get_variant();
        SetupFields { variant, fen: faithful_text(self, |fen| Setup::from_fen(fen, variant))? }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Setup {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Setup, D::Error> {
        let SetupFields { variant, fen } = SetupFields::deserialize(deserializer)?;
        Setup::from_fen(&fen, variant).map_err(Error::custom)
    }
}
