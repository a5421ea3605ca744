//! Whether a position ends the game.

use crate::Color;

/// How a game stands, as far as its position alone tells. Repetitions, claims and proofs need a
/// `Game`. A position's `outcome` also gives the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// The side to move plays on.
    Ongoing,
    /// This side has won.
    Won(Color),
    /// The game is drawn, with no claim needed.
    Drawn,
}
