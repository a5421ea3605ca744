//! A game's tags, with the comments and the junk among them, and the start that they give.

use alloc::string::String;
use std::io::Read;

use super::{Leftover, Parser, Phase, State, Token};
use crate::prose::is_blank;
use crate::record::limits::{Limit, MAX_TAGS};
use crate::record::read::input::Span;
use crate::record::read::syntax::blanks::{self, Gap};
use crate::record::read::syntax::lexeme::is_movetext;
use crate::record::read::syntax::tag::{self, Form, Tag};
use crate::record::read::syntax::{comment, word};
use crate::record::read::{ReadErrorKind, ReadResult};
use crate::record::tags::{FEN, RESULT, ROSTER, are_too_many, is_start_tag};
use crate::record::text::printable;
use crate::record::{RecordFormat, Recordable, Syntax, WarningKind};

impl<P: Recordable, R: Read> Parser<P, R> {
    /// Reads up to the moves. After a fault it reads on, so that the error has all the tags.
    #[inline]
    pub(super) fn read_header(&mut self) -> ReadResult<(), P> {
        self.header_comments.clear();
        self.start_tags.clear();
        self.take_plain_tags();
        let rest: &str = self.cursor.rest();
        if rest.starts_with("\n\n1.") || rest.starts_with("\r\n\r\n1.") {
            self.state = State::new(Phase::Moves);
            return Ok(());
        }
        self.state = State::new(Phase::Tags);
        let mut read: ReadResult<(), P> = Ok(());
        while self.state.phase == Phase::Tags {
            match self.checked(Self::next_in_header) {
                Err(error)
                    if error.is_io() || matches!(error.kind(), ReadErrorKind::TooLarge(_)) =>
                {
                    return Err(error);
                }
                next => read = read.and(next),
            }
        }
        read.and_then(|()| self.set_up())
    }

    #[inline]
    fn take_plain_tags(&mut self) -> bool {
        let length: usize = self.start.tags.push_plain(self.cursor.rest());
        self.cursor.advance(length);
        length > 0
    }

    pub(super) fn next_in_header(&mut self) -> ReadResult<(), P> {
        let before: u64 = self.cursor.offset();
        let follows_comment =
            self.header_comments.last().is_some_and(|last| last.end + 1 >= before);
        let follows_gap = blanks::skip(&mut self.cursor) == Gap::BlankLine || follows_comment;
        let (at, has_tags): (u64, bool) = (self.cursor.offset(), !self.start.tags.is_empty());
        if comment::is_next(&mut self.cursor, P::SYNTAX) {
            let comment = self.comment();
            self.state.phase = if comment.is_ok() { Phase::Tags } else { Phase::Moves };
            return comment.map(|(_, text)| self.keep_comment(text));
        }
        if self.cursor.line().starts_with("1.") || has_tags && self.is_at_next_header(follows_gap) {
            self.end_header(before);
        } else if !self.take_plain_tags() {
            match tag::read(&mut self.cursor) {
                Err(limit) => {
                    return Err(self.refuse(Leftover::Line, ReadErrorKind::TooLarge(limit)));
                }
                Ok(Some(tag)) => self.add_tag(at, &tag)?,
                Ok(None) if self.read_non_tag()? => {}
                Ok(None) => self.end_header(before),
            }
        }
        Ok(())
    }

    fn end_header(&mut self, offset: u64) {
        self.cursor.rewind(offset);
        self.state.phase =
            if self.header_comments.is_empty() { Phase::Moves } else { Phase::Comments(0) };
    }

    /// Whether the tags that stand next are another game's, since they repeat what a game says once:
    /// at once its first tag, or after a gap any tag before the next gap.
    fn is_at_next_header(&mut self, follows_gap: bool) -> bool {
        let tags = &self.start.tags;
        let is_said_once = |name: &str| {
            ROSTER
                .iter()
                .map(|tag| tag.0)
                .chain([RESULT, FEN])
                .any(|once| once.eq_ignore_ascii_case(name))
        };
        self.cursor.look_ahead(|cursor| {
            while let Ok(Some(Tag { name, .. })) = tag::read(cursor) {
                let earlier: Option<usize> = tags.position(&name);
                if !follows_gap {
                    let follows_twin =
                        tags.iter().last().is_some_and(|last| last.0.eq_ignore_ascii_case(&name));
                    return earlier == Some(0) && is_said_once(&name) && !follows_twin;
                } else if earlier.is_some_and(|index| index == 0 || is_said_once(&name)) {
                    return true;
                } else if blanks::skip_to_blank_line(cursor) == Gap::BlankLine {
                    break;
                }
            }
            false
        })
    }

