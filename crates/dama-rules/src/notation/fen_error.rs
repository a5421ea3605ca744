//! What can be wrong with a FEN.

use core::fmt;

use board_core::internal::quoted;
use board_core::{Color, Square};

use crate::rules::named;
use crate::{Rules, SetupError};

/// The longest FEN that is read, in bytes. None that we write has more than 140.
pub(crate) const MAX_LEN: usize = 4096;

/// A part of a FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FenField {
    /// The side to move.
    Turn,
    /// The letter after a colon, which says what the list is of.
    Label,
    /// One side's pieces.
    Pieces(Color),
    /// Both sides' pieces, as they stand on the board.
    Board,
    /// The pieces that may be huffed.
    Huffable,
    /// Whatever follows the final dot, or the most that is read.
    Rest,
}

impl FenField {
    fn expected(self) -> &'static str {
        match self {
            Self::Turn => "W or B and a colon, as in W:Wa1,Kc3:Bb8",
            Self::Label => "W, B or X",
            Self::Pieces(_) | Self::Board | Self::Huffable => {
                "squares such as c3 or 22, with commas between them"
            }
            Self::Rest => "nothing more",
        }
    }
}

impl fmt::Display for FenField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Turn => "side to move",
            Self::Label => "letter after a colon",
            Self::Pieces(Color::White) => "White's pieces",
            Self::Pieces(Color::Black) => "Black's pieces",
            Self::Board => "board",
            Self::Huffable => "huffable pieces",
            Self::Rest => "text after the position",
        })
    }
}

/// Why a text is not the FEN of a position. `Display` names the [field](Self::field) and the
/// cause. Columns count characters from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's doc names its fields")]
pub enum FenError {
    /// The text ends without `field`, or in the middle of it. Even a side with no pieces needs
    /// its label.
    #[error("bad FEN, {field}: missing or cut short; expected {}", field.expected())]
    Missing { field: FenField },
    /// The character `found` does not belong in its `column`, in `field`.
    #[error(
        "bad FEN, {field}: unexpected {} at column {column}; expected {}",
        quoted(*found),
        field.expected()
    )]
    Unexpected { field: FenField, column: usize, found: char },
    /// The number that starts in `column`, in `field`, is not from 1 to 32.
    #[error("bad FEN, {field}: the number at column {column} is not from 1 to 32")]
    BadNumber { field: FenField, column: usize },
    /// The range that starts in `column`, in `field`, does not run from one number up to another.
    #[error(
        "bad FEN, {field}: the range at column {column} must run up from one number to another, \
         as 21-32 does"
    )]
    BadRange { field: FenField, column: usize },
    /// `square` is named a second time in `field`. `Display` writes it as the `rules` do.
    #[non_exhaustive]
    #[error("bad FEN, {field}: {} is named a second time", named(*square, *rules))]
    RepeatedSquare { field: FenField, square: Square, rules: Rules },
    /// `field` is given twice.
    #[error("bad FEN, {field}: they are listed twice")]
    RepeatedField { field: FenField },
    /// The text is longer than 4,096 bytes.
    #[error("bad FEN, {}: a FEN has at most {MAX_LEN} bytes", self.field())]
    TooLong,
    /// The text is well formed, but the position is not allowed.
    #[error("bad FEN, {field}: {0}", field = self.field())]
    Setup(SetupError),
}

impl FenError {
    /// The field that is at fault.
    pub fn field(&self) -> FenField {
        match *self {
            Self::Missing { field }
            | Self::Unexpected { field, .. }
            | Self::BadNumber { field, .. }
            | Self::BadRange { field, .. }
            | Self::RepeatedSquare { field, .. }
            | Self::RepeatedField { field } => field,
            Self::TooLong => FenField::Rest,
            Self::Setup(SetupError::TooManyPieces { color, .. }) => FenField::Pieces(color),
            Self::Setup(SetupError::NoHuffing | SetupError::NotHuffable { .. }) => {
                FenField::Huffable
            }
            Self::Setup(_) => FenField::Board,
        }
    }
}

impl From<SetupError> for FenError {
    #[inline]
    fn from(error: SetupError) -> FenError {
        FenError::Setup(error)
    }
}
