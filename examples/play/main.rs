//! Chess, a variant or dáma in the terminal, between two people or against the computer.

mod commands;
mod console;
mod endgames;
mod engine;
mod evaluate;
mod game;
mod rules;
mod save;
mod score_sheet;
mod session;
mod start;
#[cfg(test)]
mod tests;
mod vocabulary;

use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use board_core::ByColor;
use board_core::record::Encoding;
use board_examples::records::ENCODING_HELP;
use board_examples::{
    Finding, GAME_HELP, GameKind, LANGUAGE_HELP, Language, TableArguments, chess_position,
    dama_position, exit_code_in, language, variant_position,
};
use chess_rules::FenOptions;
use clap::Parser;

use crate::console::Console;
use crate::game::Played;
use crate::session::{Player, Session};
use crate::start::Start;

/// Plays a game in the terminal: by default against the computer, with colours drawn by lot.
#[derive(Parser)]
#[command(
    name = "play",
    after_help = format!("{}

Examples:
  play dama
  play chess --white human --black human --save club.pgn
  play chess --resume club.pgn
  play crazyhouse --level 3
  play šachy --language cs        (česky; příkazy ti ve hře ukáže nápověda)

Exit code: 0 if all is well, 1 if the game to resume has a fault, 2 if the call or a file cannot be used.", vocabulary::help(None, Language::English))
)]
struct Arguments {
    #[arg(help = GAME_HELP)]
    game: GameKind,
    /// The position to start from
    #[arg(long, conflicts_with = "resume")]
    fen: Option<String>,
    /// Who plays White
    #[arg(long)]
    white: Option<Player>,
    /// Who plays Black
    #[arg(long)]
    black: Option<Player>,
    /// Save the game in this new file after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Go on with the game in this file, and save it there unless --save is given
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    #[arg(long, value_name = "NAME", default_value = "utf-8", help = ENCODING_HELP)]
    encoding: Encoding,
    /// The computer's strength, from 1 to 6; each level thinks ten times as long
    #[arg(long, default_value = "5", value_parser = clap::value_parser!(u32).range(1..=6))]
    level: u32,
    #[arg(long, default_value = "en", value_parser = language, help = LANGUAGE_HELP)]
    language: Language,
    #[command(flatten)]
    endgames: TableArguments,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let is_shown = io::stdout().is_terminal();
    let wants_color = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && env::var_os("TERM").is_none_or(|name| name != "dumb");
    let console = Console {
        input: &mut io::stdin().lock(),
        output: &mut io::stdout().lock(),
        is_interactive: is_shown && io::stdin().is_terminal(),
        has_color: is_shown && wants_color,
    };
    exit_code_in(arguments.language, run_game(&arguments, console))
}

fn run_game(arguments: &Arguments, console: Console<'_>) -> anyhow::Result<Finding> {
    let fen = arguments.fen.as_deref();
    match start::resumed_variant(arguments).map_or(arguments.game, GameKind::Variant) {
        GameKind::Chess { chess960 } => {
            let drawn = chess_rules::Position::chess960(fastrand::u32(..960));
            let drawn = drawn.filter(|_| chess960 && fen.is_none());
            let position = drawn.map_or_else(|| chess_position(fen, chess960), Ok)?;
            run(arguments, position, FenOptions::new().chess960(chess960).into(), console)
        }
        GameKind::Variant(variant) => {
            run(arguments, variant_position(fen, variant)?, variant.into(), console)
        }
        GameKind::Dama(rules) => run(arguments, dama_position(fen, rules)?, rules, console),
    }
}

fn run<P: Played>(
    arguments: &Arguments,
    position: P,
    options: P::ReadOptions,
    console: Console<'_>,
) -> anyhow::Result<Finding> {
    let start = match &arguments.resume {
        Some(path) => start::resume(arguments, path, options)?,
        None => Some(start::begin(arguments, position)?),
    };
    let Some(Start { sheet, players }) = start else { return Ok(Finding::SomethingWrong) };

    let flipped = players == ByColor { white: Player::Computer, black: Player::Human };
    let mut session = Session {
        sheet,
        players,
        nodes: 10_u64.pow(arguments.level + 1),
        flipped,
        language: arguments.language,
        console,
    };
    let played = session.play();
    let closed = session.sheet.close(session.console.output);
    played.and(closed).map(|()| Finding::AllWell)
}
