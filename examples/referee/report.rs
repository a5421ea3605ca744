//! How one game stands, as a line for people or for programs.

use std::collections::HashMap;

use board_core::Game;
use board_core::record::{GameResult, ReadError, Record};
use board_examples::{Language, alternatives, plural, printable, side_name, text};
use serde_json::{Map, Value, json};

use crate::games::Referee;

pub(crate) struct Report<'a, R: Referee> {
    referee: &'a R,
    record: &'a Record<R::Position>,
    /// The main line alone, so that the rules judge it and not the `Result` tag.
    game: Game<R::Position>,
    error: Option<&'a ReadError<R::Position>>,
}

impl<'a, R: Referee> Report<'a, R> {
    pub(crate) fn new(
        referee: &'a R,
        record: &'a Record<R::Position>,
        error: Option<&'a ReadError<R::Position>>,
    ) -> anyhow::Result<Self> {
        Ok(Report { referee, record, game: referee.replay(record)?, error })
    }

    /// A game whose tags are at fault has no start, whatever its record says.
    pub(crate) fn json(&self, has_start: bool) -> Value {
        let (moves, fen) = self.referee.describe(self.record, &self.game);
        let outcome = self.game.outcome();
        let mut report = json!({
            "tags": self.tags(),
            "moves": null,
            "fen": has_start.then_some(fen),
            "winner": outcome.and_then(|outcome| outcome.winner()).map(|winner| winner.name()),
            "reason": outcome.map(|outcome| outcome.reason().to_string()),
            "contradicted": self.is_contradicted(),
            "ended_at": self.game.ended_at(),
            "claims": self.claims(),
            "draw_in": self.game.draw_in().filter(|_| has_start),
            "huffable": self.referee.huffable(&self.game),
            "error": self.error.map(|error| json!({
                "line": error.line(),
                "column": error.column(),
                "message": error.kind().to_string(),
            })),
        });
        // `json!` would copy them.
        report["moves"] = moves.into();
        if let Some(variant) = self.referee.variant(&self.game) {
            report["variant"] = has_start.then_some(variant).into();
        }
        report
    }

    /// The last of a repeated tag has its name, and the earlier ones `Name 1`, `Name 2`. No tag's own
    /// name has a space.
    fn tags(&self) -> Map<String, Value> {
        let (mut tags, mut repeats) = (Map::new(), HashMap::<&str, usize>::new());
        for (name, value) in self.record.tags() {
            if let Some(earlier) = tags.insert(name.into(), value.into()) {
                let number: &mut usize = repeats.entry(name).or_default();
                *number += 1;
                tags.insert(format!("{name} {number}"), earlier);
            }
        }
        tags
    }

    /// Whether the rules end the game otherwise than its result or its `Result` tag says.
    fn is_contradicted(&self) -> bool {
        let Some(outcome) = self.game.outcome().filter(|_| self.error.is_none()) else {
            return false;
        };
        let mut tagged = Record::new(*self.game.start());
        let _ = tagged.set_tag("Result", self.record.tag("Result").unwrap_or("*"));
        [self.record.result(), tagged.result()].into_iter().any(|result| {
            matches!(result, GameResult::Win(_) | GameResult::Draw)
                && result.winner() != outcome.winner()
        })
    }

    fn claims(&self) -> Vec<String> {
        self.game.claims().iter().map(ToString::to_string).collect()
    }

    pub(crate) fn line(&self, language: Language) -> String {
        let [white, black, result] = ["White", "Black", "Result"]
            .map(|name| printable(self.record.tag(name).unwrap_or("?")));
        let plies: u64 = self.game.moves().len() as u64;
        let unit: &str =
            plural(plies, ["ply", "plies"], ["půltah", "půltahy", "půltahů"], language);
        let status: String = match self.error.map(ReadError::line) {
            Some(line) => text!(language, "error on line {line}", "chyba na řádku {line}"),
            None => self.status(language) + &self.remarks(language),
        };
        format!("{white} - {black} ({result}), {plies} {unit}: {status}")
    }

