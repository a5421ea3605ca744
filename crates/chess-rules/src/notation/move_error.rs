//! What can be wrong with a written move.

use board_core::internal::{listed, quoted};
use board_core::{Bitboard, Square};

use crate::{IllegalMove, Role};

/// Why a text does not name one legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's doc names its fields")]
pub enum ParseMoveError {
    /// The text does not have the form of a move.
    #[error("not a move: write one like e4, Nf3, exd5, e8=Q, O-O or g1f3")]
    Syntax,
    /// The text does not have the form of a move in UCI.
    #[error(
        "not a UCI move: write two squares from a1 to h8 and perhaps a promotion, like e2e4 or e7e8q"
    )]
    UciSyntax,
    /// `letter` stands where a piece is named, and is none in the language being read.
    #[error(
        "{} is not a piece in the language being read: English has K Q R B N, Czech K D V S J",
        quoted(*letter)
    )]
    UnknownLetter { letter: char },
    /// The pieces of that `role` on each square of `from` could go `to` the square.
    #[error("say which {role} goes to {to}: the one on {}", listed(from.iter(), "or"))]
    Ambiguous { role: Role, from: Bitboard, to: Square },
    /// A record's word fits both a pawn's and a piece's move `to` the square: `xf3`, `BXC4`.
    #[error(
        "a pawn or a piece could go to {to}: write a small letter for a file, a capital for a piece"
    )]
    UnclearPiece { to: Square },
    /// The text is clear, but the move is illegal.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}
