//! Moves handed out a set at a time.

use core::fmt;
use core::iter::FusedIterator;

use board_core::internal::{Hidden, const_array};
use board_core::{Bitboard, Filter, Square};

use super::list::Writer;
use crate::Move;

/// The move, or the part of one, that each bit of a set stands for.
pub(super) type MoveTable = [Move; 64];

/// Each square as the end of a move.
static ENDS: MoveTable =
    const_array!(64, |to| Move::new(Square::A1, Square::ALL[to], Bitboard::EMPTY, false));

static HUFFS: MoveTable = const_array!(64, |square| Move::huff(Square::ALL[square]));

/// Some legal moves that were found together, such as the plain moves of all the men. They can
/// be counted without being listed. See [`Position::visit_moves`](crate::Position::visit_moves).
#[derive(Clone, Copy)]
pub struct MoveSet {
    table: &'static MoveTable,
    /// What all the moves have in common, beyond their entries in the table.
    shared: Move,
    chosen: Bitboard,
}

impl MoveSet {
    #[inline(always)]
    pub(super) fn from_table(table: &'static MoveTable, chosen: Bitboard) -> MoveSet {
        MoveSet { table, shared: Move::BLANK, chosen }
    }

    /// The moves that differ only in which of `ends` they end on.
    #[inline(always)]
    pub(super) fn fan(from: Square, ends: Bitboard, jumped: Bitboard, crowns: bool) -> MoveSet {
        MoveSet { table: &ENDS, shared: Move::new(from, Square::A1, jumped, crowns), chosen: ends }
    }

    #[inline(always)]
    pub(super) fn single(mv: Move) -> MoveSet {
        MoveSet { table: &ENDS, shared: mv, chosen: Square::A1.into() }
    }

    #[inline(always)]
    pub(super) fn huffs(pieces: Bitboard) -> MoveSet {
        MoveSet::from_table(&HUFFS, pieces)
    }

    /// How many moves the set has.
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.chosen.len()
    }

    /// Whether the set has no move.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.chosen.is_empty()
    }

    /// The moves.
    #[inline(always)]
    pub fn iter(&self) -> MoveSetIter {
        MoveSetIter(*self)
    }

    #[inline(always)]
    fn get(&self, bit: Square) -> Move {
        self.table[bit.index()].merge(self.shared)
    }

    /// The move that has `n` others before it.
    #[inline(always)]
    pub(super) fn nth<C: board_core::cpu::Cpu>(&self, cpu: C, n: usize) -> Move {
        self.get(cpu.nth_square(Hidden, self.chosen, n))
    }

    /// Appends the moves to `list`, so many `PAIRS` at a time whether or not there are that many:
    /// a loop that seldom repeats is seldom mispredicted. In larger blocks than pairs, the
    /// optimiser would look the moves up with a slow AVX-512 gather.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn write<const PAIRS: usize>(mut self, list: &mut Writer<'_>) {
        let mut left = self.len();
        loop {
            for _ in 0..PAIRS {
                list.push_some([self.pop_or_any(), self.pop_or_any()], left);
                left -= left.min(2);
            }
            if self.is_empty() {
                break;
            }
        }
    }

    /// Takes out the first move; if there is none, returns any.
    #[inline(always)]
    fn pop_or_any(&mut self) -> Move {
        let bit = Square::wrapping(self.chosen.0.trailing_zeros() as usize);
        self.chosen = self.chosen.without_first();
        self.get(bit)
    }

    /// The moves that start and end where `filter` allows.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn within(mut self, filter: Filter) -> MoveSet {
        let (origins, targets) = (filter.origins(), filter.targets());
        if (origins & targets) != Bitboard::FULL {
            for bit in self.chosen {
                let mv = self.get(bit);
                if !(origins.contains(mv.from()) && targets.contains(mv.to())) {
                    self.chosen ^= bit;
                }
            }
        }
        self
    }
}

impl IntoIterator for MoveSet {
    type Item = Move;
    type IntoIter = MoveSetIter;

    #[inline(always)]
    fn into_iter(self) -> MoveSetIter {
        self.iter()
    }
}

impl IntoIterator for &MoveSet {
    type Item = Move;
    type IntoIter = MoveSetIter;

    #[inline(always)]
    fn into_iter(self) -> MoveSetIter {
        self.iter()
    }
}

impl fmt::Debug for MoveSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self).finish()
    }
}

/// The moves of a [`MoveSet`].
#[derive(Clone, Debug)]
pub struct MoveSetIter(MoveSet);

impl Iterator for MoveSetIter {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        let bit = self.0.chosen.first()?;
        self.0.chosen = self.0.chosen.without_first();
        Some(self.0.get(bit))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for MoveSetIter {}

impl FusedIterator for MoveSetIter {}
