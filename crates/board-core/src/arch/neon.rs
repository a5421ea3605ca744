//! The back end for 64-bit ARM. It is compiled only where the build promises NEON, so each `unsafe`
//! block below may use it, and there is nothing to detect.

use core::arch::aarch64::*;
use core::mem::transmute;

use crate::Bitboard;
use crate::cpu::lanes::Lanes;
use crate::cpu::token::{Hidden, Primitives};
use crate::cpu::{Backend, Cpu, Portable};

/// The back end for CPUs with NEON.
#[derive(Clone, Copy, Debug)]
pub struct Neon;

impl Cpu for Neon {
    const BACKEND: Backend = Backend::Neon;

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        Portable.run(work)
    }
}

impl Primitives for Neon {
    const HAS_VECTOR_FILLS: bool = true;
    const HAS_BYTE_MASK: bool = true;

    type Lanes = Pairs;
    type Narrow = Portable;

    #[inline(always)]
    fn narrow(self, _: Hidden) -> Portable {
        Portable
    }

    #[inline(always)]
    fn lanes(self, _: Hidden) -> Pairs {
        Pairs([pair(0, 0); 4])
    }

    #[inline(always)]
    fn byte_mask(self, _: Hidden, bytes: [u8; 32]) -> u32 {
        // NEON cannot gather a bit from each byte, so each keeps its own bit, and neighbours are summed.
        const BITS: [[u8; 8]; 2] = [[1, 2, 4, 8, 16, 32, 64, 128]; 2];
        // SAFETY: the build has NEON, and any bytes are valid as a vector.
        unsafe {
            let bits = transmute::<[[u8; 8]; 2], uint8x16_t>(BITS);
            let [low, high] = transmute::<[u8; 32], [uint8x16_t; 2]>(bytes);
            let twos = vpaddq_u8(vandq_u8(low, bits), vandq_u8(high, bits));
            let fours = vpaddq_u8(twos, twos);
            vgetq_lane_u32::<0>(vreinterpretq_u32_u8(vpaddq_u8(fours, fours)))
        }
    }
}

/// Each register has a direction that raises a square's index, and then the opposite one on a
/// board that is turned half round. So both shift the same way, by a constant in the instruction.
#[derive(Clone, Copy, Debug)]
pub struct Pairs([uint64x2_t; 4]);

#[inline(always)]
fn pair(up: u64, down: u64) -> uint64x2_t {
    // SAFETY: any 16 bytes are valid as either type.
    unsafe { transmute([up, down.reverse_bits()]) }
}

impl Pairs {
    #[inline(always)]
    fn zip(self, other: Pairs, both: impl Fn(uint64x2_t, uint64x2_t) -> uint64x2_t) -> Pairs {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Pairs([both(a, e), both(b, f), both(c, g), both(d, h)])
    }
}

impl Lanes for Pairs {
    #[inline(always)]
    fn with(self, [a, b, c, d, e, f, g, h]: [u64; 8]) -> Pairs {
        Pairs([pair(a, e), pair(b, f), pair(c, g), pair(d, h)])
    }

    #[inline(always)]
    fn and(self, other: Pairs) -> Pairs {
        // SAFETY: the build has NEON.
        self.zip(other, |a, b| unsafe { vandq_u64(a, b) })
    }

    #[inline(always)]
    fn or(self, other: Pairs) -> Pairs {
        // SAFETY: the build has NEON.
        self.zip(other, |a, b| unsafe { vorrq_u64(a, b) })
    }

    #[inline(always)]
    fn shift(self, [a, b, c, d]: [u64; 4]) -> Pairs {
        // SAFETY: the build has NEON.
        unsafe {
            let by = Pairs([vdupq_n_u64(a), vdupq_n_u64(b), vdupq_n_u64(c), vdupq_n_u64(d)]);
            self.zip(by, |sets, by| vshlq_u64(sets, vreinterpretq_s64_u64(by)))
        }
    }

    #[inline(always)]
    fn union(self) -> Bitboard {
        let [a, b, c, d] = self.0;
        // SAFETY: the build has NEON.
        unsafe {
            let both = vorrq_u64(vorrq_u64(a, b), vorrq_u64(c, d));
            Bitboard(vgetq_lane_u64::<0>(both) | vgetq_lane_u64::<1>(both).reverse_bits())
        }
    }

    #[inline(always)]
    fn total_len(self, other: Pairs) -> usize {
        // SAFETY: the build has NEON.
        unsafe {
            let mut by_byte = vdupq_n_u8(0);
            for half in [self.0, other.0] {
                for sets in half {
                    by_byte = vaddq_u8(by_byte, vcntq_u8(vreinterpretq_u8_u64(sets)));
                }
            }
            vaddlvq_u8(by_byte).into()
        }
    }
}
