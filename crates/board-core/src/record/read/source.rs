//! A window of decoded text that slides over the input, and knows its lines and columns.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use std::io::{self, Read};

use super::Encoding;
use super::decode::Decoder;
use super::scan::{self, is_line_break};
use crate::record::text::is_space;

/// The bytes asked for at a time: small enough to stay in the cache while they are read.
const CHUNK: usize = 64 << 10;

/// A line and a column, both from 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub(super) line: u64,
    pub(super) column: u64,
}

/// Lines are counted only when text leaves the window or a place is asked for, and each byte once.
#[derive(Clone, Copy)]
struct Counter {
    /// How far into the window the count has come.
    offset: usize,
    place: Place,
    after_cr: bool,
}

impl Counter {
    fn advance(&mut self, text: &str, to: usize) {
        let Some(passed) = text.get(self.offset..to).filter(|passed| !passed.is_empty()) else {
            return;
        };
        let ends_crlf = self.after_cr && passed.starts_with('\n');
        self.place.line += scan::count_line_breaks(passed.as_bytes()) - u64::from(ends_crlf);
        let line_start = passed.bytes().rposition(is_line_break).map(|at| at + 1);
        let on_line = &passed[line_start.unwrap_or(0)..];
        let columns = on_line.chars().count() - on_line.matches('\u{feff}').count();
        self.place.column = line_start.map_or(self.place.column, |_| 1) + columns as u64;
        self.after_cr = passed.ends_with('\r');
        self.offset = to;
    }
}

pub(super) struct Source<R> {
    /// The window. Reading more drops all of it before `at`, so offsets into it last only until
    /// the next look ahead.
    pub(super) text: String,
    /// The next unread byte of `text`.
    pub(super) at: usize,
    /// An error of the input, which ends it.
    pub(super) failure: Option<io::Error>,
    pub(super) latin1_line: Option<u64>,
    input: R,
    decoder: Decoder,
    /// The first `undecoded` bytes are left from the last read.
    raw: Vec<u8>,
    undecoded: usize,
    exhausted: bool,
    dropped: u64,
    /// Whether the dropped part of the current line is all space.
    dropped_blank: bool,
    counter: Counter,
}

impl<R: Read> Source<R> {
    pub(super) fn new(input: R) -> Self {
        Source {
            text: String::new(),
            at: 0,
            failure: None,
            latin1_line: None,
            input,
            decoder: Decoder::new(Encoding::Utf8),
            raw: vec![0; CHUNK / 16],
            undecoded: 0,
            exhausted: false,
            dropped: 0,
            dropped_blank: true,
            counter: Counter { offset: 0, place: Place { line: 1, column: 1 }, after_cr: false },
        }
    }

    pub(super) fn set_encoding(&mut self, encoding: Encoding) {
        self.decoder = Decoder::new(encoding);
    }

    /// The byte that is `ahead` of the next; `None` past the end of the input.
    #[inline]
    pub(super) fn peek(&mut self, ahead: usize) -> Option<u8> {
        loop {
            match self.text.as_bytes().get(self.at + ahead) {
                Some(&byte) => return Some(byte),
                None if self.exhausted => return None,
                None => self.read_more(),
            }
        }
    }

    /// The character that starts `ahead` bytes on.
    #[inline]
    pub(super) fn peek_char(&mut self, ahead: usize) -> Option<char> {
        match self.peek(ahead)? {
            byte @ 0..0x80 => Some(byte.into()),
            _ => self.text.get(self.at + ahead..)?.chars().next(),
        }
    }

    /// Goes on from `ahead` while characters are `wanted`, and stops early at `most` bytes.
    #[inline]
    pub(super) fn peek_while(
        &mut self,
        mut ahead: usize,
        most: usize,
        wanted: impl Fn(char) -> bool,
    ) -> usize {
        while let Some(c) = self.peek_char(ahead).filter(|&c| ahead < most && wanted(c)) {
            ahead += c.len_utf8();
        }
        ahead
    }

    /// Whether the input has `expected` at `ahead`.
    pub(super) fn has(&mut self, ahead: usize, expected: &str) -> bool {
        expected.bytes().zip(ahead..).all(|(byte, ahead)| self.peek(ahead) == Some(byte))
    }

    /// The next `length` bytes, which have been peeked at.
    #[inline]
    pub(super) fn upcoming(&self, length: usize) -> &str {
        &self.text[self.at..self.at + length]
    }

    /// Passes over characters while they are `wanted`, keeping none.
    #[inline]
    pub(super) fn skip_while(&mut self, mut wanted: impl FnMut(char) -> bool) {
        while let Some(c) = self.peek_char(0).filter(|&c| wanted(c)) {
            self.at += c.len_utf8();
        }
    }

    /// Passes over all before the next line break.
    pub(super) fn skip_line(&mut self) {
        self.skip_while(|c| !matches!(c, '\n' | '\r'));
    }

    /// Whether only space comes before the next byte on its line.
    pub(super) fn starts_line(&self) -> bool {
        let before = self.text[..self.at].trim_end_matches(is_space_in_line);
        before.bytes().next_back().map_or(self.dropped_blank, is_line_break)
    }

    /// The bytes of text passed so far.
    #[inline]
    pub(super) fn passed(&self) -> u64 {
        self.dropped + self.at as u64
    }

    /// The place of an offset in the window, which is not before the last one asked for.
    pub(super) fn locate(&mut self, offset: usize) -> Place {
        self.counter.advance(&self.text, offset);
        self.counter.place
    }

    #[cold]
    fn read_more(&mut self) {
        self.drop_passed();
        let length = self.undecoded + self.read_chunk();
        match self.decoder.decode(&self.raw[..length], self.exhausted, &mut self.text) {
            Ok(decoded) => {
                self.raw.copy_within(decoded.used..length, 0);
                self.undecoded = length - decoded.used;
                if let (None, Some(offset)) = (self.latin1_line, decoded.guessed_at) {
                    let mut counter = self.counter;
                    counter.advance(&self.text, offset);
                    self.latin1_line = Some(counter.place.line);
                }
            }
            Err(failure) => (self.failure, self.exhausted) = (Some(failure), true),
        }
        // A single short game should not pay for the whole buffer.
        if length == self.raw.len() {
            self.raw.resize(CHUNK, 0);
        }
    }

    fn drop_passed(&mut self) {
        self.counter.advance(&self.text, self.at);
        self.counter.offset = 0;
        self.dropped_blank = self.starts_line();
        self.dropped += self.at as u64;
        self.text.drain(..self.at);
        self.at = 0;
    }

    fn read_chunk(&mut self) -> usize {
        let length = loop {
            match self.input.read(&mut self.raw[self.undecoded..]) {
                Ok(length) => break length,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => {
                    self.failure = Some(error);
                    break 0;
                }
            }
        };
        self.exhausted = length == 0;
        length
    }
}

pub(super) fn is_space_in_line(c: char) -> bool {
    is_space(c) && !matches!(c, '\n' | '\r')
}
