//! The stored forms of games, which must never change.

use dama_rules::{Claim, Color, Game, Reason};
use proptest::prelude::*;
use serde_json::{from_value, json, to_value};

use crate::played;
use crate::random::{config, game};

#[test]
fn a_game_is_stored_as_its_start_moves_and_outcome() {
    let mut game = played("dama", "W:Wa1,c3,g3:Bd4,h8", "g3-h4 xc3");
    game.flag_fall(Color::Black).unwrap();
    let stored = json!({
        "start": { "rules": "dama", "fen": "W:Wa1,c3,g3:Bd4,h8" },
        "moves": ["g3-h4", "xc3"],
        "outcome": { "winner": "white", "reason": "timeout" },
        "auto_claim": false,
    });
    assert_eq!(to_value(&game).unwrap(), stored);
    let start_and_moves = postcard::to_allocvec(&(game.start(), game.moves())).unwrap();
    let bytes = [start_and_moves, vec![1, 1, 0, 7], vec![0]].concat();
    assert_eq!(postcard::to_allocvec(&game).unwrap(), bytes);
}

#[test]
fn reasons_and_claims_keep_their_names_and_numbers() {
    let reasons = "no-pieces blocked no-forced-capture repetition quiet-moves ending-limit \
                   resignation timeout agreement adjudication";
    for (number, name) in (0..).zip(reasons.split(' ')) {
        assert_eq!(to_value(postcard::from_bytes::<Reason>(&[number]).unwrap()).unwrap(), name);
    }
    let claims = [Claim::Repetition, Claim::QuietMoves];
    assert_eq!(to_value(claims).unwrap(), json!(["repetition", "quiet-moves"]));
    assert_eq!(postcard::to_allocvec(&claims).unwrap(), [0, 1]);
}

#[test]
fn a_proved_draw_is_read_without_tables_where_it_could_be_true() {
    let reads = |rules: &str, fen: &str| {
        let (start, outcome) = (crate::at(rules, fen), json!({ "reason": "no-forced-capture" }));
        from_value::<Game>(json!({ "start": start, "moves": [], "outcome": outcome })).is_ok()
    };
    assert!(reads("dama", "W:WKc1:BKh8"));
    assert!(!reads("czech", "W:WKc1:BKh8"));
    assert!(!reads("dama", "W:WKc1:BKf4"));
    assert!(!reads("dama", ""));
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn games_survive_both_kinds_of_format(game in game()) {
        prop_assert_eq!(&from_value::<Game>(to_value(&game).unwrap()).unwrap(), &game);
        let bytes = postcard::to_allocvec(&game).unwrap();
        prop_assert_eq!(postcard::from_bytes::<Game>(&bytes).unwrap(), game);
    }
}
