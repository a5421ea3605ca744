//! The fast paths of men who capture only forwards, and may choose any capture.

use core::hint::select_unpredictable;

use board_core::{Bitboard, Color};

use super::men::Heading;
use super::men_alone::MenAlone;
use super::men_tables::ManMoves;
use crate::Move;
use crate::position::{Board, Delta};

/// Where a capture is compulsory.
pub(super) struct Forwards {
    ahead: Heading,
    kings: Bitboard,
}

impl Forwards {
    /// The first jumps if there are any, else the steps.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn jumps_or_steps(&self) -> ManMoves {
        let (jumps, steps) = (self.ahead.jumps(), self.ahead.steps());
        ManMoves {
            table: select_unpredictable(jumps.bits != 0, jumps.table, steps.table),
            bits: select_unpredictable(jumps.bits != 0, jumps.bits, steps.bits),
        }
    }

    /// Whether a man has a choice in mid-capture. If not, each first jump starts exactly one
    /// whole capture. The board has room for three jumps one way, so for two such choices.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn has_fork(&self) -> bool {
        let first: Bitboard = self.ahead.landings(self.ahead.men);
        ((first | self.ahead.landings(first)) & self.ahead.forks()).any()
    }
}

impl MenAlone for Forwards {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn of(board: &Board, color: Color) -> Option<Forwards> {
        if board.our_kings().any() {
            return None;
        }
        let ahead = Heading::new(board, color, color, Bitboard::DARK, board.them);
        Some(Forwards { ahead, kings: board.kings })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count(&self) -> Option<usize> {
        if self.has_fork() { None } else { Some(self.jumps_or_steps().set().len()) }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn simple_moves(&self) -> Option<ManMoves> {
        if self.ahead.can_jump_on(self.ahead.men) { None } else { Some(self.jumps_or_steps()) }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn for_each(&self, visit: impl FnMut(Move, Delta)) -> Option<()> {
        if self.ahead.jumpers().is_empty() {
            self.ahead.steps().for_each(visit);
            return Some(());
        }
        if self.kings.is_empty() { self.for_each_capture(visit) } else { None }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn for_each_capture(&self, mut visit: impl FnMut(Move, Delta)) -> Option<()> {
        if self.has_fork() {
            return None;
        }
        let jumps: ManMoves = self.ahead.jumps();
        jumps.for_each(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |mut mv, mut delta| {
                while let Some(bit) = Bitboard(self.ahead.jumps_from(mv.to().into())).first() {
                    let next: (Move, Delta) = jumps.table.get(bit);
                    (mv, delta) = (mv.then(next.0), delta.then(next.1));
                }
                visit(mv, delta);
            },
        );
        Some(())
    }
}

/// Where a step is always legal, and so is a capture that stops short.
pub(super) struct ForwardsUnforced {
    ahead: Heading,
    huffable: Bitboard,
}

impl MenAlone for ForwardsUnforced {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn of(board: &Board, color: Color) -> Option<ForwardsUnforced> {
        if board.is_wiped_out() {
            return None;
        }
        let Forwards { ahead, .. } = Forwards::of(board, color)?;
        Some(ForwardsUnforced { ahead, huffable: board.huffable })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count(&self) -> Option<usize> {
        let ahead: &Heading = &self.ahead;
        let (left, right) = (ahead.landings_to(0, ahead.men), ahead.landings_to(1, ahead.men));
        if ahead.can_jump_on(left | right) {
            return None;
        }
        let jumps = |squares| ahead.jumps_from(squares).count_ones() as usize;
        let captures: usize = jumps(ahead.men) + jumps(left) + jumps(right);
        Some(self.huffable.len() + captures + ahead.steps().set().len())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn simple_moves(&self) -> Option<ManMoves> {
        if (self.huffable | self.ahead.jumpers()).any() { None } else { Some(self.ahead.steps()) }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn for_each(&self, visit: impl FnMut(Move, Delta)) -> Option<()> {
        self.simple_moves()?.for_each(visit);
        Some(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn debtors(&self) -> Option<Bitboard> {
        Some(self.ahead.jumpers())
    }
}
