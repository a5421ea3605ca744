//! Numbers and times as text. A record has one or two for each move, and `write!` would take
//! longer over them than over the move.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::time::Duration;

#[inline(always)]
pub(super) fn push_number(text: &mut Vec<u8>, number: u64) {
    match number {
        0..10 => text.push(b'0' + number as u8),
        10..100 => text.extend_from_slice(&two_digits(number as u8)),
        _ => push_long_number(text, number),
    }
}

#[cold]
fn push_long_number(text: &mut Vec<u8>, number: u64) {
    text.extend_from_slice(number.to_string().as_bytes());
}

/// Writes `h:mm:ss`, with a fraction of a second if there is one.
#[inline]
pub(super) fn push_time(text: &mut Vec<u8>, time: Duration) {
    let (hours, seconds) = (time.as_secs() / 3600, time.as_secs() % 3600);
    let ([m, mm], [s, ss]) = (two_digits((seconds / 60) as u8), two_digits((seconds % 60) as u8));
    push_number(text, hours);
    text.extend_from_slice(&[b':', m, mm, b':', s, ss]);
    let mut nanos: u32 = time.subsec_nanos();
    if nanos > 0 {
        text.push(b'.');
    }
    while nanos > 0 {
        const TENTH: u32 = 100_000_000;
        text.push(b'0' + (nanos / TENTH) as u8);
        nanos = nanos % TENTH * 10;
    }
}

pub(in crate::record) fn time_text(time: Duration) -> String {
    let mut text: Vec<u8> = Vec::with_capacity("0:00:00.0".len());
    push_time(&mut text, time);
    String::from_utf8(text).unwrap_or_default()
}

#[inline]
fn two_digits(number: u8) -> [u8; 2] {
    [b'0' + number / 10, b'0' + number % 10]
}
