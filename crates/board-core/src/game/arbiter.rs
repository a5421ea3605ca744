//! What [`Game`](super::Game) asks of each game's rules, and users do not.

use core::fmt::Debug;

#[cfg(feature = "serde")]
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Counters, GameError, Outcome, Playable};
use crate::Color;

/// The rulings behind [`Playable`]. `P` is always `Self`: a supertrait has no other way to name
/// the types of its subtrait.
pub trait Arbiter<P: Playable> {
    /// What the drawing rules count and the position does not hold.
    type Counts: Copy + Debug + Send + Sync + 'static;

    /// How a game refuses a text that [`Playable::parse_move`] has refused.
    fn refusal(error: P::ParseMoveError) -> GameError<P>;

    /// [`Playable::play`], but taking all that a record may hold, such as the null move in chess.
    fn play_recorded(&mut self, mv: P::Move) -> Result<(), P::IllegalMove>;

    /// What a game that starts here keeps of the stated counters, and the counts that they give.
    fn counts_at_start(&self, stated: Counters) -> (Counters, Self::Counts);

    /// Stores a game's start, with those of its counters that a position does not hold.
    #[cfg(feature = "serde")]
    fn store_start<S: Serializer>(start: &(P, Counters), serializer: S) -> Result<S::Ok, S::Error>
    where
        P: Serialize,
    {
        start.0.serialize(serializer)
    }

    /// The inverse of `store_start`.
    #[cfg(feature = "serde")]
    fn load_start<'de, D: Deserializer<'de>>(input: D) -> Result<(P, Counters), D::Error>
    where
        P: Deserialize<'de>,
    {
        Ok((P::deserialize(input)?, Counters::default()))
    }

    /// The counts at `after`, which `mv` leads to from here.
    fn counts_after(&self, counts: Self::Counts, mv: P::Move, after: &P) -> Self::Counts;

    /// How the rules end the game here, if they do. `repetitions` includes this time.
    fn judge(
        &self,
        repetitions: u32,
        counts: Self::Counts,
        prover: &P::Prover,
    ) -> Option<Outcome<P::Reason>>;

    /// Whether the side to move may claim this draw.
    fn allows_claim(&self, repetitions: u32, counts: Self::Counts, claim: P::Claim) -> bool;

    /// Whether `side` wins if the opponent resigns or runs out of time.
    fn wins_on_forfeit(&self, side: Color, prover: &P::Prover) -> bool;

    /// Whether some prover could have given this outcome. Stored games come without their
    /// prover, so this refuses only what a cheap test shows to be false.
    fn is_plausible_outcome(
        &self,
        repetitions: u32,
        counts: Self::Counts,
        outcome: Outcome<P::Reason>,
    ) -> bool;
}
