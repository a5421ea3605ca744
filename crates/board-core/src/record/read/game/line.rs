//! The moves from a game's start to where reading has come, through any open variations.

use alloc::vec::Vec;

use crate::Color;
use crate::game::Arbiter;
use crate::record::{RecordFormat, Recordable, Syntax};

#[derive(Clone, Copy, Default)]
pub(super) struct Point<P> {
    pub(super) position: P,
    /// Twice the number of the next move, plus one if it is the second mover's.
    pub(super) ply: u64,
    /// A huff and the move after it are one turn.
    pub(super) follows_huff: bool,
}

pub(super) struct Line<P: Recordable> {
    pub(super) now: Point<P>,
    pub(super) moves: Vec<P::Move>,
    /// The points before the first few moves. Only variations and wrong numbers need more than one.
    before: Vec<Point<P>>,
    /// For each open variation, the move that it stands in for, its index, and the point after it.
    enclosing: Vec<(P::Move, usize, Point<P>)>,
}

impl<P: Recordable> Line<P> {
    pub(super) fn new() -> Self {
        Line { now: Point::default(), moves: Vec::new(), before: Vec::new(), enclosing: Vec::new() }
    }

    #[inline]
    pub(super) fn begin(&mut self, position: P, move_number: u32) {
        let is_second = position.turn() != P::Notation::first_mover(&position);
        let ply: u64 = 2 * u64::from(move_number) + u64::from(is_second);
        self.now = Point { position, ply, follows_huff: false };
        self.moves.clear();
        self.enclosing.clear();
        self.before.clear();
        self.before.push(self.now);
    }

    /// The last move, and the point before it.
    pub(super) fn last(&mut self) -> Option<(P::Move, Point<P>)> {
        Some((*self.moves.last()?, *self.points().last()?))
    }

    /// The position at an earlier ply.
    pub(super) fn at(&mut self, ply: u64) -> Option<P> {
        let points: &[Point<P>] = self.points();
        let point: &Point<P> = points.get(points.partition_point(|point| point.ply < ply))?;
        (point.ply == ply).then_some(point.position)
    }

    /// The point before each move.
    pub(super) fn points(&mut self) -> &[Point<P>] {
        for index in self.before.len()..self.moves.len() {
            self.before.push(self.before[index - 1].after(self.moves[index - 1]));
        }
        &self.before[..self.moves.len()]
    }

    /// Steps back before the last move, if the innermost line has one.
    pub(super) fn open(&mut self) -> Option<()> {
        let first: usize = self.enclosing.last().map_or(0, |&(_, index, _)| index);
        let (mv, before) = self.last().filter(|_| self.moves.len() > first)?;
        self.moves.pop();
        self.enclosing.push((mv, self.moves.len(), self.now));
        self.now = before;
        Some(())
    }

    pub(super) fn close(&mut self) {
        if let Some((mv, index, after)) = self.enclosing.pop() {
            self.moves.splice(index.., [mv]);
            self.before.truncate(index + 1);
            self.now = after;
        }
    }
}

impl<P: Recordable> Point<P> {
    /// Counts the move that has just been played.
    #[inline(always)]
    pub(super) fn count(&mut self, mover: Color) {
        if P::SYNTAX == Syntax::Pdn {
            self.follows_huff = self.position.turn() == mover;
        }
        self.ply += u64::from(P::SYNTAX == Syntax::Pgn || !self.follows_huff);
    }

    pub(super) fn after(mut self, mv: P::Move) -> Self {
        let mover: Color = self.position.turn();
        let played = P::Arbiter::play_recorded(&mut self.position, mv);
        debug_assert!(played.is_ok(), "a word is read as a legal move");
        self.count(mover);
        self
    }
}
