//! A record's tags in order, without an allocation for each.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

#[derive(Clone, Default)]
pub(super) struct TagList {
    /// Each name and then its value, with nothing between.
    text: String,
    spans: Vec<Span>,
}

/// Where a tag lies in the text.
#[derive(Clone, Copy)]
struct Span {
    name: usize,
    value: usize,
    end: usize,
}

impl TagList {
    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.spans.iter().map(|span| (&self.text[span.name..span.value], self.value(span)))
    }

    #[inline]
    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.find(name).map(|index| self.value(&self.spans[index]))
    }

    /// Changes a tag's value, or adds the tag at the end.
    pub(super) fn set(&mut self, name: &str, value: &str) {
        if let Some(index) = self.find(name) {
            let old: Span = self.spans[index];
            self.text.replace_range(old.value..old.end, value);
            self.spans[index].end = old.value + value.len();
            self.shift(index + 1, old.end, old.value + value.len());
        } else {
            let start: usize = self.text.len();
            self.text.push_str(name);
            self.text.push_str(value);
            self.spans.push(Span { name: start, value: start + name.len(), end: self.text.len() });
        }
    }

    pub(super) fn remove(&mut self, name: &str) -> Option<String> {
        let index: usize = self.find(name)?;
        let span: Span = self.spans.remove(index);
        let value: String = self.value(&span).into();
        self.text.replace_range(span.name..span.end, "");
        self.shift(index, span.end, span.name);
        Some(value)
    }

    /// Notes that the text of the tags from `first` on has moved.
    fn shift(&mut self, first: usize, from: usize, to: usize) {
        for span in &mut self.spans[first..] {
            for offset in [&mut span.name, &mut span.value, &mut span.end] {
                *offset = *offset - from + to;
            }
        }
    }

    #[inline]
    fn find(&self, name: &str) -> Option<usize> {
        self.spans.iter().position(|span| {
            span.value - span.name == name.len()
                && self.text.as_bytes()[span.name..span.value].eq_ignore_ascii_case(name.as_bytes())
        })
    }

    #[inline]
    fn value(&self, span: &Span) -> &str {
        &self.text[span.value..span.end]
    }
}

impl<'a> FromIterator<(&'a str, &'a str)> for TagList {
    fn from_iter<I: IntoIterator<Item = (&'a str, &'a str)>>(tags: I) -> TagList {
        const USUAL_TAG_BYTES: usize = 32;
        let tags = tags.into_iter();
        let (count, _) = tags.size_hint();
        let text = String::with_capacity(count * USUAL_TAG_BYTES);
        let mut list = TagList { text, spans: Vec::with_capacity(count) };
        tags.for_each(|(name, value)| list.set(name, value));
        list
    }
}

impl fmt::Debug for TagList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
