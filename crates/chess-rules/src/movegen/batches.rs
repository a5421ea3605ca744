//! Up to eight moves at a time, from tables.
//!
//! A line has eight squares, and so have the surroundings of a king or a knight. One multiplication
//! gathers the targets among them into a byte. For each byte a table has the moves as they would be
//! in one place on the board, and one addition to all eight takes them to where the piece is.

use board_core::internal::const_array;
use board_core::{Bitboard, Color, File, Rank, Square, attacks};

use super::lines;
use super::set::Pattern;
use crate::Move;
use crate::position::forward;

/// The bits of some moves, by rising target square, and then anything.
pub(super) struct Batch {
    pub(super) words: [u16; 8],
    pub(super) len: usize,
}

/// Those of one side's single steps that end on the rank with this index.
#[inline(always)]
pub(super) fn single_steps(step: Pattern, targets: Bitboard, rank: usize) -> Batch {
    let files: u8 = (targets.0 >> (8 * rank)) as u8;
    TABLES.pawn_steps.batch(files, &TABLES.single_steps[step.pawn_color().index()][rank])
}

/// One side's double steps all end on one rank.
#[inline(always)]
pub(super) fn double_steps(step: Pattern, targets: Bitboard) -> Batch {
    let files: u8 = gather(targets, BY_FILE);
    TABLES.pawn_steps.batch(files, &TABLES.double_steps[step.pawn_color().index()])
}

#[inline(always)]
pub(super) fn king_steps(from: Square, targets: Bitboard) -> Batch {
    TABLES.king.around(KING, from, targets)
}

#[inline(always)]
pub(super) fn knight_leaps(from: Square, targets: Bitboard) -> Batch {
    TABLES.knight.around(KNIGHT, from, targets)
}

/// A batch for each of [`lines::diagonal`].
#[inline(always)]
pub(super) fn diagonal_slides(from: Square, targets: Bitboard) -> [Batch; 2] {
    TABLES.diagonals[from.index()].batches([&TABLES.rising, &TABLES.falling], targets)
}

/// A batch for each of [`lines::straight`].
#[inline(always)]
pub(super) fn straight_slides(from: Square, targets: Bitboard) -> [Batch; 2] {
    TABLES.straights[from.index()].batches([&TABLES.rank, &TABLES.file], targets)
}

/// Eight squares, and a factor under which each subset of them has its own top byte.
#[derive(Clone, Copy)]
struct Shape {
    squares: Bitboard,
    gatherer: u64,
}

/// Gathers a line with one square on each file, wherever it lies.
const BY_FILE: u64 = Bitboard::from_file(File::A).0;

/// No king's or knight's move from here crosses an edge.
const CENTER: Square = Square::C3;

const KING: Shape = Shape { squares: attacks::king(CENTER), gatherer: 0x0010_00c2_0000_0000 };
const KNIGHT: Shape = Shape { squares: attacks::knight(CENTER), gatherer: 0x0808_0002_0080_0000 };
const RANK: Shape = Shape { squares: Bitboard::from_rank(Rank::First), gatherer: BY_FILE };
const FILE: Shape =
    Shape { squares: Bitboard::from_file(File::A), gatherer: 0x0102_0408_1020_4080 };
const RISING: Shape = Shape { squares: attacks::line(Square::A1, Square::H8), gatherer: BY_FILE };
const FALLING: Shape = Shape { squares: attacks::line(Square::A8, Square::H1), gatherer: BY_FILE };

#[inline(always)]
const fn gather(squares: Bitboard, gatherer: u64) -> u8 {
    (squares.0.wrapping_mul(gatherer) >> 56) as u8
}

/// The length of a batch, in a type that tells the optimiser its range.
#[derive(Clone, Copy)]
enum Len {
    Zero,
    One,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
}

/// The subsets of a shape, by their top bytes.
#[repr(C, align(16))]
struct Subsets {
    /// The index of each square, times a [`Pattern`]'s stride.
    words: [[u16; 8]; 256],
    lens: [Len; 256],
}

