//! What the endgame tables' answer is worth in a game, where counts and repetition can draw.

use alloc::vec::Vec;
use std::collections::HashMap;

use board_core::internal::{Arbiter, arbiter_of};

use super::arbiter::Counts;
use super::prover::Prover;
use crate::endgame::{Solution, Tables, Value};
use crate::{Color, Game, Move, Outcome, Position};

/// The most positions whose moves one forecast looks at.
const MOST_POSITIONS: u32 = 500_000;
/// The longest line that it follows, which bounds the stack.
const MOST_PLIES: u32 = 400;

/// How a game comes out with best play, if every draw that the rules give or allow is taken.
///
/// [`Tables::forecast`] makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    holds: bool,
    value: Option<Value>,
    best: Option<Move>,
}

impl Forecast {
    /// Whether the position's [`Solution`] is proved to hold in the game, with its distance.
    pub fn holds(&self) -> bool {
        self.holds
    }

    /// Win, draw or loss for the side to move; `None` if the search could not tell.
    pub fn value(&self) -> Option<Value> {
        self.value
    }

    /// A move that keeps that value. There is none if it is unknown, if the game is over, or if
    /// the way to the draw is to claim it now.
    pub fn best_move(&self) -> Option<Move> {
        self.best
    }
}

impl Tables {
    /// What the position on the board is worth in this game, with its draw counts and repetitions
    /// as they stand. It gives `None` if [`probe_moves`](Self::probe_moves) does.
    ///
    /// It solves no more than [`probe`](Self::probe) does, but a win that may outlast a count takes
    /// a search of up to 500,000 positions, which can take seconds.
    ///
    /// ```
    /// use dama_rules::endgame::{Tables, Value};
    /// use dama_rules::{Game, Position, Rules};
    ///
    /// let position = Position::from_fen("W:WKe5:BKa1", Rules::RUSSIAN)?;
    /// let tables = Tables::new();
    /// assert_eq!(tables.solve(&position)?.value(), Value::Win);
    /// assert!(tables.forecast(&Game::new(position)).unwrap().holds());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn forecast(&self, game: &Game) -> Option<Forecast> {
        let position = game.position();
        let (solution, moves) = (self.probe(position)?, self.probe_moves(position)?);
        if let Some(outcome) = game.outcome() {
            let value = value_of(outcome, game.turn());
            let holds = value == solution.value() && solution.distance().unwrap_or(0) == 0;
            return Some(Forecast { holds, value: Some(value), best: None });
        }
        let table_move: Option<Move> = moves.first().map(|&(mv, _)| mv);
        Some(match solution.value() {
            Value::Draw => Forecast { holds: true, value: Some(Value::Draw), best: table_move },
            Value::Loss if !game.claims().is_empty() => {
                Forecast { holds: false, value: Some(Value::Draw), best: None }
            }
            value => Search::new(self, game, value)
                .forecast(game, value, table_move)
                .unwrap_or(Forecast { holds: false, value: None, best: None }),
        })
    }
}

fn value_of(outcome: Outcome, side: Color) -> Value {
    match outcome.winner() {
        Some(winner) if winner == side => Value::Win,
        None if outcome.is_draw() => Value::Draw,
        _ => Value::Loss,
    }
}

/// The searches that are tried, in this order, until one finds a win.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    /// The winner keeps to the moves that win soonest by the tables, so no line repeats itself.
    Soonest,
    /// He has every won move, and the count on the long diagonal is not restarted by leaving it.
    /// A repetition could only raise the counts, so the quickest win has none.
    Strict,
    /// The counts are the true ones. Finding no win proves the draw, but a win might repeat itself.
    Lenient,
}

/// A search for a win that no draw cuts short. The winner keeps to moves that the tables call won,
/// so he draws at the worst. Its methods give `None` when it runs out of room or of tables.
///
/// Only the repetitions that are already in the game are counted; each [`Pass`] says why.
struct Search<'a> {
    tables: &'a Tables,
    winner: Color,
    /// How often each position has stood in the game.
    stood: HashMap<Position, u32>,
    /// Whether one of them would draw by standing once more.
    may_repeat: bool,
    pass: Pass,
    /// Whether the winner wins from a position with these counts.
    settled: HashMap<Position, Vec<(Counts, bool)>>,
    positions_left: u32,
    /// Whether [`Pass::Strict`] has made a difference.
    was_strict: bool,
}

