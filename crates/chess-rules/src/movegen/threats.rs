//! What the opponent's pieces forbid.

use board_core::cpu::Cpu;
use board_core::{Bitboard, attacks};

use crate::Position;
use crate::position::{ahead, only_square};

/// The limits that the safety of its king puts on the side to move.
#[derive(Clone, Copy)]
pub(super) struct Threats {
    /// Of the squares that the king might step to or castle over, those that are attacked.
    pub(super) attacked: Bitboard,
    /// Where a move by another piece must end: anywhere, or on the line of a single check.
    pub(super) evasions: Bitboard,
    pub(super) pinned: Bitboard,
}

impl Threats {
    #[inline(always)]
    pub(super) fn of<C: Cpu>(cpu: C, position: &Position) -> Threats {
        let (board, us, theirs) = (&position.board, position.turn(), position.theirs());
        let (king, occupied) = (position.king(us), position.occupied());

        let mut checkers = theirs
            & ((attacks::knight(king) & board.knights())
                | (attacks::pawn(us, king) & board.pawns()));
        let (mut blocks, mut pinned) = (Bitboard::EMPTY, Bitboard::EMPTY);
        for slider in position.sliders_aimed_at(king) & theirs {
            let line = attacks::between(king, slider);
            let blockers = line & occupied;
            if blockers.is_empty() {
                checkers |= slider;
                blocks |= line;
            } else if !blockers.several() {
                pinned |= blockers;
            }
        }
        let evasions = match (checkers.any(), checkers.several()) {
            (false, _) => Bitboard::FULL,
            (true, false) => checkers | blocks,
            (true, true) => Bitboard::EMPTY,
        };

        let pawn_fronts = ahead(!us, board.pawns() & theirs);
        let mut attacked = pawn_fronts.shift(-1, 0) | pawn_fronts.shift(1, 0);
        attacked |= attacks::king(only_square(board.kings() & theirs));
        for knight in board.knights() & theirs {
            attacked |= attacks::knight(knight);
        }
        // The king does not shield the squares behind it.
        for slider in board.diagonal_sliders() & theirs {
            attacked |= cpu.bishop_attacks(slider, occupied - king);
        }
        for slider in board.straight_sliders() & theirs {
            attacked |= cpu.rook_attacks(slider, occupied - king);
        }
        Threats { attacked, evasions, pinned: pinned & position.ours }
    }

    #[inline(always)]
    pub(super) fn in_check(&self) -> bool {
        self.evasions != Bitboard::FULL
    }
}
