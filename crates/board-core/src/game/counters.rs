//! What was counted before a game's first move.

/// What a start's FEN or first move number says that its position may not hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counters {
    /// The number of the first move, at least 1.
    pub move_number: u32,
    /// In dáma, the plies since a capture or a man's move.
    pub quiet_plies: u32,
}

impl Default for Counters {
    fn default() -> Counters {
        Counters { move_number: 1, quiet_plies: 0 }
    }
}
