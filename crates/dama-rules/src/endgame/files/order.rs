//! Which entries of a block a file holds, and in what order.

use alloc::vec::Vec;

use board_core::Bitboard;

use crate::endgame::SolveError;
use crate::endgame::material::Material;
use crate::endgame::set::Set;
use crate::endgame::table::{BLOCK_LEN, collected, filled};
use crate::position::geometry::turned;

/// The squares that each number in an entry's index stands for, as the mover sees them. The number
/// that changes fastest comes first, and those of no pieces are left out.
pub(super) struct Axes(Vec<Vec<Bitboard>>);

impl Axes {
    pub(super) fn bytes(Material { mover, waiter }: Material) -> u64 {
        let sets = mover.man_sets() + mover.king_sets() + waiter.man_sets() + waiter.king_sets();
        (sets * size_of::<Bitboard>()) as u64
    }

    pub(super) fn new(Material { mover, waiter }: Material) -> Result<Axes, SolveError> {
        let axes: [(usize, usize, bool); 4] = [
            (waiter.kings, waiter.king_sets(), true),
            (mover.kings, mover.king_sets(), false),
            (waiter.men, waiter.man_sets(), true),
            (mover.men, mover.man_sets(), false),
        ];
        let axes = axes.into_iter().filter(|&(pieces, ..)| pieces > 0);
        let axes = axes.map(|(pieces, sets, is_waiters)| {
            collected(sets, |number| {
                let squares = Set::numbered(number, pieces).squares;
                if is_waiters { turned(squares) } else { squares }
            })
        });
        axes.collect::<Result<_, _>>().map(Axes)
    }

    /// The entries of the table.
    pub(super) fn len(&self) -> usize {
        self.0.iter().map(Vec::len).product()
    }

    /// How far apart two entries of a block lie that differ by one along each axis.
    pub(super) fn strides(&self) -> impl Iterator<Item = usize> {
        let strides = (0..self.0.len()).map(|axis| self.0[..axis].iter().map(Vec::len).product());
        strides.filter(|&stride| stride < BLOCK_LEN)
    }

    /// For each entry of a block, whether no two of its pieces share a square.
    pub(super) fn positions(&self, block: usize) -> Result<Positions, SolveError> {
        let (start, inner) = (block * BLOCK_LEN, &self.0[0]);
        let mut flags: Vec<bool> = filled(BLOCK_LEN.min(self.len() - start), false)?;
        let mut done = 0;
        while done < flags.len() {
            let (row, column) = ((start + done) / inner.len(), (start + done) % inner.len());
            if let Some(taken) = self.outer_squares(row) {
                for (flag, &squares) in flags[done..].iter_mut().zip(&inner[column..]) {
                    *flag = (squares & taken).is_empty();
                }
            }
            done += inner.len() - column;
        }
        Ok(Positions(flags))
    }

    /// The squares of the pieces that all entries of a row have in common, unless two share one.
    fn outer_squares(&self, mut row: usize) -> Option<Bitboard> {
        self.0[1..].iter().try_fold(Bitboard::EMPTY, |taken, axis| {
            let squares = axis[row % axis.len()];
            row /= axis.len();
            (taken & squares).is_empty().then_some(taken | squares)
        })
    }
}

/// Which entries of a block are positions. A file holds only those: every `stride`th from the
/// block's first entry, then every `stride`th from its second, and so on. That puts side by side
/// the positions that differ in the pieces which matter least.
pub(super) struct Positions(Vec<bool>);

impl Positions {
    pub(super) fn count(&self) -> usize {
        self.0.iter().filter(|&&is_position| is_position).count()
    }

    /// Visits each entry with the number of positions that come before it in the file. Callers
    /// treat all entries alike, since a branch on whether it is a position is seldom predicted.
    #[inline]
    fn for_each(&self, stride: usize, mut visit: impl FnMut(usize, usize)) {
        let mut stored = 0;
        for first in 0..stride.min(self.0.len()) {
            for entry in (first..self.0.len()).step_by(stride) {
                visit(entry, stored);
                stored += usize::from(self.0[entry]);
            }
        }
    }

    /// A byte for each position, in the file's order.
    pub(super) fn gather(
        &self,
        stride: usize,
        byte_of: impl Fn(usize) -> u8,
    ) -> Result<Vec<u8>, SolveError> {
        let mut bytes: Vec<u8> = filled(self.count() + 1, 0)?;
        self.for_each(stride, |entry, stored| bytes[stored] = byte_of(entry));
        bytes.pop();
        Ok(bytes)
    }

    /// The inverse of [`gather`](Self::gather). An entry that is no position gets any item.
    pub(super) fn scatter<T: Copy>(
        &self,
        stride: usize,
        stored: &[T],
        blank: T,
    ) -> Result<Vec<T>, SolveError> {
        let mut entries: Vec<T> = filled(self.0.len(), blank)?;
        let item = |at: usize| stored.get(at).copied().unwrap_or(blank);
        self.for_each(stride, |entry, at| entries[entry] = item(at));
        Ok(entries)
    }
}
