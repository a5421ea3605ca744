//! The tables in memory, by the mechanics of their rules and by material.

use alloc::boxed::Box;
use alloc::vec::Vec;
use std::sync::OnceLock;

use super::material::Material;
use super::table::Table;
use crate::rules::{Mechanics, Rules};

/// A material's table, then that of its swapped form if it differs.
type Slot = OnceLock<Vec<Table>>;

pub(super) struct Tablebase {
    pub(super) mechanics: Mechanics,
    /// Any rules with those mechanics, for the generator.
    pub(super) rules: Rules,
    /// By material. They are made with the first table, whose claim on memory covers them.
    slots: OnceLock<Vec<Slot>>,
}

impl Tablebase {
    pub(super) const SLOT_BYTES: usize = Material::IDS * size_of::<Slot>();

    pub(super) fn new(rules: Rules) -> Tablebase {
        Tablebase { mechanics: rules.mechanics(), rules, slots: OnceLock::new() }
    }

    /// The most that [`insert`](Self::insert) adds for a material. The slots are charged to the one
    /// that is solved first.
    pub(super) fn most_bytes(material: Material) -> u64 {
        let slots = if material == Material::KING_EACH { Tablebase::SLOT_BYTES } else { 0 };
        slots as u64 + material.tables() as u64 * Table::most_bytes(material.table_len())
    }

    #[inline(always)]
    pub(super) fn table(&self, material: Material) -> Option<&Table> {
        self.tables(material)?.get(usize::from(material.is_second()))
    }

    /// Those of a material and its swapped form, as a file has them.
    #[inline(always)]
    pub(super) fn tables(&self, material: Material) -> Option<&[Table]> {
        self.slots.get()?[material.id()].get().map(Vec::as_slice)
    }

    pub(super) fn has(&self, material: Material) -> bool {
        self.table(material).is_some()
    }

    /// Keeps a material's tables unless it has them, and tells how many more bytes it now holds.
    pub(super) fn insert(&self, material: Material, tables: Vec<Table>) -> usize {
        let mut added = 0;
        let slots = self.slots.get_or_init(|| {
            added += Tablebase::SLOT_BYTES;
            (0..Material::IDS).map(|_| Slot::new()).collect()
        });
        slots[material.id()].get_or_init(|| {
            added += tables.iter().map(Table::bytes).sum::<usize>();
            tables
        });
        added
    }
}

/// A tablebase for all mechanics that have been asked about, in a list that only grows, so that
/// reading takes no lock.
#[derive(Default)]
pub(super) struct Tablebases(OnceLock<Box<(Tablebase, Tablebases)>>);

impl Tablebases {
    #[inline]
    pub(super) fn of(&self, rules: Rules) -> &Tablebase {
        // Most programs play by one rule set.
        match self.0.get() {
            Some(link) if link.0.rules == rules => &link.0,
            _ => self.find_or_add(rules),
        }
    }

    #[inline(never)]
    fn find_or_add(mut self: &Self, rules: Rules) -> &Tablebase {
        loop {
            let last = || Box::new((Tablebase::new(rules), Tablebases::default()));
            let (tablebase, rest) = &**self.0.get_or_init(last);
            if tablebase.mechanics == rules.mechanics() {
                return tablebase;
            }
            self = rest;
        }
    }
}

/// Link by link: there are enough of them for recursion to overflow a small stack.
impl Drop for Tablebases {
    fn drop(&mut self) {
        while let Some(mut link) = self.0.take() {
            core::mem::swap(self, &mut link.1);
        }
    }
}
