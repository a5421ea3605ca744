//! Comments of any length, closed or not.

use std::io::Read;

use super::{Gap, blanks, score, tag, word};
use crate::prose::is_blank;
use crate::record::read::input::{Cursor, Span, is_line_break};
use crate::record::{Nag, Syntax};

#[derive(Clone, Copy)]
pub(crate) struct Comment {
    pub(crate) text: Span,
    /// If not, it reaches to the next game or the end of the input.
    pub(crate) is_closed: bool,
    /// Whether it has a `{`, or a game's end and tags.
    pub(crate) is_doubtful: bool,
}

/// Whether a comment stands next. In PGN, a `%` begins one only at the start of a line.
pub(crate) fn is_next(cursor: &mut Cursor<impl Read>, syntax: Syntax) -> bool {
    match cursor.peek() {
        Some('%') => syntax == Syntax::Pdn || cursor.starts_line(),
        next => matches!(next, Some('{' | ';')),
    }
}

/// Passes over the comment that stands next.
pub(crate) fn read(cursor: &mut Cursor<impl Read>, syntax: Syntax) -> Comment {
    let has_braces = cursor.peek() == Some('{');
    let start: u64 = cursor.advance(1).end;
    if has_braces {
        return in_braces(cursor, syntax);
    }
    blanks::skip_line(cursor);
    Comment { text: Span { start, end: cursor.offset() }, is_closed: true, is_doubtful: false }
}

/// Passes over blanks and closed comments up to a blank line, and gives the widest gap.
pub(crate) fn skip_paragraph(cursor: &mut Cursor<impl Read>, syntax: Syntax) -> Option<Gap> {
    let mut gap: Gap = blanks::skip_to_blank_line(cursor);
    while gap < Gap::BlankLine && matches!(cursor.peek(), Some('{' | ';')) {
        read(cursor, syntax).is_closed.then_some(())?;
        gap = gap.max(blanks::skip_to_blank_line(cursor));
    }
    Some(gap)
}

/// A line in a comment that begins with a tag may be a quotation, or the next game after a
/// forgotten `}`. It is the next game if a `{` comes before the next `}`, if that `}` is in a tag,
/// or if the line follows a result and the `}` does not.
fn in_braces(cursor: &mut Cursor<impl Read>, syntax: Syntax) -> Comment {
    let start: u64 = cursor.offset();
    let ends_in_result = |text: &str| {
        let last_word: Option<&str> = text.trim_end_matches(is_blank).rsplit(is_blank).next();
        last_word.is_some_and(|word| score::is_result(word, syntax))
    };
    let (mut before_first_tag, mut follows_result): (Option<u64>, bool) = (None, false);
    let (mut is_doubtful, mut on_tag_line) = (false, false);
    loop {
        cursor.skip_to(|byte| (byte == b'}') | (byte == b'{') | is_line_break(byte));
        let (text, next) = (Span { start, end: cursor.offset() }, cursor.peek());
        let is_next_games_brace = || {
            let quoted: &str = cursor.text(text).trim_end_matches(is_blank);
            let last_line: &str = quoted.rsplit(['\n', '\r']).next().unwrap_or_default();
            let is_in_tag = on_tag_line && !last_line.contains("\"]");
            !quoted.ends_with(']') && !ends_in_result(quoted) && (is_in_tag || follows_result)
        };
        if next.is_none()
            || before_first_tag.is_some()
                && (next == Some('{') || next == Some('}') && is_next_games_brace())
        {
            let end: u64 = before_first_tag.unwrap_or(text.end);
            cursor.rewind(end);
            return Comment { text: Span { start, end }, is_closed: false, is_doubtful };
        }
        cursor.advance(1);
        if next == Some('}') {
            return Comment { text, is_closed: true, is_doubtful };
        }
        on_tag_line = if next == Some('{') {
            on_tag_line
        } else {
            tag::starts(cursor.line().trim_start_matches(is_blank))
        };
        let follows_game = on_tag_line && ends_in_result(cursor.text(text));
        is_doubtful |= follows_game || next == Some('{');
        if on_tag_line && before_first_tag.is_none() {
            (before_first_tag, follows_result) = (Some(text.end), follows_game);
        }
    }
}

/// Whether a move stands just before a `{` in a comment, as it would if the comment's `}` were lost.
pub(crate) fn has_swallowed_move(text: &str, syntax: Syntax) -> bool {
    let before: &str = text.split_once('{').map_or("", |(before, _)| before);
    let mut words = before.rsplit(|c: char| !word::is_in_word(c) || word::is_dot(c));
    let last: Option<&str> = words.find(|word| {
        word.contains(char::is_alphabetic) && Nag::from_mark(word).is_none()
            || word::is_like_move(word, syntax)
    });
    last.is_some_and(|last| word::is_like_move(last, syntax))
}
