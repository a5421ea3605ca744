//! A player's moves: whole, a hop at a time, and huffs.

use std::io;

use anyhow::{Context, anyhow, bail, ensure};
use board_core::Square;
use board_examples::{Language, alternatives, text};

use crate::commands::Next;
use crate::game::{Played, Reading};
use crate::players::Player;
use crate::session::Session;
use crate::words::{Command, spelling};

impl<P: Played> Session<'_, '_, P> {
    pub(crate) fn read_move(&self, line: &str) -> Reading<P::Move> {
        match self.hops {
            Some(hops) => self.game().position().read_hop(hops, line, self.language),
            None => self.game().position().read_move(line, self.language),
        }
    }

    pub(crate) fn make_move(&mut self, line: &str) -> anyhow::Result<Next> {
        self.obey(self.read_move(line), line)
    }

    fn obey(&mut self, reading: Reading<P::Move>, line: &str) -> anyhow::Result<Next> {
        if !matches!(reading, Reading::NoMove) {
            self.ensure_going()?;
        }
        match reading {
            Reading::Move(mv) => self.change(|game| game.play(mv))?,
            Reading::Hops(hops) => self.hops = Some(hops),
            Reading::Promotion(moves) => {
                let names: String = alternatives(&self.name_moves(moves.clone()), self.language);
                self.console.explain(&text!(
                    self.language,
                    "What does the pawn become? Name the piece, such as queen, or type {names}.",
                    "V co se pěšec promění? Napiš figuru (třeba „dáma“), nebo {names}."
                ))?;
                self.promotions = moves;
                return Ok(Next::Ask);
            }
            other => return Err(self.not_played(other, line)),
        }
        Ok(Next::ShowGame)
    }

    /// Why `line` is not played, and what to type instead.
    pub(crate) fn not_played(&self, reading: Reading<P::Move>, line: &str) -> anyhow::Error {
        let language: Language = self.language;
        let type_one_of = |reason: String, mut meant: Vec<String>| {
            meant.sort();
            match alternatives(&meant, language) {
                meant if meant.is_empty() => reason,
                meant => text!(language, "{reason}. Type {meant}", "{reason}. Napiš {meant}"),
            }
        };
        let unclear: String =
            text!(language, "that does not say which move", "není jasné, který tah myslíš");
        anyhow!(match reading {
            Reading::Refused { reason, meant } => type_one_of(reason, meant),
            Reading::Unclear(meant) => type_one_of(unclear, meant),
            Reading::Promotion(moves) => type_one_of(unclear, self.name_moves(moves)),
            _ if line.contains(|c: char| c.is_ascii_digit()) => self.miswritten(),
            _ if spelling::is_part_of_move(line) => self.miswritten(),
            _ => self.unknown_word(line),
        })
    }

    fn miswritten(&self) -> String {
        let example: String = self.example().map_or_else(String::new, |mv| {
            text!(self.language, ": write one such as {mv}", ": napiš třeba {mv}")
        });
        text!(
            self.language,
            "that is not how a move is written{example}. Type moves for your moves, or help",
            "takto se tah nezapisuje{example}. Možné tahy vypíše příkaz „tahy“, pomoc „nápověda“"
        )
    }

    fn unknown_word(&self, line: &str) -> String {
        let word: &str = line.split_whitespace().next().unwrap_or_default();
        let guess: String = Command::nearest(word).map_or_else(String::new, |near| {
            text!(self.language, " Did you mean {near}?", " Nemáš na mysli „{near}“?")
        });
        text!(
            self.language,
            "\"{line}\" is neither a move nor a command.{guess} Type help to see what you can type",
            "„{line}“ není tah ani příkaz.{guess} Všechny příkazy ti ukáže „nápověda“"
        )
    }

    pub(crate) fn stop(&mut self) -> anyhow::Result<Next> {
        let hops = self.hops.context(text!(
            self.language,
            "you are not in the middle of a capture. To leave, type quit",
            "teď neskáčeš, a tak není co zastavit. Program ukončíš příkazem „konec“"
        ))?;
        self.obey(self.game().position().stop(hops, self.language), "")
    }

    /// A script that gives both sides' moves need not say `stop`: the opponent's move or huff ends
    /// a capture, and so do a command that ends or writes the game, and the end of the input,
    /// `None`. Says whether it did.
    pub(crate) fn stop_unasked(&mut self, line: Option<&str>) -> anyhow::Result<bool> {
        let (mut position, language) = (*self.game().position(), self.language);
        let is_script =
            !self.console.is_interactive() && self.players[!position.turn()] == Player::Human;
        let stopped = self.hops.filter(|_| is_script).map(|hops| position.stop(hops, language));
        let Some(Reading::Move(mv)) = stopped else { return Ok(false) };
        position.play_unchecked(mv);
        let moves = |reading| matches!(reading, Reading::Move(_) | Reading::Hops(_));
        let ends_capture = |line: &str| match Command::read(line) {
            Some((command, _)) => command.needs_whole_move(),
            // A lone square is more likely a slip of the one who is jumping.
            None if line.len() <= 2 && !line.starts_with('x') => false,
            None => !moves(self.read_move(line)) && moves(position.read_move(line, language)),
        };
        if !line.is_none_or(ends_capture) {
            return Ok(false);
        }
        self.change(|game| game.play(mv)).map(|()| true)
    }

    /// Whoever leaves in the middle of a capture finds the piece where it started.
    pub(crate) fn drop_hops(&mut self) -> io::Result<()> {
        let Some(hops) = self.hops.take() else { return Ok(()) };
        self.console.explain(&text!(
            self.language,
            "The unfinished capture {hops} is not played: it is still your turn.",
            "Nedokončený skok {hops} se nepočítá: pořád jsi na tahu."
        ))
    }

    pub(crate) fn huff(&mut self, of: &str) -> anyhow::Result<()> {
        self.ensure_going()?;
        let (language, mut huffs) = (self.language, self.huffs());
        ensure!(
            !huffs.is_empty(),
            text!(language, "there is nothing to huff", "teď není co odebrat")
        );
        ensure!(
            self.hops.is_none(),
            text!(
                language,
                "a huff comes before the move: type undo first",
                "odebírá se před tahem: nejdřív napiš „zpět“"
            )
        );
        let choices: String = alternatives(&self.name_moves(huffs.clone()), language);
        if !spelling::is_part_of_move(of) {
            let square: Square = self.square(of)?;
            huffs.retain(|&mv| P::huffed_by(mv) == Some(square));
        }
        match huffs[..] {
            [mv] => self.change(|game| game.play(mv)),
            [] => bail!(text!(
                language,
                "{of} holds no piece that failed to capture. To huff, type {choices}",
                "na poli {of} nestojí figura, která měla skákat a neskákala nebo nedoskákala. \
                 Pokud chceš odebrat, napiš {choices}"
            )),
            _ => bail!(text!(
                language,
                "you must say which piece to huff: {choices}",
                "musíš určit, kterou figuru odebereš: {choices}"
            )),
        }
    }
}
