//! Counts the leaves of the tree of legal moves, checks a suite of such counts, or finds where
//! another program's counts go wrong.

mod bisect;
mod compare;
mod count;
mod forms;
mod game;
mod program;
mod protocol;
mod stats;
mod suite;
#[cfg(test)]
mod tests;
mod transpositions;
mod uci;

use std::fs::File;
use std::io::{self, Write};
use std::num::NonZeroU16;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use board_core::cpu::Backend;
use board_examples::{
    Finding, GAME_HELP, GameKind, chess_position, dama_position, exit_code, note, read_text,
    variant_position,
};
use clap::{Parser, value_parser};

use crate::bisect::Hunt;
use crate::count::Counter;
use crate::game::Counted;
use crate::protocol::{Protocol, Subject};
use crate::uci::{GO_PERFT, Uci};

const NOT_WITH_OTHER: [&str; 3] = ["suite", "divide", "stats"];

/// Counts the sequences of legal moves of a given length, checks a suite of such counts, or finds
/// the bug in another move generator.
#[derive(Parser)]
#[command(
    name = "perft",
    after_help = "\
Examples:
  perft chess 6
  perft czech+huffing 5 --fen W:WKa1,g3:Bc3,f4,h8 --divide
  perft dama --suite suites/dama.epd --max-depth 6
  perft chess 8 --hash 512
  perft crazyhouse 5 --divide
  perft chess 5 --uci ./my-engine
  perft chess 5 --uci ./my-engine --uci-perft splitperft
  perft english 7 --script 'python3 perft.py'

Exit code: 0 if all is well, 1 if a count of the suite or of the other program is wrong, 2 if the
call, a file or the other program cannot be used."
)]
struct Arguments {
    #[arg(help = GAME_HELP)]
    game: GameKind,
    /// The number of plies
    #[arg(required_unless_present = "suite", conflicts_with = "suite")]
    depth: Option<u8>,
    /// The position to start from
    #[arg(long, conflicts_with = "suite")]
    fen: Option<String>,
    /// List each first move with its count
    #[arg(long, conflicts_with = "suite")]
    divide: bool,
    /// Count the last moves of each kind, such as captures
    #[arg(long, conflicts_with = "suite")]
    stats: bool,
    /// Count with a transposition table of this size
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u32).range(1..))]
    hash: Option<u32>,
    /// Find where a chess engine that answers `go perft N` goes wrong
    #[arg(long, value_name = "COMMAND", group = "other", conflicts_with_all = NOT_WITH_OTHER)]
    uci: Option<String>,
    /// The engine's command for that, to which the depth is appended [default: "go perft"]
    #[arg(long, value_name = "TEXT", requires = "uci", conflicts_with = "script", value_parser = one_line)]
    uci_perft: Option<String>,
    /// Find where a program run as `COMMAND DEPTH FEN MOVES` goes wrong
    #[arg(long, value_name = "COMMAND", group = "other", conflicts_with_all = NOT_WITH_OTHER)]
    script: Option<String>,
    /// How long that program may take to answer [default: 10, and 100 times its slowest answer]
    #[arg(long, value_name = "SECONDS", requires = "other", value_parser = value_parser!(u64).range(1..))]
    timeout: Option<u64>,
    /// A file of lines such as `FEN ;D1 20 ;D2 400`, or of `id`, `epd` and `perft` lines
    #[arg(long, value_name = "FILE")]
    suite: Option<PathBuf>,
    /// Skip the suite's deeper counts
    #[arg(long, value_name = "D", conflicts_with = "depth")]
    max_depth: Option<u8>,
    /// How many threads to count on
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroU16,
    /// Use portable, bmi2, avx512 or neon instead of the fastest
    #[arg(long)]
    backend: Option<Backend>,
}

fn one_line(text: &str) -> Result<String, &'static str> {
    let is_fit: bool = (1..=200).contains(&text.trim().len()) && !text.contains(char::is_control);
    is_fit.then(|| text.trim().to_owned()).ok_or("expected one line of 1 to 200 bytes")
}

fn main() -> ExitCode {
    exit_code(start(&Arguments::parse()))
}

