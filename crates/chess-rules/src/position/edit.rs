//! Changes to a position that no move of chess makes.

use board_core::Square;

use super::counters::Clock;
use super::{Code, Material, Position};
use crate::{Move, Role};

impl Position {
    /// As a whole turn, puts a new piece of ours on an empty square.
    #[inline]
    pub(crate) fn drop_piece(&mut self, role: Role, square: Square) {
        self.end_en_passant();
        self.toggle(self.turn(), Code::of(role), square);
        self.ours |= square;
        self.material += Material::of(self.turn(), Code::of(role));
        self.end_move(Move::NULL, if role == Role::Pawn { Clock::Restarts } else { Clock::Runs });
    }

    /// Takes a piece of either side off the board, with any castling right that needs it.
    #[inline]
    pub(crate) fn remove_piece(&mut self, square: Square) {
        let color = if self.ours.contains(square) { self.turn() } else { !self.turn() };
        let code: Code = self.board.code_at(square);
        self.end_castling_with(square);
        self.toggle(color, code, square);
        self.ours -= square;
        self.theirs -= square;
        self.material -= Material::of(color, code);
    }

    /// Makes the last move one that passed over no square.
    pub(crate) fn forget_passed_square(&mut self) {
        self.counters.forget_last_move();
    }
}
