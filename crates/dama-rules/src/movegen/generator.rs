//! The generator: which moves are legal, in any position and under any rules.

use core::convert::Infallible;
use core::ops::ControlFlow::{self, Continue};

use board_core::{Bitboard, Filter, Square};

use super::MoveSet;
use super::jumps::king_sight;
use super::men::Men;
use super::men_tables::ManMoves;
use super::owed::Jumpers;
use crate::Move;
use crate::position::Board;

/// Legal moves that were found together. There may be none.
#[derive(Clone, Copy)]
pub(super) enum Batch<'a> {
    Huffs(MoveSet),
    /// Whole captures of one piece each.
    ManJumps(ManMoves),
    Captures(&'a [Move]),
    ManSteps(ManMoves),
    KingSteps(MoveSet),
}

pub(super) struct Generator<'a> {
    board: &'a Board,
    men: Men,
    pub(super) jumpers: Jumpers,
}

impl<'a> Generator<'a> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn new(board: &'a Board) -> Generator<'a> {
        let men = Men::of(board);
        Generator { board, men, jumpers: Jumpers::of(board, &men) }
    }

    /// Hands out the legal moves of the kinds that `filter` wants, captures first. The filter's
    /// squares are left to the visitor.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn visit<B>(
        &self,
        filter: Filter,
        mut visit: impl FnMut(Batch<'_>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if self.board.is_wiped_out() {
            return Continue(());
        }
        if filter.captures() {
            if self.board.huffable.any() {
                visit(Batch::Huffs(self.huffs()))?;
            }
            if self.jumpers.single_jumps {
                let [forwards, backwards]: [ManMoves; 2] = self.man_jumps();
                visit(Batch::ManJumps(forwards))?;
                visit(Batch::ManJumps(backwards))?;
            } else {
                self.jumpers.with_captures(
                    self.board,
                    #[cfg_attr(not(debug_assertions), inline(always))]
                    |moves| visit(Batch::Captures(moves)),
                )?;
            }
        }
        visit(Batch::ManSteps(self.man_steps().steps_for(filter, self.board.turn)))?;
        for king in if filter.quiets() { self.stepping_kings() } else { Bitboard::EMPTY } {
            visit(Batch::KingSteps(self.king_steps(king)))?;
        }
        Continue(())
    }

    #[inline(always)]
    pub(super) fn huffs(&self) -> MoveSet {
        MoveSet::huffs(self.board.huffable)
    }

    /// The men's first jumps, forwards and backwards.
    #[inline(always)]
    pub(super) fn man_jumps(&self) -> [ManMoves; 2] {
        [self.men.jumps, self.men.back_jumps]
    }

    /// Whether no capture is compulsory.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn may_step(&self) -> bool {
        !self.board.mechanics().must_capture | self.jumpers.all().is_empty()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn man_steps(&self) -> ManMoves {
        self.men.steps.only_if(self.may_step())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn stepping_kings(&self) -> Bitboard {
        if self.may_step() { self.board.our_kings() } else { Bitboard::EMPTY }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn king_steps(&self, king: Square) -> MoveSet {
        let sight: Bitboard = king_sight(king, self.men.free, self.board.mechanics());
        MoveSet::fan(king, sight & self.men.free, Bitboard::EMPTY, false)
    }

    #[inline(always)]
    pub(super) fn for_each(&self, filter: Filter, mut visit: impl FnMut(Batch<'_>)) {
        let Continue(()) = self.visit::<Infallible>(
            filter,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |batch| {
                visit(batch);
                Continue(())
            },
        );
    }
}

impl Batch<'_> {
    /// Hands out the moves that start and end where `filter` allows.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn visit_sets<B>(
        self,
        filter: Filter,
        mut visit: impl FnMut(MoveSet) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        match self {
            Batch::Huffs(set) | Batch::KingSteps(set) => visit(set.within(filter)),
            Batch::ManJumps(moves) | Batch::ManSteps(moves) => visit(moves.set().within(filter)),
            Batch::Captures(moves) => {
                for &mv in moves {
                    visit(MoveSet::single(mv).within(filter))?;
                }
                Continue(())
            }
        }
    }

    #[inline(always)]
    pub(super) fn len(self) -> usize {
        match self {
            Batch::Huffs(set) | Batch::KingSteps(set) => set.len(),
            Batch::ManJumps(moves) | Batch::ManSteps(moves) => moves.set().len(),
            Batch::Captures(moves) => moves.len(),
        }
    }
}

/// The pieces that owe a capture.
pub(crate) fn debtors(board: &Board) -> Bitboard {
    Generator::new(board).jumpers.debtors(board)
}
