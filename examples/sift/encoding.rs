//! Text as the bytes of an encoding, and back.

use std::borrow::Cow;

use board_core::record::Encoding;

fn table(encoding: Encoding) -> &'static encoding_rs::Encoding {
    let label: String = encoding.to_string();
    encoding_rs::Encoding::for_label(label.as_bytes()).unwrap_or(encoding_rs::WINDOWS_1252)
}

pub(crate) fn is_utf16(encoding: Encoding) -> bool {
    matches!(encoding, Encoding::Utf16Le | Encoding::Utf16Be)
}

/// The encoding that a byte-order mark at the start of these bytes names.
pub(crate) fn marked(bytes: &[u8]) -> Option<Encoding> {
    encoding_rs::Encoding::for_bom(bytes)?.0.name().parse().ok()
}

/// `None` if the bytes are not in the encoding.
pub(crate) fn decode(bytes: &[u8], encoding: Encoding) -> Option<Cow<'_, str>> {
    table(encoding).decode_without_bom_handling_and_without_replacement(bytes)
}

/// `None` if the encoding lacks one of the characters.
pub(crate) fn encode(text: &str, encoding: Encoding) -> Option<Vec<u8>> {
    let bytes: Vec<u8> = match encoding {
        Encoding::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        Encoding::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => table(encoding).encode(text).0.into_owned(),
    };
    (decode(&bytes, encoding)? == text).then_some(bytes)
}
