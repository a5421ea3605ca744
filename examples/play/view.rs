//! What the players see: the board, and the sentences under it.

use std::fmt::Display;
use std::io;

use board_core::diagram::Diagram;
use board_core::{Bitboard, ByColor, Square};
use board_examples::{GameKind, Language, alternatives, plural, side_name, text};

use crate::game::{Hops, Played};
use crate::players::{Player, TOP_LEVEL, has_computer};
use crate::rules;
use crate::session::Session;

/// A count that is this many plies from a draw is mentioned.
const NEAR_DRAW: u32 = 10;

impl<P: Played> Session<'_, '_, P> {
    pub(crate) fn greet(&mut self) -> io::Result<()> {
        let (language, level) = (self.language, self.level);
        let ByColor { white, black } =
            ByColor::from_fn(|side| match (self.players[side], self.players[!side]) {
                (Player::Computer, _) => text!(language, "the computer", "počítač"),
                (Player::Human, Player::Computer) => text!(language, "you", "ty"),
                (Player::Human, Player::Human) => text!(language, "a human", "člověk"),
            });
        let kind: GameKind = self.sheet.kind();
        let game: String = rules::title(kind, language);
        self.console.explain(&text!(
            language,
            "A game of {game}. White: {white}. Black: {black}.",
            "Hra: {game}. Bílý: {white}. Černý: {black}."
        ))?;
        if has_computer(self.players) {
            self.console.say(text!(
                language,
                "The computer plays at level {level} of {TOP_LEVEL}.",
                "Počítač hraje na úrovni {level} ze {TOP_LEVEL}."
            ))?;
        }
        if let Some(summary) = rules::summary(kind, language) {
            self.console.explain(&summary)?;
        }
        self.show_file()
    }

    /// Something that may be typed now, and is not punished.
    pub(crate) fn example(&self) -> Option<String> {
        if let Some(hops) = self.hops {
            return hops.safe_names().pop();
        }
        let moves: Vec<P::Move> = self.safe_moves();
        if let Some(promotion) = P::choose(&moves, "queen", self.language) {
            return self.name_moves([promotion]).pop();
        }
        let plain = moves.into_iter().filter(|&mv| P::huffed_by(mv).is_none());
        let names: Vec<String> = self.name_moves(plain);
        names.get(names.len() * 2 / 3).cloned()
    }

