//! Counts of wins, draws and losses from two other solvers, with White to move.

use dama_rules::endgame::{Tables, Value};
use dama_rules::{Color, Rules};

use crate::positions;

#[derive(Default)]
struct Census {
    wins: usize,
    draws: usize,
    losses: usize,
    no_forced_capture: usize,
    longest_win: usize,
}

fn census(tables: &Tables, rules: Rules, material: [usize; 4]) -> Census {
    let mut census = Census::default();
    positions::for_each(rules, Color::White, &positions::pieces(material), &mut |position| {
        let solution = tables.solve(&position).unwrap();
        match solution.value() {
            Value::Win => {
                census.wins += 1;
                census.longest_win = census.longest_win.max(solution.distance().unwrap() as usize);
            }
            Value::Draw => census.draws += 1,
            Value::Loss => census.losses += 1,
        }
        census.no_forced_capture += usize::from(solution.no_forced_capture());
    });
    census
}

/// Checks the rows with a wanted number of pieces, and tells how many there were. A row is the
/// rules, four numbers for the material, wins, draws, losses and one `last` figure.
fn check(file: &str, wanted: fn(usize) -> bool, last: fn(&Census) -> usize) -> usize {
    let (tables, mut checked) = (Tables::new(), 0);
    for row in file.lines().skip(1) {
        let (rules, figures) = row.split_once('\t').unwrap();
        let figures = figures.split(['\t', 'K', 'M']).filter(|figure| !figure.is_empty());
        let figures: Vec<usize> = figures.map(|figure| figure.parse().unwrap()).collect();
        let (&material, expected) = figures.split_first_chunk().unwrap();
        if wanted(material.iter().sum()) {
            let found = census(&tables, rules.parse().unwrap(), material);
            assert_eq!([found.wins, found.draws, found.losses, last(&found)], expected, "{row}");
            checked += 1;
        }
    }
    checked
}

fn check_both_files(wanted: fn(usize) -> bool) -> [usize; 2] {
    [
        check(include_str!("draws.tsv"), wanted, |census| census.no_forced_capture),
        check(include_str!("distances.tsv"), wanted, |census| census.longest_win),
    ]
}

#[test]
fn up_to_three_pieces() {
    assert_eq!(check_both_files(|pieces| pieces <= 3), [64, 48]);
}

#[test]
#[ignore = "slow without --release"]
fn four_pieces() {
    assert_eq!(check_both_files(|pieces| pieces == 4), [34, 75]);
}
