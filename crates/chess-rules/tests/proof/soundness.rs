//! No answer is wrong, on random positions.

use std::collections::{HashSet, VecDeque};

use chess_rules::proof::{Budget, Verdict};
use chess_rules::{Color, Position};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::random::{config, cramped};
use crate::{after, answer, has_won};

/// Whether a plain walk finds a mate among the nearest `limit` positions.
fn walk_finds_mate(root: &Position, color: Color, limit: usize) -> bool {
    let mut seen = HashSet::new();
    let mut waiting = VecDeque::from([*root]);
    while let Some(position) = waiting.pop_front() {
        if has_won(&position, color) {
            return true;
        }
        if seen.len() < limit {
            let children = position.legal_moves().into_iter().map(|mv| after(position, mv));
            waiting.extend(children.filter(|child| seen.insert(child.key())));
        }
    }
    false
}

/// Whether the proofs that need no search say no.
fn is_ruled_out(position: &Position, color: Color) -> bool {
    position.can_mate(color, Budget::nodes(1)) == Verdict::No
}

#[test]
fn a_plain_walk_finds_no_mate_where_one_is_ruled_out() {
    let (mut runner, positions) = (TestRunner::new(config(0)), cramped());
    let mut checked = 0;
    for _ in 0..12_000 {
        let position = positions.new_tree(&mut runner).unwrap().current();
        for color in Color::ALL {
            if !position.has_insufficient_material(color) && is_ruled_out(&position, color) {
                assert!(!walk_finds_mate(&position, color, 4000), "{color} in {position}");
                checked += 1;
            }
        }
    }
    assert!(checked > 500, "only {checked} proofs were checked");
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn no_position_on_the_way_to_a_mate_is_ruled_out(mut position in cramped()) {
        if let Verdict::Yes(line) = position.can_mate(Color::White, Budget::nodes(8000)) {
            for mv in line {
                position = after(position, mv);
                prop_assert!(!is_ruled_out(&position, Color::White), "{position}");
            }
            prop_assert!(has_won(&position, Color::White));
        }
    }

    #[test]
    fn no_move_leads_from_a_no_to_a_yes(position in cramped()) {
        if answer(&position, Color::Black, Budget::nodes(8000)) == Some(false) {
            for mv in position.legal_moves() {
                let next = answer(&after(position, mv), Color::Black, Budget::nodes(1000));
                prop_assert_ne!(next, Some(true), "after {}", mv);
            }
        }
    }
}
