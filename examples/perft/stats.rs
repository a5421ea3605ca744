//! The leaves by the kind of move that led to them.

use crate::count::{self, Progress};
use crate::game::{Counted, MAX_KINDS, after, moves};

/// The number of last moves of each of the game's kinds.
pub(crate) fn last_moves<P: Counted>(
    position: &P,
    depth: u8,
    progress: Progress<'_>,
) -> Vec<(&'static str, u64)> {
    let count_kinds = |position: &P, depth: u8| {
        let mut sums = [0; MAX_KINDS];
        add_last_moves(position, depth, &mut sums);
        sums
    };
    // The pieces of work lie one ply down, where a single ply's moves are already made.
    let parts: Vec<(usize, [u64; MAX_KINDS])> = match depth {
        0 | 1 => vec![(0, count_kinds(position, depth))],
        _ => count::share(position, depth, progress, count_kinds),
    };
    let sum = |kind: usize| parts.iter().map(|(_, sums)| sums[kind]).sum();
    P::KINDS.iter().enumerate().map(|(kind, &name)| (name, sum(kind))).collect()
}

fn add_last_moves<P: Counted>(position: &P, depth: u8, sums: &mut [u64; MAX_KINDS]) {
    let Some(depth_left) = depth.checked_sub(1) else { return };
    for mv in moves(position) {
        if depth_left > 0 {
            add_last_moves(&after(position, mv), depth_left, sums);
        } else {
            sums.iter_mut().zip(position.kinds(mv)).for_each(|(sum, is)| *sum += u64::from(is));
        }
    }
}
