//! The turn, the counters and the last move, in one word that a move updates in three steps.

use board_core::Color;

use crate::Move;

/// From the low bits up: the last move's two squares, whether a capture en passant is legal, the
/// halfmove clock, and the plies since move 0, whose lowest bit is the turn.
#[derive(Clone, Copy)]
pub(crate) struct Progress(u64);

const LAST_MOVE: u64 = 0xfff;
const EN_PASSANT: u64 = 1 << 12;
const CLOCK_UNIT: u64 = 1 << 15;
const CLOCK: u64 = 0xffff * CLOCK_UNIT;
const PLY_UNIT: u64 = 1 << 31;
const PLY: u64 = 0x1_ffff_ffff * PLY_UNIT;

impl Progress {
    pub(super) fn new(
        turn: Color,
        halfmove_clock: u16,
        fullmove_number: u32,
        last_move: Move,
    ) -> Progress {
        let ply = 2 * u64::from(fullmove_number) + turn as u64;
        Progress(ply * PLY_UNIT + u64::from(halfmove_clock) * CLOCK_UNIT + u64::from(last_move.0))
    }

    #[inline(always)]
    pub(super) fn turn(self) -> Color {
        if self.0 & PLY_UNIT == 0 { Color::White } else { Color::Black }
    }

    #[inline(always)]
    pub(super) fn halfmove_clock(self) -> u16 {
        (self.0 / CLOCK_UNIT) as u16
    }

    #[inline(always)]
    pub(super) fn fullmove_number(self) -> u32 {
        (self.0 / PLY_UNIT / 2) as u32
    }

    #[inline(always)]
    pub(super) fn last_move(self) -> Move {
        Move((self.0 & LAST_MOVE) as u16)
    }

    /// Whether the position must be settled before a move: a capture en passant is about to
    /// lapse, or a counter is in the upper half of its range.
    #[inline(always)]
    pub(super) fn is_unsettled(self) -> bool {
        const fn top_bit(field: u64) -> u64 {
            1 << field.ilog2()
        }
        self.0 & const { EN_PASSANT | top_bit(CLOCK) | top_bit(PLY) } != 0
    }

    #[inline(always)]
    pub(super) fn note_en_passant(&mut self) {
        self.0 |= EN_PASSANT;
    }

    /// Steps a full counter back, so that the next move leaves it full rather than wrap.
    #[inline(always)]
    pub(super) fn make_room(&mut self) {
        if self.0 & CLOCK == CLOCK {
            self.0 -= CLOCK_UNIT;
        }
        if self.0 & PLY == PLY {
            self.0 -= 2 * PLY_UNIT;
        }
    }

    /// Counts `mv`, which is no promotion, and for which there must be room.
    #[inline(always)]
    pub(super) fn advance(&mut self, mv: Move, restarts_clock: bool) {
        let kept = if restarts_clock { PLY } else { PLY | CLOCK };
        self.0 = (self.0.wrapping_add(PLY_UNIT + CLOCK_UNIT) & kept) | u64::from(mv.0);
    }
}
