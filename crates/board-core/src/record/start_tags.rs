//! The tags that are written for a record's start: the format's, as the record spells them.

use super::format::{MendedStart, StartTags};
use super::tags::{FEN, GAME_TYPE, ORIGINALS, SET_UP, VARIANT, start_tag_names};
use super::{Record, RecordFormat, Recordable, WarningKind};

impl<P: Recordable> Record<P> {
    /// The tags that give the start, each with the record's own value if that reads back the same,
    /// and the notation that they name.
    pub(super) fn start_tags(&self, export: bool) -> (StartTags, P::Notation) {
        let (mut tags, notation) = P::Notation::start_tags(self, self.counters, export);
        for &name in start_tag_names::<P>() {
            let Some(own) = self.tag(name) else { continue };
            let usual: Option<&str> = value_of(&tags, name);
            // Other programs need these three as their standard has them.
            let is_fixed = export && usual.is_some() && [FEN, SET_UP, GAME_TYPE].contains(&name);
            if usual == Some(own) {
                continue;
            } else if !is_fixed && let Some(respelt) = self.respelt(&tags, name, own) {
                tags = respelt;
            } else if own.starts_with(|c: char| c.is_alphabetic() || c.is_numeric() && !export)
                && let Some((_, original)) = ORIGINALS.iter().find(|pair| pair.0 == name)
            {
                tags.push((original, own.into()));
            }
        }
        (tags, notation)
    }

    /// Whether the start would be read back under this `Variant`.
    pub(super) fn fits_variant(&self, variant: &str) -> bool {
        let tags =
            with_tag(&P::Notation::start_tags(self, self.counters, false).0, VARIANT, variant);
        self.read_back(&tags).is_some_and(|read| read.position == *self.start())
    }

    /// The counters that the text will show: without a move, a number may have no place.
    pub(super) fn shown_counters(&self) -> (Option<u32>, u32) {
        (self.moves().next().map(|_| self.counters.move_number), self.counters.quiet_plies)
    }

    /// The tags with this value for one of them, if any reader gets the same from them.
    fn respelt(&self, tags: &StartTags, name: &'static str, value: &str) -> Option<StartTags> {
        let meaning = |tags: &StartTags| {
            let read = self.read_back(tags)?;
            let assumed = P::Notation::assumed_rules(&read.position, &|name| value_of(tags, name));
            assumed.is_none().then_some((read.position, read.counters, read.notation))
        };
        let respelt = with_tag(tags, name, value);
        let ((_, counters, notation), new) = (meaning(tags)?, meaning(&respelt)?);
        (new == (*self.start(), counters, notation)).then_some(respelt)
    }

    /// What the tags say, unless they have to be mended.
    fn read_back(&self, tags: &StartTags) -> Option<MendedStart<P>> {
        use WarningKind::{FenCounters, MoveNumber, SetUpMismatch};
        let (tag, (first_number, _)) = (|name: &str| value_of(tags, name), self.shown_counters());
        let read = P::Notation::read_start(&Default::default(), &tag, None, first_number).ok()?;
        let is_harmless = |kind: &_| matches!(kind, FenCounters | MoveNumber | SetUpMismatch);
        read.warnings.iter().all(is_harmless).then_some(read)
    }
}

/// The tags with this one added or replaced, in the order in which they are written.
fn with_tag(tags: &StartTags, name: &'static str, value: &str) -> StartTags {
    let mut tags = tags.clone();
    tags.retain(|tag| tag.0 != name);
    tags.push((name, value.into()));
    let order = |name: &str| [VARIANT, GAME_TYPE, SET_UP].iter().position(|&tag| tag == name);
    tags.sort_by_key(|tag| (tag.0 == FEN, order(tag.0).unwrap_or(usize::MAX)));
    tags
}

fn value_of<'a>(tags: &'a StartTags, name: &str) -> Option<&'a str> {
    Some(&tags.iter().find(|tag| tag.0 == name)?.1)
}
