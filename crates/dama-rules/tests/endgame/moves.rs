//! The value of every move, and the longest wins.

use dama_rules::endgame::{Limits, Tables, Value};
use dama_rules::{Color, Position, Role, Rules};

use crate::positions;

fn check_moves(tables: &Tables, position: &Position) {
    let (solution, moves) =
        (tables.solve(position).unwrap(), tables.probe_moves(position).unwrap());
    assert_eq!(moves.len(), position.count_moves(), "{position}");
    assert_eq!(moves.first().map(|&(mv, _)| mv), tables.best_move(position), "{position}");
    assert!(moves.is_sorted_by(|a, b| a.1.value() >= b.1.value()), "{position}");
    if let Some((_, best)) = moves.first() {
        assert_eq!((best.value(), best.distance()), (solution.value(), solution.distance()));
    }
    for (mv, worth) in moves {
        let after = tables.probe(&positions::after(position, mv)).unwrap();
        let value = match after.value() {
            Value::Win if !mv.is_huff() => Value::Loss,
            Value::Loss if !mv.is_huff() => Value::Win,
            same => same,
        };
        let distance = after.distance().map(|plies| plies + 1);
        assert_eq!((worth.value(), worth.distance()), (value, distance), "{position} {mv}");
    }
}

#[test]
fn a_move_is_worth_what_it_leads_to() {
    let tables = Tables::new();
    assert_eq!(tables.probe_moves(&"W:WKe5:BKa1".parse().unwrap()), None);
    for fen in ["W:WKa1:BKh8,d4:Xh8", "B:Wb2,c1:Ba3:Xc1", "W:W21-32:B"] {
        check_moves(&tables, &fen.parse().unwrap());
    }
    for rules in positions::presets_with_and_without_huffing() {
        positions::for_each(
            rules,
            Color::Black,
            &positions::pieces([0, 1, 1, 0]),
            &mut |position| {
                check_moves(&tables, &position);
            },
        );
    }
}

/// Holds the longest wins to those of another solver, and tells the longest of all.
fn check_longest(rules: Rules, pieces: usize) -> u32 {
    let tables = Tables::with_limits(Limits::new().pieces(pieces));
    let wins = tables.longest_wins(rules).unwrap();
    let mut found: Vec<(String, u32)> = Vec::new();
    for (position, solution) in wins {
        assert_eq!((tables.probe(&position), solution.value()), (Some(solution), Value::Win));
        let [white, black] = Color::ALL.map(|side| {
            let count = |role| position.pieces(side, role).len();
            format!("{}K{}M", count(Role::King), count(Role::Man))
        });
        found.push((format!("{rules}\t{white}\t{black}\t"), solution.distance().unwrap()));
    }
    let rows = include_str!("distances.tsv").lines().filter(|row| {
        let fields: Vec<&str> = row.split('\t').collect();
        let counts = fields[1].chars().chain(fields[2].chars()).filter_map(|c| c.to_digit(10));
        fields[0] == rules.to_string() && fields[3] != "0" && counts.sum::<u32>() as usize <= pieces
    });
    for row in rows {
        let (_, plies) = found.iter().find(|(material, _)| row.starts_with(material)).expect(row);
        assert_eq!(plies.to_string(), row.rsplit('\t').next().unwrap(), "{row}");
    }
    found.iter().map(|&(_, plies)| plies).max().unwrap()
}

#[test]
fn the_longest_wins_of_three_pieces() {
    assert_eq!(check_longest(Rules::ENGLISH, 3), 61);
    // Its board is mirrored.
    assert!(check_longest(Rules::ITALIAN, 2) > 1);
}

#[test]
#[ignore = "slow without --release"]
fn english_has_a_win_of_109_plies_at_four_pieces() {
    assert_eq!(check_longest(Rules::ENGLISH, 4), 109);
}
