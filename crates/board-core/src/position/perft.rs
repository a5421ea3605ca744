//! Counting the leaves of the tree of legal moves.

use crate::cpu::Cpu;
use crate::cpu::token::Hidden;
use crate::{GamePosition, with_cpu};

/// The plies nearest the leaves, where nearly all the time goes, run inside the generator. Those
/// above them keep nothing of it on the stack, so that any depth fits a small one.
const PLIES_INSIDE_THE_GENERATOR: u8 = 6;

/// How many sequences of exactly `depth` legal moves start at `position`, draws ignored.
///
/// Its time grows exponentially with `depth`.
pub fn perft<P: GamePosition>(position: &P, depth: u8) -> u64 {
    match depth {
        0 => 1,
        1 => position.count_moves() as u64,
        2..=PLIES_INSIDE_THE_GENERATOR => with_cpu!(|cpu| leaves_on(cpu, position, depth)),
        _ => {
            let (mut sum, mut index): (u64, usize) = (0, 0);
            while let Some(child) = nth_child(position, index) {
                sum += perft(&child, depth - 1);
                index += 1;
            }
            sum
        }
    }
}

/// Out of line, so that the list is gone before the caller recurses.
#[inline(never)]
fn nth_child<P: GamePosition>(position: &P, index: usize) -> Option<P> {
    let mut child = *position;
    child.play_unchecked(*position.legal_moves().get(index)?);
    Some(child)
}

fn leaves_on<C: Cpu, P: GamePosition>(cpu: C, position: &P, depth: u8) -> u64 {
    if P::GAINS_FROM_WIDE_VECTORS {
        leaves(cpu, position, depth)
    } else {
        leaves(cpu.narrow(Hidden), position, depth)
    }
}

/// Out of line, since each copy takes seconds to compile.
#[inline(never)]
fn leaves<C: Cpu, P: GamePosition>(cpu: C, position: &P, depth: u8) -> u64 {
    cpu.run(
        #[cfg_attr(not(debug_assertions), inline(always))]
        || {
            let mut sum = 0;
            if depth == 2 {
                position.for_each_child_on(
                    cpu,
                    #[cfg_attr(not(debug_assertions), inline(always))]
                    |_, child| sum += child.count_moves_on(cpu) as u64,
                );
            } else {
                position.for_each_child_on(cpu, |_, child| sum += leaves(cpu, child, depth - 1));
            }
            sum
        },
    )
}
