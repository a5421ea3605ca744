//! Working backwards through a slice, from what is settled to the positions that lead to it.

use board_core::{Bitboard, Square};

use super::SolveError;
use super::forwards::{SOLVED_BEFORE, follow};
use super::index::{Armies, Army, number};
use super::progress::Meter;
use super::slice::{Kings, Node, Place, Slice};
use super::verdict::Score;
use crate::movegen::debtors;

/// In `due`: there is nothing to tell.
const NEVER: i16 = i16::MAX;

/// How many of `due` are searched at once.
const BLOCK: usize = 64;

#[inline(never)]
fn earliest(due: &[i16]) -> i16 {
    due.iter().fold(NEVER, |earliest, &time| earliest.min(time))
}

impl Slice<'_> {
    /// Settles the wins and losses in the order of their distances, so that each is final by the
    /// time that it is passed on. What is never settled is a draw.
    pub(super) fn spread_scores(&mut self, meter: &mut Meter<'_>) -> Result<(), SolveError> {
        for index in 0..self.nodes.len() {
            let node = self.nodes[index];
            self.set_score(index, node.score);
            if node.flags & Node::BLOCKED != 0 {
                // Even as a draw this is news, since a huff cannot be declined here.
                self.due[index] = 0;
            } else if node.kings == Kings::AtRisk && node.best.is_loss() {
                self.look_for_loss(index);
            }
        }
        loop {
            let now = earliest(self.due);
            if now == NEVER {
                return Ok(());
            }
            if now.unsigned_abs() > Score::LONGEST {
                return Err(SolveError::TooDeep);
            }
            self.for_each_due(now, meter, Slice::pass_on_score);
        }
    }

    #[inline(never)]
    fn for_each_due(&mut self, now: i16, meter: &mut Meter<'_>, visit: fn(&mut Self, usize)) {
        for start in (0..self.due.len()).step_by(BLOCK) {
            let block = &self.due[start..self.due.len().min(start + BLOCK)];
            if earliest(block) > now {
                continue;
            }
            let mut chosen = 0;
            for (bit, &time) in block.iter().enumerate() {
                chosen |= u64::from(time == now) << bit;
            }
            for bit in Bitboard(chosen) {
                self.due[start + bit.index()] = NEVER;
                visit(self, start + bit.index());
                meter.advance(1);
            }
        }
    }

    #[inline]
    fn set_score(&mut self, index: usize, score: Score) {
        self.nodes[index].score = score;
        self.due[index] = score.distance().map_or(NEVER, |plies| plies as i16);
    }

    fn pass_on_score(&mut self, index: usize) {
        let (place, offered) = (self.place(index), self.nodes[index].score.before_move());
        self.for_each_parent(place, |slice, parent, from, to| {
            let node = &mut slice.nodes[parent];
            if node.kings == Kings::Free {
                node.best = node.best.max(offered);
                node.unrefuted -= u8::from(offered.is_loss());
                let proved = node.best.is_win() | (node.unrefuted == 0);
                if proved & (node.best != node.score) {
                    let score = node.best;
                    slice.set_score(parent, score);
                }
            } else if node.kings == Kings::AtRisk {
                slice.reconsider(parent, offered, from, to);
            }
        });
    }

    /// A king's move that gives a huff is worth `offered` if the opponent declines. He may do
    /// better, and sooner, by huffing, so such moves are not counted off but looked at afresh.
    #[inline]
    fn reconsider(&mut self, index: usize, offered: Score, from: Square, to: Square) {
        let Node { score, best, .. } = self.nodes[index];
        if offered.is_loss() {
            if best.is_loss() && (score == Score::DRAW || (score.is_loss() && offered < score)) {
                self.look_for_loss(index);
            }
        } else if offered > score || offered == Score::DRAW {
            self.look_for_win(index, from, to);
        }
    }

    fn look_for_win(&mut self, index: usize, from: Square, to: Square) {
        let place = self.place(index);
        let score = self.risky_move(place, debtors(&self.board(self.armies(place))), from, to);
        if score.is_win() && score > self.nodes[index].score {
            self.set_score(index, score);
        }
    }

    fn look_for_loss(&mut self, index: usize) {
        let place = self.place(index);
        let board = self.board(self.armies(place));
        let (debtors, mut best) = (debtors(&board), self.nodes[index].best);
        for from in board.us & board.kings {
            for to in self.king_reach(from, board.occupied()) {
                best = best.max(self.risky_move(place, debtors, from, to));
                if !best.is_loss() {
                    return;
                }
            }
        }
        if best != self.nodes[index].score {
            self.set_score(index, best);
        }
    }

    /// The score, as far as it is known, of a king's plain move while `debtors` owe a capture.
    fn risky_move(&self, place: Place, debtors: Bitboard, from: Square, to: Square) -> Score {
        let Armies { mover, waiter } = self.armies(place);
        let moved = Army { kings: mover.kings ^ from ^ to, ..mover };
        let declined = self.nodes[self.index(place.after(number(moved.kings).0))].verdict();
        let next = Armies { mover: waiter, waiter: moved };
        let verdict = self.shelf.with_huffs(declined, next, follow(debtors, from, to));
        verdict.expect(SOLVED_BEFORE).score.before_move()
    }

    /// Finds who can force a capture. No distance is kept, so the order does not matter.
    pub(super) fn spread_forced_captures(&mut self, meter: &mut Meter<'_>) {
        const BOTH: u8 = Node::MOVER_FORCES | Node::WAITER_FORCES;
        for (node, due) in self.nodes.iter().zip(&mut *self.due) {
            *due = if node.flags & BOTH != 0 { 0 } else { NEVER };
        }
        while earliest(self.due) != NEVER {
            self.for_each_due(0, meter, Slice::pass_on_forced_captures);
        }
    }

    fn pass_on_forced_captures(&mut self, index: usize) {
        let node = &mut self.nodes[index];
        let news = node.flags & !(node.flags >> Node::PASSED_ON_SHIFT);
        node.flags |= node.flags << Node::PASSED_ON_SHIFT;
        let escape_closed = u8::from(news & Node::MOVER_FORCES != 0);
        let gained = Node::MOVER_FORCES * u8::from(news & Node::WAITER_FORCES != 0);
        self.for_each_parent(self.place(index), |slice, parent, _, _| {
            let node = &mut slice.nodes[parent];
            let free = u8::from(node.kings == Kings::Free);
            node.escapes -= escape_closed & free;
            let gained = free * (gained | (Node::WAITER_FORCES * u8::from(node.escapes == 0)));
            if gained & !node.flags != 0 {
                node.flags |= gained;
                slice.due[parent] = 0;
            }
        });
    }
}
