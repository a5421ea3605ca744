//! The reach of sliding pieces, one line at a time.
//!
//! Only the six inner squares of a line can block it, so their occupancy, gathered into six bits
//! by a multiplication, indexes a small table.

use super::walk;
use crate::{Bitboard, Square, const_array};

const A_FILE: u64 = 0x0101_0101_0101_0101;
/// Multiplying by this stacks a line with one square on each file into the top six bits.
const B_FILE: u64 = A_FILE << 1;
/// Multiplying by this turns a2 to a7 into the top six bits.
const C2_H7: u64 = 0x0080_4020_1008_0400;

/// By file and inner occupancy: the files reached, on every rank.
static ACROSS: [[u64; 64]; 8] = const_array!(8, |file| {
    const_array!(64, |inner| walk(file, &[(-1, 0), (1, 0)], (inner as u64) << 1) * A_FILE)
});

/// By rank and gathered occupancy: the ranks reached, on every file.
static ALONG: [[u64; 64]; 8] = {
    let mut table = [[0; 64]; 8];
    let mut index = 0;
    while index < 8 * 64 {
        let (rank, inner) = (index / 64, index as u64 % 64);
        let blockers = ((inner * 0x0008_1020_4081) & A_FILE) << 8;
        table[rank][(blockers.wrapping_mul(C2_H7) >> 58) as usize] =
            walk(rank * 8, &[(0, 1), (0, -1)], blockers) * 0xff;
        index += 1;
    }
    table
};

/// All that a look-up from one square needs, in one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lines {
    rising: u64,
    falling: u64,
    rank: u64,
    file: u64,
    /// The same for every square, but a constant would take an instruction or a register.
    gatherer: u64,
    file_gatherer: u64,
    across: &'static [u64; 64],
    along: &'static [u64; 64],
}

static LINES: [Lines; 64] = const_array!(64, |square| Lines {
    rising: walk(square, &[(1, 1), (-1, -1)], 0),
    falling: walk(square, &[(-1, 1), (1, -1)], 0),
    rank: walk(square, &[(-1, 0), (1, 0)], 0),
    file: walk(square, &[(0, 1), (0, -1)], 0),
    gatherer: B_FILE,
    file_gatherer: C2_H7 >> (square % 8),
    across: &ACROSS[square % 8],
    along: &ALONG[square / 8],
});

#[inline(always)]
fn reach(line: u64, gatherer: u64, table: &[u64; 64], occupied: Bitboard) -> Bitboard {
    Bitboard(line & table[((line & occupied.0).wrapping_mul(gatherer) >> 58) as usize])
}

/// The squares along the diagonals, up to and including the first occupied one each way.
#[inline(always)]
pub fn bishop(from: Square, occupied: Bitboard) -> Bitboard {
    let lines = &LINES[from.index()];
    reach(lines.rising, lines.gatherer, lines.across, occupied)
        | reach(lines.falling, lines.gatherer, lines.across, occupied)
}

/// The squares along the rank and file, up to and including the first occupied one each way.
#[inline(always)]
pub fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    let lines = &LINES[from.index()];
    reach(lines.rank, lines.gatherer, lines.across, occupied)
        | reach(lines.file, lines.file_gatherer, lines.along, occupied)
}
