//! The serde forms of games and outcomes.

use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use serde::de::{Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{EndReason, Game, GameError, Named, Outcome, Playable};
use crate::record::limits::MAX_MOVES;
use crate::{Color, stored};

/// Stores a value as its name in readable formats, and as one byte in binary ones.
#[doc(hidden)]
#[derive(Debug)]
pub struct ByName<T>(pub T);

impl<T: Named> Serialize for ByName<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let index = T::ALL.iter().take_while(|&&value| value != self.0).count();
        stored::serialize(serializer, self.0.name(), index as u8)
    }
}

impl<'de, T: Named> Deserialize<'de> for ByName<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        stored::deserialize_named(input, T::EXPECTING, T::ALL, T::name).map(ByName)
    }
}

/// The visitor of a `T`.
struct Expect<T>(PhantomData<T>);

/// Which of a struct's fields a key names, if any.
struct Field(&'static [&'static str]);

impl<'de> serde::de::DeserializeSeed<'de> for Field {
    type Value = Option<&'static str>;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Self::Value, D::Error> {
        input.deserialize_identifier(self)
    }
}

impl Visitor<'_> for Field {
    type Value = Option<&'static str>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a field's name")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Self::Value, E> {
        self.visit_bytes(name.as_bytes())
    }

    fn visit_bytes<E: Error>(self, name: &[u8]) -> Result<Self::Value, E> {
        Ok(self.0.iter().copied().find(|field| field.as_bytes() == name))
    }

    fn visit_u64<E: Error>(self, index: u64) -> Result<Self::Value, E> {
        Ok(usize::try_from(index).ok().and_then(|index| self.0.get(index).copied()))
    }
}

fn read_once<'de, A: MapAccess<'de>, T: Deserialize<'de>>(
    map: &mut A,
    name: &'static str,
    slot: &mut Option<T>,
) -> Result<(), A::Error> {
    match slot.replace(map.next_value()?) {
        Some(_) => Err(Error::duplicate_field(name)),
        None => Ok(()),
    }
}

fn read_next<'de, A: SeqAccess<'de>, T: Deserialize<'de>>(
    seq: &mut A,
    name: &'static str,
) -> Result<T, A::Error> {
    seq.next_element()?.ok_or_else(|| Error::missing_field(name))
}

const OUTCOME_FIELDS: &[&str] = &["winner", "reason"];

impl<R: EndReason> Serialize for Outcome<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Outcome", OUTCOME_FIELDS.len())?;
        fields.serialize_field("winner", &self.winner())?;
        fields.serialize_field("reason", &ByName(self.reason()))?;
        fields.end()
    }
}

impl<'de, R: EndReason> Deserialize<'de> for Outcome<R> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_struct("Outcome", OUTCOME_FIELDS, Expect::<Self>(PhantomData))
    }
}

impl<'de, R: EndReason> Visitor<'de> for Expect<Outcome<R>> {
    type Value = Outcome<R>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an outcome: a winner and a reason")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Outcome<R>, A::Error> {
        let (winner, ByName(reason)) =
            (read_next(&mut seq, "winner")?, read_next(&mut seq, "reason")?);
        checked_outcome(winner, reason)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Outcome<R>, A::Error> {
        let (mut winner, mut reason) = (None, None);
        while let Some(field) = map.next_key_seed(Field(OUTCOME_FIELDS))? {
            match field {
                Some(name @ "winner") => read_once(&mut map, name, &mut winner)?,
                Some(name @ "reason") => read_once(&mut map, name, &mut reason)?,
                _ => drop(map.next_value::<IgnoredAny>()?),
            }
        }
        let ByName(reason) = reason.ok_or_else(|| Error::missing_field("reason"))?;
        checked_outcome(winner.flatten(), reason)
    }
}

