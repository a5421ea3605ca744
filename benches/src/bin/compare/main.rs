//! Measures the crates beside their peers in one run, and prints the ratios.

mod chart;
mod chess;
mod cores;
mod costs;
mod dama;
mod lead;
mod peers;
mod race;
mod ratio;
mod records;
mod search;
mod syzygy;
mod table;
mod variants;

use std::fs;
use std::path::PathBuf;

use board_benches::inputs::SLICES;
use board_core::cpu::Backend;
use clap::{Parser, ValueEnum};

use crate::peers::{Build, Peers};
use crate::race::Track;

/// Measures chess-rules and dama-rules beside their peers, and prints the ratios as Markdown
/// tables. Each side's own speeds go to standard error. A whole run takes about five minutes.
#[derive(Parser)]
#[command(after_help = "Example: cargo run --release --bin compare -- list text --rounds 15")]
struct Arguments {
    /// What to measure; all of it by default
    groups: Vec<Group>,
    /// Pairs of runs for each ratio
    #[arg(long, default_value_t = SLICES as u16, value_parser = clap::value_parser!(u16).range(1..))]
    rounds: u16,
    /// Real games to replay, with clock comments; random ones by default
    #[arg(long, value_name = "FILE")]
    pgn: Option<PathBuf>,
    /// Lines of two marks, a space and a FEN, as in chasolver's test vectors; random ones by default
    #[arg(long, value_name = "FILE")]
    can_mate: Option<PathBuf>,
    /// A folder of Syzygy tables; without it they are not measured
    #[arg(long, value_name = "DIR")]
    syzygy: Option<PathBuf>,
    /// Also draw the ratios as SVG
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    /// Stream this many copies of the file given by --pgn, and print what it cost
    #[arg(long, hide = true, requires = "pgn")]
    stream: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Group {
    Search,
    Count,
    Play,
    List,
    Playout,
    Text,
    Records,
    Variants,
    Syzygy,
    Dama,
    CanMate,
    Threads,
    Costs,
}

fn main() -> anyhow::Result<()> {
    let arguments = Arguments::parse();
    if let (Some(copies), Some(path)) = (arguments.stream, &arguments.pgn) {
        return records::stream(path, copies);
    }
    let scratch = std::env::current_exe()?.with_file_name("compare-files");
    fs::create_dir_all(&scratch)?;
    let fastest = Backend::current();
    let pext: bool = matches!(fastest, Backend::Bmi2 | Backend::Avx512);
    let start = |build| Peers::start(build, pext, &scratch);
    let (native, plain) = (start(Build::Native)?, start(Build::Plain)?);
    let mut track = Track { native, plain, rounds: arguments.rounds.into(), fastest, scratch };

    let mut rows = Vec::new();
    for group in Group::value_variants() {
        if arguments.groups.is_empty() || arguments.groups.contains(group) {
            rows.extend(match group {
                Group::Search => search::rows(&mut track),
                Group::Count => chess::count(&mut track),
                Group::Play => chess::play(&mut track),
                Group::List => chess::list(&mut track),
                Group::Playout => chess::playout(&mut track),
                Group::Text => chess::text(&mut track),
                Group::Records => records::rows(&mut track, arguments.pgn.as_deref()),
                Group::Variants => variants::rows(&mut track),
                Group::Syzygy => syzygy::rows(&mut track, arguments.syzygy.as_deref()),
                Group::Dama => dama::rows(&mut track),
                Group::CanMate => chess::can_mate(&mut track, arguments.can_mate.as_deref()),
                Group::Threads => costs::threads(&mut track),
                Group::Costs => costs::rows(&mut track),
            }?);
        }
    }
    let machine =
        format!("{}, {fastest} back end, medians of {} pairs", cpu_name(), arguments.rounds);
    eprint!("{}", table::shortfalls(&rows));
    print!("{machine}\n{}", table::markdown(&rows));
    if let Some(path) = arguments.chart {
        fs::write(path, chart::svg(&rows, &machine))?;
    }
    Ok(())
}

fn cpu_name() -> String {
    let info = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let name = info.lines().find_map(|line| line.strip_prefix("model name")?.split_once(':'));
    name.map_or(std::env::consts::ARCH, |(_, name)| name.trim()).to_owned()
}
