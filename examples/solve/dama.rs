//! How a dáma ending comes out.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::time::Instant;

use board_examples::{Finding, Language, SolveBar};
use dama_rules::endgame::{Progress, Solution, SolveError, Tables, Value};
use dama_rules::{Color, Forecast, Game, Move, Position, Rules};
use serde_json::json;

use crate::{Answer, Arguments};

pub(crate) struct Solver<'a> {
    arguments: &'a Arguments,
    rules: Rules,
    tables: Tables,
}

impl<'a> Solver<'a> {
    pub(crate) fn new(arguments: &'a Arguments, rules: Rules) -> anyhow::Result<Solver<'a>> {
        let tables = arguments.endgames.open(arguments.threads.get().into())?;
        Ok(Solver { arguments, rules, tables })
    }

    pub(crate) fn solve_all(&self) -> anyhow::Result<Finding> {
        let solved = self.tables.solve_all_until(self.rules, self.report());
        solved.map_err(|error| self.arguments.endgames.explain(error))?;
        let pieces = self.arguments.endgames.pieces;
        writeln!(io::stdout(), "Every ending of up to {pieces} pieces is solved.")?;
        Ok(Finding::AllWell)
    }

    pub(crate) fn list_longest_wins(&self) -> anyhow::Result<Finding> {
        let solved = self.tables.solve_all_until(self.rules, self.report());
        let wins = solved.and_then(|()| self.tables.longest_wins(self.rules));
        for (position, solution) in wins.map_err(|error| self.arguments.endgames.explain(error))? {
            let json = json!({ "distance": solution.distance(), "fen": position.to_string() });
            let text = format!("{position}  {}.", result(&solution, position.turn()));
            Answer { json, text }.print(self.arguments.json)?;
        }
        Ok(Finding::AllWell)
    }

    pub(crate) fn answer(&self, fen: &str) -> anyhow::Result<Answer> {
        let position = Position::from_fen(fen, self.rules)?;
        let started = Instant::now();
        let solved = self.tables.solve_until(&position, self.report());
        let explain = |error: SolveError| self.arguments.endgames.explain(error);
        if let Err(error @ SolveError::File(_)) = solved {
            return Err(explain(error));
        }
        let solution = solved.ok();
        let moves = solution.and_then(|_| self.tables.probe_moves(&position));
        // A draw and a finished game take no search.
        let in_time =
            solution.filter(|it| it.distance().unwrap_or(0) == 0 || !self.is_time_up(started));
        let forecast = in_time.and_then(|_| self.tables.forecast(&Game::new(position)));
        if solved.is_ok() {
            self.arguments.endgames.warn_of_faults(&self.tables, Language::English);
        }
        let best: Option<Move> = moves.iter().flatten().next().map(|&(mv, _)| mv);
        let game_best: Option<Move> = forecast.and_then(|forecast| forecast.best_move());
        let forces = |side| solution.map(|solution| solution.can_force_capture(side));
        let mut json = json!({
            "value": word(solution.map(|solution| solution.value())),
            "distance": solution.and_then(|solution| solution.distance()),
            "best": best.map(|mv| written(&position, mv)),
            "no_forced_capture": solution.map(|solution| solution.no_forced_capture()),
            "white_can_force_capture": forces(Color::White),
            "black_can_force_capture": forces(Color::Black),
            "why_unknown": solved.err().map(|error| explain(error).to_string()),
            "holds": forecast.map(|forecast| forecast.holds()),
            "game_value": word(forecast.and_then(|forecast| forecast.value())),
            "game_best": game_best.map(|mv| written(&position, mv)),
        });
        let mut text: String = match solved {
            Ok(solution) => verdict(&position, &solution, best, forecast),
            Err(error) => format!("Unknown: {}.", explain(error)),
        };
        if self.arguments.moves {
            let listed = moves.map(|moves| list(&position, &moves));
            json["moves"] = json!(listed.as_ref().map(|listed| &listed.json));
            text.extend(listed.map(|listed| listed.text));
        }
        Ok(Answer { json, text })
    }

    /// Shows one solve's progress, and cancels it when its time is up.
    fn report(&self) -> impl FnMut(Progress) -> ControlFlow<()> {
        let (mut bar, started) = (SolveBar::default(), Instant::now());
        move |progress| {
            bar.show(progress);
            match self.is_time_up(started) {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        }
    }

    fn is_time_up(&self, started: Instant) -> bool {
        self.arguments.timeout.is_some_and(|timeout| started.elapsed() >= timeout)
    }
}

/// The tables' answer, and what becomes of it in a game that starts from the position.
fn verdict(
    position: &Position,
    solution: &Solution,
    table_move: Option<Move>,
    forecast: Option<Forecast>,
) -> String {
    let result = result(solution, position.turn());
    let caveat: &str = match forecast.map(|forecast| (forecast.holds(), forecast.value())) {
        Some((true, _)) => "",
        Some((_, Some(Value::Draw))) => {
            " without the draw counts, but that does not hold in a game: a count draws it"
        }
        Some((_, Some(_))) => {
            " without the draw counts, but that does not hold in a game: the win leaves the tables' line, now or later"
        }
        _ => " without the draw counts, and that may not hold in a game",
    };
    let settled = forecast.filter(|forecast| forecast.value().is_some());
    let best = settled.map_or(table_move, |forecast| forecast.best_move());
    let best = best.map(|mv| format!(" Best is {}.", written(position, mv)));
    format!("{result}{caveat}.{}", best.unwrap_or_default())
}

fn list(position: &Position, moves: &[(Move, Solution)]) -> Answer {
    let (mut objects, mut phrases) = (Vec::new(), Vec::new());
    for &(mv, worth) in moves {
        let (text, value, distance) = (written(position, mv), worth.value(), worth.distance());
        let plies = distance.map(|plies| format!(" in {plies}")).unwrap_or_default();
        phrases.push(format!("{text} {value}{plies}"));
        objects.push(json!({ "move": text, "value": value.to_string(), "distance": distance }));
    }
    let phrases: String = if moves.is_empty() { "none".into() } else { phrases.join(", ") };
    Answer { json: objects.into(), text: format!(" Moves, without the draw counts: {phrases}.") }
}

fn written(position: &Position, mv: Move) -> String {
    position.notate(mv).map_or_else(|_| mv.to_string(), |text| text.to_string())
}

fn word(value: Option<Value>) -> String {
    value.map_or("unknown".into(), |value| value.to_string())
}

fn result(solution: &Solution, turn: Color) -> String {
    let winner = name(if solution.value() == Value::Win { turn } else { !turn });
    match (solution.distance(), Color::ALL.map(|side| solution.can_force_capture(side))) {
        (Some(0), _) => format!("{winner} has won"),
        (Some(1), _) => format!("{winner} wins in 1 ply"),
        (Some(plies), _) => format!("{winner} wins in {plies} plies"),
        (None, [false, false]) => "A draw: no capture can be forced".into(),
        (None, [true, false]) => "A draw, though White can force a capture".into(),
        (None, [false, true]) => "A draw, though Black can force a capture".into(),
        (None, [true, true]) => "A draw, though either side can force a capture".into(),
    }
}

fn name(side: Color) -> &'static str {
    if side == Color::White { "White" } else { "Black" }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    fn answer(rules: Rules, fen: &str) -> Answer {
        let arguments = Arguments::parse_from(["solve", "dama", "--moves"]);
        Solver::new(&arguments, rules).unwrap().answer(fen).unwrap()
    }

    #[test]
    fn a_win_that_does_not_hold_says_so() {
        let Answer { json, text } = answer(Rules::RUSSIAN, "W:Wa1,g1,Kb8:BKh8");
        let fields = ["value", "distance", "holds", "game_value"].map(|field| &json[field]);
        assert_eq!(json!(fields), json!(["win", 61, false, "win"]));
        assert!(text.contains("does not hold in a game"), "{text}");
    }

    #[test]
    fn when_the_time_is_up_the_tables_answer_alone() {
        let arguments = Arguments::parse_from(["solve", "dama", "--timeout", "0s"]);
        let (solver, fen) = (Solver::new(&arguments, Rules::DAMA).unwrap(), "W:WKe5:BKa1");
        solver.tables.solve(&fen.parse().unwrap()).unwrap();
        let Answer { json, text } = solver.answer(fen).unwrap();
        assert!(text.ends_with("may not hold in a game. Best is e5-h8."), "{text}");
        let fields = ["value", "holds", "game_value"].map(|field| &json[field]);
        assert_eq!(json!(fields), json!(["win", null, "unknown"]));
        assert_eq!(solver.answer("W:WKc1:BKh8").unwrap().json["holds"], true);
    }

    #[test]
    fn a_win_that_holds_is_plain_and_its_moves_are_listed() {
        let Answer { json, text } = answer(Rules::DAMA, "W:WKe5:BKa1");
        assert!(text.starts_with("White wins in 3 plies. Best is e5-h8. Moves"), "{text}");
        assert_eq!(json["moves"][0], json!({ "move": "e5-h8", "value": "win", "distance": 3 }));
        assert_eq!(json["holds"], true);
    }
}
