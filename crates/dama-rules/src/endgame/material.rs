//! Which tables there are, and which of them a question needs.

use alloc::vec::Vec;

use super::set::{KING_SQUARES, MAN_SQUARES, choose};
use crate::position::MOST_PIECES_IN_TABLES;

/// How many pieces one side has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Force {
    pub(super) men: usize,
    pub(super) kings: usize,
}

impl Force {
    /// One more than the greatest [`id`](Self::id): a side leaves at least one piece to the other.
    const IDS: usize = MOST_PIECES_IN_TABLES * (MOST_PIECES_IN_TABLES + 1) / 2;

    #[inline]
    fn pieces(self) -> usize {
        self.men + self.kings
    }

    #[inline]
    fn id(self) -> usize {
        self.pieces() * (self.pieces() + 1) / 2 + self.kings
    }

    /// The ways to place the men.
    #[inline]
    pub(super) fn man_sets(self) -> usize {
        choose(MAN_SQUARES, self.men)
    }

    /// The ways to place the kings.
    #[inline]
    pub(super) fn king_sets(self) -> usize {
        choose(KING_SQUARES, self.kings)
    }

    /// Whether captures and crownings can turn this force into `other`.
    fn may_become(self, other: Force) -> bool {
        other.men <= self.men && other.pieces() <= self.pieces()
    }
}

/// The pieces of the side to move and of the side that waits. Colour plays no part: turning the
/// board round gives the same game, so one table serves both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Material {
    pub(super) mover: Force,
    pub(super) waiter: Force,
}

impl Material {
    pub(super) const IDS: usize = Force::IDS * (Force::IDS + 1) / 2;

    /// Every material may become this one.
    pub(super) const KING_EACH: Material =
        Material { mover: Force { men: 0, kings: 1 }, waiter: Force { men: 0, kings: 1 } };

    /// A number that this material shares only with its swapped form.
    #[inline]
    pub(super) fn id(self) -> usize {
        let (mover, waiter) = (self.mover.id(), self.waiter.id());
        let greater = mover.max(waiter);
        greater * (greater + 1) / 2 + mover.min(waiter)
    }

    /// Of the two with one [`id`](Self::id), whether this is the one whose table comes second.
    #[inline]
    pub(super) fn is_second(self) -> bool {
        self.mover.id() < self.waiter.id()
    }

    pub(super) fn pieces(self) -> usize {
        self.mover.pieces() + self.waiter.pieces()
    }

    /// The same pieces with the other side to move. The two tables are solved together.
    pub(super) fn swapped(self) -> Material {
        Material { mover: self.waiter, waiter: self.mover }
    }

    /// How many tables this material and its swapped form make.
    pub(super) fn tables(self) -> usize {
        if self.mover == self.waiter { 1 } else { 2 }
    }

    /// The entries of one table for each placing of the men.
    pub(super) fn slice_len(self) -> u64 {
        self.mover.king_sets() as u64 * self.waiter.king_sets() as u64
    }

    /// The entries of one table.
    pub(super) fn table_len(self) -> u64 {
        self.mover.man_sets() as u64 * self.waiter.man_sets() as u64 * self.slice_len()
    }

    /// The entries of its table, and of its swapped form's if that is another.
    pub(super) fn entries(self) -> u64 {
        self.tables() as u64 * self.table_len()
    }

    /// The first of each swapped pair of up to so many pieces that is `wanted`, each after all
    /// that it may become.
    pub(super) fn up_to(most: usize, wanted: &dyn Fn(Material) -> bool) -> Vec<Material> {
        let mut all = Vec::new();
        for pieces in 2..=most {
            for men in 0..=pieces {
                let kings = pieces - men;
                for split in 0..(men + 1) * (kings + 1) {
                    let mover = Force { men: split % (men + 1), kings: split / (men + 1) };
                    let waiter = Force { men: men - mover.men, kings: kings - mover.kings };
                    let material = Material { mover, waiter };
                    if waiter.pieces() > 0 && !material.is_second() && wanted(material) {
                        all.push(material);
                    }
                }
            }
        }
        all
    }

    /// Whether a game with this material can come to `other`, with either side to move.
    pub(super) fn reaches(self, other: Material) -> bool {
        let becomes =
            |to: Material| self.mover.may_become(to.mover) && self.waiter.may_become(to.waiter);
        becomes(other) || becomes(other.swapped())
    }
}
