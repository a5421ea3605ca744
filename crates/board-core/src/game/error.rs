//! Why a game refuses a move or a claim.

use core::fmt;

use super::{MAX_MOVES, Playable};
use crate::ending::EndReason;
use crate::prose::display;
use crate::{Localize, Outcome};

/// Why a [`Game`](super::Game) refused a call. The game is then unchanged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError<P: Playable> {
    /// The game has already ended.
    #[error("the game is over ({0})")]
    Over(Outcome<P::Reason>),
    /// The move is against the rules, whether it came as a move or as text.
    #[error("{0}")]
    Illegal(P::IllegalMove),
    /// The text is not a move, or fits several. It never holds the `Illegal` kind of parse error.
    #[error("{0}")]
    Parse(P::ParseMoveError),
    /// The rules do not allow this claim here.
    #[error("a draw {} cannot be claimed here", P::Reason::from(*.0).wording().phrase(true).0)]
    WrongClaim(P::Claim),
    /// The game already has the most moves that a record can hold, `limits::MAX_MOVES`.
    #[error("a game may have at most {MAX_MOVES} moves")]
    TooLong,
}

impl<P: Playable> Localize for GameError<P> {
    fn fmt_czech(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Over(outcome) => {
                write!(f, "hra už skončila ({})", display(|f| outcome.fmt_czech(f)))
            }
            Self::Illegal(cause) => cause.fmt_czech(f),
            Self::Parse(cause) => cause.fmt_czech(f),
            Self::WrongClaim(claim) => {
                let (_, phrase) = P::Reason::from(*claim).wording().phrase(true);
                write!(f, "remízu{phrase} teď reklamovat nelze")
            }
            Self::TooLong => write!(f, "partie smí mít nejvýše {MAX_MOVES} tahů"),
        }
    }
}
