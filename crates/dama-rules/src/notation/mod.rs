//! Positions and moves as text.

mod fen;
mod moves;
pub(crate) mod scan;
mod squares;

pub use self::fen::{FenError, FenField};
pub use self::moves::{Candidates, MoveText, ParseMoveError};
pub use self::squares::{numbered_square, square_number};
