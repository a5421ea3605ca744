//! Judging one move, without generating the others.

use board_core::{Bitboard, Square, attacks};

use super::IllegalMove;
use crate::position::{Code, END_RANKS, behind, pattern};
use crate::{Move, Position, Role};

impl Position {
    /// Plays a legal move.
    ///
    /// # Errors
    /// Says why any other move is illegal, and changes nothing.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.validate(mv)?;
        self.play_unchecked(mv);
        Ok(())
    }

    /// The position after a legal move. This one stays as it is.
    ///
    /// # Errors
    /// Says why any other move is illegal.
    #[doc(alias = "make_move_new")]
    #[inline]
    pub fn played(&self, mv: Move) -> Result<Position, IllegalMove> {
        let mut next: Position = *self;
        next.play(mv).map(|()| next)
    }

    /// Passes the turn, as engines and analysts do. It counts as a move in both counters.
    ///
    /// # Errors
    /// [`IllegalMove::StillInCheck`] when in check; then nothing changes.
    #[doc(alias("swap_turn", "null_move"))]
    #[inline]
    pub fn play_null(&mut self) -> Result<(), IllegalMove> {
        refuse(self.checkers(), |by| IllegalMove::StillInCheck { by })?;
        self.play_unchecked(Move::NULL);
        Ok(())
    }

    /// Whether a move from anywhere, such as a transposition table, is legal here.
    #[inline]
    #[must_use]
    pub fn is_legal(&self, mv: Move) -> bool {
        self.validate(mv).is_ok()
    }

    /// Checks a move from anywhere.
    ///
    /// # Errors
    /// Says why the move is illegal.
    #[inline]
    pub fn validate(&self, mv: Move) -> Result<(), IllegalMove> {
        if self.is_plainly_legal(mv) { Ok(()) } else { self.validate_step_by_step(mv) }
    }

    /// True for nearly every legal move, and found without asking what kind of piece moves.
    /// Castling, en passant and promotions are left to the long way.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn is_plainly_legal(&self, mv: Move) -> bool {
        let (from, to, occupied) = (mv.from(), mv.to(), self.occupied());
        let mover = self.board.code_at(from);
        let pawn_cannot =
            ((from.file() == to.file()) == occupied.contains(to)) | END_RANKS.contains(to);
        !mv.is_promotion()
            & self.ours.contains(from)
            & (pattern(self.turn(), mover, from) - self.ours).contains(to)
            & ((attacks::between(from, to) & occupied) | self.checkers_after(from, to, to))
                .is_empty()
            & !((mover == Code::PAWN) & pawn_cannot)
    }

    fn validate_step_by_step(&self, mv: Move) -> Result<(), IllegalMove> {
        let role: Role = self.mover(mv)?;
        if role == Role::King
            && let Some(verdict) = self.judge_as_castling(mv, |way| self.validate_castling(way))
        {
            return verdict;
        }
        self.validate_path(role, mv, pattern(self.turn(), Code::of(role), mv.from()))?;
        self.validate_king_safety(role, mv)?;
        // Last, so that a player is asked for a promotion only where it can be played.
        validate_promotion(role, mv)
    }

    /// The role of our piece on the square where the move starts.
    #[inline(always)]
    pub(crate) fn mover(&self, mv: Move) -> Result<Role, IllegalMove> {
        let square: Square = mv.from();
        match self.role_at(square) {
            _ if mv.is_null() => Err(IllegalMove::NullMove),
            None => Err(IllegalMove::NoPiece { square }),
            Some(role) if self.ours.contains(square) => Ok(role),
            Some(_) => Err(IllegalMove::OpponentsPiece { square }),
        }
    }

    /// `mv`, or the castling move that it spells in another way, if that is legal.
    pub(crate) fn resolve_uci(&self, mv: Move) -> Result<Move, IllegalMove> {
        let mv: Move = self.respelt(mv);
        self.validate(mv).map(|()| mv)
    }

    /// Checks that a piece gets there, which on an empty board would reach the squares of `pattern`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn validate_path(
        &self,
        role: Role,
        mv: Move,
        pattern: Bitboard,
    ) -> Result<(), IllegalMove> {
        let (from, to) = (mv.from(), mv.to());
        if !pattern.contains(to) {
            return Err(IllegalMove::WrongPattern { role, from, to });
        }
        let in_the_way = attacks::between(from, to) & self.occupied();
        if let Some(by) = if from < to { in_the_way.first() } else { in_the_way.last() } {
            return Err(IllegalMove::Blocked { by });
        }
        if self.ours.contains(to) {
            return Err(IllegalMove::OwnPiece { square: to });
        }
        if role == Role::Pawn {
            let (straight, takes) = (from.file() == to.file(), self.occupied().contains(to));
            if straight && takes {
                return Err(IllegalMove::Blocked { by: to });
            }
            if !straight && !takes && self.passed_square() != Some(to) {
                return Err(IllegalMove::NothingToTake { square: to });
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn validate_king_safety(&self, role: Role, mv: Move) -> Result<(), IllegalMove> {
        let (from, to) = (mv.from(), mv.to());
        let en_passant = role == Role::Pawn && self.passed_square() == Some(to);
        let victim = if en_passant { behind(self.turn(), to) } else { to };
        let checkers = self.checkers_after(from, to, victim);
        refuse(checkers, |by| match (checkers & self.checkers()).first() {
            _ if role == Role::King => IllegalMove::KingWouldBeAttacked { square: to, by },
            Some(by) => IllegalMove::StillInCheck { by },
            None => IllegalMove::Pinned { role, square: from, by },
        })
    }
}

#[inline(always)]
pub(crate) fn validate_promotion(role: Role, mv: Move) -> Result<(), IllegalMove> {
    match (role == Role::Pawn && END_RANKS.contains(mv.to()), mv.promotion()) {
        (true, None) => Err(IllegalMove::PromotionMissing),
        (true, Some(role @ (Role::Pawn | Role::King))) => Err(IllegalMove::WrongPromotion { role }),
        (false, Some(_)) => Err(IllegalMove::NotAPromotion),
        _ => Ok(()),
    }
}

/// Fails, naming the first of `culprits`, if there is one.
#[inline(always)]
pub(crate) fn refuse<E>(culprits: Bitboard, reason: impl FnOnce(Square) -> E) -> Result<(), E> {
    culprits.first().map_or(Ok(()), |square| Err(reason(square)))
}
