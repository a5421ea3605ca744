//! The chess set.

use board_core::internal::Figure;
use board_core::internal::Layer::{self, Body, Engraving, Inlay, Shade};

use crate::{Color, Language, Piece, Role};

pub(crate) fn figure(piece: Piece) -> Figure {
    // The solid symbols serve both sides, in their inks. U+FE0E keeps the pawn from being an emoji.
    let (symbol, layers) = match piece.role {
        Role::Pawn => ("♟\u{fe0e}", PAWN),
        Role::Knight => ("♞", KNIGHT),
        Role::Bishop => ("♝", BISHOP),
        Role::Rook => ("♜", ROOK),
        Role::Queen => ("♛", QUEEN),
        Role::King => ("♚", KING),
    };
    let czech = Language::Czech.letter(piece.role);
    let czech_letter = if piece.color == Color::White { czech } else { czech.to_ascii_lowercase() };
    Figure { color: piece.color, letter: piece.to_char(), czech_letter, symbol, layers }
}

const FOOT: Layer = Body("M22 89v-4c0-4.5 3-8 8-8h40c5 0 8 3.5 8 8v4z");
const FOOT_SHADE: Layer = Shade("M66 77h4c5 0 8 3.5 8 8v4h-9c1-5 0-9-3-12z");
const BAND: Layer = Body("M31 69h38a4 4 0 0 1 0 8H31a4 4 0 0 1 0-8z");
const BAND_SHADE: Layer = Shade("M62 69h7a4 4 0 0 1 0 8h-7q2-4 0-8z");
const CROWN_RIM: Layer = Engraving("M35 62.5q15-5 30 0");

const PAWN: &[Layer] = &[
    Body("M43 51c0 11-3 20-10 26h34c-7-6-10-15-10-26z"),
    Body("M38 33a12 12 0 1 0 24 0 12 12 0 1 0-24 0z"),
    Body("M39 44h22a3.5 3.5 0 0 1 0 7H39a3.5 3.5 0 0 1 0-7z"),
    Body("M27 89v-4c0-4.5 3-8 8-8h30c5 0 8 3.5 8 8v4z"),
    Shade("M53 21.5a12 12 0 0 1 2 22.5h-7c8-5 10-15 5-22.5z"),
    Shade("M43 51h14c0 11 3 20 10 26h-9c-4-6-6-13-6-20z"),
    Shade("M61 77h4c5 0 8 3.5 8 8v4h-9c1-5 0-9-3-12z"),
];

const KNIGHT: &[Layer] = &[
    // The mane, then the head and neck.
    Body("M44 17c24-2 39 18 36 44-.5 6-2 11-4 16H55z"),
    Body("m56 24 4-4m3 10 6-3m-2 11 8-3m-5 11 9-2m-9 11h10m-11 9 10 1"),
    Body(
        "M30 77c0-10 6-15 12-21 3-3 5.5-6 6-10-4 4-9 5.5-14 6.5-3 1-4 5-8 7-4.5 2-12-2-12-8 \
         0-3 4-8 7-13s4-12 12-16c-1-4-1-8 0-12 4 1 8 4 10.5 8.5C62 20 71 36 70 56c-.3 8-2 14-2 21z",
    ),
    FOOT,
    Shade("M44 17c24-2 39 18 36 44-.5 6-2 11-4 16h-8c0-7 1.7-13 2-21 1-20-8-36-26-37z"),
    Shade("M48 46c2-2 3-5 3-8 4 10-2 17-9 18 3-3 5.5-6 6-10z"),
    FOOT_SHADE,
    // The mouth, then the eye and the nostril.
    Body("m20.5 58 5-4.5"),
    Inlay("M29.5 36c1-3.5 4-5.5 8-5-.5 4-3.5 6-8 5z"),
    Inlay("M19 49a1.6 1.6 0 1 0 3.2 0A1.6 1.6 0 1 0 19 49z"),
];

const BISHOP: &[Layer] = &[
    Body("M42 63c0 6-3 11-9 14h34c-6-3-9-8-9-14z"),
    Body(
        "M50 18c-9 7-18 16-18 26 0 5 3 10 7 13h22c4-3 7-8 7-13 0-4-1.5-8-4-11.5L54 45l-5-3.5 \
         10-15c-3-3-6-6-9-8.5z",
    ),
    Body("M45.5 13.5a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0z"),
    Body("M37 57h26a3.5 3.5 0 0 1 0 7H37a3.5 3.5 0 0 1 0-7z"),
    FOOT,
    Shade("M64 32.5c2.5 3.5 4 7.5 4 11.5 0 5-3 10-7 13h-9c7-4 10-11 8-19z"),
    Shade("M42 64h16c0 5 3 10 9 13h-9c-3-2-5-5-6-9z"),
    FOOT_SHADE,
    Engraving("M38.5 46c-1-5 2-11 7-16"),
];

const ROOK: &[Layer] = &[
    Body("M35 40h30l3 29H32z"),
    Body("M27 17h11v8h7v-8h10v8h7v-8h11v16l-8 7H35l-8-7z"),
    BAND,
    FOOT,
    Shade("M66 17h7v16l-8 7 3 29h-8l-2-23-23-6h25l6-7z"),
    BAND_SHADE,
    FOOT_SHADE,
    Engraving("M34 33h32"),
];

const QUEEN: &[Layer] = &[
    Body("M31 69 15 31l18 19-1-29 13 26 5-31 5 31 13-26-1 29 18-19-16 38z"),
    // A pearl on each point.
    Body(
        "M10 29a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0zM27 19a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0z\
         M45.5 14a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0z\
         M64 19a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0zM81 29a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0z",
    ),
    BAND,
    FOOT,
    Shade("M83 35 69 69h-9c7-8 14-19 23-34z"),
    BAND_SHADE,
    FOOT_SHADE,
    CROWN_RIM,
];

const KING: &[Layer] = &[
    Body("M46.5 6h7v6H60v7h-6.5v11h-7V19H40v-7h6.5z"),
    Body(
        "M31 69c-4-9-15-13-15-24 0-7 6-12 13-12 8 0 16 4 21 12 5-8 13-12 21-12 7 0 13 5 13 12 \
         0 11-11 15-15 24z",
    ),
    Body("M50 26c-6 0-9.5 4-9.5 9.5S46 47 50 55c4-8 9.5-14 9.5-19.5S56 26 50 26z"),
    BAND,
    FOOT,
    Shade("M71 33c7 0 13 5 13 12 0 11-11 15-15 24h-9c4-10 16-15 16-25 0-5-2-9-5-11z"),
    BAND_SHADE,
    FOOT_SHADE,
    CROWN_RIM,
];
