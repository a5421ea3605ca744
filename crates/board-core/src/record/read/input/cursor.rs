//! The place that reading has come to.
//!
//! A cursor holds the text from its *floor*, where the current game starts, and reads on when it is
//! asked for more. It shows nothing past its *horizon*, which lies just over the longest game above
//! the floor, so no look-ahead is unbounded. Only [`Cursor::buffered`] shows how much a read brought.

use core::ops::Range;
use std::io::{self, Read, Seek};

use super::Encoding;
use super::lines::{LineCounter, Place, is_line_break};
use super::window::Window;
use crate::arch::byte_mask::find_byte;
use crate::prose::is_blank;
use crate::record::limits::{MAX_GAME_BYTES, MAX_TAG_BYTES, MAX_TOKEN_BYTES};

/// The most that is shown of one line: room for the longest tag, with every byte escaped.
pub(crate) const LINE_REACH: usize = 2 * (MAX_TAG_BYTES + MAX_TOKEN_BYTES);

/// Where some text lies, in offsets that count from the start of reading.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) start: u64,
    pub(crate) end: u64,
}

pub(crate) struct Cursor<R> {
    window: Window<R>,
    /// Indices in the window's text: of the next byte, the floor, and the end of what is shown.
    at: usize,
    floor: usize,
    shown: usize,
    /// Indices between which there is no line break, so that a long line is searched once.
    unbroken: Range<usize>,
    /// The places of the window's start, of a floor, and of the last offset asked for.
    counters: [LineCounter; 3],
    /// Whether only blanks come before the window on its line.
    origin_starts_line: bool,
}

impl<R: Read> Cursor<R> {
    pub(crate) fn new(input: R) -> Self {
        Cursor::over(Window::new(input), LineCounter::START, true)
    }

    fn over(window: Window<R>, origin: LineCounter, origin_starts_line: bool) -> Self {
        let counters = [origin; 3];
        Cursor { window, at: 0, floor: 0, shown: 0, unbroken: 0..0, counters, origin_starts_line }
    }

    pub(crate) fn encoding(&self) -> Encoding {
        Encoding::of(self.window.encoding())
    }

    pub(crate) fn set_encoding(&mut self, encoding: Encoding) {
        self.window.set_encoding(encoding.codec());
    }

    #[inline(always)]
    pub(crate) fn offset(&self) -> u64 {
        self.window.origin() + self.at as u64
    }

    #[inline(always)]
    pub(crate) fn floor(&self) -> u64 {
        self.window.origin() + self.floor as u64
    }

    /// The next character; `None` at the end of the input, and at the horizon.
    #[inline]
    pub(crate) fn peek(&mut self) -> Option<char> {
        while self.at == self.shown && self.read_more() {}
        self.window.text()[self.at..self.shown].chars().next()
    }

    /// The rest of the line, without its break, up to [`LINE_REACH`].
    pub(crate) fn line(&mut self) -> &str {
        loop {
            if !(self.unbroken.start..=self.unbroken.end).contains(&self.at) {
                self.unbroken = self.at..self.at;
            }
            let most: usize = self.shown.min(self.at + LINE_REACH);
            let unsearched = self.window.text().as_bytes().get(self.unbroken.end..most);
            self.unbroken.end += unsearched.map_or(0, |bytes| find_byte(bytes, is_line_break));
            if self.unbroken.end < self.shown || !self.read_more() {
                let end: usize = self.unbroken.end.min(self.at + LINE_REACH);
                return &self.window.text()[self.at..self.boundary(end)];
            }
        }
    }

    /// The text in hand, and the index in it of the next byte. This is for fast paths, which must
    /// leave to the general code whatever is near its end.
    #[inline(always)]
    pub(crate) fn buffered(&self) -> (&[u8], usize) {
        (&self.window.text().as_bytes()[..self.shown], self.at)
    }

    /// The text in hand from here on.
    #[inline]
    pub(crate) fn rest(&self) -> &str {
        &self.window.text()[self.at..self.shown]
    }

    /// The text from the floor to here.
    pub(crate) fn passed(&self) -> &str {
        &self.window.text()[self.floor..self.at]
    }

