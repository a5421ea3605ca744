//! Asking another program for its counts: over UCI, or as perftree runs a script.

use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, bail};
use chess_rules::variant::Variant;

use crate::program::Program;

/// Without `--timeout`, an answer may take this long,
const PATIENCE: Duration = Duration::from_secs(10);
/// and this many times the slowest answer so far, which is more than one ply costs.
const SLOWDOWN: u32 = 100;

#[derive(Clone, Copy)]
pub(crate) enum Protocol {
    Uci { variant: Option<Variant>, chess960: bool },
    Script,
}

/// A program's count below each of its moves, and its total.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Answer {
    pub(crate) counts: Vec<(String, u64)>,
    pub(crate) total: u64,
}

/// The program under test. It is started afresh for each question.
pub(crate) struct Subject {
    words: Vec<String>,
    protocol: Protocol,
    timeout: Option<Duration>,
    slowest: Duration,
}

impl Subject {
    pub(crate) fn new(
        command: &str,
        protocol: Protocol,
        timeout: Option<Duration>,
    ) -> anyhow::Result<Subject> {
        let words: Vec<String> = shlex::split(command).context("the command has an open quote")?;
        anyhow::ensure!(!words.is_empty(), "the command is empty");
        Ok(Subject { words, protocol, timeout, slowest: Duration::ZERO })
    }

    /// Its counts to `depth`, after `moves` from `fen`.
    pub(crate) fn ask(&mut self, fen: &str, moves: &[String], depth: u8) -> anyhow::Result<Answer> {
        let (started, moves): (Instant, String) = (Instant::now(), moves.join(" "));
        let answer: Answer = self.run(fen, &moves, depth).with_context(|| {
            let after: &str = if moves.is_empty() { "" } else { " after " };
            format!("{}, asked for depth {depth} from {fen}{after}{moves}", self.words[0])
        })?;
        self.slowest = self.slowest.max(started.elapsed());
        Ok(answer)
    }

    fn run(&self, fen: &str, moves: &str, depth: u8) -> anyhow::Result<Answer> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        if let Protocol::Script = self.protocol {
            command.args([&depth.to_string(), fen]).args((!moves.is_empty()).then_some(moves));
        }
        let limit: Duration = self.timeout.unwrap_or(PATIENCE + SLOWDOWN * self.slowest);
        let mut program: Program = Program::start(&mut command, limit)?;
        let answer: Answer = match self.protocol {
            Protocol::Script => read_script(&mut program)?,
            Protocol::Uci { variant, chess960 } => {
                let variant: Option<&str> = variant.map(Variant::uci_name);
                let values =
                    [("UCI_Variant", variant), ("UCI_Chess960", chess960.then_some("true"))];
                let set = |(name, value): (&str, Option<&str>)| {
                    Some(format!("setoption name {name} value {}\n", value?))
                };
                let options: String = values.into_iter().filter_map(set).collect();
                let word: &str = if moves.is_empty() { "" } else { " moves " };
                let position: String = format!("position fen {fen}{word}{moves}");
                program.send(&format!("uci\n{options}isready\n{position}\ngo perft {depth}\n"));
                read_uci(&mut program, variant)?
            }
        };
        program.send("quit\n");
        program.dismiss()?;
        Ok(answer)
    }
}

fn read_script(program: &mut Program) -> anyhow::Result<Answer> {
    program.close_input();
    let mut counts: Vec<(String, u64)> = Vec::new();
    loop {
        let line: String = program.read_line()?;
        if let Ok(total) = line.parse() {
            return Ok(Answer { counts, total });
        } else if let Some(count) = word_and_count(&line) {
            counts.push(count);
        } else if !line.is_empty() {
            bail!("expected a move and its count, or the total, but it printed {}", quote(&line));
        }
    }
}

/// No standard has `go perft`, so engines' words differ, and they say much else besides.
fn read_uci(program: &mut Program, variant: Option<&str>) -> anyhow::Result<Answer> {
    let mut counts: Vec<(String, u64)> = Vec::new();
    let mut last = String::new();
    loop {
        let line: String = program.read_line().map_err(|error| match last.as_str() {
            "" => error,
            _ => anyhow::anyhow!("{error}; its last line was {}", quote(&last)),
        })?;
        let lower: String = line.to_lowercase();
        // It would count the moves of chess, and be blamed for them.
        if let Some(variant) = variant.filter(|variant| disowns(&lower, variant)) {
            bail!("it does not play {variant}: it printed {}", quote(&line));
        }
        if matches!(
            lower.as_bytes(),
            [b'a'..=b'z', b'0'..=b'9' | b'@', b'a'..=b'z', b'0'..=b'9', ..]
        ) {
            let expected =
                || format!("expected a move and its count, but it printed {}", quote(&line));
            counts.push(word_and_count(&line).with_context(expected)?);
        } else if let Some(total) = total(&lower) {
            return Ok(Answer { counts, total });
        }
        if !line.is_empty() {
            last = line;
        }
    }
}

/// Whether a line lists an engine's variants without this one, or says that it has none.
fn disowns(line: &str, variant: &str) -> bool {
    match line.strip_prefix("option name uci_variant type combo ") {
        Some(choices) => !choices.split_whitespace().any(|word| word == variant),
        None => line.contains("no such option: uci_variant"),
    }
}

/// `e2e4 20`, `e2e4: 20`, `e2e4 - 20` or `c3:e5 20`.
fn word_and_count(line: &str) -> Option<(String, u64)> {
    let (word, count) = line.rsplit_once(char::is_whitespace).or_else(|| line.rsplit_once(':'))?;
    let word: &str = word.trim_end_matches([' ', '\t', ':', '-', '=']);
    (!word.is_empty() && !word.contains(char::is_whitespace)).then_some(())?;
    Some((word.to_owned(), count.parse().ok()?))
}

/// `nodes searched: 20`, `total: 20`, `nodes 20` or `20`, but not `nodes/second: 20`.
fn total(line: &str) -> Option<u64> {
    let mut words = line.split([' ', '\t', ':', '=']).filter(|word| !word.is_empty());
    words.find(|word| !matches!(*word, "nodes" | "searched" | "total"))?.parse().ok()
}

pub(crate) fn quote(line: &str) -> String {
    format!("{:?}", line.chars().take(80).collect::<String>())
}
