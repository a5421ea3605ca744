//! Moving through the text. Only [`Cursor::buffered`] and [`Cursor::rest`] show how much a read brought.

use std::io::Read;

use super::lines::{LineCounter, Place, is_line_break};
use super::{Cursor, Span};
use crate::arch::byte_mask::find_byte;
use crate::prose::is_blank;
use crate::record::limits::{MAX_GAME_BYTES, MAX_TAG_BYTES, MAX_TOKEN_BYTES};

/// The most that is shown of one line: room for the longest tag, with every byte escaped.
pub(crate) const LINE_REACH: usize = 2 * (MAX_TAG_BYTES + MAX_TOKEN_BYTES);

impl<R: Read> Cursor<R> {
    #[inline(always)]
    pub(crate) fn offset(&self) -> u64 {
        self.origin.offset + self.at as u64
    }

    #[inline(always)]
    pub(crate) fn floor(&self) -> u64 {
        self.origin.offset + self.floor as u64
    }

    /// The next character; `None` at the end of the input, and at the horizon.
    #[inline]
    pub(crate) fn peek(&mut self) -> Option<char> {
        while self.at == self.shown && self.read_more() {}
        self.text[self.at..self.shown].chars().next()
    }

    /// The rest of the line, without its break, up to [`LINE_REACH`].
    pub(crate) fn line(&mut self) -> &str {
        loop {
            if !(self.unbroken.start..=self.unbroken.end).contains(&self.at) {
                self.unbroken = self.at..self.at;
            }
            let most: usize = self.shown.min(self.at + LINE_REACH);
            let unsearched = self.text.as_bytes().get(self.unbroken.end..most);
            self.unbroken.end += unsearched.map_or(0, |bytes| find_byte(bytes, is_line_break));
            if self.unbroken.end < self.shown || !self.read_more() {
                let end: usize = self.unbroken.end.min(self.at + LINE_REACH);
                return &self.text[self.at..self.boundary(end)];
            }
        }
    }

    /// The text in hand, and the index in it of the next byte. This is for fast paths, which must
    /// leave to the general code whatever is near its end.
    #[inline(always)]
    pub(crate) fn buffered(&self) -> (&[u8], usize) {
        (&self.text.as_bytes()[..self.shown], self.at)
    }

    /// The text between two indices of what is [`buffered`](Self::buffered).
    #[inline(always)]
    pub(crate) fn span(&self, start: usize, end: usize) -> Span {
        Span { start: self.origin.offset + start as u64, end: self.origin.offset + end as u64 }
    }

    /// The text in hand from here on.
    #[inline]
    pub(crate) fn rest(&self) -> &str {
        &self.text[self.at..self.shown]
    }

    /// The text from the floor to here.
    pub(crate) fn passed(&self) -> &str {
        &self.text[self.floor..self.at]
    }

    /// Text that has been passed, or nothing if it has been released.
    #[inline]
    pub(crate) fn text(&self, span: Span) -> &str {
        let index = |offset: u64| offset.wrapping_sub(self.origin.offset) as usize;
        self.text.get(index(span.start)..index(span.end)).unwrap_or_default()
    }

    /// Passes over text that has been shown.
    #[inline(always)]
    pub(crate) fn advance(&mut self, length: usize) -> Span {
        let start: u64 = self.offset();
        self.at += length;
        Span { start, end: start + length as u64 }
    }

    pub(crate) fn skip_while(&mut self, mut wanted: impl FnMut(char) -> bool) {
        while let Some(c) = self.peek().filter(|&c| wanted(c)) {
            self.at += c.len_utf8();
        }
    }

    /// Goes to the next ASCII byte that `stops`.
    pub(crate) fn skip_to(&mut self, stops: impl Fn(u8) -> bool) {
        loop {
            self.at += find_byte(self.rest().as_bytes(), &stops);
            if self.at < self.shown || !self.read_more() {
                return;
            }
        }
    }

    /// Goes back to an offset that is not below the floor.
    pub(crate) fn rewind(&mut self, offset: u64) {
        self.at = (offset - self.origin.offset) as usize;
    }

    /// Runs `look`, and then goes back to where it began.
    pub(crate) fn look_ahead<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        let offset: u64 = self.offset();
        let seen: T = look(self);
        self.rewind(offset);
        seen
    }

    /// Raises the floor to here.
    #[inline]
    pub(crate) fn release(&mut self) {
        self.floor = self.at;
        self.shown = self.boundary(self.floor + MAX_GAME_BYTES + size_of::<char>());
    }

    #[inline]
    pub(crate) fn is_past_limit(&self) -> bool {
        self.at - self.floor > MAX_GAME_BYTES
    }

    /// Whether only blanks come before the next byte on its line.
    pub(crate) fn starts_line(&self) -> bool {
        let last =
            self.text[..self.at].chars().rfind(|&c| matches!(c, '\n' | '\r') || !is_blank(c));
        last.map_or(self.origin.starts_line, is_blank)
    }

    /// The place of an offset that is not below the floor.
    pub(crate) fn locate(&mut self, offset: u64) -> Place {
        self.counted[0] = self.counted_to(self.floor());
        self.counted[1] = self.counted_to(offset);
        self.counted[1].place
    }

    pub(super) fn counted_to(&self, offset: u64) -> LineCounter {
        let before = self
            .counted
            .into_iter()
            .filter(|known| (self.origin.offset..=offset).contains(&known.offset));
        let nearest: LineCounter = before.max_by_key(|known| known.offset).unwrap_or(self.origin);
        nearest.after(self.text(Span { start: nearest.offset, end: offset }))
    }

    /// Reads until so many bytes of text are in hand, if the input has them.
    pub(crate) fn fill(&mut self, length: usize) {
        while self.rest().len() < length && self.read_more() {}
    }

    /// Drops the text below the floor and reads on, unless the end or the horizon is in hand.
    #[cold]
    fn read_more(&mut self) -> bool {
        if self.has_ended || self.shown < self.text.len() {
            return false;
        }
        if self.floor > 0 {
            self.drop_to_floor();
        }
        self.decode_more();
        self.shown = self.boundary(MAX_GAME_BYTES + size_of::<char>());
        true
    }

    /// The last index up to this one at which the text can be cut.
    #[inline]
    fn boundary(&self, index: usize) -> usize {
        if index >= self.text.len() {
            return self.text.len();
        }
        (0..=index).rfind(|&index| self.text.is_char_boundary(index)).unwrap_or(0)
    }
}
