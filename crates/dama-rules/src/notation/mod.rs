//! Positions and moves as text: FEN and written moves.
//!
//! The everyday calls are methods of [`Position`](crate::Position); this module has their results
//! and errors.

mod candidates;
#[cfg(feature = "alloc")]
pub(crate) mod fen_counters;
mod fen_error;
mod fen_read;
mod fen_write;
mod language;
mod lossless;
mod move_error;
mod move_read;
mod move_write;
#[cfg(feature = "alloc")]
mod recorded;
mod scan;
mod written;

pub use self::candidates::Candidates;
#[cfg(feature = "serde")]
pub(crate) use self::fen_error::MAX_LEN as MAX_FEN_BYTES;
pub use self::fen_error::{FenError, FenField};
pub use self::language::Language;
pub use self::move_error::ParseMoveError;
pub use self::move_write::MoveText;
