//! What a move does to the position.

use board_core::{Bitboard, Square};

use super::{Board, Position, key};
use crate::{Move, Role};

impl Position {
    /// The position after a move that is not a huff. No huff may be pending, and none will be.
    #[inline(always)]
    pub(crate) fn after_move(&self, mv: Move) -> Position {
        let mut next = self.after_short_move(mv, self.board.role_on(mv.from()));
        for victim in mv.jumped().without_first() {
            next.key ^= key::piece(next.turn(), self.board.role_on(victim), victim);
        }
        next
    }

    /// [`after_move`](Self::after_move) for a piece of known role that takes at most one other.
    #[inline(always)]
    pub(crate) fn after_short_move(&self, mv: Move, role: Role) -> Position {
        let Board { us, them, kings, turn, .. } = self.board;
        let (from, to, victims) = (mv.from(), mv.to(), mv.jumped());
        let ends_as_king = (role == Role::King) | mv.is_crowning();
        let key = self.key
            ^ key::BLACK_TO_MOVE
            ^ key::piece(turn, role, from)
            ^ key::piece(turn, Role::king_if(ends_as_king), to)
            ^ key::first_piece(!turn, victims, kings);
        let kings = (kings - victims - from) | Bitboard(u64::from(ends_as_king) << to.index());
        let (us, them) = (them - victims, us ^ from ^ to);
        Position { key, board: Board { us, them, kings, turn: !turn, ..self.board } }
    }

    /// The position without the opponent's piece on `square`. The turn does not pass.
    #[inline(always)]
    pub(crate) fn after_huff(&self, square: Square) -> Position {
        let Board { them, kings, turn, .. } = self.board;
        let key = self.key ^ key::piece(!turn, self.board.role_on(square), square);
        Position { key, board: Board { them: them - square, kings: kings - square, ..self.board } }
    }

    /// The position with these pieces huffable, and no others.
    #[inline(always)]
    pub(crate) fn with_huffable(&self, huffable: Bitboard) -> Position {
        let key = self.key ^ key::huffable(self.board.huffable) ^ key::huffable(huffable);
        Position { key, board: Board { huffable, ..self.board } }
    }
}
