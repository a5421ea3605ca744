//! Positions, moves, notation and storage.

mod blanks;
mod cases;
mod czech;
mod editor;
mod engine;
mod epd;
mod generator;
mod gui;
mod notation;
mod order;
mod perft;
mod queries;
mod random;
mod reference;
mod storage;
mod why_not;

use chess_rules::{FenOptions, Position};

/// The position of a FEN or X-FEN.
fn at(fen: &str) -> Position {
    Position::from_fen_with(fen, FenOptions::new().chess960(true)).unwrap()
}
