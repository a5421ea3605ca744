//! Faults that users have reported against other libraries, with the right answers. The cases in
//! `cases.jsonl` are model-written; those about games and records are tested with them.

use chess_rules::notation::CastlingStyle;
use chess_rules::{Color, FenOptions, Language, Position};
use serde_json::{Value, json};

fn answer(op: &str, input: &Value) -> Value {
    let text = |key: &str| input[key].as_str().unwrap();
    if op == "compare" {
        let [a, b] = ["a", "b"].map(|key| Position::from_fen(text(key)).unwrap());
        assert_eq!(a.same_position(&b), a.key() == b.key());
        return json!({"same_position": a.same_position(&b), "same_polyglot": a.polyglot_key() == b.polyglot_key()});
    }
    let read =
        Position::from_fen_with(text("fen"), FenOptions::new().chess960(input["chess960"] == true));
    if op == "fen_valid" {
        return read.is_ok().into();
    }
    let mut position = read.unwrap();
    for uci in input["moves"].as_array().unwrap() {
        position.play(position.parse_uci(uci.as_str().unwrap()).unwrap()).unwrap();
    }
    match op {
        "fen_after" => {
            let fen = position.fen().castling(CastlingStyle::XFen);
            fen.always_en_passant(input["ep"] == "always").to_string().into()
        }
        "legal_count" => position.legal_moves().len().into(),
        "castling_moves" => {
            let castles = position
                .legal_moves()
                .into_iter()
                .filter(|&mv| position.castling_side(mv).is_some());
            castles.map(|mv| position.uci_chess960(mv).to_string()).collect()
        }
        "san_write" => position.notate(text("move").parse().unwrap()).unwrap().as_str().into(),
        "san_parse" => {
            let language =
                if input["language"] == "cs" { Language::Czech } else { Language::English };
            position.parse_move_in(text("san"), language).ok().map(|mv| mv.to_string()).into()
        }
        "can_mate" => {
            let [white, black] = Color::ALL.map(|color| !position.has_insufficient_material(color));
            json!({"white": white, "black": black})
        }
        _ => panic!("unknown op {op}"),
    }
}

#[test]
fn reported_faults_have_the_right_answers() {
    for line in include_str!("cases.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        assert_eq!(
            answer(case["op"].as_str().unwrap(), &case["input"]),
            case["expected"],
            "{line}"
        );
    }
}
