//! The steps and jumps of all the men at once.

use board_core::{Bitboard, Color};

use super::men_tables::{ManMoves, Tables, left_and_right};
use crate::position::Board;
use crate::position::geometry::{Direction, far_row};
use crate::rules::{Crowning, Mechanics};

/// What the men of the side to move can do in one step or one jump.
#[derive(Clone, Copy)]
pub(super) struct Men {
    pub(super) steps: ManMoves,
    pub(super) jumps: ManMoves,
    pub(super) back_jumps: ManMoves,
    /// The men that can jump.
    pub(super) jumpers: Bitboard,
    /// If not, every jump is a whole capture of one piece.
    pub(super) may_jump_on: bool,
    /// The playing squares with no piece.
    pub(super) free: Bitboard,
}

impl Men {
    /// Chooses the code for the side, so that each copy has constant shifts.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn of(board: &Board) -> Men {
        match board.turn {
            Color::White => Men::of_color(board, Color::White),
            Color::Black => Men::of_color(board, Color::Black),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn of_color(board: &Board, color: Color) -> Men {
        let Mechanics { men_capture_backwards, crowning, .. } = board.mechanics();
        let (squares, targets) = (board.playing_squares(), board.them - board.safe_from_men());
        let ahead = Heading::new(board, color, color, squares, targets);
        let mut jump_starts: Bitboard = ahead.jump_starts();
        let mut landings: Bitboard = ahead.landings(ahead.men);
        let mut back_jumps = ManMoves { table: &ahead.tables.jumps[1], bits: 0 };
        if men_capture_backwards {
            let behind = Heading::new(board, color, !color, squares, targets);
            jump_starts |= behind.jump_starts();
            landings |= behind.landings(behind.men);
            back_jumps.bits = behind.jumps_from(behind.men);
        }
        let goes_on_from: Bitboard = match crowning {
            Crowning::GoesOn => jump_starts | far_row(color),
            Crowning::Stops | Crowning::AtEnd => jump_starts,
        };
        Men {
            steps: ahead.steps(),
            jumps: ahead.jumps(),
            back_jumps,
            jumpers: ahead.men & jump_starts,
            may_jump_on: (landings & goes_on_from).any(),
            free: board.free(),
        }
    }
}

/// The men of one side, looking up the board or down it.
#[derive(Clone, Copy)]
pub(super) struct Heading {
    pub(super) men: Bitboard,
    tables: &'static Tables,
    /// To the left and to the right, as are the two sets below.
    directions: [Direction; 2],
    /// The squares from which a man could step. Unplayed ones mean nothing, here and below.
    can_step: [Bitboard; 2],
    /// The squares from which a man could jump.
    can_jump: [Bitboard; 2],
}

impl Heading {
    /// The men of `color`, who is to move, looking the way that those of `towards` move. They
    /// stand on `playing_squares`, and may jump the `targets`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn new(
        board: &Board,
        color: Color,
        towards: Color,
        playing_squares: Bitboard,
        targets: Bitboard,
    ) -> Heading {
        let directions = Direction::forwards(towards);
        let [left, right] = [directions[0].reverse(), directions[1].reverse()];
        let free = playing_squares - board.occupied();
        let can_step = [left.step(free), right.step(free)];
        let can_jump = [left.step(targets & can_step[0]), right.step(targets & can_step[1])];
        let tables = Tables::of(playing_squares, color);
        Heading { men: board.us - board.kings, tables, directions, can_step, can_jump }
    }

    /// The squares from which a man could jump.
    #[inline(always)]
    fn jump_starts(&self) -> Bitboard {
        self.can_jump[0] | self.can_jump[1]
    }

    /// The squares from which he could jump both left and right.
    #[inline(always)]
    pub(super) fn forks(&self) -> Bitboard {
        self.can_jump[0] & self.can_jump[1]
    }

    /// The men that can jump.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn jumpers(&self) -> Bitboard {
        self.men & self.jump_starts()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn jumps_from(&self, squares: Bitboard) -> u64 {
        left_and_right(squares & self.can_jump[0], squares & self.can_jump[1])
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn landings_to(&self, side: usize, squares: Bitboard) -> Bitboard {
        self.directions[side].step(self.directions[side].step(squares & self.can_jump[side]))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn landings(&self, squares: Bitboard) -> Bitboard {
        self.landings_to(0, squares) | self.landings_to(1, squares)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn steps(&self) -> ManMoves {
        let bits = left_and_right(self.men & self.can_step[0], self.men & self.can_step[1]);
        ManMoves { table: &self.tables.steps, bits }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn jumps(&self) -> ManMoves {
        ManMoves { table: &self.tables.jumps[0], bits: self.jumps_from(self.men) }
    }

    /// Whether a man on one of `squares` could jump twice.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn can_jump_on(&self, squares: Bitboard) -> bool {
        (self.landings(squares) & self.jump_starts()).any()
    }
}
