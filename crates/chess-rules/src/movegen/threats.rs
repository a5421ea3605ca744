//! What the opponent's pieces forbid.

use board_core::cpu::Cpu;
use board_core::internal::{Hidden, Lanes, const_array};
use board_core::{Bitboard, Color, Square, attacks};

use crate::Position;
use crate::position::{ahead, only_square};

/// The limits that the safety of its king puts on the side to move.
#[derive(Clone, Copy)]
pub(crate) struct Threats {
    /// The attacked squares, at least among those that the king might step to or cross in
    /// ordinary castling.
    pub(crate) attacked: Bitboard,
    /// Where a move by another piece must end: anywhere, or on the line of a single check.
    pub(crate) evasions: Bitboard,
    pub(crate) pinned: Bitboard,
}

impl Threats {
    #[inline(always)]
    pub(crate) fn of<C: Cpu>(cpu: C, position: &Position) -> Threats {
        if C::HAS_VECTOR_FILLS {
            Threats::all_at_once(cpu, position)
        } else {
            Threats::piece_by_piece(position)
        }
    }

    #[inline(always)]
    pub(crate) fn in_check(&self) -> bool {
        self.evasions != Bitboard::FULL
    }

    /// With vectors, which need no loop and so mispredict no branch.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn all_at_once<C: Cpu>(cpu: C, position: &Position) -> Threats {
        let (board, theirs, lanes) = (&position.board, position.theirs, cpu.lanes(Hidden));
        let (king, empty) = (board.kings() & position.ours, lanes.splat(!position.occupied()));
        let sliders =
            lanes.by_line(board.straight_sliders() & theirs, board.diagonal_sliders() & theirs);
        let slides = sliders.slide(empty);
        let leaps = lanes.splat(board.knights() & theirs).leap();
        // A piece is pinned where a slide towards the king meets one from the king. Often no
        // slider is on the king's lines.
        let mut meetings = lanes;
        if position.snipers(only_square(king)).any() {
            meetings = slides.and(lanes.splat(king).slide(empty).opposite());
        }

        // One union serves for both answers, since attacks on our other pieces do not matter.
        let others = position.ours ^ king;
        let both = slides.or(leaps).and(lanes.splat(!others)).or(meetings).union();
        let attacked = both | pawn_and_king_attacks(position);
        let threats = Threats { attacked, evasions: Bitboard::FULL, pinned: both & others };
        // Once this branch is predicted, the other pieces' moves need not wait for the vectors.
        if (threats.pinned | (attacked & king)).is_empty() {
            return Threats { pinned: Bitboard::EMPTY, ..threats };
        }
        if (attacked & king).any() {
            threats.checked_by(position.checkers(), position)
        } else {
            threats
        }
    }

    /// With tables, looking up only the pieces that are aimed at the king or its surroundings.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn piece_by_piece(position: &Position) -> Threats {
        let (board, us, theirs) = (&position.board, position.turn(), position.theirs);
        let (king, occupied) = (position.king(us), position.occupied());

        let steppers =
            (attacks::knight(king) & board.knights()) | (attacks::pawn(us, king) & board.pawns());
        let (mut checkers, mut pinned) = (steppers & theirs, Bitboard::EMPTY);
        for slider in position.snipers(king) {
            let blockers = attacks::between(king, slider) & occupied;
            if blockers.is_empty() {
                checkers |= slider;
            } else if !blockers.more_than_one() {
                pinned |= blockers & position.ours;
            }
        }

        let (near, mut attacked) = (&SURROUNDINGS[king.index()], pawn_and_king_attacks(position));
        for knight in board.knights() & theirs & near.knights {
            attacked |= attacks::knight(knight);
        }
        for slider in board.diagonal_sliders() & theirs & near.diagonals {
            attacked |= attacks::bishop(slider, occupied);
        }
        for slider in board.straight_sliders() & theirs & near.straights {
            attacked |= attacks::rook(slider, occupied);
        }
        let threats = Threats { attacked, evasions: Bitboard::FULL, pinned };
        if checkers.any() { threats.checked_by(checkers, position) } else { threats }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn checked_by(mut self, checkers: Bitboard, position: &Position) -> Threats {
        let king = position.king(position.turn());
        let line_of_check = attacks::between(king, only_square(checkers)) | checkers;
        self.evasions = if checkers.more_than_one() { Bitboard::EMPTY } else { line_of_check };
        // The king does not shield the square behind it.
        for slider in
            checkers & (position.board.diagonal_sliders() | position.board.straight_sliders())
        {
            self.attacked |= attacks::line(king, slider) - slider;
        }
        self
    }
}

#[inline(always)]
fn pawn_and_king_attacks(position: &Position) -> Bitboard {
    let (board, theirs) = (&position.board, position.theirs);
    pawn_attacks(!position.turn(), board.pawns() & theirs)
        | attacks::king(only_square(board.kings() & theirs))
}

#[inline(always)]
pub(crate) fn pawn_attacks(color: Color, pawns: Bitboard) -> Bitboard {
    let fronts: Bitboard = ahead(color, pawns);
    fronts.shift(-1, 0) | fronts.shift(1, 0)
}

/// From where, on an empty board, a piece attacks a square that a king might step to or cross.
#[derive(Clone, Copy)]
struct Surroundings {
    knights: Bitboard,
    diagonals: Bitboard,
    straights: Bitboard,
}

static SURROUNDINGS: [Surroundings; 64] = const_array!(64, |king| {
    let none = Bitboard::EMPTY;
    let mut near = Surroundings { knights: none, diagonals: none, straights: none };
    let mut squares = attacks::king(Square::ALL[king]);
    if matches!(Square::ALL[king], Square::E1 | Square::E8) {
        squares.0 |= 1 << (king - 2) | 1 << (king + 2);
    }
    while let Some(square) = squares.first() {
        near.knights.0 |= attacks::knight(square).0;
        near.diagonals.0 |= attacks::diagonals(square).0;
        near.straights.0 |= attacks::straights(square).0;
        squares = squares.without_first();
    }
    near
});
