//! Editing and writing records, their annotations, and lines of moves.

#![cfg(feature = "std")]

mod annotations;
mod export;
mod lines;
mod lossless;
mod tags;
mod tree;

use chess_rules::pgn::Record;
use proptest::test_runner::{Config, RngSeed};

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(11), failure_persistence: None, ..Config::default() }
}

fn record(text: &str) -> Record {
    text.parse().unwrap()
}

/// What follows the tags.
fn movetext(text: &str) -> &str {
    text.split_once("\n\n").unwrap().1.trim_end()
}
