//! The text between games: blanks, `%` lines, titles and stray comments.

use std::io::Read;

use super::Parser;
use crate::prose::is_blank;
use crate::record::read::input::Cursor;
use crate::record::read::syntax::blanks::{self, Gap};
use crate::record::read::syntax::comment::{self, Comment};
use crate::record::read::syntax::prose::{self, Context};
use crate::record::read::syntax::score;
use crate::record::read::syntax::tag::{self, Form};
use crate::record::read::{ReadError, ReadErrorKind, ReadResult};
use crate::record::{Recordable, Syntax, WarningKind};

impl<P: Recordable, R: Read> Parser<P, R> {
    /// Skips the rest of the last game, goes to the start of the next, and says whether there is one.
    pub(super) fn find_game(&mut self) -> ReadResult<bool, P> {
        self.skip_game();
        self.start.clear();
        self.warnings.clear();
        self.lost_start = None;
        self.cursor.release();
        if self.piece.ends_by(self.cursor.offset()) {
            return Ok(false);
        }
        let found =
            if self.cursor.rest().starts_with("[Event \"") { Ok(true) } else { self.pass_gap() };
        self.has_games = true;
        found
    }

    fn pass_gap(&mut self) -> ReadResult<bool, P> {
        if !self.has_games && self.cursor.look_ahead(|cursor| is_lone_result(cursor, P::SYNTAX)) {
            return Ok(true);
        }
        let (mut fault, mut is_in_title): (Option<ReadError<P>>, bool) = (None, false);
        loop {
            self.cursor.release();
            let start: u64 = self.cursor.offset();
            match self.cursor.peek() {
                None => return fault.map_or(Ok(false), Err),
                Some(next) if is_blank(next) => {
                    is_in_title &= blanks::skip_to_blank_line(&mut self.cursor) < Gap::BlankLine
                }
                Some('%') if self.cursor.starts_line() => blanks::skip_line(&mut self.cursor),
                Some(_) if self.with_context(pass_title) => {
                    if !core::mem::replace(&mut is_in_title, true) {
                        self.warn(start, WarningKind::PassedOver);
                    }
                    // Whole games would go unseen, if this is UTF-16 without a byte-order mark.
                    if self.cursor.passed().contains("\0\"\0")
                        || self.cursor.passed().contains("\0.\0")
                    {
                        let error =
                            self.error(start, ReadErrorKind::Encoding(self.cursor.encoding()));
                        self.cursor.rewind(start);
                        while self.cursor.line().contains('\0') {
                            blanks::skip_line(&mut self.cursor);
                            blanks::skip(&mut self.cursor);
                            self.cursor.release();
                        }
                        return Err(error);
                    }
                    if fault.is_none() && !self.has_games {
                        fault = self
                            .check_bytes(start)
                            .err()
                            .or_else(|| Some(self.error(start, ReadErrorKind::NoGame)));
                    }
                }
                Some(_) => return Ok(true),
            }
        }
    }
}

/// Whether a result stands next, after any comments. Between games it would be a stray one.
fn is_lone_result(cursor: &mut Cursor<impl Read>, syntax: Syntax) -> bool {
    blanks::skip(cursor);
    skip_comments(cursor, syntax).is_some()
        && score::is_result(cursor.line().trim_end_matches(is_blank), syntax)
}

/// Passes over a line, a bracket or some comments that belong to no game, if such stand next.
fn pass_title(cursor: &mut Cursor<impl Read>, context: &Context<'_>) -> bool {
    let start: u64 = cursor.offset();
    let end: u64 = match skip_comments(cursor, context.syntax) {
        // A comment that does not close may have swallowed moves, so it is a bad game.
        None => start,
        Some(last_paragraph) if cursor.look_ahead(|cursor| starts_tags(cursor, context)) => {
            last_paragraph
        }
        Some(_) if prose::starts_moves(cursor, context) => start,
        Some(_) if cursor.offset() > start => cursor.offset(),
        Some(_) if cursor.peek() == Some('[') => start + tag::bracket(cursor.line()).len() as u64,
        Some(_) => {
            prose::skip_line(cursor, context, &[]);
            cursor.offset()
        }
    };
    cursor.rewind(end);
    end > start
}

/// Passes over comments and the blanks after them, and gives the offset after their last blank line.
fn skip_comments(cursor: &mut Cursor<impl Read>, syntax: Syntax) -> Option<u64> {
    let mut paragraph: u64 = cursor.offset();
    while matches!(cursor.peek(), Some('{' | ';')) {
        let Comment::Whole { .. } = comment::read(cursor, syntax) else { return None };
        if blanks::skip(cursor) == Gap::BlankLine {
            paragraph = cursor.offset();
        }
    }
    Some(paragraph)
}

/// Whether a game's tags stand next, or something that was meant to set a game's start.
fn starts_tags(cursor: &mut Cursor<impl Read>, context: &Context<'_>) -> bool {
    let line: &str = cursor.line();
    if tag::names_start(line) || context.syntax == Syntax::Pdn && tag::set_up(line).is_some() {
        return true;
    }
    if tag::is_bare_fen(line) {
        blanks::skip_line(cursor);
    } else {
        match tag::read(cursor) {
            Ok(Some(tag)) if tag.form == Form::Unquoted => {}
            read => return !matches!(read, Ok(None)),
        }
    }
    // These two may as well be titles, unless more of a game follows.
    let gap: Gap = blanks::skip(cursor);
    let line: &str = cursor.line();
    gap < Gap::BlankLine && line.starts_with('[') && !line.starts_with("[Event")
        || skip_comments(cursor, context.syntax).is_some() && prose::starts_moves(cursor, context)
}
