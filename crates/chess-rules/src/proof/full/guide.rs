//! A rough estimate of how far a position is from mate. Nothing here bears on what is proved.

use board_core::{Bitboard, Color, Square, attacks};

use crate::proof::steps::{ahead, attacked, touched};
use crate::{Position, Role};

const CORNERS: Bitboard = Bitboard(0x8100_0000_0000_0081);

/// The costs of each flight of the loser's king, and of each step from it to the winner's king
/// and to a corner.
const FLIGHT: i32 = 6;
const KING_STEP: i32 = 3;
const CORNER_STEP: i32 = 3;
/// Each step from the king to the winner's nearest queen or rook.
const HEAVY_STEP: i32 = 3;
/// The winner has neither; then the rest count.
const NO_HEAVY_PIECE: i32 = 40;
/// Each step to a promotion of the winner's, and to one of the loser's.
const WINNER_RUN: i32 = 6;
const LOSER_RUN: i32 = 2;
/// Each step from the king to the nearest piece that could hem it in.
const BLOCKER_STEP: i32 = 2;
/// Each pawn on the board: taking one opens lines.
const PAWN: i32 = 2;

pub(super) fn distance(position: &Position, winner: Color) -> i32 {
    let (king, pawns) = (position.king(!winner), position.board.pawns());
    let defenders = position.by_color(!winner) - king;
    let flights = attacks::king(king) - defenders - cover(position, winner).0;
    let net = FLIGHT * flights.len() as i32
        + KING_STEP * i32::from(king.distance(position.king(winner)))
        + CORNER_STEP * steps(king, mating_corners(position, winner));
    let heavy = position.by_color(winner) & position.board.straight_sliders();
    if heavy.any() {
        return net + HEAVY_STEP * steps(king, heavy);
    }
    net + NO_HEAVY_PIECE
        + WINNER_RUN * steps_to_promote(position, winner)
        + LOSER_RUN * steps_to_promote(position, !winner)
        + BLOCKER_STEP * steps(king, defenders - pawns)
        + PAWN * pawns.len() as i32
}

/// The squares that `winner` attacks, seeing through the enemy king, and those that he attacks
/// with more than one piece.
pub(super) fn cover(position: &Position, winner: Color) -> (Bitboard, Bitboard) {
    let (army, pawns) = (position.by_color(winner), position.board.pawns());
    let occupied = position.occupied() - position.king(!winner);
    let (mut once, mut twice) = (touched(winner, Role::Pawn, army & pawns), Bitboard::EMPTY);
    for piece in army - pawns {
        let role = position.role_at(piece).unwrap_or(Role::King);
        let attacks = attacked(winner, role, piece, occupied);
        twice |= once & attacks;
        once |= attacks;
    }
    (once, twice)
}

/// The corners in which `winner` can give check.
pub(super) fn mating_corners(position: &Position, winner: Color) -> Bitboard {
    let army = position.by_color(winner) - position.board.kings();
    let bishops = position.by_role(Role::Bishop);
    let confined = |shade: &Bitboard| (army - (bishops & *shade)).is_empty();
    CORNERS & [Bitboard::DARK, Bitboard::LIGHT].into_iter().find(confined).unwrap_or(CORNERS)
}

/// The pawns of `color` with no pawn before them.
pub(super) fn runners(position: &Position, color: Color) -> Bitboard {
    position.pieces(color, Role::Pawn) - ahead(!color, position.board.pawns())
}

/// More steps than the board is wide: the distance to what is not there.
const NOWHERE: u8 = 8;

fn steps(from: Square, to: Bitboard) -> i32 {
    to.iter().fold(NOWHERE, |least, square| least.min(from.distance(square))).into()
}

fn steps_to_promote(position: &Position, color: Color) -> i32 {
    let runners = runners(position, color);
    let leader = if color == Color::White { runners.last() } else { runners.first() };
    leader.map_or(NOWHERE.into(), |pawn| (!color).relative_rank(pawn.rank()) as i32)
}
