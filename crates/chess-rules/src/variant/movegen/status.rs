//! Whether the game goes on.

use board_core::internal::status_of;

use super::count;
use crate::variant::rules::{Rules, with_rules};
use crate::variant::{Outcome, Position, Reason};
use crate::{Color, Status};

impl Position {
    /// Won or drawn by checkmate, the variant's own goal, or stalemate; drawn when neither side has
    /// the material to win, or by 75 quiet moves each outside crazyhouse; or ongoing.
    ///
    /// ```
    /// use chess_rules::variant::{Position, Variant};
    /// use chess_rules::{Color, Status};
    ///
    /// let position = Position::from_fen("7k/8/8/4K3/8/8/8/8 b - -", Variant::KingOfTheHill)?;
    /// assert_eq!(position.status(), Status::Won(Color::White));
    /// # Ok::<(), chess_rules::variant::FenError>(())
    /// ```
    #[must_use]
    pub fn status(&self) -> Status {
        status_of(self.outcome())
    }

    /// Whether the side to move is checkmated.
    pub fn is_checkmate(&self) -> bool {
        self.ending_without_moves().is_some_and(|ending| ending.reason() == Reason::Checkmate)
    }

    /// Whether the side to move has pieces but no move, though it is not in check and no goal is
    /// reached. In antichess that wins.
    pub fn is_stalemate(&self) -> bool {
        let reason: Option<Reason> = self.ending_without_moves().map(Outcome::reason);
        matches!(reason, Some(Reason::Stalemate | Reason::NoMoveLeft))
    }

    /// Whether the material shows that `color` cannot win, even with the opponent's help. Where the
    /// variant's own goal has ended the game, that is whether `color` has not won.
    pub fn has_insufficient_material(&self, color: Color) -> bool {
        with_rules!(self.variant(), |R| match R::own_ending(self) {
            Some(ending) => ending.winner() != Some(color),
            None => R::cannot_win(self, color),
        })
    }

    /// The [`status`](Self::status) with its reason; `None` while the game goes on. Repetitions,
    /// claims and proofs need a `Game`.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending_without_moves().or_else(|| {
            if Color::ALL.into_iter().all(|side| self.has_insufficient_material(side)) {
                return Outcome::new(None, Reason::InsufficientMaterial);
            }
            Outcome::new(None, Reason::SeventyFiveMoves).filter(|_| self.quiet_plies() >= Some(150))
        })
    }

    /// How the game has ended, if no move is legal. A mate comes before the variant's own goal.
    pub(in crate::variant) fn ending_without_moves(&self) -> Option<Outcome> {
        with_rules!(self.variant(), |R| match (R::own_ending(self), self.is_check()) {
            (own, true)
                if count::<R>(self) == 0 && (own.is_none() || !self.could_take_en_passant()) =>
                Outcome::new(Some(!self.turn()), Reason::Checkmate),
            (None, false) if count::<R>(self) == 0 => R::stalemate(self.turn()),
            (own, _) => own,
        })
    }

    /// A finished game keeps no right to do so, but the capture would have answered a check.
    fn could_take_en_passant(&self) -> bool {
        self.passed_square().is_some_and(|at| self.chess.en_passant_takers(at).any())
    }

    /// The plies that count towards the rules of 50 and 75 moves, if the variant has them.
    pub(in crate::variant) fn quiet_plies(&self) -> Option<u32> {
        with_rules!(self.variant(), |R| R::COUNTS_QUIET_MOVES).then(|| self.halfmove_clock())
    }
}
