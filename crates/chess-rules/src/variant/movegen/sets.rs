//! The generator of chess, for sides whose king is not guarded as it is there.

use core::convert::Infallible;
use core::ops::ControlFlow;

use board_core::cpu::Cpu;
use board_core::internal::{Hidden, Lanes};

use crate::movegen::generator::Generator;
use crate::movegen::set::{Kind, Movement, Pattern};
use crate::movegen::threats::{Threats, pawn_attacks};
use crate::position::Code;
use crate::{Bitboard, Color, Filter, MoveSet, Position, Role, Square, attacks};

/// Every move that passes `filter`, whatever becomes of any king, and no castling.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(in crate::variant) fn heedless_of_check<C: Cpu, const N: usize>(
    cpu: C,
    chess: &Position,
    filter: Filter,
    promotions: [Role; N],
    mut visit: impl FnMut(MoveSet),
) {
    let none = Bitboard::EMPTY;
    let threats = Threats { attacked: none, evasions: Bitboard::FULL, pinned: none };
    let generator = Generator::new(cpu, chess, filter, threats);
    let _ = generator.pawn_moves(promotions, &mut never_breaking(&mut visit));
    let _ = generator.piece_moves(&mut never_breaking(&mut visit));

    let (ours, targets) = (chess.ours & filter.origins(), filter.targets());
    let quiets: Bitboard = if filter.quiets() { !chess.occupied() } else { none };
    let captures: Bitboard = if filter.captures() { chess.theirs } else { none };
    for king in chess.board.kings() & ours {
        visit(king_steps(king, (quiets | captures) & targets));
    }
    if let Some(passed) = chess.en_passant().filter(|_| filter.captures()) {
        for from in chess.pawns_aimed_at(passed) & ours {
            let (pattern, mover) = (Pattern::from(from), Code::PAWN);
            visit(MoveSet { targets: targets & passed, pattern, mover, kind: Kind::Other });
        }
    }
}

/// The legal moves of chess, for a side whose opponent has no king.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(in crate::variant) fn against_no_king<C: Cpu>(
    cpu: C,
    chess: &Position,
    filter: Filter,
    mut visit: impl FnMut(MoveSet),
) {
    let (us, king) = (chess.turn(), chess.king(chess.turn()));
    let attacked: Bitboard = attacked_by(cpu, chess, !us, chess.occupied() - king);
    let mut evasions = Bitboard::FULL;
    if attacked.contains(king) {
        chess.checkers().iter().for_each(|by| evasions &= attacks::between(king, by) | by);
    }
    let threats = Threats { attacked, evasions, pinned: chess.pinned(us) };
    let _ = Generator::new(cpu, chess, filter, threats).all_moves(&mut never_breaking(&mut visit));
}

#[inline(always)]
pub(in crate::variant) fn king_steps(king: Square, allowed: Bitboard) -> MoveSet {
    let (targets, pattern) = (attacks::king(king) & allowed, Pattern::from(king));
    MoveSet { targets, pattern, mover: Code::KING, kind: Kind::Piece(Movement::Step) }
}

/// The squares that the pieces of `color` attack, with `occupied` blocking.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(in crate::variant) fn attacked_by<C: Cpu>(
    cpu: C,
    chess: &Position,
    color: Color,
    occupied: Bitboard,
) -> Bitboard {
    let (board, side) = (&chess.board, chess.by_color(color));
    let (diagonal, straight) = (board.diagonal_sliders() & side, board.straight_sliders() & side);
    let knights: Bitboard = board.knights() & side;
    let mut attacked: Bitboard = pawn_attacks(color, board.pawns() & side);
    (board.kings() & side).iter().for_each(|from| attacked |= attacks::king(from));
    if C::HAS_VECTOR_FILLS {
        let lanes = cpu.lanes(Hidden);
        let slides = lanes.by_line(straight, diagonal).slide(lanes.splat(!occupied));
        attacked |= slides.or(lanes.splat(knights).leap()).union();
    } else {
        knights.iter().for_each(|from| attacked |= attacks::knight(from));
        diagonal.iter().for_each(|from| attacked |= attacks::bishop(from, occupied));
        straight.iter().for_each(|from| attacked |= attacks::rook(from, occupied));
    }
    attacked
}

#[inline(always)]
fn never_breaking(
    visit: &mut impl FnMut(MoveSet),
) -> impl FnMut(MoveSet) -> ControlFlow<Infallible> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    |set| {
        visit(set);
        ControlFlow::Continue(())
    }
}
