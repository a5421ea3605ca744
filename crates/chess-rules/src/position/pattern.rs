//! Where each piece might go on an otherwise empty board.

use board_core::{Bitboard, Color, Square, attacks};

use super::Code;
use crate::Role;

/// The squares to which the piece might ever move from `from`, castling aside.
#[inline(always)]
pub(crate) const fn pattern(color: Color, code: Code, from: Square) -> Bitboard {
    PATTERNS[color.index()][code.index()][from.index()]
}

static PATTERNS: [[[Bitboard; 64]; 8]; 2] = {
    let mut table = [[[Bitboard::EMPTY; 64]; 8]; 2];
    let mut index = 0;
    while index < 12 * 64 {
        let (color, role, from) =
            (Color::ALL[index / (6 * 64)], Role::ALL[index / 64 % 6], Square::wrapping(index));
        table[color.index()][Code::of(role).index()][from.index()].0 = match role {
            Role::Pawn => attacks::pawn(color, from).0 | pawn_steps(color, from).0,
            Role::Knight => attacks::knight(from).0,
            Role::Bishop => attacks::diagonals(from).0,
            Role::Rook => attacks::straights(from).0,
            Role::Queen => attacks::diagonals(from).0 | attacks::straights(from).0,
            Role::King => attacks::king(from).0,
        };
        index += 1;
    }
    table
};

const fn pawn_steps(color: Color, from: Square) -> Bitboard {
    let (pawn, forward) = (Bitboard::from_square(from), 1 - 2 * color as i8);
    let at_start = color.relative_rank(from.rank()).index() == 1;
    Bitboard(pawn.shift(0, forward).0 | if at_start { pawn.shift(0, 2 * forward).0 } else { 0 })
}
