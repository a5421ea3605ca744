//! The moves from a game's start to where reading has come, through any open variations.

use alloc::vec::Vec;

use crate::game::Arbiter;
use crate::record::read::parser::Start;
use crate::record::{RecordFormat, Recordable};

/// A position, and twice the number of its move, plus one for the second mover's.
#[derive(Clone, Copy)]
pub(super) struct Point<P> {
    pub(super) position: P,
    pub(super) ply: u64,
}

pub(super) struct Line<P: Recordable> {
    pub(super) now: Point<P>,
    moves: Vec<P::Move>,
    /// The points before the first few moves. Only variations and wrong numbers need more than one.
    before: Vec<Point<P>>,
    /// For each open variation, the move that it stands in for, its index, and the point after it.
    enclosing: Vec<(P::Move, usize, Point<P>)>,
}

impl<P: Recordable> Line<P> {
    pub(super) fn new(position: P) -> Self {
        Line {
            now: Point { position, ply: 0 },
            moves: Vec::new(),
            before: Vec::new(),
            enclosing: Vec::new(),
        }
    }

    #[inline]
    pub(super) fn begin(&mut self, start: &Start<P>) {
        let position: P = start.position;
        let is_second = position.turn() != P::Notation::first_mover(&position);
        self.now = Point {
            position,
            ply: 2 * u64::from(start.counters.move_number) + u64::from(is_second),
        };
        self.moves.clear();
        self.enclosing.clear();
        self.before.clear();
        self.before.push(self.now);
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.moves.len()
    }

    /// Plays the move that `play` plays, if it does.
    #[inline(always)]
    pub(super) fn extend(
        &mut self,
        play: impl FnOnce(&mut P) -> Option<P::Move>,
    ) -> Option<P::Move> {
        let mv: P::Move = self.now.advance(play)?;
        self.moves.push(mv);
        Some(mv)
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
    fn points(&mut self) -> &[Point<P>] {
        while self.before.len() < self.moves.len() {
            let (mut point, mv) =
                (self.before[self.before.len() - 1], self.moves[self.before.len() - 1]);
            point.play(mv);
            self.before.push(point);
        }
        &self.before[..self.moves.len()]
    }

    /// Steps back before the last move, if the innermost line has one.
    pub(super) fn open(&mut self) -> Option<()> {
        let first: usize = self.enclosing.last().map_or(0, |&(_, index, _)| index);
        let (mv, before) = self.last().filter(|_| self.len() > first)?;
        self.moves.pop();
        self.before.truncate(self.len() + 1);
        self.enclosing.push((mv, self.len(), self.now));
        self.now = before;
        Some(())
    }

    pub(super) fn close(&mut self) {
        if let Some((mv, index, after)) = self.enclosing.pop() {
            self.moves.truncate(index);
            self.before.truncate(index + 1);
            self.moves.push(mv);
            self.now = after;
        }
    }
}

impl<P: Recordable> Point<P> {
    #[inline(always)]
    fn advance(&mut self, play: impl FnOnce(&mut P) -> Option<P::Move>) -> Option<P::Move> {
        let mover = self.position.turn();
        let mv: P::Move = play(&mut self.position)?;
        // A huff and the move after it are one turn.
        self.ply += u64::from(self.position.turn() != mover);
        Some(mv)
    }

    fn play(&mut self, mv: P::Move) {
        self.advance(|position| P::Arbiter::play_recorded(position, mv).ok().map(|()| mv));
    }
}
