//! Writing sets of moves into a list.
//!
//! A loop over a set's squares mispredicts its end about every other time. So more moves are
//! written than the set may have, and the list grows only by those that it has.

use board_core::cpu::Cpu;
use board_core::internal::{Hidden, ListWriter};
use board_core::{Filter, List};

use super::batches::{self, Batch};
use super::generator::for_each_set;
use super::set::{Kind, MoveSet, Movement, Pattern};
use crate::position::only_square;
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
        debug_assert!(count <= K);
        let mut moves: [M; K] = [Move::NULL.into(); K];
        for index in 0..K {
            moves[index] = Move(words[index]).into();
        }
        self.push_some(moves, count);
    }
}

/// Replaces what `moves` holds.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn fill<C: Cpu>(cpu: C, position: &Position, filter: Filter, moves: &mut MoveList) {
    let mut list = ListWriter::overwriting(moves);
    for_each_set(
        cpu,
        position,
        filter,
        #[cfg_attr(not(debug_assertions), inline(always))]
        |set| write(cpu, set, &mut list),
    );
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn write<C: Cpu>(cpu: C, set: MoveSet, list: &mut impl Writer) {
    if C::HAS_COMPRESS { write_compressed(cpu, set, list) } else { write_in_batches(set, list) }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn write_compressed<C: Cpu>(cpu: C, set: MoveSet, list: &mut impl Writer) {
    let (targets, Pattern { base, stride }) = (set.targets, set.pattern);
    match (set.kind, set.lines()) {
        (Kind::Other | Kind::DoubleStep, _) => write_in_batches(set, list),
        (_, Some(lines)) => {
            list.push_words(
                cpu.line_words(Hidden, targets, lines.squares, &lines.moves),
                set.len(),
            );
        }
        (Kind::SingleStep, _) => {
            list.push_words(cpu.square_words::<32>(Hidden, targets, base, stride), set.len())
        }
        _ => list.push_words(cpu.square_words::<16>(Hidden, targets, base, stride), set.len()),
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn write_in_batches(set: MoveSet, list: &mut impl Writer) {
    let (MoveSet { targets, pattern, .. }, from) = (set, set.pattern.origin());
    match set.kind {
        Kind::Other => write_one_by_one(set, list),
        Kind::Piece(Movement::Diagonal) => push(batches::diagonal_slides(from, targets), list),
        Kind::Piece(Movement::Straight) => push(batches::straight_slides(from, targets), list),
        Kind::Piece(Movement::Leap) => push([batches::knight_leaps(from, targets)], list),
        Kind::Piece(Movement::Step) => push([batches::king_steps(from, targets)], list),
        Kind::SingleStep => {
            for rank in 1..7 {
                push([batches::single_steps(pattern, targets, rank)], list);
            }
        }
        Kind::DoubleStep => push([batches::double_steps(pattern, targets)], list),
        Kind::PawnCapture => {
            // Seldom do two pawns take towards the same side.
            let first: Move = pattern.move_to(only_square(targets));
            list.push_words([first.0], usize::from(targets.any()));
            write_one_by_one(MoveSet { targets: targets.without_first(), ..set }, list);
        }
    }
}

#[inline(always)]
fn write_one_by_one(set: MoveSet, list: &mut impl Writer) {
    for mv in set {
        list.push_words([mv.0], 1);
    }
}

#[inline(always)]
fn push<const K: usize>(batches: [Batch; K], list: &mut impl Writer) {
    for batch in &batches {
        list.push_words(batch.words, batch.len);
    }
}
