//! Polyglot opening books.

#![cfg(feature = "std")]

mod building;
mod gnu_chess;
mod reading;

use chess_rules::Position;
use chess_rules::book::Book;
use proptest::test_runner::{Config, RngSeed};

fn config() -> Config {
    let rng_seed = RngSeed::Fixed(16);
    Config { cases: 200, rng_seed, failure_persistence: None, ..Config::default() }
}

/// A position's moves and weights, as `e2e4:3 d2d4:1`.
fn listed(book: &Book, position: &Position) -> String {
    let words = book.moves(position).into_iter().map(|m| format!("{}:{}", m.mv, m.weight));
    words.collect::<Vec<_>>().join(" ")
}

/// An entry as the format describes it, with the move's squares and promotion given as UCI.
fn entry(key: u64, uci: &str, weight: u16) -> Vec<u8> {
    let square = |at: usize| {
        u16::from(uci.as_bytes()[at] - b'a') + 8 * u16::from(uci.as_bytes()[at + 1] - b'1')
    };
    let promotion = ["", "n", "b", "r", "q", "k", "p", "?"].iter().position(|&p| p == &uci[4..]);
    let bits = square(2) | square(0) << 6 | (promotion.unwrap() as u16) << 12;
    [&key.to_be_bytes()[..], &bits.to_be_bytes(), &weight.to_be_bytes(), &[0; 4]].concat()
}
