//! The tokens that nearly all of a real file is made of, found many bytes at a time.
//!
//! Each function gives `None` for whatever is not quite plain or is near the end of the window,
//! and the general code reads that.

use crate::Color;
use crate::arch::byte_mask::{byte_mask, find_byte};
use crate::cpu::Cpu;
use crate::record::limits::MAX_TOKEN_BYTES;
use crate::record::{GameResult, Syntax};

/// The bytes that a word or a move number is looked at in.
const AHEAD: usize = 16;

/// What [`next`] has come to.
#[derive(Clone, Copy)]
pub(crate) enum Plain {
    /// The eight bytes that start a word, the first lowest, and the index after it and its blank.
    Word { bytes: u64, length: usize, end: usize },
    /// The indices of its text.
    Comment { start: usize, end: usize },
}

/// Moves `index` over blanks and comments, and stops after a comment if they are wanted. A word is
/// only offered, and so is the number before it, which must be that of `ply`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn next(
    bytes: &[u8],
    index: &mut usize,
    syntax: Syntax,
    ply: u64,
    wants_comments: bool,
) -> Option<Plain> {
    let window = |at: usize| bytes.get(at..at + AHEAD)?.first_chunk::<AHEAD>();
    let starts_san = |byte: u8| (byte | 0x20).is_ascii_lowercase();
    loop {
        let ahead: &[u8; AHEAD] = window(*index)?;
        if starts_san(ahead[0]) {
            return word(ahead, *index, syntax);
        } else if ahead[0].is_ascii_digit() {
            let Some(length) = move_number(ahead, ply) else {
                return word(ahead, *index, syntax).filter(|_| syntax == Syntax::Pdn);
            };
            let ahead: &[u8; AHEAD] = window(*index + length)?;
            let is_move =
                starts_san(ahead[0]) || syntax == Syntax::Pdn && ahead[0].is_ascii_digit();
            return if is_move { word(ahead, *index + length, syntax) } else { None };
        } else if ahead[0] == b'{' {
            let (start, end) = (*index + 1, comment_end(bytes, *index)?);
            *index = end + 1 + usize::from(bytes.get(end + 1) == Some(&b' '));
            if wants_comments {
                return Some(Plain::Comment { start, end });
            }
        } else if matches!(ahead[0], b' ' | b'\n' | b'\r') {
            *index += 1;
        } else {
            return None;
        }
    }
}

/// The word that starts at `at`, if a blank ends it within eight bytes.
#[inline(always)]
fn word(ahead: &[u8; AHEAD], at: usize, syntax: Syntax) -> Option<Plain> {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    let eight = u64::from_le_bytes(*ahead.first_chunk()?);
    // The lowest high bit is that of the first byte below `!`.
    let blanks: u64 = eight.wrapping_sub(ONES * u64::from(b'!')) & !eight & (ONES << 7);
    let length: usize = blanks.trailing_zeros() as usize / 8;
    // A move of draughts may go on after a space: `9x18 x 27`.
    let may_go_on =
        || !matches!(ahead[length + 1], b'0'..=b'9' | b'a'..=b'h' | b'{' | b'\n' | b'\r');
    let is_blank: bool = ahead[length] == b' ' || matches!(ahead[length], b'\n' | b'\r');
    let word = Plain::Word { bytes: eight, length, end: at + length + 1 };
    (is_blank && (syntax == Syntax::Pgn || !may_go_on())).then_some(word)
}

/// The length of a move number with its dots and a blank, if it is that of `ply`.
#[inline(always)]
fn move_number(ahead: &[u8; AHEAD], ply: u64) -> Option<usize> {
    let digit = |byte: &u8| u64::from(byte & 0xf);
    let (digits, number, rest): (usize, u64, &[u8]) = match ahead {
        [tens, ones @ b'0'..=b'9', b'.', rest @ ..] => (2, 10 * digit(tens) + digit(ones), rest),
        [ones, b'.', rest @ ..] => (1, digit(ones), rest),
        [hundreds, tens @ b'0'..=b'9', ones @ b'0'..=b'9', b'.', rest @ ..] => {
            (3, 100 * digit(hundreds) + 10 * digit(tens) + digit(ones), rest)
        }
        _ => return None,
    };
    let (length, is_second): (usize, bool) = match rest {
        [b' ' | b'\n', ..] => (2, false),
        [b'.', b'.', b' ' | b'\n', ..] => (4, true),
        [b'.', b'.', ..] => (3, true),
        _ => (1, false),
    };
    (2 * number + u64::from(is_second) == ply).then_some(digits + length)
}

