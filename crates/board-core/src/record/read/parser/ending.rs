//! A game's result, and what follows it before a blank line.

use std::io::Read;

use super::{Parser, Phase, Spanned};
use crate::Color;
use crate::prose::is_blank;
use crate::record::read::input::{Cursor, Span};
use crate::record::read::syntax::{Context, Gap, Lexeme, MoveNumber, Score, Token};
use crate::record::read::syntax::{blanks, comment, lexeme, plain, prose, score, tag, word};
use crate::record::read::{ReadErrorKind, ReadResult};
use crate::record::tags::RESULT;
use crate::record::{GameResult, Nag, RecordFormat, Recordable, Syntax, WarningKind};

/// The word that a game's moves end with.
#[derive(Clone, Copy)]
pub(super) struct Ending {
    /// With White for the first mover.
    result: GameResult,
    word: Span,
}

impl<P: Recordable, R: Read> Parser<P, R> {
    /// The game's result: the one that its moves have ended with, or else its tag's.
    pub(crate) fn result(&self) -> GameResult {
        let first_mover: Color = P::Notation::first_mover(&self.start.position);
        let tagged = || GameResult::parse(self.start.tags.get(RESULT)?, P::SYNTAX, first_mover);
        match self.state.ending.map_or(GameResult::Unknown, |ending| ending.result) {
            GameResult::Unknown => tagged().unwrap_or_default(),
            GameResult::Win(side) if first_mover == Color::Black => GameResult::Win(!side),
            result => result,
        }
    }

    /// Warns of a result other than the one that the rules give.
    pub(crate) fn check_result(&mut self, by_rules: GameResult) {
        let at: u64 = self.state.ending.map_or(self.cursor.offset(), |ending| ending.word.start);
        let is_against = ![by_rules, GameResult::Unknown].contains(&self.result());
        self.warn_if(is_against, at, WarningKind::ResultAgainstBoard);
    }

    /// The word that ends the moves, if it is a result that the standard lacks and the tag does not say.
    pub(crate) fn odd_result(&self) -> Option<&str> {
        let Ending { result, word } = self.state.ending?;
        let word: &str = self.text(word);
        let is_odd = matches!(result, GameResult::Unknown | GameResult::BothLose)
            && !score::is_standard(word, P::SYNTAX);
        (is_odd && self.start.stated_result() != Some(word)).then_some(word)
    }

    /// Takes a standard result between a blank and a blank line, if one stands next.
    #[inline]
    pub(super) fn take_plain_result(&mut self) -> bool {
        let (bytes, at): (&[u8], usize) = self.cursor.buffered();
        let plain = plain::result(bytes, at).filter(|_| self.state.depth == 0);
        let Some((result, [start, end], after)) = plain else { return false };
        self.cursor.advance(after - at);
        self.set_ending(result, self.cursor.span(start, end));
        true
    }

    /// The result that the word just passed gives. One that may be something else must be the game's
    /// last word, and either the `Result` tag has it too or there is nothing else that it could mean.
    pub(super) fn as_result(&mut self, score: Score, word: Span) -> Option<GameResult> {
        let (stated, has_moves) = (self.start.stated_result(), self.state.words > 0);
        let is_stated = stated == Some(self.text(word));
        let is_usual_start = !has_moves && !self.start.has_fen();
        let is_numbered =
            || self.before(word.start).trim_end_matches(is_blank).ends_with(word::is_dot);
        let fits: bool = match score {
            Score::Certain(result) => return Some(result),
            _ if self.state.depth > 0 => false,
            Score::Zeros => is_usual_start || is_stated && !is_numbered(),
            Score::Forfeit => is_stated || !has_moves || stated.is_none(),
            Score::Sign => {
                is_stated
                    || !has_moves && stated.is_none() && matches!(self.text(word), "+/-" | "-/+")
            }
        };
        let both_lose = score == Score::Zeros && (is_stated || stated.is_none());
        let is_certain = is_stated && is_usual_start;
        (fits && (is_certain || prose::ends_moves(&mut self.cursor, P::SYNTAX)))
            .then_some(if both_lose { GameResult::BothLose } else { GameResult::Unknown })
    }

    pub(super) fn end_with(&mut self, result: GameResult, word: Span) -> Spanned<P> {
        self.set_ending(result, word);
        self.next_after_result(true)
    }

    #[inline]
    fn set_ending(&mut self, result: GameResult, word: Span) {
        let text: &str = self.text(word);
        let differs = |stated: &str| match GameResult::parse(stated, P::SYNTAX, Color::White) {
            // PDN 3.0 ends every game so, and PGN has no word for a double forfeit.
            tagged if text == "*" => {
                P::SYNTAX == Syntax::Pgn
                    && matches!(tagged, Some(GameResult::Win(_) | GameResult::Draw))
            }
            tagged => tagged != Some(result),
        };
        let differs =
            self.start.stated_result().is_some_and(|stated| stated != text && differs(stated));
        let is_standard = score::is_standard(text, P::SYNTAX);
        self.warn_if(differs, word.start, WarningKind::ResultMismatch);
        self.warn_if(!is_standard, word.start, WarningKind::ResultSpelling);
        self.state.ending = Some(Ending { result, word });
    }

