//! A capture in dáma that is typed a hop at a time.

use std::collections::HashSet;
use std::fmt;

use board_core::diagram::Diagram;
use board_core::{Bitboard, Square};
use board_examples::square_name;
use dama_rules::{IllegalMove, Move, MoveBuilder, Position, Setup};

use super::Played;

#[derive(Clone, Copy)]
pub(crate) struct Hops(MoveBuilder);

impl Hops {
    pub(super) fn begin(position: &Position, from: Square) -> Option<Hops> {
        position.begin_move(from).ok().map(Hops)
    }

    /// All the hops of a legal move.
    pub(super) fn of(position: &Position, mv: Move) -> Option<Hops> {
        let start: Hops = Hops::begin(position, mv.from()).filter(|_| !mv.is_huff())?;
        position.route(mv).ok()?[1..].iter().try_fold(start, |hops, &to| hops.jump(to))
    }

    /// The ways on from `starts`, of the fewest hops, that jump over or land on each of `squares` in
    /// turn. Those that would be punished are left out, if there are others.
    pub(super) fn through(starts: impl IntoIterator<Item = Hops>, squares: &[Square]) -> Vec<Hops> {
        let mut ways: Vec<(Hops, &[Square])> = starts.into_iter().map(|it| (it, squares)).collect();
        while !ways.is_empty() && ways.iter().all(|(_, left)| !left.is_empty()) {
            let longer = ways.into_iter().flat_map(|(hops, left)| {
                hops.next().map(move |next| {
                    let victim: Option<Square> = (next.victims() - hops.victims()).first();
                    let left = left.strip_prefix(victim.as_slice()).unwrap_or(left);
                    (next, left.strip_prefix(&[next.at()]).unwrap_or(left))
                })
            });
            let mut seen: HashSet<(Square, Square, Bitboard, usize)> = HashSet::new();
            ways = longer
                .filter(|(it, left)| seen.insert((it.from(), it.at(), it.victims(), left.len())))
                .collect();
        }
        let mut found: Vec<Hops> =
            ways.into_iter().filter(|(_, left)| left.is_empty()).map(|(hops, _)| hops).collect();
        if found.iter().any(Hops::can_end_safely) {
            found.retain(Hops::can_end_safely);
        }
        found
    }

    fn jump(mut self, to: Square) -> Option<Hops> {
        self.0.land_on(to).ok().and(self.victims().any().then_some(self))
    }

    /// This capture with one more hop, in each way.
    fn next(self) -> impl Iterator<Item = Hops> {
        self.0.targets().iter().filter_map(move |to| self.jump(to))
    }

    pub(super) fn why_not(mut self, to: Square) -> Option<IllegalMove> {
        self.0.land_on(to).err()
    }

    /// Without the last hop; `None` if it was the only one.
    pub(crate) fn undone(mut self) -> Option<Hops> {
        self.0.undo();
        self.victims().any().then_some(self)
    }

    pub(super) fn finish(&self) -> Result<Move, IllegalMove> {
        self.0.finish()
    }

    pub(crate) fn may_stop(&self) -> bool {
        self.finish().is_ok()
    }

    /// Whether the move may end here, and nothing can then be huffed.
    pub(crate) fn may_stop_safely(&self) -> bool {
        self.finish().is_ok_and(|mv| !self.0.position().is_punishable(mv))
    }

    pub(super) fn can_end_safely(&self) -> bool {
        self.may_stop_safely() || self.next().any(|next| next.can_end_safely())
    }

    pub(crate) fn goes_on(&self) -> bool {
        self.0.targets().any()
    }

    /// Whether the move waits for the player: it can go on, or a king would be huffed for landing
    /// where it cannot.
    pub(super) fn is_open(&self) -> bool {
        let mut before: Hops = *self;
        before.0.undo();
        let lands_better =
            |other: Hops| other.victims() == self.victims() && other.can_end_safely();
        self.goes_on() || (!self.may_stop_safely() && before.next().any(lands_better))
    }

    fn from(&self) -> Square {
        self.0.route()[0]
    }

    pub(crate) fn at(&self) -> Square {
        self.0.route().last().copied().unwrap_or(self.from())
    }

    pub(crate) fn victims(&self) -> Bitboard {
        self.0.victims()
    }

    pub(super) fn has_passed(&self, square: Square) -> bool {
        self.0.route().contains(&square) || self.victims().contains(square)
    }

    /// This capture with one more hop, in each way that need not be punished.
    pub(super) fn safe_hops(&self) -> Vec<Hops> {
        self.next().filter(Hops::can_end_safely).collect()
    }

    /// Where the piece may land next without being punished for it.
    fn safe_targets(&self) -> Bitboard {
        self.safe_hops().iter().map(Hops::at).collect()
    }

    /// Those hops, as they are typed.
    pub(crate) fn safe_names(&self) -> Vec<String> {
        let name = |to: Square| format!("{}x{}", self.name(self.at()), self.name(to));
        self.safe_targets().iter().map(name).collect()
    }

    /// A square as the rules in force name it.
    pub(crate) fn name(&self, square: Square) -> String {
        square_name(self.0.position().rules(), square)
    }

    pub(crate) fn diagram(&self) -> Diagram<Setup> {
        self.0.board().diagram().highlight(self.victims()).dots(self.safe_targets())
    }
}

/// The way so far, as it is typed.
impl fmt::Display for Hops {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.route().iter().map(|&at| self.name(at)).collect::<Vec<_>>().join("x"))
    }
}
