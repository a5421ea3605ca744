//! Printing the verdicts in order.

use std::io::{self, BufWriter, Read, StdoutLock, Write};
use std::sync::atomic::{AtomicU64, Ordering};

use board_core::record::{Encoding, Warning};
use board_examples::records::{FaultLines, warning_lines};
use board_examples::{Language, note, plural, text};
use serde_json::{Value, json};

use crate::verdict::{Format, Verdict};

pub(crate) struct Output {
    out: BufWriter<StdoutLock<'static>>,
    format: Format,
    language: Language,
    faults: FaultLines,
    pub(crate) games: u64,
    pub(crate) bad_games: u64,
}

impl Output {
    pub(crate) fn new(format: Format, language: Language, encoding: Encoding) -> Output {
        Output {
            out: BufWriter::new(io::stdout().lock()),
            format,
            language,
            faults: FaultLines::new(language, encoding),
            games: 0,
            bad_games: 0,
        }
    }

    /// Prints the verdict on a game of the input with this name.
    pub(crate) fn print(&mut self, name: &str, verdict: &Verdict) -> io::Result<()> {
        self.games += 1;
        match self.format {
            Format::Text => writeln!(self.out, "{}. {}", self.games, verdict.text)?,
            Format::Json => {
                let fields: &str = verdict.text.strip_suffix('}').unwrap_or(&verdict.text);
                let warnings: Value = verdict.warnings.iter().map(warning_json).collect();
                writeln!(self.out, "{fields},\"warnings\":{warnings}}}")?;
            }
            Format::Write | Format::Export => self.out.write_all(verdict.text.as_bytes())?,
        }
        // A program that feeds games one by one waits for each answer.
        self.out.flush()?;
        if self.format != Format::Json {
            self.warn(name, &verdict.warnings);
        }
        if let Some(fault) = &verdict.fault {
            self.bad_games += 1;
            self.faults.line(name, fault).inspect(|line| note(line));
        }
        Ok(())
    }

    pub(crate) fn warn(&self, name: &str, warnings: &[Warning]) {
        warning_lines(name, warnings, self.language).iter().for_each(|line| note(line));
    }

    pub(crate) fn end_input(&mut self, name: &str) {
        self.faults.last_line(name).inspect(|line| note(line));
    }

    pub(crate) fn finish(&mut self) -> io::Result<()> {
        if self.format == Format::Text {
            let (games, bad): (u64, u64) = (self.games, self.bad_games);
            let unit: &str =
                plural(games, ["game", "games"], ["partie", "partie", "partií"], self.language);
            let totals: String = text!(
                self.language,
                "{games} {unit}, {bad} with an error",
                "{games} {unit}, z toho {bad} s chybou"
            );
            writeln!(self.out, "{totals}")?;
        }
        self.out.flush()
    }
}

fn warning_json(warning: &Warning) -> Value {
    json!({ "line": warning.line(), "column": warning.column(), "message": warning.kind().to_string() })
}

/// An input that tells where the last text that it has given ends, blanks aside.
pub(crate) struct Watched<'a, R> {
    pub(crate) input: R,
    pub(crate) offset: u64,
    pub(crate) text_end: &'a AtomicU64,
}

impl<R: Read> Read for Watched<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count: usize = self.input.read(buffer)?;
        let text: usize = buffer[..count].trim_ascii_end().len();
        if text > 0 {
            self.text_end.fetch_max(self.offset + text as u64, Ordering::Relaxed);
        }
        self.offset += count as u64;
        Ok(count)
    }
}
