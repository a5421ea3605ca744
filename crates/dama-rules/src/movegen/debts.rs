//! What the endgame solver asks of the generator: the captures, with no key and no list to keep.

use board_core::{Bitboard, Filter};

use super::generator::{Batch, Generator};
use crate::Move;
use crate::position::Board;

/// The captures of a board on which both sides have pieces and no huff is pending.
pub(crate) struct Debts<'a> {
    board: &'a Board,
    generator: Generator<'a>,
    /// The pieces that owe a capture.
    pub(crate) debtors: Bitboard,
}

impl<'a> Debts<'a> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn of(board: &'a Board) -> Debts<'a> {
        let generator = Generator::new(board);
        let jumpers = generator.jumpers;
        let debtors = if jumpers.all().any() { jumpers.debtors(board) } else { Bitboard::EMPTY };
        Debts { board, generator, debtors }
    }

    /// Whether there is a capture, owed or not.
    #[inline(always)]
    pub(crate) fn can_capture(&self) -> bool {
        self.generator.jumpers.all().any()
    }

    /// Lends the legal captures to `look`, in one or more lists.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn with_captures(&self, mut look: impl FnMut(&[Move])) {
        self.generator.for_each(Filter::CAPTURES, |batch| match batch {
            Batch::Captures(captures) => look(captures),
            Batch::ManJumps(jumps) => jumps.set().into_iter().for_each(|mv| look(&[mv])),
            _ => {}
        });
    }

    /// Under huffing, the pieces that become huffable when `mv`, one of a list of `captures`, is
    /// played.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn huffable_after(&self, mv: Move, captures: &[Move]) -> Bitboard {
        // The list has every capture stopped after any jump, so one that none exceeds is whole.
        let exceeds = |other: &Move| {
            other.from() == mv.from()
                && other.jumped() != mv.jumped()
                && (mv.jumped() - other.jumped()).is_empty()
        };
        let any_whole_will_do = !self.board.mechanics().priority.counts_pieces();
        if any_whole_will_do && self.debtors.contains(mv.from()) && !captures.iter().any(exceeds) {
            return Bitboard::EMPTY;
        }
        self.generator.jumpers.huffable_after(self.board, self.debtors, mv)
    }
}
