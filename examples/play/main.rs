//! Chess, a variant or dáma in the terminal, between two people or against the computer.

mod chess_aids;
mod commands;
mod conceding;
mod console;
mod endgames;
mod engine;
mod evaluate;
mod game;
mod keyboard;
mod moving;
mod players;
mod rules;
mod save;
mod score_sheet;
mod session;
mod shelf;
mod start;
#[cfg(test)]
mod tests;
mod view;
mod words;

use std::env;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use board_core::ByColor;
use board_core::record::Encoding;
use board_examples::records::ENCODING_HELP;
use board_examples::{
    Finding, GAME_HELP, GameKind, LANGUAGE_HELP, Language, TableArguments, chess_position,
    dama_position, exit_code_in, language, variant_position,
};
use chess_rules::FenOptions;
use clap::Parser;
use dama_rules::Preset;

use crate::chess_aids::ChessAids;
use crate::console::{Console, Input};
use crate::game::Played;
use crate::players::Player;
use crate::session::{Leaving, Session};
use crate::shelf::Shelf;
use crate::start::{Setting, Start};

/// Plays a game in the terminal: by default against the computer, with colours drawn by lot.
#[derive(Parser)]
#[command(
    name = "play",
    after_help = format!("{}

Examples:
  play dama
  play chess --white human --black human --save club.pgn
  play chess --resume club.pgn
  play chess --tables syzygy --book openings.bin
  play crazyhouse --level 3
  play šachy --language cs        (česky; příkazy ti ve hře ukáže nápověda)

Exit code: 0 if all is well, 1 if the game to resume has a fault, 2 if the call or a file cannot be used.", words::help(None, None, Language::English))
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
    /// The computer's strength, from 1 to 6; each level thinks ten times as long [default: 5, or
    /// that of the game resumed]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=i64::from(players::TOP_LEVEL)))]
    level: Option<u32>,
    /// Chess: the computer plays its openings from this Polyglot book
    #[arg(long, value_name = "FILE")]
    book: Option<PathBuf>,
    #[arg(long, default_value = "en", value_parser = language, help = LANGUAGE_HELP)]
    language: Language,
    #[command(flatten)]
    endgames: TableArguments,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    exit_code_in(arguments.language, run_on_standard_streams(&arguments))
}

fn run_on_standard_streams(arguments: &Arguments) -> anyhow::Result<Finding> {
    let is_shown = io::stdout().is_terminal();
    let is_interactive = is_shown && io::stdin().is_terminal();
    let wants_color = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && env::var_os("TERM").is_none_or(|name| name != "dumb");
    let interrupt: Arc<AtomicBool> = Arc::default();
    let mut console = Console {
        input: match is_interactive {
            true => Input::Keyboard(keyboard::open(&interrupt)?),
            false => Input::Pipe(Box::new(io::stdin().lock())),
        },
        output: &mut io::stdout(),
        has_color: is_shown && wants_color,
        interrupt: &interrupt,
        language: arguments.language,
        has_leaflet_terms: true,
    };
    run_game(arguments, Shelf::of_user().filter(|_| is_interactive), &mut console)
}

fn run_game(
    arguments: &Arguments,
    shelf: Option<Shelf>,
    console: &mut Console<'_>,
) -> anyhow::Result<Finding> {
    let fen = arguments.fen.as_deref();
    let game: GameKind =
        start::resumed_variant(arguments).map_or(arguments.game, GameKind::Variant);
    let aids = ChessAids::open(arguments, game)?;
    let setting = Setting { arguments, shelf, interrupt: Arc::clone(console.interrupt) };
    match game {
        GameKind::Chess { chess960 } => {
            let drawn = chess_rules::Position::chess960(fastrand::u32(..960));
            let drawn = drawn.filter(|_| chess960 && fen.is_none());
            let position = drawn.map_or_else(|| chess_position(fen, chess960), Ok)?;
            run(&setting, &aids, position, FenOptions::new().chess960(chess960).into(), console)
        }
        GameKind::Variant(variant) => {
            run(&setting, &aids, variant_position(fen, variant)?, variant.into(), console)
        }
        GameKind::Dama(rules) => run(&setting, &aids, dama_position(fen, rules)?, rules, console),
    }
}

fn run<P: Played>(
    setting: &Setting<'_>,
    aids: &ChessAids,
    position: P,
    options: P::ReadOptions,
    console: &mut Console<'_>,
) -> anyhow::Result<Finding> {
    let ControlFlow::Continue(offered) = setting.offer_last_game::<P>(options.clone(), console)?
    else {
        return Ok(Finding::AllWell);
    };
    let first: Option<Start<P>> = match offered.as_ref().or(setting.arguments.resume.as_ref()) {
        Some(path) => setting.resume(path, options)?,
        None => Some(setting.begin(position)?),
    };
    let Some(mut start) = first else { return Ok(Finding::SomethingWrong) };
    loop {
        let Start { sheet, players, level } = start;
        let (position, kind) = (*sheet.game().start(), sheet.kind());
        console.has_leaflet_terms =
            !matches!(kind, GameKind::Dama(rules) if rules.preset() != Preset::Dama);
        let mut session = Session {
            sheet,
            players,
            level,
            aids,
            flipped: players == ByColor { white: Player::Computer, black: Player::Human },
            language: console.language,
            console,
            hops: None,
            promotions: Vec::new(),
        };
        let played: anyhow::Result<Leaving> = session.play();
        let closed: anyhow::Result<()> = session.sheet.close(console.output);
        match played.and_then(|leaving| closed.map(|()| leaving))? {
            Leaving::ForGood => return Ok(Finding::AllWell),
            Leaving::ForNewGame => start = setting.begin_again(position, kind, players, level)?,
        }
    }
}
