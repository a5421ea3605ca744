//! What the workloads run on. All of it is seeded, so every run sees the same.

use board_core::GamePosition;
use dama_rules::Rules;

use crate::harness::{PLAYOUT_PLIES, Rng};

/// The chess start.
pub const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// Each preset of dáma, `czech` first: the depth of its perft and the count that this must give.
pub const DAMA_TREES: [(Rules, u8, u64); 10] = [
    (Rules::CZECH, 12, 386_262_109),
    (Rules::DAMA, 9, 189_087_451),
    (Rules::ENGLISH, 12, 388_617_999),
    (Rules::RUSSIAN, 12, 544_770_444),
    (Rules::BRAZILIAN, 12, 511_882_477),
    (Rules::POOL, 12, 544_005_148),
    (Rules::ITALIAN, 12, 367_911_475),
    (Rules::SPANISH, 12, 365_728_331),
    (Rules::PORTUGUESE, 12, 365_728_331),
    (Rules::THAI, 9, 114_530_830),
];

/// The three chess positions for perft: name, FEN and depth.
pub const PERFT_POSITIONS: [(&str, &str, u8); 3] = [
    ("start", START, 6),
    ("kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5),
    ("endgame", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 7),
];

/// The four chess positions for the search: name, FEN and depth.
pub const SEARCH_POSITIONS: [(&str, &str, u8); 4] = [
    ("start", START, 6),
    ("kiwipete", PERFT_POSITIONS[1].1, 4),
    ("middlegame", "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 1", 4),
    ("queens", "5nk1/pp3pp1/2p4p/q7/2PPB2P/P5P1/1P5K/3Q4 w - - 0 1", 5),
];

/// The dáma starts for the search, each with its depth.
pub const DAMA_SEARCHES: [(Rules, u8); 2] = [(Rules::CZECH, 14), (Rules::DAMA, 10)];

/// Too many for a branch predictor to learn.
const SHUFFLED_POSITIONS: usize = 100_000;

/// A long workload is cut into this many short ones. A prime, so that no slice gets only the
/// first moves of each position.
pub const SLICES: usize = 31;

/// The positions `plies` below `root`, dealt out to [`SLICES`] slices. Their trees together are
/// the rest of the root's, and each slice is a fair sample of it.
pub fn tree_slices<P: GamePosition>(root: &P, plies: u8) -> [Vec<P>; SLICES] {
    let mut level = vec![*root];
    for _ in 0..plies {
        for parent in std::mem::take(&mut level) {
            level.extend(parent.legal_moves().iter().map(|&mv| {
                let mut child = parent;
                child.play_unchecked(mv);
                child
            }));
        }
    }
    std::array::from_fn(|first| level.iter().skip(first).step_by(SLICES).copied().collect())
}

/// Each position of a random game, with the move played in it.
pub fn random_game<P: GamePosition>(start: &P, rng: &mut Rng) -> Vec<(P, P::Move)> {
    let mut position = *start;
    let next = |_| {
        let (before, moves) = (position, position.legal_moves());
        let mv = *moves.get(rng.below(moves.len()))?;
        position.play_unchecked(mv);
        Some((before, mv))
    };
    (0..PLAYOUT_PLIES).map_while(next).collect()
}

/// 100,000 positions from random games, each with a move, in random order.
pub fn shuffled_positions<P: GamePosition>(start: &P) -> Vec<(P, P::Move)> {
    let mut rng = Rng::default();
    let games = std::iter::repeat_with(|| random_game(start, &mut rng));
    let mut positions: Vec<_> = games.flatten().take(SHUFFLED_POSITIONS).collect();
    for last in (1..positions.len()).rev() {
        positions.swap(last, rng.below(last + 1));
    }
    positions
}
