//! When a side can neither mate nor blow up the king.
//!
//! A king takes nothing and guards nothing, and cannot be mated while it touches the other. So a
//! mate is the work of the other men alone, and they need no protection.

use board_core::{Bitboard, attacks};

use super::locked::reach_if_locked;
use crate::{Color, Position, Role};

/// Whether no sequence of moves can win for `color`, as far as the material shows.
pub(in crate::variant) fn cannot_win(chess: &Position, color: Color) -> bool {
    let men: Bitboard = chess.occupied() - chess.by_role(Role::King);
    let (ours, theirs) = (men & chess.by_color(color), men & chess.by_color(!color));
    if ours.is_empty() {
        return true;
    }
    // With nothing to take there is no blast, and these leave even a cornered king a square.
    let is_rook = ours.len() == 1 && ours == chess.by_role(Role::Rook);
    let are_knights = ours.len() <= 2 && ours == chess.by_role(Role::Knight);
    if theirs.is_empty() && (is_rook || are_knights) {
        return true;
    }
    // Nor is there one here. Wherever the king is checked, it has more ways out than bishops of its
    // own to stand in them. Even a pawn that never moves may check, when the kings part.
    reach_if_locked(chess, men).is_some_and(|reach| {
        let pawns: Bitboard = chess.by_role(Role::Pawn);
        let bishops: usize = chess.pieces(!color, Role::Bishop).len();
        let ways_out = |king| (attacks::king(king) - pawns - reach[color]).len();
        (reach[color] - pawns).iter().all(|king| ways_out(king) > bishops)
    })
}
