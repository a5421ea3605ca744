//! Finding and replacing the commands in a comment, such as `[%eval 0.3]`.

use alloc::format;
use alloc::string::String;
use core::iter::from_fn;
use core::mem;
use core::ops::Range;

use crate::record::limits::Limit;
use crate::record::notes::Notes;

/// Where the commands of a comment stand. Each is `[%`, a letter, and text without brackets up to a `]`.
pub(in crate::record) fn commands(comment: &str) -> impl Iterator<Item = Range<usize>> {
    let mut brackets = comment.bytes().enumerate().filter(|(_, byte)| matches!(byte, b'[' | b']'));
    from_fn(move || {
        let mut start: Option<usize> = None;
        loop {
            let (at, bracket) = brackets.next()?;
            if let (b']', Some(start)) = (bracket, start) {
                return Some(start..at + 1);
            }
            let rest = &comment.as_bytes()[at..];
            start = matches!(rest, [b'[', b'%', b'a'..=b'z' | b'A'..=b'Z', ..]).then_some(at);
        }
    })
}

/// A command's name and value.
pub(in crate::record) fn parts(command: &str) -> (&str, &str) {
    let inner: &str = &command["[%".len()..command.len() - 1];
    let (name, value) = inner.split_once([' ', '\n']).unwrap_or((inner, ""));
    (name, value.trim_ascii())
}

/// The values of the commands with this name.
pub(super) fn values<'a>(comment: &'a str, name: &'static str) -> impl Iterator<Item = &'a str> {
    let all = commands(comment).map(|span| parts(&comment[span]));
    all.filter(move |command| command.0 == name).map(|(_, value)| value)
}

/// Replaces each command for which `replacement` gives a text, and leaves all else in place.
pub(in crate::record) fn replace(
    notes: &mut Notes,
    mut replacement: impl FnMut(&str) -> Option<String>,
) -> Result<(), Limit> {
    notes.edit_comment(|old| {
        let (mut new, mut kept): (String, usize) = (String::new(), 0);
        for span in commands(old) {
            if let Some(text) = replacement(&old[span.clone()]) {
                new.extend([&old[kept..span.start], if text.is_empty() { " " } else { &text }]);
                kept = span.end;
            }
        }
        new + &old[kept..]
    })
}

/// Puts a command in the place of those of its name that are understood, or else in front; with an
/// empty value, only removes those. For one that is understood, `leftover` gives the rest of it.
pub(super) fn set(
    notes: &mut Notes,
    name: &str,
    value: &str,
    leftover: impl Fn(&str) -> Option<String>,
) -> Result<(), Limit> {
    let command =
        |value: &str| if value.is_empty() { String::new() } else { format!("[%{name} {value}]") };
    let mut unplaced: String = command(value);
    replace(notes, |old| {
        let (_, value) = Some(parts(old)).filter(|old| old.0 == name)?;
        let rest: String = command(&leftover(value)?);
        Some(mem::take(&mut unplaced) + &rest)
    })?;
    notes.edit_comment(|text| mem::take(&mut unplaced) + " " + text)
}
