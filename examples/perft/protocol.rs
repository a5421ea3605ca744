//! Asking another program for its counts: over UCI, or as perftree runs a script.

use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, bail};

use crate::forms::{label, quote, word_and_count};
use crate::program::Program;
use crate::uci::{Listener, TRY_ANOTHER_COMMAND, Uci};

/// Without `--timeout`, an answer may take this long,
const PATIENCE: Duration = Duration::from_secs(10);
/// and this many times the slowest answer so far, which is more than one ply costs.
const SLOWDOWN: u32 = 100;
/// Without `--timeout`, an engine that is ready may take this long for depth 1.
const ONE_PLY: Duration = Duration::from_secs(3);
/// Some engines flush their total only with the next `readyok`. After this much silence they are
/// asked for one.
const PROMPT_PAUSE: Duration = Duration::from_millis(200);
/// What may be a banner or a report of progress is an engine's answer after this much silence if
/// it is right,
const RIGHT_PAUSE: Duration = Duration::from_millis(50);
/// and otherwise after this much more than it took to come, which outlasts regular reports.
const WRONG_PAUSE: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub(crate) enum Protocol {
    Uci(Uci),
    Script,
}

/// A program's count below each of its moves, if it lists them, and its total.
#[derive(Clone, Debug, Default)]
pub(crate) struct Answer {
    pub(crate) counts: Vec<(String, u64)>,
    pub(crate) total: u64,
    /// The line from which the total was read.
    pub(crate) total_line: String,
    /// An option that the game needs, and that the engine's list of options lacks.
    pub(crate) lacking_option: Option<&'static str>,
}

impl Answer {
    pub(crate) fn adds_up(&self) -> bool {
        self.counts.iter().map(|&(_, count)| u128::from(count)).sum::<u128>() == self.total.into()
    }
}

/// The program under test. It is started afresh for each question.
pub(crate) struct Subject {
    words: Vec<String>,
    protocol: Protocol,
    timeout: Option<Duration>,
    slowest: Duration,
    /// The [`label`] of the total in its first answer, which is for depth 1.
    total_label: Option<String>,
    /// Whether it was silent at depth 1. No other engine is prompted, since a `readyok` from a
    /// second thread might land inside a line.
    needs_prompts: bool,
}

impl Subject {
    pub(crate) fn new(
        command: &str,
        protocol: Protocol,
        timeout: Option<Duration>,
    ) -> anyhow::Result<Subject> {
        let words: Vec<String> = shlex::split(command).context("the command has an open quote")?;
        anyhow::ensure!(!words.is_empty(), "the command is empty");
        Ok(Subject {
            words,
            protocol,
            timeout,
            slowest: Duration::ZERO,
            total_label: None,
            needs_prompts: false,
        })
    }

    /// Its counts to `depth`, after `moves` from `fen`, where the right total is `ours`.
    pub(crate) fn ask(
        &mut self,
        fen: &str,
        moves: &[String],
        depth: u8,
        ours: u64,
    ) -> anyhow::Result<Answer> {
        let (started, moves): (Instant, String) = (Instant::now(), moves.join(" "));
        let answer: Answer = self.run(fen, &moves, depth, ours).with_context(|| {
            let after: &str = if moves.is_empty() { "" } else { " after " };
            format!("{}, asked for depth {depth} from {fen}{after}{moves}", self.words[0])
        })?;
        self.slowest = self.slowest.max(started.elapsed());
        self.total_label.get_or_insert_with(|| label(&answer.total_line));
        Ok(answer)
    }

