//! Whether the game goes on.

use board_core::internal::status_of;
use board_core::{Color, GamePosition, Status};

use crate::{Outcome, Position, Reason};

impl Position {
    /// Whether the side to move has a legal move, a huff included.
    #[inline]
    #[must_use]
    pub fn has_legal_moves(&self) -> bool {
        self.count_moves() != 0
    }

    /// Won when a side has no pieces; won or drawn, as the rules say, when the side to move is
    /// blocked; or ongoing. Under `giveaway` the winner is the side that has no piece or no move.
    /// The draws by counting and by proof need a `Game`.
    ///
    /// ```
    /// use dama_rules::{Color, Position, Rules, Status};
    ///
    /// let status = |rules| Position::from_fen("B:Wb2,c1:Ba3", rules).map(|it| it.status());
    /// assert_eq!(status(Rules::CZECH)?, Status::Won(Color::White));
    /// assert_eq!(status(Rules::DAMA)?, Status::Drawn);
    /// # Ok::<(), dama_rules::FenError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn status(&self) -> Status {
        status_of(self.outcome())
    }

    /// The [`status`](Self::status) with its reason; `None` while the game goes on. Repetitions,
    /// claims and proofs need a `Game`.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        if self.has_legal_moves() {
            return None;
        }
        let winner: Option<Color> = self.winner_without_moves();
        let is_given_away = self.board.mechanics().giveaway && winner.is_some();
        let reason: Reason = match (self.board.is_wiped_out(), is_given_away) {
            (true, false) => Reason::NoPieces,
            (true, true) => Reason::AllPiecesLost,
            (false, false) => Reason::Blocked,
            (false, true) => Reason::NoMoveLeft,
        };
        Outcome::new(winner, reason)
    }
}
