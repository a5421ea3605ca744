//! The rules of a single jump.

use board_core::{Bitboard, Color, Square, attacks};

use crate::Role;
use crate::position::Board;
use crate::position::geometry::{Direction, far_row};
use crate::rules::{Crowning, Mechanics, Rules};

/// The board as a capturing piece sees it. Unless victims are lifted at once, the view is the
/// same from the first jump to the last.
#[derive(Clone, Copy, Debug)]
pub(super) struct JumpView {
    pub(super) free: Bitboard,
    /// The opponent's pieces that are still on the board.
    pub(super) them: Bitboard,
    safe_from_men: Bitboard,
    /// By direction: the opponent's pieces that have a free square behind them.
    jumpable: [Bitboard; 4],
    color: Color,
    /// Whose mechanics are read where they are needed, which costs less than keeping them.
    rules: Rules,
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn jumpable(them: Bitboard, free: Bitboard) -> [Bitboard; 4] {
    let [a, b, c, d] = Direction::ALL;
    [
        them & a.reverse().step(free),
        them & b.reverse().step(free),
        them & c.reverse().step(free),
        them & d.reverse().step(free),
    ]
}

impl JumpView {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn new(board: &Board) -> JumpView {
        let free: Bitboard = board.free();
        JumpView {
            free,
            them: board.them,
            safe_from_men: board.safe_from_men(),
            jumpable: jumpable(board.them, free),
            color: board.turn,
            rules: board.rules,
        }
    }

    /// The view with these pieces off the board: the mover, whose starting square is free for it
    /// to cross or end on, or its victims.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn without(&self, pieces: Bitboard) -> JumpView {
        let (them, free) = (self.them - pieces, self.free | pieces);
        JumpView { free, them, jumpable: jumpable(them, free), ..*self }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn king_sight(&self, at: Square) -> Bitboard {
        king_sight(at, self.free, self.rules.mechanics())
    }

    /// The pieces that can be jumped from `at`, if they have not been already.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn victims(&self, at: Square, role: Role) -> Bitboard {
        let sight: Bitboard = match role {
            Role::King => self.king_sight(at),
            Role::Man if self.rules.mechanics().men_capture_backwards => {
                attacks::king(at) - self.safe_from_men
            }
            Role::Man => attacks::pawn(self.color, at) - self.safe_from_men,
        };
        sight & self.exposed(at)
    }

    /// The opponent's pieces on the diagonals of `at` that have a free square behind them.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn exposed(&self, at: Square) -> Bitboard {
        let mut exposed = Bitboard::EMPTY;
        for direction in Direction::ALL {
            exposed |= direction.ray(at) & self.jumpable[direction as usize];
        }
        exposed
    }

    /// Where a piece that jumps `victim` from `at` may land.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn landings(&self, at: Square, victim: Square, role: Role) -> Bitboard {
        if role == Role::Man {
            return beyond(at, victim).into();
        }
        let reach: Bitboard = match self.rules.mechanics().kings_land_just_behind {
            true => attacks::king(victim),
            false => attacks::bishop(victim, !self.free),
        };
        reach & self.free & Direction::between(at, victim).ray(victim)
    }

    /// As what a piece that has landed on `at` may jump on; `None` if the move ends there.
    #[inline(always)]
    pub(super) fn goes_on_as(&self, at: Square, role: Role) -> Option<Role> {
        if role == Role::King || !self.far_row().contains(at) {
            return Some(role);
        }
        match self.rules.mechanics().crowning {
            Crowning::Stops => None,
            Crowning::GoesOn => Some(Role::King),
            Crowning::AtEnd => Some(Role::Man),
        }
    }

    #[inline(always)]
    pub(super) fn lifts_at_once(&self) -> bool {
        self.rules.mechanics().lifts_at_once
    }

    #[inline(always)]
    pub(super) fn far_row(&self) -> Bitboard {
        far_row(self.color)
    }
}

/// The squares that a king on `at` sees, up to and including the first piece each way.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn king_sight(at: Square, free: Bitboard, mechanics: Mechanics) -> Bitboard {
    if mechanics.kings_fly { attacks::bishop(at, !free) } else { attacks::king(at) }
}

/// The square just behind a neighbour of `at`.
#[inline(always)]
pub(super) fn beyond(at: Square, neighbour: Square) -> Square {
    Square::wrapping((2 * neighbour.index()).wrapping_sub(at.index()))
}
