//! Coordinates from the low bits of a number, at no cost.

use core::mem::transmute;

use crate::{File, Rank, Square};

#[inline(always)]
pub(crate) const fn square(bits: u8) -> Square {
    // SAFETY: `Square` is `repr(u8)` and has a variant for each of 0..64.
    unsafe { transmute(bits % 64) }
}

#[inline(always)]
pub(crate) const fn file(bits: u8) -> File {
    // SAFETY: `File` is `repr(u8)` and has a variant for each of 0..8.
    unsafe { transmute(bits % 8) }
}

#[inline(always)]
pub(crate) const fn rank(bits: u8) -> Rank {
    // SAFETY: `Rank` is `repr(u8)` and has a variant for each of 0..8.
    unsafe { transmute(bits % 8) }
}
