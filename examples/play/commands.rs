//! Doing what a player types.

use std::io;
use std::ops::ControlFlow;
use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};
use board_core::{Filter, GameError, Localize};
use board_examples::{alternatives, describe, side_name, text};

use crate::game::Played;
use crate::session::{Player, Session};
use crate::vocabulary::{Command, help, yes_or_no};

/// The computer accepts a draw when it thinks that it is behind by this much.
const DRAW_MARGIN: i32 = 50;

/// What follows a command.
enum Next {
    Ask,
    ShowGame,
    Leave,
}

impl<P: Played> Session<'_, P> {
    /// Obeys lines until one changes the game, or the player leaves.
    pub(crate) fn read_commands(&mut self) -> anyhow::Result<ControlFlow<()>> {
        loop {
            let is_over = self.game().is_over();
            let prompt = match is_over {
                true => text!(self.language, "undo or quit>", "zpět nebo konec>"),
                false => side_name(self.game().turn(), self.language) + ">",
            };
            let line = self.console.ask(prompt, self.language)?;
            let line = line.filter(|line| !(is_over && line.is_empty()));
            match line.map_or(Ok(Next::Leave), |line| self.run_line(&line)) {
                Ok(Next::Ask) => {}
                Ok(Next::ShowGame) => return Ok(ControlFlow::Continue(())),
                Ok(Next::Leave) => return Ok(ControlFlow::Break(())),
                Err(error) if error.is::<io::Error>() => return Err(error),
                Err(error) => {
                    self.console.explain(text!(
                        self.language,
                        "Sorry, {error}.",
                        "Bohužel, {error}."
                    ))?;
                }
            }
        }
    }

    fn run_line(&mut self, line: &str) -> anyhow::Result<Next> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match Command::named(word) {
            _ if line.is_empty() => Ok(Next::Ask),
            Some(command) if command.accepts(rest.trim()) => self.run(command, rest.trim()),
            Some(_) => bail!(text!(
                self.language,
                "type {word} with nothing after it",
                "napiš jen {word} a nic za tím"
            )),
            None => {
                let mv = self.read_move(line)?;
                self.sheet.change(|game| game.play(mv)).map(|()| Next::ShowGame)
            }
        }
    }

    fn run(&mut self, command: Command, rest: &str) -> anyhow::Result<Next> {
        let game = self.game().position().kind();
        match command {
            Command::Help => writeln!(self.console.output, "{}", help(Some(game), self.language))?,
            Command::Moves => self.list_moves(rest)?,
            Command::Hint => self.hint()?,
            Command::Fen => self.console.say(*self.game().position())?,
            Command::Record => write!(self.console.output, "{}", self.sheet.record())?,
            Command::Save => self.save(rest)?,
            Command::Board => {}
            Command::Flip => self.flipped = !self.flipped,
            Command::Undo => self.undo()?,
            Command::Huff => self.huff(rest)?,
            Command::Resign => _ = self.sheet.change(|game| game.resign(game.turn()))?,
            Command::Draw => return self.draw(rest),
            Command::Quit => return Ok(Next::Leave),
        }
        use Command::{Board, Flip, Huff, Resign, Undo};
        let shows_game = matches!(command, Board | Flip | Undo | Huff | Resign);
        Ok(if shows_game { Next::ShowGame } else { Next::Ask })
    }

    fn refusal(&self, reason: impl Localize) -> anyhow::Error {
        anyhow!("{}", self.language.localize(reason))
    }

    fn ensure_going(&self) -> anyhow::Result<()> {
        self.game().outcome().map_or(Ok(()), |end| Err(self.refusal(GameError::<P>::Over(end))))
    }

    /// The move that `line` names, or what to type instead.
    fn read_move(&self, line: &str) -> anyhow::Result<P::Move> {
        let (position, language) = (self.game().position(), self.language);
        let error = match position.read_move(line, language) {
            Ok(mv) => return Ok(mv),
            Err(error) => error,
        };
        let meant = alternatives(&self.name_moves(position.likely_moves(line, language)), language);
        let word = line.split_whitespace().next().unwrap_or_default();
        let is_unreadable = matches!(error, GameError::Parse(_));
        if is_unreadable && meant.is_empty() && !line.contains(|c: char| c.is_ascii_digit()) {
            bail!(self.unknown_word(line, word));
        }
        self.ensure_going()?;
        let reason = language.localize(&error);
        bail!(match (is_unreadable, meant.is_empty()) {
            (true, true) => text!(
                language,
                "{reason}. Type moves for your moves, or help",
                "{reason}. Pomůže ti příkaz tahy nebo nápověda"
            ),
            (true, false) => text!(
                language,
                "that is not how a move is written. Type {meant}",
                "takhle se tah nezapisuje. Napiš {meant}"
            ),
            (false, true) => reason.to_string(),
            (false, false) => text!(language, "{reason}. Type {meant}", "{reason}. Napiš {meant}"),
        })
    }

    fn unknown_word(&self, line: &str, word: &str) -> String {
        let guess = Command::nearest(word).map_or_else(String::new, |near| {
            text!(self.language, " Did you mean {near}?", " Nemyslíš {near}?")
        });
        text!(
            self.language,
            "\"{line}\" is neither a move nor a command.{guess} Type help to see what you can type",
            "„{line}“ není tah ani příkaz.{guess} Všechny příkazy ti ukáže nápověda"
        )
    }

    fn list_moves(&mut self, of: &str) -> anyhow::Result<()> {
        self.ensure_going()?;
        let position = *self.game().position();
        let mut filter = Filter::ALL;
        if !of.is_empty() {
            let from = position.kind().square(of, self.language)?;
            filter = filter.starting_on(from);
            if position.legal_moves_matching(filter).is_empty() {
                let stuck = text!(
                    self.language,
                    "the piece on {of} has no move",
                    "figura na {of} nemá kam táhnout"
                );
                return Err(position
                    .why_immovable(from)
                    .map_or(anyhow!(stuck), |why| self.refusal(why)));
            }
            self.show_board(position.destinations(from))?;
        }
        for line in self.name_moves(position.legal_moves_matching(filter)).chunks(10) {
            self.console.say(line.join(" "))?;
        }
        Ok(())
    }

    fn hint(&mut self) -> anyhow::Result<()> {
        self.ensure_going()?;
        let mv = self.name_moves(self.search().map(|(mv, _)| mv)).concat();
        Ok(self.console.say(text!(self.language, "Try {mv}", "Zkus {mv}"))?)
    }

    fn save(&mut self, path: &str) -> anyhow::Result<()> {
        if !path.is_empty()
            && Path::new(path) != self.sheet.path()
            && let Err(error) = self.sheet.save_as(Path::new(path))
        {
            // As text, so that it is not taken for the console's own failure.
            bail!(describe(&error, self.language));
        }
        Ok(self.show_file()?)
    }

    fn huff(&mut self, of: &str) -> anyhow::Result<()> {
        self.ensure_going()?;
        let (language, mut huffs) = (self.language, self.huffs());
        ensure!(
            !huffs.is_empty(),
            text!(language, "there is nothing to huff", "teď není co odebrat")
        );
        let choices = alternatives(&self.name_moves(huffs.clone()), language);
        if !of.is_empty() {
            let square = self.game().position().kind().square(of, language)?;
            huffs.retain(|&mv| P::huffed_by(mv) == Some(square));
        }
        match huffs[..] {
            [mv] => self.sheet.change(|game| game.play(mv)),
            [] => bail!(text!(
                language,
                "{of} holds no piece that failed to capture. To huff, type {choices}",
                "na poli {of} nestojí figura, která měla skákat. Chceš-li odebrat, napiš {choices}"
            )),
            _ => bail!(text!(
                language,
                "you must say which piece to huff: {choices}",
                "musíš určit, kterou figuru odebereš: {choices}"
            )),
        }
    }

    /// Withdraws a resignation or a draw, or else goes back to before a human's last move.
    fn undo(&mut self) -> anyhow::Result<()> {
        if self.game().clone().reopen().is_some() {
            return self.sheet.change(|game| Ok(_ = game.reopen()));
        }
        let before_moves = &self.game().positions()[..self.game().moves().len()];
        let last = before_moves.iter().rposition(|at| self.players[at.turn()] == Player::Human);
        let none = text!(
            self.language,
            "you have no move to take back",
            "nemáš žádný tah, který by šel vrátit"
        );
        let plies = before_moves.len() - last.context(none)?;
        self.sheet.change(|game| Ok((0..plies).for_each(|_| _ = game.undo())))
    }

    fn draw(&mut self, declared: &str) -> anyhow::Result<Next> {
        self.ensure_going()?;
        if !declared.is_empty() {
            let mv = self.read_move(declared)?;
            let claim = self.game().claims_after(mv).first().copied().context(text!(
                self.language,
                "that move gives no draw to claim, and was not played",
                "po tomto tahu nelze remízu reklamovat, a tak se nezahrál"
            ))?;
            self.sheet.change(|game| game.claim_after(mv, claim))?;
        } else if let Some(&claim) = self.game().claims().first() {
            self.sheet.change(|game| game.claim(claim))?;
        } else {
            return self.offer_draw();
        }
        Ok(Next::ShowGame)
    }

    fn offer_draw(&mut self) -> anyhow::Result<Next> {
        let accepted = match self.players[!self.game().turn()] {
            Player::Computer => Some(self.search().is_some_and(|(_, ours)| ours >= DRAW_MARGIN)),
            Player::Human => self.ask_opponent()?,
        };
        match accepted {
            Some(true) => self.sheet.change(|game| game.agree_draw()).map(|_| Next::ShowGame),
            Some(false) => {
                let opponent = side_name(!self.game().turn(), self.language);
                self.console.say(text!(
                    self.language,
                    "There is no draw to claim, and {opponent} plays on.",
                    "{opponent} remízu nepřijímá, hraje se dál."
                ))?;
                Ok(Next::Ask)
            }
            None => Ok(Next::Leave),
        }
    }

    /// Whether the opponent takes the draw; `None` if the players leave instead.
    fn ask_opponent(&mut self) -> io::Result<Option<bool>> {
        let (language, opponent) = (self.language, side_name(!self.game().turn(), self.language));
        let question = text!(
            language,
            "{opponent}, do you accept a draw? (y/n)",
            "{opponent}, přijímáš remízu? (ano/ne)"
        );
        while let Some(answer) = self.console.ask(&question, language)? {
            match yes_or_no(&answer, language) {
                None if Command::named(&answer) == Some(Command::Quit) => break,
                None => self.console.say(text!(
                    language,
                    "Please answer yes or no.",
                    "Odpověz prosím ano, nebo ne."
                ))?,
                answer => return Ok(answer),
            }
        }
        Ok(None)
    }
}
