//! Each piece's moves on an empty board, in batches of eight, and where in them a set of targets is.
//!
//! Multiplications gather the targets. PEXT would do too, but is very slow on AMD before Zen 3.

use board_core::internal::const_array;
use board_core::{Bitboard, File, Square, attacks};

use super::set::Movement;
use crate::Move;

const A_FILE: u64 = Bitboard::from_file(File::A).0;
/// No king's or knight's move from here crosses an edge.
const CENTER: Square = Square::C3;

/// The moves of a piece on `from`. A slider has a batch for each of its two lines.
#[inline(always)]
pub(super) fn moves(movement: Movement, from: Square) -> &'static [[u16; 8]; 2] {
    &MOVES[movement as usize][from.index()]
}

/// For each batch of [`moves`], a bit for each move that ends on one of `targets`.
#[inline(always)]
pub(super) const fn slots(movement: Movement, from: Square, targets: Bitboard) -> [u8; 2] {
    const fn top_byte(bits: u64, factor: u64) -> u8 {
        (bits.wrapping_mul(factor) >> 56) as u8
    }
    let centered: u64 = targets.0.rotate_right((from as u32).wrapping_sub(CENTER as u32));
    match movement {
        // The addition closes the gap that the king itself leaves on its rank.
        Movement::Step => [
            top_byte(centered + (centered & 1 << Square::B3 as u32), 1 << 47 | 1 << 41 | 1 << 36),
            0,
        ],
        Movement::Leap => [top_byte(centered, 1 << 56 | 1 << 50 | 1 << 36 | 1 << 28), 0],
        Movement::Diagonal => {
            let rising: u64 = targets.0 & RISING_DIAGONALS[from.index()];
            [top_byte(rising, A_FILE), top_byte(targets.0 ^ rising, A_FILE)]
        }
        Movement::Straight => {
            let file: u64 = targets.0 >> from.file() as u32 & A_FILE;
            [(targets.0 >> (8 * from.rank() as u32)) as u8, top_byte(file, 0x0102_0408_1020_4080)]
        }
    }
}

const RISING_DIAGONALS: &[u64; 64] = &const_array!(64, |square| {
    let ranks_up = (square / 8) as i8 - (square % 8) as i8;
    Bitboard(0x8040_2010_0804_0201).shift(0, ranks_up).0
});

static MOVES: [[[[u16; 8]; 2]; 64]; 4] = {
    let mut table = [[[[0; 8]; 2]; 64]; 4];
    let mut index = 0;
    while index < 4 * 64 {
        let from = Square::wrapping(index);
        let (movement, mut targets) = match index / 64 {
            0 => (Movement::Step, attacks::king(from)),
            1 => (Movement::Leap, attacks::knight(from)),
            2 => (Movement::Diagonal, attacks::diagonals(from)),
            _ => (Movement::Straight, attacks::straights(from)),
        };
        while let Some(to) = targets.first() {
            let slot = u16::from_le_bytes(slots(movement, from, Bitboard::from_square(to))).ilog2()
                as usize;
            table[movement as usize][from.index()][slot / 8][slot % 8] = Move::new(from, to).0;
            targets = targets.without_first();
        }
        index += 1;
    }
    table
};
