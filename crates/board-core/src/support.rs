//! What the two game crates share and their users should not call. Nothing here is stable.

use core::fmt;

pub use crate::arch::dispatch::AnyCpu;
pub use crate::arch::list::ListWriter;
pub use crate::arch::text::Text;
pub use crate::lanes::Lanes;

/// Marks the types that may implement this crate's traits.
pub trait Sealed {}

/// Makes a list in the place where the caller keeps it, so that its unused room is never copied.
#[inline(always)]
pub fn build_list<T: Copy, const N: usize>(
    fill: impl FnOnce(&mut ListWriter<'_, T, N>),
) -> crate::List<T, N> {
    crate::List::build(fill)
}

/// The `index`-th output of SplitMix64 from `seed`: the source of both games' key tables.
pub const fn split_mix(seed: u64, index: u64) -> u64 {
    let mut bits = seed.wrapping_add(index.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// Writes the items as a sentence lists them: `a1, c3 or e5`, with `last_word` before the last.
pub fn write_list<T: fmt::Display>(
    f: &mut fmt::Formatter<'_>,
    items: impl ExactSizeIterator<Item = T>,
    last_word: &str,
) -> fmt::Result {
    let count = items.len();
    for (index, item) in items.enumerate() {
        match index {
            0 => write!(f, "{item}")?,
            _ if index + 1 == count => write!(f, " {last_word} {item}")?,
            _ => write!(f, ", {item}")?,
        }
    }
    Ok(())
}
