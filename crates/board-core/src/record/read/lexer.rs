//! The tokens of a game's moves, and where the game ends.
//!
//! [`Lexer::next`] takes the [`plain`] tokens quickly, and leaves all else, and anything near the
//! end of the window, to the general code, which reads every token the same way.

use core::ops::Range;
use std::io::Read;

use super::error::Fault;
use super::plain;
use super::source::{Place, Source};
use super::{ReadError, ReadErrorKind};
use crate::Color;
use crate::record::limits::{Limit, MAX_GAME_BYTES, MAX_NESTING};
use crate::record::text::{excerpt, is_space};
use crate::record::{GameResult, Nag, Recordable, Syntax};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// Whatever may be a move.
    Word,
    Comment,
    Nag(Nag),
    Open,
    Close,
    /// The game is over. This repeats until the next is begun.
    End,
}

/// The part of an oversized or broken token that has not been passed yet.
#[derive(Clone, Copy, Debug)]
pub(super) enum Leftover {
    Word,
    Line,
    Comment,
}

pub(super) struct Lexer<R> {
    pub(super) source: Source<R>,
    pub(super) syntax: Syntax,
    /// Where the last word or comment's text lies in the window, or the last fault starts.
    pub(super) span: Range<usize>,
    pub(super) leftover: Option<Leftover>,
    pub(super) ended: bool,
    /// The result that ended the game, with White for the first mover.
    pub(super) result: GameResult,
    pub(super) depth: usize,
    pub(super) has_words: bool,
    /// Where the outermost open variation starts.
    opened_at: Place,
    /// The count of bytes passed that makes this game too long.
    byte_limit: u64,
}

impl<R: Read> Lexer<R> {
    pub(super) fn new(input: R, syntax: Syntax) -> Self {
        Lexer {
            source: Source::new(input),
            syntax,
            span: 0..0,
            leftover: None,
            ended: true,
            result: GameResult::Unknown,
            depth: 0,
            has_words: false,
            opened_at: Place { line: 1, column: 1 },
            byte_limit: u64::MAX,
        }
    }

    /// Passes over what is left of the game, faults and all, and readies for the next.
    pub(super) fn next_game(&mut self) {
        let mut searched = 0;
        while !self.ended && self.source.failure.is_none() {
            let in_moves = self.has_words && self.leftover.is_none();
            if in_moves && self.source.passed() > searched && !self.source.starts_line() {
                let (safe, stop) = plain::skip_moves(self.source.text.as_bytes(), self.source.at);
                self.source.at = safe;
                searched = self.source.passed() + (stop - safe) as u64;
            }
            let _ = self.next();
        }
        self.pass_leftover();
        (self.ended, self.has_words, self.depth) = (false, false, 0);
        self.result = GameResult::Unknown;
        self.byte_limit = self.source.passed() + MAX_GAME_BYTES as u64;
    }

    /// The last word or comment.
    #[inline(always)]
    pub(super) fn text(&self) -> &str {
        &self.source.text[self.span.clone()]
    }

    /// The next token. A fault is passed over like one, so reading always gets on.
    #[inline(always)]
    pub(super) fn next(&mut self) -> Result<Token, Fault> {
        self.next_plain(true).map_or_else(|| self.next_checked(), Ok)
    }

    /// [`next`](Self::next) for a caller that has no use for comments, and gets fewer of them.
    #[inline(always)]
    pub(super) fn next_without_comments(&mut self) -> Result<Token, Fault> {
        self.next_plain(false).map_or_else(|| self.next_checked(), Ok)
    }

    /// A short word before a space or a comment on one line, after any spaces and move numbers.
    #[inline(always)]
    fn next_plain(&mut self, wants_comments: bool) -> Option<Token> {
        if self.ended | self.leftover.is_some() {
            return None;
        }
        let (bytes, syntax) = (self.source.text.as_bytes(), self.syntax);
        loop {
            let at = self.source.at;
            let ahead: &[u8; 16] = bytes.get(at..at + 16)?.first_chunk()?;
            if (ahead[0] | 0x20).is_ascii_lowercase() {
                // A square alone is half a move of draughts.
                let length = plain::word(ahead).filter(|&n| (syntax == Syntax::Pgn) | (n > 2))?;
                (self.span, self.source.at) = (at..at + length, at + length + 1);
                self.has_words = true;
                return Some(Token::Word);
            } else if ahead[0].is_ascii_digit() {
                self.source.at += plain::move_number(ahead)?;
            } else if ahead[0] == b'{' {
                let end = plain::comment_end(bytes, at)?;
                let spaced = bytes.get(end + 1) == Some(&b' ');
                self.source.at = end + 1 + usize::from(spaced);
                if wants_comments {
                    self.span = at + 1..end;
                    return Some(Token::Comment);
                }
            } else if plain::is_space(ahead[0]) {
                self.source.at += 1;
            } else {
                return None;
            }
        }
    }

