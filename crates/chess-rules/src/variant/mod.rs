//! The seven variants of lichess: crazyhouse, atomic, antichess, horde, racing kings, king of the
//! hill and three-check. Each name here does what the same name does for chess.
//!
//! One [`Position`] plays them all, and chess too, by its [`Variant`].
//!
//! ```
//! use chess_rules::variant::{Position, Variant};
//!
//! let mut position = Position::start(Variant::Crazyhouse);
//! for text in ["e4", "d5", "exd5", "Qxd5"] {
//!     position.play(position.parse_move(text)?)?;
//! }
//! assert!(position.to_string().contains("RNBQKBNR[Pp] w"));
//! assert_eq!(position.notate("P@e4".parse()?)?, "P@e4");
//!
//! let position = Position::from_fen("4k3/8/8/8/8/8/3p4/4K3 w - -", Variant::Atomic)?;
//! let error = position.parse_move("Kxd2").unwrap_err();
//! assert_eq!(error.to_string(), "a king cannot take on d2: it would explode");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Role`](crate::Role), [`Square`](crate::Square), [`Filter`](crate::Filter),
//! [`Language`](crate::Language), [`perft`](crate::perft) and the like are those of chess.

mod czech;
mod diagram;
mod endings;
#[cfg(feature = "alloc")]
mod game;
mod gui;
mod material;
mod movegen;
mod notation;
#[cfg(feature = "alloc")]
pub mod pgn;
mod position;
mod rules;
#[cfg(feature = "serde")]
mod stored;

pub use self::diagram::Diagram;
pub use self::endings::{Claim, Outcome, Reason};
#[cfg(feature = "alloc")]
pub use self::game::{Game, GameError};
pub use self::gui::{Changes, MoveChoice};
pub use self::movegen::{IllegalMove, MoveList};
pub use self::notation::{Fen, FenError, ParseMoveError};
pub use self::position::{Move, Position, Setup, SetupError, UnpackError, Variant};
