//! Endgames solved exactly: who wins, how soon, by which move, and whether a capture can be forced.
//!
//! [`Tables`] work backwards from the ends of the game, under any [`Rules`], huffing included.
//! They start empty, solve the material that a question needs, and keep it in memory. With the
//! feature `table-files`, `Tables::open` also keeps it in a folder, for other runs and processes.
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

mod error;
#[cfg(feature = "table-files")]
mod file_error;
#[cfg(feature = "table-files")]
mod files;
mod index;
mod limits;
mod longest;
mod material;
mod parallel;
mod probe;
mod progress;
mod scheduler;
mod set;
mod solution;
mod solver;
mod store;
mod table;
#[cfg(feature = "table-files")]
mod table_id;
mod tablebase;
mod verdict;

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use core::ops::ControlFlow;

pub use self::error::SolveError;
#[cfg(feature = "table-files")]
pub use self::file_error::{FileError, FileErrorKind};
use self::index::{Armies, on_dark_squares};
pub use self::limits::Limits;
use self::material::Material;
use self::probe::Retry;
pub use self::progress::Progress;
pub use self::solution::{Solution, Value};
use self::store::Store;
use self::tablebase::Tablebase;
use crate::{Move, Position, Rules};

/// Solved endgames, kept for later questions.
///
/// A clone is another handle to the same tables, for any thread. One value serves every rule set:
/// a position is answered only from tables solved under [`Rules`] with the same moves and wins as
/// its own. Notation, the first mover, the number of men and the counted draws make no difference.
///
/// Only the `solve` calls take time, on as many threads as the [`Limits`] give them. Calls that need
/// different tables solve side by side; if two need the same, one solves and the other waits.
/// [`probe`](Self::probe) waits for neither.
#[derive(Clone, Default)]
pub struct Tables(Arc<Store>);

impl Tables {
    /// Empty tables with the default [`Limits`]: four pieces and 1 GiB.
    pub fn new() -> Tables {
        Tables::default()
    }

    /// Empty tables with other limits.
    pub fn with_limits(limits: Limits) -> Tables {
        Tables(Arc::new(Store { limits, ..Store::default() }))
    }

    /// Tables that are kept in a folder, which is made if it is not there.
    ///
    /// Nothing is read until a question needs it; then a whole table is read, checked and kept in
    /// memory, within the limits. What has to be solved is saved, a table at a time. One folder can
    /// serve any rule sets, and any number of processes at once. No file is locked.
    ///
    /// ```
    /// use dama_rules::endgame::{Limits, Tables};
    ///
    /// # let temporary = tempfile::tempdir()?;
    /// # let folder = temporary.path();
    /// let position = "W:WKe5:BKa1".parse()?;
    /// let solution = Tables::open(folder, Limits::new())?.solve(&position)?;
    ///
    /// // Later, or in another process:
    /// assert_eq!(Tables::open(folder, Limits::new())?.probe(&position), Some(solution));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it is not a folder, and cannot be made one.
    #[cfg(feature = "table-files")]
    pub fn open(folder: impl AsRef<std::path::Path>, limits: Limits) -> std::io::Result<Tables> {
        let files = Some(files::Files::open(folder.as_ref())?);
        Ok(Tables(Arc::new(Store { limits, files, ..Store::default() })))
    }

    /// What is already known of a position: nothing unless its material is solved, or a side has
    /// no pieces or no move. It never waits for a solve, and solves only in place of a bad file.
    ///
    /// With a folder, it reads the table's file the first time. If that is bad, a table of up to
    /// four pieces is solved again, in about a second at the worst. A larger one, or one
    /// that passes the memory limit, gives `None`. Either way `faults` then names the file.
    pub fn probe(&self, position: &Position) -> Option<Solution> {
        let verdict = self.tablebase_for(position).and_then(|tablebase| {
            self.0.look_up(tablebase, Retry::No, || tablebase.probe(position)).ok()?
        });
        match verdict {
            Some(verdict) => Some(Solution::new(verdict, position.turn())),
            None => Solution::of_finished(position),
        }
    }

    /// A move that wins soonest, holds the draw, or loses latest. Among those, it is one after
    /// which the opponent cannot force a capture, if there is one.
    ///
    /// Like [`probe`](Self::probe), it solves only in place of a bad file. It gives `None` if that
    /// does, or if a side has no pieces or no move.
    pub fn best_move(&self, position: &Position) -> Option<Move> {
        let going_on = position.by_color(position.turn()).any();
        let tablebase = self.tablebase_for(position).filter(|_| going_on)?;
        self.0.look_up(tablebase, Retry::No, || tablebase.best_move(position)).ok()??
    }

