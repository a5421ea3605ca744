//! Says what can be proved about positions: who can still mate, or how a dáma ending comes out.

mod chess;
mod dama;
mod syzygy;

use std::io::{self, Write};
use std::num::NonZeroU16;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, anyhow, bail, ensure};
use board_examples::{Finding, GameKind, TableArguments, exit_code, lines, printable};
use chess_rules::proof::Budget;
use chess_rules::syzygy::TableError;
use clap::Parser;
use dama_rules::endgame::SolveError;
use serde_json::json;

/// Says what can be proved about a position: in chess, whether each side can still mate, and
/// what Syzygy tables hold; in dáma, who wins, how soon, by which move, and whether a capture can
/// be forced.
#[derive(Parser)]
#[command(
    name = "solve",
    after_help = "\
Examples:
  solve dama W:WKe5:BKa1
  solve english W:WK29,K30,K31:BK1,K5 --pieces 5
  solve english --longest
  solve dama --all --pieces 5 --tables endgames --threads 2
  solve chess '2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3 w - -'
  solve chess '8/4RK1k/7B/8/8/8/1r6/8 w - -' --tables syzygy
  solve chess --json < positions.txt

Exit code: 0 if all is well, unknown answers included; 1 if a line of standard input is not a
position; 2 if the call or a table file cannot be used."
)]
struct Arguments {
    /// chess, chess960, or a dáma rule set with any +options, such as dama or czech+huffing
    game: GameKind,
    /// The position; without it, each line of standard input gets one line in answer (but
    /// for blank lines at the end)
    fen: Option<String>,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    endgames: TableArguments,
    /// Dáma: how many threads to solve on
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroU16,
    /// Dáma: instead of answering, solve every ending within --pieces, or check its file
    #[arg(long, requires = "tables", conflicts_with_all = ["fen", "json"])]
    all: bool,
    /// Dáma: instead of answering, list a longest win for each material within --pieces
    #[arg(long, conflicts_with_all = ["fen", "all", "moves"])]
    longest: bool,
    /// Dáma: also give the value of every move
    #[arg(long, conflicts_with = "all")]
    moves: bool,
    /// Dáma: give a solve up after this long, such as 30s or 10min
    #[arg(long, value_name = "TIME", value_parser = humantime::parse_duration)]
    timeout: Option<Duration>,
    /// Chess: the most positions to search for each side
    #[arg(long, value_name = "N", default_value_t = Budget::default().max_nodes())]
    budget: u32,
}

/// What is said of one position, in both forms.
struct Answer {
    json: serde_json::Value,
    text: String,
}

impl Answer {
    fn refusal(error: &anyhow::Error) -> Answer {
        let message = printable(&format!("{error:#}"));
        Answer { json: json!({ "error": message }), text: format!("error: {message}") }
    }

    fn print(&self, json: bool) -> io::Result<()> {
        let mut out = io::stdout().lock();
        if json { writeln!(out, "{}", self.json) } else { writeln!(out, "{}", self.text) }?;
        out.flush()
    }
}

fn main() -> ExitCode {
    exit_code(start(&Arguments::parse()))
}

fn start(arguments: &Arguments) -> anyhow::Result<Finding> {
    match arguments.game {
        GameKind::Chess { chess960 } => {
            ensure!(!arguments.all, "--all is for dáma: chess tables are only read");
            ensure!(!arguments.longest && !arguments.moves, "--longest and --moves are for dáma");
            let tables = arguments.endgames.tables.as_deref().map(syzygy::open).transpose()?;
            let budget = Budget::nodes(arguments.budget);
            run(arguments, &|fen| chess::answer(fen, chess960, budget, tables.as_ref()))
        }
        GameKind::Variant(variant) => {
            bail!(
                "nothing can be proved in {variant}: solve takes chess, chess960 or a dáma rule set"
            )
        }
        GameKind::Dama(rules) => {
            let solver = dama::Solver::new(arguments, rules)?;
            if arguments.all {
                solver.solve_all()
            } else if arguments.longest {
                solver.list_longest_wins()
            } else {
                run(arguments, &|fen| solver.answer(fen))
            }
        }
    }
}

fn run(
    arguments: &Arguments,
    answer: &dyn Fn(&str) -> anyhow::Result<Answer>,
) -> anyhow::Result<Finding> {
    if let Some(fen) = &arguments.fen {
        answer(fen)?.print(arguments.json)?;
        return Ok(Finding::AllWell);
    }
    let (mut finding, mut answered) = (Finding::AllWell, 0);
    for (line, number) in lines(io::stdin().lock()).zip(1u64..) {
        let line = line.context("cannot read standard input")?;
        if line.as_ref().is_ok_and(|text| text.trim().is_empty()) {
            continue;
        }
        // Blank lines are harmless at the end. Elsewhere they get answers, so that the rest line up.
        let blanks = (answered + 1..number).map(|blank| (blank, Err(anyhow!("it is blank"))));
        for (number, result) in blanks.chain([(number, line.and_then(|fen| answer(&fen)))]) {
            let answer = match result {
                Ok(answer) => answer,
                // The fault is a table file's, and not the line's.
                Err(error) if error.is::<SolveError>() || error.is::<TableError>() => {
                    return Err(error);
                }
                Err(error) => {
                    finding = Finding::SomethingWrong;
                    Answer::refusal(&error.context(format!("line {number}")))
                }
            };
            answer.print(arguments.json)?;
        }
        answered = number;
    }
    Ok(finding)
}
