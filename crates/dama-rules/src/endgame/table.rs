//! The verdicts on one material, as they are kept in memory.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::SolveError;
use super::verdict::Verdict;

/// The entries of every block but a table's last. Table files have the same blocks.
pub(super) const BLOCK_LEN: usize = 1 << 20;

pub(super) const PALETTE_LEN: usize = 1 << u8::BITS;

/// The different verdicts of a block in ascending order of their bits, then `Verdict::NONE`.
pub(super) type Palette = [Verdict; PALETTE_LEN];

pub(super) struct Table {
    pub(super) blocks: Vec<Block>,
}

/// Nearly every block has few enough different verdicts for one byte an entry.
pub(super) enum Block {
    Narrow { codes: Vec<u8>, palette: Box<Palette> },
    Wide(Vec<Verdict>),
}

impl Table {
    /// The most that a table of `len` entries keeps.
    pub(super) fn most_bytes(len: u64) -> u64 {
        let overhead = (size_of::<Block>() + size_of::<Palette>()) as u64;
        2 * len + len.div_ceil(BLOCK_LEN as u64) * overhead
    }

    #[inline(always)]
    pub(super) fn get(&self, index: usize) -> Verdict {
        match &self.blocks[index / BLOCK_LEN] {
            Block::Narrow { codes, palette } => palette[usize::from(codes[index % BLOCK_LEN])],
            Block::Wide(verdicts) => verdicts[index % BLOCK_LEN],
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.blocks.iter().map(Block::bytes).sum()
    }
}

impl Block {
    const BIT_PATTERNS: usize = 1 << u16::BITS;

    /// The most that [`pack`](Self::pack) needs for a block of a table of `len` entries.
    pub(super) fn working_bytes(len: u64) -> u64 {
        2 * len.min(BLOCK_LEN as u64) + Block::BIT_PATTERNS as u64
    }

    /// Takes each entry's verdict, or `Verdict::NONE` if it is no position.
    pub(super) fn pack(len: usize, entry: impl Fn(usize) -> Verdict) -> Result<Block, SolveError> {
        let mut code_of: Vec<u8> = filled(Block::BIT_PATTERNS, 0)?;
        (0..len).for_each(|at| code_of[usize::from(entry(at).0)] = 1);
        code_of[usize::from(Verdict::NONE.0)] = 0;
        let present = code_of.iter().enumerate().filter(|&(_, &seen)| seen != 0);
        let present = present.map(|(bits, _)| Verdict(bits as u16));
        if !present.clone().all(Verdict::is_storable) {
            return Err(SolveError::TooDeep);
        }
        let present: Vec<Verdict> = present.take(PALETTE_LEN + 1).collect();
        let Some(palette) = palette_of(&present) else {
            return collected(len, entry).map(Block::Wide);
        };
        for (verdict, code) in present.iter().zip(0..=u8::MAX) {
            code_of[usize::from(verdict.0)] = code;
        }
        let codes = collected(len, |at| code_of[usize::from(entry(at).0)])?;
        Ok(Block::Narrow { codes, palette })
    }

    fn bytes(&self) -> usize {
        size_of::<Block>()
            + match self {
                Block::Narrow { codes, .. } => codes.len() + size_of::<Palette>(),
                Block::Wide(verdicts) => size_of_val(&verdicts[..]),
            }
    }
}

/// `None` if there are too many.
pub(super) fn palette_of(verdicts: &[Verdict]) -> Option<Box<Palette>> {
    let mut palette: Box<Palette> = Box::new([Verdict::NONE; PALETTE_LEN]);
    palette.get_mut(..verdicts.len())?.copy_from_slice(verdicts);
    Some(palette)
}

/// `len` items, with an error in place of an abort if the system has no room.
pub(super) fn collected<T>(len: usize, item: impl FnMut(usize) -> T) -> Result<Vec<T>, SolveError> {
    let mut items = Vec::new();
    items.try_reserve_exact(len).map_err(|_| SolveError::OutOfMemory)?;
    items.extend((0..len).map(item));
    Ok(items)
}

/// `vec![value; len]`, in the manner of [`collected`].
pub(super) fn filled<T: Copy>(len: usize, value: T) -> Result<Vec<T>, SolveError> {
    collected(len, |_| value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_verdict_too_many_makes_a_block_wide_and_loses_nothing() {
        for different in [1, 256, 257, 30_000] {
            let verdict = |at: usize| Verdict(Verdict::LOST.0 + (at % different) as u16);
            let block = Block::pack(2 * different, verdict).unwrap();
            assert_eq!(matches!(block, Block::Wide(_)), different > 256);
            let table = Table { blocks: alloc::vec![block] };
            assert!(table.bytes() as u64 <= Table::most_bytes(2 * different as u64));
            assert!((0..2 * different).all(|at| table.get(at) == verdict(at)));
        }
    }
}
