//! Telling people's words from moves: titles between games, text after a result, and asides.

use std::io::Read;

use super::lexeme::{self, is_move_one, is_movetext};
use super::word::{self, is_like_move};
use super::{Gap, Lexeme, Token, blanks, comment, run, score, tag};
use crate::prose::is_blank;
use crate::record::read::input::{Cursor, is_line_break};
use crate::record::{Nag, Syntax};

/// How far to look for the result of a game that begins in a title, or for the end of an aside.
const REACH: u64 = 4 << 10;

/// What is known where a game without tags may begin.
pub(crate) struct Context<'a> {
    pub(crate) syntax: Syntax,
    /// Whether a word is a legal first move.
    pub(crate) is_first_move: &'a dyn Fn(&str) -> bool,
}

/// Whether moves stand next: a move number and something like a move, or moves without numbers.
pub(crate) fn starts_moves(cursor: &mut Cursor<impl Read>, context: &Context<'_>) -> bool {
    let (syntax, line): (Syntax, &str) = (context.syntax, cursor.line());
    let Some((number, length)) = lexeme::number(line, syntax) else {
        // One move alone may be a heading.
        let is_alone = word::first(line, syntax).len() == line.trim_end().len();
        let is_last = |cursor: &mut Cursor<_>| {
            blanks::skip_line(cursor);
            ends_moves(cursor, syntax)
        };
        return has_moves(line, context, false) && !(is_alone && cursor.look_ahead(is_last));
    };
    let has_dots = number.is_second.is_some();
    cursor.look_ahead(|cursor| {
        cursor.advance(length);
        if blanks::skip_to_blank_line(cursor) > Gap::Space && !has_dots {
            return false;
        }
        let line: &str = cursor.line();
        line.starts_with(['{', ';', '$', '!', '?'])
            || line.starts_with("/FEN")
            || number.number == Some(1) && score::is_result(line.trim_end_matches(is_blank), syntax)
            || has_moves(line, context, true)
    })
}

/// Whether a line's first two words are moves. After a number, one is enough.
fn has_moves(line: &str, context: &Context<'_>, is_numbered: bool) -> bool {
    let syntax: Syntax = context.syntax;
    let one: &str = word::first(line, syntax);
    let rest: &str = line[one.len()..].trim_start_matches(|c| is_blank(c) || c == ',');
    let one: &str =
        word::without_punctuation(&one[..score::glued_to_move(one, syntax).unwrap_or(one.len())]);
    let is_legal = || one.contains(|c: char| c.is_ascii_digit()) && (context.is_first_move)(one);
    let goes_on = rest.is_empty() || is_movetext(rest, syntax);
    let (is_move, has_second) =
        (is_like_move(one, syntax), is_like_move(word::first(rest, syntax), syntax));
    if is_numbered {
        return is_move || has_second || is_legal();
    }
    is_move && (has_second || goes_on && !rest.is_empty()) || goes_on && is_legal()
}

/// Whether prose has some moves and then a result, and so cannot be passed over or taken for a remark.
pub(crate) fn is_game(text: &str, syntax: Syntax) -> bool {
    let mut words = text.rsplit(|c| is_blank(c) || word::is_dot(c)).filter(|word| !word.is_empty());
    words.next().is_some_and(|last| score::is_result(last, syntax))
        && words.filter(|word| is_like_move(word, syntax)).count() > 1
}

/// Where the tags that stand next end, if they can begin no game: they name neither it nor its start,
/// and move 1 does not follow.
pub(crate) fn stray_tags(cursor: &mut Cursor<impl Read>, syntax: Syntax) -> Option<u64> {
    let (mut end, mut gap) = (None, Gap::Space);
    while gap < Gap::BlankLine && tag::starts(cursor.line()) {
        tag::read(cursor)
            .ok()?
            .filter(|tag| !tag::is_in_roster(&tag.name) && !tag::is_vital(&tag.name))?;
        (end, gap) = (Some(cursor.offset()), blanks::skip(cursor));
    }
    let (end, line): (u64, &str) = (end?, cursor.line());
    let leads_to_moves = line.starts_with('{')
        || is_move_one(line, syntax)
        || gap == Gap::BlankLine && is_movetext(line, syntax);
    (!leads_to_moves).then_some(end)
}

