//! Comments of any length, closed or not.

use std::io::Read;

use super::error::Fault;
use super::lexer::{Leftover, Lexer, Token};
use super::scan::{self, equal, is_line_break};
use super::words::is_in_word;
use crate::record::limits::{Limit, MAX_COMMENT_BYTES};

/// The writer's full-width braces take three bytes for one.
const MAX_WRITTEN_BYTES: usize = 4 * MAX_COMMENT_BYTES;

impl<R: Read> Lexer<R> {
    /// A line in a comment that looks like a tag may be a quotation, or the next game after a
    /// forgotten `}`. It is the next game unless a `}` comes before the next `{`.
    pub(super) fn brace_comment(&mut self) -> Result<Token, Fault> {
        let (mut ahead, mut next_game) = (0, None);
        let fault = loop {
            ahead = self.next_stop(ahead + 1);
            match self.source.peek(ahead) {
                None => break Fault::UnclosedComment,
                Some(_) if ahead > MAX_WRITTEN_BYTES => match next_game {
                    Some(_) => break Fault::UnclosedComment,
                    None => break Fault::TooLarge(Limit::Comment),
                },
                Some(b'}') => {
                    self.take(ahead + 1);
                    self.span = self.span.start + 1..self.span.end - 1;
                    return Ok(Token::Comment);
                }
                Some(b'{') if next_game.is_some() => break Fault::UnclosedComment,
                Some(byte) if is_line_break(byte) && next_game.is_none() => {
                    next_game = self.is_at_tag(ahead + 1).then_some(ahead);
                }
                Some(_) => {}
            }
        };
        let length = next_game.unwrap_or(ahead);
        self.take_about(length);
        self.leftover = next_game.is_none().then_some(Leftover::Comment);
        Err(fault)
    }

    pub(super) fn line_comment(&mut self) -> Result<Token, Fault> {
        let in_line = |c| !matches!(c, '\n' | '\r');
        let length = self.source.peek_while(1, MAX_WRITTEN_BYTES + 1, in_line);
        self.take(length);
        if length > MAX_WRITTEN_BYTES {
            self.leftover = Some(Leftover::Line);
            return Err(Fault::TooLarge(Limit::Comment));
        }
        self.span.start += 1;
        Ok(Token::Comment)
    }

    /// Passes over the rest of a refused token without keeping it.
    #[cold]
    pub(super) fn pass(&mut self, leftover: Leftover) {
        match leftover {
            Leftover::Word => self.source.skip_while(is_in_word),
            Leftover::Line => self.source.skip_line(),
            Leftover::Comment => loop {
                let length = self.next_stop(0);
                self.take_about(length);
                let Some(c) = self.source.peek_char(0) else { break };
                self.take(c.len_utf8());
                if c == '}' || matches!(c, '\n' | '\r') && self.is_at_tag(0) {
                    break;
                }
            },
        }
    }

    /// How far ahead, from `ahead` on, the first byte that may be a brace or a line break is.
    fn next_stop(&self, ahead: usize) -> usize {
        let braces = |eight| equal(eight, b'}') | equal(eight, b'{');
        let stops = |eight| scan::ascii_only(eight, braces(eight) | scan::line_break(eight));
        let at = self.source.at;
        scan::skip_until(self.source.text.as_bytes(), at + ahead, stops) - at
    }

    /// Passes `length` bytes, and the rest of a character that they end in.
    fn take_about(&mut self, length: usize) {
        let (text, at) = (&self.source.text, self.source.at);
        let end = (at + length..text.len()).find(|&end| text.is_char_boundary(end));
        self.take(end.unwrap_or(text.len()) - at);
    }
}
