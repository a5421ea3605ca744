//! The same games from any encoding.

use chess_rules::pgn::{Encoding, Reader};

use crate::{Trickle, only_game, summaries};

const GAME: &str = "[White \"Dvořák 🙂\"]\r\n\r\n1. e4 {хорошо} e5 *\r\n";

fn white(bytes: &[u8], encoding: Encoding) -> (Vec<String>, Option<u64>) {
    let mut reader = Reader::new(Trickle(bytes, 1)).encoding(encoding);
    let names = reader.by_ref().map(|game| game.unwrap().tag("White").unwrap().into()).collect();
    (names, reader.latin1_fallback())
}

#[test]
fn unicode_is_recognised_with_or_without_a_mark() {
    for opening in ["", "\u{feff}", "Партии нашего клуба за год\r\n"] {
        let text = format!("{opening}{GAME}");
        let forms: [Vec<u8>; 5] = [
            text.bytes().collect(),
            text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            text.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect(),
            text.chars().flat_map(|c| u32::from(c).to_be_bytes()).collect(),
        ];
        for bytes in forms {
            assert_eq!(only_game(&bytes), only_game(GAME));
            assert_eq!(summaries(bytes.repeat(2)).last().unwrap(), "e2e4 e7e5");
        }
    }
}

#[test]
fn the_size_of_the_reads_does_not_choose_the_encoding() {
    let zeros_in_a_tag = b"[Event \"a\0\0b\0\0c\0\0d\0\0e\0\0f\0\0g\0\0h\0\0\"] 1. e4 *";
    assert_eq!(summaries(zeros_in_a_tag), ["e2e4"]);
    // In UTF-16 the first byte of this letter is that of a bracket.
    let bytes: Vec<u8> =
        format!("śnieg\n{GAME}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(only_game(bytes), only_game(GAME));
}

#[test]
fn a_fall_back_to_latin1_is_reported() {
    let bytes = b"[White \"Jos\xc3\xa9\"] *\n[White \"Jos\xe9 \x96 \xc3\"] *";
    let names = vec!["José".to_owned(), "José – Ã".to_owned()];
    assert_eq!(white(bytes, Encoding::Utf8), (names, Some(2)));
    assert_eq!(white(b"[White \"Jos\xe9\"] *", Encoding::Latin1), (vec!["José".into()], None));
    assert_eq!(white(GAME.as_bytes(), Encoding::Utf8).1, None);
}

#[test]
#[cfg(feature = "encoding")]
fn a_named_code_page_holds_until_a_byte_order_mark() {
    // The two middle bytes of this name are also valid UTF-8.
    let bytes = [b"[White \"V\xcd\x8aEK\"] *\n\xef\xbb\xbf", GAME.as_bytes()].concat();
    let names = vec!["VÍŠEK".to_owned(), "Dvořák 🙂".to_owned()];
    assert_eq!(white(&bytes, "CP-1250".parse().unwrap()), (names, None));
    assert_eq!(white(b"[White \"\xd2\xe0\xeb\xfc\"] *", Encoding::Windows1251).0, ["Таль"]);
    assert_eq!(Encoding::Windows1251.to_string().parse(), Ok(Encoding::Windows1251));
}

#[test]
fn a_compressed_file_is_named_as_one() {
    let error = Reader::new(&b"\x28\xb5\x2f\xfd\x04\x58"[..]).next().unwrap().unwrap_err();
    assert_eq!(error.kind().to_string(), "the input is compressed with zstd; unpack it first");
}
