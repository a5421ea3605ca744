//! Why a game refuses a move or a claim.

use core::fmt;

use super::{Outcome, Playable};
use crate::record::limits::MAX_MOVES;

/// Why a [`Game`](super::Game) refused a call. The game is then unchanged.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameError<P: Playable> {
    /// The game has already ended.
    Over(Outcome<P::Reason>),
    /// The move is against the rules, whether it came as a move or as text.
    Illegal(P::IllegalMove),
    /// The text is not a move, or fits several. It never holds the `Illegal` kind of parse error.
    Parse(P::ParseMoveError),
    /// The rules do not allow this claim here.
    WrongClaim(P::Claim),
    /// The game already has the most moves that a record can hold, `limits::MAX_MOVES`.
    TooLong,
}

impl<P: Playable> fmt::Display for GameError<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Over(outcome) => write!(f, "the game is over ({outcome})"),
            Self::Illegal(cause) => cause.fmt(f),
            Self::Parse(cause) => cause.fmt(f),
            Self::WrongClaim(claim) => {
                let phrase = super::EndReason::phrase(P::Reason::from(*claim), true);
                write!(f, "a draw {phrase} cannot be claimed here")
            }
            Self::TooLong => write!(f, "a game may have at most {MAX_MOVES} moves"),
        }
    }
}

impl<P: Playable> core::error::Error for GameError<P> {}

/// A text is not the name of a `Reason` or of a `Claim`. `Display` lists the names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseNameError {
    pub(super) expected: &'static str,
}

impl fmt::Display for ParseNameError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected {}", self.expected)
    }
}

impl core::error::Error for ParseNameError {}
