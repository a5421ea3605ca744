//! What a variant's position holds besides a position of chess.

use board_core::internal::split_mix;

use super::Variant;
use crate::{Bitboard, ByColor, Role};

/// The pieces in one side's hand: a byte for each role, by its index.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(in crate::variant) struct Pocket(u64);

impl Pocket {
    #[inline(always)]
    pub(in crate::variant) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub(in crate::variant) fn count(self, role: Role) -> u8 {
        (self.0 >> (8 * role.index())) as u8
    }

    #[inline(always)]
    pub(in crate::variant) fn set(&mut self, role: Role, count: u8) {
        self.0 ^= u64::from(self.count(role) ^ count) << (8 * role.index());
    }

    /// No side of a valid position has enough to overflow.
    #[inline(always)]
    pub(in crate::variant) fn add(&mut self, role: Role) {
        self.0 = self.0.wrapping_add(1 << (8 * role.index()));
    }

    /// The role must be there.
    #[inline(always)]
    pub(in crate::variant) fn take(&mut self, role: Role) {
        self.0 = self.0.wrapping_sub(1 << (8 * role.index()));
    }

    pub(in crate::variant) fn len(self) -> usize {
        self.0.to_le_bytes().into_iter().map(usize::from).sum()
    }
}

/// In a valid position, whatever its variant does not use is empty.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(in crate::variant) struct Extras {
    pub(in crate::variant) pockets: ByColor<Pocket>,
    /// The pieces that go into a pocket as pawns.
    pub(in crate::variant) promoted: Bitboard,
    /// How many each side has given.
    pub(in crate::variant) checks: ByColor<u8>,
    pub(in crate::variant) variant: Variant,
}

impl Extras {
    pub(in crate::variant) fn new(variant: Variant) -> Extras {
        Extras { variant, ..Extras::default() }
    }

    pub(in crate::variant) fn has_pockets_or_marks(&self) -> bool {
        self.pockets != ByColor::default() || self.promoted.any()
    }

    pub(in crate::variant) fn has_checks(&self) -> bool {
        self.checks != ByColor::default()
    }

    /// Their share of the key, which is a stored format. Mixing them when asked costs less than
    /// keeping it up on every move.
    #[inline]
    pub(super) fn key(&self) -> u64 {
        const SEED: u64 = u64::from_be_bytes(*b"variants");
        let counts = [self.variant as u8, self.checks.white, self.checks.black, 0];
        let key: u64 = split_mix(SEED, u32::from_le_bytes(counts).into());
        match self.variant {
            Variant::Chess => 0,
            Variant::Crazyhouse => {
                let words = [self.pockets.white.0, self.pockets.black.0, self.promoted.0];
                words.into_iter().fold(key, split_mix)
            }
            _ => key,
        }
    }
}
