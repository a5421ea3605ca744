//! Writing a comment so that it reads back the same, in any program.

use core::iter::once;
use core::time::Duration;

use super::digits::push_time;
use super::wrap::Lines;
use crate::prose::is_blank;
use crate::record::annotation::command::commands;
use crate::record::text::{PARAGRAPH, without_braces};

impl Lines {
    /// Writes a comment that is only a clock command.
    #[inline]
    pub(super) fn clock(&mut self, time: Duration) {
        self.begin_word();
        self.text.extend_from_slice(b"{[%clk ");
        push_time(&mut self.text, time);
        self.text.extend_from_slice(b"]}");
    }

    /// Writes a comment in braces, as it is.
    pub(super) fn comment(&mut self, text: &str) {
        self.is_ascii &= text.is_ascii();
        self.begin_word();
        self.text.push(b'{');
        let text = without_braces(text);
        if text.contains('\n') {
            self.paragraphs(&text)
        } else {
            self.words(text.trim_ascii())
        }
        self.text.push(b'}');
    }

    fn paragraphs(&mut self, text: &str) {
        for (index, paragraph) in text.split(PARAGRAPH).enumerate() {
            let paragraph: &str = paragraph.trim_ascii();
            if index > 0 {
                self.blank_line();
                if !may_begin_line(paragraph) && !paragraph.starts_with("[%") {
                    self.text.extend_from_slice(b"} {");
                }
            }
            self.words(paragraph);
        }
    }

    /// Writes words that are one space apart. A command counts as one, so no line break splits it.
    fn words(&mut self, text: &str) {
        let (mut start, mut searched) = (0, 0);
        for command in commands(text).chain(once(text.len()..text.len())) {
            for end in (searched..command.start).filter(|&at| text.as_bytes()[at] == b' ') {
                self.word(&text[start..end], start == 0);
                start = end + 1;
            }
            searched = command.end;
        }
        self.word(&text[start..], start == 0);
    }

    #[inline]
    fn word(&mut self, word: &str, is_first: bool) {
        if !is_first {
            self.space_before(word);
        }
        self.text.extend_from_slice(word.as_bytes());
    }

    /// A word that may not begin a line stays with the one before it, unless it is a command and
    /// the two fill a line.
    fn space_before(&mut self, word: &str) {
        let overflows = || word.starts_with("[%") && !self.word_has_room(" }".len() + word.len());
        if may_begin_line(word) || overflows() { self.begin_word() } else { self.text.push(b' ') }
    }
}

/// At the start of a line, `[` looks like a tag and `%` like a line to leave out, and a blank may
/// pass for an indent before either.
fn may_begin_line(text: &str) -> bool {
    !text.starts_with(|c| matches!(c, '[' | '%') || is_blank(c))
}
