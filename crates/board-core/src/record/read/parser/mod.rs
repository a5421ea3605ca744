//! Finding each game in the text, reading its tags, and cutting its moves into tokens.
//!
//! A game goes through the [`Phase`]s in order: `gap` passes what precedes it, `header` reads its
//! tags, `movetext` its moves, and `ending` its result and what follows. The one thing that the
//! parser asks of the rules is whether a word is a first move.

mod ending;
mod gap;
mod header;
mod movetext;
mod pieces;
mod skip;
mod start;
mod tags;
mod warnings;

use alloc::vec::Vec;
use core::mem;
use std::io::{self, Read, Seek};

use self::ending::Ending;
use self::pieces::Piece;
pub(super) use self::start::Start;
use super::input::{Cursor, Encoding, Place, Span};
use super::syntax::lexeme::MoveNumber;
use super::syntax::{blanks, comment};
use super::{ReadError, ReadErrorKind, ReadResult};
use crate::record::limits::Limit;
use crate::record::{Nag, Recordable, Warning};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// Whatever may be a move.
    Word,
    Number(MoveNumber),
    Comment,
    Nag(Nag),
    Open,
    Close,
    /// PDN's `/FEN "…"/`, whose span is that of all of it.
    SetUp,
    /// The game is over. This repeats until the next is begun.
    End,
}

/// A token and its text. A comment's text is without its braces.
pub(super) type Spanned = (Token, Span);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Tags,
    /// After the tags, with so many of the comments among them given.
    Comments(usize),
    Moves,
    /// After the result, on its line or on those that follow it without a gap.
    AfterResult {
        is_same_line: bool,
    },
    Ended,
}

/// An oversized or broken token. It is passed over only if reading goes on, since it may be endless.
#[derive(Clone, Copy)]
enum Leftover {
    Line,
    Comment,
}

/// How far a game has been read.
#[derive(Clone, Copy)]
struct State {
    phase: Phase,
    depth: usize,
    /// Where the outermost open variation starts.
    opened_at: u64,
    /// The words of the main line so far. Skimming stops the count, but not below two.
    words: usize,
    ending: Option<Ending>,
    leftover: Option<Leftover>,
}

impl State {
    const fn new(phase: Phase) -> State {
        State { phase, depth: 0, opened_at: 0, words: 0, ending: None, leftover: None }
    }
}

/// Where a game's tokens begin, to read them again.
#[derive(Clone, Copy)]
struct Mark {
    offset: u64,
    state: State,
    warnings: usize,
}

pub(super) struct Parser<P: Recordable, R> {
    cursor: Cursor<R>,
    state: State,
    start: Start<P>,
    /// The comments before and among the tags.
    header_comments: Vec<Span>,
    /// The index and the offset of each tag that sets the start.
    start_tags: Vec<(usize, u64)>,
    first_token: Mark,
    /// Where the game starts in the input and in the text, if it is too long to keep.
    lost_start: Option<(u64, Place)>,
    /// How the input has failed, once that has been reported.
    failure: Option<io::ErrorKind>,
    warnings: Vec<Warning>,
    is_strict: bool,
    /// Whether the text is only being skipped or looked ahead at.
    is_quiet: bool,
    /// Whether the input has had a game before the next.
    has_games: bool,
    piece: Piece<P>,
}

impl<P: Recordable, R: Read> Parser<P, R> {
    pub(super) fn new(input: R, options: P::ReadOptions) -> Self {
        Parser::over(Cursor::new(input), options)
    }

    fn over(cursor: Cursor<R>, options: P::ReadOptions) -> Self {
        let state = State::new(Phase::Ended);
        Parser {
            cursor,
            state,
            start: Start::new(options),
            header_comments: Vec::new(),
            start_tags: Vec::new(),
            first_token: Mark { offset: 0, state, warnings: 0 },
            lost_start: None,
            failure: None,
            warnings: Vec::new(),
            is_strict: false,
            is_quiet: false,
            has_games: false,
            piece: Piece::WHOLE_INPUT,
        }
    }

    pub(super) fn set_strict(&mut self, is_strict: bool) {
        self.is_strict = is_strict;
    }

    pub(super) fn set_encoding(&mut self, encoding: Encoding) {
        self.cursor.set_encoding(encoding);
    }

    pub(super) fn encoding(&self) -> Encoding {
        self.cursor.encoding()
    }

    /// Skips the rest of the last game, reads the next one's tags, and says whether there is one.
    pub(super) fn next_game(&mut self) -> ReadResult<bool, P> {
        let read: ReadResult<bool, P> = match self.piece.first().unwrap_or_else(|| self.find_game())
        {
            Ok(true) => self.read_header().map(|()| true),
            no_game => self.strictly(no_game),
        };
        self.first_token =
            Mark { offset: self.cursor.offset(), state: self.state, warnings: self.warnings.len() };
        self.check_input().and(read)
    }

