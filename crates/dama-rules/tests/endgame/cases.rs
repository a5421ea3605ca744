//! Positions whose answers can be worked out at the board.

use dama_rules::endgame::{Solution, Tables, Value};
use dama_rules::{Color, Position};

use crate::lookahead::check_best_line;

fn position(rules: &str, fen: &str) -> Position {
    Position::from_fen(fen, rules.parse().unwrap()).unwrap()
}

fn solve(rules: &str, fen: &str) -> Solution {
    Tables::new().solve(&position(rules, fen)).unwrap()
}

fn summary(rules: &str, fen: &str) -> (Value, Option<u32>, String) {
    let (tables, position) = (Tables::new(), position(rules, fen));
    let solution = tables.solve(&position).unwrap();
    let best = tables.best_move(&position).map(|mv| mv.to_string());
    (solution.value(), solution.distance(), best.unwrap_or_default())
}

#[test]
fn a_huff_is_one_ply() {
    assert_eq!(summary("dama", "W:WKc1:BKh8:Xh8"), (Value::Win, Some(1), "xh8".into()));
    assert_eq!(summary("dama", "W:WKa1:BKh8,d4:Xh8"), (Value::Win, Some(2), "xh8".into()));
}

#[test]
fn being_blocked_follows_the_rules() {
    assert_eq!(summary("dama", "B:Wb2,c1:Ba3"), (Value::Draw, None, String::new()));
    assert_eq!(summary("czech", "B:Wb2,c1:Ba3"), (Value::Loss, Some(0), String::new()));
    assert!(solve("dama", "B:Wb2,c1:Ba3").no_forced_capture());
    assert!(solve("czech", "B:Wb2,c1:Ba3").can_force_capture(Color::White));
}

#[test]
fn a_huff_cannot_be_declined_in_order_to_be_blocked() {
    assert_eq!(summary("dama", "B:Wb2,c1,Kh8:Ba3").0, Value::Draw);
    assert_eq!(summary("dama", "B:Wb2,c1:Ba3:Xc1"), (Value::Win, Some(2), "xc1".into()));
    // Without b2, the man must step to where c1 takes him.
    assert_eq!(summary("dama", "B:Wb2,c1:Ba3:Xb2"), (Value::Loss, Some(3), "xb2".into()));
}

#[test]
fn a_finished_game_needs_no_table_however_many_pieces_are_left() {
    let tables = Tables::new();
    for (fen, value) in [("W:W21-32:B", Value::Win), ("B:W21-32:B", Value::Loss)] {
        let solution = tables.probe(&position("dama", fen)).unwrap();
        assert_eq!((solution.value(), solution.distance()), (value, Some(0)));
        assert!(solution.can_force_capture(Color::White));
    }
    assert_eq!(tables.memory(), 0);
}

#[test]
fn a_side_that_loses_may_still_force_a_capture() {
    let solution = solve("czech", "W:Wa1:Bb2,d4,e5");
    assert_eq!((solution.value(), solution.distance()), (Value::Loss, Some(2)));
    assert!(solution.can_force_capture(Color::White) && solution.can_force_capture(Color::Black));
}

#[test]
fn three_kings_beat_one_unless_it_holds_the_long_diagonal() {
    let tables = Tables::new();
    for (fen, value) in [("W:WKa1,Kc1,Ke1:BKb8", Value::Win), ("W:WKg1,Kc1,Ke1:BKh8", Value::Draw)]
    {
        let position = position("czech", fen);
        assert_eq!(tables.solve(&position).unwrap().value(), value);
        check_best_line(&tables, &position);
    }
}
