//! The rules of dáma (Czech draughts, with huffing) and of English, Russian, Brazilian and Pool draughts: fast legal moves, whole games, PDN and an endgame solver.

#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod diagram;
#[cfg(feature = "std")]
pub mod endgame;
#[cfg(feature = "alloc")]
mod game;
mod geometry;
mod movegen;
mod moves;
mod notation;
mod packed;
#[cfg(feature = "alloc")]
pub mod pdn;
mod piece;
mod position;
mod rules;
#[cfg(feature = "serde")]
mod serde_impls;

pub use board_core::{
    Bitboard, ByColor, Color, File, Filter, GamePosition, Rank, Square, cpu, perft, with_cpu,
};

pub use diagram::Diagram;
#[cfg(feature = "alloc")]
pub use game::{Claim, Game, GameError, Outcome, Reason};
pub use movegen::{IllegalMove, MoveBuilder, MoveList, MoveSet, MoveSetIter, Route};
pub use moves::Move;
pub use notation::{
    Candidates, FenError, FenField, MoveText, ParseMoveError, numbered_square, square_number,
};
pub use packed::UnpackError;
pub use piece::{Piece, Role};
pub use position::{Position, Setup, SetupError};
pub use rules::{ParseRulesError, Preset, RuleOption, Rules};
