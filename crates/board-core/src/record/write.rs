//! Writing a record.

use alloc::string::String;
use alloc::vec;
use core::fmt::{self, Write};
use core::time::Duration;

use super::tags::{RESULT, is_start_tag};
use super::text::WIDE_FORMS;
use super::{GameResult, Node, Record, Recordable, Syntax, clock};

/// The standard's longest line. Only a single word or tag can be longer.
const WIDTH: usize = 79;

impl<P: Recordable> fmt::Display for Record<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first_mover = self.start().first_mover();
        self.write_tags(f, self.result.text(first_mover))?;
        let mut lines = Lines { out: f, column: 0, word: String::new() };
        self.write_tree(&mut lines)?;
        // In PGN, `0-0` would be castling.
        let castles = self.result == GameResult::BothLose && P::SYNTAX == Syntax::Pgn;
        lines.word(if castles { "*" } else { self.result.text(first_mover) })?;
        lines.flush()?;
        f.write_str("\n\n")
    }
}

/// What is still to be written, kept on a stack so that nesting needs no recursion.
enum Step<'a, P: Recordable> {
    /// A move that continues its line, the variations on it, and the rest of the line.
    Line(&'a Node<P>, u32),
    /// A variation, and those after it on the same move.
    Variation(&'a Node<P>, u32),
    Close,
}

impl<P: Recordable> Record<P> {
    fn write_tags(&self, out: &mut dyn Write, result: &str) -> fmt::Result {
        for (name, value) in self.tags().filter(|(name, _)| !is_start_tag(name)) {
            write_tag(out, name, if name.eq_ignore_ascii_case(RESULT) { result } else { value })?;
        }
        if self.tag(RESULT).is_none() {
            write_tag(out, RESULT, result)?;
        }
        for (name, value) in self.start_tags() {
            write_tag(out, name, &value)?;
        }
        out.write_char('\n')
    }

    fn write_tree(&self, lines: &mut Lines<'_>) -> fmt::Result {
        let start = &self.nodes[0];
        write_notes(lines, start)?;
        let line = |node: &Node<P>, number| Some(Step::Line(self.link(node.first_child)?, number));
        let mut steps = vec![line(start, start.position.first_move_number())];
        let mut interrupted = true;
        while let Some(step) = steps.pop() {
            let (node, number, opens) = match step {
                None => continue,
                Some(Step::Line(node, number)) => (node, number, false),
                Some(Step::Variation(node, number)) => (node, number, true),
                Some(Step::Close) => {
                    lines.word.push(')');
                    interrupted = true;
                    continue;
                }
            };
            if opens {
                lines.word("(")?;
                lines.comment(None, node.intro())?;
            }
            let next_number = self.write_move(lines, node, number, interrupted, opens)?;
            interrupted = write_notes(lines, node)?;
            let rest = line(node, next_number);
            let variation = self.link(node.next_sibling).map(|next| Step::Variation(next, number));
            if opens {
                steps.extend([variation, Some(Step::Close), rest]);
            } else {
                steps.extend([rest, variation]);
            }
        }
        Ok(())
    }

    /// Writes a move, after its number where one is due, and returns the next move's number.
    fn write_move(
        &self,
        lines: &mut Lines<'_>,
        node: &Node<P>,
        number: u32,
        interrupted: bool,
        opens: bool,
    ) -> Result<u32, fmt::Error> {
        let (Some(parent), Some(mv)) = (self.link(node.parent), node.last_move) else {
            return Ok(number);
        };
        let (mover, first_mover) = (parent.position.turn(), parent.position.first_mover());
        // A huff and the move after it are one turn, under one number.
        let after_huff = self.link(parent.parent).is_some_and(|at| at.position.turn() == mover);
        lines.word("")?;
        if opens || !after_huff && (mover == first_mover || interrupted) {
            write!(lines.word, "{number}{} ", if mover == first_mover { "." } else { "..." })?;
        }
        parent.position.write_token(mv, &mut lines.word);
        let ends_pair = mover != first_mover && node.position.turn() == first_mover;
        Ok(number.saturating_add(ends_pair.into()))
    }
}

fn write_tag(out: &mut dyn Write, name: &str, value: &str) -> fmt::Result {
    writeln!(out, "[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""))
}

/// Writes a move's glyphs and comment, and says whether it has a comment.
fn write_notes<P: Recordable>(lines: &mut Lines<'_>, node: &Node<P>) -> Result<bool, fmt::Error> {
    for nag in node.nags() {
        lines.word("")?;
        write!(lines.word, "{nag}")?;
    }
    lines.comment(node.clock, node.comment())?;
    Ok(node.clock.is_some() || !node.comment().is_empty())
}

/// Fills lines with words.
struct Lines<'a> {
    out: &'a mut dyn Write,
    column: usize,
    /// The last word, held back so that more can be joined to it.
    word: String,
}

impl Lines<'_> {
    /// Begins a word, which is joined to an opening bracket.
    fn word(&mut self, text: &str) -> fmt::Result {
        if self.word != "(" {
            self.flush()?;
        }
        self.word.push_str(text);
        Ok(())
    }

    fn flush(&mut self) -> fmt::Result {
        let width = self.word.chars().count();
        if width > 0 && self.column > 0 {
            let fits = self.column + 1 + width <= WIDTH;
            self.out.write_char(if fits { ' ' } else { '\n' })?;
            self.column = if fits { self.column + 1 } else { 0 };
        }
        self.column += width;
        self.out.write_str(&self.word)?;
        self.word.clear();
        Ok(())
    }

    fn comment(&mut self, time: Option<Duration>, text: &str) -> fmt::Result {
        if time.is_none() && text.is_empty() {
            return Ok(());
        }
        self.word("{")?;
        self.word.extend(time.map(clock::command));
        for (index, word) in text.split_terminator(' ').enumerate() {
            // At the start of a line these would look like a tag, or a line to leave out.
            if index > 0 || time.is_some() {
                if word.starts_with(['[', '%']) { self.word.push(' ') } else { self.flush()? }
            }
            self.word.extend(word.char_indices().map(|(at, c)| {
                let is_syntax = c != '[' || word[at..].starts_with(clock::COMMAND);
                WIDE_FORMS.iter().find(|form| form.0 == c && is_syntax).map_or(c, |form| form.1)
            }));
        }
        self.word.push('}');
        Ok(())
    }
}
