//! The quick counts of the perft suite.

use chess_rules::perft;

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
