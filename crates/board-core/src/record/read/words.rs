//! Moves, move numbers, results and glyphs, however they are spaced.

use std::io::Read;

use super::error::Fault;
use super::lexer::{Leftover, Lexer, Token};
use super::source::is_space_in_line;
use crate::Color;
use crate::record::limits::{Limit, MAX_TOKEN_BYTES};
use crate::record::text::{is_dash, is_space};
use crate::record::{GameResult, Nag, Syntax};

/// How far to look for the end of a word, to know whether it is too long.
const TOO_LONG: usize = MAX_TOKEN_BYTES + 1;

#[inline]
pub(super) fn is_in_word(c: char) -> bool {
    !is_space(c) && !matches!(c, '{' | '}' | '(' | ')' | '[' | ';' | '$' | '!' | '?' | '*')
}

/// A word between moves that is not one.
pub(super) enum Aside {
    Glyph(Nag),
    /// The `e.p.` after a capture, which adds nothing.
    EnPassant,
}

impl Aside {
    #[cold]
    pub(super) fn parse(word: &str) -> Option<Aside> {
        let en_passant = matches!(word.trim_end_matches(['+', '#']), "e.p." | "e.p" | "ep");
        en_passant.then_some(Aside::EnPassant).or(Nag::from_mark(word).map(Aside::Glyph))
    }
}

impl<R: Read> Lexer<R> {
    /// Reads a word or a result; passes over a move number, and gives `None` for it.
    pub(super) fn word(&mut self) -> Result<Option<Token>, Fault> {
        let digits = self.source.peek_while(0, TOO_LONG, |c| c.is_ascii_digit());
        let length = match self.source.peek(0) {
            Some(b'*') => 1,
            _ => self.source.peek_while(digits, TOO_LONG, is_in_word),
        };
        let is_dotted = matches!(self.source.peek_char(digits), Some('.' | '…'));
        if is_dotted && (1..TOO_LONG).contains(&digits) && !self.source.has(0, "0.5-0.5") {
            return self.move_number(digits);
        }
        let is_square = matches!(self.source.upcoming(length).as_bytes(), [b'a'..=b'h', _]);
        let may_be_spaced = digits > 0 || is_square && self.syntax == Syntax::Pdn;
        let length = if may_be_spaced { self.with_spaced_parts(length) } else { length };
        self.take(length);
        if length >= TOO_LONG {
            self.leftover = Some(Leftover::Word);
            return Err(Fault::TooLarge(Limit::Token));
        }
        let is_pgn = self.syntax == Syntax::Pgn;
        match GameResult::parse(self.text(), self.syntax, Color::White) {
            None if is_pgn && length == digits => return Ok(None),
            None => {}
            Some(GameResult::BothLose) if is_pgn => {}
            // A quoted game's result.
            Some(_) if self.depth > 0 => return Ok(None),
            Some(result) => return self.end_with(result).map(Some),
        }
        self.has_words = true;
        Ok(Some(Token::Word))
    }

    /// A comment on the line of the result, as in `1-0 {White mates}`, is still this game's.
    fn end_with(&mut self, result: GameResult) -> Result<Token, Fault> {
        (self.result, self.ended) = (result, true);
        self.source.skip_while(is_space_in_line);
        if self.source.peek(0) == Some(b'{') { self.brace_comment() } else { self.end() }
    }

    /// A line that begins with move 1 begins a game, though the last had no result.
    fn move_number(&mut self, digits: usize) -> Result<Option<Token>, Fault> {
        if self.has_words
            && self.depth == 0
            && self.source.has(0, "1.")
            && self.source.starts_line()
        {
            let after = self.source.peek_while(2, TOO_LONG, is_space);
            if !matches!(self.source.peek_char(after), Some('.' | '…')) {
                return self.end().map(Some);
            }
        }
        self.take(digits);
        Ok(None)
    }

    /// Extends a word over the spaces in `1- 7`, `c3 x e5` and `1 - 0`.
    fn with_spaced_parts(&mut self, mut length: usize) -> usize {
        let is_joint = |c| is_dash(c) || matches!(c, 'x' | ':');
        while length < TOO_LONG {
            let mut next = self.source.peek_while(length, TOO_LONG, is_space_in_line);
            if !self.source.upcoming(length).ends_with(is_joint) {
                // Without the space after it, an `x` is the next player's huff.
                let Some(joint) = self.source.peek_char(next).filter(|&c| is_joint(c)) else {
                    break;
                };
                let after = next + joint.len_utf8();
                next = self.source.peek_while(after, TOO_LONG, is_space_in_line);
                if next == after {
                    break;
                }
            }
            if !self.source.peek(next).is_some_and(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'h'))
            {
                break;
            }
            length = self.source.peek_while(next, TOO_LONG, is_in_word);
        }
        length
    }

    pub(super) fn numeric_glyph(&mut self) -> Result<Token, Fault> {
        let length = self.source.peek_while(1, TOO_LONG, |c| c.is_ascii_digit());
        self.take(length);
        self.text()[1..].parse().map(|number| Token::Nag(Nag(number))).map_err(|_| Fault::BadNag)
    }

    /// `!`, `?!` and their like. Of a longer run, the first two marks count.
    pub(super) fn verdict(&mut self) -> Result<Token, Fault> {
        let length = self.source.peek_while(0, TOO_LONG, |c| matches!(c, '!' | '?'));
        self.take(length);
        let nag = Nag::from_mark(&self.text()[..length.min(2)]).filter(|_| length < TOO_LONG);
        nag.map(Token::Nag).ok_or(Fault::TooLarge(Limit::Token))
    }

    /// PDN's `(?)`, which opens no variation.
    pub(super) fn bracketed_verdict(&mut self) -> Option<Token> {
        let end = self.source.peek_while(1, 3, |c| matches!(c, '!' | '?'));
        let is_closed = self.source.peek(end) == Some(b')');
        let nag = Nag::from_mark(&self.source.upcoming(end)[1..]).filter(|_| is_closed)?;
        self.take(end + 1);
        Some(Token::Nag(nag))
    }
}
