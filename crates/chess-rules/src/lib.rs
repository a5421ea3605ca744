//! The rules of chess and Chess960.

#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod diagram;
#[cfg(feature = "alloc")]
mod game;
mod movegen;
mod moves;
pub mod notation;
mod packed;
#[cfg(feature = "alloc")]
pub mod pgn;
mod piece;
mod polyglot;
mod position;
pub mod proof;
#[cfg(feature = "serde")]
mod stored;

pub use board_core::{
    Bitboard, ByColor, Color, File, Filter, GamePosition, ParseSquareError, Rank, Square, attacks,
    cpu, perft, with_cpu,
};
pub use diagram::Diagram;
#[cfg(feature = "alloc")]
pub use game::{Claim, Game, GameError, Outcome, Reason};
pub use movegen::{IllegalMove, MoveList, MoveSet, MoveSetIter};
pub use moves::Move;
pub use notation::{FenError, FenOptions, Language, MoveText, ParseMoveError, Style};
pub use packed::UnpackError;
pub use piece::{Piece, Role};
pub use position::{CastlingSide, Position, Setup, SetupError};
