//! Men and kings.

use core::fmt;

use board_core::Color;
use board_core::internal::named;

named! {
    /// What kind of piece it is.
    #[derive(PartialOrd, Ord)]
    pub enum Role {
        /// An ordinary piece, which moves forwards.
        Man = "man",
        /// A man that has been crowned on the far row.
        King = "king",
    }
}

impl Role {
    /// The man, then the king.
    pub const ALL: [Role; 2] = [Role::Man, Role::King];

    /// 0 for a man, 1 for a king.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The piece of this role and that colour.
    #[inline(always)]
    pub const fn of(self, color: Color) -> Piece {
        Piece { color, role: self }
    }

    #[inline(always)]
    pub(crate) const fn king_if(crowned: bool) -> Role {
        if crowned { Role::King } else { Role::Man }
    }
}

/// A man or a king of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece {
    /// Whose it is.
    pub color: Color,
    /// What it is.
    pub role: Role,
}

/// Writes `white man`, `black king` and so on.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.color.name(), self.role)
    }
}
