//! A game's tags, with the comments and the junk among them, and the start that they give.

use alloc::string::String;
use std::io::Read;

use super::{Parser, Phase, State};
use crate::prose::is_blank;
use crate::record::limits::{Limit, MAX_TAGS};
use crate::record::read::input::{Cursor, Span};
use crate::record::read::syntax::lexeme::is_movetext;
use crate::record::read::syntax::tag::{self, Form, Tag};
use crate::record::read::syntax::{Gap, Token, blanks, comment, score, word};
use crate::record::read::{ReadErrorKind, ReadResult};
use crate::record::tags::{FEN, RESULT, are_too_many, start_tag};
use crate::record::text::{is_replaced, printable};
use crate::record::{RecordFormat, Recordable, Syntax, WarningKind};

impl<P: Recordable, R: Read> Parser<P, R> {
    /// Reads up to the moves. After a fault it reads on, so that the error has all the tags.
    #[inline]
    pub(super) fn read_header(&mut self) -> ReadResult<(), P> {
        self.take_plain_tags();
        let rest: &str = self.cursor.rest();
        let is_whole = rest.starts_with("\n\n1.") || rest.starts_with("\r\n\r\n1.");
        self.state =
            State { phase: if is_whole { Phase::Moves } else { Phase::Tags }, ..State::default() };
        let mut read: ReadResult<(), P> = Ok(());
        while self.state.phase == Phase::Tags {
            match self.checked(Self::next_in_header) {
                Err(error) if error.is_too_large() => return Err(error),
                next => read = read.and(next),
            }
        }
        if self.start.places.is_empty() { read } else { read.and_then(|()| self.read_start()) }
    }

    #[inline]
    fn take_plain_tags(&mut self) -> bool {
        let length: usize =
            crate::with_cpu!(|cpu| self.start.push_plain_tags(cpu, self.cursor.rest()));
        self.cursor.advance(length);
        length > 0
    }

    pub(super) fn next_in_header(&mut self) -> ReadResult<(), P> {
        let before: u64 = self.cursor.offset();
        let follows_comment = self.start.comments.last().is_some_and(|last| last.end + 1 >= before);
        let follows_gap = blanks::skip(&mut self.cursor) == Gap::BlankLine || follows_comment;
        let at: u64 = self.cursor.offset();
        let is_header: bool = if comment::is_next(&mut self.cursor, P::SYNTAX) {
            // The tags after a bad comment are the next game's.
            let (_, text) = self.comment().inspect_err(|_| self.state.phase = Phase::Moves)?;
            self.keep_comment(text)
        } else if self.cursor.line().starts_with("1.") || follows_gap && self.repeats_tags() {
            false
        } else if self.take_plain_tags() {
            true
        } else {
            match tag::read(&mut self.cursor) {
                Ok(Some(tag)) => !self.restarts_tags(&tag.name) && self.add_tag(at, &tag)?,
                Ok(None) => self.read_non_tag()?,
                Err(limit) => self.refuse_line(ReadErrorKind::TooLarge(limit))?,
            }
        };
        if !is_header {
            self.cursor.rewind(before);
            self.state.phase = Phase::Moves;
        }
        Ok(())
    }

    /// Whether the tags up to the next gap are another game's, since they repeat the first tag or what a
    /// game says once.
    fn repeats_tags(&mut self) -> bool {
        self.cursor.look_ahead(|cursor| {
            while let Ok(Some(Tag { name, .. })) = tag::read(cursor) {
                if self.start.tags.find(&name).is_some_and(|at| at == 0 || is_said_once(&name)) {
                    return true;
                } else if blanks::skip_to_blank_line(cursor) == Gap::BlankLine {
                    break;
                }
            }
            false
        })
    }

    /// Whether the tag just passed begins a game with no gap: it repeats the first, and the next
    /// repeats too.
    fn restarts_tags(&mut self, name: &str) -> bool {
        let (tags, first) = (&self.start.tags, self.start.tags.iter().next());
        let next_repeats = |cursor: &mut Cursor<R>| {
            blanks::skip(cursor);
            matches!(tag::read(cursor), Ok(Some(next)) if tags.find(&next.name) > tags.find(name))
        };
        let is_first = first.is_some_and(|first| first.0.eq_ignore_ascii_case(name));
        is_first && is_said_once(name) && self.cursor.look_ahead(next_repeats)
    }

