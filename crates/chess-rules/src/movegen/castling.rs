//! Whether castling is legal.

use board_core::{Bitboard, File, Filter};

use super::threats::Threats;
use crate::Position;

impl Position {
    /// The `to` squares of the legal castling moves that pass `filter`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn castling_targets(&self, filter: Filter, threats: &Threats) -> Bitboard {
        let rights = self.rights & self.ours;
        if rights.is_empty() || !filter.quiets() || threats.in_check() {
            return Bitboard::EMPTY;
        }
        let (king, rooks) = (rights & self.board.kings(), rights - self.board.kings());
        // Even in Chess960, a square beside the king is empty or has the rook.
        let beside = Bitboard(king.0 << 1 | king.0 >> 1);
        if (beside - (self.occupied() ^ rooks)).is_empty() {
            return Bitboard::EMPTY;
        }
        if ((king - File::E) | (rooks - File::A - File::H)).any() {
            return self.for_move_generation().legal_castling_targets() & filter.targets();
        }
        // Each step from the rook to the king's target drops a castling that the square forbids.
        let empty = !self.occupied();
        let safe = empty - threats.attacked;
        let step = |set: Bitboard, files| set.shift(files, 0);
        let king_side = step(rooks & File::H, -1) & safe & step(safe, 1);
        let queen_side = step(step(rooks & File::A, 1) & empty, 1) & safe & step(safe, -1);
        (king_side | queen_side) & filter.targets()
    }
}
