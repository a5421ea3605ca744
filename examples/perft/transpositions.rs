//! Perft with a table of the counts that are already known, shared by the threads.

use std::hint::black_box;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Context;
use board_core::perft;

use crate::game::{Counted, children};

/// An entry keeps its depth in the lowest byte, and its count above.
const DEPTH_BITS: u32 = 8;

/// `check` is the key XOR the data, so that two threads' halves never pass for one entry.
#[derive(Default)]
struct Entry {
    check: AtomicU64,
    data: AtomicU64,
}

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

pub(crate) struct Transpositions(Vec<Bucket>);

impl Transpositions {
    pub(crate) fn new(mebibytes: u32) -> anyhow::Result<Transpositions> {
        let len: usize =
            usize::try_from((u64::from(mebibytes) << 20) / size_of::<Bucket>() as u64)?;
        let mut buckets: Vec<Bucket> = Vec::new();
        let room = buckets.try_reserve_exact(len);
        room.with_context(|| format!("there is no room for a table of {mebibytes} MiB"))?;
        buckets.resize_with(len, Bucket::default);
        Ok(Transpositions(buckets))
    }

    /// The leaves at `depth`; `None` if 64 bits cannot hold their number.
    pub(crate) fn perft<P: Counted>(&self, position: &P, depth: u8) -> Option<u64> {
        if depth < 2 {
            return Some(perft(position, depth));
        }
        let (key, bucket): (u64, &Bucket) = (position.key(), self.bucket(position, depth));
        for entry in &bucket.0 {
            let data: u64 = entry.data.load(Relaxed);
            if data as u8 == depth && entry.check.load(Relaxed) ^ data == key {
                return Some(data >> DEPTH_BITS);
            }
        }
        let count: u64 = match depth {
            2 => perft(position, depth),
            _ => {
                let children: Vec<P> = children(position);
                // Touched together, the buckets come from memory at once instead of in turn.
                for child in &children {
                    black_box(self.bucket(child, depth - 1).0[0].data.load(Relaxed));
                }
                let add = |sum: u64, child: &P| sum.checked_add(self.perft(child, depth - 1)?);
                children.iter().try_fold(0, add)?
            }
        };
        // The shallowest count is the cheapest to find again.
        let shallowest = bucket.0.iter().min_by_key(|entry| entry.data.load(Relaxed) as u8);
        if let Some(entry) = shallowest.filter(|_| count.leading_zeros() >= DEPTH_BITS) {
            let data: u64 = count << DEPTH_BITS | u64::from(depth);
            entry.data.store(data, Relaxed);
            entry.check.store(key ^ data, Relaxed);
        }
        Some(count)
    }

    /// The occupied squares have a say, so that positions in one bucket do not share bits of their
    /// keys, and all 64 are left to tell them apart.
    fn bucket<P: Counted>(&self, position: &P, depth: u8) -> &Bucket {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let hash: u64 =
            position.key() ^ (position.occupied().0 ^ u64::from(depth)).wrapping_mul(ODD);
        &self.0[((u128::from(hash) * self.0.len() as u128) >> 64) as usize]
    }
}
