//! All that comes before a game's first move: text between games, tags, and comments.

use alloc::string::String;
use std::io::Read;

use super::error::{Fault, ReadError, ReadErrorKind};
use super::lexer::Lexer;
use super::scanner::Leftover;
use super::start::Start;
use super::syntax::tag::{self, Form, Tag};
use super::syntax::word::LineBreaks;
use super::syntax::{comment, prose};
use super::tags::start_tag;
use crate::prose::is_blank;
use crate::record::limits::{Limit, MAX_TAGS};
use crate::record::notes::MoveNotes as Notes;
use crate::record::tags::are_too_many;
use crate::record::text::printable;
use crate::record::{Recordable, START_TAGS, Syntax, WarningKind};

/// Reads one game's header.
pub(super) struct Header<'a, P: Recordable, R> {
    lexer: &'a mut Lexer<R>,
    start: &'a mut Start<P>,
    notes: &'a mut Notes,
    /// Whether the input has had a game before this.
    follows_game: bool,
    /// Whether a tag has come, if only a refused one.
    has_begun: bool,
    /// The offset of each of the `START_TAGS`.
    start_tags: [Option<u64>; START_TAGS.len()],
    /// The offset of the first comment before any tag, and of the first text passed over.
    first_comment: Option<u64>,
    first_prose: Option<u64>,
    error: Option<ReadError<P>>,
}

/// What comes after a step through the header.
#[derive(PartialEq, Eq)]
enum Next {
    MoreHeader,
    Moves,
    /// The next game's header, or the end of the input.
    NoMoves,
}

impl<'a, P: Recordable, R: Read> Header<'a, P, R> {
    pub(super) fn new(
        lexer: &'a mut Lexer<R>,
        start: &'a mut Start<P>,
        notes: &'a mut Notes,
        follows_game: bool,
    ) -> Self {
        let (start_tags, first_comment, first_prose) = ([None; START_TAGS.len()], None, None);
        Header {
            lexer,
            start,
            notes,
            follows_game,
            has_begun: false,
            start_tags,
            first_comment,
            first_prose,
            error: None,
        }
    }

    /// Reads up to the moves of the next game and says whether there is one, or gives its first fault.
    pub(super) fn read(mut self) -> Result<bool, ReadError<P>> {
        let mut next = Next::MoreHeader;
        let mut after_comment: bool = false;
        // The usual header: plain tags, a blank line and the first move's number.
        if self.lexer.scanner.source.peek(0) == Some(b'[') && self.take_plain_tags() {
            let window = &self.lexer.scanner.source.window;
            if let [b'\n', b'\n', b'1', b'.', ..] | [b'\r', b'\n', b'\r', b'\n', b'1', b'.', ..] =
                window.text.as_bytes()[window.at..]
            {
                return Ok(true);
            }
        }
        while next == Next::MoreHeader {
            let after_gap: bool = self.skip_blanks() || after_comment;
            after_comment = comment::is_next(&mut self.lexer.scanner.source, P::SYNTAX);
            let step: Result<Next, Fault> =
                if after_comment { self.read_comment() } else { self.step(after_gap) };
            next = step.unwrap_or_else(|fault| self.note(fault));
            if let Err(fault) = self.lexer.scanner.check_length() {
                self.note(fault);
            }
        }
        if !self.has_begun && next == Next::NoMoves {
            return self.end_without_game();
        }
        if next == Next::NoMoves {
            let _ = self.lexer.end_without_result(P::SYNTAX);
        }
        self.set_up();
        self.error.map_or(Ok(true), Err)
    }

    /// Passes over blanks, and says whether they hold a blank line.
    #[inline]
    fn skip_blanks(&mut self) -> bool {
        self.lexer.scanner.pass_leftover();
        let mut line_breaks = LineBreaks::default();
        self.lexer.scanner.source.skip_while(|c| {
            line_breaks.add(c);
            is_blank(c)
        });
        self.lexer.scanner.take(0);
        line_breaks.count > 1
    }

