//! Text with a position on each line: UTF-8, or what a byte-order mark says, with any line ends.

use std::io::{self, BufReader, Read};
use std::{iter, mem};

use anyhow::{Context, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// Many times the longest FEN, in bytes.
const LONGEST_LINE: usize = 4096;
/// The most that [`read_text`] reads.
const LARGEST_TEXT: u64 = 256 << 20;

/// Each line as soon as it ends, so that a program can ask and wait. The inner error is a line's,
/// which is too long or not text, and reading goes on.
pub fn lines(input: impl Read) -> impl Iterator<Item = io::Result<anyhow::Result<String>>> {
    lines_within(input, LONGEST_LINE)
}

/// All of a text, with `\n` for every line end.
///
/// # Errors
/// If it cannot be read, is not text, or is larger than 256 MiB.
pub fn read_text(input: impl Read) -> anyhow::Result<String> {
    let (mut input, mut text) = (input.take(LARGEST_TEXT + 1), String::new());
    for (line, number) in lines_within(&mut input, usize::MAX).zip(1_u64..) {
        text += &line.context("cannot read")?.with_context(|| format!("line {number}"))?;
        text.push('\n');
    }
    ensure!(input.limit() > 0, "it is larger than 256 MiB");
    Ok(text)
}

fn lines_within(
    input: impl Read,
    longest: usize,
) -> impl Iterator<Item = io::Result<anyhow::Result<String>>> {
    let mut bytes = BufReader::new(DecodeReaderBytesBuilder::new().build(input)).bytes();
    let mut after_cr = false;
    iter::from_fn(move || {
        let mut line: Vec<u8> = Vec::new();
        for byte in &mut bytes {
            let Ok(byte) = byte else { return byte.err().map(Err) };
            match (byte, mem::replace(&mut after_cr, byte == b'\r')) {
                (b'\n', true) => {}
                (b'\n' | b'\r', _) => return Some(Ok(checked(&line, longest))),
                _ if line.len() <= longest => line.push(byte),
                _ => {}
            }
        }
        (!line.is_empty()).then(|| Ok(checked(&line, longest)))
    })
}

fn checked(line: &[u8], longest: usize) -> anyhow::Result<String> {
    ensure!(line.len() <= longest, "it is longer than {longest} bytes");
    let text = String::from_utf8_lossy(line);
    ensure!(
        !text.contains([char::REPLACEMENT_CHARACTER, '\0']),
        "it has bytes that are not text: save it as UTF-8, or as UTF-16 with a byte-order mark"
    );
    // Files that were joined have marks inside, and those of DOS end in Ctrl-Z.
    Ok(text.replace(['\u{feff}', '\u{1a}'], ""))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Vec<Result<String, String>> {
        lines(bytes).map(|line| line.unwrap().map_err(|error| error.to_string())).collect()
    }

    fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    }

    #[test]
    fn every_way_of_saving_reads_alike() {
        let clean = ["a\u{a0}b", "", "c"].map(|line| Ok(line.to_string()));
        for text in ["a\u{a0}b\n\nc\n", "\u{feff}a\u{a0}b\r\n\r\nc\u{1a}", "a\u{a0}b\r\rc\r"] {
            assert_eq!(read(text.as_bytes()), clean);
            assert_eq!(read_text(text.as_bytes()).unwrap(), "a\u{a0}b\n\nc\n");
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_eq!(read(&utf16(&format!("\u{feff}{text}"), order)), clean);
            }
        }
    }

    #[test]
    fn bytes_that_are_not_text_are_an_error_of_their_line() {
        let lone_surrogate = b"\xff\xfea\0\n\0\x00\xd8\n\0c\0";
        for bytes in [&b"a\nb\xa0\nc"[..], b"\xef\xbb\xbfa\nb\xa0\nc", lone_surrogate] {
            assert_eq!(
                read(bytes).iter().map(Result::is_ok).collect::<Vec<_>>(),
                [true, false, true]
            );
            assert_eq!(read_text(bytes).unwrap_err().to_string(), "line 2");
        }
        assert!(read(&utf16("no mark", u16::to_le_bytes))[0].is_err());
    }

    #[test]
    fn a_long_line_is_refused_and_the_next_one_read() {
        let text = "x".repeat(3 * LONGEST_LINE) + "\nnext";
        let expected = [Err("it is longer than 4096 bytes".into()), Ok("next".into())];
        assert_eq!(read(text.as_bytes()), expected);
    }
}
