//! The numbers of which a position's key is the exclusive or. They are a stored format.

use board_core::support::split_mix;
use board_core::{Bitboard, Color, Square};

use super::{Code, END_RANKS, Position};
use crate::Role;

const SEED: u64 = u64::from_be_bytes(*b"chesskey");

pub(super) const BLACK_TO_MOVE: u64 = split_mix(SEED, 13 * 64);

/// By colour, code and square; zero for an empty square, so that a move needs no branch.
static PIECES: [[[u64; 64]; 8]; 2] = {
    let mut table = [[[0; 64]; 8]; 2];
    let mut index = 0;
    while index < 12 * 64 {
        let (color, role, square) = (index / (6 * 64), Role::ALL[index / 64 % 6], index % 64);
        table[color][Code::of(role).index()][square] = split_mix(SEED, index as u64);
        index += 1;
    }
    table
};

#[inline(always)]
pub(crate) fn piece(color: Color, code: Code, square: Square) -> u64 {
    PIECES[color.index()][code.index()][square.index()]
}

/// By the square of a castling rook or of a legal capture en passant; zero at 64, for none.
static RIGHTS: [u64; 65] = {
    let mut table = [0; 65];
    let mut square = 0;
    while square < 64 {
        table[square] = split_mix(SEED, 12 * 64 + square as u64);
        square += 1;
    }
    table
};

#[inline(always)]
pub(super) fn castling(rooks: Bitboard) -> u64 {
    rooks.iter().fold(0, |key, rook| key ^ RIGHTS[rook.index()])
}

/// `target` has one square or none.
#[inline(always)]
pub(super) fn en_passant(target: Bitboard) -> u64 {
    RIGHTS[target.0.trailing_zeros() as usize]
}

impl Position {
    pub(super) fn fresh_key(&self) -> u64 {
        let mut key = castling(self.castling_rooks()) ^ en_passant(self.rights - END_RANKS);
        for color in Color::ALL {
            for square in self.by_color(color) {
                key ^= piece(color, self.board.code_at(square), square);
            }
        }
        if self.turn == Color::Black { key ^ BLACK_TO_MOVE } else { key }
    }
}
