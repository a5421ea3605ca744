//! The answer for one position.

use core::cmp::Ordering;
use core::fmt;

use board_core::{Color, Status};

use super::verdict::{Score, Verdict};
use crate::Position;

/// How the game ends for the side to move, if both sides play their best.
///
/// The better value is the greater. `Display` writes `loss`, `draw` or `win`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    /// The opponent can force a win.
    Loss,
    /// Neither side can force a win.
    Draw,
    /// The side to move can force a win.
    Win,
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Value::Loss => "loss",
            Value::Draw => "draw",
            Value::Win => "win",
        })
    }
}

/// What is proved about a position. Repetitions and move counts play no part in it:
/// [`Tables::forecast`](super::Tables::forecast) says whether it holds in a game.
///
/// [`Tables::best_move`](super::Tables::best_move) gives the move that goes with it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Solution {
    verdict: Verdict,
    turn: Color,
}

impl Solution {
    pub(super) fn new(verdict: Verdict, turn: Color) -> Solution {
        // Solutions that answer alike must be equal, so whether it is blocked is dropped.
        Solution { verdict: verdict.or(Verdict::NONE), turn }
    }

    /// The solution of a game that is over, which needs no table.
    pub(super) fn of_finished(position: &Position) -> Option<Solution> {
        let verdict: Verdict = match position.status() {
            Status::Ongoing => return None,
            Status::Drawn => Verdict::DEAD_DRAW,
            Status::Won(side) if side == position.turn() => Verdict::WON,
            Status::Won(_) => Verdict::LOST,
        };
        Some(Solution::new(verdict, position.turn()))
    }

    /// Win, draw or loss, for the side to move.
    pub fn value(&self) -> Value {
        match self.verdict.score().cmp(&Score::DRAW) {
            Ordering::Greater => Value::Win,
            Ordering::Equal => Value::Draw,
            Ordering::Less => Value::Loss,
        }
    }

    /// The plies to the end of the game, if the winner hurries and the loser holds out; `None` for
    /// a draw. A huff is one ply.
    pub fn distance(&self) -> Option<u32> {
        self.verdict.score().distance().map(u32::from)
    }

    /// Whether `side` has a way to take a piece, by a jump or a huff, or to win, whatever the
    /// opponent does. It may have to give up pieces, or even the game, to do so.
    pub fn can_force_capture(&self, side: Color) -> bool {
        if side == self.turn { self.verdict.mover_forces() } else { self.verdict.waiter_forces() }
    }

    /// Whether neither side [can force a capture](Self::can_force_capture), which draws the home
    /// game.
    pub fn no_forced_capture(&self) -> bool {
        !self.verdict.mover_forces() && !self.verdict.waiter_forces()
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution")
            .field("value", &self.value())
            .field("distance", &self.distance())
            .field("white_can_force_capture", &self.can_force_capture(Color::White))
            .field("black_can_force_capture", &self.can_force_capture(Color::Black))
            .finish()
    }
}
