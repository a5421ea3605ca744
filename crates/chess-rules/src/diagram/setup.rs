//! Pictures of a board that need not be playable.

use core::convert::Infallible;

use board_core::diagram::Diagram;
use board_core::internal::{Layer, Sketch, diagram};
use board_core::{Color, Square};

use super::pieces;
use crate::Setup;

impl Setup {
    /// A picture of the pieces, wherever they stand. It takes every mark but those of a move.
    pub fn diagram(&self) -> Diagram<Setup> {
        diagram(*self)
    }
}

impl Sketch for Setup {
    type ShownMove = Infallible;

    fn figure_at(&self, square: Square) -> Option<(Color, char, &'static str, &'static [Layer])> {
        self.piece_at(square).map(pieces::figure)
    }

    fn czech_letter(letter: char) -> char {
        pieces::czech_letter(letter)
    }
}
