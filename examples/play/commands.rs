//! Doing what a player types.

use std::ops::ControlFlow;
use std::{env, io};

use anyhow::{anyhow, bail, ensure};
use board_core::{Filter, GameError, Localize, Square};
use board_examples::{Language, describe, side_name, text};

use crate::game::Played;
use crate::players::Player;
use crate::session::{Leaving, Session};
use crate::words::{Command, SaveOrder, capitalised, help, spelling, yes_or_no};

/// What follows a command.
pub(crate) enum Next {
    Ask,
    ShowGame,
    Leave(Leaving),
}

impl<P: Played> Session<'_, '_, P> {
    /// Obeys lines until one changes the board, or the player leaves.
    pub(crate) fn read_commands(&mut self) -> anyhow::Result<ControlFlow<Leaving>> {
        let language: Language = self.language;
        loop {
            let prompt: String = match self.game().is_over() {
                true => text!(language, "undo, new or quit>", "zpět, nová hra nebo konec>"),
                false => side_name(self.game().turn(), language) + ">",
            };
            let next: anyhow::Result<Next> = match self.console.ask(&prompt)? {
                Some(line) => self.run_line(&line),
                None if self.stop_unasked(None)? => Ok(Next::ShowGame),
                None => Ok(Next::Leave(Leaving::ForGood)),
            };
            match next {
                Ok(Next::Ask) => {}
                Ok(Next::ShowGame) => return Ok(ControlFlow::Continue(())),
                Ok(Next::Leave(leaving)) => {
                    self.drop_hops()?;
                    return Ok(ControlFlow::Break(leaving));
                }
                Err(error) if error.is::<io::Error>() => return Err(error),
                Err(error) => {
                    let sentence: String = capitalised(&error.to_string());
                    self.console.explain(&text!(language, "Sorry, {error}.", "{sentence}."))?;
                }
            }
        }
    }

    fn run_line(&mut self, line: &str) -> anyhow::Result<Next> {
        if line.is_empty() {
            if let Some(hops) = self.hops {
                self.show_hops(hops)?;
            }
            return Ok(Next::Ask);
        }
        if let Some(mv) = P::choose(&self.promotions, line, self.language) {
            return self.change(|game| game.play(mv)).map(|()| Next::ShowGame);
        }
        if self.hops.is_some() && yes_or_no(line, self.language) == Some(false) {
            return self.stop();
        }
        self.stop_unasked(Some(line))?;
        match Command::read(line) {
            Some((command, rest)) if rest.is_empty() || command.takes_more() => {
                self.run(command, rest)
            }
            Some(_) => {
                let word: &str = line.split_whitespace().next().unwrap_or_default();
                bail!(text!(
                    self.language,
                    "type {word} with nothing after it",
                    "napiš jen „{word}“"
                ))
            }
            None => self.make_move(line),
        }
    }

    fn run(&mut self, command: Command, rest: &str) -> anyhow::Result<Next> {
        match command {
            Command::Help => {
                let page = help(Some(self.sheet.kind()), self.example().as_deref(), self.language);
                self.console.show(&page)?;
            }
            Command::Rules => self.show_rules()?,
            Command::Moves => self.list_moves(rest)?,
            Command::Hint => self.hint()?,
            Command::Fen => self.console.say(*self.game().position())?,
            Command::Record => write!(self.console.output, "{}", self.sheet.record())?,
            Command::Board => {}
            Command::Flip => self.flipped = !self.flipped,
            Command::Undo => self.undo()?,
            Command::Huff => self.huff(rest)?,
            Command::Stop => return self.stop(),
            Command::Save => return self.save(rest),
            Command::Resign => return self.resign(),
            Command::Draw => return self.draw(rest),
            Command::NewGame => return self.new_game(),
            Command::Quit => return Ok(Next::Leave(Leaving::ForGood)),
        }
        use Command::{Board, Flip, Huff, Undo};
        Ok(if matches!(command, Board | Flip | Undo | Huff) { Next::ShowGame } else { Next::Ask })
    }

    fn refusal(&self, reason: impl Localize) -> anyhow::Error {
        anyhow!("{}", self.language.localize(reason))
    }

