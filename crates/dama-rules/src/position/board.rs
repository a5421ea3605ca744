//! All that decides which moves are legal.

use board_core::{Bitboard, Color, Square};

use crate::{Role, RuleOption, Rules};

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
    pub(crate) family: Family,
}

/// Which specialised code can serve a board. It is worked out once, and holds for the whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Family {
    /// Men capture only forwards, stop when crowned and need not take the most; capturing is
    /// compulsory. `czech` and `english` are of this family.
    Forwards,
    /// The same with huffing, as in `dama`.
    ForwardsWithHuffing,
    /// Any other rules, or a board set up with no opponent, which `Forwards` then need not test for.
    General,
}

impl Family {
    const fn of(rules: Rules, them: Bitboard) -> Family {
        let forwards = rules.has(RuleOption::NoBackwardCaptures)
            && rules.has(RuleOption::CrownAndStop)
            && !rules.has(RuleOption::MostPieces);
        match (forwards, rules.has(RuleOption::Huffing)) {
            (true, true) => Family::ForwardsWithHuffing,
            (true, false) if them.any() => Family::Forwards,
            _ => Family::General,
        }
    }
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
        Board {
            us,
            them,
            kings,
            huffable: Bitboard::EMPTY,
            rules,
            turn,
            family: Family::of(rules, them),
        }
    }

    #[inline(always)]
    pub(crate) fn by_color(&self, color: Color) -> Bitboard {
        if color == self.turn { self.us } else { self.them }
    }

    #[inline(always)]
    pub(crate) fn occupied(&self) -> Bitboard {
        self.us | self.them
    }

    /// The dark squares with no piece.
    #[inline(always)]
    pub(crate) fn free(&self) -> Bitboard {
        Bitboard::DARK - self.occupied()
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

    /// The pieces that the side to move may huff. The right outlives his last piece, as the perft
    /// suites count it, but cannot then clear the board and so undo his loss.
    #[inline(always)]
    pub(crate) fn huffs(&self) -> Bitboard {
        if self.us.any() || self.them.several() { self.huffable } else { Bitboard::EMPTY }
    }

    /// Whether a side has no pieces left, after which no piece moves.
    #[inline(always)]
    pub(crate) fn is_wiped_out(&self) -> bool {
        self.us.is_empty() || self.them.is_empty()
    }

    #[inline(always)]
    pub(crate) fn has(&self, option: RuleOption) -> bool {
        self.rules.has(option)
    }
}
