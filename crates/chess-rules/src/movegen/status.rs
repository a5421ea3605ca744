//! Whether the game goes on.

use core::ops::ControlFlow::{Break, Continue};

use board_core::internal::status_of;
use board_core::{Color, Filter, GamePosition, Status, with_cpu};

use super::MoveSet;
use super::generator::generate;
use crate::{Outcome, Position, Reason};

impl Position {
    /// Whether the side to move has a legal move. It stops at the first.
    #[must_use]
    pub fn has_legal_moves(&self) -> bool {
        let stop = |set: MoveSet| if set.is_empty() { Continue(()) } else { Break(()) };
        with_cpu!(|cpu| generate(cpu, self, Filter::ALL, stop).is_break())
    }

    /// Whether the side to move is checkmated.
    #[inline]
    pub fn is_checkmate(&self) -> bool {
        self.is_check() && !self.has_legal_moves()
    }

    /// Whether the side to move has no legal move and is not in check.
    #[inline]
    pub fn is_stalemate(&self) -> bool {
        !self.has_legal_moves() && !self.is_check()
    }

    /// Won by checkmate; drawn by stalemate, by 75 moves each without a capture or a pawn move, or
    /// when neither side has the material to mate; or ongoing. The draw after 50 moves must be
    /// claimed, so an engine tests [`halfmove_clock`](Self::halfmove_clock) for it.
    ///
    /// ```
    /// use chess_rules::{Color, Position, Status, with_cpu};
    ///
    /// let position: Position = "R5k1/5ppp/8/8/8/8/8/6K1 b - - 0 1".parse()?;
    /// assert_eq!(position.status(), Status::Won(Color::White));
    /// # Ok::<(), chess_rules::FenError>(())
    /// ```
    #[must_use]
    pub fn status(&self) -> Status {
        status_of(self.outcome())
    }

    /// The [`status`](Self::status) with its reason; `None` while the game goes on. Repetitions,
    /// claims and proofs need a `Game`.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        let (winner, reason) = if !self.has_legal_moves() {
            let winner = self.winner_without_moves();
            (winner, if winner.is_some() { Reason::Checkmate } else { Reason::Stalemate })
        } else if Color::ALL.into_iter().all(|side| self.has_insufficient_material(side)) {
            (None, Reason::InsufficientMaterial)
        } else if self.halfmove_clock() >= 150 {
            (None, Reason::SeventyFiveMoves)
        } else {
            return None;
        };
        Outcome::new(winner, reason)
    }
}
