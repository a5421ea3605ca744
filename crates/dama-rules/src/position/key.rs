//! The position's key: the XOR of a number for each piece, the turn and the pending huff.

use board_core::internal::{const_array, split_mix};
use board_core::{Bitboard, Color, Square};

use super::Board;
use crate::Role;

const SEED: u64 = u32::from_be_bytes(*b"dama") as u64;

/// By colour, role and square; a light square has the number of the dark one that it is paired with
/// on its rank.
static PIECES: [[[u64; 64]; 2]; 2] = const_array!(2, |color| const_array!(2, |role| {
    const_array!(64, |square| split_mix(SEED, (64 * color + 32 * role + square / 2) as u64))
}));

pub(super) const BLACK_TO_MOVE: u64 = split_mix(SEED, 128);
const HUFF_FACTOR: u64 = split_mix(SEED, 129) | 1;

#[inline(always)]
pub(super) const fn piece(color: Color, role: Role, square: Square) -> u64 {
    PIECES[color.index()][role.index()][square.index()]
}

/// One number for the whole set, zero if it is empty: the two halves of a product, XORed. Most
/// moves replace the whole set, and this takes no loop over it.
#[inline(always)]
pub(super) fn huffable(pieces: Bitboard) -> u64 {
    let product = u128::from(pieces.0) * u128::from(HUFF_FACTOR);
    product as u64 ^ (product >> 64) as u64
}

#[inline]
pub(super) fn of(board: &Board) -> u64 {
    let mut key = huffable(board.huffable);
    if board.turn == Color::Black {
        key ^= BLACK_TO_MOVE;
    }
    for color in Color::ALL {
        for square in board.by_color(color) {
            key ^= piece(color, board.role_on(square), square);
        }
    }
    key
}
