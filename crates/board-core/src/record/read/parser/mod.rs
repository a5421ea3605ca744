//! Finding each game in the text, reading its tags, and cutting its moves into tokens.
//!
//! `between` passes what precedes a game, `header` reads its tags, `movetext` its moves, and `ending`
//! its result and what follows. The one thing that the parser asks of the rules is whether a word is
//! a first move.

mod between;
mod ending;
mod header;
mod movetext;
mod pieces;
mod skip;
mod start;
mod warnings;

use alloc::vec::Vec;
use core::mem;
use std::io::{self, Read, Seek};

use self::ending::Ending;
use self::pieces::Piece;
pub(super) use self::start::Start;
use super::ReadResult;
use super::input::{Cursor, Span};
use super::syntax::Token;
use crate::record::limits::Limit;
use crate::record::{Encoding, Recordable, Warning};

/// A token and its text. A comment's text is without its braces.
type Spanned<P> = ReadResult<(Token, Span), P>;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Phase {
    Tags,
    Moves,
    /// On the result's line, or on one that follows it without a blank line.
    AfterResult {
        is_same_line: bool,
    },
    #[default]
    Ended,
}

/// How far a game has been read.
#[derive(Clone, Copy, Default)]
struct State {
    phase: Phase,
    depth: usize,
    /// Where the outermost open variation starts.
    opened_at: u64,
    /// The words of the main line so far. Skimming stops the count.
    words: usize,
    ending: Option<Ending>,
}

pub(super) struct Parser<P: Recordable, R> {
    cursor: Cursor<R>,
    state: State,
    start: Start<P>,
    /// The offset, the state and the count of warnings at the game's first token.
    first_token: (u64, State, usize),
    /// Where the game starts in the input, if it is too long to keep.
    oversized_start: Option<u64>,
    warnings: Vec<Warning>,
    pub(super) is_strict: bool,
    /// Whether the text is only being skipped or looked ahead at.
    is_quiet: bool,
    /// Whether the input has had a game before the next.
    has_games: bool,
    piece: Piece<P>,
}

impl<P: Recordable, R: Read> Parser<P, R> {
    pub(super) fn new(cursor: Cursor<R>, options: P::ReadOptions) -> Self {
        Parser {
            cursor,
            state: State::default(),
            start: Start::new(options),
            first_token: Default::default(),
            oversized_start: None,
            warnings: Vec::new(),
            is_strict: false,
            is_quiet: false,
            has_games: false,
            piece: Piece { first: None, end: u64::MAX, oversized_end: None },
        }
    }

    pub(super) fn set_encoding(&mut self, encoding: Encoding) {
        self.cursor.set_encoding(encoding);
    }

    /// The text, to look at and not to move in.
    #[inline(always)]
    pub(super) fn cursor(&self) -> &Cursor<R> {
        &self.cursor
    }

    #[inline(always)]
    pub(super) fn start(&self) -> &Start<P> {
        &self.start
    }

    #[inline]
    pub(super) fn text(&self, span: Span) -> &str {
        self.cursor.text(span)
    }

    /// The game's text up to an offset.
    pub(super) fn before(&self, offset: u64) -> &str {
        self.text(Span { start: self.cursor.floor(), end: offset })
    }

    /// How many variations are open.
    pub(super) fn depth(&self) -> usize {
        self.state.depth
    }

    /// Skips the rest of the last game, reads the next one's tags, and says whether there is one.
    pub(super) fn next_game(&mut self) -> ReadResult<bool, P> {
        let found = self.piece.first.take().unwrap_or_else(|| self.find_game());
        let read = if let Ok(true) = found { self.read_header().and(found) } else { found };
        self.first_token = (self.cursor.offset(), self.state, self.warnings.len());
        // A strict reader's refusal of a game comes from its moves, so that its record is whole.
        if matches!(read, Ok(true)) && !self.cursor.has_failed() {
            read
        } else {
            self.verdict(read)
        }
    }

    /// The next token. A fault is passed over like one, so reading always gets on.
    #[inline(never)]
    pub(super) fn next(&mut self) -> Spanned<P> {
        let phase: Phase = self.state.phase;
        self.checked(|parser| match phase {
            Phase::Moves if parser.take_plain_result() => parser.end_game(),
            Phase::Moves => parser.next_in_moves(),
            Phase::AfterResult { is_same_line } => parser.next_after_result(is_same_line),
            Phase::Tags | Phase::Ended => Ok((Token::End, parser.cursor.advance(0))),
        })
    }

    /// What `read` gives, unless the game grows too long or its bytes are bad.
    #[inline]
    fn checked<T>(&mut self, read: impl FnOnce(&mut Self) -> ReadResult<T, P>) -> ReadResult<T, P> {
        let (from, before): (u64, State) = (self.cursor.offset(), self.state);
        let read: ReadResult<T, P> = read(self);
        if !self.cursor.is_past_limit() {
            return self.check_bytes(from).and(read);
        }
        // The horizon may have cut the token short, so whoever skips on reads it again.
        self.state = before;
        if from > self.cursor.floor() {
            self.cursor.rewind(from);
        }
        match read {
            Err(error) if error.is_too_large() && !self.is_quiet => Err(error),
            _ => Err(self.too_large(self.cursor.floor(), Limit::Game)),
        }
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

    /// Goes back to the game's first token. Only a replay calls this, before the text can be dropped.
    pub(super) fn restart(&mut self) {
        let (offset, state, warnings) = self.first_token;
        self.cursor.restart(offset);
        self.state = state;
        self.warnings.truncate(warnings);
    }

    fn end_game(&mut self) -> Spanned<P> {
        self.state.phase = Phase::Ended;
        Ok((Token::End, self.cursor.advance(0)))
    }
}

impl<P: Recordable, R: Read + Seek> Parser<P, R> {
    pub(super) fn seek(&mut self, in_input: u64) -> io::Result<()> {
        self.cursor.seek(in_input)?;
        self.warnings.clear();
        (self.state, self.oversized_start, self.has_games) = (State::default(), None, in_input > 0);
        Ok(())
    }
}
