//! Writing sets of moves into a list.
//!
//! A loop over a set's squares mispredicts its end about every other time. So more moves are
//! written than the set may have, and the list grows only by those that it has.

use board_core::cpu::Cpu;
use board_core::internal::{Hidden, ListWriter};
use board_core::{Bitboard, Filter, List, Square};

use super::generator::for_each_set;
use super::open_board::{self, OpenMoves};
use super::set::{Kind, MoveSet, Movement};
use crate::{Move, Position};

// A side has a king and at most 30 other pieces. None has more moves than a queen's 27 (a pawn
// has 12), and the king has 8 and 2 ways to castle: 820. Writing a set may touch 32 more places.
const CAPACITY: usize = 30 * 27 + 10 + 32;

/// The legal moves of a position, on the stack. It dereferences to a slice. Its capacity is not
/// part of the API.
pub type MoveList = List<Move, CAPACITY>;

/// A list being written, of these moves or of others with the same bits.
pub(crate) trait Writer {
    /// Adds the first `count` of the moves with these bits, and needs room for all.
    fn push_words<const K: usize>(&mut self, words: [u16; K], count: usize);
}

impl<M: From<Move> + Copy, const N: usize> Writer for ListWriter<'_, M, N> {
    #[inline(always)]
    fn push_words<const K: usize>(&mut self, words: [u16; K], count: usize) {
        let mut moves: [M; K] = [Move::NULL.into(); K];
        for index in 0..K {
            moves[index] = Move(words[index]).into();
        }
        self.push_some(moves, count);
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn fill<C: Cpu>(
    cpu: C,
    position: &Position,
    filter: Filter,
    list: &mut ListWriter<'_, Move, CAPACITY>,
) {
    list.local(
        #[cfg_attr(not(debug_assertions), inline(always))]
        |list| {
            for_each_set(
                cpu,
                position,
                filter,
                #[cfg_attr(not(debug_assertions), inline(always))]
                |set| write(cpu, set, list),
            )
        },
    );
}

#[inline(always)]
pub(crate) fn write<C: Cpu>(cpu: C, set: MoveSet, list: &mut impl Writer) {
    match set.kind {
        Kind::Other => set.iter().for_each(|mv| list.push_words([mv.0], 1)),
        Kind::SingleStep if C::HAS_COMPRESS => write_first::<C, 32>(cpu, set, list),
        _ if C::HAS_COMPRESS => write_first::<C, 16>(cpu, set, list),
        Kind::Piece(way) if C::HAS_SHUFFLE => write_from_table(cpu, set, way, list),
        Kind::PawnCapture => write_in_batches::<C, 2>(cpu, set, list),
        Kind::DoubleStep => write_double_steps(set, list),
        _ => write_in_batches::<C, 8>(cpu, set, list),
    }
}

/// Writes a set that has at most `K` moves.
#[inline(always)]
fn write_first<C: Cpu, const K: usize>(cpu: C, set: MoveSet, list: &mut impl Writer) {
    let words = cpu.square_words::<K>(Hidden, set.targets, set.pattern.base, set.pattern.stride);
    list.push_words(words, set.len());
}

#[inline(always)]
fn write_in_batches<C: Cpu, const K: usize>(cpu: C, mut set: MoveSet, list: &mut impl Writer) {
    loop {
        write_first::<C, K>(cpu, set, list);
        for _ in 0..K {
            set.targets = set.targets.without_first();
        }
        if set.is_empty() {
            break;
        }
    }
}

/// Double steps all end on one rank, so their files tell them apart.
#[inline(always)]
fn write_double_steps(set: MoveSet, list: &mut impl Writer) {
    let [_, _, _, fourth, fifth, ..] = set.targets.0.to_le_bytes();
    let on_a_file = set.pattern.move_to(if fifth == 0 { Square::A4 } else { Square::A5 });
    let (mut words, count) = FILE_SHIFTS[usize::from(fourth | fifth)];
    for word in &mut words {
        *word = word.wrapping_add(on_a_file.0);
    }
    list.push_words(words, count.into());
}

/// By set of files: what shifts a move from the a-file to each of them, and how many they are.
static FILE_SHIFTS: [([u16; 8], u8); 256] = {
    let mut table = [([0; 8], 0); 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (files, file) = (index / 8, Square::wrapping(index % 8));
        if Bitboard(files as u64).contains(file) {
            let (shifts, count) = &mut table[files];
            shifts[*count as usize] = Move::new(file, file).0;
            *count += 1;
        }
        index += 1;
    }
    table
};

/// Keeps the legal ones among the moves that the piece has on an empty board, eight at a time.
#[cfg_attr(not(debug_assertions), inline(always))]
fn write_from_table<C: Cpu>(cpu: C, set: MoveSet, movement: Movement, list: &mut impl Writer) {
    let open: &OpenMoves = open_board::moves(movement, set.pattern.origin());
    let legal: [u8; 2] = cpu.probe(Hidden, &open.targets, set.targets).to_le_bytes();
    let batches: usize = if matches!(movement, Movement::Step | Movement::Leap) { 1 } else { 2 };
    for (moves, keep) in open.batches[..batches].iter().zip(legal) {
        list.push_words(cpu.keep_words(Hidden, moves, keep), keep.count_ones() as usize);
    }
}
