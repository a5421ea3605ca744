//! What the opponent's pieces forbid.

use core::hint::select_unpredictable;

use board_core::cpu::Cpu;
use board_core::internal::{Hidden, Lanes, cold_path, const_array};
use board_core::{Bitboard, Color, Filter, Square, attacks};

use crate::Position;
use crate::position::{ahead, only_square};

/// The limits that the safety of its king puts on the side to move.
#[derive(Clone, Copy)]
pub(crate) struct Threats {
    /// The attacked squares, at least among those that the king might step to or cross in
    /// ordinary castling, by a move that passes the filter.
    pub(crate) attacked: Bitboard,
    /// Where a move by another piece must end: anywhere, or on the line of a single check.
    pub(crate) evasions: Bitboard,
    pub(crate) pinned: Bitboard,
}

impl Threats {
    #[inline(always)]
    pub(crate) fn of<C: Cpu>(cpu: C, position: &Position, filter: Filter) -> Threats {
        Threats::found(cpu, position, filter, C::HAS_WIDE_FILLS)
    }

    /// Vectors find the attacked squares `at_once`; else tables do, piece by piece.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn found<C: Cpu>(
        cpu: C,
        position: &Position,
        filter: Filter,
        at_once: bool,
    ) -> Threats {
        let mut threats = Threats::checks_and_pins(position);
        // Often the king is boxed in, and mostly it has nothing to take.
        let steps: Bitboard =
            attacks::king(position.king(position.turn())) & position.wanted(filter);
        if steps.any() || position.may_castle(filter) {
            threats.attacked |= if at_once {
                attacked_at_once(cpu, position)
            } else {
                attacked_piece_by_piece(position)
            };
        }
        threats
    }

    /// Of the attacked squares, this has only the lines of sliders that give check, since the king
    /// does not shield the square behind it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn checks_and_pins(position: &Position) -> Threats {
        let (board, us) = (&position.board, position.turn());
        let (king, none) = (position.king(us), Bitboard::EMPTY);
        let mut threats = Threats { attacked: none, evasions: Bitboard::FULL, pinned: none };
        let steppers =
            (attacks::knight(king) & board.knights()) | (attacks::pawn(us, king) & board.pawns());
        if (steppers & position.theirs).any() {
            cold_path();
            let checkers: Bitboard = steppers & position.theirs;
            threats.evasions = if checkers.more_than_one() { none } else { checkers };
        }
        for slider in position.snipers(king) {
            let between: Bitboard = attacks::between(king, slider);
            let blockers: Bitboard = between & position.occupied();
            if blockers.is_empty() {
                cold_path();
                threats.evasions &= between | slider;
                threats.attacked |= attacks::line(king, slider) - slider;
            }
            threats.pinned |= select_unpredictable(blockers.more_than_one(), none, blockers);
        }
        threats.pinned &= position.ours;
        threats
    }

    #[inline(always)]
    pub(crate) fn in_check(&self) -> bool {
        self.evasions != Bitboard::FULL
    }
}

/// The attacked squares, at least among those that the king might step to or cross in ordinary
/// castling. Vectors need no loop, and so mispredict no branch.
#[cfg_attr(not(debug_assertions), inline(always))]
fn attacked_at_once<C: Cpu>(cpu: C, position: &Position) -> Bitboard {
    piece_attacks(cpu, position, position.theirs, position.occupied())
        | pawn_and_king_attacks(position)
}

/// What the knights and sliders among `pieces` attack, with `occupied` blocking.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn piece_attacks<C: Cpu>(
    cpu: C,
    position: &Position,
    pieces: Bitboard,
    occupied: Bitboard,
) -> Bitboard {
    let (board, knights) = (&position.board, position.board.knights() & pieces);
    let (diagonal, straight) =
        (board.diagonal_sliders() & pieces, board.straight_sliders() & pieces);
    if C::HAS_VECTOR_FILLS {
        let lanes = cpu.lanes(Hidden);
        let slides = lanes.by_line(straight, diagonal).slide(lanes.splat(!occupied));
        return slides.or(lanes.splat(knights).leap()).union();
    }
    let mut attacked = Bitboard::EMPTY;
    knights.iter().for_each(|from| attacked |= attacks::knight(from));
    diagonal.iter().for_each(|from| attacked |= attacks::bishop(from, occupied));
    straight.iter().for_each(|from| attacked |= attacks::rook(from, occupied));
    attacked
}

/// [`attacked_at_once`] with tables, looking up only the pieces that are aimed at the king's surroundings.
#[cfg_attr(not(debug_assertions), inline(always))]
fn attacked_piece_by_piece(position: &Position) -> Bitboard {
    let (board, theirs, occupied) = (&position.board, position.theirs, position.occupied());
    let near: &Surroundings = &SURROUNDINGS[position.king(position.turn()).index()];
    let mut attacked: Bitboard = pawn_and_king_attacks(position);
    for knight in board.knights() & theirs & near.knights {
        attacked |= attacks::knight(knight);
    }
    for slider in board.diagonal_sliders() & theirs & near.diagonals {
        attacked |= attacks::bishop(slider, occupied);
    }
    for slider in board.straight_sliders() & theirs & near.straights {
        attacked |= attacks::rook(slider, occupied);
    }
    attacked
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
