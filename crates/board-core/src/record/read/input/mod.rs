//! From a stream of bytes to text that can be looked ahead in, and back to lines and offsets.
//!
//! A cursor holds the text from its *floor*, where the current game starts, and reads on when it is
//! asked for more. It shows nothing past its *horizon*, which lies just over the longest game above
//! the floor, so no look-ahead is unbounded. An *offset* counts bytes of text from the start of reading.

mod cursor;
mod decode;
mod lines;

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;
use std::io;

pub(super) use cursor::LINE_REACH;
use lines::LineCounter;
pub(super) use lines::{Place, is_line_break};

use crate::record::encoding::Codec;

/// Where some text lies, by its offsets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) start: u64,
    pub(crate) end: u64,
}

pub(crate) struct Cursor<R> {
    input: R,
    encoding: Codec,
    /// `None` until the input's start has been seen, where a byte-order mark may stand.
    decoder: Option<encoding_rs::Decoder>,
    /// Of these, the first `filled` are read, and the first `decoded` have given the text.
    bytes: Vec<u8>,
    filled: usize,
    decoded: usize,
    text: String,
    /// Indices in the text: of the next byte, the floor, and the end of what is shown.
    at: usize,
    floor: usize,
    shown: usize,
    /// Indices between which there is no line break, so that a long line is searched once.
    unbroken: Range<usize>,
    /// Where the text starts, and where its bytes start in the input.
    origin: LineCounter,
    input_origin: u64,
    /// The places of a floor and of an offset above it, from which the next are counted.
    counted: [LineCounter; 2],
    /// Likewise two offsets, and where they lie in the input.
    mapped: [(u64, u64); 2],
    /// No bad bytes have come after this offset.
    sound_from: u64,
    has_ended: bool,
    /// Why the input ends, if it has failed, and whether that has been said.
    failure: Option<io::Error>,
    is_reported: bool,
}
