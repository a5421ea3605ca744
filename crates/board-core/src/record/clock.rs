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
    let mut brackets = comment.bytes().enumerate().filter(|&(_, byte)| byte == b'[');
    brackets.find_map(|(at, _)| {
        let rest = comment[at..].strip_prefix(COMMAND)?.trim_start();
        let length = rest.bytes().take_while(|byte| matches!(byte, b'0'..=b':' | b'.')).count();
        let (time, rest) = rest.split_at(length);
        Some((&comment[..at], parse(time)?, rest.trim_start().strip_prefix(']')?))
    })
}

/// Reads `h:mm:ss` or `m:ss`, with any fraction of a second.
#[cfg(feature = "std")]
fn parse(time: &str) -> Option<Duration> {
    let (whole, fraction) = time.split_once('.').unwrap_or((time, ""));
    let (mut seconds, mut fields) = (0u64, 0);
    for field in whole.split(':') {
        seconds = seconds.checked_mul(60)?.checked_add(field.parse().ok()?)?;
        fields += 1;
    }
    let digits = fraction.bytes().chain(core::iter::repeat(b'0')).take(9);
    let nanos =
        digits.fold(0, |nanos, digit| nanos * 10 + u32::from(digit.wrapping_sub(b'0') % 10));
    let well_formed = matches!(fields, 2 | 3) && fraction.bytes().all(|byte| byte.is_ascii_digit());
    well_formed.then(|| Duration::new(seconds, nanos))
}
