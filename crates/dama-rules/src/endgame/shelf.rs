//! The solved tables of each rule set, and what they say of a position.

use alloc::boxed::Box;
use alloc::vec::Vec;
use std::sync::OnceLock;

use board_core::Bitboard;

use super::index::{Armies, seen_by};
use super::material::Material;
use super::table::Table;
use super::verdict::Verdict;
use crate::{Move, Position, Rules};

/// A shelf for each rule set that has been asked about, in a chain that only grows, so that
/// reading takes no lock.
#[derive(Default)]
pub(super) struct Shelves(OnceLock<Box<(Shelf, Shelves)>>);

impl Shelves {
    #[inline]
    pub(super) fn find(mut self: &Self, rules: Rules) -> Option<&Shelf> {
        loop {
            let (shelf, rest) = &**self.0.get()?;
            if shelf.rules == rules {
                return Some(shelf);
            }
            self = rest;
        }
    }

    pub(super) fn find_or_add(mut self: &Self, rules: Rules) -> &Shelf {
        loop {
            let last = || Box::new((Shelf::new(rules), Shelves::default()));
            let (shelf, rest) = &**self.0.get_or_init(last);
            if shelf.rules == rules {
                return shelf;
            }
            self = rest;
        }
    }
}

/// Link by link: there are enough rule sets for recursion to overflow the stack.
impl Drop for Shelves {
    fn drop(&mut self) {
        while let Some(mut link) = self.0.take() {
            core::mem::swap(self, &mut link.1);
        }
    }
}

/// A material's tables appear once, together, and after all that its positions can reach by a
/// capture or a crowning.
pub(super) struct Shelf {
    pub(super) rules: Rules,
    /// By material. They are made with the first table, whose claim on memory covers them.
    slots: OnceLock<Vec<Slot>>,
}

type Slot = OnceLock<Vec<Table>>;

impl Shelf {
    /// What the slots take.
    pub(super) const BYTES: usize = Material::IDS * size_of::<Slot>();

    pub(super) fn new(rules: Rules) -> Shelf {
        Shelf { rules, slots: OnceLock::new() }
    }

    #[inline]
    fn table(&self, material: Material) -> Option<&Table> {
        self.slots.get()?[material.id()].get()?.get(usize::from(material.is_second()))
    }

    pub(super) fn has(&self, material: Material) -> bool {
        self.table(material).is_some()
    }

    /// Keeps a material's tables, and tells how many more bytes the shelf now holds.
    pub(super) fn put(&self, material: Material, tables: Vec<Table>) -> usize {
        let mut bytes = tables.iter().map(Table::bytes).sum();
        let slots = self.slots.get_or_init(|| {
            bytes += Shelf::BYTES;
            (0..Material::IDS).map(|_| Slot::new()).collect()
        });
        let fresh = slots[material.id()].set(tables).is_ok();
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

    pub(super) fn best_move(&self, position: &Position) -> Option<Move> {
        // The moves' own tables may be solved before this one is.
        self.judge(position)?;
        let mut best = None;
        for &mv in &position.legal_moves() {
            let Verdict { score, mover_forces, waiter_forces, .. } =
                self.judge_move(position, mv)?;
            // The move itself breaks ties, so that the order of the list does not.
            best = best.max(Some((score, !waiter_forces, mover_forces, mv)));
        }
        best.map(|(.., mv)| mv)
    }

    /// The verdict on a legal move, for the side that makes it.
    pub(super) fn judge_move(&self, position: &Position, mv: Move) -> Option<Verdict> {
        let mut next = *position;
        next.play_unchecked(mv);
        let after = self.judge(&next)?;
        Some(if mv.is_huff() { after.before_huff() } else { after.before_move(mv.is_capture()) })
    }
}
