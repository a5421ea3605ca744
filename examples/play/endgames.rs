//! Dáma's endgame tables, solved as the game reaches them.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use board_examples::{Language, TableArguments, note, note_warning, text};
use dama_rules::endgame::{SolveError, Tables, Value};
use dama_rules::{Game, Move, Preset};

use crate::start::Setting;

pub(crate) struct Endgames {
    arguments: TableArguments,
    language: Language,
    interrupt: Arc<AtomicBool>,
    /// Opened on first use, so that chess never makes their folder.
    tables: Option<Tables>,
    has_warned: bool,
}

impl Endgames {
    pub(crate) fn new(setting: &Setting<'_>) -> Endgames {
        Endgames {
            arguments: setting.arguments.endgames.clone(),
            language: setting.arguments.language,
            interrupt: Arc::clone(&setting.interrupt),
            tables: None,
            has_warned: false,
        }
    }

    /// Gives the game the tables of its position. The home game needs them, since it is drawn when
    /// no capture can be forced; under other rules they are used only with `--tables`.
    pub(crate) fn prove(&mut self, game: &mut Game) {
        let is_home_game = game.position().rules().preset() == Preset::Dama;
        if game.is_over() || !(is_home_game || self.arguments.tables.is_some()) {
            return;
        }
        if let Err(error) = self.solve(game)
            && !std::mem::replace(&mut self.has_warned, true)
        {
            let warning = text!(
                self.language,
                "the game goes on without endgame tables: {error:#}",
                "hra pokračuje bez tabulek koncovek: {error:#}"
            );
            note_warning(self.language, warning);
        }
    }

    fn solve(&mut self, game: &mut Game) -> anyhow::Result<()> {
        let tables = match &self.tables {
            Some(tables) => tables,
            None => self.tables.insert(self.arguments.open(1)?),
        };
        let mut notice = Some(text!(
            self.language,
            "Solving this endgame, which may take some seconds...",
            "Propočítávám koncovku, může to chvíli trvat…"
        ));
        let announce = |_| {
            notice.take().iter().for_each(|line| note(line));
            match self.interrupt.load(Ordering::Relaxed) {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        };
        match tables.solve_until(game.position(), announce) {
            Ok(_) => game.set_prover(tables),
            Err(SolveError::TooManyPieces { .. } | SolveError::Cancelled) => {}
            Err(error) => return Err(self.arguments.explain(error)),
        }
        self.arguments.warn_of_faults(tables, self.language);
        Ok(())
    }

    pub(crate) fn winning_move(&self, game: &Game) -> Option<Move> {
        winning_move(self.tables.as_ref()?, game)
    }
}

/// The tables' shortest win may be drawn by a count, so one that allows for the counts comes first.
fn winning_move(tables: &Tables, game: &Game) -> Option<Move> {
    tables.probe(game.position()).filter(|solution| solution.value() == Value::Win)?;
    let won = tables.forecast(game).filter(|forecast| forecast.value() == Some(Value::Win));
    won.and_then(|forecast| forecast.best_move()).or_else(|| tables.best_move(game.position()))
}

#[cfg(test)]
mod tests {
    use dama_rules::{Color, Position, Rules};

    use super::*;

    #[test]
    fn a_win_is_not_played_into_a_draw_by_a_count() {
        let start = Position::from_fen("W:Wa1,g1,Kb8:BKh8", Rules::RUSSIAN).unwrap();
        let (tables, mut game) = (Tables::new(), Game::new(start));
        tables.solve(&start).unwrap();
        while !game.is_over() {
            let mv = winning_move(&tables, &game).or_else(|| tables.best_move(game.position()));
            game.play(mv.unwrap()).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winner(), Some(Color::White));
    }
}
