//! The proof that the CPU can run a back end, and what each back end may do in its own way.

use core::fmt;

use super::Backend;
use super::lanes::Lanes;
use crate::{Bitboard, Square};

/// A zero-sized proof that the CPU can run one back end. [`with_cpu!`](crate::with_cpu) hands
/// it out.
pub trait Cpu: Primitives + Copy + fmt::Debug + Send + Sync + 'static {
    /// The back end that this token stands for.
    const BACKEND: Backend;

    /// Runs `work` in a function compiled for this back end. Mark the closure `#[inline(always)]`.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;
}

/// A supertrait's methods can be called through a bound, so each of `Primitives` asks for this.
///
/// ```compile_fail,E0061
/// fn lanes(cpu: impl board_core::cpu::Cpu) { cpu.lanes(); }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Hidden;

/// The defaults are the portable back end. The trait cannot be named outside this crate, which
/// seals [`Cpu`].
pub trait Primitives: Copy {
    /// Whether [`Self::Lanes`] are vectors, which slide all pieces faster than look-ups do.
    const HAS_VECTOR_FILLS: bool = false;
    /// Whether one vector holds four directions, so that fills beat even a few look-ups.
    const HAS_WIDE_FILLS: bool = false;
    /// Whether one instruction counts the squares of a set.
    const HAS_POPCOUNT: bool = cfg!(any(not(target_arch = "x86_64"), target_feature = "popcnt"));
    /// Whether one instruction counts the squares of every lane.
    const HAS_VECTOR_POPCOUNT: bool = false;
    /// Whether [`Self::square_words`] and [`Self::line_words`] take the same time for any number
    /// of squares.
    const HAS_COMPRESS: bool = false;
    /// Whether [`Self::byte_mask`] stays in vector registers.
    const HAS_BYTE_MASK: bool = false;

    type Lanes: Lanes;
    /// The back end with all of this one's instructions but those for the widest vectors.
    type Narrow: Cpu;

    fn narrow(self, _: Hidden) -> Self::Narrow;

    /// Eight empty lanes, from which others are made.
    fn lanes(self, _: Hidden) -> Self::Lanes;

    /// The square of `set` that has `n` others below it; any square if there is none.
    #[inline(always)]
    fn nth_square(self, _: Hidden, set: Bitboard, n: usize) -> Square {
        set.iter().nth(n).unwrap_or(Square::A1)
    }

    /// `base + index * stride` for the first `K` squares of `set`, at most 32, and then anything.
    #[inline(always)]
    fn square_words<const K: usize>(
        self,
        _: Hidden,
        mut set: Bitboard,
        base: u16,
        stride: u16,
    ) -> [u16; K] {
        let mut words = [0; K];
        for word in &mut words {
            *word = base.wrapping_add((set.0.trailing_zeros() as u16).wrapping_mul(stride));
            set = set.without_first();
        }
        words
    }

    /// The words of the squares that are in `set`, line by line, and then anything. Each line has
    /// up to eight squares, and a word for each by rising index.
    #[inline(always)]
    fn line_words(
        self,
        _: Hidden,
        set: Bitboard,
        lines: [Bitboard; 2],
        words: &[[u16; 8]; 2],
    ) -> [u16; 16] {
        let squares = (0..2).flat_map(|line| lines[line].iter().zip(words[line]));
        let mut kept = squares.filter_map(|(square, word)| set.contains(square).then_some(word));
        core::array::from_fn(|_| kept.next().unwrap_or(0))
    }

    /// A bit for each of `bytes` that is 0xff, the first lowest. The others must be zero.
    #[inline(always)]
    fn byte_mask(self, _: Hidden, bytes: [u8; 32]) -> u32 {
        let mut mask: [u8; 4] = [0; 4];
        for (bits, &eight) in mask.iter_mut().zip(bytes.as_chunks().0) {
            let high_bits: u64 = u64::from_le_bytes(eight) & 0x8080_8080_8080_8080;
            *bits = (high_bits.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8;
        }
        u32::from_le_bytes(mask)
    }
}
