//! Filling lines with words.

use alloc::string::String;
use alloc::vec::Vec;
use core::mem;

/// The standards' longest line, in characters. Only a single word or tag can be longer.
pub(super) const WIDTH: usize = 79;

/// Each word is written after a space, which becomes a line break if the word does not fit.
pub(super) struct Lines {
    /// UTF-8, kept as bytes so that a space can be overwritten. Add to it to extend the last word.
    pub(super) text: Vec<u8>,
    width: usize,
    line_start: usize,
    word_start: usize,
    /// Whether the next word is the first, or follows an opening bracket.
    joins_next: bool,
    /// Until a comment has other characters, a line's bytes need no counting.
    pub(super) is_ascii: bool,
}

impl Lines {
    /// Goes on after `text`, on lines of `width` characters.
    pub(super) fn new(text: Vec<u8>, width: usize) -> Lines {
        let (line_start, word_start): (usize, usize) = (text.len(), text.len());
        Lines { text, width, line_start, word_start, joins_next: true, is_ascii: true }
    }

    #[inline]
    pub(super) fn begin_word(&mut self) {
        if !mem::take(&mut self.joins_next) {
            self.wrap();
            self.text.push(b' ');
            self.word_start = self.text.len();
        }
    }

    /// Leaves out the space before the next word.
    pub(super) fn join_next(&mut self) {
        self.joins_next = true;
    }

    pub(super) fn blank_line(&mut self) {
        self.wrap();
        self.text.extend_from_slice(b"\n\n");
        (self.line_start, self.word_start) = (self.text.len(), self.text.len());
    }

    /// Whether the last word would fit on a line of its own with so many more bytes.
    #[inline]
    pub(super) fn word_has_room(&self, bytes: usize) -> bool {
        self.text.len() - self.word_start + bytes <= self.width
    }

    pub(super) fn finish(mut self) -> String {
        self.wrap();
        String::from_utf8(self.text).expect("only whole characters are written")
    }

    #[inline]
    fn wrap(&mut self) {
        if self.text.len() - self.line_start > self.width {
            self.wrap_long_line();
        }
    }

    fn wrap_long_line(&mut self) {
        let line: &[u8] = &self.text[self.line_start..];
        let begins_char = |byte: &&u8| !(0x80..0xc0).contains(*byte);
        let is_too_long = self.is_ascii || line.iter().filter(begins_char).count() > self.width;
        if is_too_long && self.word_start > self.line_start {
            self.text[self.word_start - 1] = b'\n';
            self.line_start = self.word_start;
        }
    }
}
