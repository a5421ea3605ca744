//! Legal moves: as a list, a count, or sets.

mod batches;
mod captures;
mod castling;
mod checks;
mod count;
mod game_position;
pub(crate) mod generator;
mod illegal;
mod lines;
pub(crate) mod list;
pub(crate) mod set;
mod status;
pub(crate) mod threats;
pub(crate) mod validate;

use core::ops::ControlFlow;

use board_core::internal::in_place;
use board_core::{Filter, GamePosition, with_cpu};

pub use self::captures::{Capture, Captures};
use self::generator::generate;
pub use self::illegal::IllegalMove;
pub(crate) use self::illegal::castling_text;
pub use self::list::MoveList;
pub use self::set::{MoveSet, MoveSetIter};
use crate::{Move, Position};

impl Position {
    /// The legal moves, in the same order on every machine and in every build.
    ///
    /// ```
    /// use chess_rules::Position;
    ///
    /// let position = Position::start();
    /// for mv in position.legal_moves() {
    ///     let mut child = position;
    ///     child.play_unchecked(mv);
    ///     assert_eq!(child.count_moves(), 20);
    /// }
    /// ```
    #[doc(alias("generate_moves", "MoveGen", "new_legal"))]
    #[inline]
    #[must_use]
    pub fn legal_moves(&self) -> MoveList {
        in_place(|list| with_cpu!(|cpu| list::fill(cpu, self, Filter::ALL, list)))
    }

    /// The legal moves that pass `filter`.
    ///
    /// ```
    /// use chess_rules::{Filter, Position, Square};
    ///
    /// let position = Position::start();
    /// assert!(position.legal_moves_matching(Filter::CAPTURES).is_empty());
    /// assert_eq!(position.legal_moves_matching(Filter::ALL.starting_on(Square::G1)).len(), 2);
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn legal_moves_matching(&self, filter: Filter) -> MoveList {
        // The usual filters get a generator of their own, with their tests folded away.
        match filter {
            Filter::ALL => self.legal_moves(),
            Filter::CAPTURES => {
                in_place(|list| with_cpu!(|cpu| list::fill(cpu, self, Filter::CAPTURES, list)))
            }
            _ => in_place(|list| with_cpu!(|cpu| list::fill(cpu, self, filter, list))),
        }
    }

    /// How many legal moves there are, without listing them.
    #[must_use]
    pub fn count_moves(&self) -> usize {
        with_cpu!(|cpu| self.count_moves_on(cpu))
    }

    /// Hands `visit` the legal moves that pass `filter`, set by set, until it breaks.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use chess_rules::{Filter, Position, Role};
    ///
    /// let knight_move = Position::start().visit_moves(Filter::ALL, |set| match set.role() {
    ///     Role::Knight => ControlFlow::Break(set.iter().next()),
    ///     _ => ControlFlow::Continue(()),
    /// });
    /// assert!(knight_move.is_break());
    /// ```
    #[inline]
    pub fn visit_moves<B>(
        &self,
        filter: Filter,
        mut visit: impl FnMut(MoveSet) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        with_cpu!(|cpu| generate(
            cpu,
            self,
            filter,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |set| set.visit_in_order(&mut visit)
        ))
    }

    /// One legal move, as for a random game: `choose` is given their number, if there are any, and
    /// answers with a smaller one. Each answer stands for a different move; a larger gives `None`.
    ///
    /// ```
    /// use chess_rules::Position;
    ///
    /// let random = 0x2545_f491;
    /// let position = Position::start();
    /// let mv = position.pick_move(|count| random % count).unwrap();
    /// assert!(position.is_legal(mv));
    /// ```
    #[inline]
    pub fn pick_move(&self, choose: impl FnOnce(usize) -> usize) -> Option<Move> {
        with_cpu!(|cpu| self.pick_move_on(cpu, choose))
    }
}
