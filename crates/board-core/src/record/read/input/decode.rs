//! Reading bytes, decoding them, and finding the text's places among them.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::mem;
use core::ops::Range;
use std::io::{self, Read, Seek};

use encoding_rs::{Decoder, DecoderResult, UTF_8};

use super::{Cursor, LineCounter, Span};
use crate::record::encoding::{Codec, Encoding};

/// The bytes asked for at a time: few enough to stay in the cache while they are read.
const CHUNK: usize = 32 << 10;

/// A single short game should not pay for the whole buffer.
const FIRST_CHUNK: usize = CHUNK / 8;

const LONGEST_MAGIC: usize = 7;
const ARCHIVES: [(&[u8], &str); 6] = [
    (b"\x28\xb5\x2f\xfd", "zstd"),
    (b"\x50\x2a\x4d\x18", "zstd"),
    (b"\x1f\x8b", "gzip"),
    (b"PK\x03\x04", "zip"),
    (b"\xfd7zXZ", "xz"),
    (b"BZh91AY", "bzip2"),
];

impl<R: Read> Cursor<R> {
    pub(crate) fn new(input: R) -> Self {
        Cursor {
            input,
            encoding: UTF_8,
            decoder: None,
            bytes: Vec::new(),
            filled: 0,
            decoded: 0,
            text: String::new(),
            at: 0,
            floor: 0,
            shown: 0,
            unbroken: 0..0,
            origin: LineCounter::START,
            input_origin: 0,
            counted: [LineCounter::START; 2],
            mapped: [(0, 0); 2],
            sound_from: 0,
            has_ended: false,
            failure: None,
            is_reported: false,
        }
    }

    pub(crate) fn encoding(&self) -> Encoding {
        Encoding::of(self.encoding)
    }

    /// Has no effect once decoding has begun.
    pub(crate) fn set_encoding(&mut self, encoding: Encoding) {
        if self.decoder.is_none() {
            self.encoding = encoding.codec();
        }
    }

    /// Whether more was asked for than the input has.
    pub(crate) fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Whether the input has failed, and that is still to be said.
    #[inline]
    pub(crate) fn has_failed(&self) -> bool {
        self.has_ended && self.failure.is_some() && !self.is_reported
    }

    /// Gives the failure and passes all the text. After [`restart`](Self::restart), it is due again.
    pub(crate) fn take_failure(&mut self) -> Option<io::Error> {
        let failure: &mut io::Error = self.failure.as_mut()?;
        (self.at, self.is_reported) = (self.shown, true);
        Some(mem::replace(failure, failure.kind().into()))
    }

    pub(crate) fn restart(&mut self, offset: u64) {
        self.rewind(offset);
        self.is_reported = false;
    }

    /// Adds the text of one more read, in which bad bytes become U+FFFD.
    pub(super) fn decode_more(&mut self) {
        let read = if self.decoded < self.filled { Ok(()) } else { self.read() };
        if let Err(failure) = read.and_then(|()| self.begin()) {
            (self.failure, self.has_ended) = (Some(failure), true);
        }
        let Some(decoder) = &mut self.decoder else { return };
        let bytes: &[u8] = &self.bytes[self.decoded..self.filled];
        self.text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
        let (_, _, had_errors) = decoder.decode_to_string(bytes, &mut self.text, self.has_ended);
        self.decoded = self.filled;
        if had_errors {
            self.sound_from = self.origin.offset + self.text.len() as u64;
        }
    }

    fn read(&mut self) -> io::Result<()> {
        let end: usize = self.filled + (4 * self.bytes.len()).clamp(FIRST_CHUNK, CHUNK);
        self.bytes.resize(self.bytes.len().max(end), 0);
        let count: usize = loop {
            match self.input.read(&mut self.bytes[self.filled..end]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                read => break read?,
            }
        };
        (self.filled, self.has_ended) = (self.filled + count, count == 0);
        Ok(())
    }

    /// Makes the decoder, once the input's first bytes are in.
    fn begin(&mut self) -> io::Result<()> {
        if self.decoder.is_some() {
            return Ok(());
        }
        while self.filled < LONGEST_MAGIC && !self.has_ended {
            self.read()?;
        }
        let start: &[u8] = &self.bytes[..self.filled];
        let codec: Codec =
            encoding_rs::Encoding::for_bom(start).map_or(self.encoding, |mark| mark.0);
        let refusal = match (ARCHIVES.iter().find(|(magic, _)| start.starts_with(magic)), start) {
            (Some((_, kind)), _) => format!("the input is compressed with {kind}; unpack it first"),
            // As titles, its games would go unseen.
            (_, [1..=255, 0, 1..=255, 0, ..] | [0, 1..=255, 0, ..]) if codec == UTF_8 => {
                "the input is UTF-16 without a byte-order mark; name its encoding".into()
            }
            _ => {
                self.resume(codec, LineCounter::START, 0);
                return Ok(());
            }
        };
        Err(io::Error::new(io::ErrorKind::InvalidData, refusal))
    }

