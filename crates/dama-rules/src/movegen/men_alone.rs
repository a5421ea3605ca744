//! What a fast path can tell about a side that has no king.

use board_core::{Bitboard, Color};

use super::men_tables::ManMoves;
use crate::Move;
use crate::position::{Board, Delta};

/// A generator of men's moves, for the rules that one `FastPath` names. Where a position is beyond
/// it, it answers `None`, having visited nothing.
pub(super) trait MenAlone: Sized {
    /// For `color`, who is to move.
    fn of(board: &Board, color: Color) -> Option<Self>;

    /// How many legal moves there are.
    fn count(&self) -> Option<usize>;

    /// The legal moves as one set: all steps, or all single jumps.
    fn simple_moves(&self) -> Option<ManMoves>;

    /// Visits each legal move, with what it changes.
    fn for_each(&self, visit: impl FnMut(Move, Delta)) -> Option<()>;

    /// Visits each legal move, where they are not [simple](Self::simple_moves). A `Delta` is wrong
    /// if its move takes a king.
    #[inline(always)]
    fn for_each_capture(&self, _visit: impl FnMut(Move, Delta)) -> Option<()> {
        None
    }

    /// Under huffing, the pieces that owe a capture.
    #[inline(always)]
    fn debtors(&self) -> Option<Bitboard> {
        None
    }
}
