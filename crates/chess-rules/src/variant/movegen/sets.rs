//! The generator of chess, for sides whose king is not guarded as it is there.

use core::convert::Infallible;
use core::ops::ControlFlow;

use board_core::cpu::Cpu;

use crate::movegen::generator::Generator;
use crate::movegen::set::{Kind, Movement, Pattern};
use crate::movegen::threats::{Threats, pawn_attacks, piece_attacks};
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
    for king in chess.board.kings() & ours {
        visit(king_steps(king, chess.wanted(filter)));
    }
    if let Some(passed) = chess.en_passant().filter(|_| filter.captures()) {
        for from in chess.pawns_aimed_at(passed) & ours {
            let (pattern, mover) = (Pattern::from(from), Code::PAWN);
            visit(MoveSet { targets: targets & passed, pattern, mover, kind: Kind::Other });
        }
    }
}

/// The legal moves of chess, for a side whose opponent has no king. The threats of chess would see one.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(in crate::variant) fn against_no_king<C: Cpu>(
    cpu: C,
    chess: &Position,
    filter: Filter,
    mut visit: impl FnMut(MoveSet),
) {
    let mut threats = Threats::checks_and_pins(chess);
    threats.attacked |= attacked_by(cpu, chess, !chess.turn(), chess.occupied());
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
    let mut attacked: Bitboard =
        pawn_attacks(color, board.pawns() & side) | piece_attacks(cpu, chess, side, occupied);
    (board.kings() & side).iter().for_each(|from| attacked |= attacks::king(from));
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
