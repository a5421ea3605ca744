//! Games in PDN 3.0: a streaming reader, and a tree with variations and notes that writes itself.
//!
//! Most files do not say which draughts they hold, so name the rules; a game's `GameType` or
//! `Variant` tag overrides them.
//!
//! ```
//! # #[cfg(feature = "std")] {
//! use dama_rules::pdn::{GameResult, Reader};
//! use dama_rules::{Color, Rules};
//!
//! let file = "1. 11-15 22-18 2. 15x22 {the single corner} 25x18 1-0".as_bytes();
//! for record in Reader::with_options(file, Rules::ENGLISH) {
//!     let record = record?;
//!     assert_eq!(record.moves().count(), 4);
//!     assert_eq!(record.result(), GameResult::Win(Color::Black)); // He moves first.
//! }
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A written game names its rules, and huffs are moves in it:
//!
//! ```
//! use dama_rules::{Game, Position};
//!
//! let mut game = Game::new(Position::start("czech+huffing".parse()?));
//! for text in ["c3-d4", "f6-e5", "a3-b4", "xd4", "b6-a5"] {
//!     game.play_text(text)?;
//! }
//! let text = game.to_record().to_string();
//! assert!(text.contains("[Variant \"czech+huffing\"]\n\n1. c3-d4 f6-e5 2. a3-b4 xd4 b6-a5 *"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod format;
mod game_type;
mod line;
mod moves;
mod notation;
mod rule_tags;
mod start;
mod start_error;

use board_core::record;
#[cfg(feature = "std")]
pub use board_core::record::{Encoding, ParseEncodingError};
pub use board_core::record::{
    Eval, GameResult, Mark, MarkColor, Nag, NodeId, ParseTimeControlError, Period, Score,
    TimeControl, Warning, WarningKind, limits,
};
pub use line::LineError;
pub use start_error::StartError;

use crate::Position;

/// One game with its tags, variations and notes. `Display` writes it as PDN.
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
/// Reads the games of a PDN stream.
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
/// `chess_rules::pgn::Replay` has an example.
#[cfg(feature = "std")]
pub type Replay<'a, R> = record::Replay<'a, Position, R>;
/// A fault in PDN, with its line and column.
#[cfg(feature = "std")]
pub type ReadError = record::ReadError<Position>;
/// The cause of a [`ReadError`].
/// It is non-exhaustive: a `match` needs a `_` arm.
#[cfg(feature = "std")]
pub type ReadErrorKind = record::ReadErrorKind<Position>;
