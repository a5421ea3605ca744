//! What stands before a game's moves, and what they are read against.

use alloc::vec::Vec;

use crate::cpu::Cpu;
use crate::record::limits::MAX_TAGS;
use crate::record::read::input::Span;
use crate::record::read::syntax::plain;
use crate::record::tag_list::TagList;
use crate::record::tags::{FEN, RESULT, start_tag_names};
use crate::record::{Counters, RecordFormat, Recordable};

pub(crate) struct Start<P: Recordable> {
    pub(crate) options: P::ReadOptions,
    pub(crate) tags: TagList,
    /// The comments before and among the tags, and up to the first move.
    pub(crate) comments: Vec<Span>,
    pub(crate) position: P,
    pub(crate) counters: Counters,
    pub(crate) notation: P::Notation,
    /// Where a game starts whose tags do not say, and how its moves are written.
    usual: (P, P::Notation),
    /// The offset of each tag that sets the start.
    pub(super) places: Vec<(&'static str, u64)>,
    /// The digests of the names that need a closer look: the start tags', and then these tags'.
    notable: Vec<u64>,
}

impl<P: Recordable> Start<P> {
    pub(super) fn new(options: P::ReadOptions) -> Self {
        let untagged = P::Notation::read_start(&options, &|_| None, None, None);
        let usual = untagged.map(|start| (start.position, start.notation)).unwrap_or_default();
        let (tags, comments, counters, places) = Default::default();
        let notable: Vec<u64> = start_tag_names::<P>().iter().map(|name| digest(name)).collect();
        Start {
            options,
            tags,
            comments,
            position: usual.0,
            counters,
            notation: usual.1,
            usual,
            places,
            notable,
        }
    }

    /// Readies for the next game.
    #[inline]
    pub(super) fn clear(&mut self) {
        self.tags.clear();
        self.comments.clear();
        self.places.clear();
        self.notable.truncate(start_tag_names::<P>().len());
        ((self.position, self.notation), self.counters) = (self.usual, Counters::default());
    }

    pub(super) fn push_tag(&mut self, name: &str, value: &str) {
        self.tags.push(name, value);
        self.notable.push(digest(name));
    }

    /// Adds the plain tags that start `text`, one a line, and copies them in one piece. Stops at
    /// one that needs a closer look, and returns where the last ends.
    pub(super) fn push_plain_tags(&mut self, text: &str) -> usize {
        let length: usize = crate::with_cpu!(|cpu| self.reserve_plain_tags(cpu, text.as_bytes()));
        self.tags.append(&text[..length]);
        length
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn reserve_plain_tags(&mut self, cpu: impl Cpu, text: &[u8]) -> usize {
        let (mut bracket, mut end): (usize, usize) = (0, 0);
        while self.tags.len() < MAX_TAGS
            && let Some(tag) = plain::tag(cpu, &text[bracket..])
            && !self.notable.contains(&tag.digest)
        {
            self.notable.push(tag.digest);
            self.tags.reserve(bracket + 1..bracket + 1 + tag.name_length, bracket + tag.closing);
            (end, bracket) = (bracket + tag.closing + "\"]".len(), bracket + tag.line);
        }
        end
    }

    /// Whether a word is a legal move at some position of this game.
    pub(crate) fn is_move(&self, position: &P, word: &str) -> bool {
        self.notation.read_token(position, word).is_ok()
    }

    pub(crate) fn has_tags(&self) -> bool {
        self.tags.len() > 0
    }

    pub(crate) fn has_fen(&self) -> bool {
        self.tags.get(FEN).is_some_and(is_stated)
    }

    pub(super) fn stated_result(&self) -> Option<&str> {
        self.tags.get(RESULT).map(str::trim_ascii).filter(|value| is_stated(value))
    }

    /// Whether any of the `Result` tags says something.
    pub(crate) fn states_a_result(&self) -> bool {
        self.tags.iter().any(|(name, value)| name.eq_ignore_ascii_case(RESULT) && is_stated(value))
    }
}

fn is_stated(value: &str) -> bool {
    !matches!(value.trim_ascii(), "" | "?" | "*")
}

fn digest(name: &str) -> u64 {
    plain::digest(core::array::from_fn(|at| name.bytes().nth(at).unwrap_or(0)), name.len())
}
