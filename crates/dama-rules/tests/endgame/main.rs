//! The endgame solver, held to counts from other solvers, to its own moves and to a naive solver.

#![cfg(feature = "std")]

mod cases;
mod counts;
#[cfg(feature = "table-files")]
mod files;
mod forecasts;
#[cfg(feature = "table-files")]
mod format;
mod lookahead;
mod moves;
mod naive;
mod positions;
mod sharing;
mod threads;

use std::ops::ControlFlow;

use dama_rules::endgame::Progress;

/// A report that never breaks off, and shows `look` each progress once.
fn watching(mut look: impl FnMut(Progress)) -> impl FnMut(Progress) -> ControlFlow<()> {
    let mut last = None;
    move |progress| {
        if last.replace(progress) != Some(progress) {
            look(progress);
        }
        ControlFlow::Continue(())
    }
}
