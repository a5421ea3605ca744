//! The text between games: blanks, `%` lines, titles and stray comments.

use std::io::Read;

use super::Parser;
use crate::prose::is_blank;
use crate::record::read::input::Cursor;
use crate::record::read::syntax::{Context, Gap, blanks, comment, prose, score, tag};
use crate::record::read::{ReadError, ReadErrorKind, ReadResult};
use crate::record::{Recordable, Syntax, WarningKind};

impl<P: Recordable, R: Read> Parser<P, R> {
    /// Skips the rest of the last game, goes to the start of the next, and says whether there is one.
    pub(super) fn find_game(&mut self) -> ReadResult<bool, P> {
        self.skip_game();
        self.start.clear();
        self.warnings.clear();
        self.oversized_start = None;
        self.cursor.release();
        if self.cursor.offset() >= self.piece.end {
            return Ok(false);
        }
        let is_first = !core::mem::replace(&mut self.has_games, true);
        if self.cursor.rest().starts_with("[Event \"")
            || is_first && self.cursor.look_ahead(|cursor| is_lone_result(cursor, P::SYNTAX))
        {
            return Ok(true);
        }
        self.pass_titles(is_first)
    }

    /// An input of nothing but titles is an error.
    fn pass_titles(&mut self, is_first: bool) -> ReadResult<bool, P> {
        let (mut no_game, mut is_in_title): (Option<ReadError<P>>, bool) = (None, false);
        loop {
            self.cursor.release();
            let start: u64 = self.cursor.offset();
            match self.cursor.peek() {
                None => return no_game.map_or(Ok(false), Err),
                Some(next) if is_blank(next) => {
                    is_in_title &= blanks::skip_to_blank_line(&mut self.cursor) < Gap::BlankLine
                }
                Some('%') if comment::is_next(&mut self.cursor, P::SYNTAX) => {
                    blanks::skip_line(&mut self.cursor)
                }
                Some(_) if self.with_context(pass_title) => {
                    self.warn_if(!is_in_title, start, WarningKind::PassedOver);
                    is_in_title = true;
                    if is_first && no_game.is_none() {
                        let error = self.error(start, ReadErrorKind::NoGame);
                        no_game = Some(self.check_bytes(start).err().unwrap_or(error));
                    }
                }
                Some(_) => return Ok(true),
            }
        }
    }
}

/// Whether a result stands next, after any comments. Between games it would be a stray one.
fn is_lone_result(cursor: &mut Cursor<impl Read>, syntax: Syntax) -> bool {
    skip_comments(cursor, syntax).is_some()
        && score::is_result(cursor.line().trim_end_matches(is_blank), syntax)
}

/// Passes over a line, a bracket or some comments that belong to no game, if such stand next.
fn pass_title(cursor: &mut Cursor<impl Read>, context: &Context<'_>) -> bool {
    let start: u64 = cursor.offset();
    let starts_moves = |cursor: &mut Cursor<_>| {
        let opening = usize::from(cursor.line().starts_with('('));
        cursor.advance(opening);
        prose::starts_moves(cursor, context)
    };
    let end: u64 = match skip_comments(cursor, context.syntax) {
        // A comment that does not close may have swallowed moves, so it is a bad game.
        None => start,
        Some(paragraph) if cursor.look_ahead(|cursor| starts_tags(cursor, context)) => paragraph,
        Some(_) if cursor.look_ahead(starts_moves) => start,
        Some(_) if cursor.offset() > start => cursor.offset(),
        Some(_) if cursor.peek() == Some('[') => start + tag::bracket(cursor.line()).len() as u64,
        Some(_) => {
            prose::skip_line(cursor, context);
            if prose::is_game(cursor.passed(), context.syntax) { start } else { cursor.offset() }
        }
    };
    cursor.rewind(end);
    end > start
}

/// Passes over comments and blanks, and gives the offset at which their last paragraph begins.
fn skip_comments(cursor: &mut Cursor<impl Read>, syntax: Syntax) -> Option<u64> {
    loop {
        cursor.skip_while(is_blank);
        let paragraph: u64 = cursor.offset();
        if comment::skip_paragraph(cursor, syntax)? < Gap::BlankLine {
            return Some(paragraph);
        }
    }
}

/// Whether a game's tags stand next, or something that was meant to set a game's start.
fn starts_tags(cursor: &mut Cursor<impl Read>, context: &Context<'_>) -> bool {
    let line: &str = cursor.line();
    if tag::starts(line)
        || tag::names_vital_tag(line)
        || context.syntax == Syntax::Pdn && tag::set_up(line).is_some()
    {
        return true;
    }
    if let (true, length) = (tag::is_bare_fen(line), line.len()) {
        cursor.advance(length);
    } else {
        match tag::read(cursor) {
            Ok(Some(tag)) if tag.form == tag::Form::Unquoted => {}
            read => return !matches!(read, Ok(None)),
        }
    }
    // These two may as well be titles, unless more of a game follows.
    let (gap, line): (Gap, &str) = (blanks::skip(cursor), cursor.line());
    gap < Gap::BlankLine && line.starts_with('[') && !line.starts_with("[Event")
        || skip_comments(cursor, context.syntax).is_some() && prose::starts_moves(cursor, context)
}
