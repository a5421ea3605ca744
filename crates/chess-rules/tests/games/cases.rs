//! Faults that users have reported against other libraries, with model-written answers.

use chess_rules::pgn::{Encoding, Reader};
use chess_rules::{Color, Game, Reason};
use serde_json::{Value, json};

use crate::{only_game, played, read};

/// Runs `check` on each case of an operation, of which there are `count`.
fn each(op: &str, count: usize, check: impl Fn(&Value, &Value, &Value)) {
    let lines = include_str!("cases.jsonl").lines();
    let cases = lines.map(|line| serde_json::from_str::<Value>(line).unwrap());
    let cases: Vec<_> = cases.filter(|case| case["op"] == op).collect();
    assert_eq!(cases.len(), count);
    for case in cases {
        check(&case["input"], &case["expected"], &case["note"]);
    }
}

fn game(input: &Value) -> Game {
    let moves: Vec<_> = input["moves"].as_array().unwrap().iter().flat_map(Value::as_str).collect();
    played(input["fen"].as_str().unwrap(), &moves.join(" "))
}

/// Compares only the keys that are expected.
fn assert_fits(found: &Value, expected: &Value, note: &Value) {
    match expected.as_object() {
        Some(fields) => {
            fields.iter().for_each(|(key, value)| assert_fits(&found[key], value, note))
        }
        None => assert_eq!(found, expected, "{note}"),
    }
}

#[test]
fn repetitions() {
    each("repetition_count", 5, |input, expected, note| {
        assert_fits(&json!(game(input).repetitions()), expected, note);
    });
}

#[test]
fn status() {
    each("status", 5, |input, expected, note| {
        let game = game(input);
        let status = match game.outcome().map(|outcome| outcome.reason()) {
            None => "ongoing",
            Some(Reason::FivefoldRepetition) => "fivefold",
            Some(Reason::SeventyFiveMoves) => "seventyfive",
            Some(reason) => reason.name(),
        };
        let moves = game.position().legal_moves().into_iter();
        let by_move = moves.filter(|&mv| !game.claims_after(mv).is_empty());
        let found = json!({
            "status": status,
            "claim_now": !game.claims().is_empty(),
            "claim_by_move": by_move.map(|mv| mv.to_string()).collect::<Vec<_>>(),
        });
        assert_fits(&found, expected, note);
    });
}

#[test]
fn only_a_side_that_can_mate_wins_on_time() {
    each("can_mate", 8, |input, expected, note| {
        let wins = |side: Color| game(input).flag_fall(!side).is_ok_and(|end| !end.is_draw());
        let found = json!({ "white": wins(Color::White), "black": wins(Color::Black) });
        assert_fits(&found, expected, note);
        let is_dead = *expected == json!({ "white": false, "black": false });
        assert_eq!(game(input).is_over(), is_dead, "{note}");
    });
}

#[test]
fn records() {
    each("pgn_read", 11, |input, expected, note| {
        let text = input["text"].as_str().unwrap();
        let latin1 = || text.chars().map(|c| c as u8).collect::<Vec<_>>();
        let games = match input["encoding"].as_str().unwrap() {
            "latin-1" => Reader::new(&latin1()[..]).encoding(Encoding::Latin1).collect(),
            _ => read(text),
        };
        assert_eq!(games.len(), expected.as_array().unwrap().len(), "{note}");
        for (game, expected) in games.iter().zip(expected.as_array().unwrap()) {
            let record = game.as_ref().unwrap_or_else(|error| error.record().unwrap());
            let found = json!({
                "moves": record.moves().map(|mv| mv.to_string()).collect::<Vec<_>>(),
                "tags": Value::from_iter(record.tags()),
                "error": game.is_err(),
            });
            assert_fits(&found, expected, note);
            assert_eq!(game.is_err(), expected["error"] == true, "{note}");
            assert_eq!(&only_game(record.to_string()), record, "{note}");
        }
    });
}
