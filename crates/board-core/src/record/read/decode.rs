//! From a file's bytes to its text, a piece at a time.

use alloc::format;
use alloc::string::String;
use std::io;

use super::Encoding;

const UTF8_BOM: &[u8] = b"\xef\xbb\xbf";

/// The bytes in which UTF-16 without a byte-order mark must show itself.
const SAMPLE: usize = 256;

const ARCHIVES: [(&[u8], &str); 6] = [
    (b"\x28\xb5\x2f\xfd", "zstd"),
    (b"\x50\x2a\x4d\x18", "zstd"),
    (b"\x1f\x8b", "gzip"),
    (b"PK\x03\x04", "zip"),
    (b"\xfd7zXZ", "xz"),
    (b"BZh91AY", "bzip2"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    Utf8,
    SingleByte,
    Wide { bytes: usize, big_endian: bool },
}

const BOMS: [(&[u8], Form); 5] = [
    (UTF8_BOM, Form::Utf8),
    (b"\xff\xfe\0\0", Form::Wide { bytes: 4, big_endian: false }),
    (b"\0\0\xfe\xff", Form::Wide { bytes: 4, big_endian: true }),
    (b"\xff\xfe", Form::Wide { bytes: 2, big_endian: false }),
    (b"\xfe\xff", Form::Wide { bytes: 2, big_endian: true }),
];

pub(super) struct Decoder {
    named: Encoding,
    /// `None` until enough has been read to tell.
    form: Option<Form>,
    high_half: [char; 128],
}

/// What one call of [`Decoder::decode`] did.
#[derive(Default)]
pub(super) struct Decoded {
    /// The rest is the start of a character, and must be offered again.
    pub(super) used: usize,
    /// Where in the text a byte was first read as Latin-1 unasked.
    pub(super) guessed_at: Option<usize>,
}

impl Decoder {
    pub(super) fn new(named: Encoding) -> Self {
        Decoder { named, form: None, high_half: named.high_half() }
    }

    /// Adds what `bytes` say to `text`. If they are the `last`, all are used.
    pub(super) fn decode(
        &mut self,
        bytes: &[u8],
        last: bool,
        text: &mut String,
    ) -> io::Result<Decoded> {
        if self.form.is_none() && (last || is_plain_tag(bytes) || bytes.len() >= SAMPLE) {
            self.form = Some(self.detect(&bytes[..bytes.len().min(SAMPLE)])?);
        }
        Ok(match self.form {
            None => Decoded::default(),
            Some(Form::Utf8) => self.decode_utf8(bytes, last, text),
            Some(Form::SingleByte) => self.decode_single_bytes(bytes, last, text),
            Some(Form::Wide { bytes: width, big_endian }) => Decoded {
                used: decode_wide(bytes, width, big_endian, last, text),
                guessed_at: None,
            },
        })
    }

    fn detect(&self, sample: &[u8]) -> io::Result<Form> {
        if let Some((_, kind)) = ARCHIVES.iter().find(|(magic, _)| sample.starts_with(magic)) {
            let message = format!("the input is compressed with {kind}; unpack it first");
            return Err(io::Error::new(io::ErrorKind::InvalidData, message));
        }
        let marked = BOMS.iter().find(|(mark, _)| sample.starts_with(mark));
        Ok(marked.map(|&(_, form)| form).unwrap_or_else(|| match self.named {
            Encoding::Utf8 => wide_form(sample).unwrap_or(Form::Utf8),
            Encoding::Utf16Le => Form::Wide { bytes: 2, big_endian: false },
            Encoding::Utf16Be => Form::Wide { bytes: 2, big_endian: true },
            _ => wide_form(sample).unwrap_or(Form::SingleByte),
        }))
    }

    fn decode_utf8(&self, bytes: &[u8], last: bool, text: &mut String) -> Decoded {
        let mut decoded = Decoded::default();
        loop {
            let rest = &bytes[decoded.used..];
            let error = match str::from_utf8(rest) {
                Ok(valid) => {
                    text.push_str(valid);
                    return Decoded { used: bytes.len(), ..decoded };
                }
                Err(error) => error,
            };
            text.push_str(str::from_utf8(&rest[..error.valid_up_to()]).unwrap_or_default());
            decoded.used += error.valid_up_to();
            if error.error_len().is_none() && !last {
                return decoded;
            }
            if self.named == Encoding::Utf8 {
                decoded.guessed_at.get_or_insert(text.len());
            }
            text.push(self.single(bytes[decoded.used]));
            decoded.used += 1;
        }
    }

    /// Reads a code page up to a byte-order mark, which starts an appended file in UTF-8.
    fn decode_single_bytes(&mut self, bytes: &[u8], last: bool, text: &mut String) -> Decoded {
        for (used, &byte) in bytes.iter().enumerate() {
            if byte == UTF8_BOM[0] && bytes[used..].starts_with(UTF8_BOM) {
                self.form = Some(Form::Utf8);
                let rest = self.decode_utf8(&bytes[used..], last, text);
                return Decoded { used: used + rest.used, ..rest };
            }
            if byte == UTF8_BOM[0] && !last && UTF8_BOM.starts_with(&bytes[used..]) {
                return Decoded { used, guessed_at: None };
            }
            text.push(self.single(byte));
        }
        Decoded { used: bytes.len(), guessed_at: None }
    }

    fn single(&self, byte: u8) -> char {
        if byte.is_ascii() { byte.into() } else { self.high_half[usize::from(byte - 0x80)] }
    }
}

/// Such a start rules out UTF-16 at once, so a short game in a pipe need not wait for a sample.
fn is_plain_tag(start: &[u8]) -> bool {
    matches!(start, [b'[', letter, ..] if letter.is_ascii_alphabetic())
}

/// In any script a record has spaces, digits and brackets, whose high bytes are zero.
fn wide_form(sample: &[u8]) -> Option<Form> {
    let count =
        |is_ascii: fn(&[u8]) -> bool| sample.chunks(2).filter(|pair| is_ascii(pair)).count();
    let low_first = count(|pair| matches!(pair, [1..=127, 0]));
    let high_first = count(|pair| matches!(pair, [0, 1..=127]));
    let form = match sample {
        [_, _, 0, 0, _, _, 0, 0, ..] => Form::Wide { bytes: 4, big_endian: false },
        [0, 0, _, _, 0, 0, ..] => Form::Wide { bytes: 4, big_endian: true },
        _ => Form::Wide { bytes: 2, big_endian: high_first > low_first },
    };
    let has_zeros = low_first.max(high_first) > sample.len() / 20 + 1;
    (has_zeros && !is_plain_tag(sample)).then_some(form)
}

/// Reads UTF-16 or UTF-32, and returns the bytes used.
fn decode_wide(
    bytes: &[u8],
    width: usize,
    big_endian: bool,
    last: bool,
    text: &mut String,
) -> usize {
    let unit = |at: usize| {
        let (unit, join) = (bytes.get(at..at + width)?.iter(), |sum, &b| sum << 8 | u32::from(b));
        Some(if big_endian { unit.fold(0, join) } else { unit.rfold(0, join) })
    };
    let mut used = 0;
    while let Some(first) = unit(used) {
        let (code, units) = match (first, unit(used + width)) {
            (0xd800..0xdc00, Some(second @ 0xdc00..0xe000)) => {
                (0x10000 + ((first - 0xd800) << 10) + (second - 0xdc00), 2)
            }
            (0xd800..0xdc00, None) if !last => break,
            _ => (first, 1),
        };
        text.push(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER));
        used += units * width;
    }
    if last && used < bytes.len() {
        // A shell adds a one-byte line break to whatever it is given.
        let is_space = bytes[used..].iter().all(u8::is_ascii_whitespace);
        text.push(if is_space { ' ' } else { char::REPLACEMENT_CHARACTER });
        used = bytes.len();
    }
    used
}
