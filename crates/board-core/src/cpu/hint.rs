//! Hints to the optimiser.

/// Lays a branch out of the way, and gives the registers to the other.
#[cold]
#[inline(always)]
pub fn cold_path() {}
