//! The two sides.

use core::fmt;
use core::ops::{Index, IndexMut, Not};
use core::str::FromStr;

use super::named::Named;
use crate::Rank;

/// One of the two sides. White starts on the low ranks; `!color` is the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Color {
    /// The side that starts on the low ranks.
    White,
    /// The side that starts on the high ranks.
    Black,
}

impl Color {
    /// White, then Black.
    pub const ALL: [Color; 2] = [Color::White, Color::Black];

    /// 0 for White, 1 for Black.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The other side; `!color` for `const` code.
    #[inline]
    #[must_use]
    pub const fn opponent(self) -> Color {
        match self {
            Color::White => Color::Black,
            Color::Black => Color::White,
        }
    }

    /// The rank that `rank` is as this side counts, from its own edge of the board.
    #[inline]
    pub const fn relative_rank(self, rank: Rank) -> Rank {
        match self {
            Color::White => rank,
            Color::Black => rank.flip(),
        }
    }

    /// `"white"` or `"black"`.
    #[inline]
    pub const fn name(self) -> &'static str {
        match self {
            Color::White => "white",
            Color::Black => "black",
        }
    }
}

impl Named for Color {
    const ALL: &'static [Color] = &Color::ALL;
    const EXPECTING: &'static str = "white or black";

    fn name(self) -> &'static str {
        self.name()
    }
}

#[cfg(feature = "serde")]
crate::stored_by_name!(Color);

impl Not for Color {
    type Output = Color;

    #[inline]
    fn not(self) -> Color {
        self.opponent()
    }
}

/// Writes `White` or `Black`, as the player is named in a sentence.
impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Color::White => "White",
            Color::Black => "Black",
        })
    }
}

/// Reads `white` or `black`, in any case.
impl FromStr for Color {
    type Err = ParseColorError;

    #[inline]
    fn from_str(text: &str) -> Result<Color, ParseColorError> {
        Color::from_name(text).or(Err(ParseColorError))
    }
}

/// A text that is not the name of a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a side is white or black")]
#[non_exhaustive]
pub struct ParseColorError;

/// One value for each side, indexed by [`Color`].
///
/// ```
/// use board_core::{ByColor, Color}; // or from either game's crate
///
/// let mut seconds = ByColor::from_fn(|_| 300);
/// seconds[Color::Black] -= 12;
/// assert_eq!(seconds, ByColor { white: 300, black: 288 });
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ByColor<T> {
    /// White's value.
    pub white: T,
    /// Black's value.
    pub black: T,
}

impl<T> ByColor<T> {
    /// Asks `value` for White's value, then for Black's.
    #[inline]
    pub fn from_fn(mut value: impl FnMut(Color) -> T) -> Self {
        ByColor { white: value(Color::White), black: value(Color::Black) }
    }
}

impl<T> Index<Color> for ByColor<T> {
    type Output = T;

    #[inline]
    fn index(&self, color: Color) -> &T {
        match color {
            Color::White => &self.white,
            Color::Black => &self.black,
        }
    }
}

impl<T> IndexMut<Color> for ByColor<T> {
    #[inline]
    fn index_mut(&mut self, color: Color) -> &mut T {
        match color {
            Color::White => &mut self.white,
            Color::Black => &mut self.black,
        }
    }
}
