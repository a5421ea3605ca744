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
mod arch;
pub mod attacks;
mod bitboard;
mod color;
pub mod cpu;
pub mod diagram;
mod filter;
#[cfg(feature = "alloc")]
#[doc(hidden)]
pub mod game;
mod lanes;
mod move_text;
mod perft;
mod position;
mod primitives;
#[cfg(feature = "alloc")]
pub mod record;
mod square;
#[cfg(feature = "serde")]
#[doc(hidden)]
pub mod stored;
#[doc(hidden)]
pub mod support;

pub use arch::list::{List, ListIter};
pub use bitboard::{Bitboard, Squares};
pub use color::{ByColor, Color, ParseColorError};
pub use filter::Filter;
#[cfg(feature = "alloc")]
#[doc(inline)]
pub use game::{Game, GameError, Outcome, ParseNameError, Playable};
pub use move_text::MoveText;
pub use perft::perft;
pub use position::GamePosition;
pub use square::{File, ParseSquareError, Rank, Square};
