//! Counts the leaves of the tree of legal moves, or checks a suite of such counts.

mod count;
mod suite;

use std::io::{self, Write};
use std::num::NonZeroU16;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::Context;
use board_core::GamePosition;
use board_core::cpu::Backend;
use board_examples::{
    Finding, GAME_HELP, GameKind, chess_position, dama_position, exit_code, note,
};
use clap::Parser;

/// Counts the sequences of legal moves of a given length, or checks a suite of such counts.
#[derive(Parser)]
#[command(
    name = "perft",
    after_help = "\
Examples:
  perft chess 6
  perft czech+huffing 5 --fen W:WKa1,g3:Bc3,f4,h8 --divide
  perft dama --suite suites/dama.epd --max-depth 6

Exit code: 0 if all is well, 1 if a count of the suite is wrong, 2 if the call or a file cannot be used."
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
    /// A file of lines such as `FEN ;D1 20 ;D2 400`, and `#` comments
    #[arg(long, value_name = "FILE")]
    suite: Option<PathBuf>,
    /// Skip the suite's deeper counts
    #[arg(long, value_name = "D", conflicts_with = "depth")]
    max_depth: Option<u8>,
    /// How many threads to count on
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroU16,
    /// Use portable, bmi2 or avx512 instead of the fastest
    #[arg(long)]
    backend: Option<Backend>,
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
        GameKind::Chess { chess960 } => run(
            arguments,
            |fen| chess_position(fen, chess960),
            |position, mv| {
                if chess960 { position.uci_chess960(mv).to_string() } else { mv.to_string() }
            },
        ),
        GameKind::Dama(rules) => run(
            arguments,
            |fen| dama_position(fen, rules),
            |position, mv| {
                position.notate(mv).map_or_else(|_| mv.to_string(), |text| text.to_string())
            },
        ),
    }
}

fn run<P: GamePosition>(
    arguments: &Arguments,
    read: impl Fn(Option<&str>) -> anyhow::Result<P>,
    name: impl Fn(&P, P::Move) -> String,
) -> anyhow::Result<Finding> {
    let (mut out, started) = (io::stdout().lock(), Instant::now());
    let (nodes, finding) = if let Some(path) = &arguments.suite {
        let counts =
            suite::read(path, |fen| read(Some(fen))).with_context(|| path.display().to_string())?;
        suite::check(counts, arguments.max_depth.unwrap_or(u8::MAX), &mut out)?
    } else {
        let (position, depth) =
            (read(arguments.fen.as_deref())?, arguments.depth.unwrap_or_default());
        let counts = count::by_first_move(&position, depth, Some(&count::progress_bar()));
        if arguments.divide {
            let mut lines: Vec<_> =
                counts.iter().map(|&(mv, count)| (name(&position, mv), count)).collect();
            lines.sort();
            for (mv, count) in lines {
                writeln!(out, "{mv} {count}")?;
            }
        }
        (count::total(&counts, depth), Finding::AllWell)
    };
    let seconds = started.elapsed().as_secs_f64();
    let (speed, backend) = (nodes as f64 / seconds / 1e6, Backend::current());
    note(&format!("{seconds:.3} s, {speed:.0} million nodes a second, {backend} back end"));
    writeln!(out, "{nodes}")?;
    Ok(finding)
}
