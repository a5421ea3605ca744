//! The two lines of a bishop or a rook, in the order in which their moves are listed.

use board_core::internal::const_array;
use board_core::{Bitboard, Square, attacks};

use crate::Move;

/// A slider's lines without its own square, and its moves along each on an empty board.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Lines {
    pub(super) moves: [[u16; 8]; 2],
    pub(super) squares: [Bitboard; 2],
}

/// The diagonal that rises towards the h-file, and the other.
#[inline(always)]
pub(super) const fn diagonal(from: Square) -> &'static Lines {
    &LINES[0][from.index()]
}

/// The rank and the file.
#[inline(always)]
pub(super) const fn straight(from: Square) -> &'static Lines {
    &LINES[1][from.index()]
}

static LINES: [[Lines; 64]; 2] = [
    const_array!(64, |index| {
        let from: Square = Square::ALL[index];
        let above_a1: i8 = from.rank() as i8 - from.file() as i8;
        let rising: Bitboard = attacks::line(Square::A1, Square::H8).shift(0, above_a1);
        Lines::new(from, attacks::diagonals(from), rising)
    }),
    const_array!(64, |index| {
        let from: Square = Square::ALL[index];
        Lines::new(from, attacks::straights(from), Bitboard::from_rank(from.rank()))
    }),
];

impl Lines {
    const fn new(from: Square, both: Bitboard, first: Bitboard) -> Lines {
        let squares: [Bitboard; 2] = [Bitboard(both.0 & first.0), Bitboard(both.0 & !first.0)];
        Lines { moves: [moves_to(from, squares[0]), moves_to(from, squares[1])], squares }
    }
}

const fn moves_to(from: Square, mut targets: Bitboard) -> [u16; 8] {
    let (mut moves, mut count) = ([0; 8], 0);
    while let Some(to) = targets.first() {
        moves[count] = Move::new(from, to).0;
        (targets, count) = (targets.without_first(), count + 1);
    }
    moves
}
