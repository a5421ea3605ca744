//! Passing over moves and comments that nobody wants, 64 bytes at a time.

use super::plain::is_outside_space_to_z;
use crate::arch::byte_mask::byte_mask;
use crate::cpu::Cpu;

const BLOCK: usize = 64;

/// How far a skim came.
pub(crate) struct Skimmed {
    /// The first byte that may matter to where the game ends.
    pub(crate) stop: usize,
    /// A place at or before it from which tokens can be read again.
    pub(crate) resume: usize,
}

/// Skims from `start`, which is between two tokens of a game's moves.
pub(crate) fn skim(bytes: &[u8], start: usize) -> Skimmed {
    crate::with_cpu!(|cpu| skim_on(cpu, bytes, start))
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn skim_on(cpu: impl Cpu, bytes: &[u8], start: usize) -> Skimmed {
    // The last brace passed: the `{` of an open comment, or else a `}`.
    let mut last_brace: Option<usize> = None;
    let mut at: usize = start;
    // All ones while a comment is open.
    let mut is_open: u64 = 0;
    let stop: usize = loop {
        // Two more bytes show what follows a dash or a line break.
        let Some(ahead) = bytes[at..].first_chunk::<{ BLOCK + 2 }>() else { break at };
        let Some(block) = ahead.first_chunk::<BLOCK>() else { break at };
        let notable: u64 = byte_mask(cpu, block, may_matter);
        if notable == 0 {
            at += BLOCK;
            continue;
        }
        let opening: u64 = byte_mask(cpu, block, |byte| byte == b'{');
        let braces: u64 = opening | byte_mask(cpu, block, |byte| byte == b'}');
        let inside: u64 = if braces == 0 { is_open } else { running_parity(braces) ^ is_open };
        let misplaced: u64 = braces & (opening ^ inside);
        let breaks: u64 = byte_mask(cpu, block, |byte| byte < b' ');
        let mut suspects: u64 = misplaced | breaks | notable & !inside & !braces;
        while suspects != 0 {
            let index: usize = suspects.trailing_zeros() as usize % BLOCK;
            let three: [u8; 3] = [ahead[index], ahead[index + 1], ahead[index + 2]];
            if !is_harmless(three, inside >> index & 1 == 1) {
                break;
            }
            suspects &= suspects - 1;
        }
        let passed_braces: u64 = braces & suspects.wrapping_sub(1) & !suspects;
        last_brace = passed_braces.checked_ilog2().map(|index| at + index as usize).or(last_brace);
        if suspects != 0 {
            break at + suspects.trailing_zeros() as usize;
        }
        is_open = (inside >> (BLOCK - 1)).wrapping_neg();
        at += BLOCK;
    };
    let resume: usize = match last_brace {
        Some(brace) if bytes[brace] == b'{' => brace,
        Some(brace) => word_start(bytes, brace + 1, stop),
        None => word_start(bytes, start, stop),
    };
    Skimmed { stop, resume }
}

/// Each bit becomes the parity of the bits up to it.
#[inline(always)]
fn running_parity(bits: u64) -> u64 {
    [1, 2, 4, 8, 16, 32].into_iter().fold(bits, |bits, shift| bits ^ bits << shift)
}

/// Whether a byte may be in a result, a bracket, a line break or the start of a comment. A few
/// others pass too, which saves comparisons.
#[inline(always)]
fn may_matter(byte: u8) -> bool {
    is_outside_space_to_z(byte)
        | (byte.wrapping_sub(b'%') <= b'*' - b'%')
        | (byte | (b'-' ^ b'/') == b'/')
        | (byte | (b':' ^ b';') == b';')
        | (byte == b'[')
}

/// Whether the first of three bytes, though suspect, has no bearing on the game's end.
#[inline(always)]
fn is_harmless(bytes: [u8; 3], in_comment: bool) -> bool {
    match bytes {
        [b'{' | b'}', ..] => false,
        [_, b'[', b'%'] if in_comment => true,
        [_, next, _] if in_comment => {
            next.is_ascii_graphic() && next != b'[' || matches!(next, b'\n' | b'\r')
        }
        // Move 1 may begin a game.
        [b'\n' | b'\r', b'0', b'0'..=b'9'] | [b'\n' | b'\r', b'1', ..=b' ' | b'.' | 0x80..] => {
            false
        }
        [b'\n' | b'\r', next, _] => {
            next.is_ascii_alphanumeric() || matches!(next, b'{' | b'\n' | b'\r')
        }
        // After a result's dash comes 0, 1 or 2, and no other digit.
        [b'-', b'0'..=b'2', after] => after.is_ascii_digit(),
        [b'-', next, _] => next.is_ascii_alphanumeric(),
        [b':', next, _] => next.is_ascii_lowercase(),
        _ => false,
    }
}

/// The start of the word that goes on to `stop` or comes before it. A word may hold spaces round
/// its dashes and capture signs.
#[inline]
fn word_start(bytes: &[u8], floor: usize, stop: usize) -> usize {
    let mut before: &[u8] = &bytes[floor..stop];
    loop {
        let start: usize = before
            .trim_ascii_end()
            .iter()
            .rposition(u8::is_ascii_whitespace)
            .map_or(0, |blank| blank + 1);
        before = &before[..start];
        if start == 0 || bytes[floor + start] != b'x' && !before.trim_ascii_end().ends_with(b"x") {
            return floor + start;
        }
    }
}
