//! How a rule set ends a game, and the counts by which it draws one.

use alloc::vec::Vec;

use board_core::CountKind;
use board_core::internal::{Arbiter, Counters, EndReason, Tally};

use super::prover::{self, Prover};
#[cfg(feature = "serde")]
use super::storage::{self, Start};
use crate::rules::{Draws, Ending, Limit};
use crate::{
    Bitboard, Claim, Color, GamePosition, IllegalMove, Move, Outcome, Position, Reason, Role,
};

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

#[cfg(feature = "std")]
impl Counts {
    /// Whether no count is higher than in `other`.
    pub(super) fn is_within(self, other: Counts) -> bool {
        let Counts { quiet, same_material, lone_king, long_diagonal } = self;
        quiet <= other.quiet
            && same_material <= other.same_material
            && lone_king <= other.lone_king
            && long_diagonal <= other.long_diagonal
    }

    pub(super) fn is_on_long_diagonal(self) -> bool {
        self.long_diagonal > 0
    }

    /// As if a quiet move off the long diagonal only paused its count, which stood as `before`.
    pub(super) fn never_falling_from(self, before: Counts) -> Counts {
        let kept = if self.quiet > 0 { before.long_diagonal } else { 0 };
        Counts { long_diagonal: self.long_diagonal.max(kept), ..self }
    }

    /// So many plies can be played, whatever they are, before any count passes its limit.
    pub(super) fn safe_plies(self, at: &Position) -> u32 {
        let draws = at.rules().draws();
        let plies_of = |ending: &Option<Ending>| ending.as_ref().map(|ending| ending.limit.plies);
        let counts: [(u8, Option<u8>); 5] = [
            (self.quiet, draws.quiet_plies),
            (self.lone_king, plies_of(&draws.lone_king)),
            (self.long_diagonal, plies_of(&draws.long_diagonal)),
            (self.same_material, same_material_limit(draws, at).map(|limit| limit.plies)),
            // After a capture or a crowning.
            (0, draws.same_material.iter().map(|(_, limit)| limit.plies).min()),
        ];
        let left = |(plies, limit): (u8, Option<u8>)| Some(limit?.saturating_sub(plies));
        counts.into_iter().filter_map(left).min().map_or(u32::MAX, u32::from)
    }
}

impl Arbiter<Position> for Counts {
    fn judge(self, at: &Position, repetitions: u32, prover: &Prover) -> Option<Outcome> {
        if let Some(ending) = at.outcome() {
            return Some(ending);
        }
        let draws = at.rules().draws();
        let ends_game =
            |&limit: &Claim| !draws.must_be_claimed && self.reaches(draws, repetitions, limit);
        let limit = [Claim::Repetition, Claim::QuietMoves].into_iter().find(ends_game);
        let reason = if draws.no_forced_capture && prover.shows_no_forced_capture(at) {
            Reason::NoForcedCapture
        } else if let Some(limit) = limit {
            limit.into()
        } else if self.is_ending_over(at) {
            Reason::EndingLimit
        } else {
            return None;
        };
        Outcome::new(None, reason)
    }

    fn allows_claim(self, at: &Position, repetitions: u32, claim: Claim) -> bool {
        let draws = at.rules().draws();
        draws.must_be_claimed && self.reaches(draws, repetitions, claim)
    }

    fn tallies(self, at: &Position) -> impl Iterator<Item = Tally> {
        let draws = at.rules().draws();
        let quiet = draws.quiet_plies.map(|plies| Tally {
            is_claim: draws.must_be_claimed,
            ..tally(CountKind::QuietMoves, self.quiet, Limit { plies, grace: 0 })
        });
        quiet.into_iter().chain(self.ending_tallies(at))
    }

    fn is_plausible_outcome(self, at: &Position, outcome: Outcome) -> bool {
        match outcome.reason() {
            Reason::NoForcedCapture => {
                at.rules().draws().no_forced_capture && prover::could_have_no_forced_capture(at)
            }
            // The first release gave a won ending no grace.
            Reason::EndingLimit => self.grace_left(at).is_some(),
            reason => reason.is_forfeit(),
        }
    }

    fn at_start(start: &Position, stated: Counters) -> (Counters, Counts) {
        // A stored game has room for no more. No rule counts as far.
        let quiet_plies = stated.quiet_plies.min(127);
        let counters = Counters { move_number: stated.move_number.min(1 << 16), quiet_plies };
        // Those plies kept the material, but may have left the long diagonal.
        let is_lone_king =
            limit_in(&start.rules().draws().lone_king, start, Bitboard::FULL).is_some();
        let quiet = quiet_plies as u8;
        let lone_king = if is_lone_king { quiet } else { 0 };
        (counters, Counts { quiet, same_material: quiet, lone_king, long_diagonal: 0 })
    }

