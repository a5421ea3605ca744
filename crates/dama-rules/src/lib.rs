//! The rules of dáma (Czech draughts, with huffing) and of English, Russian, Brazilian, Pool,
//! Italian, Spanish, Portuguese and Thai draughts: fast legal moves, whole games, PDN and an
//! endgame solver.
//!
//! A [`Position`] carries its [`Rules`]: one of ten presets, with any [option](RuleOption) changed.
//! It lists, reads and plays moves, and says why a move is illegal.
//!
//! ```
//! use dama_rules::{Position, Rules};
//!
//! let mut position = Position::start(Rules::CZECH);
//! for text in ["c3-d4", "f6-e5"] {
//!     position.play(position.parse_move(text)?)?;
//! }
//! let error = position.parse_move("a3-b4").unwrap_err();
//! assert_eq!(error.to_string(), "you must capture with the man on d4");
//!
//! let moves = position.legal_moves();
//! assert_eq!(moves.len(), 1);
//! assert_eq!(position.notate(moves[0])?, "d4xf6");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The default rules, [`Rules::DAMA`], are the home game. There no capture is compulsory, but the
//! opponent may huff a piece that failed to make one. A huff is a [`Move`] that keeps the turn.
//!
//! ```
//! use dama_rules::{Color, Position};
//!
//! let mut position: Position = "W:Wc3,g3:Bd4".parse()?;
//! position.play(position.parse_move("g3-h4")?)?;
//! position.play(position.parse_move("xc3")?)?;
//! assert_eq!(position.turn(), Color::Black);
//! assert_eq!(position.to_string(), "B:Wh4:Bd4");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A search copies the position to try a move. Nothing allocates.
//!
//! ```
//! use dama_rules::{Position, Rules};
//!
//! fn leaves(position: &Position, depth: u8) -> usize {
//!     if depth == 1 {
//!         return position.count_moves();
//!     }
//!     let mut sum = 0;
//!     for mv in position.legal_moves() {
//!         let mut child = *position;
//!         child.play_unchecked(mv);
//!         sum += leaves(&child, depth - 1);
//!     }
//!     sum
//! }
//! assert_eq!(leaves(&Position::start(Rules::ENGLISH), 6), 36_768);
//! ```
//!
//! # Where to look
//!
//! | for | see |
//! |---|---|
//! | a game with its history, draws and outcome | [`Game`] |
//! | reading and writing records | [`pdn`] |
//! | the board and its numbers | [`Rules::playing_squares`], [`Rules::square_number`] |
//! | the details of errors in text | [`notation`] |
//! | a search | [`Position::captures`], [`Filter`], [`Position::status`], [`Position::is_legal`], [`Position::play_null`] |
//! | an evaluation | [`Position::piece_count`], [`Position::changes`], [`Position::colors_swapped`] |
//! | perfect play with few pieces | [`endgame`] |
//! | a board to click on | [`Position::move_between`], [`Position::destinations`], [`MoveBuilder`], [`Position::route`], [`Setup`] |
//! | sentences in Czech | [`Language`] |
//! | a picture | [`Diagram`] |
//! | a walk over every move | [`GamePosition::for_each_child_on`], [`cpu`] |
//! | storage | [`Position::pack`], [`Move::to_bits`], the `serde` feature |
//!
//! # Features
//!
//! Positions, moves and notation need neither `std` nor an allocator.
//!
//! - `alloc` adds games and records.
//! - `std`, the default, adds the record reader and the endgame solver.
//! - `serde` stores rules, moves, positions and games: as notation in readable formats, and
//!   compactly in binary ones.
//! - `table-files` keeps endgame tables in a folder. It builds Zstandard, which is written in C.

#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod czech;
mod diagram;
#[cfg(feature = "std")]
pub mod endgame;
mod endings;
#[cfg(feature = "alloc")]
mod game;
mod gui;
mod movegen;
pub mod notation;
#[cfg(feature = "alloc")]
pub mod pdn;
mod position;
mod rules;
#[cfg(feature = "serde")]
mod stored;

pub use board_core::{
    Bitboard, ByColor, Color, File, Filter, GamePosition, List, Localize, ParseColorError,
    ParseMoveTextError, ParseSquareError, Rank, Square, Squares, Status, cpu, perft, with_cpu,
};
#[cfg(feature = "alloc")]
pub use board_core::{CountKind, DrawCount};

pub use diagram::Diagram;
pub use endings::{Claim, Outcome, ParseNameError, Reason};
#[cfg(feature = "std")]
pub use game::Forecast;
#[cfg(feature = "alloc")]
pub use game::{Game, GameError};
pub use gui::MoveChoice;
pub use movegen::{IllegalMove, MoveBuilder, MoveList, MoveSet, MoveSetIter, Route};
pub use notation::{FenError, Language, MoveText, ParseMoveError};
#[doc(alias = "Board")]
pub use position::Position;
pub use position::{Changes, Move, Piece, Role, Setup, SetupError, UnpackError};
pub use rules::{ParseRulesError, Preset, RuleOption, Rules};
