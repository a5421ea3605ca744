//! Passing over blanks and the rest of a line.

use std::io::Read;

use crate::prose::is_blank;
use crate::record::read::input::{Cursor, is_line_break};

/// What parts two pieces of text.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Gap {
    Space,
    LineBreak,
    BlankLine,
}

/// Passes over blanks, but not past the end of a blank line: whoever has written one may be waiting
/// for an answer.
pub(crate) fn skip_to_blank_line(cursor: &mut Cursor<impl Read>) -> Gap {
    let mut gap = Gap::Space;
    while gap < Gap::BlankLine
        && let Some(c) = cursor.peek().filter(|&c| is_blank(c))
    {
        cursor.advance(c.len_utf8());
        if c == '\r' && cursor.peek() == Some('\n') {
            cursor.advance(1);
        }
        if matches!(c, '\n' | '\r') {
            gap = if gap == Gap::Space { Gap::LineBreak } else { Gap::BlankLine };
        }
    }
    gap
}

/// Passes over all blanks.
pub(crate) fn skip(cursor: &mut Cursor<impl Read>) -> Gap {
    let gap: Gap = skip_to_blank_line(cursor);
    cursor.skip_while(is_blank);
    gap
}

/// Passes over all before the next line break.
pub(crate) fn skip_line(cursor: &mut Cursor<impl Read>) {
    cursor.skip_to(is_line_break);
}
