//! The variants of lichess.

#![cfg(all(feature = "variants", feature = "std"))]

mod diagram;
mod faults;
mod games;
mod generator;
mod gui;
#[path = "../rules/reference.rs"]
#[allow(dead_code, reason = "some of it serves only chess")]
mod mailbox;
mod material;
mod notation;
mod public_data;
mod queries;
mod random;
mod records;
mod reference;
mod storage;
mod why_not;

use chess_rules::FenOptions;
use chess_rules::variant::{Position, Variant};

/// The position of a FEN or X-FEN.
fn at(variant: Variant, fen: &str) -> Position {
    Position::from_fen_with(fen, variant, FenOptions::new().chess960(true)).unwrap()
}

/// The position after these moves.
fn after(mut position: Position, moves: &str) -> Position {
    for text in moves.split_whitespace() {
        position.play(position.parse_move(text).unwrap()).unwrap();
    }
    position
}