    #[inline(always)]
    pub(super) fn start(&self) -> &Start<P> {
        &self.start
    }

    #[inline]
    pub(super) fn text(&self, span: Span) -> &str {
        self.cursor.text(span)
    }

    pub(super) fn offset(&self) -> u64 {
        self.cursor.offset()
    }

    /// The offset at which the game starts.
    pub(super) fn game_start(&self) -> u64 {
        self.cursor.floor()
    }

    /// The game's text up to an offset.
    pub(super) fn before(&self, offset: u64) -> &str {
        self.text(Span { start: self.cursor.floor(), end: offset })
    }

    /// How many variations are open.
    pub(super) fn depth(&self) -> usize {
        self.state.depth
    }

    /// The next token. A fault is passed over like one, so reading always gets on.
    #[inline(never)]
    pub(super) fn next(&mut self) -> ReadResult<Spanned, P> {
        match self.state.phase {
            Phase::Comments(given) if given < self.header_comments.len() => {
                self.state.phase = Phase::Comments(given + 1);
                Ok((Token::Comment, self.header_comments[given]))
            }
            Phase::Comments(_) | Phase::Moves => self.checked(Self::next_in_moves),
            Phase::AfterResult { is_same_line } => {
                self.checked(|parser| parser.next_after_result(is_same_line))
            }
            Phase::Tags | Phase::Ended => Ok((Token::End, self.cursor.advance(0))),
        }
    }

    /// What `read` gives, unless the input fails, the game grows too long, or its bytes are bad.
    #[inline]
    fn checked<T>(&mut self, read: impl FnOnce(&mut Self) -> ReadResult<T, P>) -> ReadResult<T, P> {
        self.skip_leftover();
        let (from, before): (u64, State) = (self.cursor.offset(), self.state);
        let read = (!self.cursor.is_past_limit()).then(|| read(self));
        self.check_input()?;
        let Some(read) = read.filter(|_| !self.cursor.is_past_limit()) else {
            // The horizon may have cut the token short, so whoever skips on reads it again.
            if from > self.cursor.floor() {
                self.state = before;
                self.cursor.rewind(from);
            }
            return Err(self.too_large(self.cursor.floor(), Limit::Game));
        };
        self.check_bytes(from.min(self.cursor.offset())).and(read)
    }

    /// Runs `look`, and then goes back to where it began.
    pub(super) fn look_ahead<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        let (offset, state): (u64, State) = (self.cursor.offset(), self.state);
        let seen: T = self.quietly(look);
        self.state = state;
        self.cursor.rewind(offset);
        seen
    }

    fn quietly<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let was_quiet: bool = mem::replace(&mut self.is_quiet, true);
        let read: T = read(self);
        self.is_quiet = was_quiet;
        read
    }

    /// Goes back to the game's first token, unless its text is cut short or too long to keep.
    pub(super) fn restart(&mut self) -> ReadResult<(), P> {
        if let Some(kind) = self.failure {
            return Err(self.error(self.offset(), ReadErrorKind::Io(kind.into())));
        }
        if let Some((_, place)) = self.lost_start {
            return Err(ReadError::new(place, ReadErrorKind::TooLarge(Limit::Game)));
        }
        self.cursor.rewind(self.first_token.offset);
        self.state = self.first_token.state;
        self.warnings.truncate(self.first_token.warnings);
        Ok(())
    }

    fn end_game(&mut self) -> Spanned {
        (self.state.phase, self.state.leftover) = (Phase::Ended, None);
        (Token::End, self.cursor.advance(0))
    }

    /// Refuses the token that stands next.
    fn refuse(&mut self, leftover: Leftover, kind: ReadErrorKind<P>) -> ReadError<P> {
        self.state.leftover = Some(leftover);
        self.error(self.cursor.offset(), kind)
    }

    #[inline]
    fn skip_leftover(&mut self) {
        match self.state.leftover {
            None => return,
            Some(Leftover::Line) => blanks::skip_line(&mut self.cursor),
            Some(Leftover::Comment) => comment::skip_rest(&mut self.cursor),
        }
        self.state.leftover.take_if(|_| !self.cursor.is_past_limit());
    }
}

impl<P: Recordable, R: Read + Seek> Parser<P, R> {
    pub(super) fn seek(&mut self, in_input: u64) -> io::Result<()> {
        self.cursor.seek(in_input)?;
        self.warnings.clear();
        self.failure = None;
        (self.state, self.lost_start, self.has_games) =
            (State::new(Phase::Ended), None, in_input > 0);
        Ok(())
    }
}
