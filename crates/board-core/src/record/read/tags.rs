//! Reading one tag, and keeping a game's tags without an allocation for each.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;
use std::io::Read;

use super::error::Fault;
use super::lexer::{Leftover, Lexer};
use super::plain;
use super::scan::is_line_break;
use super::source::is_space_in_line;
use crate::record::START_TAGS;
use crate::record::limits::{Limit, MAX_TAG_BYTES, MAX_TAGS, MAX_TOKEN_BYTES};
use crate::record::tags::is_name_char;
use crate::record::text::printable;

/// How far to look for the end of a tag. An escape takes two bytes for one.
const REACH: usize = 2 * (MAX_TAG_BYTES + MAX_TOKEN_BYTES);

/// A word processor curls the quotes.
fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„')
}

/// The first letters nearly always settle it.
#[inline(always)]
fn is_same_name(one: &[u8], other: &[u8]) -> bool {
    let initial = |name: &[u8]| name.first().map(|byte| byte | 0x20);
    (one.len() == other.len()) & (initial(one) == initial(other)) && one.eq_ignore_ascii_case(other)
}

/// The name's place among the [`START_TAGS`].
#[inline(always)]
pub(super) fn start_tag(name: &[u8]) -> Option<usize> {
    START_TAGS.iter().position(|tag| is_same_name(tag.as_bytes(), name))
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
        is_same_name(&self.text.as_bytes()[span.clone()], name)
    }

    #[inline]
    pub(super) fn name(&self, index: usize) -> &[u8] {
        &self.text.as_bytes()[self.spans[index].0.clone()]
    }

    /// Notes a tag of a text that is about to be added from its offset `from` on.
    #[inline]
    fn push_span(&mut self, from: usize, name: &Range<usize>, value: &Range<usize>) {
        let moved = |offset| offset - from + self.text.len();
        self.spans.push((moved(name.start)..moved(name.end), moved(value.start)..moved(value.end)));
    }

    pub(super) fn pop(&mut self) {
        if let Some((name, _)) = self.spans.pop() {
            self.text.truncate(name.start);
        }
    }
}

impl<R: Read> Lexer<R> {
    /// Adds the tag that is next to `tags`, and returns its length without passing it.
    pub(super) fn peek_tag(&mut self, tags: &mut Tags) -> Result<usize, Fault> {
        let (text, at) = (&self.source.text, self.source.at);
        if let Some((name, value)) = plain::tag(text.as_bytes(), at) {
            tags.push_span(name.start, &name, &value);
            tags.text.push_str(&text[name.start..value.end]);
            return Ok(value.end + 2 - at);
        }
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

    /// Reads on through the plain tags of the next lines, and copies them in one piece. Stops at
    /// one that needs a closer look: a start tag, or the game's first again.
    pub(super) fn take_plain_tags(&mut self, tags: &mut Tags) {
        let (bytes, from) = (self.source.text.as_bytes(), self.source.at);
        let mut at = from;
        while tags.len() < MAX_TAGS {
            let bracket = match bytes.get(at..at + 3) {
                Some([b'\n', b'[', _]) => at + 1,
                Some(b"\r\n[") => at + 2,
                _ => break,
            };
            let Some((name, value)) = plain::tag(bytes, bracket) else { break };
            if tags.is_named(0, &bytes[name.clone()]) || start_tag(&bytes[name.clone()]).is_some() {
                break;
            }
            tags.push_span(from, &name, &value);
            at = value.end + 2;
        }
        tags.text.push_str(&self.source.text[from..at]);
        self.source.at = at;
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
    /// Many programs escape nothing, so only a quote before the `]` closes the value; and a `\"]`
    /// that ends the line is a backslash and the end.
    fn tag_value(&mut self, quote: usize, text: &mut String) -> Result<usize, Fault> {
        let opening = self.source.peek_char(quote).ok_or(Fault::BadTag)?;
        let (start, mut ahead) = (text.len(), quote + opening.len_utf8());
        let too_long = Fault::TooLarge(Limit::Tag);
        let length = loop {
            let c = self.source.peek_char(ahead).filter(|c| !matches!(c, '\n' | '\r'));
            let mut c = c.ok_or(Fault::BadTag)?;
            ahead += c.len_utf8();
            if let ('\\', Some(escaped @ (b'"' | b'\\'))) = (c, self.source.peek(ahead)) {
                ahead += 1;
                let closing = self.tag_closing(ahead).filter(|_| escaped == b'"');
                if let Some(length) = closing.filter(|&length| self.ends_line(length)) {
                    text.push('\\');
                    break length;
                }
                c = escaped.into();
            } else if (c == '"' || opening != '"' && is_quote(c))
                && let Some(length) = self.tag_closing(ahead)
            {
                break length;
            }
            text.push(printable(c));
            if ahead > REACH {
                return Err(too_long);
            }
        };
        if text.len() - start > MAX_TAG_BYTES { Err(too_long) } else { Ok(length) }
    }

    /// The tag's length, if it ends at `ahead`, after a quote.
    fn tag_closing(&mut self, ahead: usize) -> Option<usize> {
        let bracket = self.source.peek_while(ahead, REACH, is_space_in_line);
        let ends =
            self.source.peek(bracket) == Some(b']') && self.source.peek(bracket + 1) != Some(b'"');
        ends.then_some(bracket + 1)
    }

    fn ends_line(&mut self, ahead: usize) -> bool {
        let end = self.source.peek_while(ahead, REACH, is_space_in_line);
        self.source.peek(end).is_none_or(is_line_break)
    }
}