    /// Where an offset lies in the input.
    pub(crate) fn input_offset(&mut self, offset: u64) -> u64 {
        if self.encoding == UTF_8 && self.sound_from <= self.origin.offset {
            return self.input_origin + (offset - self.origin.offset);
        }
        let known = self.mapped.into_iter().filter(|known| known.0 <= offset);
        let (from, in_input) = known.fold((self.origin.offset, self.input_origin), Ord::max);
        let bytes: &[u8] = self.input_bytes(in_input..u64::MAX);
        // A character that the end of the input cuts short has all the bytes that are left.
        let is_end =
            self.has_ended && self.decoded > 0 && offset == self.span(0, self.text.len()).end;
        let wanted = if is_end { usize::MAX } else { (offset - from) as usize };
        let found: u64 = in_input + encoded_length(self.encoding, bytes, wanted) as u64;
        self.mapped[usize::from(offset != self.floor())] = (offset, found);
        found
    }

    /// The bytes in hand between these offsets of the input.
    pub(crate) fn input_bytes(&self, in_input: Range<u64>) -> &[u8] {
        let index = |offset: u64| (offset - self.input_origin).min(self.filled as u64) as usize;
        &self.bytes[index(in_input.start)..index(in_input.end)]
    }

    /// Where the text between an offset and here first has bytes that are not in the encoding.
    #[inline]
    pub(crate) fn bad_bytes_since(&mut self, start: u64) -> Option<u64> {
        let text = Span { start, end: self.offset().min(self.sound_from) };
        let index: usize = (start < text.end).then(|| self.text(text).find('\u{fffd}'))??;
        // The game's range must not be counted from the start of the text.
        self.input_offset(self.floor());
        let in_input: Range<u64> = self.input_offset(start)..self.input_offset(text.end);
        let bytes: &[u8] = self.input_bytes(in_input);
        let decoded = self.encoding.decode_without_bom_handling_and_without_replacement(bytes);
        decoded.is_none().then_some(start + index as u64)
    }

    pub(super) fn drop_to_floor(&mut self) {
        let (origin, in_input) = (self.counted_to(self.floor()), self.input_offset(self.floor()));
        let dropped = ((in_input - self.input_origin) as usize).min(self.decoded);
        self.bytes.copy_within(dropped..self.filled, 0);
        (self.filled, self.decoded) = (self.filled - dropped, self.decoded - dropped);
        self.text.drain(..self.floor);
        // The decoder touches all spare room, so that of one long game must not stay.
        self.text.shrink_to(4 * self.text.len() + 64 * CHUNK);
        (self.origin, self.input_origin) = (origin, in_input);
        (self.at, self.floor, self.unbroken) = (self.at - self.floor, 0, 0..0);
    }

    /// A cursor over a copy of all that is in hand from an offset on, with any failure that ends it.
    pub(crate) fn excerpt(&mut self, offset: u64) -> Cursor<io::Empty> {
        let mut excerpt = Cursor::new(io::empty());
        self.counted[0] = self.counted_to(offset);
        excerpt.resume(self.encoding, self.counted[0], self.input_offset(offset));
        excerpt.bytes = self.input_bytes(excerpt.input_origin..u64::MAX).into();
        excerpt.filled = excerpt.bytes.len();
        excerpt.failure = self.has_failed().then(|| self.take_failure()).flatten();
        excerpt
    }

    /// Begins to decode afresh, at a place of the text that lies at this offset of the input.
    fn resume(&mut self, encoding: Codec, origin: LineCounter, in_input: u64) {
        // A mark stays in the text, as a blank, so that offsets need not allow for it.
        self.decoder = Some(encoding.new_decoder_without_bom_handling());
        (self.encoding, self.origin, self.counted) = (encoding, origin, [origin; 2]);
        (self.input_origin, self.mapped) = (in_input, [(origin.offset, in_input); 2]);
    }
}

impl<R: Read + Seek> Cursor<R> {
    /// Goes to an offset of the input, and counts lines from there.
    pub(crate) fn seek(&mut self, in_input: u64) -> io::Result<()> {
        self.begin()?;
        let distance = i128::from(in_input) - i128::from(self.input_origin) - self.filled as i128;
        self.input.seek_relative(distance.try_into().map_err(|_| io::ErrorKind::InvalidInput)?)?;
        self.resume(self.encoding, LineCounter::START, in_input);
        (self.at, self.floor, self.shown, self.unbroken) = (0, 0, 0, 0..0);
        (self.filled, self.decoded, self.has_ended) = (0, 0, false);
        (self.sound_from, self.failure, self.is_reported) = (0, None, false);
        self.bytes.clear();
        self.text.clear();
        Ok(())
    }
}

/// How many of `bytes` give the first `wanted` bytes of text. A decoder cannot be told where to
/// stop, so it is given ever smaller steps, none of which can overshoot.
fn encoded_length(encoding: Codec, bytes: &[u8], mut wanted: usize) -> usize {
    const LONGEST_STEP: usize = 256;
    let mut decoder: Decoder = encoding.new_decoder_without_bom_handling();
    let (mut text, mut used) = ([0_u8; 4 * LONGEST_STEP], 0_usize);
    while wanted > 0 && used < bytes.len() {
        let step: &[u8] = &bytes[used..bytes.len().min(used + (wanted / 4).clamp(1, LONGEST_STEP))];
        let (result, read, written) =
            decoder.decode_to_utf8_without_replacement(step, &mut text, false);
        (used, wanted) = (used + read, wanted.saturating_sub(written));
        if let DecoderResult::Malformed(_, read_past) = result {
            wanted = wanted.saturating_sub(char::REPLACEMENT_CHARACTER.len_utf8());
            used -= if wanted == 0 { read_past.into() } else { 0 };
        }
    }
    used
}