impl Subsets {
    const fn of(shape: Shape, stride: u16) -> Subsets {
        use Len::*;
        let mut table = Subsets { words: [[0; 8]; 256], lens: [Zero; 256] };
        let mut subset: u64 = shape.squares.0;
        while subset != 0 {
            let byte = gather(Bitboard(subset), shape.gatherer) as usize;
            assert!(matches!(table.lens[byte], Zero) && byte != 0, "two subsets share a byte");
            let (mut left, mut len) = (subset, 0);
            while left != 0 {
                table.words[byte][len] = left.trailing_zeros() as u16 * stride;
                (left, len) = (left & (left - 1), len + 1);
            }
            table.lens[byte] = [Zero, One, Two, Three, Four, Five, Six, Seven, Eight][len];
            subset = (subset - 1) & shape.squares.0;
        }
        table
    }

    #[inline(always)]
    fn batch(&self, byte: u8, offsets: &[u16; 8]) -> Batch {
        let mut words: [u16; 8] = self.words[usize::from(byte)];
        for index in 0..8 {
            words[index] = words[index].wrapping_add(offsets[index]);
        }
        Batch { words, len: self.lens[usize::from(byte)] as usize }
    }

    /// For a shape that lies around [`CENTER`].
    #[inline(always)]
    fn around(&self, shape: Shape, from: Square, targets: Bitboard) -> Batch {
        let centered = Bitboard(targets.0.rotate_right((from as u32).wrapping_sub(CENTER as u32)));
        self.batch(gather(centered, shape.gatherer), &TABLES.around[from.index()])
    }
}

/// The two lines of a bishop or a rook on one square.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Crossing {
    /// For each line, the [`offset`] from its shape.
    offsets: [[u16; 8]; 2],
    first: Bitboard,
    gatherers: [u64; 2],
}

impl Crossing {
    #[inline(always)]
    fn batches(&self, shapes: [&Subsets; 2], targets: Bitboard) -> [Batch; 2] {
        let first: Bitboard = targets & self.first;
        [
            shapes[0].batch(gather(first, self.gatherers[0]), &self.offsets[0]),
            shapes[1].batch(gather(targets ^ first, self.gatherers[1]), &self.offsets[1]),
        ]
    }
}

/// What makes moves `from` a square out of a table's words, in which it stands on `model`.
const fn offset(from: usize, model: usize) -> [u16; 8] {
    [(from as u16).wrapping_add((from.wrapping_sub(model) << Move::TO_SHIFT) as u16); 8]
}

/// Side by side, so that one address serves for all.
struct Tables {
    pawn_steps: Subsets,
    king: Subsets,
    knight: Subsets,
    rank: Subsets,
    file: Subsets,
    rising: Subsets,
    falling: Subsets,
    /// The offsets, by colour and the target's rank, by colour, and by square.
    single_steps: [[[u16; 8]; 8]; 2],
    double_steps: [[u16; 8]; 2],
    around: [[u16; 8]; 64],
    diagonals: [Crossing; 64],
    straights: [Crossing; 64],
}

static TABLES: Tables = {
    let stride: u16 = Pattern::from(Square::A1).stride;
    Tables {
        pawn_steps: Subsets::of(RANK, Pattern::step(8).stride),
        king: Subsets::of(KING, stride),
        knight: Subsets::of(KNIGHT, stride),
        rank: Subsets::of(RANK, stride),
        file: Subsets::of(FILE, stride),
        rising: Subsets::of(RISING, stride),
        falling: Subsets::of(FALLING, stride),
        single_steps: const_array!(2, |color| const_array!(8, |rank| {
            [Pattern::step(forward(Color::ALL[color])).move_to(Square::ALL[8 * rank]).0; 8]
        })),
        double_steps: [
            [Move::new(Square::A2, Square::A4).0; 8],
            [Move::new(Square::A7, Square::A5).0; 8],
        ],
        around: const_array!(64, |from| offset(from, CENTER.index())),
        diagonals: const_array!(64, |from| {
            let file: usize = from % 8;
            Crossing {
                offsets: [offset(from, 9 * file), offset(from, 56 - 7 * file)],
                first: lines::diagonal(Square::ALL[from]).squares[0],
                gatherers: [RISING.gatherer, FALLING.gatherer],
            }
        }),
        straights: const_array!(64, |from| {
            let (file, rank) = (from % 8, from / 8);
            Crossing {
                offsets: [offset(from, file), offset(from, 8 * rank)],
                first: lines::straight(Square::ALL[from]).squares[0],
                gatherers: [RANK.gatherer, FILE.gatherer >> file],
            }
        }),
    }
};
