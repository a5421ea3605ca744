//! Making a move on the board.

use board_core::internal::cold_path;
use board_core::{Bitboard, Color, Square, attacks};

use super::counters::Clock;
use super::tables::{bit, clock_after_quiet_move, masks, placements};
use super::{Castling, Code, END_RANKS, Material, Placement, Position, behind};
use crate::{Move, Role};

impl Position {
    /// Plays a move that is known to be legal, or [`Move::NULL`] when not in check.
    ///
    /// Any other move may leave a position that makes no sense, on which later calls may panic,
    /// but never causes undefined behaviour.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn play_unchecked(&mut self, mv: Move) {
        // Every move is first played as if no special rule applied. The null move lifts whatever
        // is on a1 and puts it back.
        let (from, to) = (masks(mv.from()), masks(mv.to()));
        if (self.theirs & to.square).any() {
            return self.play_capture(mv);
        }
        self.move_quietly(self.board.code_at(mv.from()), mv);
        if (self.rights & from.rights_at_stake).any()
            || mv.is_promotion()
            || (self.ours & from.en_passant_takers & to.en_passant_takers).any()
        {
            cold_path();
            self.apply_special_rules(mv);
        }
    }

    #[inline(never)]
    fn play_capture(&mut self, mv: Move) {
        if mv.is_null() {
            return self.pass();
        }
        self.move_and_take(self.board.code_at(mv.from()), mv);
        if (self.rights & (masks(mv.from()).rights_at_stake | bit(mv.to()))).any()
            || mv.is_promotion()
        {
            cold_path();
            self.apply_special_rules(mv);
        }
    }

    /// The position after a move that [`play_unchecked`](Self::play_unchecked) takes.
    #[inline(never)]
    pub(crate) fn after(&self, mv: Move) -> Position {
        let mut child = *self;
        child.play_unchecked(mv);
        child
    }

    /// The null move.
    #[inline(never)]
    pub(crate) fn pass(&mut self) {
        self.end_en_passant();
        self.end_move(Move::NULL, Clock::Runs);
    }

    /// Completes a move that was played as an ordinary one, so that the turn has passed. Mostly it
    /// only ends a right to castle. The rest is out of line, so that this pays for no registers.
    #[inline(never)]
    fn apply_special_rules(&mut self, mv: Move) {
        let (from, to) = (mv.from(), mv.to());
        let ended: Bitboard = self.rights & masks(from).rights_at_stake;
        if ended != bit(from) || (self.rights & bit(to)).any() {
            return self.apply_rare_rules(mv);
        }
        if (self.board.kings() & bit(to)).is_empty() {
            self.end_castling_with_rook(from);
        } else if (attacks::king(from) & bit(to)).any() {
            self.end_castling_with_king(from);
        } else {
            self.finish_castling(mv);
        }
    }

    /// Once the right to take en passant and the victim's right to castle are gone, what is left of a
    /// move from a square with a right is the usual case, so the call back does not return here.
    #[inline(never)]
    fn apply_rare_rules(&mut self, mv: Move) {
        let (from, to) = (mv.from(), mv.to());
        let passed: Bitboard = self.rights - END_RANKS;
        self.end_en_passant();
        if mv.is_null() {
            return;
        }
        if (self.rights & bit(to)).any() {
            // In Chess960 the king castles by going onto its rook.
            if (self.rights & bit(from)).any() && from.rank() == to.rank() {
                return self.finish_castling(mv);
            }
            self.end_castling_with_rook(to);
        }
        if (self.rights & bit(from)).any() {
            self.apply_special_rules(mv);
        } else if (self.board.pawns() & bit(to)).any() {
            match mv.promotion() {
                Some(role) => self.promote(to, role),
                None if (passed & bit(to)).any() => self.take_en_passant(to),
                None if from.index() ^ to.index() == 16 => self.finish_double_step(mv),
                None => {}
            }
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn move_quietly(&mut self, mover: Code, mv: Move) {
        self.move_piece(mover, mv);
        self.end_move(mv, clock_after_quiet_move(mover));
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn move_and_take(&mut self, mover: Code, mv: Move) {
        let victim: Code = self.board.code_at(mv.to());
        self.move_piece(mover, mv);
        self.end_move(mv, Clock::Restarts);
        self.lose(victim, mv.to());
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn step_twice(&mut self, mv: Move) {
        self.move_piece(Code::PAWN, mv);
        self.end_move(mv, Clock::Restarts);
        self.open_en_passant(mv);
    }

    #[inline(never)]
    fn finish_double_step(&mut self, mv: Move) {
        self.open_en_passant(mv);
    }

    /// After a double step, allows its capture en passant if that is legal.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn open_en_passant(&mut self, mv: Move) {
        if (masks(mv.from()).en_passant_takers & self.ours & self.board.pawns()).any() {
            cold_path();
            let passed: Square = behind(!self.turn(), mv.to());
            // Only a line through the king can forbid the capture.
            if self.snipers(self.king(self.turn())).is_empty()
                || self.for_move_generation().en_passant_takers(passed).any()
            {
                self.allow_en_passant(passed);
            }
        }
    }

    #[inline(never)]
    fn take_en_passant(&mut self, passed: Square) {
        self.lose(Code::PAWN, behind(!self.turn(), passed));
    }

    #[inline(never)]
    fn promote(&mut self, square: Square, role: Role) {
        let color: Color = !self.turn();
        self.toggle(color, Code::PAWN, square);
        self.toggle(color, Code::of(role), square);
        self.material -= Material::of(color, Code::PAWN);
        self.material += Material::of(color, Code::of(role));
    }

    /// The king has gone to the move's square, which in Chess960 it shares with the rook. Pieces are
    /// toggled, so that both come off it again.
    #[inline(never)]
    fn finish_castling(&mut self, mv: Move) {
        let (color, castling) = (!self.turn(), Castling::from_move(mv, self.rights));
        for (code, from, to) in [
            (Code::KING, mv.to(), castling.king_to()),
            (Code::ROOK, castling.rook, castling.rook_to()),
        ] {
            self.toggle(color, code, from);
            self.toggle(color, code, to);
            self.theirs ^= bit(from) ^ bit(to);
        }
        self.end_castling_with_king(castling.king);
    }

    #[inline(always)]
    fn move_piece(&mut self, mover: Code, mv: Move) {
        let placements: &[Placement; 64] = placements(self.turn(), mover);
        let mut change: Placement = placements[mv.from().index()];
        change.toggle(&placements[mv.to().index()]);
        self.apply(&change);
        self.ours ^= bit(mv.from()) ^ bit(mv.to());
    }

    /// The side that is now to move loses a piece.
    #[inline(always)]
    fn lose(&mut self, victim: Code, square: Square) {
        self.toggle(self.turn(), victim, square);
        self.ours ^= bit(square);
        self.material -= Material::of(self.turn(), victim);
    }

    /// Puts a piece into the board and the key, or takes it out.
    #[inline(always)]
    pub(super) fn toggle(&mut self, color: Color, code: Code, square: Square) {
        self.apply(&placements(color, code)[square.index()]);
    }

    #[inline(always)]
    fn apply(&mut self, change: &Placement) {
        let mut pieces = Placement { board: self.board, key: self.key };
        pieces.toggle(change);
        (self.board, self.key) = (pieces.board, pieces.key);
    }

    #[inline(always)]
    pub(super) fn end_move(&mut self, mv: Move, clock: Clock) {
        (self.ours, self.theirs) = (self.theirs, self.ours);
        self.counters.advance(mv, clock);
    }
}
