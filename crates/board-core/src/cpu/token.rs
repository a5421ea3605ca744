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

/// Up to 16 squares, each as its byte of a bitboard and its bit there.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(16))]
pub struct Probe {
    pub(crate) bytes: [u8; 16],
    pub(crate) bits: [u8; 16],
}

impl Probe {
    /// A shuffle gives zero for a byte with its high bit set.
    pub const EMPTY: Probe = Probe { bytes: [0x80; 16], bits: [1; 16] };

    /// Puts a square in one of the 16 places.
    pub const fn set(&mut self, slot: usize, square: Square) {
        (self.bytes[slot], self.bits[slot]) = (square.rank() as u8, 1 << square.file() as u8);
    }
}

/// The defaults are the portable back end. The trait cannot be named outside this crate, which
/// seals [`Cpu`].
pub trait Primitives: Copy {
    /// Whether [`Self::Lanes`] are vectors, which slide all pieces faster than look-ups do.
    const HAS_VECTOR_FILLS: bool = false;
    /// Whether one instruction counts the squares of a set.
    const HAS_POPCOUNT: bool = cfg!(any(not(target_arch = "x86_64"), target_feature = "popcnt"));
    /// Whether one instruction counts the squares of every lane.
    const HAS_VECTOR_POPCOUNT: bool = false;
    /// Whether [`Self::square_words`] takes the same time for any number of squares.
    const HAS_COMPRESS: bool = false;
    /// Whether [`Self::probe`] and [`Self::keep_words`] are one shuffle each.
    const HAS_SHUFFLE: bool = false;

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

    /// A bit for each of the probe's squares that is in `set`.
    #[inline(always)]
    fn probe(self, _: Hidden, probe: &Probe, set: Bitboard) -> u16 {
        let byte = |slot: usize| set.0.unbounded_shr(8 * u32::from(probe.bytes[slot])) as u8;
        (0..16).map(|slot| u16::from(byte(slot) & probe.bits[slot] != 0) << slot).sum()
    }

    /// The `words` whose bit is set in `keep`, in order, and then anything.
    #[inline(always)]
    fn keep_words(self, _: Hidden, words: &[u16; 8], keep: u8) -> [u16; 8] {
        let mut kept = Bitboard(keep.into()).iter().map(|bit| words[bit.index()]);
        core::array::from_fn(|_| kept.next().unwrap_or(0))
    }
}
