//! Making a move on the board.

use board_core::{Bitboard, Color, Square, attacks};

use super::{Castling, Code, END_RANKS, Position, behind, home_rank, key};
use crate::Move;

impl Position {
    /// Plays a move that is known to be legal, or [`Move::NULL`] when not in check.
    ///
    /// Any other move may leave a position that makes no sense, on which later calls may panic,
    /// but never causes undefined behaviour.
    #[inline(always)]
    pub fn play_unchecked(&mut self, mv: Move) {
        *self = self.after_moving(self.board.code_at(mv.from()), mv);
    }

    /// The position after the piece `mover` has made the legal move `mv`.
    #[inline(always)]
    pub(crate) fn after_moving(&self, mover: Code, mv: Move) -> Position {
        let (from, to) = (mv.from(), mv.to());
        if self.touches_rights(mv) || mv.is_promotion() || mv.is_null() {
            return self.after_special(mv);
        }
        let mut next = self.after_plain(mover, mv);
        if (mover == Code::PAWN) & (from.index() ^ to.index() == 16) {
            next.note_double_step(behind(self.turn, to));
        }
        next
    }

    #[inline(always)]
    pub(crate) fn touches_rights(&self, mv: Move) -> bool {
        ((Bitboard::from(mv.from()) | mv.to()) & self.rights).any()
    }

    /// The position after a piece has gone from one square to another, and no more than that.
    #[inline(always)]
    pub(crate) fn after_plain(&self, mover: Code, mv: Move) -> Position {
        let (us, from, to) = (self.turn, mv.from(), mv.to());
        let victim = self.board.code_at(to);
        let mut next = self.passed();
        next.board.clear(Bitboard::from(from) | to);
        next.board.put(mover, to.into());
        next.ours -= to;
        next.key ^= key::piece(us, mover, from) ^ key::piece(us, mover, to);
        next.key ^= key::piece(!us, victim, to);
        next.halfmove_clock *= u16::from((mover != Code::PAWN) & (victim == Code::EMPTY));
        next
    }

    /// The position with the other side to move, and no piece moved.
    #[inline(always)]
    fn passed(&self) -> Position {
        let expired = self.rights - END_RANKS;
        Position {
            board: self.board,
            ours: self.theirs(),
            rights: self.rights & END_RANKS,
            key: self.key ^ key::BLACK_TO_MOVE ^ key::en_passant(expired),
            fullmove_number: self
                .fullmove_number
                .saturating_add(u32::from(self.turn == Color::Black)),
            halfmove_clock: self.halfmove_clock.saturating_add(1),
            passed_square: None,
            turn: !self.turn,
        }
    }

    /// Notes that the waiting side's pawn has just stepped over `passed`.
    #[inline(always)]
    pub(crate) fn note_double_step(&mut self, passed: Square) {
        self.passed_square = Some(passed);
        if (attacks::pawn(!self.turn, passed) & self.board.pawns() & self.ours).any() {
            let target = self.legal_en_passant(passed);
            self.rights |= target;
            self.key ^= key::en_passant(target);
        }
    }

    /// `passed` if a pawn may take there, else nothing. By value, so that the caller's position
    /// can stay in registers.
    #[cold]
    fn legal_en_passant(self, passed: Square) -> Bitboard {
        if self.en_passant_takers(passed).any() { passed.into() } else { Bitboard::EMPTY }
    }

    /// The position after a promotion, a null move, or a move that uses or ends a right.
    #[inline(never)]
    pub(crate) fn after_special(&self, mv: Move) -> Position {
        if mv.is_null() {
            return self.passed();
        }
        let (us, from, to) = (self.turn, mv.from(), mv.to());
        let mover = self.board.code_at(from);
        let mut next = match self.castling_of(mv) {
            Some(castling) => self.after_castling(castling),
            None => self.after_plain(mover, mv),
        };
        if let Some(role) = mv.promotion() {
            next.lift(us, Code::PAWN, to);
            next.place(us, Code::of(role), to);
        } else if self.is_en_passant(mv) {
            next.lift(!us, Code::PAWN, behind(us, to));
        }

        let moved = if mover == Code::KING { home_rank(us).into() } else { Bitboard::from(from) };
        let rooks = self.castling_rooks();
        let lost = rooks & (moved | to);
        next.rights = next.with_their_kings(rooks - lost);
        next.key ^= key::castling(lost);
        next
    }

    #[inline(always)]
    fn after_castling(&self, castling: Castling) -> Position {
        let mut next = self.passed();
        next.lift(self.turn, Code::KING, castling.king);
        next.lift(self.turn, Code::ROOK, castling.rook);
        next.place(self.turn, Code::KING, castling.king_to());
        next.place(self.turn, Code::ROOK, castling.rook_to());
        next
    }

    #[inline(always)]
    fn lift(&mut self, color: Color, code: Code, square: Square) {
        self.board.clear(square.into());
        self.ours -= square;
        self.key ^= key::piece(color, code, square);
    }

    /// Puts down a piece of the side that has just moved.
    #[inline(always)]
    fn place(&mut self, color: Color, code: Code, square: Square) {
        self.board.put(code, square.into());
        self.key ^= key::piece(color, code, square);
    }
}
