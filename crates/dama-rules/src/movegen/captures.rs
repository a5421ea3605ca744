//! Following captures jump by jump.

use board_core::internal::ListWriter;
use board_core::{Bitboard, Square};

use super::jumps::{JumpView, beyond};
use super::list::{MoveList, Writer};
use super::set::MoveSet;
use crate::position::Board;
use crate::{Move, Role};

/// Where a capture may end.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stops {
    Anywhere,
    /// Where the piece cannot jump on.
    WhenWhole,
}

/// The captures that these pieces can make, whichever are owed.
#[inline(always)]
pub(super) fn captures_by(board: &Board, pieces: Bitboard, stops: Stops) -> MoveList {
    ListWriter::build(|list| {
        let view = JumpView::new(board);
        let fewest_for_twins: usize = if view.lifts_at_once() { 3 } else { 4 };
        for from in pieces {
            let (view, role) = (view.without(from.into()), board.role_on(from));
            let search = Search { view, from, started_as: role, stops, fewest_for_twins };
            let (victims, taken) = (view.victims(from, role), Taken::default());
            match role {
                Role::Man => search.jump_as_man(from, victims, taken, list),
                Role::King => search.jump_as_king(from, victims, taken, list),
            }
        }
    })
}

/// The search for one piece's captures.
struct Search {
    view: JumpView,
    from: Square,
    started_as: Role,
    stops: Stops,
    /// Two routes can be one move only if they take the same pieces in a different order. That
    /// needs a ring of four victims, or three for a king that can turn back.
    fewest_for_twins: usize,
}

#[derive(Clone, Copy, Default)]
struct Taken {
    pieces: Bitboard,
    count: usize,
}

impl Taken {
    #[inline(always)]
    fn and(self, victim: Square) -> Taken {
        Taken { pieces: self.pieces | victim, count: self.count + 1 }
    }
}

impl Search {
    /// Lists the captures that go on from `at` over one of `victims`. A man never comes to a
    /// square that he has jumped, so it is all one to him when victims are lifted.
    fn jump_as_man(&self, at: Square, victims: Bitboard, taken: Taken, list: &mut Writer<'_>) {
        for victim in victims {
            let (landing, taken) = (beyond(at, victim), taken.and(victim));
            let onward: Bitboard = match self.view.goes_on_as(landing, Role::Man) {
                Some(Role::Man) => {
                    let onward: Bitboard = self.view.victims(landing, Role::Man) - taken.pieces;
                    if onward.any() {
                        self.jump_as_man(landing, onward, taken, list);
                    }
                    onward
                }
                Some(Role::King) => self.go_on_as_king(landing.into(), taken, list),
                None => Bitboard::EMPTY,
            };
            if self.may_stop(onward) {
                let crowns = self.view.far_row().contains(landing);
                self.push(Move::new(self.from, landing, taken.pieces, crowns), taken, list);
            }
        }
    }

    fn jump_as_king(&self, at: Square, victims: Bitboard, taken: Taken, list: &mut Writer<'_>) {
        for victim in victims {
            let (landings, taken) = (self.view.landings(at, victim, Role::King), taken.and(victim));
            if self.may_stop(self.go_on_as_king(landings, taken, list)) {
                let crowns = self.started_as == Role::Man;
                for mv in MoveSet::fan(self.from, landings, taken.pieces, crowns) {
                    self.push(mv, taken, list);
                }
            }
        }
    }

    /// Lists the captures that go on from any of `landings`, and returns their next victims.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn go_on_as_king(&self, landings: Bitboard, taken: Taken, list: &mut Writer<'_>) -> Bitboard {
        if self.view.lifts_at_once() {
            self.lift_and_go_on(landings, taken, list)
        } else {
            self.go_on_from(landings, taken, list)
        }
    }

    #[inline(never)]
    fn lift_and_go_on(&self, landings: Bitboard, taken: Taken, list: &mut Writer<'_>) -> Bitboard {
        Search { view: self.view.without(taken.pieces), ..*self }.go_on_from(landings, taken, list)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn go_on_from(&self, landings: Bitboard, taken: Taken, list: &mut Writer<'_>) -> Bitboard {
        let mut onward = Bitboard::EMPTY;
        for landing in landings {
            // A victim straight ahead is seen from every landing square; one of them will do.
            let exposed: Bitboard = self.view.exposed(landing) - taken.pieces - onward;
            if exposed.is_empty() {
                continue;
            }
            let next: Bitboard = exposed & self.view.king_sight(landing);
            if next.any() {
                onward |= next;
                self.jump_as_king(landing, next, taken, list);
            }
        }
        onward
    }

    /// `onward` are the pieces that could be jumped next, from any square behind the last victim.
    #[inline(always)]
    fn may_stop(&self, onward: Bitboard) -> bool {
        self.stops == Stops::Anywhere || onward.is_empty()
    }

    /// Lists a capture, unless another route has led to it.
    #[inline(always)]
    fn push(&self, mv: Move, taken: Taken, list: &mut Writer<'_>) {
        if taken.count < self.fewest_for_twins || !list.written().contains(&mv) {
            list.push(mv);
        }
    }
}
