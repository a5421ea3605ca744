//! The perft suites, as deep as is quick.

use board_core::internal::on_every_backend;
use dama_rules::{Position, Rules, perft};

use crate::reference::Mailbox;

const MOST_NODES: u64 = 1_000_000;

const SUITES: [(&str, &str); 18] = [
    ("dama", include_str!("suites/dama.epd")),
    ("czech", include_str!("suites/czech.epd")),
    ("czech+huffing", include_str!("suites/czech-huffing.epd")),
    ("english", include_str!("suites/english.epd")),
    ("russian", include_str!("suites/russian.epd")),
    ("brazilian", include_str!("suites/brazilian.epd")),
    ("pool", include_str!("suites/pool.epd")),
    ("italian", include_str!("suites/italian.epd")),
    ("italian+huffing", include_str!("suites/italian-huffing.epd")),
    ("spanish", include_str!("suites/spanish.epd")),
    ("spanish+huffing", include_str!("suites/spanish-huffing.epd")),
    ("portuguese", include_str!("suites/spanish.epd")),
    ("thai", include_str!("suites/thai.epd")),
    ("thai+huffing", include_str!("suites/thai-huffing.epd")),
    ("czech+optional-captures", include_str!("suites/czech-optional-captures.epd")),
    ("russian+optional-captures", include_str!("suites/russian-optional-captures.epd")),
    ("italian+optional-captures", include_str!("suites/italian-optional-captures.epd")),
    // Who wins changes no move.
    ("czech+giveaway", include_str!("suites/czech.epd")),
];

/// Checks the counts of at most `most_nodes`, and returns how many there were.
fn check_suite(
    suite: &str,
    rules: Rules,
    most_nodes: u64,
    count: fn(&Position, u8) -> u64,
) -> usize {
    let mut checked: usize = 0;
    for line in suite.lines().filter(|line| !line.starts_with('#')) {
        let mut fields = line.split(" ;D");
        let position = Position::from_fen(fields.next().unwrap(), rules).unwrap();
        for (depth, nodes) in fields.map(|field| field.split_once(' ').unwrap()) {
            let (depth, nodes): (u8, u64) = (depth.parse().unwrap(), nodes.parse().unwrap());
            if nodes <= most_nodes {
                assert_eq!(count(&position, depth), nodes, "{position:?} to depth {depth}");
                checked += 1;
            }
        }
    }
    checked
}

#[test]
fn suites_pass_on_every_back_end() {
    on_every_backend(|backend| {
        println!("{backend}");
        for (rules, suite) in SUITES {
            let checked: usize = check_suite(suite, rules.parse().unwrap(), MOST_NODES, perft);
            assert!(checked >= 160, "only {checked} counts for {rules}");
        }
    });
}

#[test]
fn the_slow_generator_has_the_same_small_counts() {
    let slow = |position: &Position, depth: u8| Mailbox::of(position).perft(depth);
    for (rules, suite) in SUITES {
        let checked: usize = check_suite(suite, rules.parse().unwrap(), 200, slow);
        assert!(checked >= 40, "only {checked} counts for {rules}");
    }
}
