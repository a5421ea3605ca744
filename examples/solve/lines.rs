//! Lines of text, each handed on as soon as it ends, so that a program can ask and wait.

use std::io::{self, BufRead};

use anyhow::anyhow;

/// Many times the longest FEN, in bytes of UTF-8 or units of UTF-16.
const LONGEST_LINE: usize = 4096;

const LF: u16 = b'\n' as u16;
const CR: u16 = b'\r' as u16;

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

/// Reads UTF-8 or UTF-16, with any line ends. The inner error is a line's, and reading goes on.
pub(crate) struct Lines<R> {
    input: R,
    encoding: Option<Encoding>,
    after_cr: bool,
}

impl<R: BufRead> Lines<R> {
    pub(crate) fn new(input: R) -> Self {
        Lines { input, encoding: None, after_cr: false }
    }

    fn encoding(&mut self) -> io::Result<Encoding> {
        let encoding = match self.encoding {
            Some(known) => known,
            None => match self.input.fill_buf()? {
                [0xff, 0xfe, ..] | [0xff] | [1..=0xff, 0, ..] => {
                    Encoding::Utf16(u16::from_le_bytes)
                }
                [0xfe, 0xff, ..] | [0xfe] | [0, 1..=0xff, ..] => {
                    Encoding::Utf16(u16::from_be_bytes)
                }
                _ => Encoding::Utf8,
            },
        };
        Ok(*self.encoding.insert(encoding))
    }

    fn unit(&mut self, encoding: Encoding) -> io::Result<Option<u16>> {
        let mut bytes = [0; 2];
        let read = match encoding {
            Encoding::Utf8 => self.input.read_exact(&mut bytes[..1]).map(|()| bytes[0].into()),
            Encoding::Utf16(unit) => self.input.read_exact(&mut bytes).map(|()| unit(bytes)),
        };
        match read {
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(None),
            read => read.map(Some),
        }
    }

    fn line(&mut self) -> io::Result<Option<anyhow::Result<String>>> {
        let (encoding, mut units) = (self.encoding()?, Vec::new());
        let ended = loop {
            let Some(unit) = self.unit(encoding)? else { break false };
            match (unit, std::mem::replace(&mut self.after_cr, unit == CR)) {
                (LF, true) => {}
                (LF | CR, _) => break true,
                _ if units.len() <= LONGEST_LINE => units.push(unit),
                _ => {}
            }
        };
        if units.len() > LONGEST_LINE {
            return Ok(Some(Err(anyhow!("it is longer than {LONGEST_LINE} characters"))));
        }
        let text = decode(&units, encoding).replace(['\u{feff}', '\u{1a}'], "");
        Ok((ended || !units.is_empty()).then_some(Ok(text)))
    }
}

/// What is not UTF-8 is taken as Latin-1, in which a no-break space is still one.
fn decode(units: &[u16], encoding: Encoding) -> String {
    let utf8 = match encoding {
        Encoding::Utf8 => String::from_utf8(units.iter().map(|&unit| unit as u8).collect()).ok(),
        Encoding::Utf16(_) => None,
    };
    utf8.unwrap_or_else(|| String::from_utf16_lossy(units))
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<anyhow::Result<String>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.line().transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(bytes: &[u8]) -> Vec<Result<String, String>> {
        Lines::new(bytes).map(|line| line.unwrap().map_err(|error| error.to_string())).collect()
    }

    #[test]
    fn every_way_of_saving_reads_alike() {
        let clean = ["a\u{a0}b", "", "c"].map(|line| Ok(line.to_string()));
        for text in ["a\u{a0}b\n\nc\n", "\u{feff}a\u{a0}b\r\n\r\nc\u{1a}", "a\u{a0}b\r\rc\r"] {
            assert_eq!(lines(text.as_bytes()), clean);
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_eq!(lines(&text.encode_utf16().flat_map(order).collect::<Vec<_>>()), clean);
            }
        }
        assert_eq!(lines(b"a\xa0b\n\nc"), clean);
    }

    #[test]
    fn a_long_line_is_refused_and_the_next_one_read() {
        let text = "x".repeat(3 * LONGEST_LINE) + "\nnext";
        let expected = [Err("it is longer than 4096 characters".into()), Ok("next".into())];
        assert_eq!(lines(text.as_bytes()), expected);
    }
}
