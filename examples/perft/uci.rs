//! What an engine is asked, and how its answer is picked from all else that it says.

use anyhow::{bail, ensure};
use chess_rules::variant::Variant;

use crate::forms::{label, move_and_count, quote, total};
use crate::protocol::Answer;

pub(crate) const GO_PERFT: &str = "go perft";
pub(crate) const TRY_ANOTHER_COMMAND: &str = "If the engine has another command for perft, name it \
    with --uci-perft, such as 'perft', 'divide', 'go perft divide' or 'splitperft'. It should print \
    `e2e4: 20` for each move, then `Nodes searched: 400`";

/// The game that an engine is to play, and the command that makes it count.
#[derive(Clone)]
pub(crate) struct Uci {
    pub(crate) variant: Option<Variant>,
    pub(crate) chess960: bool,
    pub(crate) perft: String,
}

impl Uci {
    fn options(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let variant = self.variant.map(|variant| ("UCI_Variant", variant.uci_name()));
        variant.into_iter().chain(self.chess960.then_some(("UCI_Chess960", "true")))
    }

    /// All at once, since a bare generator may answer neither `uci` nor `isready`.
    pub(crate) fn question(&self, fen: &str, moves: &str, depth: u8) -> String {
        let set = |(name, value): (&str, &str)| format!("setoption name {name} value {value}\n");
        let options: String = self.options().map(set).collect();
        let word: &str = if moves.is_empty() { "" } else { " moves " };
        format!("uci\n{options}isready\nposition fen {fen}{word}{moves}\n{} {depth}\n", self.perft)
    }
}

/// Takes an engine's lines one at a time.
pub(crate) struct Listener<'a> {
    uci: &'a Uci,
    depth: u8,
    /// The [`label`] of its total at depth 1, once that is known.
    total_label: Option<String>,
    /// Whether it has said `uciok` or listed an option, so that it would list any that it has.
    speaks_uci: bool,
    is_ready: bool,
    /// Whether it has given a total that may be its last, and so has understood the command.
    has_answered: bool,
    options: Vec<String>,
    counts: Vec<(String, u64)>,
    /// A total that may be part of a banner, or a report of progress.
    held: Option<Answer>,
    /// The last line with a number that was neither a count nor a total.
    unread: Option<String>,
    last: Option<String>,
}

impl<'a> Listener<'a> {
    pub(crate) fn new(uci: &'a Uci, depth: u8, total_label: Option<String>) -> Listener<'a> {
        let (options, counts) = (Vec::new(), Vec::new());
        Listener {
            uci,
            depth,
            total_label,
            speaks_uci: false,
            is_ready: false,
            has_answered: false,
            options,
            counts,
            held: None,
            unread: None,
            last: None,
        }
    }

    /// Whether it has said `readyok`.
    pub(crate) fn is_ready(&self) -> bool {
        self.is_ready
    }

    /// The answer, if the engine says no more.
    pub(crate) fn held(&self) -> Option<&Answer> {
        self.held.as_ref()
    }

    pub(crate) fn total_label(&self) -> Option<&str> {
        self.total_label.as_deref()
    }

    pub(crate) fn last_line(&self) -> Option<&str> {
        self.last.as_deref()
    }

    /// The answer, if this trimmed line completes it.
    pub(crate) fn hear(&mut self, line: &str) -> anyhow::Result<Option<Answer>> {
        if line.is_empty() || self.is_ready && line == "readyok" {
            return Ok(None);
        }
        let lower: String = line.to_lowercase();
        self.check_is_counting(line, &lower)?;
        self.last = Some(line.to_owned());
        self.speaks_uci |= lower == "uciok" || lower.starts_with("option name ");
        if !self.is_ready && matches!(lower.as_str(), "uciok" | "readyok") {
            self.is_ready = lower == "readyok";
            (self.counts, self.held, self.unread) = (Vec::new(), None, None);
        } else if let Some(option) = lower.strip_prefix("option name ") {
            self.options.extend(option.split_whitespace().next().map(str::to_owned));
        } else if let Some(count) = move_and_count(line) {
            self.counts.push(count);
            self.held = None;
        } else if let Some(total) = total(&lower, self.depth) {
            return self.hear_total(line, total);
        } else if line.contains(|c: char| c.is_ascii_digit()) {
            self.unread = Some(line.to_owned());
        }
        Ok(None)
    }

    fn hear_total(&mut self, line: &str, total: u64) -> anyhow::Result<Option<Answer>> {
        let label: String = label(line);
        let (is_info, known): (bool, Option<&str>) =
            (label.starts_with("info"), self.total_label.as_deref());
        if is_info && known.is_some_and(|known| !known.starts_with("info")) {
            return Ok(None);
        }
        let may_be_progress: bool = is_info || known.is_some_and(|known| known != label);
        let is_offered = |name: &&str| self.options.contains(&name.to_lowercase());
        let lacking = self.uci.options().map(|(name, _)| name).find(|name| !is_offered(name));
        let answer = Answer {
            counts: self.counts.clone(),
            total,
            total_line: line.to_owned(),
            lacking_option: lacking.filter(|_| self.speaks_uci),
        };
        if !answer.counts.is_empty() && !answer.adds_up() {
            if may_be_progress {
                return Ok(None);
            }
            if let Some(unread) = &self.unread {
                bail!(
                    "the moves that were read do not add up to {}, and {} was not understood. \
                     Have it print each move in UCI, as `e1g1: 20` or `e7e8q: 20`",
                    quote(line),
                    quote(unread)
                );
            }
        }
        if may_be_progress || answer.counts.is_empty() && !self.is_ready {
            self.held = Some(answer);
            return Ok(None);
        }
        (self.held, self.has_answered) = (None, true);
        Ok(Some(answer))
    }

    /// Fails if the line shows that no answer of use will come.
    fn check_is_counting(&self, line: &str, lower: &str) -> anyhow::Result<()> {
        // It would count the moves of chess, and be blamed for them.
        if let Some(variant) = self.uci.variant.map(Variant::uci_name) {
            ensure!(
                !disowns(lower, variant),
                "it does not play {variant}: it printed {}",
                quote(line)
            );
        }
        let perft: &str = &self.uci.perft;
        let what: &str = if self.has_answered || !self.counts.is_empty() {
            return Ok(());
        } else if is_of_a_search(lower) {
            "started a search on"
        } else if is_complaint(lower)
            && (lower.contains(&perft.to_lowercase()) || self.is_ready && lower.contains("command"))
        {
            "does not know"
        } else {
            return Ok(());
        };
        bail!(
            "it {what} `{perft} {}`: it printed {}. {TRY_ANOTHER_COMMAND}",
            self.depth,
            quote(line)
        )
    }
}

/// Whether a line lists an engine's variants without this one, or says that it has none.
fn disowns(line: &str, variant: &str) -> bool {
    match line.strip_prefix("option name uci_variant type combo ") {
        Some(choices) => !choices.split_whitespace().any(|word| word == variant),
        None => line.contains("no such option: uci_variant"),
    }
}

fn is_of_a_search(line: &str) -> bool {
    let mut words = line.split_whitespace();
    match words.next() {
        Some("info") => words
            .take_while(|&word| word != "string")
            .any(|word| matches!(word, "score" | "pv" | "seldepth")),
        first => first == Some("bestmove"),
    }
}

fn is_complaint(line: &str) -> bool {
    ["unknown", "unrecogni", "invalid", "unsupported"].iter().any(|word| line.contains(word))
}
