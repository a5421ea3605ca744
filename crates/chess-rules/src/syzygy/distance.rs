//! The distance to the next capture, pawn move or mate.

use super::wdl::Wdl;

/// A DTZ.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Distance {
    /// Negative for the loser.
    pub(super) plies: i32,
    /// Whether it may be one ply short.
    pub(super) rounded: bool,
}

impl Distance {
    pub(super) fn nearest(wdl: Wdl) -> Distance {
        Distance { plies: wdl.nearest_dtz(), rounded: false }
    }

    /// For the other side, before a move that did not restart the clock.
    pub(super) fn a_ply_earlier(self) -> Distance {
        Distance { plies: -self.plies - self.plies.signum(), ..self }
    }
}
