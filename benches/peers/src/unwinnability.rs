//! chasolver.

use chasolver::{Winnability, winnability};
use chess::{ALL_COLORS, Board};

use crate::harness::{Sample, timed};

/// Asks of each side, in each line's position, whether it can mate, and counts the yeses.
pub fn decide(path: &str) -> Sample {
    let lines = std::fs::read_to_string(path).expect("the positions");
    let boards: Vec<Board> = lines.lines().map(|line| line[3..].parse().unwrap()).collect();
    timed(|| {
        let answers =
            boards.iter().flat_map(|board| ALL_COLORS.map(|color| winnability(board, color)));
        let yeses = answers.filter(|answer| matches!(answer, Some(Winnability::Winnable { .. })));
        (2 * boards.len() as u64, yeses.count() as u64)
    })
}
