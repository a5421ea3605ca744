//! Gaining and losing the rights to castle and to take en passant, in the position and its key.

use board_core::{Bitboard, Square};

use super::tables::{bit, masks};
use super::{END_RANKS, Position, zobrist};

impl Position {
    #[inline(always)]
    pub(crate) fn allow_en_passant(&mut self, passed: Square) {
        self.rights |= passed;
        self.key ^= zobrist::right(passed);
    }

    #[inline(always)]
    pub(crate) fn end_en_passant(&mut self) {
        if let Some(square) = self.en_passant() {
            self.rights &= END_RANKS;
            self.key ^= zobrist::right(square);
        }
    }

    /// Ends any castling right that needs the piece on `square`.
    #[inline(always)]
    pub(crate) fn end_castling_with(&mut self, square: Square) {
        if self.rights.contains(square) {
            if self.board.kings().contains(square) {
                self.end_castling_with_king(square);
            } else {
                self.end_castling_with_rook(square);
            }
        }
    }

    /// For a `king` that has a right.
    #[inline(always)]
    pub(super) fn end_castling_with_king(&mut self, king: Square) {
        let castlers: Bitboard = self.rights & masks(king).rank;
        self.rights ^= castlers;
        self.key ^= zobrist::rights(castlers ^ bit(king));
    }

    /// For a `rook` that has a right.
    #[inline(always)]
    pub(super) fn end_castling_with_rook(&mut self, rook: Square) {
        self.rights ^= bit(rook);
        self.key ^= zobrist::right(rook);
        let others: Bitboard = self.rights & masks(rook).rank;
        if !others.more_than_one() {
            self.rights ^= others;
        }
    }
}
