//! The quick counts of the perft suite.

use chess_rules::{Position, perft};

#[test]
fn published_counts() {
    let mut checked = 0;
    for line in include_str!("perft.epd").lines().filter(|line| !line.starts_with('#')) {
        let mut parts = line.split(';');
        let position = crate::at(parts.next().unwrap());
        for (depth, count) in parts.map(|part| part.trim()[1..].split_once(' ').unwrap()) {
            let count: u64 = count.parse().unwrap();
            if count < 5_000_000 {
                assert_eq!(
                    perft(&position, depth.parse().unwrap()),
                    count,
                    "{position} at {depth}"
                );
                checked += 1;
            }
        }
    }
    assert!(checked > 40);
}

#[test]
fn a_position_with_very_many_moves_is_counted_whole() {
    fn plainly(position: &Position, depth: u8) -> u64 {
        let after = |mv| {
            let mut child = *position;
            child.play_unchecked(mv);
            plainly(&child, depth - 1)
        };
        if depth == 0 { 1 } else { position.legal_moves().into_iter().map(after).sum() }
    }
    let position = crate::at("1k6/ppp4r/8/2Q3Q1/4Q3/1Q4Q1/3Q4/K4Q2 w - - 0 1");
    assert!(position.count_moves() > 128);
    for depth in 2..=3 {
        assert_eq!(perft(&position, depth), plainly(&position, depth));
    }
}
