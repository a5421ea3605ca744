//! The rules of chess and Chess960: fast legal moves, whole games, notation, PGN, diagrams and
//! proofs of dead positions.
//!
//! A [`Position`] lists, reads and plays moves, and says why a move is illegal.
//!
//! ```
//! use chess_rules::Position;
//!
//! let mut position = Position::start();
//! for text in ["e4", "e5", "Qh5"] {
//!     position.play(position.parse_move(text)?)?;
//! }
//! let error = position.parse_move("f6").unwrap_err();
//! assert!(error.to_string().starts_with("the pawn on f7 is pinned"));
//!
//! assert_eq!(position.legal_moves().len(), 26);
//! assert_eq!(position.notate("b8c6".parse()?)?, "Nc6");
//! assert_eq!(position.to_string(), "rnbqkbnr/pppp1ppp/8/4p2Q/4P3/8/PPPP1PPP/RNB1KBNR b KQkq - 1 2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Game`] adds the history, and knows every way to end. What ends a game is kept apart from
//! what a player may claim.
//!
//! ```
//! # #[cfg(feature = "alloc")] {
//! use chess_rules::{Claim, Game};
//!
//! let mut game = Game::default();
//! for text in ["Nf3", "Nf6", "Ng1", "Ng8"].repeat(2) {
//!     game.play_text(text)?;
//! }
//! assert!(!game.is_over());
//! assert_eq!(game.claims(), [Claim::ThreefoldRepetition]);
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A search copies the position to try a move. Nothing allocates.
//!
//! ```
//! use chess_rules::Position;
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
//! assert_eq!(leaves(&Position::start(), 4), 197_281);
//! ```
//!
//! # Where to look
//!
//! | for | see |
//! |---|---|
//! | reading and writing records | [`pgn`] |
//! | FEN conventions, EPD | [`notation`], [`Position::fen`] |
//! | other languages | [`Language`], [`PieceLetters`], [`Position::notate_with`] |
//! | whether a side can still mate | [`proof`] |
//! | setting up a position | [`Setup`], [`Position::chess960`], [`Position::double_chess960`] |
//! | a board on screen | [`Position::move_between`], [`Position::destinations`], [`Position::premoves`] |
//! | a picture | [`Diagram`] |
//! | a search | [`Position::captures`], [`Filter`], [`Position::quiet_checks`], [`Position::see`], [`Position::status`], [`Position::is_legal`] |
//! | an evaluation | [`Position::piece_count`], [`Position::changes`], [`Position::pawn_key`], [`Position::attackers`], [`Position::colors_swapped`] |
//! | an opening book | [`book`], [`Position::polyglot_key`] |
//! | a walk over every move | [`GamePosition::for_each_child_on`], [`cpu`] |
//! | storage | [`Position::pack`], [`Move::to_bits`], the `serde` feature |
//!
//! # Features
//!
//! Positions, moves and notation need neither `std` nor an allocator.
//!
//! - `alloc` adds games, records, opening books and the search for a mate.
//! - `std`, the default, adds the record reader.
//! - `serde` stores moves, positions and games: as notation in readable formats, and compactly in
//!   binary ones.
//! - `syzygy` adds the module `syzygy`, which probes endgame tables. It needs `std`.
//! - `variants` adds the module `variant`: crazyhouse, atomic and the five others of lichess.

#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

#[cfg(feature = "alloc")]
pub mod book;
mod czech;
mod diagram;
mod endings;
#[cfg(feature = "alloc")]
mod game;
mod gui;
mod movegen;
pub mod notation;
#[cfg(feature = "alloc")]
pub mod pgn;
mod polyglot;
mod position;
pub mod proof;
#[cfg(feature = "serde")]
mod stored;
#[cfg(feature = "syzygy")]
pub mod syzygy;
#[cfg(feature = "variants")]
pub mod variant;

pub use board_core::{
    Bitboard, ByColor, Color, File, Filter, GamePosition, List, Localize, ParseColorError,
    ParseMoveTextError, ParseSquareError, Rank, Square, Squares, Status, attacks, cpu, perft,
    with_cpu,
};
#[cfg(feature = "alloc")]
pub use board_core::{CountKind, DrawCount};
pub use diagram::Diagram;
pub use endings::{Claim, Outcome, ParseNameError, Reason};
#[cfg(feature = "alloc")]
pub use game::{Game, GameError};
pub use gui::MoveChoice;
pub use movegen::{Capture, Captures, IllegalMove, MoveList, MoveSet, MoveSetIter};
pub use notation::{FenError, FenOptions, Language, MoveText, ParseMoveError, PieceLetters, Style};
#[doc(alias("Chess", "Board"))]
pub use position::Position;
pub use position::{CastlingSide, Changes, Move, Piece, Role, Setup, SetupError, UnpackError};
