//! Comments of any length, closed or not.

use std::io::Read;

use super::{score, tag, word};
use crate::prose::is_blank;
use crate::record::Syntax;
use crate::record::limits::MAX_COMMENT_BYTES;
use crate::record::read::input::{Cursor, Span, is_line_break};

/// The writer's full-width braces take three bytes for one.
pub(crate) const MAX_WRITTEN_BYTES: usize = 4 * MAX_COMMENT_BYTES;

#[derive(Clone, Copy)]
pub(crate) enum Comment {
    /// It is doubtful if it has a `{`, or a game's end and tags.
    Whole { text: Span, is_doubtful: bool },
    /// It has no `}`, and reaches to the next game or the end of the input.
    Unclosed,
    /// It goes on past the limit, and has not been passed.
    TooLong,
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
    let Span { start: opening, end: start } = cursor.advance(1);
    let most: u64 = start + MAX_WRITTEN_BYTES as u64;
    let comment: Comment = if has_braces {
        in_braces(cursor, most, syntax)
    } else {
        cursor.skip_to(most, is_line_break);
        Comment::Whole { text: Span { start, end: cursor.offset() }, is_doubtful: false }
    };
    if cursor.offset() <= most {
        return comment;
    }
    cursor.rewind(opening);
    Comment::TooLong
}

/// A line in a comment that begins with a tag may be a quotation, or the next game after a
/// forgotten `}`. It is the next game if a `{` comes before the next `}`, if that `}` is in a tag,
/// or if the line follows a result and the `}` does not.
fn in_braces(cursor: &mut Cursor<impl Read>, most: u64, syntax: Syntax) -> Comment {
    let start: u64 = cursor.offset();
    let ends_in_result = |text: &str| {
        let last_word: Option<&str> = text.trim_end_matches(is_blank).rsplit(is_blank).next();
        last_word.is_some_and(|word| score::is_result(word, syntax))
    };
    // Where the line break before the first tag is, and whether a result comes before it.
    let mut first_tag: Option<(u64, bool)> = None;
    let (mut is_doubtful, mut on_tag_line) = (false, false);
    loop {
        cursor.skip_to(most, is_stop);
        let text = Span { start, end: cursor.offset() };
        let next: Option<char> = if text.end <= most { cursor.peek() } else { None };
        let is_lost = match (next, first_tag) {
            (None, _) | (Some('{'), Some(_)) => true,
            (Some('}'), Some((_, follows_result))) => {
                let quoted: &str = cursor.text(text).trim_end_matches(is_blank);
                let last_line: &str = quoted.rsplit(['\n', '\r']).next().unwrap_or_default();
                let is_in_tag = on_tag_line && !last_line.contains("\"]");
                !quoted.ends_with(']') && !ends_in_result(quoted) && (is_in_tag || follows_result)
            }
            _ => false,
        };
        if is_lost {
            cursor.rewind(first_tag.map_or(text.end, |(line_break, _)| line_break));
            return Comment::Unclosed;
        }
        cursor.advance(1);
        match next {
            Some('}') => return Comment::Whole { text, is_doubtful },
            Some('{') => is_doubtful = true,
            _ => {
                on_tag_line = is_tag_line(cursor);
                if on_tag_line {
                    let follows_result: bool = ends_in_result(cursor.text(text));
                    is_doubtful |= follows_result;
                    first_tag.get_or_insert((text.end, follows_result));
                }
            }
        }
    }
}

/// Whether a move stands just before a `{` in a comment, as it would if the comment's `}` were lost.
pub(crate) fn has_swallowed_move(text: &str, syntax: Syntax) -> bool {
    let before: &str = text.split_once('{').map_or("", |(before, _)| before);
    let mut words = before.rsplit(|c: char| !word::is_in_word(c) || word::is_dot(c));
    let last: Option<&str> = words.find(|word| !word.bytes().all(|byte| byte.is_ascii_digit()));
    last.is_some_and(|last| word::is_like_move(last, syntax))
}

fn is_tag_line(cursor: &mut Cursor<impl Read>) -> bool {
    tag::starts(cursor.line().trim_start_matches(is_blank))
}

#[inline(always)]
fn is_stop(byte: u8) -> bool {
    (byte == b'}') | (byte == b'{') | is_line_break(byte)
}

/// Passes over the rest of a comment in braces that is too long, up to its `}` or the next game.
pub(crate) fn skip_rest(cursor: &mut Cursor<impl Read>) {
    loop {
        cursor.skip_to(u64::MAX, |byte| (byte == b'}') | is_line_break(byte));
        let Some(stop) = cursor.peek() else { return };
        cursor.advance(1);
        if stop == '}' || is_tag_line(cursor) {
            return;
        }
    }
}
