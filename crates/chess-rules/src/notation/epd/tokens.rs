//! The words, strings and semicolons of EPD's operations.

use board_core::internal::is_blank;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Word(&'a str),
    /// What stands between two quotes.
    String(&'a str),
    UnclosedQuote,
    Semicolon,
}

pub(super) struct Tokens<'a> {
    pub(super) rest: &'a str,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let text = self.rest.trim_start_matches(is_gap);
        let (token, length) = match text.as_bytes().first()? {
            b';' => (Token::Semicolon, 1),
            b'"' => match string_length(&text[1..]) {
                Some(length) => (Token::String(&text[1..=length]), length + 2),
                None => (Token::UnclosedQuote, text.len()),
            },
            _ => {
                let length = word_length(text);
                (Token::Word(&text[..length]), length)
            }
        };
        self.rest = &text[length..];
        Some(token)
    }
}

/// Control characters count as blanks, since they are written as spaces.
pub(super) fn is_gap(c: char) -> bool {
    is_blank(c) || c.is_control()
}

fn word_length(text: &str) -> usize {
    let ends = |&(at, c): &(usize, char)| match c {
        '"' => opens_string(&text[..at]),
        _ => c == ';' || is_gap(c),
    };
    text.char_indices().find(ends).map_or(text.len(), |(at, _)| at)
}

/// Whether a quote after `before` opens a string: it is not escaped, and is not the sign of seconds
/// or inches after a number, as in `00'40"`.
fn opens_string(before: &str) -> bool {
    let stem = before.trim_end_matches(|c: char| c.is_ascii_digit());
    let after_number = stem.len() < before.len() && !stem.ends_with(char::is_alphabetic);
    !after_number && !before.ends_with('\\')
}

/// Where the string that `text` begins with is closed.
///
/// `\"` is a quote in `"5\" disk";`, but the end of the path in `"C:\games\"; id "x";`. So of the
/// first quote and the first unescaped one, that closes the string which an operation's end follows,
/// or else a blank; the unescaped one if they are alike. Neither lies past the next string's opening
/// quote, which keeps the time linear.
fn string_length(text: &str) -> Option<usize> {
    let mut quotes = text.match_indices('"').map(|(at, _)| at);
    let backslashes_before = |at: usize| at - text[..at].trim_end_matches('\\').len();
    let is_unescaped = |&at: &usize| backslashes_before(at).is_multiple_of(2);
    let first = quotes.next()?;
    if is_unescaped(&first) {
        return Some(first);
    }
    let fits = |at: usize| {
        let after = &text[at + 1..];
        let next = after.trim_start_matches(is_gap);
        let ends_operation = next.is_empty() || next.starts_with(';');
        (ends_operation || next.len() < after.len()).then_some((ends_operation, at))
    };
    fits(first).max(quotes.find(is_unescaped).and_then(fits)).map(|(_, at)| at)
}
