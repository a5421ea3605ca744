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
//! A move's notes are read when they are asked for:
//!
//! ```
//! # #[cfg(feature = "std")] {
//! use chess_rules::pgn::Reader;
//! use std::time::Duration;
//!
//! let mut reader = Reader::new("1. e4 {[%clk 0:02:58]} e5 *".as_bytes());
//! let mut game = reader.next_game()?.unwrap();
//! game.next_move()?;
//! assert_eq!(game.clock(), Some(Duration::from_secs(178)));
//! game.next_move()?;
//! assert_eq!(game.clock(), None);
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
//!
//! A line of moves needs no record, to be written or packed:
//!
//! ```
//! use chess_rules::{Move, Position};
//!
//! let position: Position = "6k1/5ppp/8/8/8/8/8/R3K3 b - - 0 30".parse()?;
//! assert_eq!(position.notate_line(["g8h8".parse()?, "a1a8".parse()?])?, "30... Kh8 31. Ra8#");
//!
//! let moves: [Move; 2] = ["e2e4".parse()?, "e7e5".parse()?];
//! assert_eq!(Position::start().pack_moves(moves)?, [16, 4]);
//! assert_eq!(Position::start().unpack_moves(&[16, 4])?, moves);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod format;
pub(crate) mod moves;
mod options;
pub(crate) mod start;

pub use options::ReadOptions;
pub use start::StartError;

use crate::{Move, Position};

board_core::internal::record_aliases!("PGN", Position, Move);
