//! Positions and moves as text: what the variants add to FEN, SAN and UCI.

pub(super) mod drops;
mod errors;
mod fen_read;
mod fen_write;
mod san;
mod uci;

use arrayvec::ArrayString;

pub use self::errors::{FenError, ParseMoveError};
pub use self::fen_write::Fen;

/// In bytes. Chess writes at most 115, and a position's pockets, marks and checks add fewer than 40.
pub(super) const LONGEST_FEN: usize = 200;

pub(super) type FenText = ArrayString<LONGEST_FEN>;

/// How many squares a character of a FEN's board stands for.
fn fen_width(symbol: char) -> usize {
    symbol.to_digit(10).map_or(symbol.is_alphabetic().into(), |gap| gap as usize)
}
