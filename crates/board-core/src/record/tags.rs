//! A record's tags.

use alloc::string::String;
use alloc::vec::Vec;

use super::convert::{END_REASON, TERMINATION};
use super::limits::{Limit, MAX_TAG_BYTES, MAX_TAGS, MAX_TOKEN_BYTES};
use super::size::tag_bytes;
use super::text::printable;
use super::{EditError, GameResult, Record, Recordable, Syntax};

pub(super) const RESULT: &str = "Result";
pub(super) const FEN: &str = "FEN";
pub(super) const SET_UP: &str = "SetUp";
pub(super) const VARIANT: &str = "Variant";
pub(super) const GAME_TYPE: &str = "GameType";
/// Our tag for a result that the export form's `Result` cannot hold.
pub(super) const ORIGINAL_RESULT: &str = "OriginalResult";
/// Our tags for a record's own words where the rules must be named in their place.
pub(super) const ORIGINALS: [(&str, &str); 2] =
    [(VARIANT, "OriginalVariant"), (GAME_TYPE, "OriginalGameType")];

/// The tags that every game should have before its `Result`, each with its value for "unknown".
pub(super) const ROSTER: [(&str, &str); 6] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
];

/// The tags that set the start in this format. Whether a later one fits may depend on the FEN.
pub(super) const fn start_tag_names<P: Recordable>() -> &'static [&'static str] {
    match P::SYNTAX {
        Syntax::Pgn => &[FEN, SET_UP, VARIANT],
        Syntax::Pdn => &[FEN, SET_UP, VARIANT, GAME_TYPE, "CaptureSeparator"],
    }
}

/// Whether the tag sets the start in this format.
#[inline]
pub(super) fn is_start_tag<P: Recordable>(name: &str) -> bool {
    start_tag::<P>(name).is_some()
}

/// The tag of the start that a name stands for, also as in `[FEN="…"]`.
pub(super) fn start_tag<P: Recordable>(name: &str) -> Option<&'static str> {
    let bare: &str = name.trim_end_matches(['=', ':']);
    start_tag_names::<P>().iter().copied().find(|tag| tag.eq_ignore_ascii_case(bare))
}

/// Whether tags of these names pass the limit. One of each that writing may add does not count.
pub(super) fn are_too_many<'a, P: Recordable>(names: impl Iterator<Item = &'a str>) -> bool {
    let mut added: Vec<&str> = (ROSTER.map(|tag| tag.0).into_iter())
        .chain([RESULT, ORIGINAL_RESULT, TERMINATION, END_REASON])
        .chain(ORIGINALS.map(|pair| pair.1))
        .chain(start_tag_names::<P>().iter().copied())
        .collect();
    let counted = names.filter(|name| {
        let twin: Option<usize> = added.iter().position(|tag| tag.eq_ignore_ascii_case(name));
        twin.map(|index| added.swap_remove(index)).is_none()
    });
    counted.count() > MAX_TAGS
}

/// The standard has letters, digits and `_`; real files have the rest.
pub(super) fn is_name_char(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '-' | '+' | '#' | '=' | ':' | '.' | '/')
}

impl<P: Recordable> Record<P> {
    /// A tag's value; the last, if it is given twice. Upper and lower case are the same in its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(name)
    }

    /// The names and values of the tags, in order. A tag given again follows its first.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter()
    }

    /// Adds a tag or replaces its values. Line breaks and tabs become spaces, and other control
    /// characters `�`.
    ///
    /// # Errors
    /// If the name is not one word of letters and digits; if it is `FEN`, `SetUp` or PDN's
    /// `GameType`, which follow from the [start](Self::start); if a `Variant` disagrees with the
    /// start; if a `Result` is not a result; or past a [limit](super::limits).
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), EditError<P>> {
        if name.is_empty() || name.len() > MAX_TOKEN_BYTES || !name.chars().all(is_name_char) {
            return Err(EditError::BadTagName);
        }
        if name.eq_ignore_ascii_case(RESULT) {
            let result = GameResult::parse(value, P::SYNTAX, self.first_mover());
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
        let names = || self.tags.iter().map(|tag| tag.0).chain([name]);
        if self.tag(name).is_none() && are_too_many::<P>(names()) {
            return Err(EditError::TooLarge(Limit::Tags));
        }
        let old_bytes: usize = self.tag(name).map_or(0, |old| tag_bytes(name, old));
        self.take_room(old_bytes, tag_bytes(name, &value))?;
        self.tags.set(name, &value);
        Ok(())
    }

    /// Removes a tag, however often it is given, and returns its value. The start and the result
    /// are written all the same.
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
        self.tags.set(RESULT, result.text(self.first_mover()));
    }

    /// The `Result` tag as it is written: the result, unless the tag says something else, such as
    /// `+/-` or another result than the one that ends the moves.
    pub(super) fn result_text(&self) -> &str {
        let first_mover = self.first_mover();
        let says_else =
            |text: &&str| GameResult::parse(text, P::SYNTAX, first_mover) != Some(self.result);
        self.tag(RESULT).filter(says_else).unwrap_or(self.result.text(first_mover))
    }

    pub(super) fn add_roster(&mut self) {
        for (name, unknown) in ROSTER {
            self.tags.set(name, unknown);
        }
        self.set_result(GameResult::Unknown);
        for (name, value) in self.start_tags(false).0 {
            self.tags.set(name, &value);
        }
    }

    /// The tags that do not follow from the start or the result.
    pub(super) fn free_tags(&self) -> impl Iterator<Item = (&str, &str)> {
        let follows = |name: &str| {
            let mut others = ORIGINALS.iter().map(|pair| pair.1).chain([RESULT]);
            is_start_tag::<P>(name) || others.any(|other| other.eq_ignore_ascii_case(name))
        };
        self.tags().filter(move |tag| !follows(tag.0))
    }
}
