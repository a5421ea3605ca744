//! How a dáma ending comes out.

use std::time::Duration;

use dama_rules::endgame::{Solution, SolveError, Tables, Value};
use dama_rules::{Color, Position, Rules};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use serde_json::json;

use crate::Answer;

/// A solve that is over sooner shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(200);

pub(crate) fn answer(fen: &str, rules: Rules, tables: &Tables) -> anyhow::Result<Answer> {
    let position = Position::from_fen(fen, rules)?;
    let solved = solve(tables, &position);
    let solution = solved.ok();
    let best = tables.best_move(&position);
    let best = best.map(|mv| position.notate(mv)).transpose()?.map(|text| text.to_string());
    let forces = |side| solution.map(|solution| solution.can_force_capture(side));
    let json = json!({
        "value": solution.map_or("unknown".into(), |solution| solution.value().to_string()),
        "distance": solution.and_then(|solution| solution.distance()),
        "best": best,
        "no_forced_capture": solution.map(|solution| solution.no_forced_capture()),
        "white_can_force_capture": forces(Color::White),
        "black_can_force_capture": forces(Color::Black),
        "why_unknown": solved.err().map(why_unknown),
    });
    let text = match solved {
        Ok(solution) => {
            let best = best.map(|text| format!(" Best is {text}.")).unwrap_or_default();
            format!("{}.{best}", result(&solution, position.turn()))
        }
        Err(error) => format!("Unknown: {}.", why_unknown(error)),
    };
    Ok(Answer { json, text })
}

/// With a progress bar if it takes long and standard error is a terminal.
fn solve(tables: &Tables, position: &Position) -> Result<Solution, SolveError> {
    let mut bar = None;
    tables.solve_with(position, |progress| {
        let bar = bar.get_or_insert_with(|| hidden_bar(progress.total()));
        if bar.is_hidden() && bar.elapsed() > PATIENCE {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        bar.set_position(progress.done());
    })
}

fn hidden_bar(total: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("solving {wide_bar} {percent:>3}%, {eta} left");
    ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden())
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear)
}

fn why_unknown(error: SolveError) -> String {
    match error {
        SolveError::TooManyPieces { .. } => format!("{error} (see --pieces)"),
        SolveError::MemoryLimit { .. } => format!("{error} (see --memory)"),
        _ => error.to_string(),
    }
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
