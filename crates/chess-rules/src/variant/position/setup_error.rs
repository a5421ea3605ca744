//! What can be wrong with a set-up.

use crate::{Color, Square};

/// Why a [`Setup`](super::Setup) is not a position that its variant can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's doc names its fields")]
pub enum SetupError {
    /// A fault that chess knows.
    #[error(transparent)]
    Chess(#[from] crate::SetupError),
    /// A pocket is filled or a piece is marked as promoted, outside crazyhouse.
    #[error("only crazyhouse has pockets and marks promoted pieces")]
    NoPockets,
    /// Checks are counted, outside three-check.
    #[error("only three-check counts checks")]
    NoCountOfChecks,
    /// The square `rook` has a castling right, but its side never castles in this variant.
    #[error("the rook on {rook} cannot have the right to castle in this variant")]
    NoCastling { rook: Square },
    /// The pocket of `color` holds a king.
    #[error("{color} cannot have a king in the pocket")]
    KingInPocket { color: Color },
    /// `square` is marked as promoted, but is empty or has a pawn, a king or a rook that may castle.
    #[error("what stands on {square} cannot be a promoted pawn")]
    NotPromoted { square: Square },
    /// `color` has given `count` checks, more than three.
    #[error("{color} has given {count} checks; 3 is the most")]
    TooManyChecks { color: Color, count: u8 },
    /// In horde, White has a king on `square`.
    #[error("the horde has no king, but one stands on {square}")]
    KingInHorde { square: Square },
    /// In horde, `color` has `count` pieces, and starts with `most`.
    #[error("{color} has {count} pieces; {most} is the most")]
    TooManyInHorde { color: Color, count: usize, most: usize },
    /// In racing kings, a pawn stands on `square`.
    #[error("racing kings has no pawns, but one stands on {square}")]
    PawnInRace { square: Square },
    /// In racing kings, the piece on the square `by` gives check.
    #[error("racing kings has no check, but the piece on {by} gives one")]
    CheckInRace { by: Square },
    /// In crazyhouse, the board and the pockets have `count` pieces between them.
    #[error("the board and the pockets have {count} pieces; 32 is the most")]
    TooManyWithPockets { count: usize },
    /// In antichess, the board is empty.
    #[error("there is no piece on the board")]
    NoPieces,
    /// Each side has given three checks.
    #[error("both sides cannot have won")]
    BothHaveWon,
}
