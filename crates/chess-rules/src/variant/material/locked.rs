//! Positions in which no capture can ever be made.

use board_core::{Bitboard, ByColor, Square, attacks};

use crate::movegen::threats::pawn_attacks;
use crate::position::ahead;
use crate::{Color, Position, Role};

/// The squares that each side can ever attack, if the `men` are all pawns and bishops, no pawn can
/// ever move, and none of the `men` can ever take another.
///
/// A pawn that stands behind a pawn stays there until something is taken, and a bishop keeps its
/// colour. So nothing is ever taken if nothing can come into the other side's reach.
pub(super) fn reach_if_locked(chess: &Position, men: Bitboard) -> Option<ByColor<Bitboard>> {
    let pawns: Bitboard = chess.by_role(Role::Pawn);
    if men != pawns | chess.by_role(Role::Bishop) {
        return None;
    }
    let reach_of = |color: Color| {
        let own: Bitboard = chess.pieces(color, Role::Pawn);
        let reach: Bitboard = pawn_attacks(color, own) | bishop_squares(chess, color);
        let targets: Bitboard = chess.pieces(!color, Role::Pawn) | bishop_squares(chess, !color);
        let passed: Option<Square> = chess.passed_square().filter(|_| color == chess.turn());
        let takes_en_passant = passed.is_some_and(|at| (attacks::pawn(!color, at) & own).any());
        let is_blocked = (ahead(color, own) - pawns).is_empty();
        (is_blocked && (reach & targets).is_empty() && !takes_en_passant).then_some(reach)
    };
    Some(ByColor { white: reach_of(Color::White)?, black: reach_of(Color::Black)? })
}

/// All the squares of the colours on which a side has bishops.
pub(super) fn bishop_squares(chess: &Position, color: Color) -> Bitboard {
    let bishops: Bitboard = chess.pieces(color, Role::Bishop);
    let halves = [Bitboard::LIGHT, Bitboard::DARK].into_iter();
    halves.filter(|&half| (half & bishops).any()).fold(Bitboard::EMPTY, |all, half| all | half)
}
