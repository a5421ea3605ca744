//! What is to be drawn, in terms that know neither game.

use super::figure::Figure;
use super::marks::Marks;
use crate::{Bitboard, Square};

/// All that there is to see on a board.
#[derive(Clone, Debug)]
pub struct Scene {
    /// By square.
    pub(super) figures: [Option<Figure>; 64],
    /// The marks, to which a game adds the board's own.
    pub marks: Marks,
    pub(super) flipped: bool,
    pub(super) coordinates: bool,
    pub(super) pixels: u16,
}

impl Scene {
    /// A board with these pieces, all its squares in play, and nothing marked.
    pub fn new(figure_at: impl Fn(Square) -> Option<Figure>) -> Scene {
        let figures = Square::ALL.map(figure_at);
        Scene { figures, marks: Marks::NONE, flipped: false, coordinates: true, pixels: 440 }
    }

    /// The square in a column and row of the picture, counted from its top left.
    pub(super) fn square_at(&self, column: usize, row: usize) -> Square {
        Square::wrapping((row * 8 + column) ^ self.mirror())
    }

    /// The number to show on a square.
    pub(super) fn number_of(&self, square: Square) -> Option<u8> {
        self.marks.numbers[square.index()].filter(|_| self.coordinates)
    }

    /// The squares that are drawn dark. On a mirrored board those in play are, and a1 is light.
    pub(super) fn dark_squares(&self) -> Bitboard {
        if self.marks.playable == Bitboard::LIGHT { Bitboard::LIGHT } else { Bitboard::DARK }
    }

    /// The inverse of [`square_at`](Self::square_at).
    pub(super) fn place_of(&self, square: Square) -> (usize, usize) {
        let place = square.index() ^ self.mirror();
        (place % 8, place / 8)
    }

    /// The bits of a square's index that run against the picture: the file's or the rank's.
    fn mirror(&self) -> usize {
        if self.flipped { 0o07 } else { 0o70 }
    }
}
