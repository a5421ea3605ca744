//! The tokens that nearly all of a real file is made of, found eight bytes at a time.
//!
//! Each function gives `None` for whatever is not quite plain, and the general code reads that.

use core::ops::Range;

use super::scan::{self, above, below, either, equal, lower_case};
use crate::record::limits::MAX_TOKEN_BYTES;

#[inline(always)]
pub(super) fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\n' | b'\r')
}

/// The length of a word of at most eight bytes that a space ends.
#[inline(always)]
pub(super) fn word(ahead: &[u8; 16]) -> Option<usize> {
    let eight = scan::load(ahead, 0)?;
    // Of the bytes below `+` only `#` can be in a word, and it comes once in a game.
    let ends = below(eight, b'+') | above(lower_case(eight), b'z') | either(eight, *b";?");
    let length = scan::first(ends);
    (ahead[length] == b' ' || scan::is_line_break(ahead[length])).then_some(length)
}

/// The length of a move number with its dots and a space. A `1.` may start the next game, and a
/// `0.` a result.
#[inline(always)]
pub(super) fn move_number(ahead: &[u8; 16]) -> Option<usize> {
    let (digits, rest) = match ahead {
        [_, b'0'..=b'9', b'.', rest @ ..] => (2, &rest[..]),
        [digit, b'.', rest @ ..] if *digit > b'1' || rest[0] == b'.' => (1, &rest[..]),
        [_, b'0'..=b'9', b'0'..=b'9', b'.', rest @ ..] => (3, &rest[..]),
        _ => return None,
    };
    Some(match rest {
        [b' ', ..] => digits + 2,
        [b'.', b'.', b' ', ..] => digits + 4,
        _ => digits + 1,
    })
}

/// Where the `}` is, of a comment that starts at `at` and stays on its line.
#[inline(always)]
pub(super) fn comment_end(bytes: &[u8], at: usize) -> Option<usize> {
    let stops = |eight| scan::ascii_only(eight, equal(eight, b'}') | scan::line_break(eight));
    let end = scan::skip_until(bytes, at + 1, stops);
    (bytes.get(end) == Some(&b'}')).then_some(end)
}

/// Where the name and the value lie, of a tag at `at` that is written as the standard has it, in
/// ASCII and without escapes, and that ends its line.
#[inline(always)]
pub(super) fn tag(bytes: &[u8], at: usize) -> Option<(Range<usize>, Range<usize>)> {
    let name_end = scan::skip_until(
        bytes,
        at + 1,
        #[inline(always)]
        |eight| below(lower_case(eight), b'a') | above(lower_case(eight), b'z'),
    );
    let end = scan::skip_until(
        bytes,
        name_end + 2,
        #[inline(always)]
        |eight| equal(eight, b'"') | equal(eight, b'\\') | below(eight, b' ') | above(eight, b'~'),
    );
    let is_plain = bytes.get(name_end..name_end + 2)? == b" \""
        && matches!(bytes.get(end..end + 3)?, [b'"', b']', b'\n' | b'\r'])
        && name_end > at + 1
        && end - at <= MAX_TOKEN_BYTES;
    is_plain.then_some((at + 1..name_end, name_end + 2..end))
}

/// Passes over moves and comments from `at`, up to the first byte that may matter to where the
/// game ends. Returns a place before it from which tokens can be read again, and its own.
pub(super) fn skip_moves(bytes: &[u8], mut at: usize) -> (usize, usize) {
    let may_matter = |eight| {
        let in_results = either(eight, *b"-/") | either(eight, *b":;") | equal(eight, b'*');
        let brackets = either(eight, *b"()") | above(lower_case(eight), b'z');
        in_results | brackets | equal(eight, b'%') | scan::line_break(eight)
    };
    let stop = loop {
        let stop = scan::skip_until(bytes, at, may_matter);
        match bytes.get(stop).filter(|&&byte| byte == b'{').and_then(|_| comment_end(bytes, stop)) {
            Some(end) => at = end + 1,
            None => break stop,
        }
    };
    // Two words back, since a result may be spaced: `1 - 0`.
    let mut before = &bytes[at..stop];
    for _ in 0..2 {
        before = before.trim_ascii_end();
        before = &before[..before.iter().rposition(|&byte| byte == b' ').unwrap_or(0)];
    }
    (at + before.len(), stop)
}
