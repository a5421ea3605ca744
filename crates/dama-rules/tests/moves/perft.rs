//! The perft suites, as deep as is quick.

use dama_rules::cpu::Backend;
use dama_rules::{Position, perft};

const MOST_NODES: u64 = 3_000_000;

const SUITES: [(&str, &str); 7] = [
    ("dama", include_str!("suites/dama.epd")),
    ("czech", include_str!("suites/czech.epd")),
    ("czech+huffing", include_str!("suites/czech-huffing.epd")),
    ("english", include_str!("suites/english.epd")),
    ("russian", include_str!("suites/russian.epd")),
    ("brazilian", include_str!("suites/brazilian.epd")),
    ("pool", include_str!("suites/pool.epd")),
];

#[test]
fn suites_pass_on_every_back_end() {
    for backend in Backend::supported() {
        backend.force().unwrap();
        for (rules, suite) in SUITES {
            let mut checked = 0;
            for line in suite.lines().filter(|line| !line.starts_with('#')) {
                let mut fields = line.split(" ;D");
                let position = Position::from_fen(fields.next().unwrap(), rules.parse().unwrap());
                let position = position.unwrap();
                for (depth, nodes) in fields.map(|field| field.split_once(' ').unwrap()) {
                    let (depth, nodes) = (depth.parse().unwrap(), nodes.parse::<u64>().unwrap());
                    if nodes <= MOST_NODES {
                        assert_eq!(
                            perft(&position, depth),
                            nodes,
                            "{position:?} {depth} {backend}"
                        );
                        checked += 1;
                    }
                }
            }
            assert!(checked > 250, "only {checked} counts for {rules}");
        }
    }
}
