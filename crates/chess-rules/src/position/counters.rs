//! The turn, the counters and the last move.
//!
//! Each counter has far more bits than it shows, so that a move need not test whether it is full.

use board_core::Color;

use crate::Move;

#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Counters {
    /// The plies since move 0, in units of `PLY`. Their lowest bit is the turn.
    plies: u64,
    /// The last move's two squares, and above them the halfmove clock in units of `TICK`.
    clock: u64,
}

/// The size of one side's placements, so that the turn's bit is their offset as it stands.
const PLY: u64 = 1 << 14;
const TICK: u64 = 1 << 16;

/// What a move keeps of the halfmove clock.
#[derive(Clone, Copy)]
#[repr(u64)]
pub(super) enum Clock {
    Restarts = 0,
    Runs = !(TICK - 1),
}

impl Counters {
    pub(super) fn new(
        turn: Color,
        halfmove_clock: u16,
        fullmove_number: u32,
        last_move: Move,
    ) -> Counters {
        Counters {
            plies: (2 * u64::from(fullmove_number) + turn as u64) * PLY,
            clock: u64::from(halfmove_clock) * TICK + u64::from(last_move.0),
        }
    }

    #[inline(always)]
    pub(super) fn turn(self) -> Color {
        if self.plies & PLY == 0 { Color::White } else { Color::Black }
    }

    #[inline(always)]
    pub(super) fn halfmove_clock(self) -> u16 {
        u16::try_from(self.clock / TICK).unwrap_or(u16::MAX)
    }

    #[inline(always)]
    pub(super) fn fullmove_number(self) -> u32 {
        u32::try_from(self.plies / PLY / 2).unwrap_or(u32::MAX)
    }

    #[inline(always)]
    pub(super) fn last_move(self) -> Move {
        Move(self.clock as u16)
    }

    #[cfg(feature = "variants")]
    pub(super) fn forget_last_move(&mut self) {
        self.clock -= self.clock % TICK;
    }

    #[inline(always)]
    pub(super) fn advance(&mut self, mv: Move, clock: Clock) {
        self.plies = self.plies.wrapping_add(PLY);
        self.clock = (self.clock.wrapping_add(TICK) & clock as u64) | u64::from(mv.0);
    }
}
