//! The computer: one alpha-beta search for every game, and a pattern for an engine of your own.
//!
//! Captures are tried first, as the library orders them, and the other moves are listed only if
//! none of those will do. A position is small, so a move is tried on a copy and never taken back.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicBool, Ordering};

use board_core::{Filter, GamePosition, Status};
use fastrand::Rng;

/// All that the search must be told about a game.
pub(crate) trait Evaluate: GamePosition {
    /// Whether the game goes on.
    fn status(&self) -> Status;

    /// How well the side to move stands, in hundredths of a pawn or a man.
    fn evaluate(&self) -> i32;

    /// The captures, best first. With `sound_only`, those that lose material may be left out.
    fn best_captures(&self, sound_only: bool) -> impl Iterator<Item = Self::Move>;

    /// Whether a capture is owed that may well do harm, so that it cannot be left out of account.
    fn dreads_capture(&self) -> bool {
        false
    }

    /// A guess at the worth of a move that takes nothing. Trying good moves first lets alpha-beta
    /// skip more.
    fn promise(&self, mv: Self::Move) -> i32;
}

/// The score of a game that is won already. Each ply that a win is away costs one point.
const WIN: i32 = 1_000_000;
const MAX_DEPTH: i32 = 64;
/// How many plies back a repetition is looked for.
const MEMORY: usize = 24;

/// How long a search may go on.
#[derive(Clone, Copy)]
pub(crate) struct Budget<'a> {
    /// The positions that it may look at.
    pub(crate) nodes: u64,
    /// Ends it at once.
    pub(crate) stop: &'a AtomicBool,
}

/// The best of some legal `moves` in the last of a game's `positions`, and its score; `None` if
/// there are none. `rng` chooses among equals.
pub(crate) fn best_move<P: Evaluate>(
    positions: &[P],
    moves: &[P::Move],
    budget: Budget<'_>,
    rng: &mut Rng,
) -> Option<(P::Move, i32)> {
    let position = positions.last().filter(|_| !moves.is_empty())?;
    let mut moves: Vec<P::Move> = moves.to_vec();
    rng.shuffle(&mut moves);

    let mut search = Search { left: budget, line: positions.iter().map(P::key).collect() };
    let mut score = position.evaluate();
    // Deeper and deeper, with the best move so far kept in front.
    'deepening: for depth in 1..=MAX_DEPTH {
        let mut alpha: i32 = -WIN;
        for index in 0..moves.len() {
            let Some(found) = search.score_move(position, moves[index], depth, 0, (alpha, WIN))
            else {
                break 'deepening;
            };
            if found > alpha {
                (alpha, score) = (found, found);
                moves[..=index].rotate_right(1);
            }
        }
        if score.abs() >= WIN - depth {
            break;
        }
    }
    Some((moves[0], score))
}

struct Search<'a> {
    left: Budget<'a>,
    /// The keys of the game's positions, then of those on the way to the present one.
    line: Vec<u64>,
}

// Both methods score for the side to move in `position`, which is `ply` moves from the root. They
// give `None` once the budget has run out.
impl Search<'_> {
    fn score_position<P: Evaluate>(
        &mut self,
        position: &P,
        depth: i32,
        ply: i32,
        (mut alpha, beta): (i32, i32),
    ) -> Option<i32> {
        let is_stopped: bool = self.left.stop.load(Ordering::Relaxed);
        self.left.nodes = self.left.nodes.checked_sub(1).filter(|_| !is_stopped)?;
        match position.status() {
            Status::Ongoing => {}
            Status::Won(winner) if winner == position.turn() => return Some(WIN - ply),
            Status::Won(_) => return Some(ply - WIN),
            Status::Drawn => return Some(0),
        }
        // Past the depth only captures go on, so that no exchange is judged half way.
        let is_past_depth: bool = depth <= 0;
        if is_past_depth && !position.dreads_capture() {
            alpha = alpha.max(position.evaluate());
        }
        let mut captures = position.best_captures(is_past_depth);
        while alpha < beta
            && let Some(mv) = captures.next()
        {
            alpha = alpha.max(self.score_move(position, mv, depth, ply, (alpha, beta))?);
        }
        if is_past_depth || alpha >= beta {
            return Some(alpha);
        }
        let mut quiets: P::MoveList = position.legal_moves_matching(Filter::QUIETS);
        quiets.sort_unstable_by_key(|&mv| Reverse(position.promise(mv)));
        for &mv in quiets.iter() {
            alpha = alpha.max(self.score_move(position, mv, depth, ply, (alpha, beta))?);
            if alpha >= beta {
                break;
            }
        }
        Some(alpha)
    }

    fn score_move<P: Evaluate>(
        &mut self,
        position: &P,
        mv: P::Move,
        depth: i32,
        ply: i32,
        (alpha, beta): (i32, i32),
    ) -> Option<i32> {
        let mut child = *position;
        child.play_unchecked(mv);
        if self.line.iter().rev().take(MEMORY).any(|&key| key == child.key()) {
            return Some(0);
        }
        self.line.push(child.key());
        let score = if child.turn() == position.turn() {
            // A huff: the same side moves again, so neither the window nor the score turns round.
            self.score_position(&child, depth, ply + 1, (alpha, beta))
        } else {
            self.score_position(&child, depth - 1, ply + 1, (-beta, -alpha)).map(|s| -s)
        };
        self.line.pop();
        score
    }
}
