//! People's text in tags and comments: what a record holds is safe to write and to print.

use alloc::borrow::Cow;
use alloc::string::String;

use super::limits::{Limit, MAX_COMMENT_BYTES};
pub(super) use crate::prose::is_dash;

/// A blank line in a comment.
pub(super) const PARAGRAPH: &str = "\n\n";

/// White space that only lays text out. A no-break space and its like are part of the text.
#[inline]
pub(super) fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// The character itself, unless it could break a line, steer a terminal or turn letters round.
pub(super) fn printable(c: char) -> char {
    match c {
        _ if is_space(c) => ' ',
        '\u{202d}' | '\u{202e}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    }
}

/// Whether a record holds U+FFFD in this character's place.
#[cfg(feature = "std")]
pub(super) fn is_replaced(c: char) -> bool {
    c != char::REPLACEMENT_CHARACTER && printable(c) == char::REPLACEMENT_CHARACTER
}

/// The formats have no escapes in comments, so what would be taken for syntax is written in its
/// full-width form.
pub(super) fn without_braces(text: &str) -> Cow<'_, str> {
    let has_brace = text.bytes().any(|byte| matches!(byte, b'{' | b'}'));
    if has_brace { text.replace('{', "｛").replace('}', "｝").into() } else { text.into() }
}

/// The characters of a word, without the writer's escapes.
fn unescaped(word: &str) -> impl Iterator<Item = char> {
    word.char_indices().map(|(at, c)| match c {
        '｛' => '{',
        '｝' => '}',
        '［' if word[at..].starts_with("［%clk") => '[',
        _ => printable(c),
    })
}

/// What the white space at the start of `text` stands for (nothing, a space or a blank line), and
/// the text after it.
pub(super) fn leading_gap(text: &str) -> (&'static str, &str) {
    let rest: &str = text.trim_start_matches(is_space);
    let run = &text.as_bytes()[..text.len() - rest.len()];
    let line_end: u8 = if run.contains(&b'\n') { b'\n' } else { b'\r' };
    match run.iter().filter(|&&byte| byte == line_end).count() {
        2.. => (PARAGRAPH, rest),
        _ => (if run.is_empty() { "" } else { " " }, rest),
    }
}

/// Adds the words of `text` to a comment, a space or a blank line apart. A blank line at the end
/// is kept for the words that may follow.
pub(super) fn append_words(comment: &mut String, mut text: &str) -> Result<(), Limit> {
    let kept = comment.len();
    comment.reserve(text.trim_ascii().len().min(MAX_COMMENT_BYTES));
    while !text.is_empty() {
        let (gap, rest) = leading_gap(text);
        let plain = rest.bytes().take_while(u8::is_ascii_graphic).count();
        let word: &str;
        (word, text) =
            rest.split_at(rest[plain..].find(is_space).map_or(rest.len(), |at| plain + at));
        match comment.bytes().last() {
            None | Some(b'\n') => {}
            _ if gap == PARAGRAPH => comment.push_str(PARAGRAPH),
            _ => comment.extend((!word.is_empty()).then_some(' ')),
        }
        if word.len() == plain {
            comment.push_str(word);
        } else {
            comment.extend(unescaped(word));
        }
        if comment.len() > MAX_COMMENT_BYTES && !word.is_empty() {
            comment.truncate(kept);
            return Err(Limit::Comment);
        }
    }
    Ok(())
}

/// A move with Latin letters for the Cyrillic ones that look just like them, as Russian files have.
pub fn in_latin_letters(word: &str) -> String {
    let latin = |letter: char| match letter {
        '\u{430}' => 'a',
        '\u{441}' => 'c',
        '\u{435}' => 'e',
        '\u{445}' => 'x',
        '\u{41e}' | '\u{43e}' => 'O',
        _ => letter,
    };
    word.chars().map(latin).collect()
}

/// The start of `text`, fit to be quoted in a message.
pub fn excerpt(text: &str) -> String {
    const SHOWN: usize = 40;
    let mut chars = text.chars().map(printable);
    let mut excerpt: String = chars.by_ref().take(SHOWN).collect();
    excerpt.extend(chars.next().map(|_| '…'));
    excerpt
}