fn checked_outcome<R: EndReason, E: Error>(
    winner: Option<Color>,
    reason: R,
) -> Result<Outcome<R>, E> {
    let needs = if winner.is_some() { "cannot have" } else { "must have" };
    Outcome::new(winner, reason)
        .ok_or_else(|| E::custom(format_args!("an outcome by {reason} {needs} a winner")))
}

const GAME_FIELDS: &[&str] = &["start", "moves", "outcome", "auto_claim"];

/// Stores the start, the moves, the outcome and whether claims are automatic; not the
/// [prover](Game::set_prover).
impl<P: Playable<Move: Serialize> + Serialize> Serialize for Game<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Game", GAME_FIELDS.len())?;
        fields.serialize_field("start", self.start())?;
        fields.serialize_field("moves", self.moves())?;
        fields.serialize_field("outcome", &self.outcome())?;
        fields.serialize_field("auto_claim", &self.auto_claim)?;
        fields.end()
    }
}

/// Replays the moves, and refuses an illegal one or an outcome that does not fit them.
impl<'de, P: Playable<Move: Deserialize<'de>> + Deserialize<'de>> Deserialize<'de> for Game<P> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_struct("Game", GAME_FIELDS, Expect::<Self>(PhantomData))
    }
}

impl<'de, P: Playable<Move: Deserialize<'de>> + Deserialize<'de>> Visitor<'de> for Expect<Game<P>> {
    type Value = Game<P>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a game: a start, moves and an outcome")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Game<P>, A::Error> {
        let (start, moves) = (read_next(&mut seq, "start")?, read_next(&mut seq, "moves")?);
        rebuild(start, moves, read_next(&mut seq, "outcome")?, read_next(&mut seq, "auto_claim")?)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Game<P>, A::Error> {
        let (mut start, mut moves, mut outcome, mut auto_claim) = (None, None, None, None);
        while let Some(field) = map.next_key_seed(Field(GAME_FIELDS))? {
            match field {
                Some(name @ "start") => read_once(&mut map, name, &mut start)?,
                Some(name @ "moves") => read_once(&mut map, name, &mut moves)?,
                Some(name @ "outcome") => read_once(&mut map, name, &mut outcome)?,
                Some(name @ "auto_claim") => read_once(&mut map, name, &mut auto_claim)?,
                _ => drop(map.next_value::<IgnoredAny>()?),
            }
        }
        let start = start.ok_or_else(|| Error::missing_field("start"))?;
        let moves = moves.ok_or_else(|| Error::missing_field("moves"))?;
        rebuild(start, moves, outcome.flatten(), auto_claim.unwrap_or(false))
    }
}

fn rebuild<P: Playable, E: Error>(
    start: P,
    moves: Moves<P>,
    outcome: Option<Outcome<P::Reason>>,
    auto_claim: bool,
) -> Result<Game<P>, E> {
    let mut game = Game::new(start);
    for (ply, mv) in (1..).zip(moves.0) {
        game.replay(mv).map_err(|cause| E::custom(format_args!("ply {ply}, {mv}: {cause}")))?;
    }
    game.set_auto_claim(auto_claim);
    match outcome {
        Some(outcome) if !game.restore(outcome) => {
            Err(E::custom(format_args!("the outcome ({outcome}) does not fit the moves")))
        }
        _ => Ok(game),
    }
}

/// A list that is refused as soon as it is longer than a game.
struct Moves<P: Playable>(Vec<P::Move>);

impl<'de, P: Playable<Move: Deserialize<'de>>> Deserialize<'de> for Moves<P> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_seq(Expect::<Self>(PhantomData))
    }
}

impl<'de, P: Playable<Move: Deserialize<'de>>> Visitor<'de> for Expect<Moves<P>> {
    type Value = Moves<P>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of moves")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Moves<P>, A::Error> {
        let mut moves = Vec::new();
        while let Some(mv) = seq.next_element()? {
            if moves.len() == MAX_MOVES {
                return Err(Error::custom(GameError::<P>::TooLong));
            }
            moves.push(mv);
        }
        Ok(Moves(moves))
    }
}
