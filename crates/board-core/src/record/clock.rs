//! Times as comments hold them: the `[%clk 1:02:03]` command, and PDN's `[%clock]`.

use alloc::string::String;
use core::ops::Range;
use core::time::Duration;

use super::annotation::command::commands;
use super::text::is_space;
use crate::Color;

/// The time of a comment that is only `[%clk h:mm:ss]`, as servers write one after every move.
#[cfg(feature = "std")]
#[inline]
pub(super) fn lone_command(comment: &str) -> Option<Duration> {
    let comment = comment.as_bytes();
    let command: &[u8] = if let [b' ', command @ .., b' '] = comment { command } else { comment };
    let &[h, b':', m, mm, b':', s, ss, b']'] = command.strip_prefix(b"[%clk ")? else {
        return None;
    };
    let digit = |byte: u8| char::from(byte).to_digit(10);
    let (minutes, seconds) = (10 * digit(m)? + digit(mm)?, 10 * digit(s)? + digit(ss)?);
    Some(Duration::from_secs((3600 * digit(h)? + 60 * minutes + seconds).into()))
}

/// For each clock command the text before it, its time, and the text after it.
pub(super) fn splits(comment: &str) -> impl Iterator<Item = (&str, Duration, &str)> {
    comment.bytes().enumerate().filter(|&(_, byte)| byte == b'[').filter_map(|(at, _)| {
        let value: &str = comment[at..].strip_prefix("[%clk")?.trim_start_matches(is_space);
        let (time, rest) = reading(value)?;
        Some((&comment[..at], time, rest.trim_start_matches(is_space).strip_prefix(']')?))
    })
}

/// Escapes the clock commands that are only text, as a move's second is once its first is removed.
pub(super) fn hidden(mut text: &str) -> String {
    // With room for the clock command that often follows.
    let mut hidden = String::with_capacity(text.len() + " [%clk 0:00:00.0] ".len());
    while let Some((before, ..)) = splits(text).next() {
        hidden.extend([before, "［"]);
        text = &text[before.len() + 1..];
    }
    hidden + text
}

/// The mover's time in the first `[%clock]` command that has it.
pub(super) fn of_mover(comment: &str, mover: Option<Color>) -> Option<Duration> {
    commands(comment).find_map(|span| Some(entry(&comment[span], mover)?.1))
}

/// Where the mover's entry stands in `[%clock w0:09:57 B0:09:58]` or `[%clock 0:49:11]`, and its
/// time. A capital only says whose clock runs. PDN 3.0 also shows the first form under `clk`.
pub(super) fn entry(command: &str, mover: Option<Color>) -> Option<(Range<usize>, Duration)> {
    let long: Option<&str> = command.strip_prefix("[%clock");
    let mut rest: &str = long.or_else(|| command.strip_prefix("[%clk"))?.trim_ascii_start();
    let (mut found, mut is_first): (Option<(Range<usize>, Duration)>, bool) = (None, true);
    while rest != "]" {
        let side: Option<Color> = match rest.bytes().next()? {
            b'w' | b'W' => Some(Color::White),
            b'b' | b'B' => Some(Color::Black),
            _ => None,
        };
        let (time, after) = reading(&rest[usize::from(side.is_some())..])?;
        let span: Range<usize> = command.len() - rest.len()..command.len() - after.len();
        rest = after.trim_ascii_start();
        if side.is_none() {
            return (long.is_some() && is_first && rest == "]").then_some((span, time));
        }
        if side == mover && found.replace((span, time)).is_some() {
            return None;
        }
        is_first = false;
    }
    found
}

/// Reads what a clock shows, and returns what follows. Two fields could be hours and minutes or
/// minutes and seconds, and a time finer than a `Duration` would be written back rounded.
fn reading(text: &str) -> Option<(Duration, &str)> {
    let (time, 3, rest) = parse(text.as_bytes())? else { return None };
    let rest: &str = text[text.len() - rest.len()..].trim_start_matches('0');
    (!rest.starts_with(|c: char| c.is_ascii_digit())).then_some((time, rest))
}

/// Reads a text that is nothing but a time, with one of these numbers of fields.
pub(super) fn parse_whole(text: &str, allowed_fields: &[u8]) -> Option<Duration> {
    let (time, fields, rest) = parse(text.as_bytes())?;
    (allowed_fields.contains(&fields) && rest.iter().all(u8::is_ascii_digit)).then_some(time)
}

/// Reads `s`, `m:ss` or `h:mm:ss` with up to nine decimals, and returns the number of fields and
/// what follows.
#[inline]
fn parse(text: &[u8]) -> Option<(Duration, u8, &[u8])> {
    let (mut seconds, mut rest) = number(text)?;
    let mut fields: u8 = 1;
    while let [b':', field @ ..] = rest
        && fields < 3
    {
        let (value, after) = number(field)?;
        (seconds, rest, fields) = (seconds.checked_mul(60)?.checked_add(value)?, after, fields + 1);
    }
    let mut nanos: u32 = 0;
    if let [b'.', fraction @ ..] = rest {
        let digits = fraction.iter().take(9).take_while(|byte| byte.is_ascii_digit()).count();
        nanos = number(&fraction[..digits])?.0 as u32 * 10u32.pow(9 - digits as u32);
        rest = &fraction[digits..];
    }
    Some((Duration::new(seconds, nanos), fields, rest))
}

#[inline]
fn number(text: &[u8]) -> Option<(u64, &[u8])> {
    let (mut value, mut rest) = (0u64, text);
    while let [digit @ b'0'..=b'9', after @ ..] = rest {
        (value, rest) = (value.checked_mul(10)?.checked_add(u64::from(digit - b'0'))?, after);
    }
    (rest.len() < text.len()).then_some((value, rest))
}
