//! A piece in mid-move, and the search for a way to a given end.

use board_core::{Bitboard, Square, attacks};

use super::Route;
use super::jumps::JumpView;
use crate::position::Board;
use crate::position::geometry::Direction;
use crate::{Move, Role};

/// A piece on its way: where it has been, and what it has taken.
#[derive(Clone, Copy, Debug)]
pub(super) struct Path {
    pub(super) view: JumpView,
    started_as: Role,
    /// As what it may jump on; `None` once the move cannot go on.
    pub(super) role: Option<Role>,
    pub(super) route: Route,
    pub(super) taken: Bitboard,
}

impl Path {
    pub(super) fn new(board: &Board, from: Square) -> Path {
        let (view, role) = (JumpView::new(board).without(from.into()), board.role_on(from));
        let route = Route::EMPTY.then(from);
        Path { view, started_as: role, role: Some(role), route, taken: Bitboard::EMPTY }
    }

    pub(super) fn at(&self) -> Square {
        self.route[self.route.len() - 1]
    }

    /// Where the next jump could land, whatever is owed.
    pub(super) fn landings(&self) -> Bitboard {
        let Some(role) = self.role else { return Bitboard::EMPTY };
        let victims = self.view.victims(self.at(), role) - self.taken;
        victims
            .iter()
            .fold(Bitboard::EMPTY, |all, victim| all | self.view.landings(self.at(), victim, role))
    }

    /// The path after a jump to one of its [`landings`](Self::landings).
    pub(super) fn jump(&self, to: Square) -> Path {
        let victim = attacks::between(self.at(), to) - self.view.free;
        let role = self.role.and_then(|role| self.view.goes_on_as(to, role));
        let view = if self.view.lifts_at_once() { self.view.without(victim) } else { self.view };
        Path { view, role, route: self.route.then(to), taken: self.taken | victim, ..*self }
    }

    /// The path after a plain move.
    pub(super) fn step(&self, to: Square) -> Path {
        Path { role: None, route: self.route.then(to), ..*self }
    }

    /// The move that ends here.
    pub(super) fn to_move(self) -> Move {
        let is_king = self.role == Some(Role::King) || self.view.far_row().contains(self.at());
        Move::new(self.route[0], self.at(), self.taken, is_king && self.started_as == Role::Man)
    }

    /// Whether this is a capture that ends on the last of `landings`, having touched the others in
    /// their order, and perhaps more.
    pub(super) fn passes_through(&self, landings: &[Square]) -> bool {
        let mut touched = self.route[1..].iter();
        self.taken.any()
            && landings.last() == Some(&self.at())
            && landings.iter().all(|square| touched.any(|other| other == square))
    }

    /// The first path that continues this one and is `wanted`, with no victim outside `targets`.
    ///
    /// Routes are tried in alphabetical order. Between two jumps in a line, only the square just
    /// behind the first victim is tried, as PDN writes it, unless this path already ends there.
    pub(super) fn find(&self, targets: Bitboard, wanted: &dyn Fn(&Path) -> bool) -> Option<Path> {
        self.search(targets, Bitboard::EMPTY, None, wanted)
    }

    /// Like [`find`](Self::find), for a path that [passes through](Self::passes_through)
    /// `landings`.
    pub(super) fn find_through(
        &self,
        landings: &[Square],
        targets: Bitboard,
        wanted: &dyn Fn(&Path) -> bool,
    ) -> Option<Path> {
        let named: Bitboard = landings.iter().rev().skip(1).copied().collect();
        self.search(targets, named, None, &|path| path.passes_through(landings) && wanted(path))
    }

    /// The piece may go straight on from a `named` square too, but not now the `barred` way.
    fn search(
        &self,
        targets: Bitboard,
        named: Bitboard,
        barred: Option<Direction>,
        wanted: &dyn Fn(&Path) -> bool,
    ) -> Option<Path> {
        if wanted(self) {
            return Some(*self);
        }
        let mut landings = self.landings();
        while let Some(to) = landings.iter().min_by_key(|square| (square.file(), square.rank())) {
            landings -= to;
            let (next, direction) = (self.jump(to), Direction::between(self.at(), to));
            if Some(direction) == barred || (next.taken - targets).any() {
                continue;
            }
            let just_behind = (attacks::king(to) & (next.taken - self.taken)).any();
            let barred = (!just_behind && !named.contains(to)).then_some(direction);
            let found = next.search(targets, named, barred, wanted);
            if found.is_some() {
                return found;
            }
        }
        None
    }
}

/// A way to make a capture by the rules of jumping, whether or not it is owed.
pub(super) fn find_path(board: &Board, mv: Move) -> Option<Path> {
    Path::new(board, mv.from()).find(mv.jumped(), &|path| path.to_move() == mv)
}
