//! Whole games and their records.

#![cfg(feature = "std")]

mod counts;
mod departures;
mod endings;
mod old_rulings;
mod options;
mod random;
mod records;
mod running_counts;
#[cfg(feature = "serde")]
mod storage;
mod take_backs;

use dama_rules::{Game, Position};

fn at(rules: &str, fen: &str) -> Position {
    let rules = rules.parse().unwrap();
    if fen.is_empty() { Position::start(rules) } else { Position::from_fen(fen, rules).unwrap() }
}

/// A game from `fen`, or from the start if that is empty.
fn played(rules: &str, fen: &str, moves: &str) -> Game {
    let mut game = Game::new(at(rules, fen));
    for text in moves.split_whitespace() {
        game.play_text(text).unwrap();
    }
    game
}
