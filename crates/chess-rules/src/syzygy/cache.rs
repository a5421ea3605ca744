//! A cache of fixed size that threads read without a lock, and without writing to it.
//!
//! Each table reserves a range of addresses, and an address has one slot, by its low bits. So tables
//! that fit together never evict each other. A slot is a sequence lock: a reader keeps what it read
//! only if the slot's stamp was the same before and after.

use core::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use core::sync::atomic::{AtomicU64, fence};
use std::boxed::Box;
use std::sync::OnceLock;

pub(super) const LINE_WORDS: usize = 15;
pub(super) type Words = [u64; LINE_WORDS];

/// The slots that are allocated at once.
const PAGE_SLOTS: usize = 512;
const MOST_PAGES: usize = 1 << 20;
/// A stamp counts the slot's writes in this many low bits, and is odd during one. Above them is the
/// tag of the address, or 0.
const COUNT_BITS: u32 = 24;

/// What one address holds.
#[derive(Default)]
pub(super) struct Line([AtomicU64; LINE_WORDS]);

impl Line {
    pub(super) fn new(words: Words) -> Line {
        Line(words.map(AtomicU64::new))
    }

    #[inline(always)]
    pub(super) fn word(&self, index: usize) -> u64 {
        self.0[index].load(Relaxed)
    }
}

#[derive(Default)]
#[repr(C, align(128))]
struct Slot {
    stamp: AtomicU64,
    line: Line,
}

pub(super) struct Cache {
    /// A power of two of them.
    pages: Box<[OnceLock<Box<[Slot]>>]>,
    slot_bits: u32,
    reserved: AtomicU64,
}

impl Cache {
    pub(super) fn new(bytes: usize) -> Cache {
        let pages: usize =
            1 << (bytes / size_of::<[Slot; PAGE_SLOTS]>()).clamp(1, MOST_PAGES).ilog2();
        Cache {
            pages: (0..pages).map(|_| OnceLock::new()).collect(),
            slot_bits: (pages * PAGE_SLOTS).ilog2(),
            reserved: AtomicU64::new(0),
        }
    }

    /// The first of `lines` addresses that nobody else has.
    pub(super) fn reserve(&self, lines: u64) -> u64 {
        self.reserved.fetch_add(lines, Relaxed)
    }

    /// What `look` finds at `address`, if that is cached. It may be shown a line that is half
    /// overwritten, and must not panic then; that answer is dropped.
    #[inline(always)]
    pub(super) fn read<T>(&self, address: u64, look: impl FnOnce(&Line) -> T) -> Option<T> {
        let slot: &Slot = self.page(address).get()?.get(address as usize % PAGE_SLOTS)?;
        let stamp: u64 = slot.stamp.load(Acquire);
        if stamp >> COUNT_BITS != self.tag(address) {
            return None;
        }
        let found: T = look(&slot.line);
        fence(Acquire);
        (slot.stamp.load(Relaxed) == stamp).then_some(found)
    }

    /// Keeps `words`, unless another thread is writing to their slot.
    pub(super) fn write(&self, address: u64, words: &Words) {
        let new_page = || (0..PAGE_SLOTS).map(|_| Slot::default()).collect();
        let slot: &Slot = &self.page(address).get_or_init(new_page)[address as usize % PAGE_SLOTS];
        let (stamp, tag) = (slot.stamp.load(Relaxed), self.tag(address));
        let count = |writes: u64| stamp.wrapping_add(writes) % (1 << COUNT_BITS);
        if stamp % 2 == 1
            || tag.leading_zeros() < COUNT_BITS
            || slot.stamp.compare_exchange(stamp, count(1), Acquire, Relaxed).is_err()
        {
            return;
        }
        fence(Release);
        for (cell, &word) in slot.line.0.iter().zip(words) {
            cell.store(word, Relaxed);
        }
        slot.stamp.store(tag << COUNT_BITS | count(2), Release);
    }

    #[inline(always)]
    fn page(&self, address: u64) -> &OnceLock<Box<[Slot]>> {
        &self.pages[(address / PAGE_SLOTS as u64) as usize & (self.pages.len() - 1)]
    }

    #[inline(always)]
    fn tag(&self, address: u64) -> u64 {
        (address >> self.slot_bits) + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threads_that_fight_over_a_slot_never_see_a_mixed_line() {
        let cache = Cache::new(0);
        let fight = |address: u64| {
            let mut hits = 0;
            for _ in 0..200_000 {
                match cache.read(address, |line| core::array::from_fn(|at| line.word(at))) {
                    Some(words) => {
                        assert_eq!(words, [address; LINE_WORDS]);
                        hits += 1;
                    }
                    None => cache.write(address, &[address; LINE_WORDS]),
                }
            }
            assert!(hits > 0);
        };
        std::thread::scope(|scope| {
            for thread in 0..4 {
                scope.spawn(move || fight(thread << 33));
            }
        });
    }
}
