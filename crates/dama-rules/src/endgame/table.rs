//! The verdicts on one material, as they are kept.

use alloc::vec::Vec;

use super::SolveError;
use super::verdict::Verdict;

/// Most tables hold at most 256 different verdicts, and then take one byte an entry.
pub(super) enum Table {
    Narrow { codes: Vec<u8>, palette: Vec<u16> },
    Wide(Vec<u16>),
}

const CODES: usize = 256;
const BIT_PATTERNS: usize = 1 << 16;

impl Table {
    /// The most that a table of `len` entries keeps.
    pub(super) fn most_bytes(len: u64) -> u64 {
        2 * len + (size_of::<Table>() + CODES * size_of::<u16>()) as u64
    }

    /// The most that [`new`](Self::new) needs beyond that.
    pub(super) fn working_bytes(len: u64) -> u64 {
        len + BIT_PATTERNS as u64
    }

    /// Takes the bits of each entry's verdict.
    pub(super) fn new(entries: Vec<u16>) -> Result<Table, SolveError> {
        let mut code_of = filled(BIT_PATTERNS, 0u8)?;
        let mut codes = filled(entries.len(), 0)?;
        let mut palette = filled(CODES, Verdict::DEAD_DRAW.to_bits())?;
        let mut used = 1;
        for (code, &bits) in codes.iter_mut().zip(&entries) {
            let known = &mut code_of[usize::from(bits)];
            if (*known == 0) & (bits != Verdict::DEAD_DRAW.to_bits()) {
                let Ok(fresh) = u8::try_from(used) else { return Ok(Table::Wide(entries)) };
                (*known, palette[used]) = (fresh, bits);
                used += 1;
            }
            *code = *known;
        }
        Ok(Table::Narrow { codes, palette })
    }

    #[inline]
    pub(super) fn get(&self, index: usize) -> Verdict {
        Verdict::from_bits(match self {
            Table::Narrow { codes, palette } => palette[usize::from(codes[index])],
            Table::Wide(entries) => entries[index],
        })
    }

    pub(super) fn bytes(&self) -> usize {
        size_of::<Table>()
            + match self {
                Table::Narrow { codes, palette } => codes.len() + size_of_val(&palette[..]),
                Table::Wide(entries) => size_of_val(&entries[..]),
            }
    }
}

/// `vec![value; len]`, with an error in place of an abort if the system has no room.
#[inline(never)]
pub(super) fn filled<T: Copy>(len: usize, value: T) -> Result<Vec<T>, SolveError> {
    let mut items = Vec::new();
    items.try_reserve_exact(len).map_err(|_| SolveError::OutOfMemory)?;
    items.resize(len, value);
    Ok(items)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_verdict_too_many_makes_a_table_wide_and_loses_nothing() {
        for different in [1, CODES, CODES + 1, BIT_PATTERNS] {
            let entries: Vec<_> = (0..2 * different).map(|at| (at % different) as u16).collect();
            let table = Table::new(entries.clone()).unwrap();
            assert_eq!(matches!(table, Table::Wide(_)), different > CODES);
            assert!(table.bytes() as u64 <= Table::most_bytes(entries.len() as u64));
            assert!(entries.iter().enumerate().all(|(at, &bits)| table.get(at).to_bits() == bits));
        }
    }
}
