//! The primitives in AVX-512.

use core::arch::x86_64::*;
use core::mem::transmute;

use super::{Avx512, Bmi2};
use crate::cpu::lanes::Lanes;
use crate::cpu::token::{Hidden, Primitives};
use crate::{Bitboard, Square};

impl Primitives for Avx512 {
    const HAS_VECTOR_FILLS: bool = true;
    const HAS_WIDE_FILLS: bool = true;
    const HAS_POPCOUNT: bool = true;
    const HAS_VECTOR_POPCOUNT: bool = true;
    const HAS_COMPRESS: bool = true;
    const HAS_BYTE_MASK: bool = true;

    type Lanes = Whole;
    type Narrow = Bmi2;

    #[inline(always)]
    fn narrow(self, _: Hidden) -> Bmi2 {
        self.0
    }

    #[inline(always)]
    fn lanes(self, _: Hidden) -> Whole {
        Whole(vector([0; 8]))
    }

    #[inline(always)]
    fn nth_square(self, _: Hidden, set: Bitboard, n: usize) -> Square {
        self.0.nth_square(Hidden, set, n)
    }

    #[inline(always)]
    fn square_words<const K: usize>(
        self,
        _: Hidden,
        set: Bitboard,
        base: u16,
        stride: u16,
    ) -> [u16; K] {
        // SAFETY: `self` proves that the CPU has AVX-512 VBMI2 and BW; a square is a byte, and any
        // 64 bytes are valid as a vector or as words.
        let words: [u16; 32] = unsafe {
            let squares =
                _mm512_maskz_compress_epi8(set.0, transmute::<[Square; 64], __m512i>(Square::ALL));
            let squares = _mm512_cvtepu8_epi16(_mm512_castsi512_si256(squares));
            let scaled = _mm512_mullo_epi16(squares, _mm512_set1_epi16(stride as i16));
            transmute(_mm512_add_epi16(scaled, _mm512_set1_epi16(base as i16)))
        };
        *words.first_chunk().expect("at most 32 squares")
    }

    #[inline(always)]
    fn line_words(
        self,
        _: Hidden,
        set: Bitboard,
        lines: [Bitboard; 2],
        words: &[[u16; 8]; 2],
    ) -> [u16; 16] {
        // SAFETY: `self` proves that the CPU has BMI2 and AVX-512 VBMI2 and VL; any 32 bytes are
        // valid as a vector or as words.
        unsafe {
            let keep: u64 = _pext_u64(set.0, lines[0].0) | _pext_u64(set.0, lines[1].0) << 8;
            let words = transmute::<[[u16; 8]; 2], __m256i>(*words);
            transmute(_mm256_maskz_compress_epi16(keep as u16, words))
        }
    }

    #[inline(always)]
    fn byte_mask(self, _: Hidden, bytes: [u8; 32]) -> u32 {
        self.0.byte_mask(Hidden, bytes)
    }
}

/// All eight directions in one register. Only an [`Avx512`] token makes one, so each `unsafe` block
/// below may use the instructions that it stands for.
#[derive(Clone, Copy, Debug)]
pub struct Whole(__m512i);

#[inline(always)]
fn vector(lanes: [u64; 8]) -> __m512i {
    // SAFETY: any 64 bytes are valid as either type.
    unsafe { transmute(lanes) }
}

impl Lanes for Whole {
    #[inline(always)]
    fn with(self, sets: [u64; 8]) -> Whole {
        Whole(vector(sets))
    }

    #[inline(always)]
    fn splat(self, set: Bitboard) -> Whole {
        // SAFETY: see `Whole`.
        Whole(unsafe { _mm512_set1_epi64(set.0 as i64) })
    }

    #[inline(always)]
    fn by_line(self, straight: Bitboard, diagonal: Bitboard) -> Whole {
        // SAFETY: see `Whole`.
        Whole(unsafe {
            _mm512_mask_set1_epi64(self.splat(straight).0, 0b1100_1100, diagonal.0 as i64)
        })
    }

    #[inline(always)]
    fn and(self, other: Whole) -> Whole {
        // SAFETY: see `Whole`.
        Whole(unsafe { _mm512_and_si512(self.0, other.0) })
    }

    #[inline(always)]
    fn or(self, other: Whole) -> Whole {
        // SAFETY: see `Whole`.
        Whole(unsafe { _mm512_or_si512(self.0, other.0) })
    }

    #[inline(always)]
    fn shift(self, [a, b, c, d]: [u64; 4]) -> Whole {
        // SAFETY: see `Whole`.
        Whole(unsafe {
            _mm512_rolv_epi64(self.0, vector([a, b, c, d, 64 - a, 64 - b, 64 - c, 64 - d]))
        })
    }

    #[inline(always)]
    fn union(self) -> Bitboard {
        // SAFETY: see `Whole`.
        Bitboard(unsafe { _mm512_reduce_or_epi64(self.0) } as u64)
    }

    #[inline(always)]
    fn total_len(self, other: Whole) -> usize {
        // SAFETY: see `Whole`.
        unsafe {
            let lengths =
                _mm512_add_epi64(_mm512_popcnt_epi64(self.0), _mm512_popcnt_epi64(other.0));
            _mm_cvtsi128_si32(_mm_sad_epu8(_mm512_cvtepi64_epi8(lengths), _mm_setzero_si128()))
                as usize
        }
    }
}
