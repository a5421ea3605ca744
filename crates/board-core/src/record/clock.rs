//! The `[%clk 1:02:03]` command of comments.

use alloc::format;
use alloc::string::String;
use core::time::Duration;

pub(super) const COMMAND: &str = "[%clk";

pub(super) fn command(time: Duration) -> String {
    let (seconds, nanos) = (time.as_secs(), time.subsec_nanos());
    let (hours, minutes, seconds) = (seconds / 3600, seconds / 60 % 60, seconds % 60);
    let fraction = format!(".{nanos:09}");
    let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
    format!("{COMMAND} {hours}:{minutes:02}:{seconds:02}{fraction}]")
}

/// The text before the first clock command, its time, and the text after it.
#[cfg(feature = "std")]
pub(super) fn split(comment: &str) -> Option<(&str, Duration, &str)> {
    let bytes = comment.as_bytes();
    (0..bytes.len()).find_map(|at| {
        let (time, rest) = parse(bytes[at..].strip_prefix(COMMAND.as_bytes())?.trim_ascii_start())?;
        let after = rest.trim_ascii_start().strip_prefix(b"]")?;
        Some((&comment[..at], time, &comment[bytes.len() - after.len()..]))
    })
}

/// Reads `h:mm:ss` or `m:ss`, with any fraction of a second, and returns what follows.
#[cfg(feature = "std")]
fn parse(text: &[u8]) -> Option<(Duration, &[u8])> {
    let (mut seconds, mut rest) = number(text)?;
    let mut fields = 1;
    while let [b':', field @ ..] = rest {
        let (value, after) = number(field)?;
        (seconds, rest, fields) = (seconds.checked_mul(60)?.checked_add(value)?, after, fields + 1);
    }
    let mut nanos = 0;
    if let [b'.', fraction @ ..] = rest {
        let digits = fraction.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let kept = digits.min(9);
        nanos = number(&fraction[..kept])?.0 as u32 * 10u32.pow(9 - kept as u32);
        rest = &fraction[digits..];
    }
    matches!(fields, 2 | 3).then(|| (Duration::new(seconds, nanos), rest))
}

#[cfg(feature = "std")]
fn number(text: &[u8]) -> Option<(u64, &[u8])> {
    let (mut value, mut rest) = (0u64, text);
    while let [digit @ b'0'..=b'9', after @ ..] = rest {
        (value, rest) = (value.checked_mul(10)?.checked_add(u64::from(digit - b'0'))?, after);
    }
    (rest.len() < text.len()).then_some((value, rest))
}