    fn add_tag(&mut self, at: u64, Tag { name, value, form }: &Tag) -> ReadResult<(), P> {
        let tags = &self.start.tags;
        if tags.len() >= MAX_TAGS
            && are_too_many::<P>(tags.iter().map(|tag| tag.0).chain([name.as_str()]))
        {
            return Err(self.error(at, ReadErrorKind::TooLarge(Limit::Tags)));
        }
        let (sets_start, written): (bool, &str) = (is_start_tag::<P>(name), value);
        let value: String = written.chars().map(printable).collect();
        let differs: Option<bool> = tags.get(name).map(|earlier| earlier != value);
        if sets_start {
            self.start_tags.push((tags.len(), at));
        }
        self.start.tags.push(name, &value);
        self.warn_if(*form != Form::Standard, at, WarningKind::MalformedTag);
        self.warn_if(differs.is_some(), at, WarningKind::RepeatedTag);
        self.warn_if(
            super::warnings::has_control_character(written),
            at,
            WarningKind::ControlCharacter,
        );
        let is_broken = matches!(form, Form::Broken | Form::Unquoted);
        if tag::is_vital(name.trim_end_matches(['=', ':']))
            && (is_broken && sets_start || name.ends_with(['=', ':']))
        {
            Err(self.error(at, ReadErrorKind::BadTag))
        } else if sets_start && differs == Some(true) {
            Err(self.error(at, ReadErrorKind::TwoStarts))
        } else {
            Ok(())
        }
    }

    /// Reads what stands next and is no tag, unless it is the moves.
    fn read_non_tag(&mut self) -> ReadResult<bool, P> {
        let (at, has_tags): (u64, bool) = (self.cursor.offset(), !self.start.tags.is_empty());
        let is_before_tag = has_tags
            && !is_movetext(self.cursor.line(), P::SYNTAX)
            && self.cursor.look_ahead(|cursor| {
                blanks::skip_line(cursor);
                blanks::skip_to_blank_line(cursor) == Gap::LineBreak && tag::starts(cursor.line())
            });
        let line: &str = self.cursor.line();
        let set_up =
            tag::set_up(line).filter(|_| P::SYNTAX == Syntax::Pdn && !self.start.has_fen());
        let stray: usize = line.len() - line.trim_start_matches([']', '"', ',']).len();
        if let Some((length, fen)) = set_up {
            let tag = Tag { name: FEN.into(), value: fen.into(), form: Form::Standard };
            self.cursor.advance(length);
            self.add_tag(at, &tag)?;
        } else if tag::names_start(line)
            || tag::is_bare_fen(line)
            || is_before_tag && line.split(is_blank).any(|word| word::is_like_move(word, P::SYNTAX))
        {
            return Err(self.refuse(Leftover::Line, ReadErrorKind::BadTag));
        } else if has_tags && stray > 0 {
            self.cursor.advance(stray);
            self.warn(at, WarningKind::MalformedTag);
        } else if line.starts_with('[') || is_before_tag {
            let length: usize =
                if line.starts_with('[') { tag::bracket(line).len() } else { line.len() };
            let (_, text) = self.remark(length);
            self.keep_comment(text);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn keep_comment(&mut self, text: Span) {
        // A game past the limit may have any number.
        if self.lost_start.is_some() {
            self.header_comments.clear();
        }
        self.header_comments.push(text);
    }

    /// Sets the position, the counters and the notation that the tags give.
    fn set_up(&mut self) -> ReadResult<(), P> {
        if self.start_tags.is_empty() {
            return Ok(());
        }
        let (number, word): (Option<u32>, Option<Span>) = self.look_ahead(Self::next_word);
        let first_word = word.map(|word| self.text(word));
        let mended = P::Notation::read_start(
            &self.start.options,
            &|name| self.start.tags.get(name),
            first_word,
            number,
        );
        let offset_of = |name: &str| {
            let named = self
                .start_tags
                .iter()
                .find(|(index, _)| Some(*index) == self.start.tags.position(name));
            named.unwrap_or(&self.start_tags[0]).1
        };
        let at: u64 = offset_of(mended.as_ref().map_or_else(|fault| fault.0, |_| FEN));
        let mended = mended.map_err(|(_, cause)| self.error(at, ReadErrorKind::Start(cause)))?;
        mended.warnings.into_iter().for_each(|kind| self.warn(at, kind));
        (self.start.position, self.start.counters, self.start.notation) =
            (mended.position, mended.counters, mended.notation);
        Ok(())
    }

    /// Reads up to the next word and gives it and its number, if only notes come before it.
    pub(crate) fn next_word(&mut self) -> (Option<u32>, Option<Span>) {
        let mut number: Option<u32> = None;
        loop {
            match self.next() {
                Ok((Token::Word, word)) => return (number, Some(word)),
                Ok((Token::Number(written), _)) => number = written.number.or(number),
                Ok((Token::Comment | Token::Nag(_) | Token::SetUp, _)) => {}
                _ => return (None, None),
            }
        }
    }
}
