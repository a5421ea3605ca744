//! The arguments for dáma's endgame tables, and what is shown while they are solved.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::Context;
use clap::value_parser;
use dama_rules::endgame::{FileError, FileErrorKind, Limits, Progress, SolveError, Tables};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use crate::{Language, note_warning};

/// `--tables`, `--pieces` and `--memory`.
#[derive(Clone, Debug, clap::Args)]
pub struct TableArguments {
    /// Use the endgame tables in this folder: Syzygy's for chess; for dáma, newly solved ones are
    /// kept there
    #[arg(long, value_name = "DIR")]
    pub tables: Option<PathBuf>,
    /// Dáma: the most pieces to solve, or to look up
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = value_parser!(u8).range(2..=8))]
    pub pieces: u8,
    /// Dáma: the most memory for endgame tables, in MiB
    #[arg(long, value_name = "MIB", default_value_t = 1024)]
    pub memory: usize,
}

impl TableArguments {
    /// The tables, which solve on so many threads.
    ///
    /// # Errors
    /// If the folder cannot be made.
    pub fn open(&self, threads: usize) -> anyhow::Result<Tables> {
        let bytes = self.memory.saturating_mul(1 << 20);
        let limits = Limits::new().pieces(self.pieces.into()).memory(bytes).threads(threads);
        let Some(folder) = &self.tables else { return Ok(Tables::with_limits(limits)) };
        Tables::open(folder, limits)
            .with_context(|| format!("cannot keep tables in {}", folder.display()))
    }

    /// Warns of each bad file that the tables have met, once in a run.
    pub fn warn_of_faults(&self, tables: &Tables, language: Language) {
        static NAMED: Mutex<Vec<FileError>> = Mutex::new(Vec::new());
        let mut named = NAMED.lock().unwrap_or_else(PoisonError::into_inner);
        for fault in tables.faults() {
            if !named.contains(&fault) {
                named.push(fault);
                note_warning(language, format!("{:#}", self.explain(SolveError::File(fault))));
            }
        }
    }

    /// The error, with its folder or with the argument that would help.
    pub fn explain(&self, error: SolveError) -> anyhow::Error {
        let context: String = match (error, &self.tables) {
            (SolveError::TooManyPieces { .. }, _) => return see(error, "--pieces"),
            (SolveError::MemoryLimit { .. }, _) => return see(error, "--memory"),
            (SolveError::Cancelled, _) => return see(error, "--timeout"),
            (SolveError::File(file), Some(folder)) => match file.kind() {
                FileErrorKind::TooLarge => return see(error, "--memory"),
                FileErrorKind::Unreadable(_) | FileErrorKind::Unwritable(_) => {
                    format!("in {}", folder.display())
                }
                _ => format!(
                    "delete {} to have it written anew",
                    folder.join(file.file_name()).display()
                ),
            },
            _ => return error.into(),
        };
        anyhow::Error::new(error).context(context)
    }
}

fn see(error: SolveError, argument: &str) -> anyhow::Error {
    anyhow::anyhow!("{error} (see {argument})")
}

/// A progress bar for one solve, if that takes long and standard error is a terminal.
#[derive(Debug, Default)]
pub struct SolveBar(Option<ProgressBar>);

impl SolveBar {
    /// A solve that is over sooner shows nothing.
    const PATIENCE: Duration = Duration::from_millis(200);

    /// Takes a solve's report.
    pub fn show(&mut self, progress: Progress) {
        let bar = self.0.get_or_insert_with(|| hidden_bar(progress.total()));
        if bar.is_hidden() && bar.elapsed() > SolveBar::PATIENCE {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        bar.set_position(progress.done());
    }
}

fn hidden_bar(total: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("solving {wide_bar} {percent:>3}%, {eta} left");
    ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden())
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear)
}
