//! A record's tags in order, without an allocation for each.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

/// Tags of one name stand next to each other, and the last of them counts.
#[derive(Clone, Default)]
pub(crate) struct TagList {
    /// Each name is followed by `BETWEEN` and its value, as in a file.
    text: String,
    spans: Vec<Span>,
}

/// Where a tag lies in the text.
#[derive(Clone, Copy)]
struct Span {
    name: usize,
    name_end: usize,
    end: usize,
}

const BETWEEN: &str = " \"";

impl TagList {
    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.spans.iter().map(|span| (&self.text[span.name..span.name_end], self.value(span)))
    }

    #[inline]
    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.find(name).map(|index| self.value(&self.spans[index]))
    }

    /// Adds a tag after the others of its name, or else at the end.
    #[cfg(feature = "std")]
    pub(super) fn push(&mut self, name: &str, value: &str) {
        self.insert(self.find(name).map_or(self.spans.len(), |twin| twin + 1), name, value);
    }

    /// Gives a tag this one value, or adds it at the end.
    pub(super) fn set(&mut self, name: &str, value: &str) {
        let Some(last) = self.find(name) else {
            return self.insert(self.spans.len(), name, value);
        };
        let Span { name: start, name_end: end, .. } = self.spans[last];
        let (spelling, later) = (String::from(&self.text[start..end]), self.spans.len() - last - 1);
        self.remove(name);
        self.insert(self.spans.len() - later, &spelling, value);
    }

    /// Removes every tag of this name, and returns the value that counted.
    pub(super) fn remove(&mut self, name: &str) -> Option<String> {
        let value: String = self.get(name)?.into();
        let mut rest = TagList::with_capacity(self.spans.len(), self.text.len());
        for (name, value) in self.iter().filter(|tag| !tag.0.eq_ignore_ascii_case(name)) {
            rest.insert(rest.spans.len(), name, value);
        }
        *self = rest;
        Some(value)
    }

    fn with_capacity(tags: usize, bytes: usize) -> TagList {
        TagList { text: String::with_capacity(bytes), spans: Vec::with_capacity(tags) }
    }

    #[inline]
    fn insert(&mut self, index: usize, name: &str, value: &str) {
        let start = self.text.len();
        self.text.extend([name, BETWEEN, value]);
        let span = Span { name: start, name_end: start + name.len(), end: self.text.len() };
        self.spans.insert(index, span);
    }

    #[inline]
    pub(super) fn find(&self, name: &str) -> Option<usize> {
        self.spans.iter().rposition(|span| {
            let own = || &self.text.as_bytes()[span.name..span.name_end];
            span.name_end - span.name == name.len()
                && (own() == name.as_bytes() || own().eq_ignore_ascii_case(name.as_bytes()))
        })
    }

    #[inline]
    fn value(&self, span: &Span) -> &str {
        &self.text[span.name_end + BETWEEN.len()..span.end]
    }
}

/// What a reader does with the list that serves game after game.
#[cfg(feature = "std")]
impl TagList {
    #[inline]
    pub(super) fn len(&self) -> usize {
        self.spans.len()
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        self.text.clear();
        self.spans.clear();
    }

    /// Adds a tag of a new name, which starts at an index of the text that `append` will be given.
    #[inline(always)]
    pub(super) fn reserve(&mut self, start: usize, name_length: usize, length: usize) {
        let name: usize = self.text.len() + start;
        self.spans.push(Span { name, name_end: name + name_length, end: name + length });
    }

    #[inline]
    pub(super) fn append(&mut self, text: &str) {
        self.text.push_str(text);
    }
}

impl fmt::Debug for TagList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
