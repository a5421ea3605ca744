//! What a record says of one move, and where in the text each note stood.

use alloc::string::String;
use alloc::vec::Vec;
use core::mem;
use core::time::Duration;

use super::limits::Limit;
use super::text::{PARAGRAPH, append_words, is_space, leading_gap};
use super::{Nag, NodeId, clock};
#[cfg(feature = "std")]
use crate::Color;

/// What few moves have. The comments after a move are joined, and so are its glyphs.
#[derive(Clone, Debug, Default)]
pub(super) struct Notes {
    /// This and the comment may end in a blank line, which counts only if more words follow.
    pub(super) intro: String,
    comment: String,
    nags: Vec<Nag>,
    /// How many of the glyphs stand before the move.
    leading_nags: usize,
    /// Where the notes are cut, since a variation stands between them.
    cuts: Vec<Cut>,
    clock: ClockPlace,
}

#[derive(Clone, Copy, Debug)]
struct Cut {
    /// The newest node when the notes after the cut were read. They stand before the first
    /// variation that is newer, whichever are removed or added.
    after: NodeId,
    comment: usize,
    nags: usize,
}

/// Where the clock command stood in the comment, which has a gap in its place.
#[derive(Clone, Copy, Debug, Default)]
struct ClockPlace {
    part: usize,
    offset: usize,
    touches_word_before: bool,
    /// `None` at the end of its braces.
    gap_after: Option<&'static str>,
}

