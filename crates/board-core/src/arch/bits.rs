//! Reading one square out of several bitboards.

use crate::{Bitboard, Square};

/// The number whose bit `n` tells whether the `n`-th of `sets` has `square`.
#[inline(always)]
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
pub fn bits_at(sets: [Bitboard; 3], square: Square) -> u8 {
    use core::arch::x86_64::*;

    /// The shift that makes each square the sign bit. From memory, it takes no instruction to load.
    #[derive(Clone, Copy)]
    #[repr(C, align(32))]
    struct Shift(__m128i);
    const SHIFTS: &[Shift; 64] = &{
        let table = crate::const_array!(64, |square| [63 - square as u64, 0, 0, 0]);
        // SAFETY: any bytes are valid as a vector.
        unsafe { core::mem::transmute::<[[u64; 4]; 64], [Shift; 64]>(table) }
    };

    // SAFETY: the build has SSE2.
    unsafe {
        let shift: __m128i = SHIFTS[square.index()].0;
        let low = _mm_sll_epi64(_mm_set_epi64x(sets[1].0 as i64, sets[0].0 as i64), shift);
        let high = _mm_sll_epi64(_mm_set1_epi64x(sets[2].0 as i64), shift);
        let upper_halves =
            _mm_shuffle_ps::<0b01_01_11_01>(_mm_castsi128_ps(low), _mm_castsi128_ps(high));
        _mm_movemask_ps(upper_halves) as u8 % 8
    }
}

/// The number whose bit `n` tells whether the `n`-th of `sets` has `square`.
#[inline(always)]
#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
pub fn bits_at(sets: [Bitboard; 3], square: Square) -> u8 {
    let bit = |index: usize| u8::from(sets[index].contains(square)) << index;
    bit(0) | bit(1) | bit(2)
}
