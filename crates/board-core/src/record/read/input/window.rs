//! The part of the input that is in memory: its bytes, and the text that they give.
//!
//! An *offset* counts bytes of text from the start of reading, and so outlasts the window's moves.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;
use std::io::{self, Read, Seek};

use encoding_rs::{Decoder, DecoderResult, Encoding, UTF_8};

use super::lines::is_line_break;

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

/// One place, as an offset of the text and of the input.
#[derive(Clone, Copy)]
struct Offsets {
    text: u64,
    input: u64,
}

pub(super) struct Window<R> {
    input: R,
    encoding: &'static Encoding,
    /// `None` until the input's start has been seen, where a byte-order mark may stand.
    decoder: Option<Decoder>,
    /// Of these, the first `filled` are read, and the first `decoded` have given the text.
    bytes: Vec<u8>,
    filled: usize,
    decoded: usize,
    text: String,
    origin: Offsets,
    /// The last place that was looked up in the input.
    mapped: Offsets,
    /// No bad bytes have come after this offset.
    sound_from: u64,
    has_ended: bool,
    /// Why the input ends, if it has failed. A piece has this from its start.
    failure: Option<io::Error>,
}

impl<R: Read> Window<R> {
    pub(super) fn new(input: R) -> Self {
        let origin = Offsets { text: 0, input: 0 };
        Window {
            input,
            encoding: UTF_8,
            decoder: None,
            bytes: Vec::new(),
            filled: 0,
            decoded: 0,
            text: String::new(),
            origin,
            mapped: origin,
            sound_from: 0,
            has_ended: false,
            failure: None,
        }
    }

    pub(super) fn encoding(&self) -> &'static Encoding {
        self.encoding
    }

    /// Has no effect once decoding has begun.
    pub(super) fn set_encoding(&mut self, encoding: &'static Encoding) {
        if self.decoder.is_none() {
            self.encoding = encoding;
        }
    }

    #[inline(always)]
    pub(super) fn text(&self) -> &str {
        &self.text
    }

    /// The offset at which the text starts.
    #[inline(always)]
    pub(super) fn origin(&self) -> u64 {
        self.origin.text
    }

    #[inline(always)]
    pub(super) fn has_ended(&self) -> bool {
        self.has_ended
    }

    #[inline(always)]
    pub(super) fn has_failed(&self) -> bool {
        self.has_ended && self.failure.is_some()
    }

    pub(super) fn take_failure(&mut self) -> Option<io::Error> {
        self.failure.take()
    }

    /// Adds the text of one more read, in which bad bytes become U+FFFD.
    pub(super) fn grow(&mut self) {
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
            self.sound_from = self.origin.text + self.text.len() as u64;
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
        while self.decoder.is_none() {
            let start: &[u8] = &self.bytes[..self.filled];
            if let Some((_, kind)) = ARCHIVES.iter().find(|(magic, _)| start.starts_with(magic)) {
                let message = format!("the input is compressed with {kind}; unpack it first");
                return Err(io::Error::new(io::ErrorKind::InvalidData, message));
            }
            if start.len() >= LONGEST_MAGIC
                || start.iter().any(|&byte| is_line_break(byte))
                || self.has_ended
            {
                self.encoding = Encoding::for_bom(start).map_or(self.encoding, |marked| marked.0);
                // A mark stays in the text, as a blank, so that offsets need not allow for it.
                self.decoder = Some(self.encoding.new_decoder_without_bom_handling());
            } else {
                self.read()?;
            }
        }
        Ok(())
    }

    /// Where an offset lies in the input.
    pub(super) fn input_offset(&mut self, offset: u64) -> u64 {
        if self.encoding == UTF_8 && self.sound_from <= self.origin.text {
            return self.origin.input + (offset - self.origin.text);
        }
        let is_on_the_way = (self.origin.text..=offset).contains(&self.mapped.text);
        let from: Offsets = if is_on_the_way { self.mapped } else { self.origin };
        let bytes: &[u8] = &self.bytes[(from.input - self.origin.input) as usize..self.filled];
        let length: usize = encoded_length(self.encoding, bytes, (offset - from.text) as usize);
        self.mapped = Offsets { text: offset, input: from.input + length as u64 };
        self.mapped.input
    }

    /// The bytes at these offsets of the input.
    pub(super) fn bytes(&self, in_input: Range<u64>) -> &[u8] {
        let index = |offset: u64| (offset - self.origin.input) as usize;
        self.bytes.get(index(in_input.start)..index(in_input.end)).unwrap_or_default()
    }

    #[inline(always)]
    pub(super) fn may_have_bad_bytes(&self, from: u64) -> bool {
        from < self.sound_from
    }

    /// Whether the text at these offsets came from bytes that are not in the encoding.
    pub(super) fn has_bad_bytes(&mut self, offsets: Range<u64>) -> bool {
        let in_input: Range<u64> = self.input_offset(offsets.start)..self.input_offset(offsets.end);
        let bytes: &[u8] = self.bytes(in_input);
        self.encoding.decode_without_bom_handling_and_without_replacement(bytes).is_none()
    }

    pub(super) fn drop_before(&mut self, offset: u64) {
        let origin = Offsets { text: offset, input: self.input_offset(offset) };
        let dropped = ((origin.input - self.origin.input) as usize).min(self.decoded);
        self.bytes.copy_within(dropped..self.filled, 0);
        (self.filled, self.decoded) = (self.filled - dropped, self.decoded - dropped);
        self.text.drain(..(offset - self.origin.text) as usize);
        // The decoder touches all spare room, so that of one long game must not stay.
        self.text.shrink_to(4 * self.text.len() + 64 * CHUNK);
        self.origin = origin;
    }

    /// A window on the bytes in hand from an offset on, which ends as the input has so far.
    pub(super) fn excerpt(&mut self, offset: u64) -> Window<io::Empty> {
        let origin = Offsets { text: offset, input: self.input_offset(offset) };
        let bytes: Vec<u8> =
            self.bytes(origin.input..self.origin.input + self.filled as u64).into();
        Window {
            encoding: self.encoding,
            decoder: Some(self.encoding.new_decoder_without_bom_handling()),
            filled: bytes.len(),
            bytes,
            origin,
            mapped: origin,
            failure: self.failure.take(),
            ..Window::new(io::empty())
        }
    }
}

impl<R: Read + Seek> Window<R> {
    /// Empties the window, and goes to an offset of the input.
    pub(super) fn seek(&mut self, in_input: u64) -> io::Result<()> {
        self.begin()?;
        let distance = i128::from(in_input) - i128::from(self.origin.input) - self.filled as i128;
        self.input.seek_relative(distance.try_into().map_err(|_| io::ErrorKind::InvalidInput)?)?;
        self.decoder = Some(self.encoding.new_decoder_without_bom_handling());
        self.origin = Offsets { text: 0, input: in_input };
        (self.mapped, self.sound_from) = (self.origin, 0);
        (self.filled, self.decoded, self.has_ended, self.failure) = (0, 0, false, None);
        self.bytes.clear();
        self.text.clear();
        Ok(())
    }
}

/// How many of `bytes` give the first `wanted` bytes of text. A decoder cannot be told where to
/// stop, so it is given ever smaller steps, none of which can overshoot.
fn encoded_length(encoding: &'static Encoding, bytes: &[u8], mut wanted: usize) -> usize {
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