/// Notes that stand together after a move, or after one of its variations.
pub(super) struct Part<'a> {
    pub(super) after: NodeId,
    pub(super) nags: &'a [Nag],
    /// The comment up to the move's clock command, and from it on.
    pub(super) text: [&'a str; 2],
    /// The gaps round that command, if its place is in this part.
    pub(super) clock: Option<[&'static str; 2]>,
    /// Whether the later parts have only glyphs.
    pub(super) is_last: bool,
}

impl Notes {
    pub(super) fn intro(&self) -> &str {
        self.intro.trim_ascii_end()
    }

    #[inline]
    pub(super) fn comment(&self) -> &str {
        self.comment.trim_ascii_end()
    }

    pub(super) fn nags(&self) -> &[Nag] {
        &self.nags
    }

    pub(super) fn is_empty(&self) -> bool {
        self.intro.is_empty()
            && self.comment.is_empty()
            && self.nags.is_empty()
            && self.cuts.is_empty()
    }

    /// No form writes these notes in more bytes, with their braces and escapes.
    pub(super) fn most_bytes(&self) -> usize {
        let text = self.intro.bytes().chain(self.comment.bytes());
        let widths = text.map(|byte| if b"{}[\n".contains(&byte) { 3 } else { 1 });
        widths.sum::<usize>()
            + " $255".len() * self.nags.len()
            + " {}".len() * (self.cuts.len() + 2)
    }

    pub(super) fn leading_nags(&self) -> &[Nag] {
        &self.nags[..self.leading_nags]
    }

    /// No variation that is newer than this node stands before any of the notes.
    pub(super) fn last_cut(&self) -> NodeId {
        let used: usize = self.cuts.partition_point(|cut| {
            cut.comment < self.comment().len() || cut.nags < self.nags.len()
        });
        self.part(used.max(self.clock.part)).after
    }

    /// The parts from this one on, in the order of the text.
    pub(super) fn parts(&self, first: usize) -> impl Iterator<Item = Part<'_>> {
        (first..=self.cuts.len()).map(|index| self.part(index))
    }

    fn part(&self, index: usize) -> Part<'_> {
        let first = Cut { after: NodeId::START, comment: 0, nags: self.leading_nags };
        let start: Cut = index.checked_sub(1).map_or(first, |cut| self.cuts[cut]);
        let end: Cut = self.cuts.get(index).copied().unwrap_or(self.cut_here(start.after));
        let clock: ClockPlace = self.clock;
        let middle: usize = clock.offset.clamp(start.comment, end.comment);
        let gap_after: &str = match (clock.gap_after, self.comment[..middle].bytes().last()) {
            // Between two words, the comment itself has the blank line.
            (Some(PARAGRAPH), None | Some(b'\n')) => PARAGRAPH,
            (Some(""), _) => "",
            _ => " ",
        };
        let gap_before = if clock.touches_word_before { "" } else { " " };
        Part {
            after: start.after,
            nags: &self.nags[start.nags..end.nags],
            text: [&self.comment[start.comment..middle], &self.comment[middle..end.comment]],
            clock: (clock.part == index).then_some([gap_before, gap_after]),
            is_last: end.comment >= self.comment().len() && index >= clock.part,
        }
    }

    fn cut_here(&self, after: NodeId) -> Cut {
        Cut { after, comment: self.comment.len(), nags: self.nags.len() }
    }

    /// Puts the notes to come after the variations that begin with this node or an older one.
    #[cfg(feature = "std")]
    pub(super) fn go_past(&mut self, newest: NodeId) {
        if self.cuts.last().is_none_or(|cut| cut.after < newest) {
            self.cuts.push(self.cut_here(newest));
        }
    }

    /// Adds to the comment. If the move has no `clock` time, the first clock command gives it.
    pub(super) fn add_comment(
        &mut self,
        clock: &mut Option<Duration>,
        text: &str,
    ) -> Result<(), Limit> {
        let timed = if clock.is_none() { clock::split(text) } else { None };
        let Some((before, time, after)) = timed else {
            return append_words(&mut self.comment, text);
        };
        append_words(&mut self.comment, before)?;
        *clock = Some(time);
        self.clock = ClockPlace {
            part: self.cuts.len(),
            offset: self.comment.len(),
            touches_word_before: before.ends_with(|c| !is_space(c)),
            gap_after: (!after.is_empty()).then(|| leading_gap(after).0),
        };
        append_words(&mut self.comment, after)
    }

    pub(super) fn add_nag(&mut self, nag: Nag) {
        if !self.nags.contains(&nag) {
            self.nags.push(nag);
        }
    }

    /// Adds a glyph before the move, which must have none after it yet.
    #[cfg(feature = "std")]
    pub(super) fn add_leading_nag(&mut self, nag: Nag) {
        self.add_nag(nag);
        self.leading_nags = self.nags.len();
    }

    /// Replaces the glyphs. Those that both lists begin with keep their places.
    pub(super) fn set_nags(&mut self, nags: &[Nag]) {
        let old: Vec<Nag> = mem::take(&mut self.nags);
        nags.iter().for_each(|&nag| self.add_nag(nag));
        let kept = old.iter().zip(&self.nags).take_while(|(old, new)| old == new).count();
        self.leading_nags = self.leading_nags.min(kept);
        for cut in self.cuts.iter_mut().filter(|cut| cut.nags >= kept) {
            cut.nags = self.nags.len();
        }
    }

    /// Replaces the comment with `kept` and `text`, and returns the time of a clock command in
    /// `text`. If words are only added at the end, the others keep their places.
    pub(super) fn set_comment(
        &mut self,
        kept: &str,
        text: &str,
    ) -> Result<Option<Duration>, Limit> {
        let (mut new, mut time): (Notes, Option<Duration>) = Default::default();
        append_words(&mut new.comment, kept)?;
        new.add_comment(&mut time, text)?;
        let added: Option<&str> = new.comment.strip_prefix(&self.comment);
        let only_adds = added.is_some_and(|added| added.chars().next().is_none_or(is_space));
        let keeps_places = only_adds && time.is_none();
        if !keeps_places {
            self.clock = new.clock;
        }
        for cut in &mut self.cuts[self.clock.part..] {
            if !keeps_places || cut.comment == self.comment.len() {
                cut.comment = new.comment.len();
            }
        }
        self.comment = new.comment;
        Ok(time)
    }

    /// Changes each stretch of the comment between its cuts and its clock, which stay in place.
    pub(super) fn edit_comment(
        &mut self,
        mut edit: impl FnMut(&str) -> String,
    ) -> Result<(), Limit> {
        let old: String = mem::take(&mut self.comment);
        let mut ends: Vec<&mut usize> = self.cuts.iter_mut().map(|cut| &mut cut.comment).collect();
        if (self.clock.part, self.clock.offset) != (0, 0) {
            ends.insert(self.clock.part, &mut self.clock.offset);
        }
        let mut start: usize = 0;
        for end in ends {
            append_words(&mut self.comment, &edit(&old[start..*end]))?;
            start = mem::replace(end, self.comment.len());
        }
        append_words(&mut self.comment, &edit(&old[start..]))
    }
}

/// The notes after one move as its node would give them, in buffers that serve move after move.
#[cfg(feature = "std")]
#[derive(Default)]
pub(super) struct MoveNotes {
    /// Nothing writes these, so their places do not count.
    notes: Notes,
    clock: Option<Duration>,
}

#[cfg(feature = "std")]
impl MoveNotes {
    #[inline]
    pub(super) fn clear(&mut self) {
        self.notes.comment.clear();
        self.notes.nags.clear();
        self.clock = None;
    }

    #[inline]
    pub(super) fn add_comment(&mut self, text: &str) -> Result<(), Limit> {
        if self.clock.is_none() {
            self.clock = clock::lone_command(text);
            if self.clock.is_some() {
                return Ok(());
            }
        }
        self.notes.add_comment(&mut self.clock, text)
    }

    pub(super) fn add_nag(&mut self, nag: Nag) {
        self.notes.add_nag(nag);
    }

    #[inline]
    pub(super) fn comment(&self) -> &str {
        self.notes.comment()
    }

    pub(super) fn nags(&self) -> &[Nag] {
        self.notes.nags()
    }

    /// The time left to `mover`, who made the move. The start has no mover.
    #[inline]
    pub(super) fn clock(&self, mover: Option<Color>) -> Option<Duration> {
        self.clock.or_else(|| clock::of_mover(self.comment(), mover))
    }
}
