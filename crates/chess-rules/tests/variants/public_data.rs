//! The public suites and games, in the folder that `VARIANT_DATA` names.

use std::fs;
use std::path::PathBuf;

use board_core::internal::on_every_backend;
use chess_rules::variant::Variant;
use chess_rules::variant::pgn::{Reader, Record};
use chess_rules::{Color, perft};

use crate::at;

fn read(name: &str) -> String {
    let folder =
        PathBuf::from(std::env::var_os("VARIANT_DATA").expect("VARIANT_DATA names a folder"));
    fs::read_to_string(folder.join(name)).unwrap()
}

#[test]
#[ignore = "needs VARIANT_DATA"]
fn every_suite_on_every_back_end() {
    for name in ["3check", "antichess", "atomic", "crazyhouse", "horde", "racingkings"] {
        let (variant, suite): (Variant, String) =
            (name.parse().unwrap(), read(&format!("{name}.perft")));
        on_every_backend(|backend| {
            let (mut position, mut counts) = (None, 0);
            for line in suite.lines() {
                if let Some(fen) = line.strip_prefix("epd ") {
                    position = Some(at(variant, fen));
                } else if let Some(row) = line.strip_prefix("perft ") {
                    let (depth, count) = row.split_once(' ').unwrap();
                    let found = perft(&position.unwrap(), depth.parse().unwrap());
                    assert_eq!(
                        found.to_string(),
                        count,
                        "{position:?} to depth {depth} on {backend}"
                    );
                    counts += 1;
                }
            }
            assert!(counts > 0, "{name}");
        });
    }
}

#[test]
#[ignore = "needs VARIANT_DATA"]
fn the_games_replay_and_rewrite() {
    let records: Vec<Record> =
        Reader::new(read("games.pgn").as_bytes()).map(Result::unwrap).collect();
    assert_eq!(records.len(), 428);
    for record in records {
        let again: Record = record.to_string().parse().unwrap();
        assert_eq!(again.to_string(), record.to_string());
        assert_eq!(again.end().position(), record.end().position());
        // Where the rules end a game, the site that it was played on agrees.
        if let Some(outcome) = record.replay().outcome() {
            assert_eq!(outcome.winner(), record.result().winner(), "{record}");
        }
    }
}

#[test]
#[ignore = "needs VARIANT_DATA"]
fn horde_agrees_with_lichess() {
    let table = read("horde-material.csv");
    let mut differences = Vec::new();
    for row in table.lines() {
        let fields: Vec<_> = row.split(',').collect();
        let position = at(Variant::Horde, fields[0]);
        if position.has_insufficient_material(Color::White) != (fields[1] == "true") {
            differences.push(position);
        }
    }
    // It has the two bishops and the knight that can mate, but is drawn all the same.
    assert_eq!(differences.len(), 1, "{differences:?}");
    assert!(differences[0].is_stalemate());
}
