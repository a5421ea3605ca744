//! Writing PDN: game types, the export form, and lines of moves.

#![cfg(feature = "std")]

mod export;
mod game_types;
mod lines;
mod starts;

use dama_rules::pdn::Record;
use dama_rules::{Position, Rules};

fn record(text: &str) -> Record {
    text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// What follows the tags, on one line.
fn movetext(text: &str) -> String {
    text.split_once("\n\n").unwrap().1.trim_end().replace('\n', " ")
}

/// A game of arbitrary moves, the same for the same seed, from its position after `skipped` plies.
fn random_record(rules: Rules, seed: usize, skipped: usize) -> Record {
    let mut position = Position::start(rules);
    let mut record = Record::new(position);
    for ply in 0..80 {
        let mut moves = position.legal_moves();
        moves.sort_by_key(|mv| mv.to_bits());
        let Some(&mv) = moves.get((seed + 1) * (ply + 7) * 7919 % 1009 % moves.len().max(1)) else {
            break;
        };
        if ply == skipped {
            record = Record::new(position);
        }
        record.add_move(record.end().id(), mv).unwrap();
        position.play(mv).unwrap();
    }
    record
}
