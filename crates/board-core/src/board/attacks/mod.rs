//! The board's geometry: lines, and the squares that each kind of mover reaches.
//!
//! ```
//! use board_core::{Bitboard, Square, attacks};
//!
//! let reach = attacks::bishop(Square::A1, Bitboard::from(Square::D4));
//! assert_eq!(reach, attacks::between(Square::A1, Square::E5));
//! ```

mod sliders;

pub use self::sliders::{bishop, rook};
use crate::{Bitboard, Color, Square, const_array};

/// Files and ranks of one step.
type Step = (i8, i8);

const DIAGONAL_STEPS: [Step; 4] = [(1, 1), (-1, -1), (-1, 1), (1, -1)];
const STRAIGHT_STEPS: [Step; 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
const KNIGHT_STEPS: [Step; 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
const KING_STEPS: [Step; 8] =
    [(1, 1), (-1, -1), (-1, 1), (1, -1), (1, 0), (-1, 0), (0, 1), (0, -1)];

/// The squares reached from `from` by repeating each of `steps`, up to and including a blocker.
const fn walk(from: usize, steps: &[Step], blockers: u64) -> u64 {
    let mut reached = 0;
    let mut direction = 0;
    while direction < steps.len() {
        let (files, ranks) = steps[direction];
        let (mut file, mut rank) = (from as i8 % 8 + files, from as i8 / 8 + ranks);
        while (file | rank) & !7 == 0 {
            let square = 1 << (rank * 8 + file);
            reached |= square;
            if blockers & square != 0 {
                break;
            }
            (file, rank) = (file + files, rank + ranks);
        }
        direction += 1;
    }
    reached
}

const fn walks(steps: &[Step], blockers: u64) -> [u64; 64] {
    const_array!(64, |from| walk(from, steps, blockers))
}

/// What each kind of piece reaches on an empty board, side by side so that one address serves for all.
struct Reaches {
    king: [u64; 64],
    knight: [u64; 64],
    pawn: [[u64; 64]; 2],
    diagonals: [u64; 64],
    straights: [u64; 64],
}

static REACHES: Reaches = Reaches {
    king: walks(&KING_STEPS, !0),
    knight: walks(&KNIGHT_STEPS, !0),
    pawn: [walks(&[(-1, 1), (1, 1)], !0), walks(&[(-1, -1), (1, -1)], !0)],
    diagonals: walks(&DIAGONAL_STEPS, 0),
    straights: walks(&STRAIGHT_STEPS, 0),
};

static LINES: [[u64; 64]; 64] = {
    let mut table = [[0; 64]; 64];
    let mut index = 0;
    while index < 64 * 4 {
        let (from, axis) = (index / 4, index % 4 * 2);
        let mut others = walk(from, &[KING_STEPS[axis], KING_STEPS[axis + 1]], 0);
        let line = others | 1 << from;
        while others != 0 {
            table[from][others.trailing_zeros() as usize] = line;
            others &= others - 1;
        }
        index += 1;
    }
    table
};

static BETWEEN: [[u64; 64]; 64] = const_array!(64, |a| {
    const_array!(64, |b| LINES[a][b] & ((!0 << a) ^ (!0 << b)) & !(1 << a | 1 << b))
});

/// The up to eight neighbours of a square.
#[inline(always)]
pub const fn king(from: Square) -> Bitboard {
    Bitboard(REACHES.king[from.index()])
}

/// The squares a knight's leap away.
#[inline(always)]
pub const fn knight(from: Square) -> Bitboard {
    Bitboard(REACHES.knight[from.index()])
}

/// The squares one step diagonally forward: where a pawn takes and a dáma man moves.
#[inline(always)]
pub const fn pawn(color: Color, from: Square) -> Bitboard {
    Bitboard(REACHES.pawn[color.index()][from.index()])
}

/// The squares of [`bishop`] and [`rook`] together.
#[inline(always)]
pub fn queen(from: Square, occupied: Bitboard) -> Bitboard {
    bishop(from, occupied) | rook(from, occupied)
}

/// The other squares on the diagonals of `square`: [`bishop`] on an empty board.
#[inline(always)]
pub const fn diagonals(square: Square) -> Bitboard {
    Bitboard(REACHES.diagonals[square.index()])
}

/// The other squares on the rank and file of `square`: [`rook`] on an empty board.
#[inline(always)]
pub const fn straights(square: Square) -> Bitboard {
    Bitboard(REACHES.straights[square.index()])
}

/// The whole rank, file or diagonal through two different squares; empty if there is none.
#[inline(always)]
pub const fn line(a: Square, b: Square) -> Bitboard {
    Bitboard(LINES[a.index()][b.index()])
}

/// The squares strictly between two on a rank, file or diagonal; empty for any other two.
#[inline(always)]
pub const fn between(a: Square, b: Square) -> Bitboard {
    Bitboard(BETWEEN[a.index()][b.index()])
}
