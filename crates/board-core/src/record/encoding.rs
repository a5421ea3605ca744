//! The encodings that a caller can name.

use alloc::string::String;
use core::fmt;
use core::str::FromStr;

pub(super) type Codec = &'static encoding_rs::Encoding;

/// How a file's bytes stand for its text. `FromStr` takes every label of the WHATWG Encoding
/// Standard: `windows-1250`, `cp1251`, `latin1`, `koi8-r`, `utf-16le`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Encoding {
    /// UTF-8: what a reader assumes.
    Utf8,
    /// UTF-16, low byte first, as Notepad saves it.
    Utf16Le,
    /// UTF-16, high byte first.
    Utf16Be,
    /// ISO 8859-1, with the quotes and dashes that Windows-1252 adds.
    Latin1,
    /// The Central European code page: Czech, Polish, Hungarian.
    Windows1250,
    /// The Cyrillic code page.
    Windows1251,
    /// Any other, as `FromStr` gives it.
    #[non_exhaustive]
    Other(&'static str),
}

/// With the spellings that the standard lacks, without their dashes. To the standard, `ascii` is
/// Latin-1, which would let any byte pass.
const NAMED: [(Encoding, &[&str]); 6] = [
    (Encoding::Utf8, &["utf8", "utf8sig", "ascii", "usascii"]),
    (Encoding::Utf16Le, &["utf16le", "utf16"]),
    (Encoding::Utf16Be, &["utf16be"]),
    (Encoding::Latin1, &["latin1", "iso88591", "windows1252", "cp1252", "1252"]),
    (Encoding::Windows1250, &["windows1250", "win1250", "cp1250", "1250"]),
    (Encoding::Windows1251, &["windows1251", "win1251", "cp1251", "1251"]),
];

impl Encoding {
    /// Its name in the Encoding Standard, such as `UTF-8` or `windows-1250`.
    pub const fn name(self) -> &'static str {
        match self {
            Encoding::Utf8 => "UTF-8",
            Encoding::Utf16Le => "UTF-16LE",
            Encoding::Utf16Be => "UTF-16BE",
            Encoding::Latin1 => "windows-1252",
            Encoding::Windows1250 => "windows-1250",
            Encoding::Windows1251 => "windows-1251",
            Encoding::Other(name) => name,
        }
    }

    pub(super) fn of(codec: Codec) -> Encoding {
        let named = NAMED.iter().find(|(named, _)| named.name() == codec.name());
        named.map_or(Encoding::Other(codec.name()), |&(named, _)| named)
    }

    pub(super) fn codec(self) -> Codec {
        encoding_rs::Encoding::for_label(self.name().as_bytes()).unwrap_or(encoding_rs::UTF_8)
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Encoding {
    type Err = ParseEncodingError;

    fn from_str(label: &str) -> Result<Encoding, ParseEncodingError> {
        let bare: String = label.to_ascii_lowercase().matches(char::is_alphanumeric).collect();
        let named = NAMED.iter().find(|(_, spellings)| spellings.contains(&bare.as_str()));
        let labelled = || encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        named
            .map(|named| named.0)
            .or_else(|| labelled().map(Encoding::of))
            .ok_or(ParseEncodingError)
    }
}

/// The text names no [`Encoding`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is no encoding, as utf-8, utf-16le, latin1, windows-1250 and koi8-r are")]
#[non_exhaustive]
pub struct ParseEncodingError;