    fn after(self, before: &Position, mv: Move, after: &Position) -> Counts {
        let draws = before.rules().draws();
        let count = |plies: u8, goes_on: bool| if goes_on { plies.saturating_add(1) } else { 0 };
        let is_quiet = !mv.is_capture() && before.by_role(Role::King).contains(mv.from());
        let stays_in = |ending: &Option<Ending>, squares: Bitboard| {
            let Some(ending) = ending else { return false };
            let holds = |position: &Position, side: Color| is_in(ending, position, side, squares);
            Color::ALL.into_iter().any(|side| holds(before, side) && holds(after, side))
        };
        let same_material = count(self.same_material, !mv.is_capture() && !mv.is_crowning());
        let lone_king = count(self.lone_king, stays_in(&draws.lone_king, Bitboard::FULL));
        let on_diagonal = stays_in(&draws.long_diagonal, LONG_DIAGONALS);
        let long_diagonal = count(self.long_diagonal, on_diagonal);
        Counts { quiet: count(self.quiet, is_quiet), same_material, lone_king, long_diagonal }
    }

    #[inline]
    fn play_recorded(position: &mut Position, mv: Move) -> Result<(), IllegalMove> {
        if position.late_huff(mv.from()) != Some(mv) {
            position.validate(mv)?;
        }
        position.play_unchecked(mv);
        Ok(())
    }

    #[cfg(feature = "serde")]
    fn store_start<S: serde::Serializer>(start: &Start, output: S) -> Result<S::Ok, S::Error> {
        storage::store(start, output)
    }

    #[cfg(feature = "serde")]
    fn load_start<'de, D: serde::Deserializer<'de>>(input: D) -> Result<Start, D::Error> {
        storage::load(input)
    }
}

impl Counts {
    /// Whether one of the rule set's two limits on a game without progress is reached.
    fn reaches(self, draws: &Draws, repetitions: u32, limit: Claim) -> bool {
        match limit {
            Claim::Repetition => repetitions >= draws.repetitions,
            Claim::QuietMoves => draws.quiet_plies.is_some_and(|plies| self.quiet >= plies),
        }
    }

    /// Whether the plies that the rule set allows for winning this ending are used up.
    fn is_ending_over(self, position: &Position) -> bool {
        let is_won = |plies| Color::ALL.into_iter().any(|side| wins_within(position, side, plies));
        self.grace_left(position).is_some_and(|plies| !is_won(plies))
    }

    /// If a limit on this ending is reached, the plies that are left for a forced win.
    fn grace_left(self, position: &Position) -> Option<u8> {
        let left = |Tally { plies, limit, grace, .. }| {
            Some(grace.saturating_sub(plies.checked_sub(limit)?) as u8)
        };
        self.ending_tallies(position).filter_map(left).min()
    }

    /// The counts of the endings that the position is in.
    fn ending_tallies(self, at: &Position) -> impl Iterator<Item = Tally> {
        let draws = at.rules().draws();
        let lone_king = limit_in(&draws.lone_king, at, Bitboard::FULL);
        let long_diagonal = limit_in(&draws.long_diagonal, at, LONG_DIAGONALS);
        let counts: [(CountKind, u8, Option<Limit>); 3] = [
            (CountKind::LoneKing, self.lone_king, lone_king),
            (CountKind::LongDiagonal, self.long_diagonal, long_diagonal),
            (CountKind::SameMaterial, self.same_material, same_material_limit(draws, at)),
        ];
        counts.into_iter().filter_map(|(kind, plies, limit)| Some(tally(kind, plies, limit?)))
    }
}

/// A count that ends the game unasked.
fn tally(kind: CountKind, plies: u8, limit: Limit) -> Tally {
    let (limit, grace) = (limit.plies.into(), limit.grace.into());
    Tally { kind, plies: plies.into(), limit, grace, is_claim: false }
}

/// The limit of `ending`, if either side is its lone king, on one of `squares`.
fn limit_in(ending: &Option<Ending>, position: &Position, squares: Bitboard) -> Option<Limit> {
    let ending: &Ending = ending.as_ref()?;
    Color::ALL
        .into_iter()
        .any(|side| is_in(ending, position, side, squares))
        .then_some(ending.limit)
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
    position.legal_moves().iter().map(|&mv| position.after(mv)).collect()
}
