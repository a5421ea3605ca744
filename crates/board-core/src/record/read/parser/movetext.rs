//! The tokens among a game's moves, and where moves without a result end.

use std::io::Read;

use super::{Leftover, Parser, Phase, Spanned, State, Token};
use crate::prose::is_blank;
use crate::record::limits::{Limit, MAX_NESTING};
use crate::record::read::input::{Cursor, Span};
use crate::record::read::syntax::comment::{self, Comment};
use crate::record::read::syntax::lexeme::{self, Lexeme, MoveNumber};
use crate::record::read::syntax::plain::{self, Plain};
use crate::record::read::syntax::prose::{self, Context};
use crate::record::read::syntax::{blanks, score, tag, word};
use crate::record::read::{ReadErrorKind, ReadResult};
use crate::record::{Nag, Recordable, Syntax, WarningKind};

const ONLY_MOVE: Nag = Nag(7);

impl<P: Recordable, R: Read> Parser<P, R> {
    /// Gives the usual tokens quickly, and passes over comments unless they are wanted. A word is only
    /// offered, with the number of `ply` before it: [`take`](Self::take) it, or call `next`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn next_plain(&mut self, ply: u64, wants_comments: bool) -> Option<Plain> {
        if !matches!(self.state.phase, Phase::Moves) {
            return None;
        }
        let (bytes, start): (&[u8], usize) = self.cursor.buffered();
        let mut index: usize = start;
        let plain: Option<Plain> = plain::next(bytes, &mut index, P::SYNTAX, ply, wants_comments);
        self.cursor.advance(index - start);
        plain
    }

    /// The text between two indices of a [`Plain`].
    #[inline(always)]
    pub(crate) fn plain_span(&self, start: usize, end: usize) -> Span {
        let origin: u64 = self.cursor.offset() - self.cursor.buffered().1 as u64;
        Span { start: origin + start as u64, end: origin + end as u64 }
    }

    /// Passes the word on offer, which is a move, up to its `end`.
    #[inline(always)]
    pub(crate) fn take(&mut self, end: usize) {
        self.cursor.advance(end - self.cursor.buffered().1);
        self.state.words += usize::from(self.state.depth == 0);
    }

    pub(super) fn next_in_moves(&mut self) -> ReadResult<Spanned, P> {
        self.state.phase = Phase::Moves;
        if self.take_plain_result() {
            return Ok(self.end_game());
        }
        loop {
            self.cursor.skip_while(is_blank);
            if comment::is_next(&mut self.cursor, P::SYNTAX) {
                return self.comment();
            }
            let at: u64 = self.cursor.offset();
            let (lexeme, length): (Lexeme, usize) = lexeme::first(self.cursor.line(), P::SYNTAX);
            let token: Result<Token, ReadErrorKind<P>> = match lexeme {
                _ if length == 0 || self.is_at_next_game(lexeme) => {
                    return self.end_without_result();
                }
                Lexeme::Word => return self.word(length),
                Lexeme::Remark => return Ok(self.remark(length)),
                Lexeme::Open if prose::skip_aside(&mut self.cursor, P::SYNTAX) => {
                    return Ok(self.remark_since(at));
                }
                Lexeme::EnPassant | Lexeme::Punctuation => {
                    let is_stop = lexeme == Lexeme::Punctuation;
                    self.warn(
                        at,
                        if is_stop { WarningKind::Punctuation } else { WarningKind::MoveSpelling },
                    );
                    self.cursor.advance(length);
                    continue;
                }
                Lexeme::Number(number) => Ok(Token::Number(number)),
                Lexeme::Glyph(nag) => Ok(Token::Nag(nag)),
                Lexeme::LongGlyph(nag) => Ok(self.sign(at, nag)),
                Lexeme::SetUp => Ok(Token::SetUp),
                Lexeme::Open => self.open(),
                Lexeme::Close if self.state.depth > 0 => {
                    self.state.depth -= 1;
                    Ok(Token::Close)
                }
                Lexeme::Close => Err(ReadErrorKind::Unexpected(')')),
                Lexeme::Mark(mark) => Err(ReadErrorKind::Unexpected(mark)),
                Lexeme::BadGlyph => Err(ReadErrorKind::BadNag),
                Lexeme::TooLong => Err(ReadErrorKind::TooLarge(Limit::Token)),
            };
            let span: Span = self.cursor.advance(length);
            return token.map(|token| (token, span)).map_err(|kind| self.error(at, kind));
        }
    }

    /// Reads the comment that stands next.
    pub(super) fn comment(&mut self) -> ReadResult<Spanned, P> {
        let at: u64 = self.cursor.offset();
        let leftover =
            if self.cursor.peek() == Some('{') { Leftover::Comment } else { Leftover::Line };
        match comment::read(&mut self.cursor, P::SYNTAX) {
            Comment::TooLong => Err(self.refuse(leftover, ReadErrorKind::TooLarge(Limit::Comment))),
            Comment::Whole { text, is_doubtful }
                if !(is_doubtful && comment::has_swallowed_move(self.text(text), P::SYNTAX)) =>
            {
                self.warn_if(is_doubtful, at, WarningKind::DoubtfulComment);
                self.check_characters(text);
                Ok((Token::Comment, text))
            }
            _ => Err(self.error(at, ReadErrorKind::UnclosedComment)),
        }
    }

    /// Takes the text that stands next for a comment.
    pub(super) fn remark(&mut self, length: usize) -> Spanned {
        let text: Span = self.cursor.advance(length);
        self.remark_since(text.start)
    }

    fn remark_since(&mut self, start: u64) -> Spanned {
        let text = Span { start, end: self.cursor.offset() };
        self.warn(start, WarningKind::KeptAsComment);
        self.check_characters(text);
        (Token::Comment, text)
    }

    fn sign(&mut self, at: u64, nag: Nag) -> Token {
        self.warn(at, WarningKind::GlyphSign);
        Token::Nag(nag)
    }

    fn open(&mut self) -> Result<Token, ReadErrorKind<P>> {
        if self.state.depth == 0 {
            self.state.opened_at = self.cursor.offset();
        }
        self.state.depth = self.state.depth.saturating_add(1);
        match self.state.depth {
            ..=MAX_NESTING if self.cursor.line().starts_with("(*") => {
                Err(ReadErrorKind::Continuation)
            }
            ..=MAX_NESTING => Ok(Token::Open),
            _ => Err(ReadErrorKind::TooLarge(Limit::Nesting)),
        }
    }

    /// Reads a move, a result, or the sign of a glyph.
    fn word(&mut self, length: usize) -> ReadResult<Spanned, P> {
        let bare: &str = word::without_punctuation(&self.cursor.rest()[..length]);
        let (score, nag) = (score::read(bare, P::SYNTAX), Nag::from_mark(bare));
        let glued: Option<usize> =
            score::glued_to_move(bare, P::SYNTAX).filter(|_| score.is_none());
        // Junk before the first move must not let a `1.` begin a game without these tags.
        let counts = self.state.words > 0
            || word::is_like_move(bare, P::SYNTAX)
            || self.start.is_first_move(bare);
        let (is_star, kept): (bool, usize) = (bare == "*", glued.unwrap_or(bare.len()));
        let follows_move =
            self.cursor.passed().ends_with(|c: char| c.is_ascii_digit() || matches!(c, '!' | '?'));
        let Span { start, end } = self.cursor.advance(glued.unwrap_or(length));
        let text = Span { start, end: start + kept as u64 };
        self.warn_if(glued.is_some(), end, WarningKind::ResultSpelling);
        self.warn_if(text.end < end, start, WarningKind::Punctuation);
        // Books of draughts put a `*` straight after a forced move, where it may also end the game.
        if is_star
            && P::SYNTAX == Syntax::Pdn
            && follows_move
            && self.state.words > 0
            && (self.state.depth > 0 || !prose::ends_moves(&mut self.cursor, P::SYNTAX))
        {
            return Ok((self.sign(start, ONLY_MOVE), text));
        }
        match (score.and_then(|score| self.as_result(score, text)), nag) {
            (Some(_), _) if self.state.depth > 0 => Ok(self.remark_since(start)),
            (Some(result), _) => self.end_with(result, text),
            (None, Some(nag)) => Ok((self.sign(start, nag), text)),
            (None, None) if kept == 0 => Ok(self.remark_since(start)),
            (None, None) => {
                self.state.words += usize::from(self.state.depth == 0 && counts);
                Ok((Token::Word, text))
            }
        }
    }

    /// Whether a tag, a wrapper or a title stands next; or a line that begins with move 1 and does not
    /// have the reply to this game's first.
    fn is_at_next_game(&mut self, lexeme: Lexeme) -> bool {
        let State { words, depth, .. } = self.state;
        match lexeme {
            Lexeme::Mark('[') => {
                let line: &str = self.cursor.line();
                let (length, is_command) = (tag::bracket(line).len(), line.starts_with("[%"));
                tag::starts(line)
                    || line.starts_with("[/")
                    || !is_command
                        && self.cursor.starts_line()
                        && self.cursor.look_ahead(|cursor| {
                            cursor.advance(length);
                            blanks::skip(cursor);
                            words == 0 || prose::ends_moves(cursor, P::SYNTAX)
                        })
            }
            Lexeme::Number(MoveNumber::FIRST)
                if words > 0 && depth == 0 && self.cursor.starts_line() =>
            {
                let reply: &str = self
                    .cursor
                    .line()
                    .split_once('.')
                    .map_or("", |(_, reply)| reply.trim_start_matches(is_blank));
                words > 1
                    || !self.start.has_fen()
                        && self.start.is_first_move(word::first(reply, P::SYNTAX))
            }
            _ => false,
        }
    }

    /// Ends a game at the next one or at the end of the input. PDN's last game needs no result.
    fn end_without_result(&mut self) -> ReadResult<Spanned, P> {
        let needs_result = self.state.ending.is_none()
            && (P::SYNTAX == Syntax::Pgn || self.cursor.peek().is_some());
        let last_word: u64 =
            self.cursor.floor() + self.cursor.passed().trim_end_matches(is_blank).len() as u64;
        self.cursor.rewind(last_word);
        blanks::skip_to_blank_line(&mut self.cursor);
        let end: Spanned = self.end_game();
        if self.state.depth > 0 {
            return Err(self.error(self.state.opened_at, ReadErrorKind::UnclosedVariation));
        }
        self.warn_if(needs_result, last_word, WarningKind::MissingResult);
        Ok(end)
    }

    /// Asks `syntax` a question that may turn on what is a first move.
    pub(super) fn with_context<T>(
        &mut self,
        ask: impl FnOnce(&mut Cursor<R>, &Context<'_>) -> T,
    ) -> T {
        let is_first_move = |word: &str| self.start.is_first_move(word);
        ask(&mut self.cursor, &Context { syntax: P::SYNTAX, is_first_move: &is_first_move })
    }
}
