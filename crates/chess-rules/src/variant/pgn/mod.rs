//! Games of any variant in PGN. Everything works as [for chess](crate::pgn); each game is played by
//! the rules that its `Variant` tag names, so one reader takes a file that mixes them.
//!
//! ```
//! # #[cfg(feature = "std")] {
//! use chess_rules::variant::Variant;
//! use chess_rules::variant::pgn::Reader;
//!
//! let file = "[Variant \"Antichess\"]\n\n1. e3 b5 2. Bxb5 *\n\n[Event \"?\"]\n\n1. e4 *";
//! let mut variants = Vec::new();
//! for record in Reader::new(file.as_bytes()) {
//!     variants.push(record?.start().variant());
//! }
//! assert_eq!(variants, [Variant::Antichess, Variant::Chess]);
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod format;
mod options;
mod start;

pub use options::ReadOptions;
pub use start::StartError;

use super::{Move, Position};

board_core::internal::record_aliases!("PGN", Position, Move);
