//! A whole game of dáma.

mod arbiter;
#[cfg(feature = "std")]
mod forecast;
mod prover;
#[cfg(feature = "serde")]
mod storage;

use arbiter::Counts;
use board_core::Playable;
use board_core::internal::forward;
#[cfg(feature = "std")]
pub use forecast::Forecast;
use prover::Prover;

use crate::{Claim, IllegalMove, Move, MoveText, ParseMoveError, Position, Reason};

/// A game under any rule set: its moves, its outcome, and the draws that may be claimed. A huff is
/// played, listed and taken back like any move.
///
/// The main methods, all described at [`board_core::Game`]:
///
/// - play:
///   [`new`](board_core::Game::new),
///   [`play`](board_core::Game::play),
///   [`play_text`](board_core::Game::play_text),
///   [`undo`](board_core::Game::undo),
///   [`undo_turn`](board_core::Game::undo_turn)
/// - look:
///   [`position`](board_core::Game::position),
///   [`legal_moves`](board_core::Game::legal_moves),
///   [`moves`](board_core::Game::moves),
///   [`outcome`](board_core::Game::outcome),
///   [`claims`](board_core::Game::claims),
///   [`draw_counts`](board_core::Game::draw_counts)
/// - end:
///   [`claim`](board_core::Game::claim),
///   [`claim_after`](board_core::Game::claim_after),
///   [`resign`](board_core::Game::resign),
///   [`flag_fall`](board_core::Game::flag_fall),
///   [`agree_draw`](board_core::Game::agree_draw)
/// - save:
///   [`to_record`](board_core::Game::to_record)
///
/// ```
/// use dama_rules::{Color, Game, Position, Reason, Rules};
///
/// let mut game = Game::new(Position::from_fen("W:Wc3:Bd4", Rules::DAMA)?);
/// game.play_text("c3-b4")?; // It should have captured,
/// game.play_text("xb4")?; // so Black huffs it.
/// let outcome = game.outcome().unwrap();
/// assert_eq!((outcome.winner(), outcome.reason()), (Some(Color::Black), Reason::NoPieces));
///
/// game.undo();
/// assert_eq!(game.position().to_string(), "B:Wb4:Bd4:Xb4");
/// assert!(!game.is_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// The home game is also drawn when no capture can be forced. A game applies that rule once it is
/// given `endgame::Tables`, and only looks up what they have solved:
///
/// ```
/// # #[cfg(feature = "std")] {
/// use dama_rules::endgame::Tables;
/// use dama_rules::{Game, Reason};
///
/// let mut game = Game::new("W:WKc1:BKh8".parse()?);
/// let tables = Tables::new();
/// tables.solve(game.position())?; // A server would call `solve_all` once, at its start.
/// game.set_prover(&tables);
/// assert_eq!(game.outcome().unwrap().reason(), Reason::NoForcedCapture);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// `chess_rules::Game` has examples of claims, flag falls and serde, which work alike here.
pub type Game = board_core::Game<Position>;

/// Why a [`Game`] refused a move or a claim.
/// It is non-exhaustive: a `match` needs a `_` arm.
/// `chess_rules::GameError` has an example.
pub type GameError = board_core::GameError<Position>;

impl From<IllegalMove> for GameError {
    #[inline]
    fn from(cause: IllegalMove) -> GameError {
        GameError::Illegal(cause)
    }
}

/// An illegal move becomes `Illegal`, and any other fault `Parse`.
impl From<ParseMoveError> for GameError {
    #[inline]
    fn from(error: ParseMoveError) -> GameError {
        match error {
            ParseMoveError::Illegal(cause) => GameError::Illegal(cause),
            _ => GameError::Parse(error),
        }
    }
}

impl Playable for Position {
    type Reason = Reason;
    type Claim = Claim;
    type Prover = Prover;
    type IllegalMove = IllegalMove;
    type ParseMoveError = ParseMoveError;
    type MoveText = MoveText;
    type Arbiter = Counts;

    forward!(fn play(&mut self, mv: Move) -> Result<(), IllegalMove>);
    forward!(fn parse_move(&self, text: &str) -> Result<Move, ParseMoveError>);
    forward!(fn notate(&self, mv: Move) -> Result<MoveText, IllegalMove>);
}
