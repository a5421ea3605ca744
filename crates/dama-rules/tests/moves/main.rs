//! Positions, moves and notation, through the public API.

mod builder;
mod capacity;
mod cases;
mod czech;
mod engine;
mod fen;
mod formats;
mod gui;
mod illegal;
mod mirrored_and_thai;
mod notation;
mod order;
mod perft;
mod properties;
mod queries;
mod reference;
mod rules;
#[cfg(feature = "serde")]
mod serde_forms;

use dama_rules::{Bitboard, Position, Square};

/// Reads a rule set's name, a space and a FEN.
fn position(text: &str) -> Position {
    let (rules, fen) = text.split_once(' ').unwrap();
    Position::from_fen(fen, rules.parse().unwrap()).unwrap()
}

fn after(mut position: Position, moves: &str) -> Position {
    for text in moves.split(' ') {
        position.play(position.parse_move(text).unwrap()).unwrap();
    }
    position
}

/// The legal moves as they are written, sorted.
fn written_moves(position: &Position) -> Vec<String> {
    let moves = position.legal_moves();
    let mut texts: Vec<_> =
        moves.iter().map(|&mv| position.notate(mv).unwrap().to_string()).collect();
    texts.sort();
    texts
}

fn squares(names: &str) -> Bitboard {
    names.split_whitespace().map(|name| name.parse::<Square>().unwrap()).collect()
}
