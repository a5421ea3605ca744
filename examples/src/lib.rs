//! What the example programs share: the `GAME` argument, exit codes and safe output.

#[cfg(doctest)]
mod manual;

use std::io::{self, Write};
use std::process::ExitCode;
use std::str::FromStr;

use anyhow::Context;
use chess_rules::FenOptions;
use dama_rules::Rules;

/// The help text of the `GAME` argument.
pub const GAME_HELP: &str = "chess, chess960, or a dáma rule set (dama, czech, english, russian, \
                             brazilian, pool) with any +options, such as czech+huffing";

/// The `GAME` argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    /// `chess` or `chess960`.
    Chess {
        /// Whether it is `chess960`.
        chess960: bool,
    },
    /// A dáma rule set.
    Dama(Rules),
}

impl FromStr for GameKind {
    type Err = String;

    fn from_str(text: &str) -> Result<GameKind, String> {
        match text.trim().to_lowercase().as_str() {
            "chess" => Ok(GameKind::Chess { chess960: false }),
            "chess960" => Ok(GameKind::Chess { chess960: true }),
            rules => rules
                .parse()
                .map(GameKind::Dama)
                .map_err(|error| format!("{error} (or chess, chess960)")),
        }
    }
}

/// The chess position of `fen`, or the usual start.
///
/// # Errors
/// If the FEN is bad.
pub fn chess_position(fen: Option<&str>, chess960: bool) -> anyhow::Result<chess_rules::Position> {
    let read =
        |fen| chess_rules::Position::from_fen_with(fen, FenOptions::new().chess960(chess960));
    Ok(fen.map(read).transpose()?.unwrap_or_default())
}

/// The dáma position of `fen`, or the start.
///
/// # Errors
/// If the FEN is bad.
pub fn dama_position(fen: Option<&str>, rules: Rules) -> anyhow::Result<dama_rules::Position> {
    Ok(fen.map_or(Ok(dama_rules::Position::start(rules)), |fen| {
        dama_rules::Position::from_fen(fen, rules)
    })?)
}

/// A square by its letter and digit, or by its number in draughts.
///
/// # Errors
/// If it is neither.
pub fn square(text: &str) -> anyhow::Result<board_core::Square> {
    let text = text.trim();
    match text.parse() {
        Ok(number) => {
            dama_rules::notation::numbered_square(number).context("squares are numbered 1 to 32")
        }
        Err(_) => Ok(text.parse()?),
    }
}

/// What a program found in input that it could read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// Exit code 0.
    AllWell,
    /// Exit code 1: a count or a move is wrong.
    SomethingWrong,
}

/// The exit code of a program's result. An error is printed and gives 2, but a closed pipe ends
/// the program quietly.
pub fn exit_code(result: anyhow::Result<Finding>) -> ExitCode {
    let closed = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match result {
        Ok(Finding::AllWell) => ExitCode::SUCCESS,
        Ok(Finding::SomethingWrong) => ExitCode::from(1),
        Err(error) if error.chain().filter_map(|cause| cause.downcast_ref()).any(closed) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            note(&format!("error: {error:#}"));
            ExitCode::from(2)
        }
    }
}

/// Writes a line to standard error, if that is still open.
pub fn note(line: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(line));
}

/// `text` with its control characters and direction overrides spelt out, so that a terminal shows
/// them instead of obeying them.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// The most that [`read_text`] reads.
const LARGEST_TEXT: u64 = 256 << 20;

/// All of a text of positions, in UTF-8 or UTF-16, with `\n` for every line end. Bytes that are
/// neither become U+FFFD, which no position contains, so they matter only outside comments.
///
/// # Errors
/// If it cannot be read, or is larger than 256 MiB.
pub fn read_text(source: impl io::Read) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    io::Read::read_to_end(&mut source.take(LARGEST_TEXT + 1), &mut bytes).context("cannot read")?;
    anyhow::ensure!(bytes.len() as u64 <= LARGEST_TEXT, "it is larger than 256 MiB");
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    let text = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(&bytes).into_owned(),
    };
    Ok(text.replace(['\u{feff}', '\u{1a}'], "").replace("\r\n", "\n").replace('\r', "\n"))
}
