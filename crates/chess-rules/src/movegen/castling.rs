//! Whether castling is legal, and which moves are attempts at it.

use board_core::{Bitboard, File, Filter, Square};

use super::threats::Threats;
use super::validate::refuse;
use crate::position::{Castling, home_rank};
use crate::{CastlingSide, IllegalMove, Move, Position, Role};

impl Position {
    /// A first test: some castling may be legal and pass `filter`.
    #[inline(always)]
    pub(super) fn may_castle(&self, filter: Filter) -> bool {
        let rights = self.rights & self.ours;
        if rights.is_empty() || !filter.quiets() {
            return false;
        }
        let (king, rooks) = (rights & self.board.kings(), rights - self.board.kings());
        // Even in Chess960, a square beside the king is empty or has the rook.
        let beside = Bitboard(king.0 << 1 | king.0 >> 1);
        (beside - (self.occupied() ^ rooks)).any()
    }

    /// The `to` squares of the legal castling moves that pass `filter`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn castling_targets(&self, filter: Filter, threats: &Threats) -> Bitboard {
        if !self.may_castle(filter) || threats.in_check() {
            return Bitboard::EMPTY;
        }
        let rights = self.rights & self.ours;
        let (king, rooks) = (rights & self.board.kings(), rights - self.board.kings());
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

    /// The same, wherever king and rooks start.
    #[inline(never)]
    fn legal_castling_targets(&self) -> Bitboard {
        let legal = self.castlings(self.turn()).filter(|&way| self.validate_castling(way).is_ok());
        legal.map(|way| way.to_move().to()).collect()
    }

    pub(super) fn validate_castling(&self, castling: Castling) -> Result<(), IllegalMove> {
        let attackers = |square, occupied| self.attackers_among(square, !self.turn(), occupied);
        self.validate_castling_against(castling, attackers)
    }

    /// `attackers` would give check to a king on a square, with only the given squares occupied.
    #[inline(always)]
    pub(crate) fn validate_castling_against(
        &self,
        castling: Castling,
        attackers: impl Fn(Square, Bitboard) -> Bitboard,
    ) -> Result<(), IllegalMove> {
        let (occupied, end) = (self.occupied() - castling.king, castling.king_to());
        refuse(castling.both_paths() & occupied, |by| IllegalMove::Blocked { by })?;
        refuse(attackers(castling.king, occupied), |by| IllegalMove::CastlingOutOfCheck { by })?;
        for square in castling.king_path() - end {
            let through_check = |by| IllegalMove::CastlingThroughCheck { square, by };
            refuse(attackers(square, occupied), through_check)?;
        }
        let at_end: Bitboard = attackers(end, (occupied - castling.rook) | castling.rook_to());
        refuse(at_end, |by| IllegalMove::KingWouldBeAttacked { square: end, by })
    }

    /// The verdict on a king's move that is castling or an attempt at it.
    #[inline(always)]
    pub(crate) fn judge_as_castling(
        &self,
        mv: Move,
        validate: impl Fn(Castling) -> Result<(), IllegalMove>,
    ) -> Option<Result<(), IllegalMove>> {
        if let Some(castling) = self.castling_of(mv) {
            Some(validate(castling))
        } else if let Some(castling) = self.castling_meant_by(mv) {
            Some(validate(castling).and(Err(IllegalMove::miswritten(castling))))
        } else {
            self.castling_without_right(mv).map(|side| Err(IllegalMove::NoCastlingRight { side }))
        }
    }

    /// The side to which a king's move that is not castling looks like an attempt at it.
    pub(crate) fn castling_without_right(&self, mv: Move) -> Option<CastlingSide> {
        let (from, to, home) = (mv.from(), mv.to(), home_rank(self.turn()));
        let two_files = from.file() == File::E && matches!(to.file(), File::C | File::G);
        // A step onto the rook beside it is a king's ordinary move.
        let onto_rook = self.pieces(self.turn(), Role::Rook).contains(to) && from.distance(to) > 1;
        let side = CastlingSide::of(from, to);
        let attempt = from.rank() == home && to.rank() == home && (two_files || onto_rook);
        (attempt && self.castling_rook(self.turn(), side).is_none()).then_some(side)
    }

    /// `mv`, or the castling move that it spells in another way.
    pub(crate) fn respelt(&self, mv: Move) -> Move {
        self.castling_meant_by(mv).map_or(mv, Castling::to_move)
    }

    /// The right that a king would use by going onto its rook, or further than a step to where
    /// castling ends.
    pub(crate) fn castling_meant_by(&self, mv: Move) -> Option<Castling> {
        self.castlings(self.turn()).find(|way| {
            let is_far = way.king.distance(way.king_to()) > 1;
            mv == Move::new(way.king, way.rook)
                || (is_far && mv == Move::new(way.king, way.king_to()))
        })
    }
}
