//! The serde form of an outcome.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{EndReason, Outcome};
use crate::Color;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Outcome", expecting = "an outcome: a winner and a reason")]
struct OutcomeFields<R: EndReason> {
    winner: Option<Color>,
    #[serde(serialize_with = "R::write_stored", deserialize_with = "R::read_stored")]
    reason: R,
}

impl<R: EndReason> Serialize for Outcome<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        OutcomeFields { winner: self.winner(), reason: self.reason() }.serialize(serializer)
    }
}

impl<'de, R: EndReason> Deserialize<'de> for Outcome<R> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let OutcomeFields::<R> { winner, reason } = OutcomeFields::deserialize(input)?;
        let needs = if winner.is_some() { "cannot have" } else { "must have" };
        Outcome::new(winner, reason)
            .ok_or_else(|| Error::custom(format_args!("an outcome by {reason} {needs} a winner")))
    }
}