    fn run(&mut self, fen: &str, moves: &str, depth: u8, ours: u64) -> anyhow::Result<Answer> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        if let Protocol::Script = self.protocol {
            command.args([&depth.to_string(), fen]).args((!moves.is_empty()).then_some(moves));
        }
        let limit: Duration = self.timeout.unwrap_or(PATIENCE + SLOWDOWN * self.slowest);
        let mut program: Program = Program::start(&mut command, limit)?;
        let answer: Answer = match self.protocol.clone() {
            Protocol::Script => read_script(&mut program)?,
            Protocol::Uci(uci) => {
                program.send(&uci.question(fen, moves, depth));
                let mut listener = Listener::new(&uci, depth, self.total_label.clone());
                let first: Answer =
                    self.read_engine(&mut program, &mut listener, &uci, depth, ours)?;
                hear_out(&mut program, &mut listener, first, ours)?
            }
        };
        program.send("quit\n");
        program.dismiss()?;
        Ok(answer)
    }

    fn read_engine(
        &mut self,
        program: &mut Program,
        listener: &mut Listener<'_>,
        uci: &Uci,
        depth: u8,
        ours: u64,
    ) -> anyhow::Result<Answer> {
        let (started, mut heard_at): (Instant, Instant) = (Instant::now(), Instant::now());
        let (mut ready_at, mut is_prompted): (Option<Instant>, bool) = (None, false);
        loop {
            ready_at = ready_at.or(listener.is_ready().then(Instant::now));
            let is_overdue: bool = depth == 1
                && self.timeout.is_none()
                && ready_at.is_some_and(|at| at.elapsed() > ONE_PLY);
            let pause: Option<Duration> =
                listener.held().map(|_| RIGHT_PAUSE).or(ready_at.map(|_| PROMPT_PAUSE));
            let error: anyhow::Error = match (program.read_line_within(pause), listener.held()) {
                (Ok(Some(line)), _) => {
                    is_prompted &= line != "readyok";
                    if !matches!(line.as_str(), "" | "readyok") {
                        heard_at = Instant::now();
                    }
                    match listener.hear(&line)? {
                        Some(answer) => return Ok(answer),
                        None => continue,
                    }
                }
                (Ok(None), Some(answer))
                    if answer.total == ours
                        || heard_at.elapsed() > WRONG_PAUSE + (heard_at - started) =>
                {
                    return Ok(answer.clone());
                }
                (Ok(None), held) if held.is_some() || !is_overdue => {
                    self.needs_prompts |= depth == 1 && held.is_none();
                    if self.needs_prompts && !std::mem::replace(&mut is_prompted, true) {
                        program.send("isready\n");
                    }
                    continue;
                }
                (Err(_), Some(answer)) if program.exit_status().is_some_and(|it| it.success()) => {
                    return Ok(answer.clone());
                }
                (Ok(None), _) => anyhow!(
                    "it is ready, but gave no total for `{} 1` in {} s (--timeout allows more)",
                    uci.perft,
                    ONE_PLY.as_secs()
                ),
                (Err(error), _) => error,
            };
            let last: String = match listener.last_line() {
                Some(line) => format!("its last line was {}", quote(line)),
                None => "it printed nothing".into(),
            };
            // The first question is the one that shows whether the command is known.
            if self.slowest.is_zero() {
                bail!("{error}; {last}. {TRY_ANOTHER_COMMAND}");
            }
            bail!("{error}; {last}");
        }
    }
}

/// A wrong total may be a report of progress, so another may follow: before `readyok` from an
/// engine that counts on its main thread, and before it leaves from one that counts on a second.
fn hear_out(
    program: &mut Program,
    listener: &mut Listener<'_>,
    mut answer: Answer,
    ours: u64,
) -> anyhow::Result<Answer> {
    if answer.total == ours || !listener.is_ready() {
        return Ok(answer);
    }
    let total_label: String = listener.total_label().map_or(label(&answer.total_line), Into::into);
    program.send("isready\n");
    let mut pause: Option<Duration> = None;
    loop {
        let line: String = match program.read_line_within(pause) {
            Ok(Some(line)) => line,
            Err(error) if program.exit_status().is_none() => return Err(error),
            _ => return Ok(answer),
        };
        if line.eq_ignore_ascii_case("readyok") {
            program.send("quit\n");
            program.close_input();
            pause = Some(WRONG_PAUSE);
        } else if let Some(later) = listener.hear(&line)?.or_else(|| listener.held().cloned())
            && (later.total == ours || label(&later.total_line) == total_label)
        {
            answer = later;
        }
    }
}

fn read_script(program: &mut Program) -> anyhow::Result<Answer> {
    program.close_input();
    let mut counts: Vec<(String, u64)> = Vec::new();
    while let Some(line) = program.read_line_within(None)? {
        if let Ok(total) = line.parse() {
            return Ok(Answer { counts, total, total_line: line, lacking_option: None });
        } else if let Some(count) = word_and_count(&line) {
            counts.push(count);
        } else if !line.is_empty() {
            bail!(
                "expected a move and its count, or the total, but it printed {}. Have it print \
                 all else to standard error",
                quote(&line)
            );
        }
    }
    bail!("it printed no total")
}
