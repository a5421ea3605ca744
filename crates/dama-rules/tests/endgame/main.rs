//! The endgame solver, held to counts from other solvers, to its own moves and to a naive solver.

#![cfg(feature = "std")]

mod counts;
mod positions;