    fn status(&self, language: Language) -> String {
        if let Some(outcome) = self.game.outcome() {
            return language.localize(outcome).to_string();
        }
        let side: String = side_name(self.game.turn(), language);
        let mut status: String = text!(language, "{side} to move", "{side} je na tahu");
        let huffable: String = alternatives(&self.referee.huffable(&self.game), language);
        if !huffable.is_empty() {
            status += &text!(
                language,
                ", and a huff is due on {huffable}",
                " a smí za neskákání odebrat figuru na poli {huffable}"
            );
        }
        let claims = self.game.claims();
        if !claims.is_empty() {
            let names: String = self.claims().join(" or ");
            let sentences: String =
                claims.iter().map(|claim| format!("; {}", language.localize(claim))).collect();
            status += &text!(language, ", and may claim {names}", "{sentences}");
        }
        status
    }

    /// Where the record and the rules disagree.
    fn remarks(&self, language: Language) -> String {
        let mut remarks = String::new();
        if self.record.result() == GameResult::BothLose {
            remarks += &text!(
                language,
                "; the result says that both sides forfeited",
                "; podle výsledku prohrály obě strany kontumačně"
            );
        } else if self.is_contradicted() {
            remarks += &text!(
                language,
                "; the result contradicts the board",
                "; výsledek odporuje pozici"
            );
        }
        if let Some(ply) = self.game.ended_at().filter(|&ply| ply < self.game.moves().len()) {
            remarks += &text!(
                language,
                "; the rules first ended the game at ply {ply}",
                "; podle pravidel partie skončila už po {ply}. půltahu"
            );
        }
        remarks
    }
}

#[cfg(test)]
mod tests {
    use board_core::record::Reader;
    use board_examples::records::{Chess, Dama, GameRules};
    use board_examples::{GameKind, Language, TableArguments};
    use dama_rules::Rules;

    use super::Report;

    const CHESS: GameKind = GameKind::Chess { chess960: false };

    #[test]
    fn a_huff_that_is_due_is_named() {
        let tables = TableArguments { tables: None, pieces: 2, memory: 1 };
        let referee = Dama::new(Rules::DAMA, &tables).unwrap();
        let games: [(&str, &str); 2] = [
            ("[Variant \"czech+huffing\"] 1. c3-d4 f6-e5 2. a3-b4 *", "d4"),
            ("[Variant \"english+huffing\"] 1. 11-15 22-18 2. 9-13 *", "15"),
        ];
        for (text, square) in games {
            let record = text.parse().unwrap();
            let report = Report::new(&referee, &record, None).unwrap();
            let [english, czech] = [Language::English, Language::Czech].map(|it| report.line(it));
            assert!(
                english.ends_with(&format!("to move, and a huff is due on {square}")),
                "{english}"
            );
            assert!(czech.ends_with(&format!("odebrat figuru na poli {square}")), "{czech}");
            assert_eq!(report.json(true)["huffable"], serde_json::json!([square]));
        }
    }

    #[test]
    fn a_game_is_of_its_tags_variant_or_else_of_the_arguments() {
        let report = |game: &str, text: &str| {
            let referee = Chess::new(game.parse().unwrap(), Language::English);
            let mut reader = Reader::with_options(text.as_bytes(), referee.options());
            Report::new(&referee, &reader.next().unwrap().unwrap(), None).unwrap().json(true)
        };
        let raid = "1. Nf3 a6 2. Ne5 a5 3. Nxf7 *";
        for (game, tag, variant, reason) in [
            ("chess", "", "chess", None),
            ("atomic", "", "atomic", Some("explosion")),
            ("chess", "[Variant \"Atomic\"]", "atomic", Some("explosion")),
            ("atomic", "[Variant \"Standard\"]", "chess", None),
            ("chess960", "[Variant \"King of the Hill\"]", "king-of-the-hill", None),
        ] {
            let json = report(game, &format!("{tag} {raid}"));
            assert_eq!((&json["variant"], json["reason"].as_str()), (&variant.into(), reason));
        }
        let json = report("crazyhouse", "1. e4 d5 2. exd5 Qxd5 3. @e4 *");
        assert_eq!(json["moves"][4], "P@e4");
        assert_eq!(json["fen"], "rnb1kbnr/ppp1pppp/8/3q4/4P3/8/PPPP1PPP/RNBQKBNR[p] b KQkq - 0 3");
        let json = report("three-check", "1. e4 f6 2. Qh5+ *");
        assert!(json["fen"].as_str().unwrap().ends_with(" b KQkq - 2+3 1 2"));
    }

