//! What is known of one position, and how it follows from the positions one ply on.

use crate::{RuleOption, Rules};

/// A result for the side to move. Greater is better: a quicker win, or a slower loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score(i16);

impl Score {
    pub(super) const WON: Score = Score(4095);
    pub(super) const DRAW: Score = Score(0);
    pub(super) const LOST: Score = Score(-Score::WON.0);

    /// The longest distance that a table may hold. The room left lets a move and a huff be added
    /// to any stored distance before the sum is checked.
    pub(super) const LONGEST: u16 = 4000;

    #[inline]
    pub(super) fn is_win(self) -> bool {
        self > Score::DRAW
    }

    #[inline]
    pub(super) fn is_loss(self) -> bool {
        self < Score::DRAW
    }

    /// The plies to the end of the game, unless it is a draw.
    #[inline]
    pub(super) fn distance(self) -> Option<u16> {
        (self != Score::DRAW).then(|| Score::WON.0.unsigned_abs() - self.0.unsigned_abs())
    }

    /// The score one ply earlier, with the same side to move.
    #[inline]
    pub(super) fn before_huff(self) -> Score {
        Score(self.0 - self.0.signum())
    }

    /// The score one ply earlier, with the other side to move.
    #[inline]
    pub(super) fn before_move(self) -> Score {
        Score(-self.before_huff().0)
    }
}

/// All that the tables say of a position, or of one move in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Verdict {
    pub(super) score: Score,
    /// Whether the side to move can force a capture.
    pub(super) mover_forces: bool,
    /// Whether the side that waits can.
    pub(super) waiter_forces: bool,
    /// No piece can move, so a pending huff could not be declined.
    pub(super) blocked: bool,
}

impl Verdict {
    /// The game is lost. No move is worse, so a choice among moves starts from here.
    pub(super) const LOST: Verdict =
        Verdict { score: Score::LOST, mover_forces: false, waiter_forces: true, blocked: false };
    pub(super) const WON: Verdict =
        Verdict { score: Score::WON, mover_forces: true, waiter_forces: false, blocked: false };
    pub(super) const DEAD_DRAW: Verdict =
        Verdict { score: Score::DRAW, mover_forces: false, waiter_forces: false, blocked: false };

    pub(super) fn blocked(rules: Rules) -> Verdict {
        let loses = rules.has(RuleOption::BlockedLoses);
        Verdict { blocked: true, ..if loses { Verdict::LOST } else { Verdict::DEAD_DRAW } }
    }

    /// The verdict on the move that led here, for the side that made it.
    #[inline]
    pub(super) fn before_move(self, captures: bool) -> Verdict {
        Verdict {
            score: self.score.before_move(),
            mover_forces: captures | self.waiter_forces,
            waiter_forces: self.mover_forces,
            blocked: false,
        }
    }

    /// The verdict on the huff that led here.
    #[inline]
    pub(super) fn before_huff(self) -> Verdict {
        Verdict { score: self.score.before_huff(), mover_forces: true, blocked: false, ..self }
    }

    /// The verdict when the side to move may choose either. Each of the three questions is a game
    /// of its own, so each may be answered by a different choice.
    #[inline]
    pub(super) fn or(self, other: Verdict) -> Verdict {
        Verdict {
            score: self.score.max(other.score),
            mover_forces: self.mover_forces | other.mover_forces,
            waiter_forces: self.waiter_forces & other.waiter_forces,
            blocked: false,
        }
    }

    #[inline]
    pub(super) fn to_bits(self) -> u16 {
        (self.score.0 as u16) << 3
            | u16::from(self.blocked) << 2
            | u16::from(self.waiter_forces) << 1
            | u16::from(self.mover_forces)
    }

    #[inline]
    pub(super) fn from_bits(bits: u16) -> Verdict {
        Verdict {
            score: Score(bits as i16 >> 3),
            blocked: bits & 4 != 0,
            waiter_forces: bits & 2 != 0,
            mover_forces: bits & 1 != 0,
        }
    }
}
