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
//!
//! A line of moves needs no record, to be written or packed:
//!
//! ```
//! use dama_rules::{Move, Position, Rules};
//!
//! let moves = ["f6-e5".parse()?, "c3-d4".parse()?];
//! assert_eq!(Position::start(Rules::ENGLISH).notate_line(moves)?, "1. 11-15 22-18");
//!
//! let moves: [Move; 2] = ["c3-d4".parse()?, "f6-e5".parse()?];
//! assert_eq!(Position::start(Rules::CZECH).pack_moves(moves)?, [2, 4]);
//! assert_eq!(Position::start(Rules::CZECH).unpack_moves(&[2, 4])?, moves);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod format;
mod game_type;
mod moves;
mod notation;
mod rule_tags;
mod start;
mod start_error;

pub use start_error::StartError;

use crate::{Move, Position};

board_core::internal::record_aliases!("PDN", Position, Move);
