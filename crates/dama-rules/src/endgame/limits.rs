//! How much the solver may take on, and why it refuses.

use core::fmt;

use super::MOST_PIECES_IN_TABLES;
use super::verdict::Score;

/// How much [`Tables`](super::Tables) may solve: by default, four pieces and 1 GiB.
///
/// ```
/// use dama_rules::endgame::{Limits, Tables};
///
/// let tables = Tables::with_limits(Limits::new().pieces(5).memory(512 << 20));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Limits {
    pub(super) pieces: usize,
    pub(super) memory: usize,
}

impl Limits {
    /// The default limits.
    pub const fn new() -> Limits {
        Limits { pieces: 4, memory: 1 << 30 }
    }

    /// Sets the most pieces, of both sides together, in a position to be solved. More than eight,
    /// which would already take terabytes, count as eight.
    pub const fn pieces(self, pieces: usize) -> Limits {
        Limits {
            pieces: if pieces < MOST_PIECES_IN_TABLES { pieces } else { MOST_PIECES_IN_TABLES },
            ..self
        }
    }

    /// Sets the most bytes held at any moment: the tables of every rule set, and the working
    /// memory of every thread that is solving.
    pub const fn memory(self, bytes: usize) -> Limits {
        Limits { memory: bytes, ..self }
    }
}

impl Default for Limits {
    fn default() -> Limits {
        Limits::new()
    }
}

/// Why a position was not solved. The tables keep all that they had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// The position has more pieces than [`Limits::pieces`] allows.
    TooManyPieces {
        /// How many it has.
        pieces: usize,
        /// How many are allowed.
        limit: usize,
    },
    /// Solving might take more than [`Limits::memory`] allows, so it was not begun.
    MemoryLimit {
        /// The limit, in bytes, that would have been enough.
        needed: u64,
        /// The limit in force.
        limit: u64,
    },
    /// The system refused memory that the limit allows.
    OutOfMemory,
    /// Some position with this material takes more than 4,000 plies to win, which a table cannot
    /// hold. No such ending is known.
    TooDeep,
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MIB: u64 = 1 << 20;
        match *self {
            Self::TooManyPieces { pieces, limit } => {
                write!(f, "the position has {pieces} pieces, and the limit is {limit}")
            }
            Self::MemoryLimit { needed, limit } => {
                let (unit, name) = if limit % MIB == 0 { (MIB, "MiB") } else { (1, "bytes") };
                let (needed, limit) = (needed.div_ceil(unit), limit / unit);
                write!(f, "solving needs up to {needed} {name}, and the limit is {limit} {name}")
            }
            Self::OutOfMemory => f.write_str("the system has too little memory for the tables"),
            Self::TooDeep => {
                write!(f, "this ending has a win of more than {} plies", Score::LONGEST)
            }
        }
    }
}

impl core::error::Error for SolveError {}
