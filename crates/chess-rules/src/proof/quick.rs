//! The proofs that are cheap enough for every move of a game.

use board_core::{Bitboard, Color};

use super::setwise::{ahead, forward, knight_jumps, straight};
use super::{mating_net, moves};
use crate::{Position, Role};

/// A side with no more moves than this has each of them tried.
const FEW_MOVES: usize = 3;
/// The most positions that one question looks at.
const MAX_POSITIONS: u32 = 32;
/// The most positions whose walls one question analyses.
const MAX_ANALYSES: u32 = 4;

impl Position {
    /// Whether a quick proof shows that no legal sequence lets `color` mate. `false` means only
    /// that it does not.
    ///
    /// It knows insufficient material, pieces shut in by locked pawns, and short forced lines
    /// that end in one of those, in stalemate or in the opponent's mate. It never allocates, and
    /// looks at 32 positions at most.
    ///
    /// ```
    /// use chess_rules::{Color, Position};
    ///
    /// // Black's only move takes the queen.
    /// let position: Position = "7k/6Q1/7p/8/8/8/8/K7 b - - 0 1".parse()?;
    /// assert!(position.cannot_mate(Color::White));
    /// assert!(!position.cannot_mate(Color::Black));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cannot_mate(&self, color: Color) -> bool {
        Quick { winner: color, positions: MAX_POSITIONS, analyses: MAX_ANALYSES }.refutes(self)
    }

    /// Whether both sides [`cannot_mate`](Self::cannot_mate), which draws the game (FIDE 5.2.2).
    /// That includes stalemate.
    ///
    /// ```
    /// use chess_rules::Position;
    ///
    /// let locked: Position = "6k1/8/8/p1p1p1p1/P1P1P1P1/8/8/1K6 w - - 0 1".parse()?;
    /// assert!(locked.is_dead());
    /// assert!(!Position::start().is_dead());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn is_dead(&self) -> bool {
        self.cannot_mate(Color::White) && self.cannot_mate(Color::Black)
    }
}

/// One question, and the work that it may still do.
struct Quick {
    winner: Color,
    positions: u32,
    analyses: u32,
}

impl Quick {
    fn refutes(&mut self, position: &Position) -> bool {
        if !spend(&mut self.positions) {
            return false;
        }
        // First, since a position that no game can reach may be mate with any material.
        let count = position.count_moves();
        if count == 0 {
            return position.turn() == self.winner || !position.is_check();
        }
        if position.has_insufficient_material(self.winner) {
            return true;
        }
        if looks_locked(position) {
            if !spend(&mut self.analyses) {
                return false;
            }
            if mating_net::rules_out_mate(position, self.winner) {
                return true;
            }
        }
        (count <= FEW_MOVES || opponent_is_stuck(position)) && self.refutes_all(position)
    }

    #[inline(never)]
    fn refutes_all(&mut self, position: &Position) -> bool {
        moves(position).iter().all(|&mv| self.refutes(&position.after(mv)))
    }
}

fn spend(allowance: &mut u32) -> bool {
    let left = *allowance > 0;
    *allowance -= u32::from(left);
    left
}

/// Whether the walls are worth analysing: two pawns meet head on, no pawn has a clear run, and no
/// knight, rook or queen has a free step. One that has can nearly always give itself to a pawn.
#[inline]
fn looks_locked(position: &Position) -> bool {
    let (pawns, empty) = (position.by_role(Role::Pawn), !position.occupied());
    let white = pawns & position.by_color(Color::White);
    let is_held = |color: Color, own: Bitboard| {
        (own - ahead(!color, pawns) - forward(!color, position.occupied())).is_empty()
    };
    (straight(position.board.straight_sliders()) & empty).is_empty()
        && (knight_jumps(position.board.knights()) & empty).is_empty()
        && (forward(Color::White, white) & (pawns - white)).any()
        && is_held(Color::White, white)
        && is_held(Color::Black, pawns - white)
}

/// Whether the waiting side has nothing but a king and blocked pawns, and no move if it were its
/// turn: then every move may stalemate it.
#[inline]
fn opponent_is_stuck(position: &Position) -> bool {
    let (us, them) = (position.turn(), !position.turn());
    let blocked = position.by_role(Role::Pawn) & forward(us, position.occupied());
    let king = position.king(them);
    (position.by_color(them) - blocked - king).is_empty()
        && (board_core::attacks::king(king) - position.by_color(them))
            .iter()
            .all(|flight| position.attackers(flight, us).any())
}
