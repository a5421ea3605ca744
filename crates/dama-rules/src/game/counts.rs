//! The counts by which a rule set draws a game.

use alloc::vec::Vec;

use crate::rules::{Draws, Ending, Limit};
use crate::{Bitboard, Claim, Color, GamePosition, Move, Position, Role};

/// The long diagonal: a1-h8, or on a mirrored board h1-a8.
const LONG_DIAGONALS: Bitboard = Bitboard(0x8142_2418_1824_4281);

/// Plies counted so far. Each count belongs to a run of positions, and starts at its first.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    /// Kings' moves that take nothing.
    quiet: u8,
    /// With no capture, huff or crowning.
    same_material: u8,
    /// In the rule set's ending against a lone king.
    lone_king: u8,
    /// In its ending against a lone king on the long diagonal.
    long_diagonal: u8,
}

impl Counts {
    /// After so many quiet plies. They kept the material, but may have left the long diagonal.
    pub(super) fn after_quiet_plies(start: &Position, quiet: u8) -> Counts {
        let is_lone_king = start.rules().draws().lone_king.as_ref().is_some_and(|ending| {
            Color::ALL.into_iter().any(|side| is_in(ending, start, side, Bitboard::FULL))
        });
        let lone_king: u8 = if is_lone_king { quiet } else { 0 };
        Counts { quiet, same_material: quiet, lone_king, long_diagonal: 0 }
    }

    pub(super) fn counted_on(self, before: &Position, mv: Move, after: &Position) -> Counts {
        let draws = before.rules().draws();
        let count = |plies: u8, goes_on: bool| if goes_on { plies.saturating_add(1) } else { 0 };
        let is_quiet = !mv.is_capture() && before.by_role(Role::King).contains(mv.from());
        let stays_in = |ending: &Option<Ending>, squares: Bitboard| {
            let Some(ending) = ending else { return false };
            let holds = |position: &Position, side: Color| is_in(ending, position, side, squares);
            Color::ALL.into_iter().any(|side| holds(before, side) && holds(after, side))
        };
        Counts {
            quiet: count(self.quiet, is_quiet),
            same_material: count(self.same_material, !mv.is_capture() && !mv.is_crowning()),
            lone_king: count(self.lone_king, stays_in(&draws.lone_king, Bitboard::FULL)),
            long_diagonal: count(
                self.long_diagonal,
                stays_in(&draws.long_diagonal, LONG_DIAGONALS),
            ),
        }
    }

    /// Whether one of the rule set's two limits on a game without progress is reached.
    pub(super) fn reaches(self, draws: &Draws, repetitions: u32, limit: Claim) -> bool {
        match limit {
            Claim::Repetition => repetitions >= draws.repetitions,
            Claim::QuietMoves => draws.quiet_plies.is_some_and(|plies| self.quiet >= plies),
        }
    }

    /// Whether the plies that the rule set allows for winning this ending are used up.
    pub(super) fn is_ending_over(self, position: &Position) -> bool {
        self.grace_left(position).is_some_and(|plies| {
            !Color::ALL.into_iter().any(|side| wins_within(position, side, plies))
        })
    }

    /// If a limit on this ending is reached, the plies that are left for a forced win.
    pub(super) fn grace_left(self, position: &Position) -> Option<u8> {
        let draws = position.rules().draws();
        let limit_of = |ending: &Option<Ending>| ending.as_ref().map(|ending| ending.limit);
        let counts: [(u8, Option<Limit>); 3] = [
            (self.lone_king, limit_of(&draws.lone_king)),
            (self.long_diagonal, limit_of(&draws.long_diagonal)),
            (self.same_material, same_material_limit(draws, position)),
        ];
        let left = |(plies, limit): (u8, Option<Limit>)| {
            Some(limit?.grace.saturating_sub(plies.checked_sub(limit?.plies)?))
        };
        counts.into_iter().filter_map(left).min()
    }
}

fn same_material_limit(draws: &Draws, position: &Position) -> Option<Limit> {
    let has_king = |side: Color| position.pieces(side, Role::King).any();
    let &(_, limit) = draws.same_material.iter().find(|row| position.occupied().len() <= row.0)?;
    Color::ALL.into_iter().all(has_king).then_some(limit)
}

/// Whether `side` has only a king, on one of `squares`, against the pieces of `ending`.
fn is_in(ending: &Ending, position: &Position, side: Color, squares: Bitboard) -> bool {
    let army: Bitboard = position.by_color(side);
    army.len() == 1
        && (position.pieces(side, Role::King) & squares).any()
        && ending.pieces.contains(&position.by_color(!side).len())
        && position.pieces(!side, Role::King).len() >= ending.kings
}

/// Whether `side` wins in at most `plies`, whatever the opponent does. It is asked only of four
/// pieces at the most, over a few plies.
fn wins_within(position: &Position, side: Color, plies: u8) -> bool {
    if position.count_moves() == 0 {
        return position.winner_without_moves() == Some(side);
    }
    let Some(plies) = plies.checked_sub(1) else { return false };
    let wins = |child: &Position| wins_within(child, side, plies);
    let children: Vec<Position> = children(position);
    if position.turn() == side { children.iter().any(wins) } else { children.iter().all(wins) }
}

/// Out of line, so that no list stays on the stack of the search.
#[inline(never)]
fn children(position: &Position) -> Vec<Position> {
    let after = |&mv: &Move| {
        let mut child = *position;
        child.play_unchecked(mv);
        child
    };
    position.legal_moves().iter().map(after).collect()
}
