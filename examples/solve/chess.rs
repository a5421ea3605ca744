//! Whether each side can still mate, and what the tables say.

use board_examples::chess_position;
use chess_rules::proof::{Budget, Verdict};
use chess_rules::syzygy::Tablebase;
use chess_rules::{Color, Move, Position};
use serde_json::json;

use crate::Answer;
use crate::syzygy::Probe;

pub(crate) fn answer(
    fen: &str,
    chess960: bool,
    budget: Budget,
    tables: Option<&Tablebase>,
) -> anyhow::Result<Answer> {
    let position = chess_position(Some(fen), chess960)?;
    let probe: Probe = tables.map(|it| Probe::new(it, &position)).transpose()?.unwrap_or_default();
    let [white, black] = Color::ALL.map(|side| position.can_mate(side, budget));
    let uci = |position: &Position, mv: Move| {
        if chess960 { position.uci_chess960(mv).to_string() } else { mv.to_string() }
    };
    let line = |verdict: &Verdict| {
        let Verdict::Yes(line) = verdict else { return None };
        Some(written(position, line, uci))
    };
    Ok(Answer {
        json: json!({
            "white": word(&white),
            "black": word(&black),
            "white_line": line(&white),
            "black_line": line(&black),
            "wdl": probe.wdl.map(|wdl| wdl as i8),
            "dtz": probe.dtz,
            "best": probe.best.map(|best| uci(&position, best.mv)),
        }),
        text: format!(
            "White {}. Black {}.{}",
            phrase(position, &white),
            phrase(position, &black),
            probe.sentences(&position)
        ),
    })
}

fn word(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Yes(_) => "yes",
        Verdict::No => "no",
        Verdict::Unknown => "unknown",
    }
}

fn phrase(position: Position, verdict: &Verdict) -> String {
    let san = |position: &Position, mv: Move| {
        position.notate(mv).map_or_else(|_| mv.to_string(), |text| text.to_string())
    };
    match verdict {
        Verdict::Yes(line) if line.is_empty() => "has mated".into(),
        Verdict::Yes(line) => format!("can mate: {}", written(position, line, san).join(" ")),
        Verdict::No => "cannot mate".into(),
        Verdict::Unknown => "may or may not be able to mate (try a greater --budget)".into(),
    }
}

fn written(
    mut position: Position,
    line: &[Move],
    write: impl Fn(&Position, Move) -> String,
) -> Vec<String> {
    let mut texts = Vec::new();
    for &mv in line {
        texts.push(write(&position, mv));
        position.play_unchecked(mv);
    }
    texts
}
