//! What [`Game`](super::Game) asks of each game's rules, and users do not.

#[cfg(feature = "serde")]
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Counters, Playable, Tally};
use crate::board::named::Named;
use crate::ending::EndReason;
use crate::{Color, Outcome};

/// A game's rulings. A value holds what its drawing rules have counted up to a position, and the
/// position does not. `repetitions` always includes this time.
pub trait Arbiter<P: Playable>: Copy + Default + Send + Sync + 'static {
    /// How the rules end the game here, if they do.
    fn judge(self, at: &P, repetitions: u32, prover: &P::Prover) -> Option<Outcome<P::Reason>>;

    /// Whether the side to move may claim this draw.
    fn allows_claim(self, _at: &P, _repetitions: u32, _: P::Claim) -> bool {
        false
    }

    /// Every claim that it allows.
    fn allowed_claims(self, at: &P, repetitions: u32) -> impl Iterator<Item = P::Claim> {
        let claims = P::Claim::ALL.iter().copied();
        claims.filter(move |&claim| self.allows_claim(at, repetitions, claim))
    }

    /// The counts of plies that apply here.
    fn tallies(self, _at: &P) -> impl Iterator<Item = Tally> {
        core::iter::empty()
    }

    /// Whether `side` wins if the opponent resigns or runs out of time.
    fn wins_on_forfeit(_at: &P, _side: Color, _: &P::Prover) -> bool {
        true
    }

    /// Whether some prover could have given this outcome, which `judge` does not. Stored games
    /// come without their prover, so this refuses only what a cheap test shows to be false.
    fn is_plausible_outcome(self, _at: &P, outcome: Outcome<P::Reason>) -> bool {
        outcome.reason().is_forfeit()
    }

    /// What a game that starts here keeps of the stated counters, and the counts that they give.
    fn at_start(_start: &P, stated: Counters) -> (Counters, Self) {
        (stated, Self::default())
    }

    /// The counts after a move.
    fn after(self, _before: &P, _: P::Move, _after: &P) -> Self {
        self
    }

    /// [`Playable::play`], but taking all that a record may hold, such as the null move in chess.
    fn play_recorded(position: &mut P, mv: P::Move) -> Result<(), P::IllegalMove> {
        position.play(mv)
    }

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
}
