//! Counting lines and columns.

use crate::arch::byte_mask::byte_mask;
use crate::cpu::Cpu;
use crate::prose::is_blank;

/// A line and a column, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    pub(crate) line: u64,
    pub(crate) column: u64,
}

impl Place {
    pub(crate) const FIRST: Place = Place { line: 1, column: 1 };
}

/// The place of one offset in the text.
#[derive(Clone, Copy)]
pub(super) struct LineCounter {
    pub(super) offset: u64,
    pub(super) place: Place,
    /// Whether only blanks come before it on its line.
    pub(super) starts_line: bool,
    after_cr: bool,
}

impl LineCounter {
    pub(super) const START: LineCounter =
        LineCounter { offset: 0, place: Place::FIRST, starts_line: true, after_cr: false };

    /// Counts on over the text that comes next.
    pub(super) fn after(self, passed: &str) -> LineCounter {
        if passed.is_empty() {
            return self;
        }
        let ends_crlf: bool = self.after_cr && passed.starts_with('\n');
        let breaks: u64 = crate::with_cpu!(|cpu| count_line_breaks(cpu, passed.as_bytes()));
        let line_start: Option<usize> =
            if breaks > 0 { passed.bytes().rposition(is_line_break) } else { None };
        let (first_column, on_line) =
            line_start.map_or((self.place.column, passed), |at| (1, &passed[at + 1..]));
        let marks: usize = if on_line.is_ascii() { 0 } else { on_line.matches('\u{feff}').count() };
        LineCounter {
            offset: self.offset + passed.len() as u64,
            place: Place {
                line: self.place.line + breaks - u64::from(ends_crlf),
                column: first_column + (on_line.chars().count() - marks) as u64,
            },
            starts_line: (breaks > 0 || self.starts_line) && on_line.chars().all(is_blank),
            after_cr: passed.ends_with('\r'),
        }
    }
}

#[inline(always)]
pub(crate) fn is_line_break(byte: u8) -> bool {
    (byte == b'\n') | (byte == b'\r')
}

/// Counts LF, CR and CRLF as one each.
#[cfg_attr(not(debug_assertions), inline(always))]
fn count_line_breaks(cpu: impl Cpu, bytes: &[u8]) -> u64 {
    let (blocks, rest) = bytes.as_chunks::<64>();
    let (mut count, mut after_cr): (u64, u64) = (0, 0);
    for block in blocks {
        let returns: u64 = byte_mask(cpu, block, |byte| byte == b'\r');
        let feeds: u64 = byte_mask(cpu, block, |byte| byte == b'\n') & !(returns << 1 | after_cr);
        count += u64::from((returns | feeds).count_ones());
        after_cr = returns >> 63;
    }
    for &byte in rest {
        count += u64::from(byte == b'\r' || byte == b'\n' && after_cr == 0);
        after_cr = (byte == b'\r').into();
    }
    count
}