    /// Every legal move and what it is worth to the side that makes it, from
    /// [`best_move`](Self::best_move) to the worst. A distance counts the move itself.
    ///
    /// Like [`probe`](Self::probe), it solves only in place of a bad file, and gives `None` if a
    /// table is not there.
    ///
    /// ```
    /// use dama_rules::endgame::{Tables, Value};
    ///
    /// let (tables, position) = (Tables::new(), "W:WKe5:BKa1".parse()?);
    /// tables.solve(&position)?;
    /// let moves = tables.probe_moves(&position).unwrap();
    /// let (best, worth) = moves[0];
    /// assert_eq!((best.to_string(), worth.value()), ("e5-h8".into(), Value::Win));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn probe_moves(&self, position: &Position) -> Option<Vec<(Move, Solution)>> {
        if Solution::of_finished(position).is_some() {
            return Some(Vec::new());
        }
        let tablebase = self.tablebase_for(position)?;
        let moves =
            self.0.look_up(tablebase, Retry::No, || tablebase.probe_moves(position)).ok()??;
        let solved = |(mv, verdict)| (mv, Solution::new(verdict, position.turn()));
        Some(moves.into_iter().map(solved).collect())
    }

    /// The solution of a position. If it is not known, this first solves its material and all that
    /// captures and crownings can make of it. With a folder, it reads the files that the position
    /// and its moves need, and solves only if one is not there.
    ///
    /// # Errors
    /// At once, if that would pass the [`Limits`]. See [`SolveError`] for the rest.
    pub fn solve(&self, position: &Position) -> Result<Solution, SolveError> {
        self.solve_until(position, |_| ControlFlow::Continue(()))
    }

    /// Like [`solve`](Self::solve), and tells `report` how it is getting on, which may break off
    /// the solve. It is asked many times a second, even while the call only waits, so it may see the
    /// same progress twice. It may [`probe`](Self::probe) these tables, but if it solves with them
    /// it may wait for itself.
    ///
    /// ```
    /// use core::ops::ControlFlow;
    /// use dama_rules::endgame::{SolveError, Tables};
    ///
    /// let position = "W:Wa1,c3:Bh6".parse()?;
    /// let solved = Tables::new().solve_until(&position, |progress| match progress.done() {
    ///     0 => ControlFlow::Continue(()),
    ///     _ => ControlFlow::Break(()),
    /// });
    /// assert_eq!(solved, Err(SolveError::Cancelled));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`solve`](Self::solve), and [`SolveError::Cancelled`]. The tables that were finished
    /// by then are kept.
    pub fn solve_until(
        &self,
        position: &Position,
        mut report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Solution, SolveError> {
        let Some(tablebase) = self.tablebase_for(position) else {
            let (pieces, limit) = (position.occupied().len(), self.0.limits.pieces);
            return Solution::of_finished(position)
                .ok_or(SolveError::TooManyPieces { pieces, limit });
        };
        let question = || {
            // `best_move` must answer afterwards, and has no way to say that a file is bad.
            if self.0.has_folder() {
                tablebase.best_move(position)?;
            }
            tablebase.probe(position).map(|verdict| Solution::new(verdict, position.turn()))
        };
        if let Some(solution) = question().ok().or_else(|| Solution::of_finished(position)) {
            return Ok(solution);
        }
        if let Some(solution) = self.0.look_up(tablebase, Retry::Yes, question)? {
            return Ok(solution);
        }
        let material = Armies::of(&on_dark_squares(&position.board)).material();
        self.0.solve(tablebase, &|other| material.reaches(other), &mut report)?;
        Ok(question().expect("all that its material may become is in memory"))
    }

    /// Solves every material that the limits allow under `rules`, so that
    /// [`probe`](Self::probe) answers for all of it. With a folder, it reads and checks the files
    /// that are there, and solves the rest.
    ///
    /// # Errors
    /// At once, if that might pass the memory limit. A bad file is an error even if its table was
    /// solved again, so that this checks a folder. See [`SolveError`] for the rest.
    pub fn solve_all(&self, rules: Rules) -> Result<(), SolveError> {
        self.solve_all_until(rules, |_| ControlFlow::Continue(()))
    }

    /// Like [`solve_all`](Self::solve_all), with a `report` as in
    /// [`solve_until`](Self::solve_until).
    ///
    /// # Errors
    /// As for [`solve_all`](Self::solve_all), and [`SolveError::Cancelled`].
    pub fn solve_all_until(
        &self,
        rules: Rules,
        mut report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<(), SolveError> {
        let tablebase = self.0.tablebases.of(rules);
        self.0.solve(tablebase, &|_| true, &mut report)?;
        self.0.check_files(tablebase)
    }

    /// A longest win for each material within the limits that has a win: White is to move and
    /// wins, and no huff is pending. The fewest pieces come first. Draw counts are ignored.
    ///
    /// It first does [`solve_all`](Self::solve_all), and then reads through every table.
    ///
    /// # Errors
    /// As for [`solve_all`](Self::solve_all).
    pub fn longest_wins(&self, rules: Rules) -> Result<Vec<(Position, Solution)>, SolveError> {
        self.solve_all(rules)?;
        let tablebase = self.0.tablebases.of(rules);
        let both_ways = |first: Material| [first, first.swapped()].into_iter().take(first.tables());
        let longest = |material: Material| {
            let (position, verdict) =
                longest::longest_win(tablebase.table(material)?, material, rules)?;
            Some((position, Solution::new(verdict, position.turn())))
        };
        let materials = Material::up_to(self.0.limits.pieces, &|_| true);
        Ok(materials.into_iter().flat_map(both_ways).filter_map(longest).collect())
    }

    /// The folder's files that could not be used when they were last tried, whether or not their
    /// tables were solved again. It reads nothing.
    ///
    /// [`probe`](Self::probe) and a `Game` give no errors. While this is empty, no answer or draw
    /// of theirs is missing because of a file that is there.
    #[cfg(feature = "table-files")]
    pub fn faults(&self) -> Vec<FileError> {
        self.0.files.as_ref().map(|files| files.faults.all()).unwrap_or_default()
    }

    /// The bytes that the solved tables take.
    pub fn memory(&self) -> usize {
        self.0.scheduler.kept() as usize
    }

    /// The tablebase that would hold the position, if it is not too large for any.
    fn tablebase_for(&self, position: &Position) -> Option<&Tablebase> {
        let is_small = position.occupied().len() <= self.0.limits.pieces;
        is_small.then(|| self.0.tablebases.of(position.rules()))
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
