//! The answer for one position.

use core::fmt;

use board_core::Color;

use super::shelf::Shelf;
use super::verdict::Verdict;
use crate::{Move, Position};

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

/// What is proved about a position. Repetitions and move counts play no part in it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Solution {
    verdict: Verdict,
    turn: Color,
    best: Option<Move>,
}

impl Solution {
    /// The solution of a game that is over, which needs no table.
    pub(super) fn of_finished(position: &Position) -> Option<Solution> {
        let turn = position.turn();
        let verdict = if position.by_color(turn).is_empty() {
            Verdict::LOST
        } else if position.by_color(!turn).is_empty() {
            Verdict::WON
        } else if position.is_blocked() {
            Verdict::blocked(position.rules())
        } else {
            return None;
        };
        Some(Solution { verdict, turn, best: None })
    }

    pub(super) fn look_up(shelf: &Shelf, position: &Position) -> Option<Solution> {
        let verdict = shelf.judge(position)?;
        let mut best = None;
        for &mv in &position.legal_moves() {
            let Verdict { score, mover_forces, waiter_forces, .. } =
                shelf.judge_move(position, mv)?;
            // The move itself breaks ties, so that the order of the list does not.
            best = best.max(Some((score, !waiter_forces, mover_forces, mv)));
        }
        Some(Solution { verdict, turn: position.turn(), best: best.map(|(.., mv)| mv) })
    }

    /// Win, draw or loss, for the side to move.
    pub fn value(&self) -> Value {
        match self.verdict.score {
            score if score.is_win() => Value::Win,
            score if score.is_loss() => Value::Loss,
            _ => Value::Draw,
        }
    }

    /// The plies to the end of the game, if the winner hurries and the loser holds out; `None` for
    /// a draw. A huff is one ply.
    pub fn distance(&self) -> Option<u32> {
        self.verdict.score.distance().map(u32::from)
    }

    /// A move that wins soonest, holds the draw, or loses latest; `None` if a side has no pieces or
    /// no move is legal. Among such moves, it is one after which the opponent cannot force a
    /// capture, if there is one.
    pub fn best_move(&self) -> Option<Move> {
        self.best
    }

    /// Whether `side` has a way to take a piece, by a jump or a huff, or to win, whatever the
    /// opponent does. It may have to give up pieces, or even the game, to do so.
    pub fn can_force_capture(&self, side: Color) -> bool {
        if side == self.turn { self.verdict.mover_forces } else { self.verdict.waiter_forces }
    }

    /// Whether neither side [can force a capture](Self::can_force_capture), which draws the home
    /// game.
    pub fn no_forced_capture(&self) -> bool {
        !self.verdict.mover_forces && !self.verdict.waiter_forces
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution")
            .field("value", &self.value())
            .field("distance", &self.distance())
            .field("best_move", &self.best)
            .field("white_can_force_capture", &self.can_force_capture(Color::White))
            .field("black_can_force_capture", &self.can_force_capture(Color::Black))
            .finish()
    }
}
