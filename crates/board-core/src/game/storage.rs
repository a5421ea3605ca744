//! The serde form of a game.

use alloc::vec::Vec;
use core::fmt;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Arbiter, Counters, Game, GameError, MAX_MOVES, Playable};
use crate::Outcome;

/// Generic, so that writing can borrow what reading owns.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", expecting = "a game: a start, moves and an outcome")]
struct GameFields<Start, Moves, End> {
    start: Start,
    moves: Moves,
    outcome: Option<End>,
    #[serde(default)]
    auto_claim: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(transparent, bound(serialize = "P: Serialize", deserialize = "P: Deserialize<'de>"))]
struct Start<P: Playable>(
    #[serde(serialize_with = "P::Arbiter::store_start")]
    #[serde(deserialize_with = "P::Arbiter::load_start")]
    (P, Counters),
);

/// Stores the start, the moves, the outcome and whether claims are automatic; not the
/// [prover](Game::set_prover).
impl<P: Playable<Move: Serialize> + Serialize> Serialize for Game<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let start = Start((*self.start(), self.counters));
        let (moves, outcome) = (self.moves(), self.outcome());
        GameFields { start, moves, outcome, auto_claim: self.auto_claim }.serialize(serializer)
    }
}

/// Replays the moves, and refuses an illegal one or an outcome that does not fit them.
impl<'de, P: Playable<Move: Deserialize<'de>> + Deserialize<'de>> Deserialize<'de> for Game<P> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let stored: GameFields<Start<P>, Moves<P>, Outcome<P::Reason>> =
            GameFields::deserialize(input)?;
        let Start((start, counters)) = stored.start;
        let mut game = Game::with_counters(start, counters);
        for (ply, mv) in (1..).zip(stored.moves.0) {
            game.replay(mv)
                .map_err(|cause| Error::custom(format_args!("ply {ply}, {mv}: {cause}")))?;
        }
        game.set_auto_claim(stored.auto_claim);
        match stored.outcome {
            Some(outcome) if !game.restore(outcome) => {
                Err(Error::custom(format_args!("the outcome ({outcome}) does not fit the moves")))
            }
            _ => Ok(game),
        }
    }
}

/// A list that is refused as soon as it is longer than a game. It is its own visitor.
struct Moves<P: Playable>(Vec<P::Move>);

impl<'de, P: Playable<Move: Deserialize<'de>>> Deserialize<'de> for Moves<P> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_seq(Moves(Vec::new()))
    }
}

impl<'de, P: Playable<Move: Deserialize<'de>>> Visitor<'de> for Moves<P> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of moves")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut seq: A) -> Result<Self, A::Error> {
        while let Some(mv) = seq.next_element()? {
            if self.0.len() == MAX_MOVES {
                return Err(Error::custom(GameError::<P>::TooLong));
            }
            self.0.push(mv);
        }
        Ok(self)
    }
}
