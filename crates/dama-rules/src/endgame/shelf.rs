//! The solved tables of one rule set, and what they say of a position.

use alloc::boxed::Box;
use std::sync::OnceLock;

use board_core::Bitboard;

use super::index::{Armies, seen_by};
use super::material::Material;
use super::table::Table;
use super::verdict::Verdict;
use crate::{Move, Position, Rules};

/// A table appears once, complete, and after all that its positions can reach by a capture or a
/// crowning. Reading takes no lock.
pub(super) struct Shelf {
    pub(super) rules: Rules,
    /// By material. They are made with the first table, whose claim on memory covers them.
    slots: OnceLock<Box<[Slot]>>,
}

type Slot = OnceLock<Box<Table>>;

impl Shelf {
    /// What the slots take.
    pub(super) const BYTES: usize = Material::IDS * size_of::<Slot>();

    pub(super) fn new(rules: Rules) -> Shelf {
        Shelf { rules, slots: OnceLock::new() }
    }

    #[inline]
    fn table(&self, material: Material) -> Option<&Table> {
        Some(self.slots.get()?[material.id()].get()?)
    }

    pub(super) fn has(&self, material: Material) -> bool {
        self.table(material).is_some()
    }

    /// Keeps a table, and tells how many more bytes the shelf now holds.
    pub(super) fn put(&self, material: Material, table: Table) -> usize {
        let mut bytes = table.bytes();
        let slots = self.slots.get_or_init(|| {
            bytes += Shelf::BYTES;
            (0..Material::IDS).map(|_| Slot::new()).collect()
        });
        let fresh = slots[material.id()].set(Box::new(table)).is_ok();
        debug_assert!(fresh, "no table is solved twice");
        bytes
    }

    /// The verdict on a position with no huff pending, if its table is solved.
    pub(super) fn get(&self, armies: Armies) -> Option<Verdict> {
        if armies.mover.all().is_empty() {
            return Some(Verdict::LOST);
        }
        if armies.waiter.all().is_empty() {
            return Some(Verdict::WON);
        }
        let (material, index) = armies.locate();
        Some(self.table(material)?.get(index))
    }

    /// The verdict when some of the waiting side's pieces, on the squares that it sees, are
    /// `huffable`. `declined` is the verdict without that.
    #[inline]
    pub(super) fn with_huffs(
        &self,
        declined: Verdict,
        armies: Armies,
        huffable: Bitboard,
    ) -> Option<Verdict> {
        if huffable.is_empty() || armies.mover.all().is_empty() {
            return Some(declined);
        }
        let mut best = if declined.blocked { Verdict::LOST } else { declined };
        for square in huffable {
            let after = Armies { waiter: armies.waiter.without(square), ..armies };
            best = best.or(self.get(after)?.before_huff());
        }
        Some(best)
    }

    pub(super) fn judge(&self, position: &Position) -> Option<Verdict> {
        let armies = Armies::of(position);
        self.with_huffs(self.get(armies)?, armies, seen_by(!position.turn(), position.huffable()))
    }

    /// The verdict on a legal move, for the side that makes it.
    pub(super) fn judge_move(&self, position: &Position, mv: Move) -> Option<Verdict> {
        let mut next = *position;
        next.play_unchecked(mv);
        let after = self.judge(&next)?;
        Some(if mv.is_huff() { after.before_huff() } else { after.before_move(mv.is_capture()) })
    }
}
