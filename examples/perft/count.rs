//! Perft in pieces, to be shared among threads and shown as progress.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::Context;
use board_core::perft;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use rayon::prelude::*;

use crate::game::{Counted, children, moves};
use crate::transpositions::Transpositions;

/// With this many pieces of work, the threads finish within a few percent of each other.
const ENOUGH_TASKS: usize = 300;
/// A quicker run shows no bar.
const PATIENCE: Duration = Duration::from_millis(500);

const OVERFLOW: &str = "the count does not fit in 64 bits";

/// The bar to advance, if any.
pub(crate) type Progress<'a> = Option<&'a ProgressBar>;

pub(crate) fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%, {eta} left");
    ProgressBar::hidden()
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear)
}

/// Counts one piece of work as done.
pub(crate) fn advance(bar: &ProgressBar, amount: u64) {
    if bar.is_hidden() && bar.elapsed() > PATIENCE {
        bar.set_draw_target(ProgressDrawTarget::stderr());
    }
    bar.inc(amount);
}

/// Counts with a transposition table, or by default without.
#[derive(Default)]
pub(crate) struct Counter(Option<Transpositions>);

impl Counter {
    pub(crate) fn new(mebibytes: Option<u32>) -> anyhow::Result<Counter> {
        Ok(Counter(mebibytes.map(Transpositions::new).transpose()?))
    }

    /// Each legal move with the number of leaves below it; nothing at depth 0.
    pub(crate) fn by_first_move<P: Counted>(
        &self,
        position: &P,
        depth: u8,
        progress: Progress<'_>,
    ) -> anyhow::Result<Vec<(P::Move, u64)>> {
        if depth == 0 {
            return Ok(Vec::new());
        }
        let count = |position: &P, depth: u8| match &self.0 {
            Some(table) => table.perft(position, depth),
            None => Some(perft(position, depth)),
        };
        let mut counts: Vec<(P::Move, u64)> =
            moves(position).into_iter().map(|mv| (mv, 0)).collect();
        for (first, leaves) in share(position, depth, progress, count) {
            let sum: Option<u64> = leaves.and_then(|leaves| leaves.checked_add(counts[first].1));
            counts[first].1 = sum.context(OVERFLOW)?;
        }
        Ok(counts)
    }

    pub(crate) fn total<P: Counted>(&self, position: &P, depth: u8) -> anyhow::Result<u64> {
        total(&self.by_first_move(position, depth, None)?, depth)
    }
}

pub(crate) fn total<M>(by_first_move: &[(M, u64)], depth: u8) -> anyhow::Result<u64> {
    let mut counts = by_first_move.iter().map(|&(_, count)| count);
    counts.try_fold(u64::from(depth == 0), u64::checked_add).context(OVERFLOW)
}

/// Cuts a tree of one ply or more into subtrees, and has the threads `count` them. Each result
/// comes with the index of the first move that leads to its subtree.
pub(crate) fn share<P: Counted, T: Send>(
    position: &P,
    depth: u8,
    progress: Progress<'_>,
    count: impl Fn(&P, u8) -> T + Sync,
) -> Vec<(usize, T)> {
    let mut tasks: Vec<(usize, P)> = children(position).into_iter().enumerate().collect();
    let mut depth_left: u8 = depth - 1;
    while tasks.len() < ENOUGH_TASKS && depth_left > 2 {
        for (first, position) in std::mem::take(&mut tasks) {
            tasks.extend(children(&position).into_iter().map(|child| (first, child)));
        }
        depth_left -= 1;
    }
    let results: Mutex<Vec<(usize, T)>> = Mutex::default();
    in_parallel(tasks.len(), progress, &|index| {
        let (first, position) = &tasks[index];
        let result: T = count(position, depth_left);
        results.lock().unwrap_or_else(PoisonError::into_inner).push((*first, result));
    });
    results.into_inner().unwrap_or_else(PoisonError::into_inner)
}

/// Not generic, since each copy of a parallel iterator takes seconds to compile.
fn in_parallel(tasks: usize, progress: Progress<'_>, work: &(dyn Fn(usize) + Sync)) {
    progress.inspect(|bar| bar.set_length(tasks as u64));
    (0..tasks).into_par_iter().with_max_len(1).for_each(|index| {
        work(index);
        progress.inspect(|bar| advance(bar, 1));
    });
}
