//! The look of a piece, which each game draws for itself.

use crate::Color;

/// The look of a piece.
#[derive(Clone, Copy, Debug)]
pub struct Figure {
    /// Its side.
    pub color: Color,
    /// Its letter in ASCII.
    pub letter: char,
    /// The same in Czech.
    pub czech_letter: char,
    /// Its symbol in coloured text, one column wide.
    pub symbol: &'static str,
    /// Its drawing, from the back to the front.
    pub layers: &'static [Layer],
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