impl<'a> Search<'a> {
    fn new(tables: &'a Tables, game: &Game, value: Value) -> Search<'a> {
        let mut stood: HashMap<Position, u32> = HashMap::new();
        let pieces = game.position().occupied().len();
        for &position in
            game.positions().iter().rev().take_while(|at| at.occupied().len() == pieces)
        {
            *stood.entry(position).or_default() += 1;
        }
        let repetitions: u32 = game.position().rules().draws().repetitions;
        Search {
            tables,
            winner: if value == Value::Win { game.turn() } else { !game.turn() },
            may_repeat: stood.values().any(|&times| times + 1 >= repetitions),
            stood,
            pass: Pass::Soonest,
            settled: HashMap::new(),
            positions_left: MOST_POSITIONS,
            was_strict: false,
        }
    }

    fn forecast(mut self, game: &Game, value: Value, table_move: Option<Move>) -> Option<Forecast> {
        let mut best: Option<Move> = table_move;
        for pass in [Pass::Soonest, Pass::Strict, Pass::Lenient] {
            if pass == Pass::Lenient && !self.was_strict {
                break;
            }
            self.pass = pass;
            self.settled.clear();
            let good_move = self.good_move(game.position(), arbiter_of(game), 0)?;
            best = good_move.or(table_move);
            if good_move.is_some() == (value == Value::Win) {
                let won = Forecast { holds: pass == Pass::Soonest, value: Some(value), best };
                return (pass != Pass::Lenient).then_some(won);
            }
        }
        Some(Forecast { holds: false, value: Some(Value::Draw), best })
    }

    /// A move that wins for the winner, or draws for the loser, if the side to move has one.
    fn good_move(&mut self, at: &Position, counts: Counts, ply: u32) -> Option<Option<Move>> {
        self.positions_left = self.positions_left.checked_sub(1).filter(|_| ply < MOST_PLIES)?;
        for mv in self.moves_to_try(at, counts)? {
            let after = at.after(mv);
            let mut next: Counts = counts.after(at, mv, &after);
            if self.pass == Pass::Strict {
                let strict = next.never_falling_from(counts);
                self.was_strict |= !strict.is_within(next);
                next = strict;
            }
            let is_won = self.is_won(&after, next, ply + 1)?;
            if is_won == (at.turn() == self.winner) {
                return Some(Some(mv));
            }
        }
        Some(None)
    }

    fn is_won(&mut self, at: &Position, counts: Counts, ply: u32) -> Option<bool> {
        if let Some(is_won) = self.recall(at, counts).or_else(|| self.judge(at, counts)) {
            return Some(is_won);
        }
        if !self.may_repeat && self.tables.probe(at)?.distance()? <= counts.safe_plies(at) {
            return Some(true);
        }
        let is_won = self.good_move(at, counts, ply)?.is_some() == (at.turn() == self.winner);
        self.settled.entry(*at).or_default().push((counts, is_won));
        Some(is_won)
    }

    /// Lower counts never spoil a win, and higher ones never make one.
    fn recall(&self, at: &Position, counts: Counts) -> Option<bool> {
        let decides = |&&(other, is_won): &&(Counts, bool)| {
            if is_won { counts.is_within(other) } else { other.is_within(counts) }
        };
        self.settled.get(at)?.iter().find(decides).map(|&(_, is_won)| is_won)
    }

    /// Whether the winner has won, if the game ends here. The loser can make any claim: either he
    /// is to move, or he declares the move that led here.
    #[inline(never)]
    fn judge(&self, at: &Position, counts: Counts) -> Option<bool> {
        let repetitions = self.stood.get(at).unwrap_or(&0) + 1;
        match counts.judge(at, repetitions, &Prover::default()) {
            Some(outcome) => Some(outcome.winner() == Some(self.winner)),
            None => counts.allowed_claims(at, repetitions).next().map(|_| false),
        }
    }

    /// Out of line, so that no list stays on the stack of the search.
    #[inline(never)]
    fn moves_to_try(&self, at: &Position, counts: Counts) -> Option<Vec<Move>> {
        let mut moves: Vec<(Move, Solution)> = self.tables.probe_moves(at)?;
        if at.turn() == self.winner {
            let soonest = moves.first()?.1.distance();
            let is_soon_enough =
                |worth: &Solution| self.pass != Pass::Soonest || worth.distance() == soonest;
            moves.retain(|(_, worth)| worth.value() == Value::Win && is_soon_enough(worth));
        } else if counts.is_on_long_diagonal() {
            // Staying there is the shortest way to a draw.
            moves
                .sort_by_key(|&(mv, _)| !counts.after(at, mv, &at.after(mv)).is_on_long_diagonal());
        }
        Some(moves.into_iter().map(|(mv, _)| mv).collect())
    }
}
