//! The stored forms of games, which must never change.

use chess_rules::pgn::GameResult;
use chess_rules::{Claim, Color, Game, Outcome, Reason};
use proptest::prelude::*;
use serde_json::{Value, from_value, json, to_value};

use crate::random::{config, game};
use crate::{START, played};

#[test]
fn a_game_is_stored_as_its_start_moves_and_outcome() {
    let mut game = played(START, "e4 e5");
    game.resign(Color::White).unwrap();
    let moves = r#""moves":["e2e4","e7e5"]"#;
    let outcome = r#""outcome":{"winner":"black","reason":"resignation"}"#;
    let json = format!(r#"{{"start":"{START}",{moves},{outcome},"auto_claim":false}}"#);
    assert_eq!(serde_json::to_string(&game).unwrap(), json);

    let start = postcard::to_allocvec(game.start()).unwrap();
    let moves = game.moves().iter().flat_map(|mv| mv.to_bits().to_le_bytes()).collect();
    let bytes = [start, vec![2], moves, vec![1, 1, 1, 8], vec![0]].concat();
    assert_eq!(postcard::to_allocvec(&game).unwrap(), bytes);
}

#[test]
fn reasons_and_claims_keep_their_names_and_numbers() {
    let reasons = "checkmate stalemate insufficient-material dead-position fivefold-repetition \
        seventy-five-moves threefold-repetition fifty-moves resignation timeout agreement adjudication \
        unstated double-forfeit";
    for (number, name) in (0..).zip(reasons.split(' ')) {
        assert_eq!(to_value(postcard::from_bytes::<Reason>(&[number]).unwrap()).unwrap(), name);
    }
    assert!(postcard::from_bytes::<Reason>(&[14]).is_err());
    let claims = [Claim::ThreefoldRepetition, Claim::FiftyMoves];
    assert_eq!(to_value(claims).unwrap(), json!(["threefold-repetition", "fifty-moves"]));
    assert_eq!(postcard::to_allocvec(&claims).unwrap(), [0, 1]);
}

#[test]
fn a_stored_game_is_checked_by_replay() {
    let read = |moves: &[&str], outcome: Value| {
        let stored = json!({ "moves": moves, "outcome": outcome, "start": START, "later": 1 });
        from_value::<Game>(stored).map_err(|error| error.to_string())
    };
    assert!(read(&["e2e4", "e2e4"], Value::Null).unwrap_err().starts_with("ply 2, e2e4: "));
    let mate = ["f2f3", "e7e5", "g2g4", "d8h4"];
    assert!(read(&mate, Value::Null).unwrap().is_over());
    let forgeries = [
        (&mate[..], Some("white"), "checkmate"),
        (&mate[..], Some("white"), "resignation"),
        (&mate[..], None, "agreement"),
        (&mate[..3], Some("black"), "checkmate"),
        (&mate[..3], None, "fifty-moves"),
        (&mate[..3], None, "dead-position"),
        (&mate[..3], None, "timeout"),
    ];
    for (moves, winner, reason) in forgeries {
        let error = read(moves, json!({ "winner": winner, "reason": reason })).unwrap_err();
        assert!(error.ends_with("does not fit the moves"), "{error}");
    }
}

#[test]
fn an_impossible_outcome_is_refused() {
    let error = from_value::<Outcome>(json!({ "winner": "black", "reason": "agreement" }));
    assert_eq!(error.unwrap_err().to_string(), "an outcome by agreement cannot have a winner");
    assert!(postcard::from_bytes::<Outcome>(&[0, 0]).is_err(), "a drawn checkmate");
}

#[test]
fn results_keep_their_names_and_numbers() {
    use GameResult::{BothLose, Draw, Unknown, Win};
    let results = [Win(Color::White), Win(Color::Black), Draw, BothLose, Unknown];
    let names = json!(["white", "black", "draw", "both-lose", "unknown"]);
    assert_eq!(to_value(results).unwrap(), names);
    assert_eq!(from_value::<[GameResult; 5]>(names).unwrap(), results);
    assert_eq!(postcard::to_allocvec(&results).unwrap(), [0, 1, 2, 3, 4]);
    assert_eq!(postcard::from_bytes(&[0, 1, 2, 3, 4]), Ok(results));
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn games_survive_both_kinds_of_format(game in game()) {
        prop_assert_eq!(&from_value::<Game>(to_value(&game).unwrap()).unwrap(), &game);
        let bytes = postcard::to_allocvec(&game).unwrap();
        prop_assert_eq!(postcard::from_bytes::<Game>(&bytes).unwrap(), game);
    }
}
