//! What is asked of a game.

use std::hash::{BuildHasher, RandomState};
use std::io::Read;

use anyhow::Context;
use board_core::Playable;
use board_core::record::{ReadError, ReadErrorKind, Reader, Record, Replay, Warning, WarningKind};
use board_examples::Language;
use board_examples::records::{Failure, Fault, GameRules, Job};
use unicode_normalization::UnicodeNormalization;

use crate::excerpt::Excerpt;
use crate::goal::Goal;

type Reason<G> = <<G as GameRules>::Position as Playable>::Reason;

/// A 128-bit hash of what `--unique` compares, if that was asked for.
type Fingerprint = Option<[u64; 2]>;

pub(crate) struct Conditions<'a, G: GameRules> {
    pub(crate) rules: &'a G,
    pub(crate) language: Language,
    pub(crate) tags: &'a [(String, String)],
    pub(crate) reaches: Option<Goal<G::Position>>,
    pub(crate) ends: Option<Reason<G>>,
    /// With `--unique`, the two halves of a 128-bit hash.
    pub(crate) hashers: Option<[RandomState; 2]>,
}

/// What came of one game.
#[derive(Default)]
pub(crate) struct Sifted {
    pub(crate) chosen: Option<(Excerpt, Fingerprint)>,
    /// Only bad bytes leave the game chosen.
    pub(crate) fault: Option<Fault>,
    /// Those about text that may be missing from the output.
    pub(crate) warnings: Vec<Warning>,
}

/// Why there is no telling whether a game meets the conditions.
enum Doubt<G: GameRules> {
    Read(ReadError<G::Position>),
    Fatal(anyhow::Error),
}

impl<G: GameRules> From<ReadError<G::Position>> for Doubt<G> {
    fn from(error: ReadError<G::Position>) -> Self {
        Doubt::Read(error)
    }
}

impl<G: GameRules> Job<G::Position> for Conditions<'_, G> {
    type Output = Result<Sifted, Failure>;

    fn next(&self, reader: &mut Reader<G::Position, impl Read>) -> Option<Self::Output> {
        let (mut sifted, mut bad_tags) = (Sifted::default(), None);
        let judged = match reader.next_game().transpose()? {
            Ok(game) => self.judge(game),
            Err(error) => {
                let is_garbled = matches!(error.kind(), ReadErrorKind::Encoding(_));
                bad_tags = is_garbled.then(|| Fault::of(&error, self.language));
                self.judge_by_tags(error)
            }
        };
        match judged {
            Ok(None) => {}
            Ok(Some(fingerprint)) => {
                let game = Excerpt::cut(reader);
                sifted.fault = game.hazard(self.rules, self.language);
                if sifted.fault.is_none() {
                    sifted.fault = bad_tags.or_else(|| game.bad_bytes(self.language));
                    sifted.chosen = Some((game, fingerprint));
                }
            }
            Err(Doubt::Read(error)) => match Failure::of_input(&error) {
                Some(failure) => return Some(Err(failure)),
                None => sifted.fault = Some(Fault::of(&error, self.language)),
            },
            Err(Doubt::Fatal(error)) => return Some(Err(Failure::Fatal(error))),
        }
        let matters = |warning: &&Warning| {
            matches!(warning.kind(), WarningKind::PassedOver | WarningKind::DoubtfulComment)
        };
        sifted.warnings = reader.warnings().iter().filter(matters).copied().collect();
        Some(Ok(sifted))
    }
}

impl<G: GameRules> Conditions<'_, G> {
    /// `None` if the game fails a condition. Plays no more than the conditions need.
    fn judge(
        &self,
        mut game: Replay<'_, G::Position, impl Read>,
    ) -> Result<Option<Fingerprint>, Doubt<G>> {
        if !self.tags.iter().all(|wanted| has_tag(game.tags(), wanted, is_same)) {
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
            && self.reason(record).map_err(Doubt::Fatal)? != self.ends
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

    /// A game whose tags are at fault can still be chosen by them, as far as they are legible.
    fn judge_by_tags(
        &self,
        error: ReadError<G::Position>,
    ) -> Result<Option<Fingerprint>, Doubt<G>> {
        let is_read: bool = !matches!(error.kind(), ReadErrorKind::Io(_));
        let Some(record) = error.record().filter(|it| is_read && it.tags().next().is_some()) else {
            return Err(error.into());
        };
        if !self.needs_moves() && self.tags.iter().all(|tag| has_tag(record.tags(), tag, is_same)) {
            return Ok(Some(None));
        }
        let is_cut_short = matches!(error.kind(), ReadErrorKind::TooLarge(_));
        if is_cut_short || self.tags.iter().all(|tag| has_tag(record.tags(), tag, may_be_same)) {
            return Err(error.into());
        }
        Ok(None)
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

fn has_tag<'a>(
    mut tags: impl Iterator<Item = (&'a str, &'a str)>,
    (wanted_name, wanted_value): &(String, String),
    matches: impl Fn(&str, &str) -> bool,
) -> bool {
    tags.any(|(name, value)| {
        (name.eq_ignore_ascii_case(wanted_name) || matches(name, wanted_name))
            && matches(value, wanted_value)
    })
}

/// A letter with an accent is the same whether it is one character or two.
fn is_same(text: &str, wanted: &str) -> bool {
    text == wanted || !(text.is_ascii() && wanted.is_ascii()) && text.nfd().eq(wanted.nfd())
}

/// Bytes that are not in the encoding may stand for any letters but ASCII's.
fn may_be_same(text: &str, wanted: &str) -> bool {
    is_same(text, wanted) || text.contains(char::REPLACEMENT_CHARACTER) && !wanted.is_ascii()
}
