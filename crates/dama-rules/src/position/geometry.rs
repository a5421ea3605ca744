//! The playing squares and their diagonals.
//!
//! They are [`Bitboard::DARK`], or on a mirrored board [`Bitboard::LIGHT`].

use board_core::internal::const_array;
use board_core::{Bitboard, Color, Rank, Square};

/// The squares off the edge, 18 of each colour: only there can a piece be jumped.
pub(crate) const INNER: Bitboard = Bitboard(0x007e_7e7e_7e7e_7e00);

/// All the squares of the colour that `pieces` stand on.
#[inline(always)]
pub(crate) const fn same_color(pieces: Bitboard) -> Bitboard {
    if pieces.0 & Bitboard::LIGHT.0 == 0 { Bitboard::DARK } else { Bitboard::LIGHT }
}

/// The row on which the men of `color` are crowned.
#[inline(always)]
pub(crate) const fn far_row(color: Color) -> Bitboard {
    Bitboard::from_rank(color.relative_rank(Rank::Eighth))
}

/// The squares as the other side sees them.
#[inline]
pub(crate) fn turned(squares: Bitboard) -> Bitboard {
    Bitboard(squares.0.reverse_bits())
}

/// The dark square that has `index` others before it, from a1 along each rank.
#[inline(always)]
pub(crate) const fn dark_square(index: usize) -> Square {
    Square::wrapping(2 * index + index / 4 % 2)
}

/// The inverse of [`dark_square`]. Light squares are counted likewise.
#[inline(always)]
pub(crate) const fn dark_index(square: Square) -> usize {
    square.index() / 2
}

/// A way along a diagonal, as White sees the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    DownLeft,
    DownRight,
    UpLeft,
    UpRight,
}

use Direction::*;

impl Direction {
    pub(crate) const ALL: [Direction; 4] = [DownLeft, DownRight, UpLeft, UpRight];

    /// The ways in which the men of `color` move: towards the a-file, and towards the h-file.
    #[inline(always)]
    pub(crate) const fn forwards(color: Color) -> [Direction; 2] {
        match color {
            Color::White => [UpLeft, UpRight],
            Color::Black => [DownLeft, DownRight],
        }
    }

    /// The way from one square to another on its diagonal.
    #[inline(always)]
    pub(crate) const fn between(from: Square, to: Square) -> Direction {
        let up = to.index() > from.index();
        let right = to.file().index() > from.file().index();
        Direction::ALL[2 * up as usize + right as usize]
    }

    #[inline(always)]
    pub(crate) const fn reverse(self) -> Direction {
        Direction::ALL[3 - self as usize]
    }

    /// Moves playing squares one step. One that leaves by a side comes back in the other colour,
    /// so intersecting the result with any playing squares is all the masking that it needs.
    #[inline(always)]
    pub(crate) const fn step(self, squares: Bitboard) -> Bitboard {
        Bitboard(match self {
            DownLeft => squares.0 >> 9,
            DownRight => squares.0 >> 7,
            UpLeft => squares.0 << 7,
            UpRight => squares.0 << 9,
        })
    }

    /// The square one step on, if it is on the board.
    pub(crate) const fn next(self, from: Square) -> Option<Square> {
        let from = Bitboard::from_square(from);
        Bitboard(self.step(from).0 & same_color(from).0).first()
    }

    /// The squares from a square, which is left out, to the edge.
    #[inline(always)]
    pub(crate) fn ray(self, from: Square) -> Bitboard {
        RAYS[from.index()][self as usize]
    }
}

static RAYS: [[Bitboard; 4]; 64] = const_array!(64, |from| const_array!(4, |direction| {
    let (mut ray, mut square) = (Bitboard::EMPTY, Square::ALL[from]);
    while let Some(next) = Direction::ALL[direction].next(square) {
        (ray.0, square) = (ray.0 | Bitboard::from_square(next).0, next);
    }
    ray
}));
