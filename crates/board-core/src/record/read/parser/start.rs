//! What stands before a game's moves, and what they are read against.

use alloc::vec::Vec;

use crate::cpu::Cpu;
use crate::record::limits::MAX_TAGS;
use crate::record::read::input::Span;
use crate::record::read::syntax::plain;
use crate::record::tag_list::TagList;
use crate::record::tags::{FEN, RESULT, is_start_tag, start_tag_names};
use crate::record::{Counters, RecordFormat, Recordable};

/// A set of names, which may seem to hold more than it does.
#[derive(Clone, Copy, Default)]
struct NameFilter([u64; 16]);

impl NameFilter {
    /// Adds a name, and says whether it is surely new.
    #[inline(always)]
    fn insert(&mut self, name: &[u8]) -> bool {
        let letters: u32 = 32 * u32::from(name[0] % 32) + u32::from(name[name.len() / 2] % 32);
        let hash = (letters as usize + 77 * name.len()) % 1024;
        let (word, bit): (&mut u64, u64) = (&mut self.0[hash / 64], 1 << (hash % 64));
        core::mem::replace(word, *word | bit) & bit == 0
    }
}

#[derive(Default)]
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
    /// Whether a tag has been refused as one too many.
    pub(super) is_full: bool,
    /// The offset of each tag that sets the start.
    pub(super) places: Vec<(&'static str, u64)>,
    /// The names that need a closer look: those of the start tags, and with these tags' added.
    start_names: NameFilter,
    notable: NameFilter,
}

impl<P: Recordable> Start<P> {
    pub(super) fn new(options: P::ReadOptions) -> Self {
        let untagged = P::Notation::read_start(&options, &|_| None, None, None);
        let usual = untagged.map(|start| (start.position, start.notation)).unwrap_or_default();
        let mut start = Start { options, usual, ..Start::default() };
        start_tag_names::<P>()
            .iter()
            .for_each(|name| _ = start.start_names.insert(name.as_bytes()));
        start.clear();
        start
    }

    /// Readies for the next game.
    #[inline]
    pub(super) fn clear(&mut self) {
        self.tags.clear();
        self.comments.clear();
        self.places.clear();
        (self.notable, self.is_full) = (self.start_names, false);
        ((self.position, self.notation), self.counters) = (self.usual, Counters::default());
    }

    pub(super) fn push_tag(&mut self, name: &str, value: &str) {
        self.tags.push(name, value);
        self.notable.insert(name.as_bytes());
    }

    /// Adds the plain tags that start `text`, one a line, and copies them in one piece. Stops at
    /// one that needs a closer look, and returns where the last ends.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn push_plain_tags(&mut self, cpu: impl Cpu, text: &str) -> usize {
        let (mut rest, mut copied, mut end): (&[u8], usize, usize) = (text.as_bytes(), 0, 0);
        while self.tags.len() < MAX_TAGS
            && let Some(tag) = plain::tag(cpu, rest)
        {
            let name: usize = text.len() - rest.len() + 1;
            if !self.notable.insert(&rest[1..][..tag.name_length]) {
                self.tags.append(&text[core::mem::replace(&mut copied, end)..end]);
                let name: &str = &text[name..name + tag.name_length];
                if is_start_tag::<P>(name) || self.tags.find(name).is_some() {
                    break;
                }
            }
            self.tags.reserve(name - copied, tag.name_length, tag.closing - 1);
            (end, rest) = (name + tag.closing + 1, &rest[tag.line..]);
        }
        self.tags.append(&text[copied..end]);
        end
    }

    pub(super) fn is_first_move(&self, word: &str) -> bool {
        self.is_move(&self.position, word)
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
