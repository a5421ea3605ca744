//! Prints the games of PGN or PDN files that meet some conditions, just as the files have them.

mod conditions;
mod encoding;
mod excerpt;
mod goal;
mod joint;
mod printer;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::str::FromStr;

use anyhow::Context;
use board_core::record::{Encoding, Reader};
use board_core::{ParseNameError, Playable};
use board_examples::records::{
    self, Chess, Dama, ENCODING_HELP, FILES_HELP, Failure, Fault, FaultLines, GameRules,
    for_each_game, warning_lines,
};
use board_examples::{
    Finding, GAME_HELP, GameKind, LANGUAGE_HELP, Language, TableArguments, exit_code_in, language,
    note,
};
use clap::{Parser, value_parser};
use conditions::{Conditions, Sifted};
use goal::Goal;
use printer::Printer;

/// Prints the games of PGN or PDN files that meet every condition, just as the files have them.
///
/// Moves are checked only where a condition needs them; a bad game is then reported and left out.
/// Exits with 0 if there was none, 1 if there was, and 2 if a file cannot be read.
#[derive(Parser)]
#[command(
    name = "sift",
    after_help = "Example: sift chess games.pgn.zst --tag Result=1-0 --ends checkmate"
)]
struct Args {
    #[arg(help = GAME_HELP)]
    game: GameKind,
    #[arg(value_name = "FILE", help = FILES_HELP)]
    files: Vec<PathBuf>,
    /// The game has this tag with just this value
    #[arg(long = "tag", value_name = "NAME=VALUE", value_parser = tag)]
    tags: Vec<(String, String)>,
    /// Its main line comes to this position, whatever the counters
    #[arg(long, value_name = "FEN")]
    reaches: Option<String>,
    /// It ends for this reason, such as checkmate, blocked or resignation
    #[arg(long, value_name = "REASON")]
    ends: Option<String>,
    /// Keep only the first of games with the same rules, start and moves
    #[arg(long)]
    unique: bool,
    /// Print only the number of games
    #[arg(long)]
    count: bool,
    /// The threads to work on; the output is the same
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=1024))]
    threads: u16,
    #[arg(long, default_value = "en", value_parser = language, help = LANGUAGE_HELP)]
    language: Language,
    #[arg(long, value_name = "NAME", default_value = "utf-8", help = ENCODING_HELP)]
    encoding: Encoding,
    #[command(flatten)]
    endgames: TableArguments,
}

fn tag(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text
        .split_once('=')
        .filter(|(name, _)| !name.trim().is_empty())
        .ok_or("write it like White=Tal")?;
    Ok((name.trim().into(), value.into()))
}

fn main() -> ExitCode {
    let args = Args::parse();
    let mut out = BufWriter::with_capacity(64 << 10, io::stdout().lock());
    let checked = records::ensure_output_is_no_input(&args.files, args.language);
    exit_code_in(args.language, checked.and_then(|()| sift(&args, &mut out, &mut note)))
}

fn sift(args: &Args, out: &mut dyn Write, note: &mut dyn FnMut(&str)) -> anyhow::Result<Finding> {
    let fen: Option<&str> = args.reaches.as_deref();
    match args.game {
        GameKind::Chess { .. } | GameKind::Variant(_) => {
            let rules = Chess::new(args.game, args.language);
            let goal = fen.map(|fen| goal::chess(fen, &rules)).transpose().context("--reaches")?;
            run(args, &rules, goal, out, note)
        }
        GameKind::Dama(rules) => {
            let goal = fen.map(|fen| goal::dama(fen, rules)).transpose().context("--reaches")?;
            run(args, &Dama::new(rules, &args.endgames)?, goal, out, note)
        }
    }
}

fn run<G: GameRules>(
    args: &Args,
    rules: &G,
    reaches: Option<Goal<G::Position>>,
    out: &mut dyn Write,
    note: &mut dyn FnMut(&str),
) -> anyhow::Result<Finding>
where
    <G::Position as Playable>::Reason: FromStr<Err = ParseNameError>,
{
    let language: Language = args.language;
    let conditions = Conditions {
        rules,
        language,
        tags: &args.tags,
        reaches,
        ends: args.ends.as_deref().map(str::parse).transpose().context("--ends")?,
        hashers: args.unique.then(Default::default),
    };
    let mut printer = Printer::new(rules, &mut *out, language, args.encoding);
    let mut faults = FaultLines::new(language, args.encoding);
    let mut seen: HashSet<[u64; 2]> = HashSet::new();
    let (mut count, mut unread, mut finding) = (0_u64, 0_usize, Finding::AllWell);
    for path in records::inputs(&args.files) {
        let name: String = records::input_name(path, language);
        let mut failure: Option<anyhow::Error> = None;
        let emit = |sifted: Result<Sifted, Failure>| {
            let Sifted { chosen, fault, warnings } = match sifted {
                Ok(sifted) => sifted,
                Err(Failure::Input(error)) => {
                    failure = Some(error);
                    return Ok(());
                }
                Err(Failure::Fatal(error)) => return Err(error),
            };
            warning_lines(&name, &warnings, language).iter().for_each(|line| note(line));
            let mut report = |fault: Fault| {
                finding = Finding::SomethingWrong;
                faults.line(&name, &fault).inspect(|line| note(line));
            };
            fault.into_iter().for_each(&mut report);
            if let Some((game, fingerprint)) = chosen
                && fingerprint.is_none_or(|it| seen.insert(it))
            {
                count += 1;
                if !args.count {
                    printer.print(game).with_context(|| name.clone())?.into_iter().for_each(report);
                }
            }
            Ok(())
        };
        match records::open(path) {
            Ok(input) => {
                let mut reader =
                    Reader::with_options(input, rules.options()).encoding(args.encoding);
                let last = for_each_game(&mut reader, &conditions, args.threads.into(), emit)?;
                warning_lines(&name, &last, language).iter().for_each(|line| note(line));
                faults.last_line(&name).inspect(|line| note(line));
            }
            Err(error) => failure = Some(error.into()),
        }
        if let Some(error) = failure {
            note(&records::unread_line(&name, &error, language));
            unread += 1;
        }
    }
    if args.count {
        writeln!(out, "{count}")?;
    }
    out.flush()?;
    records::ensure_all_were_read(unread, language).map(|()| finding)
}
