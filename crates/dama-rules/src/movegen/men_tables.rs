//! The men's steps and single jumps, by the bit that stands for each.
//!
//! One bitboard holds a kind of move in both its directions: a move to the left is the bit of the
//! man's own square, and a move to the right is the bit of the unplayed square to his right.

use core::hint::select_unpredictable;

use board_core::internal::const_array;
use board_core::{Bitboard, Color, Filter, Rank, Square};

use super::set::{MoveSet, MoveTable};
use crate::Move;
use crate::position::Delta;
use crate::position::geometry::{Direction, INNER, far_row};

/// The men that move left and those that move right, as one set of moves.
#[inline(always)]
pub(super) fn left_and_right(lefts: Bitboard, rights: Bitboard) -> u64 {
    lefts.0.wrapping_add(rights.0 << 1)
}

/// Some men's steps, or single jumps.
#[derive(Clone, Copy)]
pub(super) struct ManMoves {
    pub(super) table: &'static Table,
    pub(super) bits: u64,
}

impl ManMoves {
    /// Of the steps of `color`, those of the kinds that `filter` wants.
    #[inline(always)]
    pub(super) fn steps_for(self, filter: Filter, color: Color) -> ManMoves {
        if filter.quiets() && filter.promotions() {
            return self;
        }
        let crowning: u64 = Bitboard::from(color.relative_rank(Rank::Seventh)).0;
        let wanted: u64 = if filter.quiets() { !crowning } else { crowning };
        ManMoves { bits: self.bits & wanted, ..self }
            .only_if(filter.quiets() || filter.promotions())
    }

    #[inline(always)]
    pub(super) fn set(self) -> MoveSet {
        MoveSet::from_table(&self.table.moves, Bitboard(self.bits))
    }

    /// These moves or none, without a branch.
    #[inline(always)]
    pub(super) fn only_if(self, allowed: bool) -> ManMoves {
        ManMoves { bits: select_unpredictable(allowed, self.bits, 0), ..self }
    }

    /// Each move, and what it changes provided that it takes no king.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn for_each(self, mut visit: impl FnMut(Move, Delta)) {
        for bit in Bitboard(self.bits) {
            let (mv, delta): (Move, Delta) = self.table.get(bit);
            visit(mv, delta);
        }
    }
}

/// One kind of move.
pub(super) struct Table {
    deltas: [Delta; 64],
    moves: MoveTable,
}

impl Table {
    #[inline(always)]
    pub(super) fn get(&self, bit: Square) -> (Move, Delta) {
        (self.moves[bit.index()], self.deltas[bit.index()])
    }
}

/// The moves of one side's men on one kind of board.
pub(super) struct Tables {
    pub(super) steps: Table,
    /// Forwards, then backwards.
    pub(super) jumps: [Table; 2],
}

impl Tables {
    #[inline(always)]
    pub(super) fn of(playing_squares: Bitboard, color: Color) -> &'static Tables {
        static DARK: [Tables; 2] = for_both_sides(Bitboard::DARK);
        static LIGHT: [Tables; 2] = for_both_sides(Bitboard::LIGHT);
        &(if playing_squares.0 == Bitboard::DARK.0 { &DARK } else { &LIGHT })[color.index()]
    }
}

const fn for_both_sides(playing_squares: Bitboard) -> [Tables; 2] {
    [tables(playing_squares, Color::White), tables(playing_squares, Color::Black)]
}

const fn tables(playing_squares: Bitboard, color: Color) -> Tables {
    Tables {
        steps: table(playing_squares, color, color, false),
        jumps: [
            table(playing_squares, color, color, true),
            table(playing_squares, color, color.opponent(), true),
        ],
    }
}

/// For the men of `color`, going the way that those of `towards` move.
const fn table(playing_squares: Bitboard, color: Color, towards: Color, jump: bool) -> Table {
    let moves = const_array!(64, |bit| {
        let side = !playing_squares.contains(Square::wrapping(bit)) as usize;
        let from = Square::wrapping(bit.wrapping_sub(side));
        let direction = Direction::forwards(towards)[side];
        let over = direction.step(Bitboard::from_square(from));
        let (end, jumped) = if jump { (direction.step(over), over.0 & INNER.0) } else { (over, 0) };
        match end.first() {
            Some(to) => Move::new(from, to, Bitboard(jumped), far_row(color).contains(to)),
            None => Move::BLANK,
        }
    });
    Table { deltas: const_array!(64, |bit| Delta::of(color, moves[bit])), moves }
}
