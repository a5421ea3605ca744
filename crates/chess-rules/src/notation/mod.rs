//! Positions and moves as text: FEN, EPD, SAN, long algebraic and UCI.
//!
//! The everyday calls are methods of [`Position`](crate::Position); this module has their options
//! and errors.

mod epd;
mod fen_board;
mod fen_error;
pub(crate) mod fen_read;
mod fen_setup;
mod fen_write;
mod judge;
pub(crate) mod language;
mod letters;
mod move_error;
pub(crate) mod san_quick;
pub(crate) mod san_read;
pub(crate) mod san_write;
pub(crate) mod typed;
mod uci;
mod written;

pub use self::epd::{Epd, Operation, Operations};
pub use self::fen_error::{FenError, FenField};
pub use self::fen_read::FenOptions;
pub use self::fen_write::{CastlingStyle, Fen};
pub(crate) use self::judge::Judge;
pub use self::language::Language;
pub use self::letters::{ParseLettersError, PieceLetters};
pub use self::move_error::ParseMoveError;
pub use self::san_write::{MoveText, Style};