/// Finds braces, line breaks and all that is not ASCII, in one comparison.
#[inline(always)]
pub(crate) fn is_outside_space_to_z(byte: u8) -> bool {
    const TO_SIGN_BIT: u8 = 0x80 - b'{';
    (byte.wrapping_add(TO_SIGN_BIT) as i8) < (b' ' + TO_SIGN_BIT) as i8
}

/// Where the `}` is, of a comment in ASCII that starts at `at` and stays on its line.
#[cfg_attr(not(debug_assertions), inline(always))]
fn comment_end(bytes: &[u8], at: usize) -> Option<usize> {
    let end: usize = at + 1 + find_byte(&bytes[at + 1..], is_outside_space_to_z);
    (bytes.get(end) == Some(&b'}')).then_some(end)
}

/// The standard result that stands at `at` or after a space there, between a blank and a blank line:
/// with White for the first mover, the indices of its word, and the index after the blank line.
#[inline(always)]
pub(crate) fn result(bytes: &[u8], at: usize) -> Option<(GameResult, [usize; 2], usize)> {
    let start: usize = at + usize::from(bytes.get(at) == Some(&b' '));
    let (result, length): (GameResult, usize) = match bytes.get(start.checked_sub(1)?..)? {
        [b' ' | b'\n', b'1', b'-', b'0', ..] => (GameResult::Win(Color::White), 3),
        [b' ' | b'\n', b'0', b'-', b'1', ..] => (GameResult::Win(Color::Black), 3),
        [b' ' | b'\n', b'1', b'/', b'2', b'-', b'1', b'/', b'2', ..] => (GameResult::Draw, 7),
        [b' ' | b'\n', b'*', ..] => (GameResult::Unknown, 1),
        _ => return None,
    };
    let end: usize = start + length;
    let blank_line =
        [&b"\n\n"[..], b"\r\n\r\n"].into_iter().find(|&gap| bytes[end..].starts_with(gap))?;
    Some((result, [start, end], end + blank_line.len()))
}

/// A tag that is written as the standard has it, without escapes, and ends its line.
pub(crate) struct TagLine {
    /// The length of its name, which follows the `[`.
    pub(crate) name_length: usize,
    /// The length of all before its closing quote.
    pub(crate) closing: usize,
    /// Its length with its line break.
    pub(crate) line: usize,
}

/// The tag that starts `rest`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn tag(cpu: impl Cpu, rest: &[u8]) -> Option<TagLine> {
    let ends_name = |byte: u8| (byte | 0x20).wrapping_sub(b'a') >= 26;
    let ends_value =
        |byte: u8| (byte == b'"') | (byte == b'\\') | (byte.wrapping_add(1) as i8 <= b' ' as i8);
    // Of other scripts, only these bytes begin characters such as U+0085, U+202E and U+FFFD.
    let ends_text = |byte: u8| {
        ends_value(byte) & (byte < 0x80) | (byte == 0xc2) | (byte == 0xe2) | (byte == 0xef)
    };
    let ahead: &[u8; 40] = rest.first_chunk().filter(|ahead| ahead[0] == b'[')?;
    let block: &[u8; 32] = ahead[1..].first_chunk()?;
    let name_length = (byte_mask(cpu, block, ends_name) as u32).trailing_zeros() as usize;
    if name_length == 0 || ahead[1 + name_length..][..2] != *b" \"" {
        return None;
    }
    // The first of these is the opening quote.
    let (stops, value): (u64, usize) = (byte_mask(cpu, block, ends_value), name_length + 3);
    let second = (stops & stops.wrapping_sub(1)).trailing_zeros() as usize;
    let closing: usize = match block.get(second) {
        Some(b'"') => 1 + second,
        _ => value + find_byte(&rest[value..rest.len().min(MAX_TOKEN_BYTES)], ends_text),
    };
    let line: usize = match rest.get(closing..closing + 4)? {
        ending if ending[..3] == *b"\"]\n" => closing + 3,
        b"\"]\r\n" => closing + 4,
        _ => return None,
    };
    Some(TagLine { name_length, closing, line })
}
