//! Reading one tag, and keeping a game's tags without an allocation for each.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;
use std::io::Read;

use super::error::Fault;
use super::lexer::{Leftover, Lexer};
use super::scan::{self, above, below, equal};
use super::source::is_space_in_line;
use crate::record::limits::{Limit, MAX_TAG_BYTES, MAX_TOKEN_BYTES};
use crate::record::tags::is_name_char;
use crate::record::text::{is_space, printable};

/// How far to look for the end of a tag. An escape takes two bytes for one.
const REACH: usize = 2 * (MAX_TAG_BYTES + MAX_TOKEN_BYTES);

/// A word processor curls the quotes.
fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„')
}

#[derive(Default)]
pub(super) struct Tags {
    text: String,
    /// Where each name and value lies in `text`.
    spans: Vec<(Range<usize>, Range<usize>)>,
}

impl Tags {
    pub(super) fn clear(&mut self) {
        self.text.clear();
        self.spans.clear();
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.spans.len()
    }

    #[inline]
    pub(super) fn iter(&self) -> impl DoubleEndedIterator<Item = (&str, &str)> {
        self.spans.iter().map(|(name, value)| (&self.text[name.clone()], &self.text[value.clone()]))
    }

    /// The last value under this name.
    #[inline]
    pub(super) fn get(&self, name: &str) -> Option<&str> {
        let index = (0..self.len()).rfind(|&index| self.is_named(index, name.as_bytes()))?;
        Some(&self.text[self.spans[index].1.clone()])
    }

    #[inline]
    pub(super) fn is_named(&self, index: usize, name: &[u8]) -> bool {
        let span = &self.spans[index].0;
        span.len() == name.len() && self.name(index).eq_ignore_ascii_case(name)
    }

    #[inline]
    pub(super) fn name(&self, index: usize) -> &[u8] {
        &self.text.as_bytes()[self.spans[index].0.clone()]
    }

    pub(super) fn pop(&mut self) {
        if let Some((name, _)) = self.spans.pop() {
            self.text.truncate(name.start);
        }
    }
}

impl<R: Read> Lexer<R> {
    /// Adds the tag that is next to `tags`, and returns its length without passing it.
    #[inline]
    pub(super) fn peek_tag(&mut self, tags: &mut Tags) -> Result<usize, Fault> {
        self.peek_plain_tag(tags).map_or_else(|| self.peek_any_tag(tags), Ok)
    }

    /// A tag as the standard writes it, in ASCII and without escapes, that ends its line.
    #[inline(always)]
    fn peek_plain_tag(&self, tags: &mut Tags) -> Option<usize> {
        let (bytes, start) = (self.source.text.as_bytes(), self.source.at + 1);
        let not_letter = |eight: u64| {
            let lower_case = eight | u64::from_le_bytes([0x20; 8]);
            below(lower_case, b'a') | above(lower_case, b'z')
        };
        let name_end = scan::skip_until(bytes, start, not_letter);
        let special = |eight| {
            equal(eight, b'"') | equal(eight, b'\\') | below(eight, b' ') | above(eight, b'~')
        };
        let end = scan::skip_until(bytes, name_end + 2, special);
        let is_plain = matches!(bytes.get(name_end..)?, [b' ', b'"', ..])
            && matches!(bytes.get(end..)?, [b'"', b']', b'\n' | b'\r', ..])
            && name_end > start
            && end - start <= MAX_TOKEN_BYTES;
        is_plain.then(|| {
            let (kept, name) = (tags.text.len(), name_end - start);
            tags.text.push_str(&self.source.text[start..end]);
            tags.spans.push((kept..kept + name, kept + name + 2..tags.text.len()));
            end + 2 - self.source.at
        })
    }

    #[inline(never)]
    fn peek_any_tag(&mut self, tags: &mut Tags) -> Result<usize, Fault> {
        let kept = tags.text.len();
        let read = self.tag_opening(0).ok_or(Fault::BadTag).and_then(|(name, quote)| {
            tags.text.push_str(&self.source.upcoming(name.end)[name.start..]);
            let name = kept..tags.text.len();
            let length = self.tag_value(quote, &mut tags.text)?;
            tags.spans.push((name.clone(), name.end..tags.text.len()));
            Ok(length)
        });
        read.inspect_err(|_| {
            tags.text.truncate(kept);
            self.take(1);
            self.leftover = Some(Leftover::Line);
        })
    }

    /// Whether `[Name "` stands `ahead`.
    pub(super) fn is_at_tag(&mut self, ahead: usize) -> bool {
        self.source.peek(ahead) == Some(b'[') && self.tag_opening(ahead).is_some()
    }

    /// How far ahead the name and the opening quote are, of a tag whose bracket is at `bracket`.
    fn tag_opening(&mut self, bracket: usize) -> Option<(Range<usize>, usize)> {
        let source = &mut self.source;
        let start = source.peek_while(bracket + 1, bracket + MAX_TOKEN_BYTES, is_space_in_line);
        let end = source.peek_while(start, start + MAX_TOKEN_BYTES, is_name_char);
        let quote = source.peek_while(end, end + MAX_TOKEN_BYTES, is_space_in_line);
        (end > start && source.peek_char(quote).is_some_and(is_quote))
            .then_some((start..end, quote))
    }

    /// Adds the value after the quote at `quote` to `text`, and returns the tag's length.
    ///
    /// Many programs escape nothing, so only a quote before the `]` closes the value; and if there
    /// is none, then a last `\"]` is a backslash and the end.
    fn tag_value(&mut self, quote: usize, text: &mut String) -> Result<usize, Fault> {
        let opening = self.source.peek_char(quote).ok_or(Fault::BadTag)?;
        let (start, mut ahead, mut last_resort) = (text.len(), quote + opening.len_utf8(), None);
        let length = loop {
            let Some(c) = self.source.peek_char(ahead).filter(|c| !matches!(c, '\n' | '\r')) else {
                let (kept, length) = last_resort.ok_or(Fault::BadTag)?;
                text.truncate(kept);
                text.push('\\');
                break length;
            };
            ahead += c.len_utf8();
            let escaped =
                self.source.peek(ahead).filter(|&b| c == '\\' && matches!(b, b'"' | b'\\'));
            if let Some(byte) = escaped {
                ahead += 1;
                let closing = if byte == b'"' { self.tag_closing(ahead) } else { None };
                last_resort = last_resort.or(closing.map(|length| (text.len(), length)));
            } else if (c == '"' || opening != '"' && is_quote(c))
                && let Some(length) = self.tag_closing(ahead)
            {
                break length;
            }
            text.push(escaped.map_or(printable(c), char::from));
            if ahead > REACH {
                return Err(Fault::TooLarge(Limit::Tag));
            }
        };
        if text.len() - start > MAX_TAG_BYTES {
            Err(Fault::TooLarge(Limit::Tag))
        } else {
            Ok(length)
        }
    }

    /// The tag's length, if it ends at `ahead`, after a quote.
    fn tag_closing(&mut self, ahead: usize) -> Option<usize> {
        let bracket = self.source.peek_while(ahead, REACH, is_space_in_line);
        let may_follow = |c| is_space(c) || matches!(c, '[' | '{' | ';' | '*' | '0'..='9');
        let ends = self.source.peek(bracket) == Some(b']')
            && self.source.peek_char(bracket + 1).is_none_or(may_follow);
        ends.then_some(bracket + 1)
    }
}
