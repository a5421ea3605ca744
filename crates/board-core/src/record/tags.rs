//! A record's tags.

use alloc::string::String;
use alloc::vec::Vec;

use super::convert::{END_REASON, TERMINATION};
use super::limits::{Limit, MAX_TAG_BYTES, MAX_TAGS, MAX_TOKEN_BYTES};
use super::text::printable;
use super::{EditError, GameResult, Record, Recordable, START_TAGS, Syntax};
use crate::Color;

pub(super) const RESULT: &str = "Result";
const VARIANT: &str = "Variant";
const GAME_TYPE: &str = "GameType";

/// The tags that every game should have before its `Result`, each with its value for "unknown".
pub(super) const ROSTER: [(&str, &str); 6] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
];

/// The most tags that a start and an outcome add to a record's own.
pub(super) const ADDED_TAGS: usize = START_TAGS.len() + 3;

/// Whether the tag sets the start in this format.
#[inline]
pub(super) fn is_start_tag<P: Recordable>(name: &str) -> bool {
    let is_among = |tags: &[&str]| tags.iter().any(|tag| tag.eq_ignore_ascii_case(name));
    is_among(&["FEN", "SetUp", VARIANT])
        || P::SYNTAX == Syntax::Pdn && is_among(&[GAME_TYPE, "CaptureSeparator"])
}

/// The standard has letters, digits and `_`; real files have the rest.
pub(super) fn is_name_char(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '-' | '+' | '#' | '=' | ':' | '.' | '/')
}

impl<P: Recordable> Record<P> {
    /// A record with these tags and no others, and with room for most games.
    #[cfg(feature = "std")]
    pub(super) fn with_tags<'a>(
        start: P,
        counters: super::Counters,
        tags: impl Iterator<Item = (&'a str, &'a str)>,
    ) -> Self {
        const USUAL_MOVES: usize = 127;
        let mut record = Record::with_capacity(start, USUAL_MOVES);
        record.counters = counters;
        record.tags = tags.collect();
        record
    }

    /// A tag's value. Upper and lower case are the same in its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(name)
    }

    /// The names and values of the tags, in order.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter()
    }

    /// Adds a tag or changes its value. Line breaks and tabs become spaces, and other control
    /// characters `�`.
    ///
    /// # Errors
    /// If the name is not one word of letters and digits; if it is `FEN`, `SetUp` or
    /// `GameType`, which follow from the [start](Self::start); if a `Variant` disagrees with the
    /// start; if a `Result` is not a result; or past a [limit](super::limits).
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), EditError<P>> {
        if name.is_empty() || name.len() > MAX_TOKEN_BYTES || !name.chars().all(is_name_char) {
            return Err(EditError::BadTagName);
        }
        if name.eq_ignore_ascii_case(RESULT) {
            let result = GameResult::parse(value, P::SYNTAX, self.start().first_mover());
            return result.map(|result| self.set_result(result)).ok_or(EditError::BadResult);
        }
        let value: String = value.chars().map(printable).take(MAX_TAG_BYTES + 1).collect();
        if value.len() > MAX_TAG_BYTES {
            return Err(EditError::TooLarge(Limit::Tag));
        }
        if is_start_tag::<P>(name)
            && !(name.eq_ignore_ascii_case(VARIANT) && self.fits_variant(&value))
        {
            return Err(EditError::StartTag);
        }
        if self.tag(name).is_none() && self.free_tags().count() + ADDED_TAGS >= MAX_TAGS {
            return Err(EditError::TooLarge(Limit::Tags));
        }
        self.put_tag(name, &value);
        Ok(())
    }

    /// Removes a tag and returns its value. The start and the result are written all the same.
    pub fn remove_tag(&mut self, name: &str) -> Option<String> {
        self.tags.remove(name)
    }

    /// Sets the result, and the `Result` tag with it. If it replaces another result than `*`, the
    /// tags `Termination` and `EndReason`, which explained that one, are removed.
    pub fn set_result(&mut self, result: GameResult) {
        if self.result != result && self.result != GameResult::Unknown {
            self.remove_tag(TERMINATION);
            self.remove_tag(END_REASON);
        }
        self.result = result;
        self.put_tag(RESULT, result.text(self.start().first_mover()));
    }

    pub(super) fn put_tag(&mut self, name: &str, value: &str) {
        self.tags.set(name, value);
    }

    /// The `Result` tag as it is written: the result, or a text such as `+/-` that no
    /// [`GameResult`] stands for.
    pub(super) fn result_text(&self) -> &str {
        let first_mover: Color = self.start().first_mover();
        let is_unknown = |text: &&str| GameResult::parse(text, P::SYNTAX, first_mover).is_none();
        self.tag(RESULT).filter(is_unknown).unwrap_or(self.result.text(first_mover))
    }

    pub(super) fn add_roster(&mut self) {
        for (name, unknown) in ROSTER {
            self.put_tag(name, unknown);
        }
        self.set_result(GameResult::Unknown);
        for (name, value) in self.start_tags(false) {
            self.put_tag(name, &value);
        }
    }

    /// The tags that are written for the start. They keep a `Variant` that agrees with it.
    pub(super) fn start_tags(&self, export: bool) -> Vec<(&'static str, String)> {
        let variant = self.tag(VARIANT).filter(|variant| self.fits_variant(variant));
        let mut tags = self.start().start_tags(variant, self.tag(GAME_TYPE), export);
        if let Some(variant) = variant.filter(|_| tags.iter().all(|tag| tag.0 != VARIANT)) {
            tags.insert(0, (VARIANT, variant.into()));
        }
        tags
    }

    /// Whether the start would be read back under this `Variant`.
    fn fits_variant(&self, variant: &str) -> bool {
        let tags = self.start().start_tags(None, self.tag(GAME_TYPE), false);
        let tag = |name: &str| match name {
            VARIANT => Some(variant),
            _ => tags.iter().find(|tag| tag.0 == name).map(|tag| tag.1.as_str()),
        };
        P::read_start(&P::ReadOptions::default(), tag).is_ok_and(|start| start == *self.start())
    }

    /// The tags that do not follow from the start or the result.
    pub(super) fn free_tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags()
            .filter(|(name, _)| !is_start_tag::<P>(name) && !name.eq_ignore_ascii_case(RESULT))
    }
}
