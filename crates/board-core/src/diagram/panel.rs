//! What a side has off the board, shown along its own edge.

use arrayvec::ArrayVec;

use super::figure::Figure;

/// A strip along one side's edge of the board.
#[derive(Clone, Debug)]
pub struct Panel {
    /// What ASCII calls it. The forms in colour have no words.
    pub title: &'static str,
    /// The same in Czech.
    pub czech_title: &'static str,
    /// What it shows.
    pub content: Content,
}

/// What a panel shows.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a diagram needs no allocator")]
pub enum Content {
    /// Pieces in hand: a slot for each kind, with how many there are.
    Tray(ArrayVec<(Figure, u8), 6>),
    /// Points towards a win.
    Tally {
        /// How many the side has.
        scored: u8,
        /// How many it needs. There is room for eight.
        needed: u8,
    },
}
