//! Polyglot opening books: a [`Book`] gives a position's moves, and a [`BookBuilder`] makes one
//! from games.
//!
//! ```
//! use chess_rules::book::{Book, BookBuilder};
//! use chess_rules::pgn::GameResult;
//! use chess_rules::{Color, Position};
//!
//! let (start, e4) = (Position::start(), "e2e4".parse()?);
//! let mut builder = BookBuilder::new();
//! builder.add_game(&start, [e4, "c7c5".parse()?], GameResult::Win(Color::White))?;
//! let file: Vec<u8> = builder.build().as_bytes().to_vec();
//!
//! assert_eq!(Book::from_bytes(file)?.best(&start), Some(e4));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod build;
mod entry;
mod error;
#[cfg(feature = "std")]
mod file;
mod read;

pub use build::BookBuilder;
pub use error::BookError;
pub use read::{Book, BookMove};
