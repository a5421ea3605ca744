//! How a game ended.

use core::fmt;

use crate::board::named::Named;
use crate::{Color, Localize};

/// A game's reasons to end, with those that both games have.
pub trait EndReason: Named {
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

    /// Whether a game can end without a winner for this reason or, if not `drawn`, with one.
    fn fits(self, drawn: bool) -> bool;

    /// What follows "White wins" or "Draw" in a sentence.
    fn phrase(self, drawn: bool) -> &'static str;

    /// What follows "Bílý vyhrál" or "Remíza".
    fn czech_cause(self, drawn: bool) -> CzechCause;
}

/// The end of a Czech sentence. `Display` writes it with what joins it to the beginning.
#[derive(Clone, Copy, Debug)]
pub enum CzechCause {
    /// Such as "na čas".
    Phrase(&'static str),
    /// A clause, to follow ", protože".
    Because(&'static str),
}

impl fmt::Display for CzechCause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            CzechCause::Phrase(phrase) => write!(f, " {phrase}"),
            CzechCause::Because(clause) => write!(f, ", protože {clause}"),
        }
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
        reason.fits(winner.is_none()).then(|| Outcome::new_unchecked(winner, reason))
    }

    pub(super) fn new_unchecked(winner: Option<Color>, reason: R) -> Self {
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
        let phrase = self.reason.phrase(self.is_draw());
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
        write!(f, "{result}{}", self.reason.czech_cause(self.is_draw()))
    }
}
