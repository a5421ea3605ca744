//! The men and the kings.

use board_core::internal::Figure;
use board_core::internal::Layer::{self, Body, Engraving, Gilding, Shade};

use crate::{Color, Piece, Role};

pub(super) fn figure(Piece { color, role }: Piece) -> Figure {
    // In Czech, for *bílý* and *černý*.
    let letters = if color == Color::White { ['w', 'b'] } else { ['b', 'c'] };
    let ([letter, czech_letter], symbol, layers) = match role {
        Role::Man => (letters, "●", MAN),
        Role::King => (letters.map(|letter| letter.to_ascii_uppercase()), "♛", KING),
    };
    Figure { color, letter, czech_letter, symbol, layers }
}

/// A disc seen from a little in front: its shadow, its edge, then its face with two grooves.
const MAN: &[Layer] = &[
    Shade("M14 59a38 29 0 1 0 76 0 38 29 0 1 0-76 0z"),
    Body("M14 45v10a36 28 0 0 0 72 0V45z"),
    Shade("M14 45v10a36 28 0 0 0 72 0V45z"),
    Body("M14 45a36 28 0 1 0 72 0 36 28 0 1 0-72 0z"),
    Shade("M24 45a26 19.5 0 1 0 52 0 26 19.5 0 1 0-52 0zm11 0a15 11 0 1 1 30 0 15 11 0 1 1-30 0z"),
    Engraving("M24 45a26 19.5 0 1 0 52 0 26 19.5 0 1 0-52 0z"),
];

/// Two discs, one on the other, and a crown.
const KING: &[Layer] = &[
    Shade("M14 64a38 29 0 1 0 76 0 38 29 0 1 0-76 0z"),
    Body("M14 50v10a36 28 0 0 0 72 0V50z"),
    Body("M14 40v10a36 28 0 0 0 72 0V40z"),
    Shade("M14 40v20a36 28 0 0 0 72 0V40z"),
    Body("M14 40a36 28 0 1 0 72 0 36 28 0 1 0-72 0z"),
    Gilding("m34 49-6-22 13 10 9-16 9 16 13-10-6 22q-16 5-32 0z"),
    Gilding("M34 49q16 5 32 0v6q-16 5-32 0z"),
];
