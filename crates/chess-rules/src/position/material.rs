//! How many pieces each side has, and with which no mate can be composed.

use core::ops::{AddAssign, SubAssign};

use board_core::{Bitboard, Color};

use super::{Piece, Position};
use crate::Role;

/// The number of each side's pieces of each role, in six bits apiece: White's in the low half.
/// It is kept up because a plain build has no instruction that counts a set.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Material(u64);

impl Material {
    const BITS_A_ROLE: usize = 6;

    pub(crate) const NONE: Material = Material(0);

    pub(super) const fn one(piece: Piece) -> Material {
        Material(1 << (32 * piece.color.index() + Material::BITS_A_ROLE * piece.role.index()))
    }
}

// These wrap, so that a set-up with too many pieces is right again once they are gone.
impl AddAssign for Material {
    #[inline(always)]
    fn add_assign(&mut self, other: Material) {
        self.0 = self.0.wrapping_add(other.0);
    }
}

impl SubAssign for Material {
    #[inline(always)]
    fn sub_assign(&mut self, other: Material) {
        self.0 = self.0.wrapping_sub(other.0);
    }
}

impl Position {
    /// How many pieces of one role a side has. It is kept up move by move, and so costs less than
    /// counting [`pieces`](Self::pieces).
    ///
    /// ```
    /// use chess_rules::{Color, Position, Role};
    ///
    /// assert_eq!(Position::start().piece_count(Color::Black, Role::Pawn), 8);
    /// ```
    #[inline(always)]
    pub fn piece_count(&self, color: Color, role: Role) -> usize {
        let side = (self.material.0 >> (32 * color.index())) as u32;
        (side >> (Material::BITS_A_ROLE * role.index())) as usize % (1 << Material::BITS_A_ROLE)
    }

    /// Whether `color` could not mate with the material on the board wherever it stood, even with
    /// the opponent's help.
    ///
    /// That is a lone king; a king and knight against a king with nothing but queens; and a king
    /// with bishops where all bishops are on one colour and there are no knights or pawns.
    pub fn has_insufficient_material(&self, color: Color) -> bool {
        let (pawns, knights) = (self.board.pawns(), self.board.knights());
        let army = self.by_color(color) - self.board.kings();
        if (army & (pawns | self.board.straight_sliders())).any() {
            return false;
        }
        if (army & knights).any() {
            // The mated king needs a piece of its own beside it that cannot take the knight.
            let blockers = self.by_color(!color) - self.board.kings() - self.by_role(Role::Queen);
            return !army.more_than_one() && blockers.is_empty();
        }
        let bishops = self.by_role(Role::Bishop);
        let one_color =
            (bishops & Bitboard::DARK).is_empty() || (bishops & Bitboard::LIGHT).is_empty();
        army.is_empty() || (one_color && (pawns | knights).is_empty())
    }
}
