//! The tokens among a game's moves, and where moves without a result end.

use std::io::Read;

use super::{Parser, Phase, Spanned};
use crate::prose::is_blank;
use crate::record::limits::{Limit, MAX_COMMENT_BYTES, MAX_NESTING};
use crate::record::read::ReadErrorKind;
use crate::record::read::input::{Cursor, Span};
use crate::record::read::syntax::{Comment, Context, Lexeme, Plain, Token};
use crate::record::read::syntax::{blanks, comment, lexeme, plain, prose, score, tag, word};
use crate::record::text::{PARAGRAPH, is_replaced, leading_gap};
use crate::record::{Nag, Recordable, Syntax, WarningKind};

const ONLY_MOVE: Nag = Nag(7);

/// The writer's full-width braces take three bytes for one.
const MAX_WRITTEN_COMMENT_BYTES: u64 = 4 * MAX_COMMENT_BYTES as u64;

impl<P: Recordable, R: Read> Parser<P, R> {
    /// Gives the usual tokens quickly, and passes over comments unless they are wanted. A word is only
    /// offered, with the number of `ply` before it: [accept](Self::accept_word) it, or call `next`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn next_plain(&mut self, ply: u64, wants_comments: bool) -> Option<Plain> {
        matches!(self.state.phase, Phase::Moves).then_some(())?;
        let (bytes, start): (&[u8], usize) = self.cursor.buffered();
        let mut index: usize = start;
        let plain: Option<Plain> = plain::next(bytes, &mut index, P::SYNTAX, ply, wants_comments);
        self.cursor.advance(index - start);
        plain
    }

    /// Passes the word on offer, which is a move, up to its `end`.
    #[inline(always)]
    pub(crate) fn accept_word(&mut self, end: usize) {
        self.cursor.advance(end - self.cursor.buffered().1);
        self.state.words += usize::from(self.state.depth == 0);
    }

    pub(super) fn next_in_moves(&mut self) -> Spanned<P> {
        loop {
            self.cursor.skip_while(is_blank);
            if comment::is_next(&mut self.cursor, P::SYNTAX) {
                return self.comment();
            }
            let at: u64 = self.cursor.offset();
            let (lexeme, length): (Lexeme, usize) = lexeme::first(self.cursor.line(), P::SYNTAX);
            let remark: Option<(Token, Span)> = match lexeme {
                Lexeme::Token(Token::Open) => self.take_remark(prose::aside),
                Lexeme::Mark('[') if self.touches_moves() => self.take_remark(prose::stray_tags),
                _ => None,
            };
            if let Some(remark) = remark {
                return Ok(remark);
            } else if length == 0 || self.is_at_next_game(lexeme, length) {
                return self.end_without_result();
            }
            let span: Span = self.cursor.advance(length);
            let kind: ReadErrorKind<P> = match lexeme {
                Lexeme::Token(Token::Word) => return self.word(span),
                Lexeme::Token(Token::Open) => return self.open(span),
                Lexeme::Token(Token::Close) if self.state.depth == 0 => {
                    ReadErrorKind::Unexpected(')')
                }
                Lexeme::Token(token) => {
                    self.state.depth -= usize::from(token == Token::Close);
                    return Ok((token, span));
                }
                Lexeme::LongGlyph(nag) => return self.sign(span, nag),
                Lexeme::Remark => return Ok(self.remark(span)),
                Lexeme::Ignored(kind) => {
                    self.warn(at, kind);
                    continue;
                }
                Lexeme::Mark(mark) => ReadErrorKind::Unexpected(mark),
                Lexeme::BadGlyph => ReadErrorKind::BadNag,
                Lexeme::TooLong => ReadErrorKind::TooLarge(Limit::Token),
            };
            return Err(self.error(at, kind));
        }
    }

    fn touches_moves(&self) -> bool {
        let passed: &str = self.cursor.passed();
        self.state.words > 0 && leading_gap(&passed[passed.trim_end().len()..]).0 != PARAGRAPH
    }

    /// Reads the comment that stands next.
    pub(super) fn comment(&mut self) -> Spanned<P> {
        let at: u64 = self.cursor.offset();
        let Comment { text, is_closed, is_doubtful } = comment::read(&mut self.cursor, P::SYNTAX);
        if text.end - text.start > MAX_WRITTEN_COMMENT_BYTES {
            return Err(self.too_large(at, Limit::Comment));
        }
        if !is_closed || is_doubtful && comment::has_swallowed_move(self.text(text), P::SYNTAX) {
            return Err(self.error(at, ReadErrorKind::UnclosedComment));
        }
        // Magazines part the moves so: `1. e4, e5; 2. Nf3, Nc6`.
        let before: Option<&str> = self.before(text.start).strip_suffix(';');
        if before.is_some_and(|before| before.ends_with(char::is_alphanumeric))
            && lexeme::number(self.text(text).trim_start(), P::SYNTAX)
                .is_some_and(|(number, _)| number.is_second.is_some())
        {
            return Err(self.error(at, ReadErrorKind::Unexpected(';')));
        }
        self.warn_if(is_doubtful, at, WarningKind::DoubtfulComment);
        Ok(self.comment_token(text))
    }

    pub(super) fn comment_token(&mut self, text: Span) -> (Token, Span) {
        let has_control = !self.is_quiet && self.text(text).contains(is_replaced);
        self.warn_if(has_control, text.start, WarningKind::ControlCharacter);
        (Token::Comment, text)
    }

    /// Takes text that is neither a move nor a comment for a comment.
    pub(crate) fn remark(&mut self, text: Span) -> (Token, Span) {
        self.warn(text.start, WarningKind::KeptAsComment);
        self.comment_token(text)
    }

    /// Takes the text up to the offset that `find_end` gives, if it gives one.
    pub(super) fn take_remark(
        &mut self,
        find_end: fn(&mut Cursor<R>, Syntax) -> Option<u64>,
    ) -> Option<(Token, Span)> {
        let end: u64 = self.cursor.look_ahead(|cursor| find_end(cursor, P::SYNTAX))?;
        let text: Span = self.cursor.advance((end - self.cursor.offset()) as usize);
        Some(self.remark(text))
    }

    fn sign(&mut self, sign: Span, nag: Nag) -> Spanned<P> {
        self.warn(sign.start, WarningKind::GlyphSign);
        Ok((Token::Nag(nag), sign))
    }

    fn open(&mut self, bracket: Span) -> Spanned<P> {
        if self.state.depth == 0 {
            self.state.opened_at = bracket.start;
        }
        self.state.depth = self.state.depth.saturating_add(1);
        match self.cursor.peek() {
            _ if self.state.depth > MAX_NESTING => {
                Err(self.too_large(bracket.start, Limit::Nesting))
            }
            Some('*') => Err(self.error(bracket.start, ReadErrorKind::Continuation)),
            _ => Ok((Token::Open, bracket)),
        }
    }

    /// Takes the word just passed as a move, a result, or the sign of a glyph.
    fn word(&mut self, written: Span) -> Spanned<P> {
        let bare: &str = word::without_punctuation(self.text(written));
        let (score, nag) = (score::read(bare, P::SYNTAX), Nag::from_mark(bare));
        let glued = score::glued_to_move(bare, P::SYNTAX).filter(|_| score.is_none());
        let word = Span { end: written.start + glued.unwrap_or(bare.len()) as u64, ..written };
        if glued.is_some() {
            self.cursor.rewind(word.end);
            self.warn(word.end, WarningKind::ResultSpelling);
        } else if word != written {
            self.warn(word.start, WarningKind::Punctuation);
        }
        if self.is_only_move_mark(word) {
            return self.sign(word, ONLY_MOVE);
        }
        match (score.and_then(|score| self.as_result(score, word)), nag) {
            _ if self.is_ruled_line(word) => Ok(self.remark(written)),
            (Some(result), _) if self.state.depth == 0 => self.end_with(result, word),
            (None, Some(nag)) => self.sign(word, nag),
            (None, None) if word.end > word.start && !self.repeats_result_tag(word) => {
                // Junk before the first move must not let a `1.` begin a game without these tags.
                let text: &str = self.text(word);
                let counts = self.state.words > 0
                    || word::is_like_move(text, P::SYNTAX)
                    || self.start.is_first_move(text);
                self.state.words += usize::from(self.state.depth == 0 && counts);
                Ok((Token::Word, word))
            }
            _ => Ok(self.remark(written)),
        }
    }

    /// Such a word, `draw` say, does not end the game: skimming would not see it.
    fn repeats_result_tag(&self, word: Span) -> bool {
        let text: &str = self.text(word);
        !word::is_like_move(text, P::SYNTAX) && self.start.stated_result() == Some(text)
    }

    fn is_ruled_line(&self, word: Span) -> bool {
        self.text(word).starts_with("---")
            && self.start.stated_result() != Some(self.text(word))
            && self.before(word.start).ends_with(['\n', '\r'])
            && self.cursor.rest().starts_with(['\n', '\r'])
    }

    /// Books of draughts put a `*` straight after a forced move, where it may also end the game.
    fn is_only_move_mark(&mut self, word: Span) -> bool {
        P::SYNTAX == Syntax::Pdn
            && self.text(word) == "*"
            && self.state.words > 0
            && self.before(word.start).ends_with(|c: char| matches!(c, '0'..='9' | '!' | '?'))
            && (self.state.depth > 0
                || !self.cursor.look_ahead(|cursor| {
                    // Where the tag has another result, the moves may go on after a blank line.
                    cursor.skip_while(|c| is_blank(c) && self.start.stated_result().is_some());
                    prose::ends_moves(cursor, P::SYNTAX)
                }))
    }

    /// Whether a tag, a wrapper or a title stands next; or a line that begins with move 1 and does not
    /// have the reply to this game's first.
    fn is_at_next_game(&mut self, lexeme: Lexeme, length: usize) -> bool {
        let (words, depth, line) = (self.state.words, self.state.depth, self.cursor.line());
        if lexeme == lexeme::MOVE_ONE && words > 0 && depth == 0 {
            let reply: &str = word::first(line[length..].trim_start_matches(is_blank), P::SYNTAX);
            let is_new = words > 1 || self.start.is_first_move(reply);
            // After a start of its own, it may as well be another line from there.
            return is_new && self.start.places.is_empty() && self.cursor.starts_line();
        }
        if lexeme != Lexeme::Mark('[') || line.starts_with("[%") {
            return false;
        }
        let bracket: usize = tag::bracket(line).len();
        tag::ends_game(line)
            || self.cursor.starts_line()
                && self.cursor.look_ahead(|cursor| {
                    cursor.advance(bracket);
                    blanks::skip(cursor);
                    words == 0 || prose::ends_moves(cursor, P::SYNTAX)
                })
    }

    /// Ends a game at the next one or at the end of the input. PDN's last game needs no result.
    fn end_without_result(&mut self) -> Spanned<P> {
        let needs_result = P::SYNTAX == Syntax::Pgn || self.cursor.peek().is_some();
        let words: &str = self.cursor.passed().trim_end_matches(is_blank);
        let end: u64 = self.cursor.floor() + words.len() as u64;
        self.cursor.rewind(end);
        blanks::skip_to_blank_line(&mut self.cursor);
        let token: Spanned<P> = self.end_game();
        if self.state.depth > 0 {
            return Err(self.error(self.state.opened_at, ReadErrorKind::UnclosedVariation));
        }
        self.warn_if(needs_result, end, WarningKind::MissingResult);
        token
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