    pub(crate) fn show_example(&mut self) -> io::Result<()> {
        let Some(example) = self.example() else { return Ok(()) };
        self.console.explain(&text!(
            self.language,
            "Type a move, such as {example}, or help, or rules.",
            "Napiš tah (třeba {example}), nebo „nápověda“ či „pravidla“."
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

    pub(crate) fn show_rules(&mut self) -> io::Result<()> {
        let (kind, language) = (self.sheet.kind(), self.language);
        let game: String = rules::title(kind, language);
        self.console.explain(&text!(language, "The rules of {game}", "Pravidla: {game}"))?;
        rules::page(kind, language).iter().try_for_each(|rule| self.console.list(rule))
    }

    /// Says what the computer is about to play.
    pub(crate) fn announce(&mut self, mv: P::Move) -> io::Result<()> {
        let (language, name) = (self.language, self.name_moves([mv]).concat());
        let side: String = side_name(self.game().turn(), language);
        let Some(square) = P::huffed_by(mv) else {
            return self.console.say(text!(language, "{side} plays {name}", "{side} hraje {name}"));
        };
        let (at, duty) = (name.trim_start_matches('x'), self.duty(&[square]));
        self.console.explain(&text!(
            language,
            "{side} huffs the piece on {at}, which had to {duty}.",
            "{side} odebírá figuru na {at}, protože měla {duty}."
        ))
    }

    /// What the pieces on `squares` should have done in the last move: `jump on (c3xg7)`.
    fn duty(&self, squares: &[Square]) -> String {
        let (language, last) = (self.language, self.last_turn().pop());
        let missed =
            |&square: &Square| last.and_then(|(before, mv)| before.missed_capture(mv, square));
        let missed: Vec<_> = squares.iter().filter_map(missed).collect();
        let owed: Vec<String> = missed.iter().map(|capture| capture.owed.clone()).collect();
        let owed: String = alternatives(&owed, language);
        match missed.first() {
            None => text!(language, "capture", "skákat"),
            Some(capture) if capture.stopped_short => {
                text!(language, "jump on ({owed})", "skákat dál ({owed})")
            }
            Some(_) => text!(language, "capture ({owed})", "skákat ({owed})"),
        }
    }

    pub(crate) fn show_game(&mut self) -> io::Result<()> {
        match self.hops {
            Some(hops) => self.show_diagram(hops.diagram()).and_then(|()| self.show_hops(hops)),
            None => self.show_board(Bitboard::EMPTY).and_then(|()| self.show_status()),
        }
    }

    pub(crate) fn show_board(&mut self, dots: Bitboard) -> io::Result<()> {
        let diagram: Diagram<P> = self.game().position().diagram().dots(dots);
        self.show_diagram(self.last_turn().iter().fold(diagram, |it, &(_, mv)| it.last_move(mv)))
    }

    fn show_diagram(&mut self, diagram: Diagram<impl Display>) -> io::Result<()> {
        let diagram = diagram.flipped(self.flipped);
        if self.console.has_color {
            writeln!(self.console.output, "\n{}\n", diagram.ansi())
        } else {
            writeln!(self.console.output, "\n{}\n", self.language.localize(diagram))
        }
    }

    /// How a capture may go on.
    pub(crate) fn show_hops(&mut self, hops: Hops) -> io::Result<()> {
        let (language, next) = (self.language, alternatives(&hops.safe_names(), self.language));
        let victims: Vec<String> = hops.victims().iter().map(|at| hops.name(at)).collect();
        let victims: String = victims.join(", ");
        self.console.say(text!(
            language,
            "So far: {hops}, over {victims}.",
            "Zatím: {hops}, přes {victims}."
        ))?;
        let advice: String = match (hops.may_stop(), hops.may_stop_safely()) {
            _ if !hops.goes_on() => text!(
                language,
                "The king should land where it can jump on: type undo. If you type stop instead, \
                 it may be huffed.",
                "Dáma má doskočit tam, odkud může skákat dál: napiš „zpět“. Když napíšeš „stop“, \
                 soupeř ti ji smí odebrat."
            ),
            (_, false) if next.is_empty() => text!(
                language,
                "You owe another capture, and may be huffed however this one ends: type undo, or \
                 jump on, or stop.",
                "Máš skákat jinak, a po tomto skoku ti soupeř smí odebrat figuru. Napiš „zpět“, \
                 nebo skákej dál, nebo napiš „stop“."
            ),
            (false, _) => {
                text!(language, "You must jump on: type {next}.", "Musíš skákat dál: napiš {next}.")
            }
            (true, true) => text!(
                language,
                "Jump on with {next}, or type stop.",
                "Skákej dál ({next}), nebo napiš „stop“."
            ),
            (true, false) => text!(
                language,
                "Jump on with {next}. If you type stop instead, the piece may be huffed.",
                "Skákej dál: napiš {next}. Když napíšeš „stop“, soupeř ti smí figuru odebrat."
            ),
        };
        self.console.explain(&advice)
    }

    /// The last move and any huff just before it, each with the position that it was played in.
    fn last_turn(&self) -> Vec<(P, P::Move)> {
        let played = self.game().positions().iter().copied().zip(self.game().moves().to_vec());
        let mut turn: Vec<_> = played.rev().take(2).collect();
        let side = turn.first().map(|(before, _)| before.turn());
        turn.retain(|(before, _)| Some(before.turn()) == side);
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
        let side: String = side_name(before.turn(), language);
        let whose: &str = ByColor { white: "bílého", black: "černého" }[before.turn()];
        self.console.say(text!(
            language,
            "Last move: {side} {names}{kind}",
            "Poslední tah {whose}: {names}{kind}"
        ))
    }

    fn show_status(&mut self) -> io::Result<()> {
        let (position, language) = (*self.game().position(), self.language);
        self.show_last_turn()?;
        if let Some(outcome) = self.game().outcome() {
            self.console.explain(&format!("{}.", language.localize(outcome)))?;
            let why = position.why_ended(outcome.reason(), language);
            return why.map_or(Ok(()), |why| self.console.explain(&why));
        }
        if position.is_check() {
            let side: String = side_name(position.turn(), language);
            self.console.say(text!(language, "{side} is in check.", "{side} je v šachu."))?;
        }
        self.show_huffs()?;
        self.show_draws()
    }

    fn show_huffs(&mut self) -> io::Result<()> {
        let (language, huffs) = (self.language, self.huffs());
        let squares: Vec<Square> = huffs.iter().filter_map(|&mv| P::huffed_by(mv)).collect();
        if squares.is_empty() {
            return Ok(());
        }
        let (side, duty) = (side_name(!self.game().turn(), language), self.duty(&squares));
        let huffs: String = alternatives(&self.name_moves(huffs), language);
        self.console.explain(&text!(
            language,
            "{side} had to {duty}. Before you move, you may huff: type {huffs}.",
            "{side} měl {duty}. Než táhneš, smíš mu odebrat figuru: napiš {huffs}."
        ))
    }

    fn show_draws(&mut self) -> io::Result<()> {
        let language: Language = self.language;
        if let Some(&claim) = self.game().claims().first()
            && let Ok(outcome) = self.game().clone().claim(claim)
        {
            let outcome = language.localize(outcome);
            return self.console.explain(&text!(
                language,
                "You may claim a draw ({claim}): type draw.",
                "Teď můžeš požadovat remízu: napiš „remíza“. Výsledek by byl: {outcome}."
            ));
        }
        let counts = self.game().draw_counts().into_iter().filter(|count| !count.is_claim());
        let Some(plies) = counts.map(|it| it.plies_left()).filter(|&it| it <= NEAR_DRAW).min()
        else {
            return Ok(());
        };
        let count: u64 = plies.div_ceil(2).into();
        let moves: &str = plural(count, ["move", "moves"], ["tah", "tahy", "tahů"], language);
        self.console.explain(&text!(
            language,
            "If nothing changes, you have {count} {moves} left before the game is drawn.",
            "Pokud se nic nezmění, máš do remízy už jen {count} {moves}."
        ))
    }
}
