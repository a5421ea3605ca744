//! The pieces.

use core::fmt;

use board_core::Color;
use board_core::internal::named;

named! {
    /// What a piece is, whatever its colour.
    #[derive(PartialOrd, Ord)]
    pub enum Role {
        /// ♙
        Pawn = "pawn",
        /// ♘
        Knight = "knight",
        /// ♗
        Bishop = "bishop",
        /// ♖
        Rook = "rook",
        /// ♕
        Queen = "queen",
        /// ♔
        King = "king",
    }
}

impl Role {
    /// All six, in the order of their indices.
    pub const ALL: [Role; 6] =
        [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King];
    /// What a pawn may become.
    pub const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

    /// The place in [`ALL`](Self::ALL).
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The piece of this role and that colour.
    #[inline]
    pub const fn of(self, color: Color) -> Piece {
        Piece { color, role: self }
    }

    /// The English letter, in upper case: one of `PNBRQK`.
    #[inline]
    pub const fn to_char(self) -> char {
        b"PNBRQK"[self.index()] as char
    }

    /// The role of an English letter in either case.
    #[inline]
    pub const fn from_char(letter: char) -> Option<Role> {
        Some(match letter.to_ascii_uppercase() {
            'P' => Role::Pawn,
            'N' => Role::Knight,
            'B' => Role::Bishop,
            'R' => Role::Rook,
            'Q' => Role::Queen,
            'K' => Role::King,
            _ => return None,
        })
    }
}

/// A piece: a colour and a role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece {
    /// Whose it is.
    pub color: Color,
    /// What it is.
    pub role: Role,
}

impl Piece {
    /// The letter in FEN: upper case for White, lower for Black.
    #[inline]
    pub const fn to_char(self) -> char {
        match self.color {
            Color::White => self.role.to_char(),
            Color::Black => self.role.to_char().to_ascii_lowercase(),
        }
    }

    /// The piece of a letter in FEN.
    #[inline]
    pub const fn from_char(letter: char) -> Option<Piece> {
        let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
        match Role::from_char(letter) {
            Some(role) => Some(role.of(color)),
            None => None,
        }
    }
}

/// Writes the colour and the role: `white knight`.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.color.name(), self.role)
    }
}
