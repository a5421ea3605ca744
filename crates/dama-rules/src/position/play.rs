//! What a move does to the position.

use board_core::{Bitboard, Color, Square};

use super::{Board, Position, key};
use crate::{Move, Role};

/// What a man's step, or his jump over another man, toggles in the next position.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(crate) struct Delta {
    key: u64,
    victims: Bitboard,
    ends: Bitboard,
    crowned: Bitboard,
}

impl Delta {
    pub(crate) const fn of(color: Color, mv: Move) -> Delta {
        let (from, to) = (Bitboard::from_square(mv.from()).0, Bitboard::from_square(mv.to()).0);
        let mut key = key::piece(color, Role::Man, mv.from())
            ^ key::piece(color, Role::king_if(mv.is_crowning()), mv.to());
        if let Some(victim) = mv.jumped().first() {
            key ^= key::piece(color.opponent(), Role::Man, victim);
        }
        Delta {
            key: key ^ key::BLACK_TO_MOVE,
            victims: mv.jumped(),
            ends: Bitboard(from | to),
            crowned: Bitboard(if mv.is_crowning() { to } else { 0 }),
        }
    }

    /// The same step, in a form that tells the optimiser that the opponent's pieces stay.
    #[inline(always)]
    pub(crate) fn as_step(self) -> Delta {
        Delta { victims: Bitboard::EMPTY, ..self }
    }

    /// This jump and the same man's next, as one move.
    #[inline(always)]
    pub(crate) fn then(self, next: Delta) -> Delta {
        Delta {
            key: self.key ^ next.key ^ key::BLACK_TO_MOVE,
            victims: self.victims ^ next.victims,
            ends: self.ends ^ next.ends,
            crowned: self.crowned ^ next.crowned,
        }
    }
}

impl Position {
    /// [`after_move`](Self::after_move), looked up in a table.
    #[inline(always)]
    pub(crate) fn after_delta(&self, delta: Delta) -> Position {
        let Board { us, them, kings, turn, .. } = self.board;
        let board = Board {
            us: them ^ delta.victims,
            them: us ^ delta.ends,
            kings: kings ^ delta.crowned,
            turn: !turn,
            ..self.board
        };
        Position { key: self.key ^ delta.key, board }
    }

    /// The position after a move that is not a huff. No huff may be pending, and none will be.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn after_move(&self, mv: Move) -> Position {
        // The victims go first, since a Thai king may end where one stood.
        let mut lifted = *self;
        for victim in mv.jumped() {
            lifted.key ^= key::piece(!self.turn(), self.board.role_on(victim), victim);
        }
        lifted.board.them -= mv.jumped();
        lifted.board.kings -= mv.jumped();
        lifted.after_step(mv, self.board.role_on(mv.from()))
    }

    /// [`after_move`](Self::after_move) for a piece of known role, leaving any victims in place.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn after_step(&self, mv: Move, role: Role) -> Position {
        let Board { us, them, kings, turn, .. } = self.board;
        let (from, to) = (mv.from(), mv.to());
        let ends_as_king = (role == Role::King) | mv.is_crowning();
        let key = self.key
            ^ key::BLACK_TO_MOVE
            ^ key::piece(turn, role, from)
            ^ key::piece(turn, Role::king_if(ends_as_king), to);
        let kings = (kings - from) | Bitboard(u64::from(ends_as_king) << to.index());
        let (us, them) = (them, us ^ from ^ to);
        Position { key, board: Board { us, them, kings, turn: !turn, ..self.board } }
    }

    /// The position without the opponent's piece on `square`. The turn does not pass.
    #[inline(always)]
    pub(crate) fn after_huff(&self, square: Square) -> Position {
        let Board { them, kings, turn, .. } = self.board;
        let key = self.key ^ key::piece(!turn, self.board.role_on(square), square);
        Position { key, board: Board { them: them - square, kings: kings - square, ..self.board } }
    }

    /// The position with the other side to move, and nothing else changed.
    #[inline]
    pub(crate) fn after_pass(&self) -> Position {
        let Board { us, them, turn, .. } = self.board;
        let board = Board { us: them, them: us, turn: !turn, ..self.board };
        Position { key: self.key ^ key::BLACK_TO_MOVE, board }
    }

    /// The position with these pieces huffable, and no others.
    #[inline(always)]
    pub(crate) fn with_huffable(&self, huffable: Bitboard) -> Position {
        let key = self.key ^ key::huffable(self.board.huffable) ^ key::huffable(huffable);
        Position { key, board: Board { huffable, ..self.board } }
    }
}
