//! Testing many bytes at once.

use crate::cpu::token::Hidden;
use crate::cpu::{Cpu, Portable};

/// A bit for each byte that passes `test`, the first lowest. `N` is 32 or 64. A test without
/// branches becomes vector code.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn byte_mask<const N: usize>(
    cpu: impl Cpu,
    bytes: &[u8; N],
    test: impl Fn(u8) -> bool,
) -> u64 {
    // All are tested before any is gathered, so that AVX-512 tests 64 at once.
    let mut lanes: [u8; N] = [0; N];
    for lane in 0..N {
        lanes[lane] = if test(bytes[lane]) { 0xff } else { 0 };
    }
    let mut mask: u64 = 0;
    for (index, &block) in lanes.as_chunks::<32>().0.iter().enumerate() {
        mask |= u64::from(gather(cpu, block)) << (32 * index);
    }
    mask
}

/// The index of the first byte that passes `test`, or else the length.
#[inline]
pub(crate) fn find_byte(bytes: &[u8], test: impl Fn(u8) -> bool) -> usize {
    let (blocks, rest) = bytes.as_chunks::<32>();
    for (index, block) in blocks.iter().enumerate() {
        if let passed @ 1.. = byte_mask(Portable, block, &test) {
            return 32 * index + passed.trailing_zeros() as usize;
        }
    }
    32 * blocks.len() + rest.iter().take_while(|&&byte| !test(byte)).count()
}

/// Short searches choose no back end, so a token without the ability gets what the build promises.
#[inline(always)]
fn gather<C: Cpu>(cpu: C, lanes: [u8; 32]) -> u32 {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    if !C::HAS_BYTE_MASK {
        use core::arch::x86_64::{__m128i, _mm_movemask_epi8};
        // SAFETY: the build has SSE2, and any bytes are valid as a vector.
        return unsafe {
            let [low, high] = core::mem::transmute::<[u8; 32], [__m128i; 2]>(lanes);
            _mm_movemask_epi8(low) as u32 | (_mm_movemask_epi8(high) as u32) << 16
        };
    }
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    if !C::HAS_BYTE_MASK {
        return crate::cpu::token::Primitives::byte_mask(super::neon::Neon, Hidden, lanes);
    }
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    if !C::HAS_BYTE_MASK {
        use core::arch::wasm32::{u8x16_bitmask, v128};
        // SAFETY: any bytes are valid as a vector.
        let [low, high] = unsafe { core::mem::transmute::<[u8; 32], [v128; 2]>(lanes) };
        return u32::from(u8x16_bitmask(low)) | u32::from(u8x16_bitmask(high)) << 16;
    }
    cpu.byte_mask(Hidden, lanes)
}

#[cfg(test)]
mod tests {
    use super::byte_mask;
    use crate::cpu::Portable;

    #[test]
    fn each_byte_has_its_own_bit() {
        let bytes: [u8; 64] = core::array::from_fn(|index| index as u8);
        for wanted in bytes {
            assert_eq!(byte_mask(Portable, &bytes, |byte| byte == wanted), 1 << wanted);
            assert_eq!(byte_mask(Portable, &bytes, |byte| byte >= wanted), !0 << wanted);
        }
    }
}
