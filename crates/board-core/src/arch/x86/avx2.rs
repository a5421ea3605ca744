//! The primitives in AVX2 and BMI2.

use core::arch::x86_64::*;
use core::mem::transmute;
use core::sync::atomic::Ordering::Relaxed;

use super::Bmi2;
use crate::cpu::Portable;
use crate::cpu::lanes::Lanes;
use crate::cpu::token::{Hidden, Primitives};
use crate::{Bitboard, Square};

impl Primitives for Bmi2 {
    const HAS_VECTOR_FILLS: bool = true;
    const HAS_WIDE_FILLS: bool = true;
    const HAS_POPCOUNT: bool = true;
    const HAS_BYTE_MASK: bool = true;

    type Lanes = Halves;
    type Narrow = Bmi2;

    #[inline(always)]
    fn narrow(self, _: Hidden) -> Bmi2 {
        self
    }

    #[inline(always)]
    fn lanes(self, _: Hidden) -> Halves {
        Halves { up: vector([0; 4]), down: vector([0; 4]) }
    }

    #[inline(always)]
    fn nth_square(self, _: Hidden, set: Bitboard, n: usize) -> Square {
        if super::PDEP_IS_SLOW.load(Relaxed) {
            return Portable.nth_square(Hidden, set, n);
        }
        // SAFETY: `self` proves that the CPU has BMI2.
        let bit = unsafe { _pdep_u64(1 << (n % 64), set.0) };
        Square::wrapping(bit.trailing_zeros() as usize)
    }

    #[inline(always)]
    fn byte_mask(self, _: Hidden, bytes: [u8; 32]) -> u32 {
        // SAFETY: `self` proves that the CPU has AVX2, and any 32 bytes are valid as a vector.
        unsafe { _mm256_movemask_epi8(transmute::<[u8; 32], __m256i>(bytes)) as u32 }
    }
}

/// The four directions that raise a square's index, and the four that lower it. Only a [`Bmi2`]
/// token makes one, so each `unsafe` block below may use AVX2.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Halves {
    up: __m256i,
    down: __m256i,
}

#[inline(always)]
fn vector(lanes: [u64; 4]) -> __m256i {
    // SAFETY: any 32 bytes are valid as either type.
    unsafe { transmute(lanes) }
}

impl Lanes for Halves {
    #[inline(always)]
    fn with(self, [a, b, c, d, e, f, g, h]: [u64; 8]) -> Halves {
        Halves { up: vector([a, b, c, d]), down: vector([e, f, g, h]) }
    }

    #[inline(always)]
    fn and(self, other: Halves) -> Halves {
        // SAFETY: see `Halves`.
        unsafe {
            Halves {
                up: _mm256_and_si256(self.up, other.up),
                down: _mm256_and_si256(self.down, other.down),
            }
        }
    }

    #[inline(always)]
    fn or(self, other: Halves) -> Halves {
        // SAFETY: see `Halves`.
        unsafe {
            Halves {
                up: _mm256_or_si256(self.up, other.up),
                down: _mm256_or_si256(self.down, other.down),
            }
        }
    }

    #[inline(always)]
    fn shift(self, distances: [u64; 4]) -> Halves {
        let by = vector(distances);
        // SAFETY: see `Halves`.
        unsafe {
            Halves { up: _mm256_sllv_epi64(self.up, by), down: _mm256_srlv_epi64(self.down, by) }
        }
    }

    #[inline(always)]
    fn union(self) -> Bitboard {
        // SAFETY: see `Halves`.
        unsafe {
            let four = _mm256_or_si256(self.up, self.down);
            let two =
                _mm_or_si128(_mm256_castsi256_si128(four), _mm256_extracti128_si256::<1>(four));
            Bitboard(_mm_cvtsi128_si64(_mm_or_si128(two, _mm_unpackhi_epi64(two, two))) as u64)
        }
    }

    #[inline(always)]
    fn total_len(self, other: Halves) -> usize {
        // AVX2 cannot count bits, so a shuffle looks up each half of each byte.
        const SIZES: [[u8; 16]; 2] = [[0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]; 2];
        // SAFETY: see `Halves`; any 32 bytes are valid as a vector.
        unsafe {
            let (sizes, zero) = (transmute::<[[u8; 16]; 2], __m256i>(SIZES), vector([0; 4]));
            let mut by_byte = zero;
            for sets in [self.up, self.down, other.up, other.down] {
                for shifted in [sets, _mm256_srli_epi16::<4>(sets)] {
                    let nibbles = _mm256_and_si256(shifted, _mm256_set1_epi8(0xf));
                    by_byte = _mm256_add_epi8(by_byte, _mm256_shuffle_epi8(sizes, nibbles));
                }
            }
            let four = _mm256_sad_epu8(by_byte, zero);
            let two =
                _mm_add_epi64(_mm256_castsi256_si128(four), _mm256_extracti128_si256::<1>(four));
            _mm_cvtsi128_si64(_mm_add_epi64(two, _mm_unpackhi_epi64(two, two))) as usize
        }
    }
}
