//! What a diagram asks of each game, and users do not.

use core::fmt::Display;

use crate::{Bitboard, Color, Square};

/// A piece's side, its letter in ASCII, its symbol in coloured text (one column wide), and its
/// drawing from the back to the front.
pub(super) type Look = (Color, char, &'static str, &'static [Layer]);

/// What there is to see on a board. `Display` gives the picture's description.
pub trait Sketch: Copy + Display {
    /// The moves that can be shown.
    type ShownMove;

    /// The look of the piece on a square.
    fn figure_at(&self, square: Square) -> Option<Look>;

    /// The Czech for a piece's letter in ASCII.
    fn czech_letter(letter: char) -> char;

    /// The number by which players know the square, under rules that use numbers.
    fn number_of(&self, _: Square) -> Option<u8> {
        None
    }

    /// The squares on which a piece may stand.
    fn squares_in_play(&self) -> Bitboard {
        Bitboard::FULL
    }

    /// A king in check.
    fn marked_in_check(&self) -> Bitboard {
        Bitboard::EMPTY
    }

    /// The pieces that may be huffed.
    fn marked_huffable(&self) -> Bitboard {
        Bitboard::EMPTY
    }

    /// Where a move that has been played started and ended.
    fn ends_of(_: Self::ShownMove) -> Bitboard {
        Bitboard::EMPTY
    }

    /// Where the pieces stood that such a move jumped.
    fn jumped_by(_: Self::ShownMove) -> Bitboard {
        Bitboard::EMPTY
    }

    /// Gives `draw` each line of a move that is yet to be played, and whether it is a route, whose
    /// landings are numbered, or a bare arrow. Returns the pieces that the move takes.
    fn trace_move(&self, _: Self::ShownMove, _draw: impl FnMut(&[Square], bool)) -> Bitboard {
        Bitboard::EMPTY
    }
}

/// SVG path data on a square of 100 by 100, and how it is painted.
#[derive(Clone, Copy, Debug)]
pub enum Layer {
    /// Filled with the side's colour, and outlined.
    Body(&'static str),
    /// A shadow on what is behind it.
    Shade(&'static str),
    /// Lines that contrast with the body.
    Engraving(&'static str),
    /// Shapes that contrast with the body.
    Inlay(&'static str),
    /// Filled with gold, and outlined.
    Gilding(&'static str),
}
