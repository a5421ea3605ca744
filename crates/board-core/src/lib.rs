//! What `chess-rules` and `dama-rules` share: the 64-square board, the choice of instruction
//! set, and [`GamePosition`], the trait through which generic code drives either game.
//!
//! Both game crates re-export what they mention, so depend on this one only to write code for
//! both games at once.

#![no_std]
#![deny(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

#[allow(unsafe_code)]
#[macro_use]
mod arch;
mod board;
pub mod cpu;
pub mod diagram;
mod ending;
#[cfg(feature = "alloc")]
mod game;
#[doc(hidden)]
pub mod internal;
mod localize;
mod position;
mod prose;
#[cfg(feature = "alloc")]
pub mod record;

pub use arch::list::{List, ListIter};
pub use board::named::ParseNameError;
pub use board::{
    Bitboard, ByColor, Color, File, ParseColorError, ParseSquareError, Rank, Square, Squares,
    attacks,
};
pub use ending::Outcome;
#[cfg(feature = "alloc")]
pub use game::{CountKind, DrawCount, Game, GameError, Playable};
pub use localize::Localize;
pub use position::{Filter, GamePosition, MoveText, ParseMoveTextError, Status, perft};
