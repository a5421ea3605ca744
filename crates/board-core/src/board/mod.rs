//! The 64 squares: their names, sets of them, and the lines between them.

pub mod attacks;
mod bitboard;
#[cfg(feature = "serde")]
mod buffer;
mod color;
mod const_array;
pub(crate) mod named;
mod square;
#[cfg(feature = "serde")]
pub(crate) mod stored;

pub use bitboard::{Bitboard, Squares};
pub use color::{ByColor, Color, ParseColorError};
pub use square::{File, ParseSquareError, Rank, Square};