fn start(arguments: &Arguments) -> anyhow::Result<Finding> {
    if let Some(backend) = arguments.backend {
        backend.force()?;
    }
    rayon::ThreadPoolBuilder::new()
        .num_threads(arguments.threads.get().into())
        // Up to 255 plies, each with a move list on the stack.
        .stack_size(64 << 20)
        .build_global()?;
    match arguments.game {
        GameKind::Chess { chess960 } => run(arguments, &|fen| chess_position(fen, chess960)),
        GameKind::Variant(variant) => run(arguments, &|fen| variant_position(fen, variant)),
        GameKind::Dama(rules) => {
            ensure!(arguments.uci.is_none(), "--uci is for chess: use --script");
            run(arguments, &|fen| dama_position(fen, rules))
        }
    }
}

/// Reads a FEN of the game, or gives its start.
type ReadFen<'a, P> = &'a dyn Fn(Option<&str>) -> anyhow::Result<P>;

fn run<P: Counted>(arguments: &Arguments, read: ReadFen<'_, P>) -> anyhow::Result<Finding> {
    let (position, depth) = (read(arguments.fen.as_deref())?, arguments.depth.unwrap_or_default());
    let counter: Counter = Counter::new(arguments.hash)?;
    let chess960: bool = arguments.game == GameKind::Chess { chess960: true };
    if let Some(command) = arguments.uci.as_ref().or(arguments.script.as_ref()) {
        let chess960: bool = chess960 || position.needs_chess960();
        let variant = arguments.game.variant();
        let protocol = if arguments.uci.is_some() {
            let perft: String = arguments.uci_perft.as_deref().unwrap_or(GO_PERFT).to_owned();
            Protocol::Uci(Uci { variant, chess960, perft })
        } else {
            Protocol::Script
        };
        let subject = Subject::new(command, protocol, arguments.timeout.map(Duration::from_secs))?;
        let control: P = read(Some(bisect::BARE_KINGS)).or_else(|_| read(None))?;
        return test_program(subject, &position, &control, depth, &counter, chess960);
    }

    let (mut out, started) = (io::stdout().lock(), Instant::now());
    let (nodes, finding): (u128, Finding) = if let Some(path) = &arguments.suite {
        let name = || path.display().to_string();
        let text: String = read_file(path).with_context(name)?;
        let counts = suite::parse(&text, |fen| read(Some(fen))).with_context(name)?;
        suite::check(counts, arguments.max_depth.unwrap_or(u8::MAX), &counter, &mut out)?
    } else {
        let counts = counter.by_first_move(&position, depth, Some(&count::progress_bar()))?;
        let mut lines: Vec<(String, u64)> = Vec::new();
        if arguments.divide {
            lines.extend(counts.iter().map(|&(mv, count)| (position.name(mv, chess960), count)));
            lines.sort();
        }
        if arguments.stats {
            let kinds = stats::last_moves(&position, depth, Some(&count::progress_bar()));
            lines.extend(kinds.into_iter().map(|(kind, count)| (kind.to_owned(), count)));
        }
        lines.iter().try_for_each(|(name, count)| writeln!(out, "{name} {count}"))?;
        (count::total(&counts, depth)?.into(), Finding::AllWell)
    };
    let seconds = started.elapsed().as_secs_f64();
    let (speed, backend) = (nodes as f64 / seconds / 1e6, Backend::current());
    note(&format!("{seconds:.3} s, {speed:.0} million nodes a second, {backend} back end"));
    writeln!(out, "{nodes}")?;
    Ok(finding)
}

fn read_file(path: &Path) -> anyhow::Result<String> {
    read_text(File::open(path)?)
}

fn test_program<P: Counted>(
    mut subject: Subject,
    start: &P,
    control: &P,
    depth: u8,
    counter: &Counter,
    chess960: bool,
) -> anyhow::Result<Finding> {
    ensure!(depth > 0, "there is nothing to compare at depth 0");
    program::defer_signals()?;
    let mut ask = |from: &P, moves: &[String], depth: u8, ours: u64| {
        subject.ask(&from.full_fen(), moves, depth, ours)
    };
    match Hunt::new(start, control, counter, chess960, &mut ask).run(depth)? {
        Ok(nodes) => {
            note(&format!("the program agrees to depth {depth}"));
            writeln!(io::stdout(), "{nodes}")?;
            Ok(Finding::AllWell)
        }
        Err(bug) => {
            // The exit code must tell of the bug even if nobody reads the report.
            let _ = write!(io::stdout(), "{bug}");
            Ok(Finding::SomethingWrong)
        }
    }
}
