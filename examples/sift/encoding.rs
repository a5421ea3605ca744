//! Text as the bytes of an encoding.

use board_core::record::Encoding;

fn codec(encoding: Encoding) -> Option<&'static encoding_rs::Encoding> {
    encoding_rs::Encoding::for_label(encoding.name().as_bytes())
}

pub(crate) fn is_utf16(encoding: Encoding) -> bool {
    matches!(encoding, Encoding::Utf16Le | Encoding::Utf16Be)
}

/// Whether the bytes are in the encoding, and give this text.
pub(crate) fn stand_for(bytes: &[u8], encoding: Encoding, text: &str) -> bool {
    codec(encoding)
        .and_then(|codec| codec.decode_without_bom_handling_and_without_replacement(bytes))
        .is_some_and(|decoded| decoded == text)
}

/// `None` if the encoding lacks one of the characters.
pub(crate) fn encode(text: &str, encoding: Encoding) -> Option<Vec<u8>> {
    let bytes: Vec<u8> = match encoding {
        Encoding::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        Encoding::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => codec(encoding)?.encode(text).0.into_owned(),
    };
    stand_for(&bytes, encoding, text).then_some(bytes)
}
