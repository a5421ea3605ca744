//! A game in progress: whose turn it is, what the players see, and the computer's moves.

use std::io;

use anyhow::Context;
use board_core::{Bitboard, ByColor, Color, Game};
use board_examples::{GameKind, Language, alternatives, side_name, text};
use clap::ValueEnum;
use fastrand::Rng;

use crate::console::Console;
use crate::game::Played;
use crate::score_sheet::ScoreSheet;
use crate::{engine, rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Player {
    #[value(aliases = ["člověk", "clovek"])]
    Human,
    #[value(aliases = ["počítač", "pocitac"])]
    Computer,
}

pub(crate) struct Session<'a, P: Played> {
    pub(crate) sheet: ScoreSheet<P>,
    pub(crate) players: ByColor<Player>,
    /// How many positions the computer looks at for a move.
    pub(crate) nodes: u64,
    pub(crate) flipped: bool,
    pub(crate) language: Language,
    pub(crate) console: Console<'a>,
}

impl<P: Played> Session<'_, P> {
    pub(crate) fn game(&self) -> &Game<P> {
        self.sheet.game()
    }

    /// Plays until the game or the input ends, or a player leaves.
    pub(crate) fn play(&mut self) -> anyhow::Result<()> {
        if let Some(result) = self.sheet.odd_result().map(str::to_owned) {
            self.show_board(Bitboard::EMPTY)?;
            return Ok(self.console.say(text!(
                self.language,
                "The game has ended, with the result {result}.",
                "Partie už skončila, s výsledkem {result}."
            ))?);
        }
        self.greet()?;
        let has_human = Color::ALL.iter().any(|&side| self.players[side] == Player::Human);
        let mut is_first_turn = true;
        loop {
            let is_over = self.game().is_over();
            if !is_over && self.players[self.game().turn()] == Player::Computer {
                if !has_human && self.console.is_interactive {
                    self.show_board(Bitboard::EMPTY)?;
                }
                self.computer_moves(has_human)?;
                continue;
            }
            self.show_board(Bitboard::EMPTY)?;
            self.show_status()?;
            if std::mem::take(&mut is_first_turn) && !is_over {
                self.show_example()?;
            }
            let may_take_back = has_human && self.console.is_interactive;
            if (is_over && !may_take_back) || self.read_commands()?.is_break() {
                return Ok(());
            }
        }
    }

    fn greet(&mut self) -> io::Result<()> {
        let language = self.language;
        let ByColor { white, black } =
            ByColor::from_fn(|side| match (self.players[side], self.players[!side]) {
                (Player::Computer, _) => text!(language, "the computer", "počítač"),
                (Player::Human, Player::Computer) => text!(language, "you", "ty"),
                (Player::Human, Player::Human) => text!(language, "a human", "člověk"),
            });
        let kind: GameKind = self.game().start().kind();
        let game = language.localize(kind);
        self.console.say(text!(
            language,
            "A game of {game}. White: {white}. Black: {black}.",
            "Hra: {game}. Bílý: {white}. Černý: {black}."
        ))?;
        if let Some(summary) = rules::summary(kind, language) {
            writeln!(self.console.output, "{summary}")?;
        }
        self.show_file()
    }

    fn show_example(&mut self) -> io::Result<()> {
        let moves = self.name_moves(self.game().position().legal_moves());
        let Some(example) = moves.get(moves.len() * 2 / 3) else { return Ok(()) };
        self.console.say(text!(
            self.language,
            "Type a move, such as {example}, or help.",
            "Napiš tah, třeba {example}, nebo slovo nápověda."
        ))
    }

    pub(crate) fn show_file(&mut self) -> io::Result<()> {
        let path = self.sheet.path().display();
        self.console.say(text!(
            self.language,
            "Every move is saved in {path}.",
            "Každý tah se ukládá do souboru {path}."
        ))
    }

    /// The computer's choice for the side to move, and how well it thinks that side stands.
    pub(crate) fn search(&self) -> Option<(P::Move, i32)> {
        let proved =
            self.game().position().winning_move(self.sheet.endgames()).map(|mv| (mv, i32::MAX));
        proved.or_else(|| engine::best_move(self.game().positions(), self.nodes, &mut Rng::new()))
    }

    fn computer_moves(&mut self, against_human: bool) -> anyhow::Result<()> {
        let (mv, score) = self.search().context("the computer has no move")?;
        let (language, name) = (self.language, self.name_moves([mv]).concat());
        let side = side_name(self.game().turn(), language);
        // Two computers that both hope to win would never stop.
        let wants_draw = score <= 0 || !against_human;
        if let Some(&claim) = self.game().claims().first().filter(|_| wants_draw) {
            self.sheet.change(|game| game.claim(claim))?;
            self.console.say(text!(
                language,
                "{side} claims a draw.",
                "{side} reklamuje remízu."
            ))?;
        } else {
            self.sheet.change(|game| game.play(mv))?;
            self.console.say(match P::huffed_by(mv) {
                Some(_) => text!(
                    language,
                    "{side} huffs: {name}, a piece that failed to capture",
                    "{side} odebírá figuru, která měla skákat: {name}"
                ),
                None => text!(language, "{side} plays {name}", "{side} hraje {name}"),
            })?;
        }
        Ok(())
    }

    pub(crate) fn show_board(&mut self, dots: Bitboard) -> io::Result<()> {
        let mut diagram = self.game().position().diagram().flipped(self.flipped).dots(dots);
        for (_, mv) in self.last_turn() {
            diagram = diagram.last_move(mv);
        }
        if self.console.has_color {
            writeln!(self.console.output, "\n{}\n", diagram.ansi())
        } else {
            writeln!(self.console.output, "\n{}\n", self.language.localize(diagram))
        }
    }

    /// The last move and any huff just before it, each with the position that it was played in.
    fn last_turn(&self) -> Vec<(P, P::Move)> {
        let played = self.game().positions().iter().copied().zip(self.game().moves().to_vec());
        let mut turn: Vec<_> = played.rev().take(2).collect();
        if turn.get(1).is_some_and(|&(_, mv)| P::huffed_by(mv).is_none()) {
            turn.pop();
        }
        turn.reverse();
        turn
    }

    fn show_last_turn(&mut self) -> io::Result<()> {
        let (language, turn) = (self.language, self.last_turn());
        let Some(&(before, mv)) = turn.last() else { return Ok(()) };
        // Only a record's null move has no notation.
        let name = |&(at, mv): &(P, _)| at.write_move(mv, language).unwrap_or("--".into());
        let names = turn.iter().map(name).collect::<Vec<String>>().join(" ");
        let kind =
            before.special_move(mv, language).map_or(String::new(), |kind| format!(" ({kind})"));
        let side = side_name(before.turn(), language);
        self.console.say(text!(
            language,
            "Last move: {side} {names}{kind}",
            "Poslední tah: {side} {names}{kind}"
        ))
    }

    fn show_status(&mut self) -> io::Result<()> {
        let (position, language) = (*self.game().position(), self.language);
        self.show_last_turn()?;
        if let Some(outcome) = self.game().outcome() {
            return self.console.say(format_args!("{}.", language.localize(outcome)));
        }
        if position.is_check() {
            let side = side_name(position.turn(), language);
            self.console.say(text!(language, "{side} is in check.", "{side} je v šachu."))?;
        }
        let huffs = alternatives(&self.name_moves(self.huffs()), language);
        if !huffs.is_empty() {
            let side = side_name(!position.turn(), language);
            self.console.explain(text!(
                language,
                "{side} did not capture as it had to. Before you move, you may huff: type {huffs}.",
                "{side} měl skákat. Než táhneš, smíš mu odebrat figuru: napiš {huffs}."
            ))?;
        }
        if let Some(claim) = self.game().claims().first() {
            let sentence = language.localize(claim);
            self.console.say(text!(
                language,
                "You may claim a draw ({claim}): type draw.",
                "Teď {sentence}: stačí napsat remíza."
            ))?;
        }
        Ok(())
    }

    pub(crate) fn huffs(&self) -> Vec<P::Move> {
        self.game()
            .position()
            .legal_moves()
            .into_iter()
            .filter(|&mv| P::huffed_by(mv).is_some())
            .collect()
    }

    /// In alphabetical order.
    pub(crate) fn name_moves(&self, moves: impl IntoIterator<Item = P::Move>) -> Vec<String> {
        let name = |mv| self.game().position().write_move(mv, self.language);
        let mut names: Vec<String> = moves.into_iter().filter_map(name).collect();
        names.sort();
        names
    }
}
