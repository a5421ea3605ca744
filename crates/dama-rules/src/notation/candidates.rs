//! The moves among which a player must choose.

use core::fmt;

use board_core::Square;
use board_core::internal::{display, listed};

use super::move_write::has_ends;
use super::scan::Sign;
use crate::movegen::Judge;
use crate::{MoveList, Position, Route};

/// The legal moves that an ambiguous text fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidates {
    position: Position,
    /// Digits with no sign between them may be split in two ways.
    ends: [(Square, Square); 2],
    sign: Sign,
    /// The written squares, if there are more than the two ends.
    route: Route,
}

impl Candidates {
    pub(super) fn new(position: &Position, ends: [(Square, Square); 2], sign: Sign) -> Candidates {
        Candidates { position: *position, ends, sign, route: Route::EMPTY }
    }

    /// The moves with these ends, however few.
    pub(crate) fn between(position: &Position, from: Square, to: Square) -> Candidates {
        Candidates::new(position, [(from, to); 2], Sign::None)
    }

    /// The captures that touch these squares in their order.
    pub(super) fn through(position: &Position, route: Route) -> Candidates {
        let ends = (route[0], route[route.len() - 1]);
        Candidates { route, ..Candidates::new(position, [ends; 2], Sign::Capture) }
    }

    /// Two moves that a record's short notation does not tell apart.
    #[cfg(feature = "alloc")]
    pub(crate) fn either(position: &Position, one: crate::Move, other: crate::Move) -> Candidates {
        Candidates::new(position, [one, other].map(|mv| (mv.from(), mv.to())), Sign::None)
    }

    /// The moves: two or more.
    pub fn moves(&self) -> MoveList {
        let mut moves = self.position.legal_moves();
        moves.retain(|&mv| {
            self.ends.iter().any(|&ends| has_ends(mv, ends))
                && (mv.is_capture() || self.sign != Sign::Capture)
                && (self.route.is_empty()
                    || Judge::new(&self.position).passes_through(mv, &self.route[1..]))
        });
        moves
    }

    /// As a sentence lists them, with a language's word for "or".
    pub(crate) fn listed(&self, or: &str) -> impl fmt::Display {
        display(move |f| {
            let (moves, legal) = (self.moves(), self.position.legal_moves());
            let texts = moves.iter().map(|&mv| self.position.notate_among(mv, &legal));
            write!(f, "{}", listed(texts, or))
        })
    }
}