    pub(crate) fn ensure_going(&self) -> anyhow::Result<()> {
        self.game().outcome().map_or(Ok(()), |end| Err(self.refusal(GameError::<P>::Over(end))))
    }

    /// The square that a command names, as in `moves c3` and `odeber figurku na cš`.
    pub(crate) fn square(&self, text: &str) -> anyhow::Result<Square> {
        let name: &str = match &spelling::dama_squares(text) {
            Some((names, _)) if names.len() == 1 => &names[0].clone(),
            _ => text,
        };
        self.sheet.kind().square(name, self.language)
    }

    fn list_moves(&mut self, of: &str) -> anyhow::Result<()> {
        self.ensure_going()?;
        if let Some(hops) = self.hops {
            return Ok(self.show_hops(hops)?);
        }
        let (position, language) = (*self.game().position(), self.language);
        let mut filter = Filter::ALL;
        if !of.is_empty() {
            let from: Square = self.square(of)?;
            filter = filter.starting_on(from);
            if position.legal_moves_matching(filter).is_empty() {
                let stuck: String = text!(
                    language,
                    "the piece on {of} has no move",
                    "figura na {of} nemá kam táhnout"
                );
                return Err(position
                    .why_immovable(from)
                    .map_or(anyhow!(stuck), |why| self.refusal(why)));
            }
            self.show_board(position.destinations(from))?;
        }
        let moves = position.legal_moves_matching(filter).into_iter();
        let (risky, safe): (Vec<_>, Vec<_>) = moves.partition(|&mv| position.is_punishable(mv));
        for line in self.name_moves(safe).chunks(10) {
            self.console.say(line.join(" "))?;
        }
        if !risky.is_empty() {
            let risky: String = self.name_moves(risky).join(" ");
            self.console.explain(&text!(
                language,
                "You owe a capture, and may be huffed after: {risky}",
                "Máš skákat. Soupeř ti smí odebrat figuru po tazích: {risky}"
            ))?;
        }
        Ok(())
    }

    fn hint(&mut self) -> anyhow::Result<()> {
        self.ensure_going()?;
        if let Some(hops) = self.hops {
            return Ok(self.show_hops(hops)?);
        }
        let mv = self.name_moves(self.search(&self.safe_moves()).map(|(mv, _)| mv)).concat();
        Ok(self.console.say(text!(self.language, "Try {mv}", "Zkus {mv}"))?)
    }

    fn save(&mut self, text: &str) -> anyhow::Result<Next> {
        let SaveOrder { file, then_quits } = SaveOrder::read(text, env::home_dir().as_deref());
        let language: Language = self.language;
        // A failure is passed on as text, so that it is not taken for the console's own.
        let failure: Option<String> = match file.filter(|path| path != self.sheet.path()) {
            Some(path) => self.sheet.save_as(&path).err().map(|error| describe(&error, language)),
            None => self.sheet.save_now().err().map(|error| describe(error, language)),
        };
        if let Some(failure) = failure {
            bail!(failure);
        }
        self.show_file()?;
        Ok(if then_quits { Next::Leave(Leaving::ForGood) } else { Next::Ask })
    }

    /// Takes back a hop or an unanswered promotion, or withdraws a resignation or a draw, or else
    /// goes back to before a human's last turn. A computer that was left to move would only claim
    /// its draw again.
    fn undo(&mut self) -> anyhow::Result<()> {
        if let Some(hops) = self.hops {
            self.hops = hops.undone();
            return Ok(());
        }
        if !self.promotions.is_empty() {
            self.promotions.clear();
            return Ok(());
        }
        let (players, before_moves) = (self.players, ..self.game().moves().len());
        let is_human = |position: &P| players[position.turn()] == Player::Human;
        if is_human(self.game().position()) && self.game().clone().reopen().is_some() {
            return self.change(|game| Ok(_ = game.reopen()));
        }
        ensure!(
            self.game().positions()[before_moves].iter().any(is_human),
            text!(self.language, "you have no move to take back", "není co vrátit")
        );
        self.change(|game| {
            game.reopen();
            while !game.undo_turn().is_empty() && !is_human(game.position()) {}
            Ok(())
        })
    }
}
