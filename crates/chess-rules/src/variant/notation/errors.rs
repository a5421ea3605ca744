//! What can be wrong with a FEN or a written move.

use super::LONGEST_FEN;
use crate::variant::{IllegalMove, SetupError};

/// Why a text is not the FEN of a position that its variant can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's doc names its fields")]
pub enum FenError {
    /// One of the fields that chess has is malformed.
    #[error(transparent)]
    Chess(#[from] crate::FenError),
    /// The character `found` is no piece, or is the 256th of its kind.
    #[error("bad FEN, pocket: found {found:?}; expected the letters of pieces, as in [QPnp]")]
    Pocket { found: char },
    /// A pocket's `[` has no `]`.
    #[error("bad FEN, pocket: the closing ] is missing")]
    UnclosedPocket,
    /// The field with a `+` is neither of the two forms, or comes twice.
    #[error("bad FEN, checks: expected those left, from 3+3 down, or those given, from +0+0 up")]
    Checks,
    /// The fields that chess has take more than 200 bytes.
    #[error("bad FEN: longer than {LONGEST_FEN} bytes")]
    TooLong,
    /// The text is well formed, but the variant cannot have the position.
    #[error("bad FEN: {0}")]
    Setup(SetupError),
}

impl From<SetupError> for FenError {
    fn from(error: SetupError) -> FenError {
        FenError::Setup(error)
    }
}

/// Why a text does not name one legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMoveError {
    /// The text is no move, or fits several, as it might in chess. This never holds `Illegal`.
    #[error(transparent)]
    Chess(crate::ParseMoveError),
    /// The text has an `@`, but not the form of a drop.
    #[error("not a drop: write a piece's letter, @ and a square, like N@f3 or P@e4")]
    DropSyntax,
    /// The text is clear, but the move is illegal.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

impl From<crate::IllegalMove> for ParseMoveError {
    fn from(reason: crate::IllegalMove) -> ParseMoveError {
        ParseMoveError::Illegal(reason.into())
    }
}

impl From<crate::ParseMoveError> for ParseMoveError {
    fn from(error: crate::ParseMoveError) -> ParseMoveError {
        match error {
            crate::ParseMoveError::Illegal(reason) => reason.into(),
            _ => ParseMoveError::Chess(error),
        }
    }
}
