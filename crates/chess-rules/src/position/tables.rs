//! What playing a move looks up, side by side so that one address serves for all.

use board_core::internal::const_array;
use board_core::{Bitboard, Color, Square, attacks};

use super::counters::Clock;
use super::{Code, END_RANKS, Material, Placement, ROLES};
use crate::Role;

/// As large as a [`Placement`], so that one offset finds both.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(super) struct Masks {
    /// Without BMI2, loading a square's bit is quicker than shifting.
    pub(super) square: Bitboard,
    pub(super) rank: Bitboard,
    /// The rights that end with a move from the square: its own, and en passant.
    pub(super) rights_at_stake: Bitboard,
    /// Where a pawn stands that could take one whose double step starts or ends on the square.
    pub(super) en_passant_takers: Bitboard,
}

#[repr(C)]
struct Tables {
    masks: [Masks; 64],
    /// By the code of a piece that takes nothing.
    clocks: [Clock; 8],
    /// One piece, by colour and code.
    material: [[Material; 8]; 2],
    /// Each single piece, by colour, code and square.
    placements: [[[Placement; 64]; 8]; 2],
}

static TABLES: Tables = Tables {
    placements: const_array!(2, |color| const_array!(8, |code| {
        const_array!(64, |square| match ROLES[code] {
            Some(role) => Placement::of(role.of(Color::ALL[color]), Square::ALL[square]),
            None => Placement::EMPTY,
        })
    })),
    masks: const_array!(64, |square| Masks {
        square: Bitboard(1 << square),
        rank: Bitboard::from_rank(Square::ALL[square].rank()),
        rights_at_stake: Bitboard(1 << square | !END_RANKS.0),
        en_passant_takers: match square / 8 {
            1 | 3 => attacks::pawn(Color::White, Square::ALL[2 * 8 + square % 8]),
            4 | 6 => attacks::pawn(Color::Black, Square::ALL[5 * 8 + square % 8]),
            _ => Bitboard::EMPTY,
        },
    }),
    clocks: const_array!(8, |code| match ROLES[code] {
        Some(Role::Pawn) => Clock::Restarts,
        _ => Clock::Runs,
    }),
    material: const_array!(2, |color| const_array!(8, |code| match ROLES[code] {
        Some(role) => Material::one(role.of(Color::ALL[color])),
        None => Material::NONE,
    })),
};

#[inline(always)]
pub(crate) const fn placements(color: Color, code: Code) -> &'static [Placement; 64] {
    &TABLES.placements[color.index()][code.index()]
}

#[inline(always)]
pub(super) fn masks(square: Square) -> &'static Masks {
    &TABLES.masks[square.index()]
}

#[inline(always)]
pub(super) fn bit(square: Square) -> Bitboard {
    masks(square).square
}

#[inline(always)]
pub(super) fn clock_after_quiet_move(mover: Code) -> Clock {
    TABLES.clocks[mover.index()]
}

impl Material {
    /// One piece.
    #[inline(always)]
    pub(crate) const fn of(color: Color, code: Code) -> Material {
        TABLES.material[color.index()][code.index()]
    }
}
