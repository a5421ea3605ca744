//! A move.

use core::fmt;

use board_core::Square;

use crate::Role;

/// A move, in 16 bits: exactly what UCI says of it, which `Display` writes and `FromStr` reads.
///
/// Castling from the usual squares is the king's move of two files, `e1g1`. From any other
/// squares, in Chess960, it is the king's move onto its own rook, `b1a1`. To read both forms of
/// either, use [`Position::parse_uci`](crate::Position::parse_uci).
///
/// ```
/// use chess_rules::{Move, Role, Square};
///
/// let mv = Move::new(Square::E7, Square::E8).promoting_to(Role::Queen);
/// assert_eq!(mv.to_string(), "e7e8q");
/// assert_eq!("e7e8q".parse(), Ok(mv));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(pub(crate) u16);

/// By a move's promotion field. The king and the pawn are never legal, but can be asked for.
static PROMOTIONS: [Option<Role>; 8] = {
    use Role::*;
    [None, Some(Knight), Some(Bishop), Some(Rook), Some(Queen), Some(King), Some(Pawn), None]
};

impl Move {
    /// Passing the turn, written `0000`. It is never legal, but records and engines use it: see
    /// [`Position::play_null`](crate::Position::play_null).
    pub const NULL: Move = Move(0);

    pub(crate) const TO_SHIFT: u32 = 6;
    const PROMOTION_SHIFT: u32 = 12;

    /// The move from one square to another, without a promotion.
    #[inline(always)]
    pub const fn new(from: Square, to: Square) -> Move {
        Move(from as u16 | (to as u16) << Move::TO_SHIFT)
    }

    /// The same move, with the pawn becoming `role`.
    #[inline(always)]
    #[must_use]
    pub const fn promoting_to(self, role: Role) -> Move {
        let field = if matches!(role, Role::Pawn) { 6 } else { role as u16 };
        Move(Move::new(self.from(), self.to()).0 | field << Move::PROMOTION_SHIFT)
    }

    /// The same move, with the pawn becoming `role`, or with no promotion.
    #[inline]
    #[must_use]
    pub const fn with_promotion(self, role: Option<Role>) -> Move {
        match role {
            Some(role) => self.promoting_to(role),
            None => Move::new(self.from(), self.to()),
        }
    }

    /// Where the piece starts.
    #[inline(always)]
    pub const fn from(self) -> Square {
        Square::wrapping(self.0 as usize)
    }

    /// Where the piece ends; for castling in Chess960, where the rook starts.
    #[inline(always)]
    pub const fn to(self) -> Square {
        Square::wrapping(self.0 as usize >> Move::TO_SHIFT)
    }

    /// What the pawn becomes.
    #[inline(always)]
    pub const fn promotion(self) -> Option<Role> {
        PROMOTIONS[(self.0 >> Move::PROMOTION_SHIFT) as usize % 8]
    }

    #[inline(always)]
    pub(crate) const fn is_promotion(self) -> bool {
        self.0 >= 1 << Move::PROMOTION_SHIFT
    }

    /// The move with its two squares exchanged, and the same promotion.
    #[inline(always)]
    pub(crate) const fn transposed(self) -> Move {
        let promotion: u16 = self.0 >> Move::PROMOTION_SHIFT << Move::PROMOTION_SHIFT;
        Move(Move::new(self.to(), self.from()).0 | promotion)
    }

    /// Whether this is [`Move::NULL`].
    #[inline(always)]
    pub const fn is_null(self) -> bool {
        self.0 == Move::NULL.0
    }

    /// The move as a number, the same in every release: the index of `from` in bits 0 to 5, that
    /// of `to` in bits 6 to 11, and above them 0, or 1 to 4 for a knight, bishop, rook or queen.
    #[inline(always)]
    pub const fn to_bits(self) -> u16 {
        self.0
    }

    /// The move whose [`to_bits`](Self::to_bits) is `bits`, if there is one.
    #[inline]
    pub const fn from_bits(bits: u16) -> Option<Move> {
        if bits >> Move::PROMOTION_SHIFT < 7 { Some(Move(bits)) } else { None }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Move({self})")
    }
}
