//! The same games from any encoding, and never a garbled name.

use chess_rules::pgn::{Encoding, Reader};

use crate::{Trickle, only_game, summaries};

const GAME: &str = "[White \"Dvořák 🙂\"]\r\n\r\n1. e4 {хорошо} e5 *\r\n";

fn white(bytes: &[u8], label: &str) -> String {
    let mut reader = Reader::new(Trickle(bytes, 1)).encoding(label.parse().unwrap());
    reader.next().unwrap().unwrap().tag("White").unwrap().into()
}

fn utf16(text: &str) -> [Vec<u8>; 2] {
    [u16::to_le_bytes, u16::to_be_bytes].map(|bytes| text.encode_utf16().flat_map(bytes).collect())
}

#[test]
fn a_byte_order_mark_names_the_encoding_whatever_the_caller_says() {
    let text = format!("\u{feff}{GAME}");
    let [little, big] = utf16(&text);
    let forms = [
        (text.into_bytes(), Encoding::Utf8),
        (little, Encoding::Utf16Le),
        (big, Encoding::Utf16Be),
    ];
    for (bytes, encoding) in forms {
        assert_eq!(only_game(&bytes), only_game(GAME));
        assert_eq!(summaries(bytes.repeat(2)), ["e2e4 e7e5"; 2]);
        let mut reader = Reader::new(&bytes[..]).encoding(Encoding::Windows1250);
        assert_eq!(reader.next().unwrap().unwrap(), only_game(GAME));
        assert_eq!(reader.input_encoding(), encoding);
    }
}

#[test]
fn the_caller_names_any_encoding() {
    // The two middle bytes of this name are also valid UTF-8.
    assert_eq!(white(b"[White \"V\xcd\x8aEK\"] *", "CP-1250"), "VÍŠEK");
    assert_eq!(white(b"[White \"Jos\xe9 \x96\"] *", "latin1"), "José –");
    assert_eq!(white(b"[White \"\xd2\xe0\xeb\xfc\"] *", "windows-1251"), "Таль");
    assert_eq!(white(b"[White \"\xf4\xc1\xcc\xd8\"] *", "koi8-r"), "Таль");
    assert_eq!(white(b"[White \"\xa9\xedp\"] *", "latin2"), "Šíp");
    assert_eq!(white(b"[White \"\x89\x48\x90\xb6\"] *", "shift_jis"), "羽生");
    assert_eq!(white(&utf16(GAME)[1], "utf-16be"), "Dvořák 🙂");
    for label in ["windows-1251", "KOI8-R", "UTF-16LE"] {
        assert_eq!(label.parse::<Encoding>().unwrap().to_string(), label);
    }
    assert!(["utf-32", "iso-2022-kr", ""].iter().all(|label| label.parse::<Encoding>().is_err()));
}

#[test]
fn bytes_of_another_encoding_are_an_error_of_their_game() {
    const ADVICE: &str = "this text is not in UTF-8: name the input's encoding";
    let games: [(&[u8], &str); 4] = [
        (b"[White \"Dvo\xf8\xe1k\"]\n1. e4 *", "2:12"),
        (b"[White \"A\"]\n1. e4 {\xfd} e5 *", "e2e4 3:8"),
        (b"1. e4 \xb1 e5 *", "e2e4 2:7"),
        (b"1. e4 * vzd\xe1no", "e2e4 2:12"),
    ];
    for (game, place) in games {
        let found = summaries(
            ["1. c4 {\u{fffd}} *\n".as_bytes(), game, b"\n\n[White \"B\"] 1. d4 *"].concat(),
        );
        assert!(found[1].starts_with(&format!("{place} {ADVICE}")), "{found:?}");
        assert_eq!((found.len(), &*found[0], &*found[2]), (3, "c2c4", "d2d4"));
    }
    assert_eq!(summaries(b"Turnaj \xe8. 2\n\n1. e4 *"), ["e2e4"]);
}

#[test]
fn a_game_that_ends_within_a_character_has_all_its_bytes() {
    let mut bytes = utf16("\u{feff}1. e4 * 🙂")[0].clone();
    bytes.pop();
    assert_eq!(crate::read(&bytes).len(), 1);
    assert_eq!(crate::tell_all(Reader::new(&bytes[..]))[0].range.end, bytes.len() as u64);
}

#[test]
fn utf16_without_a_mark_is_one_error() {
    for text in [GAME.repeat(3), "1. e4 e5 *\n\n1. d4 *\n".into()] {
        for bytes in utf16(&text) {
            let games: Vec<_> = Reader::new(&bytes[..]).collect();
            assert!(
                matches!(&games[..], [Err(error)] if error.to_string().contains("UTF-16 without")),
                "{games:?}"
            );
        }
    }
}

#[test]
fn a_compressed_file_is_named_as_one() {
    let error = Reader::new(&b"\x28\xb5\x2f\xfd\x04\x58"[..]).next().unwrap().unwrap_err();
    assert_eq!(error.kind().to_string(), "the input is compressed with zstd; unpack it first");
}
