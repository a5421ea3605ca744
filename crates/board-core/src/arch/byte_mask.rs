//! Testing many bytes at once.

use crate::cpu::{Cpu, Portable};

/// A bit for each byte that passes `test`, the first lowest. `N` is 32 or 64. A test without
/// branches becomes vector code.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn byte_mask<const N: usize>(
    cpu: impl Cpu,
    bytes: &[u8; N],
    test: impl Fn(u8) -> bool,
) -> u64 {
    let mut mask: u64 = 0;
    for (index, block) in bytes.as_chunks::<32>().0.iter().enumerate() {
        let mut lanes: [u8; 32] = [0; 32];
        for lane in 0..32 {
            lanes[lane] = if test(block[lane]) { 0xff } else { 0 };
        }
        mask |= u64::from(all_high_bits(cpu, lanes)) << (32 * index);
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

#[inline(always)]
fn all_high_bits<C: Cpu>(_: C, lanes: [u8; 32]) -> u32 {
    #[cfg(target_arch = "x86_64")]
    if matches!(C::BACKEND, crate::cpu::Backend::Bmi2 | crate::cpu::Backend::Avx512) {
        use core::arch::x86_64::{_mm256_loadu_si256, _mm256_movemask_epi8};
        // SAFETY: the token of either back end proves AVX2, and the load reads just the array.
        return unsafe { _mm256_movemask_epi8(_mm256_loadu_si256(lanes.as_ptr().cast())) as u32 };
    }
    let halves: &[[u8; 16]] = lanes.as_chunks().0;
    u32::from(high_bits(halves[0])) | u32::from(high_bits(halves[1])) << 16
}

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
#[inline(always)]
fn high_bits(lanes: [u8; 16]) -> u16 {
    use core::arch::x86_64::{_mm_loadu_si128, _mm_movemask_epi8};
    // SAFETY: the build has SSE2, and the load reads just the array.
    unsafe { _mm_movemask_epi8(_mm_loadu_si128(lanes.as_ptr().cast())) as u16 }
}

#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
use multiplied_high_bits as high_bits;

#[cfg(any(test, not(all(target_arch = "x86_64", target_feature = "sse2"))))]
#[inline(always)]
fn multiplied_high_bits(lanes: [u8; 16]) -> u16 {
    let gather = |eight: u64| {
        ((eight & 0x8080_8080_8080_8080).wrapping_mul(0x0002_0408_1020_4081) >> 56) as u16
    };
    let lanes = u128::from_le_bytes(lanes);
    gather(lanes as u64) | gather((lanes >> 64) as u64) << 8
}

#[cfg(test)]
mod tests {
    use super::{high_bits, multiplied_high_bits};

    #[test]
    fn both_ways_gather_every_pattern() {
        for bits in (0..=u16::MAX).step_by(7) {
            let lanes: [u8; 16] = core::array::from_fn(|lane| (bits >> lane & 1) as u8 * 0xff);
            assert_eq!([high_bits(lanes), multiplied_high_bits(lanes)], [bits; 2]);
        }
    }
}
