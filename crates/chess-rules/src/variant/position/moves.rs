//! A move on the board, or a drop.

use core::fmt;

use crate::{Role, Square};

/// A move in 16 bits: one of [chess](crate::Move), or a drop. `Display` writes UCI, such as `e2e4`,
/// `a7a8k` or `N@f3`, and `FromStr` reads it.
///
/// ```
/// use chess_rules::variant::Move;
/// use chess_rules::{Role, Square};
///
/// let mv = Move::dropping(Role::Knight, Square::F3);
/// assert_eq!("N@f3".parse(), Ok(mv));
/// assert_eq!((mv.dropped(), mv.from(), mv.to()), (Some(Role::Knight), None, Square::F3));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(u16);

/// The one value of the promotion field that chess leaves free.
const DROP: u16 = 7 << 12;

impl Move {
    /// Passing the turn, written `0000`. It is never legal, but records and engines use it: see
    /// [`Position::play_null`](super::Position::play_null).
    pub const NULL: Move = Move(crate::Move::NULL.0);

    /// The move from one square to another, without a promotion.
    #[inline]
    pub const fn new(from: Square, to: Square) -> Move {
        Move(crate::Move::new(from, to).0)
    }

    /// Putting a piece from the pocket on a square.
    #[inline]
    pub const fn dropping(role: Role, to: Square) -> Move {
        Move(DROP | (to as u16) << crate::Move::TO_SHIFT | role as u16)
    }

    /// The same move, with the pawn becoming `role`. A drop stays as it is.
    #[inline]
    #[must_use]
    pub const fn promoting_to(self, role: Role) -> Move {
        match self.to_chess() {
            Some(mv) => Move(mv.promoting_to(role).0),
            None => self,
        }
    }

    /// The same move, with the pawn becoming `role`, or with no promotion. A drop stays as it is.
    #[inline]
    #[must_use]
    pub const fn with_promotion(self, role: Option<Role>) -> Move {
        match self.to_chess() {
            Some(mv) => Move(mv.with_promotion(role).0),
            None => self,
        }
    }

    /// Where the piece starts; `None` for a drop.
    #[inline]
    pub fn from(self) -> Option<Square> {
        self.to_chess().map(crate::Move::from)
    }

    /// Where the piece ends; for castling in Chess960, where the rook starts.
    #[inline]
    pub const fn to(self) -> Square {
        crate::Move(self.0).to()
    }

    /// What the pawn becomes.
    #[inline]
    pub const fn promotion(self) -> Option<Role> {
        crate::Move(self.0).promotion()
    }

    /// What is dropped.
    #[inline]
    pub fn dropped(self) -> Option<Role> {
        if let Action::Drop(role) = self.action() { Some(role) } else { None }
    }

    /// Whether this is [`Move::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0 == Move::NULL.0
    }

    /// The same move as chess has it; `None` for a drop.
    #[inline]
    pub const fn to_chess(self) -> Option<crate::Move> {
        crate::Move::from_bits(self.0)
    }

    /// The move as a number, the same in every release: [that of chess](crate::Move::to_bits), with
    /// 5 for a promotion to a king. A drop has 7 there, and its role's index in place of `from`.
    #[inline]
    pub const fn to_bits(self) -> u16 {
        self.0
    }

    /// The move whose [`to_bits`](Self::to_bits) is `bits`, if there is one.
    #[inline]
    pub const fn from_bits(bits: u16) -> Option<Move> {
        let is_drop = bits >> 12 == DROP >> 12 && (bits as usize % 64) < Role::ALL.len();
        if bits < DROP || is_drop { Some(Move(bits)) } else { None }
    }

    #[inline(always)]
    pub(in crate::variant) fn action(self) -> Action {
        match self.to_chess() {
            Some(mv) => Action::Move(mv),
            None => Action::Drop(Role::ALL[usize::from(self.0 % 64)]),
        }
    }
}

/// What a [`Move`] does.
pub(in crate::variant) enum Action {
    Move(crate::Move),
    Drop(Role),
}

impl From<crate::Move> for Move {
    #[inline(always)]
    fn from(mv: crate::Move) -> Move {
        Move(mv.0)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Move({self})")
    }
}
