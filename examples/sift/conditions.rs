//! What is asked of a game.

use std::hash::{BuildHasher, RandomState};
use std::io::Read;

use anyhow::Context;
use board_core::Playable;
use board_core::record::{
    Encoding, ReadError, ReadErrorKind, Reader, Record, Recordable, Replay, Warning, WarningKind,
};
use board_examples::records::{GameRules, Job};
use unicode_normalization::UnicodeNormalization;

use crate::excerpt::Excerpt;

type Reason<G> = <<G as GameRules>::Position as Playable>::Reason;

/// Says whether a position is the one sought.
pub(crate) type Goal<P> = Box<dyn Fn(&P) -> bool + Sync>;

/// A 128-bit hash of what `--unique` compares, if that was asked for.
type Fingerprint = Option<[u64; 2]>;

pub(crate) struct Conditions<'a, G: GameRules> {
    pub(crate) rules: &'a G,
    pub(crate) tags: &'a [(String, String)],
    pub(crate) reaches: Option<Goal<G::Position>>,
    pub(crate) ends: Option<Reason<G>>,
    /// With `--unique`, the two halves of a 128-bit hash.
    pub(crate) hashers: Option<[RandomState; 2]>,
}

/// What came of one game.
pub(crate) struct Sifted<P: Recordable> {
    /// `None` if it fails a condition.
    pub(crate) kept: Result<Option<(Excerpt, Fingerprint)>, Failure<P>>,
    /// Those about text that may be missing from the output.
    pub(crate) warnings: Vec<Warning>,
}

pub(crate) enum Failure<P: Recordable> {
    /// The game's fault, or the input's.
    Read(ReadError<P>),
    /// Why the game's text cannot be printed.
    Unprintable(String),
    Fatal(anyhow::Error),
}

impl<P: Recordable> From<ReadError<P>> for Failure<P> {
    fn from(error: ReadError<P>) -> Self {
        Failure::Read(error)
    }
}

/// The conditions at work on one input.
pub(crate) struct Sieve<'a, G: GameRules> {
    pub(crate) conditions: &'a Conditions<'a, G>,
    pub(crate) encoding: Encoding,
}

impl<G: GameRules> Job<G::Position> for Sieve<'_, G> {
    type Output = Sifted<G::Position>;

    fn next(&self, reader: &mut Reader<G::Position, impl Read>) -> Option<Self::Output> {
        let judged = match reader.next_game().transpose()? {
            Ok(game) => self.conditions.judge(game),
            Err(error) => self.conditions.judge_by_tags(error),
        };
        // This skips to the game's end, with any warnings on the way.
        reader.range();
        let mut cut = |fingerprint: Fingerprint| {
            let excerpt = Excerpt::cut(reader, self.conditions.rules, self.encoding);
            Ok((excerpt.map_err(Failure::Unprintable)?, fingerprint))
        };
        let kept = judged.and_then(|kept| kept.map(&mut cut).transpose());
        let matters = |warning: &&Warning| {
            matches!(warning.kind(), WarningKind::PassedOver | WarningKind::DoubtfulComment)
        };
        Some(Sifted { kept, warnings: reader.warnings().iter().filter(matters).copied().collect() })
    }
}

impl<G: GameRules> Conditions<'_, G> {
    /// `None` if the game fails a condition. Plays no more than the conditions need.
    fn judge(
        &self,
        mut game: Replay<'_, G::Position, impl Read>,
    ) -> Result<Option<Fingerprint>, Failure<G::Position>> {
        if !self.tags.iter().all(|wanted| has_tag(game.tags(), wanted)) {
            return Ok(None);
        }
        // Without tags, only the moves show that there is a game.
        if !self.needs_moves() && game.tags().next().is_some() {
            return Ok(Some(None));
        }
        let start: G::Position = *game.position();
        let kind = self.rules.kind(&start, game.tag("Variant"));
        let is_goal =
            |position: &G::Position| self.reaches.as_ref().is_none_or(|goal| goal(position));
        let (mut moves, mut has_reached) = (Vec::new(), is_goal(&start));
        while let Some(mv) = game.next_move()? {
            moves.push(mv);
            has_reached = has_reached || is_goal(game.position());
        }
        if !has_reached {
            return Ok(None);
        }
        let record =
            (self.ends.is_some() || moves.is_empty()).then(|| game.into_record()).transpose()?;
        if let Some(record) = record.as_ref().filter(|_| self.ends.is_some())
            && self.reason(record).map_err(Failure::Fatal)? != self.ends
        {
            return Ok(None);
        }
        Ok(Some(self.hashers.as_ref().map(|hashers| {
            // A position's own hash is its key, which others share. Forfeits differ only in tags.
            let text: String =
                record.filter(|_| moves.is_empty()).map_or(start.to_string(), |it| it.to_string());
            hashers.each_ref().map(|hasher| hasher.hash_one((kind, &text, &moves)))
        })))
    }

    /// A game whose tags give it no start can still be chosen by them.
    fn judge_by_tags(
        &self,
        error: ReadError<G::Position>,
    ) -> Result<Option<Fingerprint>, Failure<G::Position>> {
        let is_legible: bool = !matches!(error.kind(), ReadErrorKind::Io(_));
        match error.record().filter(|record| is_legible && record.tags().next().is_some()) {
            Some(record) if !self.tags.iter().all(|tag| has_tag(record.tags(), tag)) => Ok(None),
            Some(_) if !self.needs_moves() => Ok(Some(None)),
            _ => Err(error.into()),
        }
    }

    fn needs_moves(&self) -> bool {
        self.reaches.is_some() || self.ends.is_some() || self.hashers.is_some()
    }

    /// Why a game ended: by the rules, or else as its result and tags say.
    fn reason(&self, record: &Record<G::Position>) -> anyhow::Result<Option<Reason<G>>> {
        let by_rules = self.rules.replay(record).context("cannot judge a game")?.outcome();
        Ok(by_rules.or_else(|| record.to_game().outcome()).map(|outcome| outcome.reason()))
    }
}

/// A letter with an accent is the same whether it is one character or two.
fn has_tag<'a>(
    mut tags: impl Iterator<Item = (&'a str, &'a str)>,
    (wanted_name, wanted_value): &(String, String),
) -> bool {
    let is_equivalent = |a: &str, b: &str| !(a.is_ascii() && b.is_ascii()) && a.nfd().eq(b.nfd());
    tags.any(|(name, value)| {
        (name.eq_ignore_ascii_case(wanted_name) || is_equivalent(name, wanted_name))
            && (value == wanted_value || is_equivalent(value, wanted_value))
    })
}
