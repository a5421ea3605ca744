//! Which role stands on each square, in three bitboards.

use core::hint::select_unpredictable;

use board_core::internal::{bits_at, const_array};
use board_core::{Bitboard, Color, Square, attacks};

use crate::Role;

/// What stands on a square, as its bits in the three planes of a [`Board`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Code(u8);

/// By code. A `const` would be written to the stack on each call, or turned into comparisons.
pub(crate) static ROLES: [Option<Role>; 8] = {
    use Role::*;
    [None, Some(Pawn), Some(Bishop), Some(Knight), Some(Rook), Some(King), Some(Queen), None]
};

impl Code {
    const STEPPER: u8 = 1;
    const DIAGONAL: u8 = 2;
    const STRAIGHT: u8 = 4;

    pub(crate) const EMPTY: Code = Code(0);
    pub(crate) const PAWN: Code = Code(Code::STEPPER);
    pub(crate) const KNIGHT: Code = Code(Code::STEPPER | Code::DIAGONAL);
    pub(crate) const KING: Code = Code(Code::STEPPER | Code::STRAIGHT);
    pub(crate) const BISHOP: Code = Code(Code::DIAGONAL);
    pub(crate) const ROOK: Code = Code(Code::STRAIGHT);
    pub(crate) const QUEEN: Code = Code(Code::DIAGONAL | Code::STRAIGHT);

    #[inline(always)]
    pub(crate) const fn of(role: Role) -> Code {
        match role {
            Role::Pawn => Code::PAWN,
            Role::Knight => Code::KNIGHT,
            Role::Bishop => Code::BISHOP,
            Role::Rook => Code::ROOK,
            Role::Queen => Code::QUEEN,
            Role::King => Code::KING,
        }
    }

    /// A bishop or a rook, unless it slides the other way too.
    #[inline(always)]
    pub(crate) fn slider(code: Code, is_queen: bool) -> Code {
        select_unpredictable(is_queen, Code::QUEEN, code)
    }

    #[inline(always)]
    pub(super) const fn only_if(self, kept: bool) -> Code {
        Code(self.0 & (kept as u8).wrapping_neg())
    }

    #[inline(always)]
    pub(crate) const fn role(self) -> Option<Role> {
        ROLES[self.index()]
    }

    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % 8
    }
}

/// The roles on the board, without their colours.
///
/// A piece that is not in `steppers` slides along the lines of the planes that it is in. Of the
/// steppers, knights are also in `diagonal`, kings in `straight`, and pawns in neither.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub(crate) struct Board {
    steppers: Bitboard,
    diagonal: Bitboard,
    straight: Bitboard,
}

impl Board {
    pub(crate) const EMPTY: Board =
        Board { steppers: Bitboard::EMPTY, diagonal: Bitboard::EMPTY, straight: Bitboard::EMPTY };

    #[inline(always)]
    pub(crate) fn occupied(&self) -> Bitboard {
        self.steppers | self.diagonal | self.straight
    }

    #[inline(always)]
    pub(crate) fn pawns(&self) -> Bitboard {
        self.steppers - (self.diagonal | self.straight)
    }

    #[inline(always)]
    pub(crate) fn knights(&self) -> Bitboard {
        self.steppers & self.diagonal
    }

    #[inline(always)]
    pub(crate) fn kings(&self) -> Bitboard {
        self.steppers & self.straight
    }

    /// Bishops and queens.
    #[inline(always)]
    pub(crate) fn diagonal_sliders(&self) -> Bitboard {
        self.diagonal - self.steppers
    }

    /// Rooks and queens.
    #[inline(always)]
    pub(crate) fn straight_sliders(&self) -> Bitboard {
        self.straight - self.steppers
    }

    /// By a table, which keeps an evaluation's loop over the roles short enough to be unrolled.
    #[inline(always)]
    pub(crate) fn by_role(&self, role: Role) -> Bitboard {
        /// Full for each plane that the role is not in. Rows of four are found by a shift.
        const OUTSIDE: &[[Bitboard; 4]; 6] = &const_array!(6, |role| const_array!(4, |plane| {
            let is_in: bool = Code::of(Role::ALL[role]).0 >> plane & 1 == 1;
            if is_in { Bitboard::EMPTY } else { Bitboard::FULL }
        }));
        let [steppers, diagonal, straight, _] = OUTSIDE[role.index()];
        (self.steppers ^ steppers) & (self.diagonal ^ diagonal) & (self.straight ^ straight)
    }

    #[inline(always)]
    pub(crate) fn code_at(&self, square: Square) -> Code {
        Code(bits_at([self.steppers, self.diagonal, self.straight], square))
    }

    /// The highest role among `pieces`, which are no kings, and its squares. Without a branch.
    #[inline(always)]
    pub(crate) fn most_valuable(&self, pieces: Bitboard) -> (Role, Bitboard) {
        let mut best = (Role::Pawn, pieces);
        // Each set may hold higher roles too, since those then come later and win.
        for (role, set) in [
            (Role::Knight, self.diagonal),
            (Role::Bishop, self.diagonal_sliders()),
            (Role::Rook, self.straight),
            (Role::Queen, self.straight & self.diagonal),
        ] {
            best = select_unpredictable((set & pieces).any(), (role, set & pieces), best);
        }
        best
    }

    /// The pieces that would attack `square` if they were all of `color`, with `occupied` blocking.
    #[inline(always)]
    pub(crate) fn attackers(&self, square: Square, color: Color, occupied: Bitboard) -> Bitboard {
        (attacks::pawn(!color, square) & self.pawns())
            | (attacks::knight(square) & self.knights())
            | (attacks::king(square) & self.kings())
            | (attacks::bishop(square, occupied) & self.diagonal_sliders())
            | (attacks::rook(square, occupied) & self.straight_sliders())
    }

    /// Adds the pieces of `other` where the squares are empty, and removes those that are there.
    #[inline(always)]
    pub(crate) fn toggle(&mut self, other: &Board) {
        self.steppers ^= other.steppers;
        self.diagonal ^= other.diagonal;
        self.straight ^= other.straight;
    }

    #[inline(always)]
    pub(crate) fn clear(&mut self, squares: Bitboard) {
        self.steppers -= squares;
        self.diagonal -= squares;
        self.straight -= squares;
    }

    /// Puts pieces on squares that are empty.
    #[inline(always)]
    pub(crate) const fn put(&mut self, code: Code, squares: Bitboard) {
        self.steppers.0 |= only_if(code, Code::STEPPER, squares).0;
        self.diagonal.0 |= only_if(code, Code::DIAGONAL, squares).0;
        self.straight.0 |= only_if(code, Code::STRAIGHT, squares).0;
    }
}

/// `squares` if `code` has `bit`, else none; without a branch.
#[inline(always)]
const fn only_if(code: Code, bit: u8, squares: Bitboard) -> Bitboard {
    Bitboard(squares.0 & ((code.0 / bit % 2) as u64).wrapping_neg())
}