    /// Text that has been passed, or nothing if it has been released.
    #[inline]
    pub(crate) fn text(&self, span: Span) -> &str {
        let index = |offset: u64| offset.wrapping_sub(self.window.origin()) as usize;
        self.window.text().get(index(span.start)..index(span.end)).unwrap_or_default()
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

    /// Goes to the next ASCII byte that `stops`, but not much past the offset `most`.
    pub(crate) fn skip_to(&mut self, most: u64, stops: impl Fn(u8) -> bool) {
        loop {
            self.at += find_byte(self.rest().as_bytes(), &stops);
            if self.at < self.shown || self.offset() > most || !self.read_more() {
                return;
            }
        }
    }

    /// Goes back to an offset that is not below the floor.
    pub(crate) fn rewind(&mut self, offset: u64) {
        self.at = (offset - self.window.origin()) as usize;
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
        let mut before = self.window.text()[..self.at].chars();
        let last: Option<char> = before.rfind(|&c| matches!(c, '\n' | '\r') || !is_blank(c));
        last.map_or(self.origin_starts_line, is_blank)
    }

    /// The place of an offset that is not below the floor.
    pub(crate) fn locate(&mut self, offset: u64) -> Place {
        self.counters[1] = self.counted_to(self.floor());
        self.counters[2] = self.counted_to(offset);
        self.counters[2].place
    }

    fn counted_to(&self, offset: u64) -> LineCounter {
        let before = self.counters.into_iter().filter(|counter| counter.offset <= offset);
        let nearest = before.max_by_key(|counter| counter.offset).unwrap_or(self.counters[0]);
        nearest.after(self.text(Span { start: nearest.offset, end: offset }))
    }

    /// Where an offset lies in the input.
    pub(crate) fn input_offset(&mut self, offset: u64) -> u64 {
        self.window.input_offset(offset)
    }

    /// The bytes at these offsets of the input, which are not below the floor.
    pub(crate) fn input_bytes(&self, in_input: Range<u64>) -> &[u8] {
        self.window.bytes(in_input)
    }

    /// Where the text between an offset and here first has bytes that are not in the encoding.
    #[inline]
    pub(crate) fn bad_bytes_since(&mut self, start: u64) -> Option<u64> {
        if !self.window.may_have_bad_bytes(start) {
            return None;
        }
        let end: u64 = self.offset();
        let index: usize = self.text(Span { start, end }).find(char::REPLACEMENT_CHARACTER)?;
        self.window.has_bad_bytes(start..end).then_some(start + index as u64)
    }

    /// Whether more was asked for than the input has.
    pub(crate) fn has_ended(&self) -> bool {
        self.window.has_ended()
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.window.has_failed()
    }

    /// The error that ended the input, once.
    #[inline]
    pub(crate) fn take_failure(&mut self) -> Option<io::Error> {
        if !self.window.has_failed() {
            return None;
        }
        self.at = self.shown;
        self.window.take_failure()
    }

    /// Reads until so many bytes of text are in hand, if the input has them.
    pub(crate) fn fill(&mut self, length: usize) {
        while self.rest().len() < length && self.read_more() {}
    }

    /// A cursor over a copy of all that is in hand, from an offset that has not been dropped.
    pub(crate) fn excerpt(&mut self, offset: u64) -> Cursor<io::Empty> {
        let (origin, starts_line) = self.origin_at(offset);
        Cursor::over(self.window.excerpt(offset), origin, starts_line)
    }

    fn origin_at(&mut self, offset: u64) -> (LineCounter, bool) {
        self.counters[1] = self.counted_to(offset);
        let starts_line = self.look_ahead(|cursor| {
            cursor.rewind(offset);
            cursor.starts_line()
        });
        (self.counters[1], starts_line)
    }

    /// Drops the text below the floor and reads on, unless the end or the horizon is in hand.
    #[cold]
    fn read_more(&mut self) -> bool {
        if self.window.has_ended() || self.shown < self.window.text().len() {
            return false;
        }
        if self.floor > 0 {
            (self.counters[0], self.origin_starts_line) = self.origin_at(self.floor());
            self.window.drop_before(self.floor());
            (self.at, self.floor, self.unbroken) = (self.at - self.floor, 0, 0..0);
        }
        self.window.grow();
        self.shown = self.boundary(MAX_GAME_BYTES + size_of::<char>());
        true
    }

    /// The last index up to this one at which the text can be cut.
    #[inline]
    fn boundary(&self, index: usize) -> usize {
        let text: &str = self.window.text();
        (0..=index.min(text.len())).rfind(|&index| text.is_char_boundary(index)).unwrap_or(0)
    }
}

impl<R: Read + Seek> Cursor<R> {
    /// Goes to an offset of the input, and counts lines from there.
    pub(crate) fn seek(&mut self, in_input: u64) -> io::Result<()> {
        self.window.seek(in_input)?;
        (self.at, self.floor, self.shown, self.unbroken) = (0, 0, 0, 0..0);
        (self.counters, self.origin_starts_line) = ([LineCounter::START; 3], true);
        Ok(())
    }
}
