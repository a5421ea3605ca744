//! Where each piece might go on an otherwise empty board.

use board_core::internal::const_array;
use board_core::{Bitboard, Color, Square, attacks};

use super::{Code, ROLES};
use crate::Role;

/// The squares to which the piece might ever move from `from`, castling aside.
#[inline(always)]
pub(crate) const fn pattern(color: Color, code: Code, from: Square) -> Bitboard {
    PATTERNS[color.index()][code.index()][from.index()]
}

static PATTERNS: [[[Bitboard; 64]; 8]; 2] = const_array!(2, |color| const_array!(8, |code| {
    const_array!(64, |from| moves(Color::ALL[color], ROLES[code], Square::ALL[from]))
}));

const fn moves(color: Color, role: Option<Role>, from: Square) -> Bitboard {
    match role {
        Some(Role::Pawn) => Bitboard(attacks::pawn(color, from).0 | pawn_steps(color, from).0),
        Some(Role::Knight) => attacks::knight(from),
        Some(Role::Bishop) => attacks::diagonals(from),
        Some(Role::Rook) => attacks::straights(from),
        Some(Role::Queen) => Bitboard(attacks::diagonals(from).0 | attacks::straights(from).0),
        Some(Role::King) => attacks::king(from),
        None => Bitboard::EMPTY,
    }
}

const fn pawn_steps(color: Color, from: Square) -> Bitboard {
    let (pawn, forward) = (Bitboard::from_square(from), 1 - 2 * color as i8);
    let at_start = color.relative_rank(from.rank()).index() == 1;
    Bitboard(pawn.shift(0, forward).0 | if at_start { pawn.shift(0, 2 * forward).0 } else { 0 })
}
