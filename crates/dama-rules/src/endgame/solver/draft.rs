//! A material's tables while they are being solved.

use alloc::vec::Vec;
use core::sync::atomic::AtomicU16;
use core::sync::atomic::Ordering::Relaxed;

use crate::endgame::material::Material;
use crate::endgame::progress::Meter;
use crate::endgame::table::{BLOCK_LEN, Block, Table, collected};
use crate::endgame::verdict::Verdict;
use crate::endgame::{SolveError, parallel};

/// One table. Threads write their own slices while they read those of earlier levels; the joining
/// of threads between levels orders the two. An entry that is no position stays `Verdict::NONE`.
pub(super) struct Draft {
    blocks: Vec<Vec<AtomicU16>>,
}

impl Draft {
    /// The draft of `material`, then that of its swapped form if it differs.
    pub(super) fn both(
        material: Material,
        threads: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Draft>, SolveError> {
        let len = material.table_len() as usize;
        let drafts = (0..material.tables()).map(|_| {
            let blocks = parallel::map(threads, (0..len).step_by(BLOCK_LEN), meter, |start| {
                collected(BLOCK_LEN.min(len - start), |_| AtomicU16::new(Verdict::NONE.0))
            });
            blocks.map(|blocks| Draft { blocks })
        });
        drafts.collect()
    }

    #[inline(always)]
    pub(super) fn get(&self, index: usize) -> Verdict {
        Verdict(self.blocks[index / BLOCK_LEN][index % BLOCK_LEN].load(Relaxed))
    }

    #[inline(always)]
    pub(super) fn set(&self, index: usize, verdict: Verdict) {
        self.blocks[index / BLOCK_LEN][index % BLOCK_LEN].store(verdict.0, Relaxed);
    }

    /// Frees each block as it is packed, so that the tables are never in memory twice.
    pub(super) fn pack(
        drafts: Vec<Draft>,
        threads: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Table>, SolveError> {
        let (tables, each) = (drafts.len(), drafts[0].blocks.len());
        let blocks: Vec<_> = drafts.into_iter().flat_map(|draft| draft.blocks).collect();
        let packed = parallel::map(threads, blocks.into_iter(), meter, |entries| {
            Block::pack(entries.len(), |at| Verdict(entries[at].load(Relaxed)))
        });
        let mut packed = packed?.into_iter();
        collected(tables, |_| Table { blocks: packed.by_ref().take(each).collect() })
    }
}