    #[test]
    fn the_plies_to_the_nearest_draw_are_given() {
        let tables = TableArguments { tables: None, pieces: 2, memory: 1 };
        let dama = Dama::new(Rules::DAMA, &tables).unwrap();
        for (text, plies) in [
            ("[Variant \"czech\"] [FEN \"W:WKc1,Ke1:BKd8\"] 1. c1-a3 *", Some(9)),
            ("[Variant \"english\"] *", Some(80)),
            ("[Variant \"thai\"] *", None),
        ] {
            let json = Report::new(&dama, &text.parse().unwrap(), None).unwrap().json(true);
            assert_eq!(json.get("draw_in"), Some(&plies.into()), "{text}");
        }
        let chess = Chess::new(CHESS, Language::English);
        for (text, plies) in [
            ("1. e4 Nf6 2. Nc3 *", Some(98)),
            ("[FEN \"7k/8/6K1/8/8/8/8/R7 w - - 120 90\"] *", Some(0)),
            ("1. f3 e5 2. g4 Qh4 *", None),
            ("[Variant \"Atomic\"] 1. Nf3 *", Some(99)),
            ("[Variant \"Crazyhouse\"] 1. Nf3 *", None),
        ] {
            let json = Report::new(&chess, &text.parse().unwrap(), None).unwrap().json(true);
            assert_eq!(json.get("draw_in"), Some(&plies.into()), "{text}");
        }
    }

    #[test]
    fn the_line_is_in_czech_on_request() {
        let referee = Chess::new(CHESS, Language::Czech);
        for (text, ending) in [
            ("1. f3 *", "1 půltah: Černý je na tahu"),
            ("1. f3 e5 2. g4 Qh4 1-0", "4 půltahy: Černý vyhrál matem; výsledek odporuje pozici"),
            (
                "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 *",
                "8 půltahů: Bílý je na tahu; lze reklamovat remízu pro trojnásobné opakování pozice",
            ),
        ] {
            let record = text.parse().unwrap();
            let line = Report::new(&referee, &record, None).unwrap().line(Language::Czech);
            assert!(line.ends_with(ending), "{line}");
        }
    }

    #[test]
    fn a_result_that_the_board_does_not_show_is_mentioned() {
        let referee = Chess::new(CHESS, Language::English);
        let endings = [
            ("1. f3 e5 2. g4 Qh4 0-1", "by checkmate"),
            ("1. f3 e5 2. g4 Qh4 *", "by checkmate"),
            ("1. f3 e5 2. g4 Qh4 1-0", "; the result contradicts the board"),
            ("1. f3 e5 2. g4 Qh4 1/2-1/2", "; the result contradicts the board"),
            ("[Result \"1-0\"] 1. f3 e5 2. g4 Qh4 0-1", "; the result contradicts the board"),
            (
                "[FEN \"7k/8/5K2/8/8/8/8/6Q1 w - -\"] 1. Qg6 1-0",
                "; the result contradicts the board",
            ),
            ("[FEN \"7k/8/5K2/8/8/8/8/6Q1 w - -\"] 1. Qg6 1/2-1/2", "by stalemate"),
            (
                "[FEN \"7k/8/8/8/8/8/r7/K7 w - -\"] 1. Kxa2 0-1",
                "; the result contradicts the board",
            ),
            ("1. f3 1-0", "to move"),
            ("[Result \"0-0\"] 1. f3 *", "; the result says that both sides forfeited"),
        ];
        for (text, ending) in endings {
            let record = text.parse().unwrap();
            let report = Report::new(&referee, &record, None).unwrap();
            let line = report.line(Language::English);
            assert!(line.ends_with(ending), "{line}");
            assert_eq!(report.json(true)["contradicted"], ending.contains("contradicts"), "{text}");
        }
    }
}
