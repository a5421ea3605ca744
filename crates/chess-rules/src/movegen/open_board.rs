//! Each piece's moves on an empty board, by rising target square.

use board_core::internal::{Probe, const_array};
use board_core::{Square, attacks};

use super::set::Movement;
use crate::Move;

/// The moves of one piece in batches of eight, and the probe for their targets.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct OpenMoves {
    pub(super) batches: [[u16; 8]; 2],
    pub(super) targets: Probe,
}

#[inline(always)]
pub(super) fn moves(movement: Movement, from: Square) -> &'static OpenMoves {
    &MOVES[64 * movement as usize + from.index()]
}

static MOVES: [OpenMoves; 4 * 64] = const_array!(4 * 64, |index| {
    let from = Square::wrapping(index);
    let mut targets = match index / 64 {
        way if way == Movement::Step as usize => attacks::king(from),
        way if way == Movement::Leap as usize => attacks::knight(from),
        way if way == Movement::Diagonal as usize => attacks::diagonals(from),
        _ => attacks::straights(from),
    };
    let (mut open, mut slot) = (OpenMoves { batches: [[0; 8]; 2], targets: Probe::EMPTY }, 0);
    while let Some(to) = targets.first() {
        open.batches[slot / 8][slot % 8] = Move::new(from, to).0;
        open.targets.set(slot, to);
        (targets, slot) = (targets.without_first(), slot + 1);
    }
    open
});
