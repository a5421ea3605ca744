//! What a record says of one move, and where in the text each note stood.

use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;
use core::mem;
use core::ops::Range;
use core::time::Duration;

use super::limits::Limit;
use super::text::{PARAGRAPH, append_words, is_space, leading_gap};
use super::write::digits::time_text;
use super::{Nag, NodeId, clock};

/// What few moves have. The comments after a move are joined, and so are its glyphs.
#[derive(Clone, Debug, Default)]
pub(super) struct Notes {
    /// This and the comment may end in a blank line, which counts only if more words follow.
    pub(super) intro: String,
    comment: String,
    pub(super) nags: Vec<Nag>,
    /// How many of the glyphs stand before the move.
    pub(super) leading_nags: usize,
    /// Where the notes after the move are cut into parts, since a variation stands between them.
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

impl Notes {
    pub(super) fn intro(&self) -> &str {
        self.intro.trim_ascii_end()
    }

    #[inline]
    pub(super) fn comment(&self) -> &str {
        self.comment.trim_ascii_end()
    }

    /// Makes room for another move's comment and glyphs, where nothing will write them.
    #[cfg(feature = "std")]
    #[inline]
    pub(super) fn clear(&mut self) {
        self.comment.clear();
        self.nags.clear();
    }

    pub(super) fn is_empty(&self) -> bool {
        let has_no_text = self.intro.is_empty() && self.comment.is_empty();
        has_no_text && self.nags.is_empty() && self.cuts.is_empty()
    }

    /// No form writes these notes in more bytes, with their braces and escapes.
    pub(super) fn most_bytes(&self) -> usize {
        let text = self.intro.bytes().chain(self.comment.bytes());
        let widths = text.map(|byte| if b"{}[\n".contains(&byte) { 3 } else { 1 });
        widths.sum::<usize>()
            + " $255".len() * self.nags.len()
            + " {}".len() * (self.cuts.len() + 2)
    }

    /// No variation that is newer than this node stands before the notes of a move with this `time`.
    pub(super) fn last_cut(&self, time: Option<Duration>) -> NodeId {
        let is_used = |cut: &Cut| cut.comment < self.comment().len() || cut.nags < self.nags.len();
        let used = self.cuts.partition_point(is_used);
        self.start_of(used.max(time.map_or(0, |_| self.clock.part))).after
    }

    /// How many parts stand before this variation; without one, all.
    pub(super) fn parts_before(&self, variation: Option<NodeId>) -> usize {
        1 + self.cuts.partition_point(|cut| variation.is_none_or(|id| cut.after < id))
    }

    /// The glyphs of these parts, and what stands between their braces if the move has this `time`.
    pub(super) fn written(&self, parts: Range<usize>, time: Option<Duration>) -> (&[Nag], String) {
        let (start, end) = (self.start_of(parts.start), self.start_of(parts.end));
        let place: ClockPlace = self.clock;
        let middle = time.map_or(end.comment, |_| place.offset.clamp(start.comment, end.comment));
        let mut text: String = clock::hidden(&self.comment[start.comment..middle]);
        let mut tail: &str = &self.comment[middle..end.comment];
        if let Some(time) = time.filter(|_| parts.contains(&place.part)) {
            let before = if place.touches_word_before { "" } else { " " };
            let after: &str = match (place.gap_after, self.comment[..middle].bytes().last()) {
                // Between two words, the comment itself has the blank line.
                (Some(PARAGRAPH), None | Some(b'\n')) => PARAGRAPH,
                (Some(""), _) => "",
                _ => " ",
            };
            text.extend([before, "[%clk ", &time_text(time), "]", after]);
            tail = tail.trim_start_matches(' ');
        }
        text += tail;
        if end.comment >= self.comment().len() && (time.is_none() || parts.end > place.part) {
            text.truncate(text.trim_ascii_end().len());
        }
        (&self.nags[start.nags..end.nags], text)
    }

    fn start_of(&self, part: usize) -> Cut {
        match part.checked_sub(1) {
            Some(cut) => self.cuts.get(cut).copied().unwrap_or(self.cut_here(NodeId::START)),
            None => Cut { after: NodeId::START, comment: 0, nags: self.leading_nags },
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

    /// Adds to the comment. If the move has no `clock` time, the first clock command whose time
    /// `is_new` gives it.
    pub(super) fn add_comment(
        &mut self,
        clock: &mut Option<Duration>,
        text: &str,
        is_new: impl Fn(Duration) -> bool,
    ) -> Result<(), Limit> {
        let mut commands = clock::splits(if clock.is_none() { text } else { "" });
        let Some((before, time, after)) = commands.find(|split| is_new(split.1)) else {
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

    /// Replaces the comment, and returns the time of a clock command that the old one lacks. If
    /// words are only added at the end, the others keep their places.
    pub(super) fn set_comment(&mut self, text: &str) -> Result<Option<Duration>, Limit> {
        let (mut new, mut time): (Notes, Option<Duration>) = Default::default();
        let old: BTreeSet<Duration> = clock::splits(&self.comment).map(|split| split.1).collect();
        new.add_comment(&mut time, text, |time| !old.contains(&time))?;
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
        let mut start = 0;
        for end in ends {
            append_words(&mut self.comment, &edit(&old[start..*end]))?;
            start = mem::replace(end, self.comment.len());
        }
        append_words(&mut self.comment, &edit(&old[start..]))
    }
}
