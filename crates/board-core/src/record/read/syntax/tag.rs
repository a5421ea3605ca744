//! Tags, well formed or not, and PDN's set-up command.

use alloc::string::String;
use std::io::Read;

use super::blanks::{self, Gap};
use super::run;
use crate::prose::is_blank;
use crate::record::limits::{Limit, MAX_TAG_BYTES, MAX_TOKEN_BYTES};
use crate::record::read::input::{Cursor, LINE_REACH};
use crate::record::tags::{FEN, GAME_TYPE, ROSTER, VARIANT, is_name_char};

pub(crate) struct Tag {
    pub(crate) name: String,
    pub(crate) value: String,
    pub(crate) form: Form,
}

/// How near a tag is to the standard.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Standard,
    /// It has curly quotes, quotes and backslashes that are not escaped, or a break in its value.
    Loose,
    /// It lacks a quote or a bracket.
    Broken,
    /// It has no quotes, so it may as well be a title.
    Unquoted,
}

/// A value, its form, and the text after its tag.
type Value<'a> = (String, Form, &'a str);

/// A word processor curls the quotes.
fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„')
}

/// Whether a line begins with `[Name "`.
pub(crate) fn starts(line: &str) -> bool {
    line.strip_prefix('[').and_then(name).is_some_and(|(_, value)| value.starts_with(is_quote))
}

/// Whether a line begins with a tag, or with the end of a wrapper such as `[/pgn]`.
pub(crate) fn ends_game(line: &str) -> bool {
    starts(line) || line.starts_with("[/")
}

/// The name that starts a text, and what follows it and its blanks.
fn name(text: &str) -> Option<(&str, &str)> {
    let text: &str = text.trim_start_matches(is_blank);
    let (name, rest) = text.split_at(run(text, is_name_char));
    (1..=MAX_TOKEN_BYTES).contains(&name.len()).then(|| (name, rest.trim_start_matches(is_blank)))
}

/// Passes over the tag that stands next, if anything like one does.
pub(crate) fn read(cursor: &mut Cursor<impl Read>) -> Result<Option<Tag>, Limit> {
    let line: &str = cursor.line();
    let is_endless = line.len() + size_of::<char>() > LINE_REACH && starts(line);
    let on_line: Option<(Tag, usize)> = parse(line);
    let is_open =
        line.starts_with('[') && on_line.as_ref().is_none_or(|(tag, _)| tag.form == Form::Broken);
    let joined = if is_open && !is_endless { cursor.look_ahead(parse_lines) } else { None };
    match joined.or(on_line) {
        Some((tag, _)) if tag.value.len() > MAX_TAG_BYTES => Err(Limit::Tag),
        Some((tag, length)) => {
            cursor.advance(length);
            Ok(Some(tag))
        }
        None => Ok(None),
    }
}

/// The tag that goes on over the next few lines, and its length. The standard allows a break between
/// its parts, and editors wrap long values.
fn parse_lines(cursor: &mut Cursor<impl Read>) -> Option<(Tag, usize)> {
    const MOST_LINES: usize = 8;
    let (start, mut joined) = (cursor.offset(), String::new());
    for index in 0..MOST_LINES {
        let line: &str = cursor.line();
        let length: usize = line.find(']').map_or(line.len(), |bracket| bracket + 1);
        if index > 0 && line[..length].contains(['[', '{']) {
            break;
        }
        let is_in_value = joined.matches(is_quote).count() % 2 == 1;
        joined.push_str(line[..length].trim_end_matches(is_blank));
        cursor.advance(length);
        if joined.ends_with(']') {
            let (mut tag, _) = parse(&joined)
                .filter(|(tag, _)| matches!(tag.form, Form::Standard | Form::Loose))?;
            tag.form = if is_in_value { Form::Loose } else { tag.form };
            return Some((tag, (cursor.offset() - start) as usize));
        }
        if blanks::skip_to_blank_line(cursor) != Gap::LineBreak {
            break;
        }
        joined.push(' ');
    }
    None
}

/// The tag that starts a line, and its length.
fn parse(line: &str) -> Option<(Tag, usize)> {
    let inside: Option<&str> = line.strip_prefix('[');
    let (name, opening) = name(inside.unwrap_or(line))?;
    let is_spaced = line[..line.len() - opening.len()].ends_with(is_blank);
    let (value, form, rest) = match (quoted_value(opening), inside) {
        (Some(value), Some(_)) => value,
        (Some((value, _, rest)), None) => (value, Form::Broken, rest),
        (None, Some(_)) if is_spaced || starts(line) => broken_value(opening)?,
        (None, _) => return None,
    };
    Some((Tag { name: name.into(), value, form }, line.len() - rest.len()))
}

