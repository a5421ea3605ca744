//! How a game ended.

use core::fmt;

use super::wording::Wording;
use crate::board::named::Named;
use crate::{Color, Localize, Status};

/// A game's reasons to end, with those that every game has. [`endings!`](crate::endings)
/// implements it.
pub trait EndReason: Named + fmt::Display {
    /// A player resigned.
    const RESIGNATION: Self;
    /// A player ran out of time.
    const TIMEOUT: Self;
    /// The players agreed to a draw.
    const AGREEMENT: Self;
    /// An arbiter decided the game.
    const ADJUDICATION: Self;
    /// A record has a result, but no reason for it.
    const UNSTATED: Self;
    /// Both players forfeited.
    const DOUBLE_FORFEIT: Self;

    /// The reason's row.
    fn wording(self) -> Wording;

    /// Whether one side gave up or ran out of time.
    fn is_forfeit(self) -> bool {
        self == Self::RESIGNATION || self == Self::TIMEOUT
    }

    /// Whether a player, an arbiter or a record ends a game so, whatever stands on the board.
    fn is_off_board(self) -> bool {
        self.is_forfeit() || [Self::AGREEMENT, Self::ADJUDICATION, Self::UNSTATED].contains(&self)
    }
}

/// How a game ended: who won, and why. `Display` writes it as a sentence without its full stop,
/// such as `White wins by checkmate`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome<R> {
    winner: Option<Color>,
    reason: R,
    both_lose: bool,
}

impl<R: EndReason> Outcome<R> {
    /// A win for `winner`, or without one a draw or a double forfeit; `None` if no game can end
    /// so, as with a win by agreement or a drawn checkmate.
    #[must_use]
    pub fn new(winner: Option<Color>, reason: R) -> Option<Self> {
        let Wording { won, drawn } = reason.wording();
        if winner.is_some() { won } else { drawn }.map(|_| Outcome::new_unchecked(winner, reason))
    }

    pub(crate) fn new_unchecked(winner: Option<Color>, reason: R) -> Self {
        Outcome { winner, reason, both_lose: reason == R::DOUBLE_FORFEIT }
    }
}

impl<R: Copy> Outcome<R> {
    /// Who won; `None` for a draw, and for a double forfeit.
    pub const fn winner(self) -> Option<Color> {
        self.winner
    }

    /// Why the game ended.
    pub const fn reason(self) -> R {
        self.reason
    }

    /// Whether nobody won and nobody lost.
    pub const fn is_draw(self) -> bool {
        self.winner.is_none() && !self.both_lose
    }
}

impl<R: EndReason> fmt::Display for Outcome<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (phrase, _) = self.reason.wording().phrase(self.winner.is_none());
        match self.winner {
            Some(winner) => write!(f, "{winner} wins {phrase}"),
            None if self.both_lose => write!(f, "Both sides lose {phrase}"),
            None => write!(f, "Draw {phrase}"),
        }
    }
}

impl<R: EndReason> Localize for Outcome<R> {
    fn fmt_czech(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let result = match self.winner {
            Some(Color::White) => "Bílý vyhrál",
            Some(Color::Black) => "Černý vyhrál",
            None if self.both_lose => "Obě strany prohrály",
            None => "Remíza",
        };
        write!(f, "{result}{}", self.reason.wording().phrase(self.winner.is_none()).1)
    }
}

/// How a game stands whose position gives this outcome, or none.
#[inline]
pub fn status_of<R: Copy>(outcome: Option<Outcome<R>>) -> Status {
    outcome.map_or(Status::Ongoing, |outcome| outcome.winner.map_or(Status::Drawn, Status::Won))
}
