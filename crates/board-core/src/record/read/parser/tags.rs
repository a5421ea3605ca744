//! The tags of the game being read, as the file has them, without an allocation for each.

use alloc::string::String;
use alloc::vec::Vec;

use crate::cpu::Cpu;
use crate::record::limits::MAX_TAGS;
use crate::record::read::syntax::plain;
use crate::record::tags::{FEN, GAME_TYPE, SET_UP, VARIANT};

/// A game with none of these has the usual start.
const START_TAGS: [&str; 4] = [FEN, SET_UP, VARIANT, GAME_TYPE];

/// A name's length and its first eight bytes in one case. Names that differ in it are not the same.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Digest(u64);

impl Digest {
    #[inline(always)]
    const fn new(start: [u8; 8], length: usize) -> Digest {
        let lower_case: u64 = u64::from_le_bytes(start) | u64::from_le_bytes([0x20; 8]);
        Digest(lower_case.wrapping_shl(8 * 8_usize.saturating_sub(length) as u32) ^ length as u64)
    }

    #[inline(always)]
    const fn of(name: &str) -> Digest {
        let (mut start, mut index): ([u8; 8], usize) = ([0; 8], 0);
        while index < 8 && index < name.len() {
            start[index] = name.as_bytes()[index];
            index += 1;
        }
        Digest::new(start, name.len())
    }
}

/// A set of names that may seem to hold more than it does.
#[derive(Clone, Copy)]
struct NameFilter([u64; 16]);

impl NameFilter {
    const START_TAGS: NameFilter = {
        let (mut filter, mut index) = (NameFilter([0; 16]), 0);
        while index < START_TAGS.len() {
            filter.insert(Digest::of(START_TAGS[index]));
            index += 1;
        }
        filter
    };

    /// Adds a name, and says whether it is surely new.
    #[inline(always)]
    const fn insert(&mut self, name: Digest) -> bool {
        let hash = (name.0.swap_bytes().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 54) as usize;
        let (word, bit): (usize, u64) = (hash / 64, 1 << (hash % 64));
        let is_new: bool = self.0[word] & bit == 0;
        self.0[word] |= bit;
        is_new
    }
}

/// Where a tag lies in the text, which has two bytes between its name and its value.
#[derive(Clone, Copy)]
struct Span {
    digest: Digest,
    name: usize,
    name_end: usize,
    end: usize,
}

const BETWEEN: &str = " \"";

pub(crate) struct Tags {
    text: String,
    spans: Vec<Span>,
    /// The names that need a closer look when they come: these tags', and the start tags'.
    notable: NameFilter,
}

impl Tags {
    pub(super) fn new() -> Tags {
        Tags { text: String::new(), spans: Vec::new(), notable: NameFilter::START_TAGS }
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        self.text.clear();
        self.spans.clear();
        self.notable = NameFilter::START_TAGS;
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.spans.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, &str)> + Clone {
        self.spans.iter().map(|span| (&self.text[span.name..span.name_end], self.value(span)))
    }

    /// The last value under this name.
    #[inline(always)]
    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        let digest = Digest::of(name);
        self.spans
            .iter()
            .rfind(|span| span.digest == digest && self.is_named(span, name))
            .map(|span| self.value(span))
    }

    /// The index of the first tag with this name.
    pub(super) fn position(&self, name: &str) -> Option<usize> {
        let digest = Digest::of(name);
        self.spans.iter().position(|span| span.digest == digest && self.is_named(span, name))
    }

    #[inline]
    fn is_named(&self, span: &Span, name: &str) -> bool {
        let own: &[u8] = &self.text.as_bytes()[span.name..span.name_end];
        own == name.as_bytes() || own.eq_ignore_ascii_case(name.as_bytes())
    }

    #[inline(always)]
    fn value(&self, span: &Span) -> &str {
        &self.text[span.name_end + BETWEEN.len()..span.end]
    }

    pub(super) fn push(&mut self, name: &str, value: &str) {
        let (start, digest) = (self.text.len(), Digest::of(name));
        self.text.extend([name, BETWEEN, value]);
        self.spans.push(Span {
            digest,
            name: start,
            name_end: start + name.len(),
            end: self.text.len(),
        });
        self.notable.insert(digest);
    }

    /// Adds the plain tags that start `text`, one a line, and copies them in one piece. Stops at
    /// one that needs a closer look, and returns where the last ends.
    pub(super) fn push_plain(&mut self, text: &str) -> usize {
        let length: usize = crate::with_cpu!(|cpu| self.push_plain_spans(cpu, text.as_bytes()));
        self.text.push_str(&text[..length]);
        length
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn push_plain_spans(&mut self, cpu: impl Cpu, mut rest: &[u8]) -> usize {
        let base: usize = self.text.len();
        let (mut bracket, mut end): (usize, usize) = (base, base);
        while self.len() < MAX_TAGS
            && let Some(tag) = plain::tag(cpu, rest)
        {
            let digest = Digest::new(tag.name_start, tag.name_length);
            if !self.notable.insert(digest) && self.has_like(digest) {
                break;
            }
            let (name, closing) = (bracket + 1, bracket + tag.closing);
            self.spans.push(Span { digest, name, name_end: name + tag.name_length, end: closing });
            (end, bracket, rest) = (closing + "\"]".len(), bracket + tag.line, &rest[tag.line..]);
        }
        end - base
    }

    /// Whether a name may be a start tag's, or one that has come already.
    #[cold]
    fn has_like(&self, name: Digest) -> bool {
        START_TAGS.map(Digest::of).contains(&name)
            || self.spans.iter().any(|span| span.digest == name)
    }
}
