//! Where a position stands in its table.
//!
//! Each side's men and kings are numbered as sets of squares, seen from that side's own end of the
//! board. Passing the turn then only swaps the numbers. Entries in which two sets overlap are
//! never read.

use board_core::{Bitboard, Color, Square};

use super::material::{Force, Material};
use super::set::Set;
use crate::position::Board;
use crate::position::geometry::turned;

/// The squares as the side of `color` sees them.
#[inline(always)]
pub(super) fn seen_by(color: Color, squares: Bitboard) -> Bitboard {
    if color == Color::White { squares } else { turned(squares) }
}

/// A game on the light squares is the mirror image of one on the dark squares.
#[inline(always)]
pub(super) fn on_dark_squares(board: &Board) -> Board {
    if (board.occupied() & Bitboard::LIGHT).is_empty() {
        return *board;
    }
    let [us, them, kings, huffable] = [board.us, board.them, board.kings, board.huffable]
        .map(|squares| turned(squares).flip_ranks());
    Board { us, them, kings, huffable, ..*board }
}

/// One side's pieces, as that side sees the board.
#[derive(Clone, Copy, Debug)]
pub(super) struct Army {
    pub(super) men: Set,
    pub(super) kings: Set,
}

impl Army {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn of(board: &Board, color: Color) -> Army {
        let (all, kings) = (seen_by(color, board.by_color(color)), seen_by(color, board.kings));
        Army { men: Set::of(all - kings), kings: Set::of(all & kings) }
    }

    #[inline(always)]
    pub(super) fn all(&self) -> Bitboard {
        self.men.squares | self.kings.squares
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn without(&self, squares: Bitboard) -> Army {
        Army { men: self.men.without(squares), kings: self.kings.without(squares) }
    }

    /// After one of its pieces has moved.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn after(&self, from: Square, to: Square, crowns: bool) -> Army {
        let Army { men, kings } = *self;
        if kings.squares.contains(from) {
            Army { men, kings: Set::of((kings.squares - from) | to) }
        } else if crowns {
            Army { men: Set::of(men.squares - from), kings: Set::of(kings.squares | to) }
        } else {
            Army { men: Set::of((men.squares - from) | to), kings }
        }
    }

    #[inline(always)]
    fn force(&self) -> Force {
        Force { men: self.men.len as usize, kings: self.kings.len as usize }
    }
}

/// A position with no huff pending, whichever colour is to move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Armies {
    pub(super) mover: Army,
    pub(super) waiter: Army,
}

impl Armies {
    /// The board must be [on the dark squares](on_dark_squares).
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn of(board: &Board) -> Armies {
        let (white, black) = (Army::of(board, Color::White), Army::of(board, Color::Black));
        match board.turn {
            Color::White => Armies { mover: white, waiter: black },
            Color::Black => Armies { mover: black, waiter: white },
        }
    }

    #[inline(always)]
    pub(super) fn material(&self) -> Material {
        Material { mover: self.mover.force(), waiter: self.waiter.force() }
    }

    /// The entry in the table of its material, whose length must fit a `usize`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn index(&self) -> usize {
        let (Armies { mover, waiter }, material) = (self, self.material());
        let slice = mover.men.number() * material.waiter.man_sets() + waiter.men.number();
        let row = slice * material.mover.king_sets() + mover.kings.number();
        row * material.waiter.king_sets() + waiter.kings.number()
    }
}
