//! Replays every game of PGN or PDN files, checks each move and says how the game stands.

mod games;
mod report;

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, anyhow, ensure};
use board_core::record::{Encoding, ReadErrorKind, Reader};
use board_examples::{Finding, GAME_HELP, GameKind, exit_code, note};
use chess_rules::Language;
use clap::Parser;
use games::{Chess, Dama, Referee};
use report::Report;

/// Replays every game of PGN or PDN files, checks each move and says how the game stands.
///
/// A bad game is reported and the next one read. Exits with 0 if every game is legal, 1 if one is
/// not, and 2 if a file cannot be read.
#[derive(Parser)]
#[command(
    name = "referee",
    after_help = "Example: referee czech games.pdn --encoding windows-1250"
)]
struct Args {
    #[arg(help = GAME_HELP)]
    game: GameKind,
    /// The files to read; standard input if there are none, or for -
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one line of JSON for each game
    #[arg(long)]
    json: bool,
    /// The language of the chess pieces' letters: en, or cs for K D V S J
    #[arg(long, default_value = "en", value_parser = language)]
    language: Language,
    /// The files' encoding, such as windows-1250 or windows-1251; UTF-16 is recognised unasked
    #[arg(long, value_name = "NAME", default_value = "utf-8")]
    encoding: Encoding,
}

fn language(name: &str) -> Result<Language, &'static str> {
    match name.to_lowercase().as_str() {
        "en" | "english" => Ok(Language::English),
        "cs" | "cz" | "czech" => Ok(Language::Czech),
        _ => Err("the languages are en and cs"),
    }
}

fn main() -> ExitCode {
    let args = Args::parse();
    exit_code(match args.game {
        GameKind::Chess { chess960 } => run(&args, &Chess { chess960, language: args.language }),
        GameKind::Dama(rules) => run(&args, &Dama::new(rules)),
    })
}

#[derive(Default)]
struct Totals {
    games: u64,
    bad_games: u64,
}

fn run(args: &Args, referee: &impl Referee) -> anyhow::Result<Finding> {
    let mut out = BufWriter::new(io::stdout().lock());
    let (mut totals, mut unread) = (Totals::default(), 0);
    let standard_input = [PathBuf::from("-")];
    for path in if args.files.is_empty() { &standard_input } else { &args.files[..] } {
        let (name, input) = if *path == standard_input[0] {
            ("standard input".into(), Ok(Box::new(io::stdin().lock()) as Box<dyn Read>))
        } else {
            (path.display().to_string(), File::open(path).map(|file| Box::new(file) as _))
        };
        let read = match input {
            Ok(input) => judge_file(args, referee, &name, input, &mut out, &mut totals)?,
            Err(error) => Err(error.into()),
        };
        if let Err(error) = read {
            note(&format!("error: cannot read {name}: {error}"));
            unread += 1;
        }
    }
    if !args.json {
        let Totals { games, bad_games } = totals;
        let plural = if games == 1 { "" } else { "s" };
        writeln!(out, "{games} game{plural}, {bad_games} with an error")?;
        out.flush()?;
    }
    ensure!(unread == 0, "{unread} of the files could not be read");
    Ok(if totals.bad_games == 0 { Finding::AllWell } else { Finding::SomethingWrong })
}

/// Reports each game of one file. The inner error is the file's, after which others can be read.
fn judge_file<R: Referee>(
    args: &Args,
    referee: &R,
    name: &str,
    input: impl Read,
    out: &mut impl Write,
    totals: &mut Totals,
) -> anyhow::Result<anyhow::Result<()>> {
    let mut reader = Reader::with_options(input, referee.options()).encoding(args.encoding);
    let games_before = totals.games;
    for read in &mut reader {
        let error = read.as_ref().err();
        if let Some(ReadErrorKind::Io(cause)) = error.map(|error| error.kind()) {
            return Ok(Err(anyhow!("{cause}")));
        }
        let record = read.as_ref().ok().or(error.and_then(|error| error.record()));
        let report = Report::new(referee, record.context("a game has no record")?, error)?;
        totals.games += 1;
        if args.json {
            writeln!(out, "{}", report.json())?;
        } else {
            writeln!(out, "{}. {report}", totals.games)?;
        }
        // A program that feeds games one by one waits for each answer.
        out.flush()?;
        if let Some(error) = error {
            totals.bad_games += 1;
            note(&format!("{name}: {error}"));
        }
    }
    if totals.games == games_before {
        note(&format!("warning: {name} has no games"));
    }
    if let Some(line) = reader.latin1_fallback() {
        note(&format!(
            "warning: {name}: line {line} is not UTF-8 and was read as Latin-1; if names look \
             wrong, try --encoding windows-1250 (Czech) or windows-1251 (Russian)"
        ));
    }
    Ok(Ok(()))
}
