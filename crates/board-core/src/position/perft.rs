//! Counting the leaves of the tree of legal moves.

use arrayvec::ArrayVec;

use crate::cpu::Cpu;
use crate::cpu::token::Hidden;
use crate::{GamePosition, with_cpu};

/// The plies nearest the leaves, where nearly all the time goes, keep the generator's state or its
/// children on the stack. Those above them keep neither, so that any depth fits a small one.
const PLIES_INSIDE_THE_GENERATOR: u8 = 6;

/// Few positions have more children, and the rest of theirs are walked one by one.
const GATHERED_CHILDREN: usize = 64;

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

/// Out of line, since each copy is slow to compile.
#[inline(never)]
fn leaves<C: Cpu, P: GamePosition>(cpu: C, position: &P, depth: u8) -> u64 {
    cpu.run(
        #[cfg_attr(not(debug_assertions), inline(always))]
        || {
            if P::COUNT_IS_SHORT {
                leaves_as_generated(cpu, position, depth)
            } else {
                leaves_once_gathered(cpu, position, depth)
            }
        },
    )
}

/// The generator has a copy of its visitor, and so of the count, for each kind of move.
#[cfg_attr(not(debug_assertions), inline(always))]
fn leaves_as_generated<C: Cpu, P: GamePosition>(cpu: C, position: &P, depth: u8) -> u64 {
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
}

/// Gathered first, the children share one copy of the count.
#[cfg_attr(not(debug_assertions), inline(always))]
fn leaves_once_gathered<C: Cpu, P: GamePosition>(cpu: C, position: &P, depth: u8) -> u64 {
    let (mut children, mut sum) = (ArrayVec::<P, GATHERED_CHILDREN>::new(), 0);
    position.for_each_child_on(
        cpu,
        #[cfg_attr(not(debug_assertions), inline(always))]
        |_, child| {
            if children.try_push(*child).is_err() {
                sum += leaves_of_surplus(*child, depth - 1);
            }
        },
    );
    if depth == 2 {
        for child in &children {
            sum += child.count_moves_on(cpu) as u64;
        }
    } else {
        for child in &children {
            sum += leaves(cpu, child, depth - 1);
        }
    }
    sum
}

/// Takes a copy, so that the other children are written only where they are gathered.
#[cold]
#[inline(never)]
fn leaves_of_surplus<P: GamePosition>(position: P, depth: u8) -> u64 {
    perft(&position, depth)
}
