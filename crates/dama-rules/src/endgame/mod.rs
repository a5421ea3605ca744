//! Endgames solved exactly: who wins, how soon, by which move, and whether a capture can be forced.
//!
//! [`Tables`] work backwards from the ends of the game, under any [`Rules`], huffing included.
//! They start empty, solve the material that a question needs, and keep it in memory.
//!
//! ```
//! use dama_rules::endgame::{Tables, Value};
//! use dama_rules::Position;
//!
//! let tables = Tables::new();
//! let cornered: Position = "W:WKe5:BKa1".parse()?;
//! assert_eq!(tables.probe(&cornered), None);
//!
//! let solution = tables.solve(&cornered)?;
//! assert_eq!((solution.value(), solution.distance()), (Value::Win, Some(3)));
//! assert_eq!(tables.best_move(&cornered), Some(cornered.parse_move("e5-h8")?));
//!
//! // The same material, so it is known by now.
//! let apart: Position = "W:WKc1:BKh8".parse()?;
//! assert!(tables.probe(&apart).is_some_and(|solution| solution.no_forced_capture()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod backwards;
mod forwards;
mod index;
mod ledger;
mod limits;
mod material;
mod progress;
mod shelf;
mod slice;
mod solution;
mod solver;
mod table;
mod verdict;

use alloc::sync::Arc;
use core::fmt;

use self::index::Armies;
use self::ledger::Ledger;
pub use self::limits::{Limits, SolveError};
use self::material::Material;
pub use self::progress::Progress;
use self::shelf::{Shelf, Shelves};
pub use self::solution::{Solution, Value};
use crate::position::MOST_PIECES_IN_TABLES;
use crate::{Move, Position, Rules};

/// Solved endgames, kept for later questions.
///
/// A clone is another handle to the same tables, for any thread. One value serves every rule set:
/// a position is answered only from tables solved under its own [`Rules`].
///
/// Only the `solve` calls take time, and they work on the caller's thread. Threads that need
/// different tables solve side by side; if two need the same, one solves and the other waits.
/// [`probe`](Self::probe) waits for neither.
#[derive(Clone, Default)]
pub struct Tables(Arc<Shared>);

#[derive(Default)]
struct Shared {
    limits: Limits,
    shelves: Shelves,
    ledger: Ledger,
}

impl Tables {
    /// Empty tables with the default [`Limits`]: four pieces and 1 GiB.
    pub fn new() -> Tables {
        Tables::default()
    }

    /// Empty tables with other limits.
    pub fn with_limits(limits: Limits) -> Tables {
        Tables(Arc::new(Shared { limits, ..Shared::default() }))
    }

    /// What is already known of a position: nothing unless its material is solved, or a side has
    /// no pieces or no move. It never solves, and never waits for a solve.
    pub fn probe(&self, position: &Position) -> Option<Solution> {
        match self.shelf_for(position).and_then(|shelf| shelf.judge(position)) {
            Some(verdict) => Some(Solution::new(verdict, position.turn())),
            None => Solution::of_finished(position),
        }
    }

    /// A move that wins soonest, holds the draw, or loses latest. Among those, it is one after
    /// which the opponent cannot force a capture, if there is one.
    ///
    /// Like [`probe`](Self::probe), it never solves: it gives `None` if that does, or if a side has
    /// no pieces or no move.
    pub fn best_move(&self, position: &Position) -> Option<Move> {
        let going_on = position.by_color(position.turn()).any();
        self.shelf_for(position).filter(|_| going_on)?.best_move(position)
    }

    /// The solution of a position. If it is not known, this first solves its material and all that
    /// captures and crownings can make of it.
    ///
    /// # Errors
    /// At once, if that would pass the [`Limits`]. See [`SolveError`] for the rest.
    pub fn solve(&self, position: &Position) -> Result<Solution, SolveError> {
        self.solve_with(position, |_| {})
    }

    /// Like [`solve`](Self::solve), and tells `report` how it is getting on. `report` may
    /// [`probe`](Self::probe) these tables, but if it solves with them it may wait for itself.
    ///
    /// ```
    /// use dama_rules::endgame::Tables;
    ///
    /// let position = "W:WKa1,c3:BKh6".parse()?;
    /// Tables::new().solve_with(&position, |progress| {
    ///     eprint!("\r{}%", 100 * progress.done() / progress.total());
    /// })?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`solve`](Self::solve).
    pub fn solve_with(
        &self,
        position: &Position,
        mut report: impl FnMut(Progress),
    ) -> Result<Solution, SolveError> {
        self.solve_position(position, &mut report)
    }

    /// Solves every material that the limits allow under `rules`, so that
    /// [`probe`](Self::probe) answers for all of it.
    ///
    /// # Errors
    /// At once, if that might pass the memory limit. See [`SolveError`] for the rest.
    pub fn solve_all(&self, rules: Rules) -> Result<(), SolveError> {
        self.solve_all_with(rules, |_| {})
    }

    /// Like [`solve_all`](Self::solve_all), and reports as [`solve_with`](Self::solve_with) does.
    ///
    /// # Errors
    /// As for [`solve_all`](Self::solve_all).
    pub fn solve_all_with(
        &self,
        rules: Rules,
        mut report: impl FnMut(Progress),
    ) -> Result<(), SolveError> {
        self.solve_wanted(rules, &|_| true, &mut report)
    }

    /// The bytes that the solved tables take.
    pub fn memory(&self) -> usize {
        self.0.ledger.kept() as usize
    }

    fn solve_position(
        &self,
        position: &Position,
        report: &mut dyn FnMut(Progress),
    ) -> Result<Solution, SolveError> {
        if let Some(solution) = self.probe(position) {
            return Ok(solution);
        }
        let (pieces, limit) = (position.occupied().len(), self.0.limits.pieces);
        if pieces > limit {
            return Err(SolveError::TooManyPieces { pieces, limit });
        }
        let (material, _) = Armies::of(position).locate();
        self.solve_wanted(position.rules(), &|other| material.reaches(other), report)?;
        Ok(self.probe(position).expect("its material has been solved"))
    }

    fn solve_wanted(
        &self,
        rules: Rules,
        wanted: &dyn Fn(Material) -> bool,
        report: &mut dyn FnMut(Progress),
    ) -> Result<(), SolveError> {
        let Shared { limits, shelves, ledger } = &*self.0;
        ledger.solve(shelves.find_or_add(rules), *limits, wanted, report)
    }

    /// The shelf that would hold the position, if it is not too large for any.
    fn shelf_for(&self, position: &Position) -> Option<&Shelf> {
        let small = position.occupied().len() <= self.0.limits.pieces;
        self.0.shelves.find(position.rules()).filter(|_| small)
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tables")
            .field("limits", &self.0.limits)
            .field("memory", &self.memory())
            .finish_non_exhaustive()
    }
}
