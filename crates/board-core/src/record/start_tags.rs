//! The tags that are written for a record's start: the format's, as the record spells them.

use alloc::string::String;
use alloc::vec::Vec;

use super::tags::{FEN, GAME_TYPE, ORIGINALS, SET_UP, VARIANT, start_tag_names};
use super::{Counters, Record, Recordable, WarningKind};

type Tags = Vec<(&'static str, String)>;

impl<P: Recordable> Record<P> {
    /// The tags that give the start, each with the record's own value if that reads back the same.
    pub(super) fn start_tags(&self, export: bool) -> Tags {
        let mut tags: Tags = self.usual_start_tags(export);
        for &name in start_tag_names::<P>() {
            let Some(own) = self.tag(name) else { continue };
            let usual: Option<&str> = value_of(&tags, name);
            // Other programs need these three as their standard has them.
            let is_fixed: bool =
                export && usual.is_some() && [FEN, SET_UP, GAME_TYPE].contains(&name);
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
        tags
    }

    /// Whether the start would be read back under this `Variant`.
    pub(super) fn fits_variant(&self, variant: &str) -> bool {
        let tags: Tags = self.usual_start_tags(false);
        let tag = |name: &str| if name == VARIANT { Some(variant) } else { value_of(&tags, name) };
        P::read_start(&P::ReadOptions::default(), tag).is_ok_and(|start| start == *self.start())
    }

    /// The counters that the text will show: without a move, a number may have no place.
    pub(super) fn shown_counters(&self) -> (Option<u32>, u32) {
        (self.moves().next().map(|_| self.counters.move_number), self.counters.quiet_plies)
    }

    fn usual_start_tags(&self, export: bool) -> Tags {
        let has_moves: bool = self.moves().next().is_some();
        self.start().start_tags(|name| self.tag(name), self.counters, has_moves, export)
    }

    /// The tags with this value for one of them, if any reader gets the same from them.
    fn respelt(&self, tags: &Tags, name: &'static str, value: &str) -> Option<Tags> {
        let mut respelt: Tags = tags.clone();
        respelt.retain(|tag| tag.0 != name);
        respelt.push((name, value.into()));
        let order = |name: &str| [VARIANT, GAME_TYPE, SET_UP].iter().position(|&tag| tag == name);
        respelt.sort_by_key(|tag| (tag.0 == FEN, order(tag.0).unwrap_or(usize::MAX)));
        let ((start, counters, notation), usual) =
            (self.read_back(&respelt)?, self.read_back(tags)?);
        (start == *self.start() && (counters, notation) == (usual.1, usual.2)).then_some(respelt)
    }

    /// What the tags say, unless they leave something to be assumed or mended.
    fn read_back(&self, tags: &Tags) -> Option<(P, Counters, P::Notation)> {
        use WarningKind::{FenCounters, MoveNumber, SetUpMismatch};
        let (tag, (first_number, _)) = (|name: &str| value_of(tags, name), self.shown_counters());
        let read = P::mend_start(&P::ReadOptions::default(), tag, || None, first_number).ok()?;
        let is_harmless = |kind| matches!(kind, FenCounters | MoveNumber | SetUpMismatch);
        (read.warnings.into_iter().all(is_harmless) && read.position.assumed_rules(tag).is_none())
            .then_some((read.position, read.counters, read.notation))
    }
}

fn value_of<'a>(tags: &'a Tags, name: &str) -> Option<&'a str> {
    Some(&tags.iter().find(|tag| tag.0 == name)?.1)
}
