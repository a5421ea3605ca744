//! A whole game: its history, the ways it ends and the draws that may be claimed.

mod arbiter;
mod counters;
mod draw_counts;
mod endings;
mod error;
mod playable;
mod repetition;
#[cfg(feature = "serde")]
mod storage;

use alloc::vec::Vec;
use core::fmt;

pub use arbiter::Arbiter;
pub use counters::Counters;
pub use draw_counts::{CountKind, DrawCount, Tally};
pub use error::GameError;
pub use playable::Playable;
use repetition::Repetitions;

use crate::{Color, Outcome};

/// The most moves that a game may have.
pub(crate) const MAX_MOVES: usize = 500_000;

/// A game of chess or dáma from its start to where it stands, with all that a referee needs.
///
/// Use it as `chess_rules::Game` or `dama_rules::Game`, which have examples. A move costs the
/// same however long the game is. Two games are equal if their starts, moves, outcomes and
/// [`auto_claim`](Self::auto_claim) settings are.
#[derive(Clone)]
pub struct Game<P: Playable> {
    pub(crate) counters: Counters,
    moves: Vec<P::Move>,
    /// The start, then the position after each move.
    positions: Vec<P>,
    /// One for each position.
    standings: Vec<Standing<P>>,
    repetitions: Repetitions,
    ended_at: Option<usize>,
    /// An end that the position does not show, such as a resignation.
    declared: Option<Outcome<P::Reason>>,
    auto_claim: bool,
    prover: P::Prover,
}

/// How the game stood at one position.
#[derive(Clone, Copy)]
struct Standing<P: Playable> {
    /// How often the position has stood, this time included.
    repetitions: u32,
    arbiter: P::Arbiter,
    by_rules: Option<Outcome<P::Reason>>,
    /// Whether `by_rules` came from storage, proved by a prover that this game may lack.
    is_restored: bool,
}

impl<P: Playable> Game<P> {
    /// A game that begins at `start`.
    #[must_use]
    pub fn new(start: P) -> Self {
        Game::with_counters(start, Counters::default())
    }

    pub(crate) fn with_counters(start: P, stated: Counters) -> Self {
        let (counters, arbiter) = P::Arbiter::at_start(&start, stated);
        let mut game = Game {
            counters,
            moves: Vec::new(),
            positions: Vec::new(),
            standings: Vec::new(),
            repetitions: Repetitions::new(),
            ended_at: None,
            declared: None,
            auto_claim: false,
            prover: P::Prover::default(),
        };
        game.arrive_at(start, arbiter);
        game
    }

    /// The position that the game began at.
    pub fn start(&self) -> &P {
        &self.positions[0]
    }

    /// The position on the board.
    pub fn position(&self) -> &P {
        &self.positions[self.moves.len()]
    }

    /// The side to move.
    pub fn turn(&self) -> Color {
        self.position().turn()
    }

    /// The moves so far.
    pub fn moves(&self) -> &[P::Move] {
        &self.moves
    }

    /// The start, then the position after each move: `moves()[i]` was played in `positions()[i]`.
    pub fn positions(&self) -> &[P] {
        &self.positions
    }

    /// How often the position on the board has stood in this game, this time included.
    pub fn repetitions(&self) -> u32 {
        self.standing().repetitions
    }

    /// The moves that [`play`](Self::play) takes: the position's, or none once the game is over.
    #[must_use]
    pub fn legal_moves(&self) -> P::MoveList {
        if self.is_over() { P::MoveList::default() } else { self.position().legal_moves() }
    }

    /// Plays a move.
    ///
    /// # Errors
    /// If the game is over or the move is illegal.
    pub fn play(&mut self, mv: P::Move) -> Result<(), GameError<P>> {
        let after = self.try_move(mv)?;
        self.push(mv, after)
    }

    /// Plays the move that a player means by `text`, and returns it.
    ///
    /// # Errors
    /// As for [`play`](Self::play), or [`Parse`](GameError::Parse) if the text is not a move or
    /// fits several.
    pub fn play_text(&mut self, text: &str) -> Result<P::Move, GameError<P>> {
        self.ensure_going()?;
        let mv = self.position().parse_move(text).map_err(Into::into)?;
        self.play(mv).map(|()| mv)
    }

    /// Plays a move of a record. Real records go on after a draw that nobody noticed, so this
    /// goes on past an end by the rules; and it takes the null move of chess.
    ///
    /// # Errors
    /// If the move is illegal, or an end has been declared and not [withdrawn](Self::reopen).
    pub fn replay(&mut self, mv: P::Move) -> Result<(), GameError<P>> {
        if let Some(outcome) = self.declared {
            return Err(GameError::Over(outcome));
        }
        let mut after = *self.position();
        P::Arbiter::play_recorded(&mut after, mv).map_err(GameError::Illegal)?;
        self.push(mv, after)
    }

