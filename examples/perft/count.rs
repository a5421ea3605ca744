//! Perft in pieces, to be shared among threads and shown as progress.

use std::time::Duration;

use board_core::{GamePosition, perft};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use rayon::prelude::*;

/// With this many pieces of work, the threads finish within a few percent of each other.
const ENOUGH_TASKS: usize = 300;
/// A quicker run shows no bar.
const PATIENCE: Duration = Duration::from_millis(500);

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

/// Each legal move with the number of leaves below it; nothing at depth 0.
pub(crate) fn by_first_move<P: GamePosition>(
    position: &P,
    depth: u8,
    bar: Option<&ProgressBar>,
) -> Vec<(P::Move, u64)> {
    let Some(mut depth_left) = depth.checked_sub(1) else { return Vec::new() };
    let mut tasks: Vec<(usize, P)> = children(position).enumerate().collect();
    while tasks.len() < ENOUGH_TASKS && depth_left > 2 {
        let deeper = tasks
            .iter()
            .flat_map(|(first, position)| children(position).map(|child| (*first, child)));
        (tasks, depth_left) = (deeper.collect(), depth_left - 1);
    }

    bar.inspect(|bar| bar.set_length(tasks.len() as u64));
    let count = |(first, position): &(usize, P)| {
        let leaves = perft(position, depth_left);
        bar.inspect(|bar| advance(bar, 1));
        (*first, leaves)
    };
    let mut counts: Vec<_> = position.legal_moves().iter().map(|&mv| (mv, 0)).collect();
    for (first, leaves) in tasks.par_iter().with_max_len(1).map(count).collect::<Vec<_>>() {
        counts[first].1 += leaves;
    }
    counts
}

pub(crate) fn total<M>(by_first_move: &[(M, u64)], depth: u8) -> u64 {
    if depth == 0 { 1 } else { by_first_move.iter().map(|(_, count)| count).sum() }
}

fn children<P: GamePosition>(position: &P) -> std::vec::IntoIter<P> {
    let child = |&mv| {
        let mut child = *position;
        child.play_unchecked(mv);
        child
    };
    position.legal_moves().iter().map(child).collect::<Vec<_>>().into_iter()
}
