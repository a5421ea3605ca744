//! What an annotator draws on the board: `[%cal Ge2e4]` and `[%csl Rd4]`.

use core::fmt;

use crate::Square;

/// The colour of a [`Mark`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MarkColor {
    /// `G`
    Green,
    /// `R`
    Red,
    /// `Y`
    Yellow,
    /// `B`
    Blue,
}

/// In the order of the colours.
const LETTERS: [char; 4] = ['G', 'R', 'Y', 'B'];

/// An arrow or a coloured square. `Display` writes it as its command lists it: `Ge2e4`, `Rd4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mark {
    color: MarkColor,
    from: Square,
    to: Square,
}

impl Mark {
    /// An arrow. From a square to itself, it is that square coloured.
    pub const fn arrow(color: MarkColor, from: Square, to: Square) -> Mark {
        Mark { color, from, to }
    }

    /// A coloured square.
    pub const fn square(color: MarkColor, square: Square) -> Mark {
        Mark::arrow(color, square, square)
    }

    /// The colour.
    pub const fn color(self) -> MarkColor {
        self.color
    }

    /// The arrow's tail, or the coloured square.
    pub const fn from(self) -> Square {
        self.from
    }

    /// The arrow's head, or the coloured square.
    pub const fn to(self) -> Square {
        self.to
    }

    /// Whether it is an arrow rather than a coloured square.
    pub fn is_arrow(self) -> bool {
        self.from != self.to
    }

    pub(super) fn parse(text: &str) -> Option<Mark> {
        let colors = [MarkColor::Green, MarkColor::Red, MarkColor::Yellow, MarkColor::Blue];
        let color = colors.into_iter().find(|&color| text.starts_with(LETTERS[color as usize]))?;
        let (from, to) = text[1..].split_at_checked(2)?;
        let to: &str = if to.is_empty() { from } else { to };
        Some(Mark { color, from: from.parse().ok()?, to: to.parse().ok()? })
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", LETTERS[self.color as usize], self.from)?;
        if self.is_arrow() { write!(f, "{}", self.to) } else { Ok(()) }
    }
}
