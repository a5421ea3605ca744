//! A whole game of a variant.

use board_core::Playable;
use board_core::internal::{Arbiter, Counters, EndReason, Tally, forward};

use super::{Claim, IllegalMove, Move, Outcome, ParseMoveError, Position, Reason};
use crate::game::{Fide, quiet_tallies};
use crate::proof::Budget;
use crate::{Color, MoveText};

/// A game of any variant: its moves, its outcome, and the draws that may be claimed. It has the
/// methods of a [game of chess](crate::Game), all described at [`board_core::Game`].
///
/// ```
/// use chess_rules::variant::{Game, Position, Reason, Variant};
///
/// let mut game = Game::new(Position::start(Variant::Atomic));
/// for text in ["Nf3", "a6", "Ne5", "a5", "Nxf7"] {
///     game.play_text(text)?;
/// }
/// let outcome = game.outcome().unwrap();
/// assert_eq!(outcome.reason(), Reason::Explosion);
/// assert_eq!(outcome.to_string(), "White wins by exploding the king");
/// # Ok::<(), chess_rules::variant::GameError>(())
/// ```
///
/// A resignation or a flag fall is a draw if the opponent
/// [lacks the material](Position::has_insufficient_material) to win. A game of
/// [`Variant::Chess`](super::Variant::Chess) is judged as chess is, proofs included.
pub type Game = board_core::Game<Position>;

/// Why a [`Game`] refused a move or a claim.
/// It is non-exhaustive: a `match` needs a `_` arm.
pub type GameError = board_core::GameError<Position>;

impl From<IllegalMove> for GameError {
    fn from(cause: IllegalMove) -> GameError {
        GameError::Illegal(cause)
    }
}

/// An illegal move becomes `Illegal`, and any other fault `Parse`.
impl From<ParseMoveError> for GameError {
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
    type Arbiter = Rulings;

    forward!(fn is_legal(&self, mv: Move) -> bool);
    forward!(fn play(&mut self, mv: Move) -> Result<(), IllegalMove>);
    forward!(fn parse_move(&self, text: &str) -> Result<Move, ParseMoveError>);
    forward!(fn notate(&self, mv: Move) -> Result<MoveText, IllegalMove>);
    forward!(fn same_position(&self, other: &Position) -> bool);
}

/// The FIDE laws, with material in place of the proofs that hold only for chess.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rulings;

impl Arbiter<Position> for Rulings {
    fn judge(self, at: &Position, repetitions: u32, budget: &Budget) -> Option<Outcome> {
        if let Some(chess) = at.to_chess() {
            let ending: crate::Outcome = Fide.judge(&chess, repetitions, budget)?;
            return Outcome::new(ending.winner(), ending.reason().into());
        }
        match at.outcome() {
            Some(ending) if ending.reason() != Reason::SeventyFiveMoves => Some(ending),
            _ if repetitions >= 5 => Outcome::new(None, Reason::FivefoldRepetition),
            ending => ending,
        }
    }

    fn allows_claim(self, at: &Position, repetitions: u32, claim: Claim) -> bool {
        match claim {
            Claim::ThreefoldRepetition => repetitions >= 3,
            Claim::FiftyMoves => at.quiet_plies().is_some_and(|plies| plies >= 100),
        }
    }

    fn tallies(self, at: &Position) -> impl Iterator<Item = Tally> {
        at.quiet_plies().into_iter().flat_map(quiet_tallies)
    }

    fn wins_on_forfeit(at: &Position, side: Color, budget: &Budget) -> bool {
        match at.to_chess() {
            Some(chess) => Fide::wins_on_forfeit(&chess, side, budget),
            None => !at.has_insufficient_material(side),
        }
    }

    fn is_plausible_outcome(self, at: &Position, outcome: Outcome) -> bool {
        let is_unable = |side| at.has_insufficient_material(side);
        outcome.reason().is_forfeit()
            && match (at.to_chess(), outcome.winner()) {
                // Chess judges both forfeits alike.
                (Some(chess), winner) => crate::Outcome::new(winner, crate::Reason::Timeout)
                    .is_some_and(|forfeit| Fide.is_plausible_outcome(&chess, forfeit)),
                (None, Some(winner)) => !is_unable(winner),
                (None, None) => Color::ALL.into_iter().any(is_unable),
            }
    }

    fn at_start(start: &Position, stated: Counters) -> (Counters, Rulings) {
        (Fide::at_start(&start.chess, stated).0, Rulings)
    }

    #[inline]
    fn play_recorded(position: &mut Position, mv: Move) -> Result<(), IllegalMove> {
        if mv.is_null() { position.play_null() } else { position.play(mv) }
    }
}
