//! When a side can never be left without a move.

use board_core::{Bitboard, attacks};

use super::locked::{bishop_squares, reach_if_locked};
use crate::{Color, Position, Role};

/// Whether no sequence of moves can win for `color`, as far as the material shows.
pub(in crate::variant) fn cannot_win(chess: &Position, color: Color) -> bool {
    keeps_a_bishop(chess, color) || shuffles_forever(chess, color) || hunts_a_knight(chess, color)
}

/// No army of this size can block all its own moves without a pawn, as a search in the tests shows.
const TOO_FEW_TO_JAM: usize = 16;

/// The other side has only bishops, and one of ours is on a colour that they never visit. So we
/// never lose all, and without pawns we always have a move.
fn keeps_a_bishop(chess: &Position, color: Color) -> bool {
    chess.by_color(!color) == chess.pieces(!color, Role::Bishop)
        && (chess.pieces(color, Role::Bishop) - bishop_squares(chess, !color)).any()
        && chess.pieces(color, Role::Pawn).is_empty()
        && chess.by_color(color).len() <= TOO_FEW_TO_JAM
}

/// Nothing can ever be taken, and a bishop of ours has a move, which it can always take back.
fn shuffles_forever(chess: &Position, color: Color) -> bool {
    let occupied: Bitboard = chess.occupied();
    let can_move = |bishop| (attacks::bishop(bishop, occupied) - occupied).any();
    reach_if_locked(chess, occupied).is_some()
        && chess.pieces(color, Role::Bishop).iter().any(can_move)
}

/// One knight faces another. Each move changes a knight's colour, so the same side always moves
/// with the two on different colours: only it can ever take, and it loses if it does.
fn hunts_a_knight(chess: &Position, color: Color) -> bool {
    let knights: Bitboard = chess.by_role(Role::Knight);
    let colors_differ = (knights & Bitboard::DARK).len() == 1;
    chess.occupied() == knights
        && [color, !color].into_iter().all(|side| chess.by_color(side).len() == 1)
        && colors_differ == (chess.turn() == color)
}
