//! Sets of squares, numbered by the combinatorial number system.

use board_core::Bitboard;

use crate::position::MOST_PIECES_IN_TABLES;
use crate::position::geometry::{dark_index, dark_square};

pub(super) const KING_SQUARES: usize = 32;
/// A man is never on his far row.
pub(super) const MAN_SQUARES: usize = 28;

static BINOMIALS: [[u32; KING_SQUARES + 1]; MOST_PIECES_IN_TABLES] = {
    let mut table = [[0; KING_SQUARES + 1]; MOST_PIECES_IN_TABLES];
    table[0] = [1; KING_SQUARES + 1];
    let mut cell = KING_SQUARES;
    while cell < KING_SQUARES * MOST_PIECES_IN_TABLES {
        let (k, n) = (cell / KING_SQUARES, cell % KING_SQUARES);
        table[k][n + 1] = table[k][n] + table[k - 1][n];
        cell += 1;
    }
    table
};

/// The ways to choose `k` of `n` squares. `k` is below [`MOST_PIECES_IN_TABLES`], and the remainder
/// only spares a bounds check.
#[inline]
pub(super) fn choose(n: usize, k: usize) -> usize {
    BINOMIALS[k % MOST_PIECES_IN_TABLES][n] as usize
}

/// Squares, and their number among all sets of so many.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Set {
    pub(super) squares: Bitboard,
    number: u32,
    pub(super) len: u32,
}

impl Set {
    /// There must be fewer than [`MOST_PIECES_IN_TABLES`] squares.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn of(squares: Bitboard) -> Set {
        let (mut number, mut len) = (0, 0);
        for square in squares {
            len += 1;
            number += choose(dark_index(square), len) as u32;
        }
        Set { squares, number, len: len as u32 }
    }

    /// The set of `len` squares with this number.
    pub(super) fn numbered(number: usize, len: usize) -> Set {
        let (mut squares, mut index, mut rest) = (Bitboard::EMPTY, KING_SQUARES, number);
        for left in (1..=len).rev() {
            index -= 1;
            while choose(index, left) > rest {
                index -= 1;
            }
            rest -= choose(index, left);
            squares |= dark_square(index);
        }
        Set { squares, number: number as u32, len: len as u32 }
    }

    #[inline(always)]
    pub(super) fn number(self) -> usize {
        self.number as usize
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn without(self, squares: Bitboard) -> Set {
        if (self.squares & squares).any() { Set::of(self.squares - squares) } else { self }
    }
}
