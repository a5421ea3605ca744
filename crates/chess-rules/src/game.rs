//! A whole game of chess, by the FIDE laws.

use board_core::internal::{Arbiter, Counters, EndReason, Tally, forward};
use board_core::{CountKind, Playable};

use crate::proof::{Budget, Verdict};
use crate::{Claim, Color, IllegalMove, Move, MoveText, Outcome, ParseMoveError, Position, Reason};

/// A game of chess: its moves, its outcome, and the draws that may be claimed.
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
/// use chess_rules::{Claim, Color, Game, Reason};
///
/// let mut game = Game::default();
/// for text in "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8".split(' ') {
///     game.play_text(text)?;
/// }
/// assert_eq!(game.outcome(), None);
/// assert_eq!(game.claims(), [Claim::ThreefoldRepetition]);
///
/// game.undo();
/// let outcome = game.resign(Color::Black)?;
/// assert_eq!((outcome.winner(), outcome.reason()), (Some(Color::White), Reason::Resignation));
/// assert_eq!(outcome.to_string(), "White wins by resignation");
/// # Ok::<(), chess_rules::GameError>(())
/// ```
///
/// Every move is checked for a dead position by the [quick proof](Position::is_dead). A
/// resignation or a flag fall asks the [full one](Position::can_mate) whether the opponent could
/// still mate, within the [`Budget`] given to `set_prover`; if that is not known, the loss stands.
///
/// ```
/// use chess_rules::{Color, Game};
///
/// let mut game = Game::new("7k/8/6K1/8/8/8/8/R7 w - - 0 1".parse()?);
/// assert!(game.flag_fall(Color::White)?.is_draw()); // A bare king cannot mate.
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// A player may claim a draw by declaring the move that brings it about:
///
/// ```
/// use chess_rules::{Claim, Game};
///
/// let mut game = Game::new("7k/8/6K1/8/8/8/8/R7 w - - 99 90".parse()?);
/// let mv = game.position().parse_move("Ra2")?;
/// assert!(game.claims().is_empty());
/// assert!(game.claim_after(mv, Claim::FiftyMoves)?.is_draw());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// With the `serde` feature a game is stored as its moves, and checked when it is read:
///
/// ```
/// # #[cfg(feature = "serde")] {
/// use chess_rules::Game;
///
/// let mut game = Game::default();
/// game.play_text("e4")?;
/// let json = serde_json::to_string(&game)?;
/// assert_eq!(serde_json::from_str::<Game>(&json)?, game);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Game = board_core::Game<Position>;

/// Why a [`Game`] refused a move or a claim.
/// It is non-exhaustive: a `match` needs a `_` arm.
///
/// ```
/// use chess_rules::{Game, GameError};
///
/// let mut game = Game::default();
/// let mut answer = |text| match game.play_text(text) {
///     Ok(mv) => format!("played {mv}"),
///     Err(GameError::Illegal(why)) => format!("illegal: {why}"),
///     Err(GameError::Parse(why)) => format!("unclear: {why}"),
///     Err(other) => other.to_string(),
/// };
/// assert!(answer("Bc4").starts_with("illegal"));
/// assert!(answer("hello").starts_with("unclear"));
/// assert_eq!(answer("e4"), "played e2e4");
/// ```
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
    type Prover = Budget;
    type IllegalMove = IllegalMove;
    type ParseMoveError = ParseMoveError;
    type MoveText = MoveText;
    type Arbiter = Fide;

    forward!(fn is_legal(&self, mv: Move) -> bool);
    forward!(fn play(&mut self, mv: Move) -> Result<(), IllegalMove>);
    forward!(fn parse_move(&self, text: &str) -> Result<Move, ParseMoveError>);
    forward!(fn notate(&self, mv: Move) -> Result<MoveText, IllegalMove>);
    forward!(fn same_position(&self, other: &Position) -> bool);
}

/// The FIDE laws. They count nothing that a position does not hold.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fide;

impl Arbiter<Position> for Fide {
    #[inline]
    fn judge(self, at: &Position, repetitions: u32, _: &Budget) -> Option<Outcome> {
        match at.outcome() {
            Some(ending) if ending.reason() != Reason::SeventyFiveMoves => Some(ending),
            _ if at.is_dead() => Outcome::new(None, Reason::DeadPosition),
            _ if repetitions >= 5 => Outcome::new(None, Reason::FivefoldRepetition),
            ending => ending,
        }
    }

    #[inline]
    fn allows_claim(self, at: &Position, repetitions: u32, claim: Claim) -> bool {
        match claim {
            Claim::ThreefoldRepetition => repetitions >= 3,
            Claim::FiftyMoves => at.halfmove_clock() >= 100,
        }
    }

    fn tallies(self, at: &Position) -> impl Iterator<Item = Tally> {
        quiet_tallies(at.halfmove_clock()).into_iter()
    }

    fn wins_on_forfeit(at: &Position, side: Color, budget: &Budget) -> bool {
        !matches!(at.can_mate(side, *budget), Verdict::No)
    }

    fn is_plausible_outcome(self, at: &Position, outcome: Outcome) -> bool {
        // Enough to find a mate in any open position, and cheap where there is none to find.
        const GLANCE: Budget = Budget::nodes(20_000);
        let may_be_unable = |side| !matches!(at.can_mate(side, GLANCE), Verdict::Yes(_));
        outcome.reason().is_forfeit()
            && match outcome.winner() {
                Some(winner) => !at.cannot_mate(winner),
                None => Color::ALL.into_iter().any(may_be_unable),
            }
    }

    #[inline]
    fn at_start(start: &Position, _: Counters) -> (Counters, Fide) {
        (Counters { move_number: start.fullmove_number(), quiet_plies: 0 }, Fide)
    }

    #[inline]
    fn play_recorded(position: &mut Position, mv: Move) -> Result<(), IllegalMove> {
        if mv.is_null() { position.play_null() } else { position.play(mv) }
    }
}

/// The rules of 50 and 75 moves, after so many quiet plies.
pub(crate) fn quiet_tallies(plies: u32) -> [Tally; 2] {
    let fifty = Tally { kind: CountKind::QuietMoves, plies, limit: 100, grace: 0, is_claim: true };
    [fifty, Tally { limit: 150, is_claim: false, ..fifty }]
}