    fn step(&mut self, after_gap: bool) -> Result<Next, Fault> {
        let offset: u64 = self.lexer.scanner.source.offset();
        match self.lexer.scanner.source.peek(0) {
            None => Ok(Next::NoMoves),
            // What was wrong before any tag is not the next game's fault.
            Some(b'[') if !self.has_begun && self.error.is_some() => Ok(Next::NoMoves),
            Some(b'[') if self.take_plain_tags() => Ok(Next::MoreHeader),
            Some(b'[') => {
                self.read_tag(after_gap).transpose().unwrap_or_else(|| self.pass_bracket())
            }
            Some(b'%') if self.lexer.scanner.source.starts_line() => {
                self.lexer.scanner.source.skip_line();
                Ok(Next::MoreHeader)
            }
            Some(b'/') if P::SYNTAX == Syntax::Pdn && self.lexer.scanner.take_set_up() => {
                let fen: String = self.lexer.scanner.text().chars().map(printable).collect();
                self.add_tag(offset, "FEN", &fen)
            }
            Some(b'1') if self.has_begun && self.lexer.scanner.source.has(0, "1.") => {
                Ok(Next::Moves)
            }
            Some(_) => self.read_tag(after_gap).transpose().unwrap_or_else(|| Ok(self.pass_text())),
        }
    }

    #[inline]
    fn take_plain_tags(&mut self) -> bool {
        let window = &mut self.lexer.scanner.source.window;
        let (offset, from) = (window.offset(), window.at);
        window.at += self.start.tags.push_plain(&window.text[from..]);
        let has_any: bool = window.at > from;
        if has_any {
            self.begin(offset);
        }
        has_any
    }

    /// Notes that a tag stands at this offset. The comments before a game's first are not its own.
    fn begin(&mut self, offset: u64) {
        if !core::mem::replace(&mut self.has_begun, true) {
            self.lexer.scanner.source.set_game_start(offset);
            self.pass_comments();
        }
    }

    fn pass_comments(&mut self) {
        if let Some(offset) = self.first_comment.take() {
            self.lexer.scanner.warn_at(offset, WarningKind::PassedOver);
            self.notes.clear();
        }
    }

    /// Reads a tag, if one stands next. It is the next game's if its name is this game's first, or
    /// comes again after a gap.
    fn read_tag(&mut self, after_gap: bool) -> Result<Option<Next>, Fault> {
        let (offset, mut value) = (self.lexer.scanner.source.offset(), String::new());
        let read: Result<Option<Tag>, Limit> =
            tag::read(&mut self.lexer.scanner.source, &mut value);
        let Some(Tag { name, length, form }) =
            read.map_err(|limit| self.refuse_tag(Fault::TooLarge(limit)))?
        else {
            return Ok(None);
        };
        let name: String = self.lexer.scanner.source.upcoming(name).into();
        let earlier: Option<usize> = self.start.tags.position(&name);
        if matches!(form, Form::Broken | Form::Unquoted) && sets_start(&name) {
            return Err(self.refuse_tag(Fault::BadTag));
        }
        if form == Form::Unquoted && (!self.has_begun || earlier.is_some()) {
            return Ok(None);
        }
        let is_twin = || self.start.tags.iter().all(|tag| tag.0.eq_ignore_ascii_case(&name));
        if earlier.is_some_and(|index| index == 0 && !is_twin() || after_gap) {
            return Ok(Some(Next::NoMoves));
        }
        self.lexer.scanner.take(length);
        if form != Form::Standard {
            self.lexer.scanner.warn(WarningKind::MalformedTag);
        }
        self.add_tag(offset, &name, &value).map(Some)
    }

    fn refuse_tag(&mut self, fault: Fault) -> Fault {
        self.begin(self.lexer.scanner.source.offset());
        self.lexer.scanner.refuse(Leftover::Line, fault)
    }

    fn add_tag(&mut self, offset: u64, name: &str, value: &str) -> Result<Next, Fault> {
        self.begin(offset);
        let start_tag: Option<usize> = start_tag(name);
        let names = || self.start.tags.iter().map(|tag| tag.0).chain([name]);
        if self.start.tags.len() >= MAX_TAGS && are_too_many::<P>(names()) {
            return Err(Fault::TooLarge(Limit::Tags));
        }
        if self.start.tags.position(name).is_some() {
            self.lexer.scanner.warn_at(offset, WarningKind::RepeatedTag);
        }
        if let Some(index) = start_tag {
            self.start_tags[index] = Some(offset);
        }
        self.start.tags.push(name, value);
        Ok(Next::MoreHeader)
    }

