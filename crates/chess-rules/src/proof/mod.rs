//! Proofs of whether a side can still mate.
//!
//! The laws draw a game in which no legal sequence leads to mate (FIDE 5.2.2), and a loss on time
//! or by resignation to a side that cannot mate (6.9, 5.1.2). Both players may help: the question
//! is whether a mate is possible, not whether it can be forced.
//!
//! [`Position::cannot_mate`] and [`Position::is_dead`] are cheap enough for every move, and prove
//! the common cases. With the `alloc` feature, `Position::can_mate` searches within a budget, and
//! finds the mate if there is one. None of them is ever wrong, and all ignore the counters.
//!
//! The method follows Miguel Ambrona, "A Practical Algorithm for Chess Unwinnability", FUN 2022.

#[cfg(feature = "alloc")]
mod full;
mod mating_net;
mod quick;
mod reach;
mod setwise;

#[cfg(feature = "alloc")]
pub use self::full::{Budget, Verdict};
use crate::cpu::Portable;
use crate::{Filter, GamePosition, MoveList, Position};

/// The legal moves, always from one back end: no answer can then depend on the CPU, and the build
/// compiles one generator rather than three.
#[inline(never)]
fn moves(position: &Position) -> MoveList {
    position.legal_moves_on(Portable, Filter::ALL)
}