    fn add_tag(&mut self, at: u64, Tag { name, value, form }: &Tag) -> ReadResult<bool, P> {
        let tags = &self.start.tags;
        let names = || tags.iter().map(|tag| tag.0).chain([&**name]);
        self.start.is_full =
            self.start.is_full || tags.len() >= MAX_TAGS && are_too_many::<P>(names());
        if self.start.is_full {
            return Err(self.too_large(at, Limit::Tags));
        }
        let kept: String = value.chars().map(printable).collect();
        let earlier: Option<&str> = tags.get(name);
        let (is_repeated, is_changed) = (earlier.is_some(), earlier.is_some_and(|old| old != kept));
        self.start.push_tag(name, &kept);
        self.warn_if(*form != Form::Standard, at, WarningKind::MalformedTag);
        self.warn_if(is_repeated, at, WarningKind::RepeatedTag);
        let has_control = kept != *value && value.contains(is_replaced);
        self.warn_if(has_control, at, WarningKind::ControlCharacter);

        let Some(known) = start_tag::<P>(name) else { return Ok(true) };
        self.start.places.push((known, at));
        if known.len() < name.len()
            || tag::is_vital(name) && matches!(form, Form::Broken | Form::Unquoted)
        {
            return Err(self.error(at, ReadErrorKind::BadTag));
        }
        if is_changed { Err(self.error(at, ReadErrorKind::TwoStarts)) } else { Ok(true) }
    }

    /// Reads what stands next and is no tag, unless it is the moves.
    fn read_non_tag(&mut self) -> ReadResult<bool, P> {
        let (at, has_tags): (u64, bool) = (self.cursor.offset(), self.start.has_tags());
        let line: &str = self.cursor.line();
        let stray: usize = line.len() - line.trim_start_matches([']', '"', ',']).len();
        if let Some((length, fen)) = tag::set_up(line)
            && P::SYNTAX == Syntax::Pdn
            && !self.start.has_fen()
        {
            let tag = Tag { name: FEN.into(), value: fen.into(), form: Form::Standard };
            self.cursor.advance(length);
            self.add_tag(at, &tag)
        } else if tag::names_vital_tag(line) || tag::is_bare_fen(line) {
            self.refuse_line(ReadErrorKind::BadTag)
        } else if has_tags && stray > 0 {
            self.cursor.advance(stray);
            self.warn(at, WarningKind::MalformedTag);
            Ok(true)
        } else if line.starts_with('[') {
            let length: usize = tag::bracket(line).len();
            Ok(self.keep_junk(length))
        } else {
            self.read_line_among_tags()
        }
    }

    /// Keeps a line with more of the game's tags after it, unless it has moves or a result.
    fn read_line_among_tags(&mut self) -> ReadResult<bool, P> {
        let length: usize = self.cursor.line().len();
        let precedes_tag = |parser: &mut Self| {
            parser.cursor.advance(length);
            let gap: Gap = blanks::skip_to_blank_line(&mut parser.cursor);
            gap == Gap::LineBreak && tag::starts(parser.cursor.line()) && !parser.repeats_tags()
        };
        if !self.start.has_tags() || !self.look_ahead(precedes_tag) {
            return Ok(false);
        }
        let (line, syntax): (&str, Syntax) = (self.cursor.line(), P::SYNTAX);
        let is_play =
            |word| word::is_like_move(word, syntax) || score::read(word, syntax).is_some();
        let is_break = |c: char| is_blank(c) || matches!(c, '[' | '{' | ';');
        if !line.split(is_break).any(is_play) {
            return Ok(self.keep_junk(length));
        }
        if is_movetext(line, syntax) { Ok(false) } else { self.refuse_line(ReadErrorKind::BadTag) }
    }

    fn keep_junk(&mut self, length: usize) -> bool {
        let text: Span = self.cursor.advance(length);
        self.remark(text);
        self.keep_comment(text)
    }

    fn refuse_line(&mut self, kind: ReadErrorKind<P>) -> ReadResult<bool, P> {
        let error = self.error(self.cursor.offset(), kind);
        blanks::skip_line(&mut self.cursor);
        Err(error)
    }

    fn keep_comment(&mut self, text: Span) -> bool {
        // A game past the limit may have any number.
        if self.oversized_start.is_some() {
            self.start.comments.clear();
        }
        self.start.comments.push(text);
        true
    }

    /// Sets the position, the counters and the notation that the tags give.
    fn read_start(&mut self) -> ReadResult<(), P> {
        let (number, word): (Option<u32>, Option<Span>) = self.look_ahead(Self::next_word);
        let (start, word) = (&self.start, word.map(|word| self.cursor.text(word)));
        let read =
            P::Notation::read_start(&start.options, &|name| start.tags.get(name), word, number);
        let name: &str = read.as_ref().map_or_else(|fault| fault.0, |_| FEN);
        let (_, at) =
            *start.places.iter().find(|place| place.0 == name).unwrap_or(&start.places[0]);
        let read = read.map_err(|(_, cause)| self.error(at, ReadErrorKind::Start(cause)))?;
        read.warnings.into_iter().for_each(|kind| self.warn(at, kind));
        (self.start.position, self.start.counters) = (read.position, read.counters);
        self.start.notation = read.notation;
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

fn is_said_once(name: &str) -> bool {
    tag::is_in_roster(name) || [RESULT, FEN].iter().any(|once| once.eq_ignore_ascii_case(name))
}
