//! Games in PGN: a streaming reader, and a tree with variations and notes that writes itself.
//!
//! Mine a file of any size, in buffers that all its games share:
//!
//! ```
//! # #[cfg(feature = "std")] {
//! use chess_rules::pgn::Reader;
//!
//! # let file = r#"[White "Anna"] 1. f3 e5 2. g4 Qh4# 0-1 [White "Ben"] 1. e4 *"#.as_bytes();
//! let mut reader = Reader::new(file);
//! let mut checks = 0;
//! while let Some(mut game) = reader.next_game()? {
//!     if game.tag("White") != Some("Anna") {
//!         continue; // The moves are skipped, not played.
//!     }
//!     while game.next_move()?.is_some() {
//!         checks += u32::from(game.position().is_check());
//!     }
//! }
//! assert_eq!(checks, 1);
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Read whole games, and go on after a bad one:
//!
//! ```
//! # #[cfg(feature = "std")] {
//! use chess_rules::pgn::Reader;
//!
//! let mut games = Reader::new("1. c4 e5 2. Ke3 *\n1. g3 {quiet} (1. b3) *".as_bytes());
//! let error = games.next().unwrap().unwrap_err();
//! assert_eq!((error.line(), error.column()), (1, 13));
//! assert_eq!(error.record().unwrap().moves().count(), 2);
//! assert_eq!(games.next().unwrap()?.end().comment(), "quiet");
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Write one:
//!
//! ```
//! use chess_rules::Game;
//!
//! let mut game = Game::default();
//! game.play_text("e4")?;
//! let mut record = game.to_record();
//! record.set_tag("White", "Anna")?;
//! record.set_comment(record.end().id(), "best by test")?;
//! assert!(record.to_string().ends_with("\n\n1. e4 {best by test} *\n\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod format;
mod line;
mod moves;
mod options;
mod start;

use board_core::record;
#[cfg(feature = "std")]
pub use board_core::record::{Encoding, ParseEncodingError};
pub use board_core::record::{
    Eval, GameResult, Mark, MarkColor, Nag, NodeId, ParseTimeControlError, Period, Score,
    TimeControl, Warning, WarningKind, limits,
};
pub use line::LineError;
pub use options::ReadOptions;
pub use start::StartError;

use crate::Position;

/// One game with its tags, variations and notes. `Display` writes it as PGN.
///
/// The main methods, all described at [`record::Record`]:
///
/// - tags and result:
///   [`tag`](record::Record::tag),
///   [`set_tag`](record::Record::set_tag),
///   [`result`](record::Record::result),
///   [`set_outcome`](record::Record::set_outcome)
/// - walk:
///   [`moves`](record::Record::moves),
///   [`main_line`](record::Record::main_line),
///   [`children`](record::Record::children),
///   [`to_game`](record::Record::to_game)
/// - edit:
///   [`add_move`](record::Record::add_move),
///   [`remove`](record::Record::remove),
///   [`promote`](record::Record::promote),
///   [`set_comment`](record::Record::set_comment)
#[cfg_attr(
    feature = "std",
    doc = "- read: `str::parse`, [`parse_with`](record::Record::parse_with)"
)]
pub type Record = record::Record<Position>;
/// A move of a [`Record`], with the position after it.
pub type Node = record::Node<Position>;
/// Why a [`Record`] refused a change.
/// It is non-exhaustive: a `match` needs a `_` arm.
pub type EditError = record::EditError<Position>;
/// Reads the games of a PGN stream.
///
/// The main methods, all described at [`record::Reader`]:
///
/// - make:
///   [`new`](record::Reader::new),
///   [`with_options`](record::Reader::with_options),
///   [`encoding`](record::Reader::encoding),
///   [`strict`](record::Reader::strict)
/// - read, besides iterating over records:
///   [`next_game`](record::Reader::next_game),
///   [`seek`](record::Reader::seek),
///   [`pieces`](record::Reader::pieces)
/// - about what was read:
///   [`warnings`](record::Reader::warnings),
///   [`range`](record::Reader::range),
///   [`original_text`](record::Reader::original_text),
///   [`input_encoding`](record::Reader::input_encoding)
#[cfg(feature = "std")]
pub type Reader<R> = record::Reader<Position, R>;
/// A game's tags and main line, straight from a [`Reader`].
///
/// The main methods, all described at [`record::Replay`]:
///
/// - the game:
///   [`tag`](record::Replay::tag),
///   [`result`](record::Replay::result),
///   [`into_record`](record::Replay::into_record)
/// - each move:
///   [`next_move`](record::Replay::next_move),
///   [`position`](record::Replay::position),
///   [`clock`](record::Replay::clock),
///   [`nags`](record::Replay::nags),
///   [`comment`](record::Replay::comment)
///
/// ```
/// use chess_rules::pgn::Reader;
/// use std::time::Duration;
///
/// let mut reader = Reader::new("1. e4 {[%clk 0:02:58]} e5 *".as_bytes());
/// let mut game = reader.next_game()?.unwrap();
/// game.next_move()?;
/// assert_eq!(game.clock(), Some(Duration::from_secs(178)));
/// game.next_move()?;
/// assert_eq!(game.clock(), None);
/// # Ok::<(), chess_rules::pgn::ReadError>(())
/// ```
#[cfg(feature = "std")]
pub type Replay<'a, R> = record::Replay<'a, Position, R>;
/// A fault in PGN, with its line and column.
#[cfg(feature = "std")]
pub type ReadError = record::ReadError<Position>;
/// The cause of a [`ReadError`].
/// It is non-exhaustive: a `match` needs a `_` arm.
#[cfg(feature = "std")]
pub type ReadErrorKind = record::ReadErrorKind<Position>;
