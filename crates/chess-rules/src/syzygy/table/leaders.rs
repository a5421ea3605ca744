//! The digit of a position's leading group, and the mirroring that goes with it.

use core::hint::select_unpredictable;

use crate::Bitboard;
use crate::syzygy::material::MAX_PIECES;

pub(super) const TRIPLES: u64 = 31_332;
pub(super) const KING_PAIRS: u64 = 462;

/// The squares of the first piece, in the order in which they are counted.
const TRIANGLE: [usize; 10] = [1, 2, 3, 10, 11, 19, 0, 9, 18, 27];

/// The ways to choose `k` of `n`.
#[inline(always)]
pub(super) fn choose(n: usize, k: usize) -> u64 {
    static WAYS: [[u32; 64]; MAX_PIECES - 1] = {
        let mut ways = [[0; 64]; MAX_PIECES - 1];
        ways[0] = [1; 64];
        let mut at: usize = 64;
        while at < 64 * (MAX_PIECES - 1) {
            let (k, n) = (at / 64, at % 64);
            if n > 0 {
                ways[k][n] = ways[k][n - 1] + ways[k - 1][n - 1];
            }
            at += 1;
        }
        ways
    };
    WAYS[k][n % 64].into()
}

/// One of the board's eight symmetries.
#[derive(Clone, Copy)]
pub(super) struct Mirror {
    flips: usize,
    transposes: bool,
}

impl Mirror {
    /// What brings a leading group of pieces to where it is counted.
    #[inline(always)]
    pub(super) fn for_pieces<const N: usize>(squares: [usize; N]) -> Mirror {
        let flips: usize = (squares[0] >> 2 & 0o11) * 7;
        // Each square's height outweighs those of all that follow it.
        let lean = squares.iter().fold(0, |lean, square| 8 * lean + height(square ^ flips));
        Mirror { flips, transposes: lean > 0 }
    }

    #[inline(always)]
    pub(super) fn of(self, square: usize) -> usize {
        let square: usize = square ^ self.flips;
        select_unpredictable(self.transposes, square >> 3 | square << 3, square) % 64
    }
}

/// How far above the long diagonal a square is.
#[inline(always)]
const fn height(square: usize) -> isize {
    (square / 8) as isize - (square % 8) as isize
}

/// The number of a square among those below the diagonal.
#[inline(always)]
fn below_diagonal(square: usize) -> usize {
    let row: usize = square / 8;
    square - (row + 1) * (row + 2) / 2
}

/// The digit of three mirrored pieces.
#[inline(always)]
pub(super) fn triple([x, y, z]: [usize; 3]) -> u64 {
    let (i, j) = (usize::from(y > x), usize::from(z > x) + usize::from(z > y));
    let digit: usize = if height(x) != 0 {
        // Each row of the triangle lacks the four squares of the board's other half.
        (63 * (below_diagonal(x) - 4 * (x / 8)) + y - i) * 62 + z - j
    } else if height(y) != 0 {
        23_436 + (28 * (x / 8) + below_diagonal(y)) * 62 + z - j
    } else if height(z) != 0 {
        30_380 + (7 * (x / 8) + y / 8 - i) * 28 + below_diagonal(z)
    } else {
        31_164 + (7 * (x / 8) + y / 8 - i) * 6 + z / 8 - j
    };
    digit as u64
}

/// The digit of two mirrored kings.
#[inline(always)]
pub(super) fn king_pair([x, y]: [usize; 2]) -> u64 {
    static DIGITS: [[u16; 64]; 28] = {
        let mut digits = [[0; 64]; 28];
        let (mut at, mut next, mut next_on_diagonal) = (0, 0, 441);
        while at < 64 * TRIANGLE.len() {
            let (x, y) = (TRIANGLE[at / 64], at % 64);
            let apart: bool = (x / 8).abs_diff(y / 8) > 1 || (x % 8).abs_diff(y % 8) > 1;
            if apart && (height(x) != 0 || height(y) < 0) {
                digits[x][y] = next;
                next += 1;
            } else if apart && height(y) == 0 {
                digits[x][y] = next_on_diagonal;
                next_on_diagonal += 1;
            }
            at += 1;
        }
        digits
    };
    DIGITS[x][y].into()
}

/// The pawns of the leading colour.
#[derive(Clone, Copy)]
pub(super) struct LeadingPawns {
    /// Their weights after mirroring, as a set.
    weights: u64,
    mirrored: bool,
}

const HEAVIEST: usize = 47;
/// The weights that two mirrored files take up.
const WEIGHTS_A_FILE: usize = 12;

impl LeadingPawns {
    #[inline(always)]
    pub(super) fn new(pawns: Bitboard) -> LeadingPawns {
        const KINGSIDE: u64 = 0x5555_5555_5555_5555;
        let weights: u64 = pawns.iter().fold(0, |weights, square| {
            let (file, row) = (square as usize % 8, square as usize / 8);
            let lighter: usize = WEIGHTS_A_FILE * file.min(7 - file) + 2 * (row - 1) + file / 4;
            weights | 1 << (HEAVIEST - lighter)
        });
        let (kingside, queenside) = (weights & KINGSIDE, weights & !KINGSIDE);
        let mirrored: bool = kingside > queenside;
        let weights = select_unpredictable(mirrored, kingside << 1 | queenside >> 1, weights);
        LeadingPawns { weights, mirrored }
    }

    /// The leading pawn's, from 0 to 3.
    #[inline(always)]
    pub(super) fn file(self) -> usize {
        (HEAVIEST - self.weights.ilog2() as usize) / WEIGHTS_A_FILE
    }

    #[inline(always)]
    pub(super) fn mirror(self) -> Mirror {
        Mirror { flips: 7 * usize::from(self.mirrored), transposes: false }
    }

    /// The first digit of each row of a leading pawn on `file`, and then the radix.
    pub(super) fn row_starts(file: usize, pawns: usize) -> [u64; 7] {
        let cases = |row: usize| choose(HEAVIEST - WEIGHTS_A_FILE * file - 2 * row, pawns - 1);
        core::array::from_fn(|rows| (0..rows).map(cases).sum())
    }

    #[inline(always)]
    pub(super) fn digit(self, row_starts: &[u64; 7]) -> u64 {
        let leader = self.weights.ilog2() as usize;
        let others = Bitboard(self.weights ^ 1 << leader).iter().zip(1..);
        let rank: u64 = others.map(|(weight, k)| choose(weight as usize, k)).sum();
        row_starts[(HEAVIEST - leader) % WEIGHTS_A_FILE / 2] + rank
    }
}
