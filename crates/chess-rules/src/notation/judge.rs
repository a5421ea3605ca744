//! What notation asks of the rules, so that it is written once for all that use this board.

use board_core::{Bitboard, Square};

use super::ParseMoveError;
use crate::position::{Code, pattern};
use crate::{IllegalMove, Move, Position, Role};

/// A position that says which moves on its board are legal.
pub(crate) trait Judge {
    /// Why a text names no legal move.
    type Error: From<ParseMoveError> + From<IllegalMove> + Copy;

    /// The pieces, the turn and the rights.
    fn board(&self) -> &Position;

    /// Why a move is illegal, if it is.
    fn judge(&self, mv: Move) -> Result<(), Self::Error>;

    /// Why the turn may not be passed, if so.
    #[cfg(feature = "alloc")]
    fn judge_pass(&self) -> Result<(), Self::Error>;

    /// The error as chess has it, unless only other rules do.
    fn in_chess(error: Self::Error) -> Option<ParseMoveError>;

    /// The squares to which our piece might ever move from `from`, castling aside.
    fn pattern(&self, role: Role, from: Square) -> Bitboard {
        pattern(self.board().turn(), Code::of(role), from)
    }

    /// The reason in an error, if it is one that chess has.
    fn chess_reason(error: Self::Error) -> Option<IllegalMove> {
        match Self::in_chess(error)? {
            ParseMoveError::Illegal(reason) => Some(reason),
            _ => None,
        }
    }
}

impl Judge for Position {
    type Error = ParseMoveError;

    #[inline(always)]
    fn board(&self) -> &Position {
        self
    }

    #[inline(always)]
    fn judge(&self, mv: Move) -> Result<(), ParseMoveError> {
        Ok(self.validate(mv)?)
    }

    #[cfg(feature = "alloc")]
    fn judge_pass(&self) -> Result<(), ParseMoveError> {
        Ok({ *self }.play_null()?)
    }

    #[inline(always)]
    fn in_chess(error: ParseMoveError) -> Option<ParseMoveError> {
        Some(error)
    }
}
