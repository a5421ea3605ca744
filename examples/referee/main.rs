//! Replays every game of PGN or PDN files, checks each move and says how the game stands.

mod games;
mod output;
mod report;
mod verdict;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering};

use board_core::record::{Encoding, Reader, Warning};
use board_examples::records::{
    self, Chess, Dama, ENCODING_HELP, FILES_HELP, Failure, for_each_game,
};
use board_examples::{
    Finding, GAME_HELP, GameKind, LANGUAGE_HELP, Language, TableArguments, exit_code_in, language,
    note, note_warning, text,
};
use clap::{Parser, value_parser};
use games::Referee;
use output::{Output, Watched};
use verdict::{Format, Judge, Verdict};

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
    #[arg(value_name = "FILE", help = FILES_HELP)]
    files: Vec<PathBuf>,
    /// Print one line of JSON for each game
    #[arg(long, group = "format")]
    json: bool,
    /// Instead of the report, print each game that has no error as the library writes it
    #[arg(long, group = "format")]
    write: bool,
    /// Like --write, in the standard's export form
    #[arg(long, group = "format")]
    export: bool,
    /// Count a warning as an error
    #[arg(long)]
    strict: bool,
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

impl Args {
    fn format(&self) -> Format {
        let flags =
            [(self.json, Format::Json), (self.write, Format::Write), (self.export, Format::Export)];
        flags.into_iter().find(|&(is_given, _)| is_given).map_or(Format::Text, |(_, format)| format)
    }
}

fn main() -> ExitCode {
    let args = Args::parse();
    exit_code_in(
        args.language,
        match args.game {
            GameKind::Chess { .. } | GameKind::Variant(_) => {
                run(&args, &Chess::new(args.game, args.language))
            }
            GameKind::Dama(rules) => {
                Dama::new(rules, &args.endgames).and_then(|dama| run(&args, &dama))
            }
        },
    )
}

fn run(args: &Args, referee: &impl Referee) -> anyhow::Result<Finding> {
    let language: Language = args.language;
    records::ensure_output_is_no_input(&args.files, language)?;
    let (mut output, mut unread): (Output, usize) =
        (Output::new(args.format(), language, args.encoding), 0);
    for path in records::inputs(&args.files) {
        if let Err(error) = judge_file(args, referee, path, &mut output)? {
            note(&records::unread_line(&records::input_name(path, language), &error, language));
            unread += 1;
        }
    }
    output.finish()?;
    records::ensure_all_were_read(unread, language)?;
    Ok(if output.bad_games == 0 { Finding::AllWell } else { Finding::SomethingWrong })
}

/// Reports each game of one file. The inner error is the file's, after which others can be read.
fn judge_file(
    args: &Args,
    referee: &impl Referee,
    path: &Path,
    output: &mut Output,
) -> anyhow::Result<anyhow::Result<()>> {
    let language: Language = args.language;
    let name: String = records::input_name(path, language);
    // Text after the last game is warned of with that game, so a verdict waits for the next. But
    // whoever feeds a pipe may be waiting too, unless more text has come already.
    let text_end = AtomicU64::new(if path.is_file() { u64::MAX } else { 0 });
    let input = match records::open(path) {
        Ok(input) => Watched { input, offset: 0, text_end: &text_end },
        Err(error) => return Ok(Err(error.into())),
    };
    let mut reader =
        Reader::with_options(input, referee.options()).encoding(args.encoding).strict(args.strict);
    let (mut waiting, mut failure): (Option<Verdict>, Option<anyhow::Error>) = (None, None);
    let games_before: u64 = output.games;
    let judge = Judge { referee, format: args.format(), language };
    let last_warnings: Vec<Warning> =
        for_each_game(&mut reader, &judge, args.threads.into(), |judged| {
            waiting.take().map_or(Ok(()), |verdict| output.print(&name, &verdict))?;
            match judged {
                Ok(verdict) if text_end.load(Ordering::Relaxed) > verdict.end => {
                    waiting = Some(verdict)
                }
                Ok(verdict) => output.print(&name, &verdict)?,
                Err(Failure::Input(error)) => failure = Some(error),
                Err(Failure::Fatal(error)) => return Err(error),
            }
            Ok(())
        })?;
    match waiting {
        Some(mut verdict) => {
            verdict.warnings.extend(last_warnings);
            output.print(&name, &verdict)?;
        }
        None => output.warn(&name, &last_warnings),
    }
    output.end_input(&name);
    if output.games == games_before && failure.is_none() {
        note_warning(
            language,
            text!(language, "{name} has no games", "{name} neobsahuje žádnou partii"),
        );
    }
    Ok(failure.map_or(Ok(()), Err))
}