    /// What follows a result before a blank line is still this game's, unless it leads to the next.
    pub(super) fn next_after_result(&mut self, mut is_same_line: bool) -> Spanned<P> {
        loop {
            let gap: Gap = blanks::skip_to_blank_line(&mut self.cursor);
            is_same_line &= gap == Gap::Space;
            self.state.phase = Phase::AfterResult { is_same_line };
            let at: u64 = self.cursor.offset();
            if gap < Gap::BlankLine
                && let Some(remark) = self.take_remark(prose::stray_tags)
            {
                return Ok(remark);
            } else if gap == Gap::BlankLine || self.is_past_notes(is_same_line) {
                return self.end_game();
            }
            self.warn(at, WarningKind::AfterResult);
            if comment::is_next(&mut self.cursor, P::SYNTAX) {
                return self.comment();
            }
            let has_moves: bool = self.with_context(prose::starts_moves);
            let (lexeme, length) = lexeme::first(self.cursor.line(), P::SYNTAX);
            let bare: &str = word::without_punctuation(&self.cursor.rest()[..length]);
            let word = Span { start: at, end: at + bare.len() as u64 };
            let is_repeat = self.state.ending.is_some_and(|first| self.text(first.word) == bare);
            // A capital may as well begin a sentence.
            let sign = Nag::from_mark(bare).filter(|_| !bare.starts_with(char::is_alphabetic));
            let kind: ReadErrorKind<P> = match (lexeme, score::read(bare, P::SYNTAX), sign) {
                (_, score, _) if is_repeat || matches!(score, Some(Score::Certain(_))) => {
                    self.cursor.advance(length);
                    self.add_result(score, word)?;
                    continue;
                }
                (Lexeme::Token(Token::Nag(nag)) | Lexeme::LongGlyph(nag), ..) | (.., Some(nag)) => {
                    return Ok((Token::Nag(nag), self.cursor.advance(length)));
                }
                (Lexeme::Token(Token::Close), ..) => ReadErrorKind::Unexpected(')'),
                (Lexeme::Mark('}'), ..) => ReadErrorKind::Unexpected('}'),
                _ if has_moves => ReadErrorKind::MovesAfterResult,
                _ => {
                    self.with_context(prose::skip_line);
                    let text = Span { start: at, end: self.cursor.offset() };
                    if prose::is_game(self.text(text), P::SYNTAX) {
                        return Err(self.error(at, ReadErrorKind::MovesAfterResult));
                    }
                    return Ok(self.comment_token(text));
                }
            };
            // What is left is no game of its own.
            (self.state.phase, self.state.words) = (Phase::Moves, usize::from(!has_moves));
            return Err(self.error(at, kind));
        }
    }

    /// A second result may say what a `*` left open, but not contradict the first.
    fn add_result(&mut self, score: Option<Score>, word: Span) -> ReadResult<(), P> {
        let (Some(Score::Certain(result)), Some(first)) = (score, self.state.ending) else {
            return Ok(());
        };
        let is_same = result == first.result && result != GameResult::Unknown;
        match [first.word, word].map(|word| self.text(word)) {
            ["*", _] => self.state.ending = Some(Ending { result, word }),
            [old, new] if is_same || new == old || new == "*" => {}
            _ => return Err(self.error(word.start, ReadErrorKind::TwoResults)),
        }
        Ok(())
    }

    /// Whether the next game stands next, or text that leads to it.
    fn is_past_notes(&mut self, is_same_line: bool) -> bool {
        let (has_tags, line) = (self.start.has_tags(), self.cursor.line().trim_end());
        if line.is_empty() || tag::ends_game(line) || !is_same_line && line.starts_with(['[', '%'])
        {
            return true;
        }
        let first: Option<(MoveNumber, usize)> = lexeme::number(line, P::SYNTAX);
        let is_rule = line.len() > "+/-".len()
            && !line.contains(|c: char| c.is_alphanumeric() || matches!(c, ')' | '}'));
        if !self.with_context(prose::starts_moves) {
            let leads_on = |parser: &mut Self| parser.with_context(leads_to_game);
            return !is_same_line && (is_rule || self.look_ahead(leads_on));
        }
        match first {
            // Moves after tags and a result alone are those tags'.
            Some((MoveNumber { number, is_second }, _)) => {
                number == Some(1) && is_second != Some(true) && (self.state.words > 0 || !has_tags)
            }
            // Only a file of bare moves has a game without a number.
            _ => !is_same_line && !has_tags && !self.cursor.passed().contains("1."),
        }
    }
}

/// Whether a game follows comments on their line, or comes straight after a title.
fn leads_to_game(cursor: &mut Cursor<impl Read>, context: &Context<'_>) -> bool {
    let (syntax, line): (Syntax, &str) = (context.syntax, cursor.line().trim_end());
    if line.starts_with(['{', ';']) {
        return comment::skip_paragraph(cursor, syntax) == Some(Gap::Space)
            && (tag::starts(cursor.line()) || prose::starts_moves(cursor, context));
    } else if lexeme::is_movetext(line, syntax) && !line.contains(is_blank) {
        return false;
    }
    prose::skip_line(cursor, context);
    blanks::skip_to_blank_line(cursor) < Gap::BlankLine
        && (tag::starts(cursor.line()) || lexeme::is_move_one(cursor.line(), syntax))
}
