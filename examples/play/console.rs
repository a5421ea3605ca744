//! Lines from the player and to the player.

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use board_examples::{Language, printable, text};

use crate::words::{Command, leaflet_terms, yes_or_no};

/// In bytes: room for a command and a long path.
const LONGEST_LINE: usize = 4096;
const COLUMNS: usize = 80;

/// Shows a prompt, and gives the line that a person types; `None` if they leave.
pub(crate) type LineReader<'a> = Box<dyn FnMut(&str) -> io::Result<Option<String>> + 'a>;

pub(crate) enum Input<'a> {
    Pipe(Box<dyn BufRead + 'a>),
    Keyboard(LineReader<'a>),
}

pub(crate) struct Console<'a> {
    pub(crate) input: Input<'a>,
    pub(crate) output: &'a mut dyn Write,
    pub(crate) has_color: bool,
    /// Set by Ctrl-C while the program is busy.
    pub(crate) interrupt: &'a Arc<AtomicBool>,
    pub(crate) language: Language,
    /// Whether Czech sentences name the pieces as a boxed set's leaflet does, and not as clubs do.
    pub(crate) has_leaflet_terms: bool,
}

impl Console<'_> {
    /// Whether a person is typing.
    pub(crate) fn is_interactive(&self) -> bool {
        matches!(self.input, Input::Keyboard(_))
    }

    pub(crate) fn is_interrupted(&self) -> bool {
        self.interrupt.load(Ordering::Relaxed)
    }

    /// Writes a line, which may quote the player or a file.
    pub(crate) fn say(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.output, "{}", printable(&line.to_string()))
    }

    /// [`say`](Self::say) for a sentence, which a terminal would break inside a word.
    pub(crate) fn explain(&mut self, sentence: &str) -> io::Result<()> {
        let columns: usize = if self.is_interactive() { COLUMNS } else { usize::MAX };
        self.wrap(sentence, columns, "")
    }

    /// Writes an item of a list, to fit a screen wherever it goes.
    pub(crate) fn list(&mut self, item: &str) -> io::Result<()> {
        self.wrap(&format!("- {item}"), COLUMNS, "  ")
    }

    /// Writes lines that are laid out already.
    pub(crate) fn show(&mut self, page: &str) -> io::Result<()> {
        page.lines().try_for_each(|line| self.wrap(line, usize::MAX, ""))
    }

    fn wrap(&mut self, text: &str, columns: usize, indent: &str) -> io::Result<()> {
        let is_reworded = self.has_leaflet_terms && self.language == Language::Czech;
        let text: String = if is_reworded { leaflet_terms(text) } else { text.into() };
        let mut line = String::new();
        for word in text.split_inclusive(' ') {
            let is_full = line.chars().count() + word.chars().count() > columns;
            if is_full && !line.is_empty() {
                self.say(std::mem::replace(&mut line, indent.into()).trim_end())?;
            }
            line.push_str(word);
        }
        self.say(line)
    }

    /// The answer to `prompt` without space round it; `None` at the end of the input or on Ctrl-C.
    pub(crate) fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        while !self.is_interrupted() {
            let Some(line) = self.read_line(&format!("{prompt} "))? else { break };
            if line.len() >= LONGEST_LINE {
                self.say(text!(
                    self.language,
                    "That line is too long.",
                    "Řádek je příliš dlouhý."
                ))?;
                continue;
            }
            let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
            if !self.is_interactive() {
                self.say(line)?;
            }
            return Ok(Some(line.into()));
        }
        Ok(None)
    }

    fn read_line(&mut self, prompt: &str) -> io::Result<Option<String>> {
        let pipe: &mut dyn BufRead = match &mut self.input {
            Input::Keyboard(read) => return self.output.flush().and_then(|()| read(prompt)),
            Input::Pipe(pipe) => pipe,
        };
        write!(self.output, "{prompt}")?;
        self.output.flush()?;
        let mut bytes: Vec<u8> = Vec::new();
        if pipe.take(LONGEST_LINE as u64).read_until(b'\n', &mut bytes)? == 0 {
            return writeln!(self.output).map(|()| None);
        }
        if bytes.pop_if(|last| *last == b'\n').is_none() && bytes.len() == LONGEST_LINE {
            pipe.skip_until(b'\n')?;
        }
        Ok(Some(String::from_utf8_lossy(&bytes).into()))
    }

    /// Asks until the answer is yes or no; `None` if the player leaves instead.
    pub(crate) fn confirm(&mut self, question: &str) -> io::Result<Option<bool>> {
        let language: Language = self.language;
        let question = text!(language, "{question} (y/n)", "{question} (ano/ne)");
        while let Some(answer) = self.ask(&question)? {
            match yes_or_no(&answer, language) {
                None if matches!(Command::read(&answer), Some((Command::Quit, _))) => break,
                None => self.say(text!(
                    language,
                    "Please answer yes or no.",
                    "Odpověz prosím ano, nebo ne."
                ))?,
                answer => return Ok(answer),
            }
        }
        Ok(None)
    }
}
