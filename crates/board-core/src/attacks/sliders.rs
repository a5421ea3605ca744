//! The reach of sliding pieces, one line at a time.
//!
//! Only the six inner squares of a line can block it, so their occupancy, gathered into six bits
//! by a multiplication, indexes a small table.

use super::{walk, walks};
use crate::{Bitboard, Square};

const A_FILE: u64 = 0x0101_0101_0101_0101;
/// Multiplying by this stacks a line with one square on each file into the top six bits.
const B_FILE: u64 = A_FILE << 1;
/// Multiplying by this turns a2 to a7 into the top six bits.
const C2_H7: u64 = 0x0080_4020_1008_0400;

static RISING: [u64; 64] = walks(&[(1, 1), (-1, -1)], 0);
static FALLING: [u64; 64] = walks(&[(-1, 1), (1, -1)], 0);
static RANKS: [u64; 64] = walks(&[(-1, 0), (1, 0)], 0);

/// By file and inner occupancy: the files reached, on every rank.
static ACROSS: [[u64; 64]; 8] = {
    let mut table = [[0; 64]; 8];
    let mut index = 0;
    while index < 8 * 64 {
        let (file, inner) = (index / 64, index % 64);
        table[file][inner] = walk(file, &[(-1, 0), (1, 0)], (inner as u64) << 1) * A_FILE;
        index += 1;
    }
    table
};

/// By rank and gathered occupancy: the squares reached on the a-file.
static ALONG: [[u64; 64]; 8] = {
    let mut table = [[0; 64]; 8];
    let mut index = 0;
    while index < 8 * 64 {
        let (rank, inner) = (index / 64, index as u64 % 64);
        let blockers = ((inner * 0x0008_1020_4081) & A_FILE) << 8;
        table[rank][(blockers.wrapping_mul(C2_H7) >> 58) as usize] =
            walk(rank * 8, &[(0, 1), (0, -1)], blockers);
        index += 1;
    }
    table
};

#[inline(always)]
fn across(from: Square, line: u64, occupied: Bitboard) -> u64 {
    line & ACROSS[from.file().index()][((line & occupied.0).wrapping_mul(B_FILE) >> 58) as usize]
}

#[inline(always)]
pub(crate) fn bishop(from: Square, occupied: Bitboard) -> Bitboard {
    let (rising, falling) = (RISING[from.index()], FALLING[from.index()]);
    Bitboard(across(from, rising, occupied) | across(from, falling, occupied))
}

#[inline(always)]
pub(crate) fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    let file = from.file().index();
    let gathered = (occupied.0 >> file & A_FILE).wrapping_mul(C2_H7) >> 58;
    let along = ALONG[from.rank().index()][gathered as usize] << file;
    Bitboard(across(from, RANKS[from.index()], occupied) | along)
}