/// Reads `"value"]`.
///
/// Many programs escape nothing, so only a quote before the `]` closes the value; and a `\"]` that
/// ends the line is a backslash and the end.
fn quoted_value<'a>(text: &'a str) -> Option<Value<'a>> {
    let after_bracket = |rest: &'a str| {
        rest.trim_start_matches(is_blank).strip_prefix(']').filter(|after| !after.starts_with('"'))
    };
    let is_curly = !text.starts_with('"');
    let mut chars = text.strip_prefix(is_quote)?.chars();
    let mut value = String::with_capacity(text.len().min(MAX_TOKEN_BYTES));
    let mut form = if is_curly { Form::Loose } else { Form::Standard };
    while let Some(mut c) = chars.next() {
        if c == '\\' && chars.as_str().starts_with(['"', '\\']) {
            c = chars.next()?;
            let rest: Option<&str> = after_bracket(chars.as_str()).filter(|_| c == '"');
            if let Some(rest) = rest.filter(|rest| rest.chars().all(is_blank)) {
                return Some((value + "\\", Form::Loose, rest));
            }
        } else if (c == '"' || is_curly && is_quote(c))
            && let Some(rest) = after_bracket(chars.as_str())
        {
            return Some((value, form, rest));
        } else if matches!(c, '"' | '\\') {
            form = Form::Loose;
        }
        value.push(c);
    }
    None
}

/// Reads a value that lacks a quote or its bracket, up to a `]` or the end of the line. After an
/// opening quote, that is the line's last `]`.
fn broken_value(text: &str) -> Option<Value<'_>> {
    let parts =
        if text.starts_with(is_quote) { text.rsplit_once(']') } else { text.split_once(']') };
    let (written, rest) = parts.unwrap_or((text, ""));
    let written: &str = written.trim_end_matches(is_blank);
    let in_apostrophes = written.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\''));
    let bare: &str = in_apostrophes.unwrap_or(written.trim_matches(is_quote));
    let form = if bare.len() < written.len() { Form::Broken } else { Form::Unquoted };
    // Neither `[pgn height="500"]` nor `[White Elo "2400"]` has a value.
    let is_value = !written.is_empty() && (text.starts_with(is_quote) || !bare.contains('"'));
    is_value.then(|| (bare.into(), form, rest))
}

/// The bracket that starts a line and is no tag: to its `]`, or else the line's end.
pub(crate) fn bracket(line: &str) -> &str {
    line.split_inclusive(']').next().unwrap_or(line)
}

/// Whether this is one of the six tags that say which game it is.
pub(crate) fn is_in_roster(name: &str) -> bool {
    ROSTER.iter().any(|tag| tag.0.eq_ignore_ascii_case(name))
}

/// Whether a game would be misread without a tag of this name.
pub(crate) fn is_vital(name: &str) -> bool {
    [FEN, VARIANT, GAME_TYPE].iter().any(|vital| vital.eq_ignore_ascii_case(name))
}

/// Whether a line begins with a bracket whose first word is such a name.
pub(crate) fn names_vital_tag(line: &str) -> bool {
    let words = line.strip_prefix('[').unwrap_or_default().split(|c: char| !c.is_alphanumeric());
    words.take(2).find(|word| !word.is_empty()).is_some_and(is_vital)
}

/// Whether a line is a FEN of either game, perhaps after a word such as `FEN:`.
pub(crate) fn is_bare_fen(line: &str) -> bool {
    line.split(is_blank).take(2).map(|word| word.trim_start_matches(is_quote)).any(|word| {
        matches!(word.as_bytes(), [b'W' | b'B', b':', b'W' | b'B', ..])
            || word.split('/').filter(|rank| (1..=8).contains(&rank.len())).count() >= 8
    })
}

/// The length of the `/FEN "…"/` that starts a line, and its FEN.
pub(crate) fn set_up(line: &str) -> Option<(usize, &str)> {
    let inside: &str = line.strip_prefix('/')?.trim_start_matches(is_blank).strip_prefix("FEN")?;
    let (fen, rest) = inside.split_at(inside.find(['/', '[', '{', '}'])?);
    let length: usize = line.len() - rest.strip_prefix('/')?.len();
    Some((length, fen.trim_matches(|c| is_blank(c) || is_quote(c))))
}