    #[inline(never)]
    fn next_checked(&mut self) -> Result<Token, Fault> {
        if self.ended {
            return Ok(Token::End);
        }
        self.pass_leftover();
        let token = self.next_any();
        // Input that failed may have been cut in the middle of this token.
        if self.source.failure.is_some() {
            self.abandon();
            return Err(Fault::Io);
        }
        token.and_then(|token| self.check_length().map(|()| token))
    }

    /// Gives up on an input that has failed.
    pub(super) fn abandon(&mut self) {
        self.source.at = self.source.text.len();
        (self.ended, self.leftover) = (true, None);
        self.take(0);
    }

    /// Fails once, as soon as the game is too long.
    pub(super) fn check_length(&mut self) -> Result<(), Fault> {
        if self.source.passed() <= self.byte_limit {
            return Ok(());
        }
        self.byte_limit = u64::MAX;
        self.take(0);
        Err(Fault::TooLarge(Limit::Game))
    }

    fn next_any(&mut self) -> Result<Token, Fault> {
        loop {
            self.source.skip_while(|c| is_space(c) || matches!(c, '.' | '…'));
            let next = self.source.peek(0);
            self.take(0);
            return match next {
                None => self.end(),
                Some(b'[') if self.source.starts_line() || self.is_at_tag(0) => self.end(),
                Some(b'{') => self.brace_comment(),
                Some(b';') => self.line_comment(),
                Some(b'%') if self.source.starts_line() => {
                    self.source.skip_line();
                    continue;
                }
                Some(b'$') => self.numeric_glyph(),
                Some(b'!' | b'?') => self.verdict(),
                Some(b'(') => self.bracketed_verdict().map_or_else(|| self.open(), Ok),
                Some(b')') if self.depth > 0 => {
                    self.take(1);
                    self.depth -= 1;
                    Ok(Token::Close)
                }
                Some(byte @ (b')' | b'[' | b'}')) => {
                    self.take(1);
                    Err(Fault::Unexpected(byte))
                }
                Some(_) => match self.word().transpose() {
                    Some(token) => token,
                    None => continue,
                },
            };
        }
    }

    /// Passes `length` bytes, which become the last token's text.
    pub(super) fn take(&mut self, length: usize) {
        self.span = self.source.at..self.source.at + length;
        self.source.at += length;
    }

    fn open(&mut self) -> Result<Token, Fault> {
        self.take(1);
        if self.depth == 0 {
            self.opened_at = self.source.locate(self.span.start);
        }
        self.depth = self.depth.saturating_add(1);
        if self.depth > MAX_NESTING {
            Err(Fault::TooLarge(Limit::Nesting))
        } else {
            Ok(Token::Open)
        }
    }

    pub(super) fn end(&mut self) -> Result<Token, Fault> {
        self.take(0);
        self.ended = true;
        if self.depth > 0 { Err(Fault::UnclosedVariation) } else { Ok(Token::End) }
    }

    #[inline]
    pub(super) fn pass_leftover(&mut self) {
        if let Some(leftover) = self.leftover.take() {
            self.pass(leftover);
        }
    }

    /// The result that ended the game, where `first_mover` has the first score.
    pub(super) fn result(&self, first_mover: Color) -> GameResult {
        match (self.result, first_mover) {
            (GameResult::Win(side), Color::Black) => GameResult::Win(!side),
            (result, _) => result,
        }
    }

    /// An error at the last token.
    #[cold]
    pub(super) fn error<P: Recordable>(&mut self, kind: ReadErrorKind<P>) -> ReadError<P> {
        let place = match kind {
            ReadErrorKind::UnclosedVariation => self.opened_at,
            _ => self.source.locate(self.span.start),
        };
        ReadError::new(place, kind)
    }

    #[cold]
    pub(super) fn fault<P: Recordable>(&mut self, fault: Fault) -> ReadError<P> {
        let kind = fault.into_kind(&mut self.source.failure);
        self.error(kind)
    }

    #[cold]
    pub(super) fn bad_move<P: Recordable>(&mut self, cause: P::ParseMoveError) -> ReadError<P> {
        self.error(ReadErrorKind::Move { text: excerpt(self.text()), cause })
    }
}