    /// Withdraws any declared end, as [`reopen`](Self::reopen) does, and takes back the last move.
    /// Returns the move, or `None` if there is none.
    pub fn undo(&mut self) -> Option<P::Move> {
        self.declared = None;
        let mv = self.moves.pop()?;
        self.repetitions.remove_last(&self.positions);
        self.positions.pop();
        self.standings.pop();
        self.ended_at = self.ended_at.filter(|&plies| plies <= self.moves.len());
        Some(mv)
    }

    /// Like [`undo`](Self::undo), but takes back all that one side did in its last turn: in dáma,
    /// a move with the huff before it, or a huff that no move has followed yet. Returns the moves
    /// in the order in which they were played. Even if there are none, it [reopens](Self::reopen)
    /// the game.
    pub fn undo_turn(&mut self) -> Vec<P::Move> {
        let before_moves: &[P] = &self.positions[..self.moves.len()];
        let mut turns = before_moves.chunk_by(|one, next| one.turn() == next.turn());
        let kept: usize = self.moves.len() - turns.next_back().map_or(0, <[P]>::len);
        let undone: Vec<P::Move> = self.moves[kept..].to_vec();
        self.declared = None;
        while self.moves.len() > kept {
            self.undo();
        }
        undone
    }

    /// How the game has ended; `None` while it goes on.
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome<P::Reason>> {
        self.declared.or(self.standing().by_rules).or_else(|| self.automatic_claim())
    }

    /// Whether the game has ended.
    #[must_use]
    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// The number of moves after which the rules first ended the game, with no player's say. Only
    /// a [replayed](Self::replay) game can have more moves than this.
    pub fn ended_at(&self) -> Option<usize> {
        self.ended_at
    }

    /// Sets what the game may spend on proving a draw, and judges its positions again.
    ///
    /// In chess this is the `proof::Budget` for asking whether the opponent of a player who
    /// resigns or runs out of time could still mate. In dáma it is the `endgame::Tables`, in which
    /// the game looks up what is already solved, and solves nothing.
    pub fn set_prover(&mut self, prover: impl Into<P::Prover>) {
        self.prover = prover.into();
        for (position, standing) in self.positions.iter().zip(&mut self.standings) {
            if !standing.is_restored {
                standing.by_rules =
                    standing.arbiter.judge(position, standing.repetitions, &self.prover);
            }
        }
        self.ended_at = self.standings.iter().position(|standing| standing.by_rules.is_some());
    }

    fn standing(&self) -> &Standing<P> {
        &self.standings[self.moves.len()]
    }

    fn ensure_going(&self) -> Result<(), GameError<P>> {
        self.outcome().map_or(Ok(()), |outcome| Err(GameError::Over(outcome)))
    }

    /// The position after a move that may be played now.
    fn try_move(&self, mv: P::Move) -> Result<P, GameError<P>> {
        self.ensure_going()?;
        let mut after = *self.position();
        after.play(mv).map_err(GameError::Illegal)?;
        Ok(after)
    }

    fn push(&mut self, mv: P::Move, after: P) -> Result<(), GameError<P>> {
        if self.moves.len() >= MAX_MOVES {
            return Err(GameError::TooLong);
        }
        let arbiter = self.standing().arbiter.after(self.position(), mv, &after);
        self.moves.push(mv);
        self.arrive_at(after, arbiter);
        Ok(())
    }

    fn arrive_at(&mut self, position: P, arbiter: P::Arbiter) {
        let repetitions: u32 = self.repetitions.add(&self.positions, &position);
        let by_rules = arbiter.judge(&position, repetitions, &self.prover);
        self.ended_at = self.ended_at.or(by_rules.map(|_| self.moves.len()));
        self.positions.push(position);
        self.standings.push(Standing { repetitions, arbiter, by_rules, is_restored: false });
    }
}

/// What the drawing rules have counted up to the position on the board.
pub fn arbiter_of<P: Playable>(game: &Game<P>) -> P::Arbiter {
    game.standing().arbiter
}

/// A game from the usual start: of chess, or of the home game of dáma.
impl<P: Playable> Default for Game<P> {
    fn default() -> Self {
        Game::new(P::default())
    }
}

impl<P: Playable> PartialEq for Game<P> {
    fn eq(&self, other: &Self) -> bool {
        (self.start(), self.counters) == (other.start(), other.counters)
            && self.moves == other.moves
            && self.outcome() == other.outcome()
            && self.auto_claim == other.auto_claim
    }
}

impl<P: Playable> Eq for Game<P> {}

impl<P: Playable> fmt::Debug for Game<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("start", self.start())
            .field("counters", &self.counters)
            .field("moves", &self.moves)
            .field("outcome", &self.outcome())
            .field("auto_claim", &self.auto_claim)
            .finish_non_exhaustive()
    }
}
