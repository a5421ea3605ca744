//! Pictures of a board that need not be playable.

use core::convert::Infallible;

use board_core::diagram::Diagram;
use board_core::internal::{Layer, Sketch, diagram};
use board_core::{Bitboard, Color, Square};

use super::pieces;
use crate::Setup;

impl Setup {
    /// A picture of the pieces, wherever they stand, with those marked that are said to be
    /// huffable. It takes every mark but those of a move.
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

    fn number_of(&self, square: Square) -> Option<u8> {
        let rules = self.get_rules();
        rules.square_number(square).filter(|_| rules.notation().numbers)
    }

    fn squares_in_play(&self) -> Bitboard {
        self.get_rules().playing_squares()
    }

    fn marked_huffable(&self) -> Bitboard {
        self.get_huffable()
    }
}
