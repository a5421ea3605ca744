//! How often a search has seen the like of a position.
//!
//! Preferring what is rare spreads a search over the board, and so leads it out of the dead ends
//! of an estimate.

use alloc::vec;
use alloc::vec::Vec;

use board_core::Color;
use board_core::support::split_mix;

use crate::{Move, Position};

const MAX_COUNTS: u32 = 1 << 17;
/// The cost of having seen the moved piece on its square, and the two kings on theirs.
const STALE_ARRIVAL: i32 = 8;
const STALE_KINGS: i32 = 4;

/// Counts by hash. A collision only changes the order of the search.
pub(super) struct Novelty {
    counts: Vec<u16>,
    /// Whether each capture and pawn move starts the counts afresh.
    by_phase: bool,
}

impl Novelty {
    /// Counts for a search of about `nodes` positions.
    pub(super) fn new(nodes: u32, by_phase: bool) -> Novelty {
        let len = nodes.clamp(1, MAX_COUNTS).next_power_of_two();
        Novelty { counts: vec![0; len as usize], by_phase }
    }

    /// Counts `position`, just reached by `mv`, and says how stale it is.
    pub(super) fn staleness(&mut self, position: &Position, mv: Move) -> i32 {
        let phase = if self.by_phase { phase(position) } else { 0 };
        let mover = position.board.code_at(mv.to()).index() * 2 + position.turn().index();
        let [white, black] = Color::ALL.map(|color| position.king(color).index());
        STALE_ARRIVAL * self.count(phase, mover * 64 + mv.to().index())
            + STALE_KINGS * self.count(!phase, white * 64 + black)
    }

    /// Counts one more of `feature`, and gives twice the logarithm of their number.
    fn count(&mut self, phase: u64, feature: usize) -> i32 {
        let index = split_mix(phase, feature as u64) as usize & (self.counts.len() - 1);
        self.counts[index] = self.counts[index].saturating_add(1);
        u32::from(self.counts[index]).pow(2).ilog2() as i32
    }
}

/// A hash of what only captures and pawn moves change.
fn phase(position: &Position) -> u64 {
    let [white, black] = Color::ALL.map(|color| position.by_color(color).len() as u64);
    split_mix(position.board.pawns().0, white * 64 + black)
}
