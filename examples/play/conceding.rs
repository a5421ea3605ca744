//! Ending a game by the players' word: resigning, draws, and starting afresh.

use anyhow::Context;
use board_examples::{Language, side_name, text};

use crate::commands::Next;
use crate::game::{Played, Reading};
use crate::players::Player;
use crate::session::{Leaving, Session};

/// The computer accepts a draw when it thinks that it is behind by this much.
const DRAW_MARGIN: i32 = 50;

impl<P: Played> Session<'_, '_, P> {
    /// What follows instead, if a person at a terminal did not mean it.
    fn second_thoughts(&mut self, question: &str) -> anyhow::Result<Option<Next>> {
        if !self.console.is_interactive() {
            return Ok(None);
        }
        Ok(match self.console.confirm(question)? {
            Some(true) => None,
            Some(false) => Some(Next::Ask),
            None => Some(Next::Leave(Leaving::ForGood)),
        })
    }

    pub(crate) fn resign(&mut self) -> anyhow::Result<Next> {
        self.ensure_going()?;
        let question: String =
            text!(self.language, "Do you really give up?", "Opravdu chceš partii vzdát?");
        match self.second_thoughts(&question)? {
            Some(next) => Ok(next),
            None => self.change(|game| game.resign(game.turn())).map(|_| Next::ShowGame),
        }
    }

    pub(crate) fn new_game(&mut self) -> anyhow::Result<Next> {
        let question: String = text!(
            self.language,
            "This game is not over. Start another?",
            "Tato partie ještě neskončila. Začít novou?"
        );
        let is_under_way = !self.game().is_over() && !self.game().moves().is_empty();
        let instead = if is_under_way { self.second_thoughts(&question)? } else { None };
        Ok(instead.unwrap_or(Next::Leave(Leaving::ForNewGame)))
    }

    pub(crate) fn draw(&mut self, declared: &str) -> anyhow::Result<Next> {
        self.ensure_going()?;
        if !declared.is_empty() {
            let no_claim: String = text!(
                self.language,
                "that move gives no draw to claim, and was not played",
                "po tomto tahu nemáš na remízu nárok, proto nebyl zahrán"
            );
            let mv: P::Move = match self.read_move(declared) {
                Reading::Move(mv) => mv,
                Reading::Hops(_) => anyhow::bail!(no_claim),
                other => return Err(self.not_played(other, declared)),
            };
            let claim = self.game().claims_after(mv).first().copied().context(no_claim)?;
            self.change(|game| game.claim_after(mv, claim))?;
        } else if let Some(&claim) = self.game().claims().first() {
            self.change(|game| game.claim(claim))?;
        } else {
            return self.offer_draw();
        }
        Ok(Next::ShowGame)
    }

    fn offer_draw(&mut self) -> anyhow::Result<Next> {
        let language: Language = self.language;
        let opponent: String = side_name(!self.game().turn(), language);
        let accepted: Option<bool> = match self.players[!self.game().turn()] {
            Player::Computer => {
                let found = self.search(&self.game().legal_moves());
                let is_behind: bool = found.is_some_and(|(_, ours)| ours >= DRAW_MARGIN);
                (!self.console.is_interrupted()).then_some(is_behind)
            }
            Player::Human => self.console.confirm(&text!(
                language,
                "{opponent}, do you accept a draw?",
                "{opponent}, přijímáš remízu?"
            ))?,
        };
        match accepted {
            Some(true) => self.change(|game| game.agree_draw()).map(|_| Next::ShowGame),
            Some(false) => {
                self.console.say(text!(
                    language,
                    "There is no draw to claim, and {opponent} plays on.",
                    "{opponent} remízu nepřijímá, hraje se dál."
                ))?;
                Ok(Next::Ask)
            }
            None => Ok(Next::Leave(Leaving::ForGood)),
        }
    }
}
