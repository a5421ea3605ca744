//! Making a move on the board.

use board_core::internal::{cold_path, const_array};
use board_core::{Bitboard, Color, Square, attacks};

use super::counters::Clock;
use super::{Castling, Code, END_RANKS, Material, Placement, Position, ROLES, behind, zobrist};
use crate::{Move, Role};

/// What playing a move looks up, side by side so that one address serves for all.
struct Tables {
    /// Without BMI2, loading a square's bit is quicker than shifting.
    squares: [Bitboard; 64],
    /// The rights that end with a move from the square: its own, and en passant.
    rights_at_stake: [Bitboard; 64],
    /// Where a pawn stands that could take one whose double step starts or ends on the square.
    en_passant_takers: [Bitboard; 64],
    /// By the code of a piece that takes nothing.
    clocks: [Clock; 8],
}

static TABLES: Tables = Tables {
    squares: const_array!(64, |square| Bitboard(1 << square)),
    rights_at_stake: const_array!(64, |square| Bitboard(1 << square | !END_RANKS.0)),
    en_passant_takers: const_array!(64, |square| match square / 8 {
        1 | 3 => attacks::pawn(Color::White, Square::ALL[2 * 8 + square % 8]),
        4 | 6 => attacks::pawn(Color::Black, Square::ALL[5 * 8 + square % 8]),
        // So that the null move, from a1 to a1, is not taken for a capture.
        _ if square == 0 => Bitboard::from_square(Square::A1),
        _ => Bitboard::EMPTY,
    }),
    clocks: const_array!(8, |code| match ROLES[code] {
        Some(Role::Pawn) => Clock::Restarts,
        _ => Clock::Runs,
    }),
};

#[inline(always)]
fn bit(square: Square) -> Bitboard {
    TABLES.squares[square.index()]
}

#[inline(always)]
fn en_passant_takers(square: Square) -> Bitboard {
    TABLES.en_passant_takers[square.index()]
}