    /// Passes over a bracket that is no tag, unless it may have been meant to set the start.
    fn pass_bracket(&mut self) -> Result<Next, Fault> {
        let length: usize = tag::bracket_length(&mut self.lexer.scanner.source);
        let mut words =
            self.lexer.scanner.source.upcoming(0..length).split(|c: char| !c.is_alphanumeric());
        if words.find(|word| !word.is_empty()).is_some_and(sets_start) {
            return Err(self.refuse_tag(Fault::BadTag));
        }
        self.pass_over();
        self.lexer.scanner.take(length);
        Ok(Next::MoreHeader)
    }

    /// Passes over the text that stands next, unless it is the game's moves.
    fn pass_text(&mut self) -> Next {
        if self.has_begun {
            let Some(length) = tag::tail_length(&mut self.lexer.scanner.source) else {
                return Next::Moves;
            };
            self.pass_over();
            self.lexer.scanner.take(length);
            return Next::MoreHeader;
        }
        let start: &Start<P> = self.start;
        let is_first_move = |word: &str| start.is_first_move(word);
        let context = prose::Context {
            syntax: P::SYNTAX,
            is_first_move: &is_first_move,
            follows_game: self.follows_game,
        };
        if !prose::starts_game(&mut self.lexer.scanner.source, &context) {
            self.first_prose.get_or_insert(self.lexer.scanner.source.offset());
            self.lexer.scanner.warn(WarningKind::PassedOver);
            if !prose::pass(&mut self.lexer.scanner.source, &context) {
                return Next::MoreHeader;
            }
        }
        self.lexer
            .scanner
            .source
            .set_game_start(self.first_comment.unwrap_or(self.lexer.scanner.source.offset()));
        Next::Moves
    }

    fn pass_over(&mut self) {
        self.first_prose.get_or_insert(self.lexer.scanner.source.offset());
        self.lexer.scanner.warn(WarningKind::PassedOver);
    }

    fn read_comment(&mut self) -> Result<Next, Fault> {
        let offset: u64 = self.lexer.scanner.source.offset();
        self.lexer.scanner.comment(P::SYNTAX)?;
        if !self.has_begun {
            self.first_comment.get_or_insert(offset);
        }
        self.notes.add_comment(self.lexer.scanner.text()).map_err(Fault::TooLarge)?;
        Ok(Next::MoreHeader)
    }

    /// Keeps the game's first fault. The header is read on, to find where the game ends.
    fn note(&mut self, fault: Fault) -> Next {
        if self.error.is_none() {
            self.error = Some(self.lexer.scanner.fault(fault));
        }
        Next::MoreHeader
    }

    /// An input of nothing but prose is an error, and so is any warning to a strict reader.
    fn end_without_game(mut self) -> Result<bool, ReadError<P>> {
        self.lexer.end_game();
        self.pass_comments();
        let no_game: Option<u64> = self.first_prose.filter(|_| !self.follows_game);
        match (self.error, no_game) {
            (Some(error), _) => Err(error),
            (None, Some(offset)) => {
                Err(ReadError::new(self.lexer.scanner.source.locate(offset), ReadErrorKind::NoGame))
            }
            (None, None) => Ok(self.lexer.scanner.warnings.fatal().is_some()),
        }
    }

    /// Sets the position and the notation that the tags give.
    #[inline]
    fn set_up(&mut self) {
        if self.start_tags.iter().all(Option::is_none) {
            return;
        }
        let (lexer, start): (&mut Lexer<R>, &Start<P>) = (self.lexer, self.start);
        let tag = |name: &str| start.tags.get(name);
        let first_word = || lexer.look_ahead(|lexer| lexer.next_word(start));
        let offset_of =
            |name: &str| start_tag(name).and_then(|index| self.start_tags[index]).unwrap_or(0);
        match P::mend_start(&start.options, tag, first_word, None) {
            Ok(crate::internal::MendedStart { position, counters, notation, warnings }) => {
                for kind in warnings {
                    self.lexer.scanner.warn_at(offset_of("FEN"), kind);
                }
                self.start.notation = notation;
                (self.start.position, self.start.counters) = (position, counters);
            }
            Err((name, cause)) => {
                let place = self.lexer.scanner.source.locate(offset_of(name));
                self.error.get_or_insert(ReadError::new(place, ReadErrorKind::Start(cause)));
            }
        }
    }
}

/// Whether a game would be misread without the tag of this name.
fn sets_start(name: &str) -> bool {
    start_tag(name).is_some() && !name.eq_ignore_ascii_case("SetUp")
}
