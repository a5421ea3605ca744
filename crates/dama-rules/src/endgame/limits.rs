//! How much the solver may take on.

use crate::position::MOST_PIECES_IN_TABLES;

const MOST_THREADS: usize = 1024;

/// How much [`Tables`](super::Tables) may solve: by default, four pieces in 1 GiB on one thread.
///
/// ```
/// use dama_rules::endgame::{Limits, Tables};
///
/// let tables = Tables::with_limits(Limits::new().pieces(5).memory(512 << 20).threads(2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Limits {
    pub(super) pieces: usize,
    pub(super) memory: usize,
    pub(super) threads: usize,
}

impl Limits {
    /// The default limits.
    pub const fn new() -> Limits {
        Limits { pieces: 4, memory: 1 << 30, threads: 1 }
    }

    /// Sets the most pieces, of both sides together, in a position to be solved. More than eight,
    /// which would already take terabytes, count as eight.
    pub const fn pieces(self, pieces: usize) -> Limits {
        let pieces = if pieces < MOST_PIECES_IN_TABLES { pieces } else { MOST_PIECES_IN_TABLES };
        Limits { pieces, ..self }
    }

    /// Sets the most bytes held at any moment: the tables of every rule set, and the working
    /// memory of every thread that is solving.
    pub const fn memory(self, bytes: usize) -> Limits {
        Limits { memory: bytes, ..self }
    }

    /// Sets the threads that one solve works on, the caller's among them. None count as one, and
    /// more than 1,024 as 1,024. The tables come out the same on any number.
    pub const fn threads(self, threads: usize) -> Limits {
        let threads = match threads {
            0 => 1,
            1..=MOST_THREADS => threads,
            _ => MOST_THREADS,
        };
        Limits { threads, ..self }
    }
}

impl Default for Limits {
    fn default() -> Limits {
        Limits::new()
    }
}
