//! Who cannot win at antichess.

use crate::{Bitboard, Color, Position, Role};

/// Lone bishops on opposite colours never meet.
pub(in crate::variant) fn cannot_win(chess: &Position, _: Color) -> bool {
    let bishops: Bitboard = chess.by_role(Role::Bishop);
    bishops == chess.occupied() && bishops.len() == 2 && (bishops & Bitboard::DARK).len() == 1
}
