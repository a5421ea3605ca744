//! What is known of one position, and how it follows from the positions one ply on.

use crate::rules::Mechanics;

/// A result for the side to move. Greater is better: a quicker win, or a slower loss.
///
/// It counts in eights, which leaves room for a [`Verdict`]'s flags, and a draw lies in the middle,
/// so that the opponent's result is its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score(u16);

impl Score {
    const PLY: u16 = 8;

    pub(super) const LOST: Score = Score(Score::PLY);
    pub(super) const DRAW: Score = Score(1 << 15);
    pub(super) const WON: Score = Score(Score::PLY.wrapping_neg());

    /// The longest distance that a table may hold. The room left lets a move and a huff be added
    /// to any stored distance before the sum is checked.
    pub(super) const LONGEST: u16 = 4000;

    /// The plies to the end of the game, unless it is a draw.
    #[inline]
    pub(super) fn distance(self) -> Option<u16> {
        (self != Score::DRAW).then(|| self.0.min(self.0.wrapping_neg()) / Score::PLY - 1)
    }

    /// The score one ply earlier, with the same side to move.
    #[inline(always)]
    pub(super) fn before_huff(self) -> Score {
        let (loss, win) = (self.0 < Score::DRAW.0, self.0 > Score::DRAW.0);
        Score(self.0 + Score::PLY * loss as u16 - Score::PLY * win as u16)
    }

    /// The score one ply earlier, with the other side to move.
    #[inline(always)]
    pub(super) fn before_move(self) -> Score {
        Score(self.before_huff().0.wrapping_neg())
    }
}

/// All that the tables say of a position, or of one move in it: a [`Score`] and three flags.
/// Table files hold these bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Verdict(pub(super) u16);

impl Verdict {
    /// The side to move can force a capture.
    const FORCES: u16 = 1;
    /// The side that waits cannot. Put this way round, each flag is good for the side to move.
    const SAFE: u16 = 2;
    /// No piece can move, so a pending huff could not be declined.
    const BLOCKED: u16 = 4;
    const FLAGS: u16 = Score::PLY - 1;

    /// No position, or no move: worse than any verdict, so a choice among moves starts from here.
    pub(super) const NONE: Verdict = Verdict(0);
    pub(super) const LOST: Verdict = Verdict(Score::LOST.0);
    pub(super) const WON: Verdict = Verdict(Score::WON.0 | Verdict::FORCES | Verdict::SAFE);
    /// A draw in which neither side can force a capture.
    pub(super) const DEAD_DRAW: Verdict = Verdict(Score::DRAW.0 | Verdict::SAFE);

    /// The side to move has pieces but no move.
    pub(super) fn blocked(mechanics: Mechanics) -> Verdict {
        let verdict: Verdict = match (mechanics.blocked_decides, mechanics.giveaway) {
            (true, true) => Verdict::WON,
            (true, false) => Verdict::LOST,
            (false, _) => Verdict::DEAD_DRAW,
        };
        Verdict(verdict.0 | Verdict::BLOCKED)
    }

    #[inline(always)]
    pub(super) fn score(self) -> Score {
        Score(self.0 & !Verdict::FLAGS)
    }

    #[inline(always)]
    pub(super) fn with_score(self, score: Score) -> Verdict {
        Verdict(score.0 | self.0 & Verdict::FLAGS)
    }

    #[inline(always)]
    pub(super) fn mover_forces(self) -> bool {
        self.0 & Verdict::FORCES != 0
    }

    #[inline(always)]
    pub(super) fn waiter_forces(self) -> bool {
        self.0 & Verdict::SAFE == 0
    }

    #[inline(always)]
    pub(super) fn is_blocked(self) -> bool {
        self.0 & Verdict::BLOCKED != 0
    }

    /// Whether a table may hold it.
    pub(super) fn is_storable(self) -> bool {
        let score = self.score();
        score >= Score::LOST && score.distance().is_none_or(|plies| plies <= Score::LONGEST)
    }

    /// The verdict on the plain move that led here, for the side that made it. It is
    /// [blocked](Self::is_blocked) if the move blocks the opponent.
    #[inline(always)]
    pub(super) fn before_move(self) -> Verdict {
        let forces = (!self.0 & Verdict::SAFE) >> 1;
        let safe = (!self.0 & Verdict::FORCES) << 1;
        Verdict(self.score().before_move().0 | forces | safe | self.0 & Verdict::BLOCKED)
    }

    /// The verdict on the jump that led here, for the side that made it.
    #[inline(always)]
    pub(super) fn before_capture(self) -> Verdict {
        Verdict(self.before_move().0 | Verdict::FORCES)
    }

    /// The verdict on the huff that led here.
    #[inline(always)]
    pub(super) fn before_huff(self) -> Verdict {
        Verdict(self.score().before_huff().0 | Verdict::FORCES | self.0 & Verdict::SAFE)
    }

    /// The verdict when the side to move may choose either. Each of the three questions is a game
    /// of its own, so each may be answered by a different choice.
    #[inline(always)]
    pub(super) fn or(self, other: Verdict) -> Verdict {
        let flags = (self.0 | other.0) & (Verdict::FORCES | Verdict::SAFE);
        Verdict(self.0.max(other.0) & !Verdict::FLAGS | flags)
    }

    /// The score of `best` with the flags of `union`: many moves' greatest bits and all their bits.
    /// Unlike [`or`](Self::or), it keeps whether any of the moves blocks.
    #[inline(always)]
    pub(super) fn of_moves(best: u16, union: u16) -> Verdict {
        Verdict(best & !Verdict::FLAGS | union & Verdict::FLAGS)
    }
}
