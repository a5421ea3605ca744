//! Counting the leaves of the tree of legal moves.

use crate::cpu::Cpu;
use crate::{GamePosition, with_cpu};

/// How many sequences of exactly `depth` legal moves start at `position`, draws ignored.
///
/// The search recurses `depth` calls deep and its time grows exponentially with it.
pub fn perft<P: GamePosition>(position: &P, depth: u8) -> u64 {
    with_cpu!(|cpu| match depth {
        0 => 1,
        1 => position.count_moves_on(cpu) as u64,
        _ => leaves(cpu, position, depth),
    })
}

fn leaves<C: Cpu, P: GamePosition>(cpu: C, position: &P, depth: u8) -> u64 {
    cpu.run(
        #[inline(always)]
        || {
            let mut sum = 0;
            if depth == 2 {
                position.for_each_child_on(
                    cpu,
                    #[inline(always)]
                    |_, child| sum += child.count_moves_on(cpu) as u64,
                );
            } else {
                position.for_each_child_on(cpu, |_, child| sum += leaves(cpu, child, depth - 1));
            }
            sum
        },
    )
}
