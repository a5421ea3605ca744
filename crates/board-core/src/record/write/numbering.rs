//! Move numbers.

use crate::Color;
use crate::record::{RecordFormat, Recordable};

/// The number of the move about to be played.
#[derive(Clone, Copy)]
pub(in crate::record) struct MoveNumber {
    pub(super) number: u32,
    /// Whether the first mover is to move.
    pub(super) begins_pair: bool,
    /// A huff and the move after it are one turn, under one number.
    pub(super) after_huff: bool,
}

impl MoveNumber {
    pub(in crate::record) fn at_start<P: Recordable>(start: &P, number: u32) -> MoveNumber {
        let begins_pair = start.turn() == P::Notation::first_mover(start);
        MoveNumber { number, begins_pair, after_huff: false }
    }

    /// The number after a move by `mover` that leaves `next` to move.
    #[inline]
    pub(super) fn next(self, mover: Color, next: Color) -> MoveNumber {
        let passes_turn = mover != next;
        MoveNumber {
            number: self.number.saturating_add((passes_turn & !self.begins_pair).into()),
            begins_pair: self.begins_pair ^ passes_turn,
            after_huff: !passes_turn,
        }
    }
}
