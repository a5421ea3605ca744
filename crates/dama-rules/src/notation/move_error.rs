//! What can be wrong with a written move.

use core::fmt;

use board_core::Square;
use board_core::internal::quoted;

use super::Candidates;
use super::scan::{Location, NoSquare};
use crate::IllegalMove;

/// Why a text does not name one legal move. Columns count characters from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's doc names its fields")]
pub enum ParseMoveError {
    /// The text does not have the form of a move: the character `found` does not belong in its
    /// `column`, or is `None` because the text ends there.
    #[error(fmt = write_syntax)]
    Syntax { column: usize, found: Option<char> },
    /// The text, read with no position, is not a move as its `Display` writes it.
    #[error(
        "not a whole move: with no position, write one like c3-d4, c3xg7[d4,f6], c7-d8=K or xc3"
    )]
    LosslessSyntax,
    /// The text names one `square`, and not as a huff.
    #[error(
        "one square is not a move: say where the piece starts and where it ends, \
         like c3-d4, c3xe5 or 22-18"
    )]
    LoneSquare { square: Square },
    /// The text has more than 256 bytes, or more than the 13 squares of the longest capture.
    #[error("that is too long to be a move")]
    TooLong,
    /// The number that starts in `column` is not from 1 to 32.
    #[error(
        "the number at character {column} is not a square: they run from 1 to 32, \
         with - or x between them"
    )]
    BadNumber { column: usize },
    /// The text fits each of the `candidates`.
    #[error("that could be {}: say which", candidates.listed("or"))]
    Ambiguous { candidates: Candidates },
    /// The text is clear, but the move is illegal.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

fn write_syntax(&column: &usize, &found: &Option<char>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    const HINT: &str = "a move is written like c3-d4, c3xe5 or 22-18";
    match (column, found) {
        (1, None) => write!(f, "no move was given: {HINT}"),
        (_, None) => write!(f, "the text ends too soon at character {column}: {HINT}"),
        (_, Some(found)) => write!(f, "unexpected {} at character {column}: {HINT}", quoted(found)),
    }
}

impl From<NoSquare> for ParseMoveError {
    fn from(error: NoSquare) -> ParseMoveError {
        match error {
            NoSquare::Unexpected(Location { column, found }) => Self::Syntax { column, found },
            NoSquare::BadNumber(column) => Self::BadNumber { column },
        }
    }
}