/// Whether a game's moves stop here: after any comments come a blank line, the next game, or
/// something else that is no move.
pub(crate) fn ends_moves(cursor: &mut Cursor<impl Read>, syntax: Syntax) -> bool {
    cursor.look_ahead(|cursor| {
        comment::skip_paragraph(cursor, syntax).is_none_or(|gap| gap == Gap::BlankLine)
            || is_move_one(cursor.line(), syntax)
            || !is_movetext(cursor.line(), syntax)
    })
}

/// Passes over a line of prose, up to a comment, a tag, or a game that begins after a
/// title: `Ada - Bo 1. e4 e5 1-0`.
pub(crate) fn skip_line(cursor: &mut Cursor<impl Read>, context: &Context<'_>) {
    let mut may_hold_game = true;
    while let Some(first) = cursor.peek() {
        cursor.advance(first.len_utf8());
        cursor.skip_while(|c| !is_blank(c) && !matches!(c, '[' | '{'));
        cursor.skip_while(|c| is_blank(c) && !matches!(c, '\n' | '\r'));
        let line: &str = cursor.line();
        if line.is_empty() || line.starts_with('{') || tag::ends_game(line) {
            return;
        }
        if may_hold_game && is_move_one(line, context.syntax) && starts_moves(cursor, context) {
            may_hold_game = cursor.look_ahead(|cursor| has_result(cursor, context.syntax));
            if may_hold_game {
                return;
            }
        }
    }
}

/// Whether a result comes before a blank line, a tag, or another move 1 on a later line.
fn has_result(cursor: &mut Cursor<impl Read>, syntax: Syntax) -> bool {
    let (most, mut widest): (u64, Gap) = (cursor.offset() + REACH, Gap::Space);
    while cursor.offset() < most && widest < Gap::BlankLine {
        let line: &str = cursor.line();
        let length: usize = run(line, |c| !is_blank(c));
        if length == 0 || tag::starts(line) || widest > Gap::Space && is_move_one(line, syntax) {
            break;
        }
        let word: &str = word::without_punctuation(&line[..length]);
        if score::is_result(word, syntax) || score::glued_to_move(word, syntax).is_some() {
            return true;
        }
        cursor.advance(length);
        widest = widest.max(blanks::skip_to_blank_line(cursor));
    }
    false
}

/// Where the round brackets that stand next end, if they hold no variation but an aside:
/// `(A well known reply.)`, `(=)`, `(0:12)`.
pub(crate) fn aside(cursor: &mut Cursor<impl Read>, syntax: Syntax) -> Option<u64> {
    let inside: &str = cursor.line()[1..].trim_start_matches(is_blank);
    let (lexeme, length) = lexeme::first(inside, syntax);
    let (word, rest) = inside.split_at(length);
    let is_alone = rest.trim_start_matches(is_blank).starts_with(')');
    let is_aside = match lexeme {
        Lexeme::Token(Token::Word) if is_alone => {
            length > 0 && !is_like_move(word, syntax) && !word.starts_with('x')
        }
        Lexeme::Token(Token::Word) => {
            word.contains(|c: char| c.is_alphabetic() && !matches!(c, 'O' | 'o'))
                && !word.contains(|c: char| c.is_ascii_digit())
                && Nag::from_mark(word).is_none()
        }
        Lexeme::Remark | Lexeme::Token(Token::Number(_)) => is_alone,
        _ => false,
    };
    (is_aside && skip_brackets(cursor)).then(|| cursor.offset())
}

/// Passes over round brackets that close within their paragraph, before any comment or tag.
fn skip_brackets(cursor: &mut Cursor<impl Read>) -> bool {
    const DEEPEST: u8 = 3;
    let (most, mut depth): (u64, u8) = (cursor.offset() + REACH, 0);
    loop {
        cursor.skip_to(|byte| matches!(byte, b'(' | b')' | b'{' | b'}') | is_line_break(byte));
        match if cursor.offset() <= most { cursor.peek() } else { None } {
            Some('(') if depth < DEEPEST => depth += 1,
            Some(')') => depth -= 1,
            Some('\n' | '\r') => match blanks::skip_to_blank_line(cursor) {
                Gap::LineBreak if cursor.peek() != Some('[') => continue,
                _ => return false,
            },
            _ => return false,
        }
        cursor.advance(1);
        if depth == 0 {
            return true;
        }
    }
}
