//! What was counted before a game's first move.

use super::{Arbiter, Playable};

/// What a start's FEN or first move number says that its position may not hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counters {
    /// The number of the first move, at least 1.
    pub move_number: u32,
    /// In dáma, the plies since a capture or a man's move.
    pub quiet_plies: u32,
}

impl Counters {
    /// Those that the position itself holds.
    pub(crate) fn of<P: Playable>(start: &P) -> Counters {
        P::Arbiter::at_start(start, Counters::default()).0
    }
}

impl Default for Counters {
    fn default() -> Counters {
        Counters { move_number: 1, quiet_plies: 0 }
    }
}