impl Position {
    /// Plays a move that is known to be legal, or [`Move::NULL`] when not in check.
    ///
    /// Any other move may leave a position that makes no sense, on which later calls may panic,
    /// but never causes undefined behaviour.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn play_unchecked(&mut self, mv: Move) {
        if self.may_need_special_rule(mv) {
            cold_path();
            self.play_special(mv);
        } else if (self.theirs & bit(mv.to())).any() {
            self.play_capture(mv);
        } else {
            // The null move may come here: it lifts whatever is on a1 and puts it back.
            self.move_quietly(self.board.code_at(mv.from()), mv);
        }
    }

    /// The position after a move that [`play_unchecked`](Self::play_unchecked) takes.
    #[inline(never)]
    pub(crate) fn after(&self, mv: Move) -> Position {
        let mut child = *self;
        child.play_unchecked(mv);
        child
    }

    /// Whether the move promotes, may open a capture en passant, or ends a right of its side.
    #[inline(always)]
    fn may_need_special_rule(&self, mv: Move) -> bool {
        mv.is_promotion()
            || (en_passant_takers(mv.from()) & en_passant_takers(mv.to()) & self.theirs).any()
            || (self.rights & TABLES.rights_at_stake[mv.from().index()]).any()
    }

    /// Plays any move, rule by rule. Each case is out of line, so that none pays for the registers
    /// of another.
    #[inline(never)]
    pub(crate) fn play_special(&mut self, mv: Move) {
        let (from, to) = (mv.from(), mv.to());
        let en_passant: Bitboard = self.rights - END_RANKS;
        self.end_en_passant();
        if mv.is_null() {
            self.end_move(mv, Clock::Runs);
        } else if (self.rights & self.board.kings()).contains(from) {
            self.end_castling_with_king(from);
            let is_step = (attacks::king(from) - self.ours).contains(to);
            if is_step { self.play_ordinary(mv) } else { self.castle(mv) }
        } else if self.rights.contains(from) {
            self.end_castling_with_rook(from);
            self.play_ordinary(mv);
        } else if self.board.pawns().contains(from) {
            match mv.promotion() {
                Some(role) => self.promote(mv, role),
                None if en_passant.contains(to) => self.take_en_passant(mv),
                None if from.index() ^ to.index() == 16 => self.play_double_step(mv),
                None => self.play_ordinary(mv),
            }
        } else {
            self.play_ordinary(mv);
        }
    }

    /// A piece goes to a square, and takes what stands there.
    #[inline(always)]
    fn play_ordinary(&mut self, mv: Move) {
        if (self.theirs & bit(mv.to())).any() { self.play_capture(mv) } else { self.play_quiet(mv) }
    }

    #[inline(never)]
    fn play_quiet(&mut self, mv: Move) {
        self.move_quietly(self.board.code_at(mv.from()), mv);
    }

    #[inline(never)]
    fn play_capture(&mut self, mv: Move) {
        if (self.rights & bit(mv.to())).any() {
            return self.take_castling_rook(mv);
        }
        self.move_and_take(self.board.code_at(mv.from()), mv);
    }

    #[cold]
    #[inline(never)]
    fn take_castling_rook(&mut self, mv: Move) {
        self.end_castling_with_rook(mv.to());
        self.play_capture(mv);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn move_quietly(&mut self, mover: Code, mv: Move) {
        self.move_piece(mover, mv);
        self.end_move(mv, TABLES.clocks[mover.index()]);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn move_and_take(&mut self, mover: Code, mv: Move) {
        let victim: Code = self.board.code_at(mv.to());
        self.move_piece(mover, mv);
        self.take(victim, mv.to());
        self.end_move(mv, Clock::Restarts);
    }

    #[inline(never)]
    fn play_double_step(&mut self, mv: Move) {
        self.step_twice(mv);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn step_twice(&mut self, mv: Move) {
        let passed: Square = behind(self.turn(), mv.to());
        let takers: Bitboard = en_passant_takers(mv.from()) & self.theirs & self.board.pawns();
        self.move_piece(Code::PAWN, mv);
        self.end_move(mv, Clock::Restarts);
        if takers.any() {
            cold_path();
            // Only a line through the king can forbid the capture.
            if self.snipers(self.king(self.turn())).is_empty()
                || self.for_move_generation().en_passant_takers(passed).any()
            {
                self.allow_en_passant(passed);
            }
        }
    }

    #[inline(never)]
    fn take_en_passant(&mut self, mv: Move) {
        self.take(Code::PAWN, behind(self.turn(), mv.to()));
        self.play_quiet(mv);
    }

    #[inline(never)]
    fn promote(&mut self, mv: Move, role: Role) {
        let (us, from, to) = (self.turn(), mv.from(), mv.to());
        self.play_ordinary(Move::new(from, to));
        self.toggle(us, Code::PAWN, to);
        self.toggle(us, Code::of(role), to);
        self.material -= Material::of(us, Code::PAWN);
        self.material += Material::of(us, Code::of(role));
    }

    #[inline(never)]
    fn castle(&mut self, mv: Move) {
        let castling = Castling::from_move(mv, self.ours);
        self.move_piece(Code::KING, Move::new(castling.king, castling.king_to()));
        self.move_piece(Code::ROOK, Move::new(castling.rook, castling.rook_to()));
        self.end_move(Move::NULL, Clock::Runs);
    }

    #[inline(always)]
    fn move_piece(&mut self, mover: Code, mv: Move) {
        let placements: &[Placement; 64] = zobrist::placements(self.turn(), mover);
        let mut change: Placement = placements[mv.from().index()];
        change.toggle(&placements[mv.to().index()]);
        self.apply(&change);
        self.ours ^= bit(mv.from()) ^ bit(mv.to());
    }

    #[inline(always)]
    fn take(&mut self, victim: Code, square: Square) {
        self.toggle(!self.turn(), victim, square);
        self.theirs ^= bit(square);
        self.material -= Material::of(!self.turn(), victim);
    }

    /// Puts a piece into the board and the key, or takes it out.
    #[inline(always)]
    pub(super) fn toggle(&mut self, color: Color, code: Code, square: Square) {
        self.apply(&zobrist::placements(color, code)[square.index()]);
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
