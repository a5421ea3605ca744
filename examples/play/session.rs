//! A game in progress: whose turn it is, and the computer's moves.

use std::ops::ControlFlow;

use anyhow::Context;
use board_core::{Bitboard, ByColor, Color, Game, GameError};
use board_examples::{Language, side_name, text};
use fastrand::Rng;

use crate::chess_aids::ChessAids;
use crate::console::Console;
use crate::engine::{self, Budget};
use crate::game::{Hops, Played};
use crate::players::Player;
use crate::score_sheet::ScoreSheet;

/// What the players want after this game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Leaving {
    ForGood,
    ForNewGame,
}

pub(crate) struct Session<'a, 'io, P: Played> {
    pub(crate) sheet: ScoreSheet<P>,
    pub(crate) players: ByColor<Player>,
    pub(crate) level: u32,
    pub(crate) aids: &'a ChessAids,
    pub(crate) flipped: bool,
    pub(crate) language: Language,
    pub(crate) console: &'a mut Console<'io>,
    /// The capture that the player is in the middle of. The game knows nothing of it yet.
    pub(crate) hops: Option<Hops>,
    /// The moves among which the player has just been asked to choose.
    pub(crate) promotions: Vec<P::Move>,
}

impl<P: Played> Session<'_, '_, P> {
    pub(crate) fn game(&self) -> &Game<P> {
        self.sheet.game()
    }

    /// Lets `act` change the game, which ends any half-made move.
    pub(crate) fn change<T>(
        &mut self,
        act: impl FnOnce(&mut Game<P>) -> Result<T, GameError<P>>,
    ) -> anyhow::Result<T> {
        (self.hops, self.promotions) = (None, Vec::new());
        self.sheet.change(act)
    }

    /// Plays until the game or the input ends, or a player leaves.
    pub(crate) fn play(&mut self) -> anyhow::Result<Leaving> {
        if let Some(result) = self.sheet.odd_result().map(str::to_owned) {
            self.show_board(Bitboard::EMPTY)?;
            self.console.say(text!(
                self.language,
                "The game has ended, with the result {result}.",
                "Partie už skončila, s výsledkem {result}."
            ))?;
            return Ok(Leaving::ForGood);
        }
        self.greet()?;
        let has_human = Color::ALL.iter().any(|&side| self.players[side] == Player::Human);
        let mut is_first_turn = true;
        while !self.console.is_interrupted() {
            let is_over = self.game().is_over();
            if !is_over && self.players[self.game().turn()] == Player::Computer {
                if !has_human && self.console.is_interactive() {
                    self.show_board(Bitboard::EMPTY)?;
                }
                self.computer_moves(has_human)?;
                continue;
            }
            self.show_game()?;
            if std::mem::take(&mut is_first_turn) && !is_over {
                self.show_example()?;
            }
            if is_over && !(has_human && self.console.is_interactive()) {
                break;
            }
            if let ControlFlow::Break(leaving) = self.read_commands()? {
                return Ok(leaving);
            }
        }
        Ok(Leaving::ForGood)
    }

    /// The computer's choice among `moves`, and how well it thinks the side to move stands.
    pub(crate) fn search(&self, moves: &[P::Move]) -> Option<(P::Move, i32)> {
        let budget = Budget { nodes: 10_u64.pow(self.level + 1), stop: self.console.interrupt };
        let best = |moves: &[P::Move]| {
            engine::best_move(self.game().positions(), moves, budget, &mut Rng::new())
        };
        let known = P::look_up(self.game(), self.sheet.endgames(), self.aids);
        let (mut shortlist, score) = known.unwrap_or_default();
        shortlist.retain(|mv| moves.contains(mv));
        match shortlist[..] {
            [] => best(moves),
            [mv] => Some((mv, score)),
            _ => best(&shortlist).map(|(mv, _)| (mv, score)),
        }
    }

    fn computer_moves(&mut self, against_human: bool) -> anyhow::Result<()> {
        let found = self.search(&self.game().legal_moves());
        let (mv, score) = found.context("the computer has no move")?;
        if self.console.is_interrupted() {
            // It thinks again, and in full, when the game goes on.
            return Ok(self.console.say("")?);
        }
        let (language, side) = (self.language, side_name(self.game().turn(), self.language));
        // Two computers that both hope to win would never stop.
        let wants_draw = score <= 0 || !against_human;
        if let Some(&claim) = self.game().claims().first().filter(|_| wants_draw) {
            let news = text!(language, "{side} claims a draw.", "{side} požaduje remízu.");
            self.console.say(news)?;
            return self.change(|game| game.claim(claim).map(drop));
        }
        self.announce(mv)?;
        self.change(|game| game.play(mv))
    }

    pub(crate) fn huffs(&self) -> Vec<P::Move> {
        let moves = self.game().legal_moves().into_iter();
        moves.filter(|&mv| P::huffed_by(mv).is_some()).collect()
    }

    /// The legal moves after which nothing can be huffed. No other is ever suggested.
    pub(crate) fn safe_moves(&self) -> Vec<P::Move> {
        let moves = self.game().legal_moves().into_iter();
        moves.filter(|&mv| !self.game().position().is_punishable(mv)).collect()
    }

    /// In alphabetical order.
    pub(crate) fn name_moves(&self, moves: impl IntoIterator<Item = P::Move>) -> Vec<String> {
        let name = |mv| self.game().position().write_move(mv, self.language);
        let mut names: Vec<String> = moves.into_iter().filter_map(name).collect();
        names.sort();
        names
    }
}
