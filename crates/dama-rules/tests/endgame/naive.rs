//! A second solver, straight from the definitions: it lists every position that can arise, with
//! both colours and every pending huff, and sweeps over them until nothing changes.
//!
//! One ply of lookahead would also accept a capture that is "forced" only by going round in a
//! circle. This would not.

use std::collections::HashMap;

use dama_rules::endgame::{Tables, Value};
use dama_rules::{ByColor, Color, Position, RuleOption, Rules};

use crate::positions::{self, Answer, after, answer_if_over};

#[derive(Default)]
struct Graph {
    positions: Vec<Position>,
    numbers: HashMap<Position, usize>,
    /// For each position, where each move leads and whether it captures. None once it is over.
    moves: Vec<Vec<(usize, bool)>>,
}

impl Graph {
    fn reachable(rules: Rules, material: [usize; 4]) -> Graph {
        let mut graph = Graph::default();
        for turn in Color::ALL {
            positions::for_each(rules, turn, &positions::pieces(material), &mut |position| {
                graph.number(position);
            });
        }
        while let Some(&position) = graph.positions.get(graph.moves.len()) {
            let legal = position.legal_moves();
            let legal = legal.iter().filter(|_| answer_if_over(&position).is_none());
            let moves = legal.map(|&mv| (graph.number(after(&position, mv)), mv.is_capture()));
            let moves = moves.collect();
            graph.moves.push(moves);
        }
        graph
    }

    fn number(&mut self, position: Position) -> usize {
        *self.numbers.entry(position).or_insert_with(|| {
            self.positions.push(position);
            self.positions.len() - 1
        })
    }

    /// In how many plies `side` can force a win, or with `or_capture` a win or a capture.
    fn plies_to_force(&self, side: Color, or_capture: bool) -> Vec<Option<u32>> {
        let won = |position| answer_if_over(position).is_some_and(|answer| answer.forces[side]);
        let mut plies: Vec<_> = self.positions.iter().map(|at| won(at).then_some(0)).collect();
        for sweep in 1.. {
            let before = plies.clone();
            for (at, moves) in self.moves.iter().enumerate() {
                if before[at].is_some() || moves.is_empty() {
                    continue;
                }
                let forced = if self.positions[at].turn() == side {
                    moves.iter().any(|&(to, takes)| before[to].is_some() || (takes && or_capture))
                } else {
                    moves.iter().all(|&(to, _)| before[to].is_some())
                };
                plies[at] = forced.then_some(sweep);
            }
            if plies == before {
                break;
            }
        }
        plies
    }
}

fn compare(rules: Rules, material: [usize; 4]) {
    let (graph, tables) = (Graph::reachable(rules, material), Tables::new());
    let wins = ByColor::from_fn(|side| graph.plies_to_force(side, false));
    let captures = ByColor::from_fn(|side| graph.plies_to_force(side, true));
    assert!(graph.positions.len() > 10_000);
    for (at, position) in graph.positions.iter().enumerate() {
        let (value, distance) = match (wins[position.turn()][at], wins[!position.turn()][at]) {
            (None, None) => (Value::Draw, None),
            (None, plies) => (Value::Loss, plies),
            (plies, _) => (Value::Win, plies),
        };
        let forces = ByColor::from_fn(|side| captures[side][at].is_some());
        let found = Answer::from(tables.solve(position).unwrap());
        assert_eq!(found, Answer { value, distance, forces }, "{position:?}");
    }
}

#[test]
fn two_kings_against_one_under_every_preset() {
    positions::presets_with_and_without_huffing().for_each(|rules| compare(rules, [2, 0, 1, 0]));
}

#[test]
fn optional_captures_and_giveaway() {
    for (rules, material) in [
        ("dama+optional-captures", [1, 1, 1, 0]),
        ("dama+giveaway", [1, 1, 1, 0]),
        ("czech+giveaway", [0, 2, 0, 1]),
        ("english+huffing+giveaway", [0, 2, 0, 1]),
        ("italian+optional-captures", [1, 1, 0, 1]),
        ("russian+optional-captures+giveaway", [0, 2, 0, 1]),
        ("thai+optional-captures+giveaway", [2, 0, 1, 0]),
    ] {
        compare(rules.parse().unwrap(), material);
    }
}

#[test]
fn two_men_against_one() {
    for rules in ["dama", "italian+huffing+blocked-draws", "russian+blocked-draws"] {
        compare(rules.parse().unwrap(), [0, 2, 0, 1]);
    }
}

#[test]
#[ignore = "slow without --release"]
fn two_men_against_one_under_every_preset() {
    positions::presets_with_and_without_huffing().for_each(|rules| compare(rules, [0, 2, 0, 1]));
}

#[test]
#[ignore = "slow without --release"]
fn four_pieces() {
    compare(Rules::DAMA, [2, 0, 2, 0]);
    compare(Rules::CZECH.with(RuleOption::Huffing), [3, 0, 1, 0]);
    compare(Rules::DAMA.with(RuleOption::OptionalCaptures), [2, 0, 2, 0]);
    compare(Rules::ENGLISH.with(RuleOption::Huffing).with(RuleOption::Giveaway), [2, 0, 2, 0]);
    // Captures rank only where there are two to choose from, and a man and a king to tell apart.
    for rules in [Rules::ITALIAN, Rules::SPANISH, Rules::THAI] {
        compare(rules.with(RuleOption::Huffing), [1, 0, 2, 1]);
    }
}
