//! What can be wrong with a written move.

use core::fmt;

use board_core::internal::write_list;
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
    #[error(fmt = name_letters)]
    UnknownLetter { letter: char },
    /// The pieces of that `role` on each square of `from` could go `to` the square.
    #[error(fmt = ask_which)]
    Ambiguous { role: Role, from: Bitboard, to: Square },
    /// A record's word fits both a pawn's and a piece's move `to` the square: `xf3`, `BXC4`.
    #[error(
        "a pawn or a piece could go to {to}: write a small letter for a file, a capital for a piece"
    )]
    UnclearPiece { to: Square },
    /// The text is clear, but the move is illegal.
    #[error("{0}")]
    Illegal(IllegalMove),
}

fn name_letters(letter: &char, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let letter = Letter(*letter);
    write!(
        f,
        "{letter} is not a piece in the language being read: English has K Q R B N, Czech K D V S J"
    )
}

/// Displays a letter, with its code if it may only look like one of ours.
pub(crate) struct Letter(pub(crate) char);

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.0)?;
        if self.0.is_ascii() { Ok(()) } else { write!(f, " (U+{:04X})", u32::from(self.0)) }
    }
}

fn ask_which(role: &Role, from: &Bitboard, to: &Square, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    write!(f, "say which {role} goes to {to}: the one on ")?;
    write_list(f, from.iter(), "or")
}

impl From<IllegalMove> for ParseMoveError {
    #[inline]
    fn from(reason: IllegalMove) -> ParseMoveError {
        ParseMoveError::Illegal(reason)
    }
}
