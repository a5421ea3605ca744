//! A block as the cache holds it.
//!
//! A file's block can only be decoded from its start. So it is decoded once, and cut into *runs*: as
//! many whole codes as fit in a word. A line has twelve runs, after the last place of each. A block
//! that may need more lines has a directory before them, with the last place of each line.

use arrayvec::ArrayVec;

use super::code::{Code, LONGEST_CODE};
use crate::syzygy::cache::{LINE_WORDS, Line, Words};

pub(super) const MOST_BLOCK_BITS: u8 = 10;
pub(super) const MOST_BLOCK_BYTES: usize = 1 << MOST_BLOCK_BITS;

const PLACES_A_WORD: usize = 4;
const RUNS_A_LINE: usize = 12;
const FIRST_RUN: usize = RUNS_A_LINE / PLACES_A_WORD;
const MOST_RUNS: usize = most_runs(MOST_BLOCK_BYTES, LONGEST_CODE);
const MOST_LINES: usize = MOST_RUNS.div_ceil(RUNS_A_LINE);
const DIRECTORY_WORDS: usize = MOST_LINES.div_ceil(PLACES_A_WORD);

pub(super) type Lines = ArrayVec<Words, { MOST_LINES + 1 }>;

/// A run ends only where the next code does not fit.
const fn most_runs(bytes: usize, longest_code: usize) -> usize {
    (8 * bytes).div_ceil(65 - longest_code)
}

/// How many lines a block may need, with any directory.
pub(super) fn most_lines(bytes: usize, code: &Code) -> usize {
    let lines: usize = most_runs(bytes, code.longest()).div_ceil(RUNS_A_LINE);
    lines + usize::from(lines > 1)
}

#[derive(Clone, Copy, Default)]
struct Run {
    codes: u64,
    /// The number of values up to its end, from the block's start.
    end: usize,
}

/// `None` unless the block's codes stand for `values` values. The last may stand for more.
pub(super) fn lines(bytes: &[u8], values: usize, code: &Code) -> Option<Lines> {
    let runs = runs(bytes, values, code)?;
    let mut lines = Lines::new();
    if most_lines(bytes.len(), code) > 1 {
        lines.push(last_places(runs.chunks(RUNS_A_LINE).map(|runs| runs[runs.len() - 1].end)));
    }
    let mut start: usize = 0;
    for runs in runs.chunks(RUNS_A_LINE) {
        let mut words: Words = last_places(runs.iter().map(|run| run.end - start));
        for (word, run) in words[FIRST_RUN..].iter_mut().zip(runs) {
            (*word, start) = (run.codes, run.end);
        }
        lines.push(words);
    }
    Some(lines)
}

fn runs(bytes: &[u8], values: usize, code: &Code) -> Option<ArrayVec<Run, MOST_RUNS>> {
    let mut runs: ArrayVec<Run, MOST_RUNS> = ArrayVec::new();
    let (mut bit, mut end): (usize, usize) = (0, 0);
    while end < values {
        let (codes, mut used) = (word_at(bytes, bit), 0);
        while end < values && used < 64 {
            // Zeros follow the word's end. They can lengthen a code only if it does not fit anyway.
            let (symbol, length) = code.next(codes << used)?;
            if used + length > 64 {
                break;
            }
            (used, end) = (used + length, end + symbol.values());
        }
        bit += used;
        if bit > 8 * bytes.len() {
            return None;
        }
        runs.try_push(Run { codes, end: end.min(values) }).ok()?;
    }
    Some(runs)
}

/// The 64 bits from `bit` on, with zeros past the end.
fn word_at(bytes: &[u8], bit: usize) -> u64 {
    let rest: &[u8] = &bytes[bit / 8..];
    let window: [u8; 16] = rest.first_chunk().copied().unwrap_or_else(|| {
        let mut window = [0; 16];
        window[..rest.len()].copy_from_slice(rest);
        window
    });
    (u128::from_be_bytes(window) << (bit % 8) >> 64) as u64
}

/// Each of the `ends` less one, and then the greatest place there is.
fn last_places(ends: impl Iterator<Item = usize>) -> Words {
    let mut words: Words = [u64::MAX; LINE_WORDS];
    for (at, end) in ends.enumerate() {
        words[at / PLACES_A_WORD] ^= u64::from(!((end - 1) as u16)) << (16 * (at % PLACES_A_WORD));
    }
    words
}

/// Which of the stretches whose last places fill `WORDS` words holds `place`, and where in it.
#[inline(always)]
fn find<const WORDS: usize>(line: &Line, place: usize) -> (usize, usize) {
    const LANES: u64 = 0x0000_0001_0000_0001;
    // Two places at a time, each in 32 bits: bit 16 outlives the subtraction where `place` is greater.
    let minuend: u64 = (place as u64 + 0xffff) * LANES;
    let greater = |lasts: u64| (minuend - (lasts & (0xffff * LANES))) >> 16 & LANES;
    let sums: u64 =
        (0..WORDS).map(|at| line.word(at)).map(|word| greater(word) + greater(word >> 16)).sum();
    let before = (sums + (sums >> 32)) as u32 as usize;
    let previous: usize = before.saturating_sub(1);
    let last = (line.word(previous / PLACES_A_WORD) >> (16 * (previous % PLACES_A_WORD))) as u16;
    (before, place.wrapping_sub((usize::from(last) + 1) * usize::from(before > 0)))
}

/// From a directory: which of the block's lines holds `place`, and where in it.
#[inline(always)]
pub(super) fn find_line(directory: &Line, place: usize) -> (usize, usize) {
    let (before, place) = find::<DIRECTORY_WORDS>(directory, place);
    (before + 1, place)
}

/// The codes of the run that holds `place`, and where in it.
#[inline(always)]
pub(super) fn find_run(line: &Line, place: usize) -> (u64, usize) {
    let (before, place) = find::<FIRST_RUN>(line, place);
    (line.word(FIRST_RUN + before.min(RUNS_A_LINE - 1)), place)
}
