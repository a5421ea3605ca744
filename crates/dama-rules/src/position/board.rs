//! All that decides which moves are legal.

use board_core::{Bitboard, Color, Square};

use super::geometry::same_color;
use super::{FastPath, Role};
use crate::rules::{Mechanics, Rules};

/// A position without its key, seen from the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    /// The pieces of the side to move.
    pub(crate) us: Bitboard,
    /// The pieces of the side that waits.
    pub(crate) them: Bitboard,
    /// The kings of both sides.
    pub(crate) kings: Bitboard,
    /// Those of `them` that may be huffed.
    pub(crate) huffable: Bitboard,
    pub(crate) rules: Rules,
    pub(crate) turn: Color,
    pub(crate) fast_path: FastPath,
}

impl Board {
    /// A board with no huff pending.
    #[inline]
    pub(crate) const fn new(
        rules: Rules,
        turn: Color,
        white: Bitboard,
        black: Bitboard,
        kings: Bitboard,
    ) -> Board {
        let (us, them) = match turn {
            Color::White => (white, black),
            Color::Black => (black, white),
        };
        let fast_path = FastPath::of(rules.mechanics(), us, them);
        Board { us, them, kings, huffable: Bitboard::EMPTY, rules, turn, fast_path }
    }

    #[inline(always)]
    pub(crate) fn by_color(&self, color: Color) -> Bitboard {
        if color == self.turn { self.us } else { self.them }
    }

    #[inline(always)]
    pub(crate) fn occupied(&self) -> Bitboard {
        self.us | self.them
    }

    /// The squares of the pieces' colour. The mechanics are the same on either, so that a solver
    /// can keep to one.
    #[inline(always)]
    pub(crate) fn playing_squares(&self) -> Bitboard {
        same_color(self.occupied())
    }

    /// The playing squares with no piece.
    #[inline(always)]
    pub(crate) fn free(&self) -> Bitboard {
        self.playing_squares() - self.occupied()
    }

    #[inline(always)]
    pub(crate) fn our_kings(&self) -> Bitboard {
        self.us & self.kings
    }

    /// The role of the piece on an occupied square.
    #[inline(always)]
    pub(crate) fn role_on(&self, square: Square) -> Role {
        Role::king_if(self.kings.contains(square))
    }

    /// The kings that a man may not jump.
    #[inline(always)]
    pub(crate) fn safe_from_men(&self) -> Bitboard {
        if self.mechanics().men_capture_kings { Bitboard::EMPTY } else { self.kings }
    }

    /// Whether a side has no pieces left, after which no piece moves.
    #[inline(always)]
    pub(crate) fn is_wiped_out(&self) -> bool {
        self.us.is_empty() || self.them.is_empty()
    }

    #[inline(always)]
    pub(crate) fn mechanics(&self) -> Mechanics {
        self.rules.mechanics()
    }
}
