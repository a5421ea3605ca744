//! Making a book from games.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use board_core::Color;

use super::{Book, entry};
use crate::pgn::{GameResult, LineError};
use crate::{IllegalMove, Move, Position};

/// A position's key, and a move's bits.
type Choice = (u64, u16);

/// Gathers games and single moves into a [`Book`]. Their order changes nothing.
#[derive(Clone, Debug)]
pub struct BookBuilder {
    tallies: BTreeMap<Choice, Tally>,
    max_plies: usize,
    min_games: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    weight: u64,
    games: u32,
}

impl BookBuilder {
    /// A builder that takes the first 40 plies of each game, and keeps a move after one game.
    pub fn new() -> BookBuilder {
        BookBuilder { tallies: BTreeMap::new(), max_plies: 40, min_games: 1 }
    }

    /// Takes only so many plies of each game that is added from now on.
    #[must_use]
    pub fn max_plies(self, max_plies: usize) -> BookBuilder {
        BookBuilder { max_plies, ..self }
    }

    /// Leaves out the moves that fewer games have played in their position.
    #[must_use]
    pub fn min_games(self, min_games: u32) -> BookBuilder {
        BookBuilder { min_games, ..self }
    }

    /// Adds the opening of a game, up to any null move. A move gains a weight of 2 if its side
    /// won, none if it lost, and 1 after a draw or an unknown result; once, however often the game
    /// repeats it.
    ///
    /// # Errors
    /// If a move of the opening is illegal. Then nothing is added.
    pub fn add_game(
        &mut self,
        start: &Position,
        moves: impl IntoIterator<Item = Move>,
        result: GameResult,
    ) -> Result<(), LineError> {
        let opening = moves.into_iter().take(self.max_plies).take_while(|mv| !mv.is_null());
        let mut position: Position = *start;
        let mut weights: BTreeMap<Choice, u64> = BTreeMap::new();
        for (index, mv) in opening.enumerate() {
            let choice: Choice =
                choice(&position, mv).map_err(|cause| LineError::Illegal { index, cause })?;
            weights.insert(choice, points(result, position.turn()));
            position.play_unchecked(mv);
        }
        for (choice, weight) in weights {
            self.count(choice, Tally { weight, games: 1 });
        }
        Ok(())
    }

    /// Adds `weight` to one move, which [`min_games`](Self::min_games) then keeps.
    ///
    /// # Errors
    /// If the move is illegal. Then nothing is added.
    pub fn add_move(
        &mut self,
        position: &Position,
        mv: Move,
        weight: u32,
    ) -> Result<(), IllegalMove> {
        self.count(choice(position, mv)?, Tally { weight: weight.into(), games: u32::MAX });
        Ok(())
    }

    /// The book of all moves with a weight above 0. Where one passes 65,535, those of its position
    /// are scaled down together, none to 0.
    pub fn build(&self) -> Book {
        let kept: Vec<(Choice, u64)> = (self.tallies.iter())
            .filter(|(_, tally)| tally.weight > 0 && tally.games >= self.min_games)
            .map(|(&choice, tally)| (choice, tally.weight))
            .collect();
        let mut entries: Vec<entry::Entry> = Vec::with_capacity(kept.len());
        for moves in kept.chunk_by(|((key, _), _), ((next, _), _)| key == next) {
            let heaviest: u64 = moves.iter().fold(0, |most, &(_, weight)| most.max(weight));
            for &((key, bits), weight) in moves {
                entries.push(entry::new(key, bits, scaled(weight, heaviest)));
            }
        }
        // Some readers take a position's first entry for its best.
        entries.sort_by_key(|entry| (entry::key(entry), Reverse(entry::weight(entry))));
        Book { bytes: entries.into_flattened() }
    }

    fn count(&mut self, choice: Choice, more: Tally) {
        let tally: &mut Tally = self.tallies.entry(choice).or_default();
        tally.weight = tally.weight.saturating_add(more.weight);
        tally.games = tally.games.saturating_add(more.games);
    }
}

impl Default for BookBuilder {
    fn default() -> BookBuilder {
        BookBuilder::new()
    }
}

fn choice(position: &Position, mv: Move) -> Result<Choice, IllegalMove> {
    Ok((position.polyglot_key(), position.polyglot_bits(mv)?))
}

fn points(result: GameResult, mover: Color) -> u64 {
    match result {
        GameResult::Win(winner) if winner == mover => 2,
        GameResult::Win(_) | GameResult::BothLose => 0,
        _ => 1,
    }
}

fn scaled(weight: u64, heaviest: u64) -> u16 {
    let most = u128::from(u16::MAX);
    (u128::from(weight) * most).div_ceil(u128::from(heaviest).max(most)) as u16
}
