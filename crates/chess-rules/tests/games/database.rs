//! What database tools need: where games lie, reading on from there, and pieces for threads.

use std::io::{self, Cursor, Read};

use chess_rules::pgn::limits::MAX_GAME_BYTES;
use chess_rules::pgn::{ReadErrorKind, Reader};

use crate::{Told, tell_all, tell_next};

const GAMES: [&str; 3] = [
    "[White \"Dvořák 🙂\"]\r\n\r\n1. e4 {хорошо} 1-0\r\n\r\n",
    "[White \"Bo\"]\n1. d4 Ke7 2. c4 *\n{late}\n",
    "1. c4 *",
];

fn encodings(text: &str) -> [Vec<u8>; 3] {
    [
        text.bytes().collect(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        // UTF-8 with some Latin-1 in it.
        text.chars()
            .flat_map(|c| if c == 'á' { vec![0xe1] } else { c.to_string().into_bytes() })
            .collect(),
    ]
}

#[test]
fn a_range_holds_just_its_game_in_any_encoding() {
    let text: String = format!("\u{feff}Title\n{}", format!("{}\n\n", GAMES.concat()).repeat(350));
    for (index, bytes) in encodings(&text).iter().enumerate() {
        let mut reader = Reader::new(&bytes[..]);
        for game in [GAMES[0], GAMES[1], "1. c4 *\n\n"].repeat(350) {
            assert!(reader.next_game().transpose().is_some());
            let range = reader.range();
            assert_eq!(reader.original_text().replace('\u{fffd}', "á"), game);
            assert_eq!(reader.original_bytes(), encodings(game)[index]);
            assert_eq!(reader.original_bytes(), &bytes[range.start as usize..range.end as usize]);
        }
    }
}

#[test]
fn reading_goes_on_from_any_games_offset() {
    for bytes in encodings(&format!("\u{feff}{}", GAMES.concat())) {
        let games: Vec<Told> = tell_all(Reader::new(&bytes[..]));
        let mut reader = Reader::new(Cursor::new(&bytes));
        for index in [2, 0, 1, 1, 2] {
            reader.seek(games[index].range.start).unwrap();
            for game in &games[index..] {
                let again: Told = tell_next(&mut reader).unwrap();
                assert_eq!((&again.record, &again.range), (&game.record, &game.range));
            }
        }
        reader.seek(games[2].range.end).unwrap();
        assert!(reader.next().is_none());
    }
}

/// Checks that the pieces give what one reader does, and counts them.
fn pieces<R: Read>(input: impl Fn() -> R) -> usize {
    let pieces: Vec<Vec<Told>> = Reader::new(input()).pieces().map(tell_all).collect();
    let count: usize = pieces.len();
    assert!(pieces.into_iter().flatten().eq(tell_all(Reader::new(input()))));
    count
}

#[test]
fn pieces_give_the_same_games_and_are_not_fooled() {
    let quoted: String = "\n\n[Event \"quoted\"]\n[Site \"?\"]\n\n1. d4 d5 *".repeat(400);
    let padding: String = "word ".repeat(100);
    let texts: [String; 6] = [
        format!("[Event \"A\"]\n\n1. e4 {{{padding}}} e5 1-0\n\n"),
        format!("[Event \"A\"]\n\n1. e4 {{as in{quoted}\n}} e5 1-0\n\n"),
        format!("[Event \"A\"]\n\n[Site \"{padding}\"]\n\n[Round \"1\"]\n\n1. e2e4 Ke7\n\n"),
        format!("{padding}\n[Event \"é\"]\n1. e4 {{lost\n\n[Event \"B\"]\n1. d4 *\n{{late}}\n"),
        format!("1. e4 {{{padding}}} e5\n"),
        format!("[Event \"A\"] 1. e4 {{{padding}}} * "),
    ];
    for (index, text) in texts.iter().enumerate() {
        let text: String = text.repeat(700_000 / text.len());
        assert!(pieces(|| text.as_bytes()) > 1, "{index}");
    }
    let wide: Vec<u8> = format!("\u{feff}{}", texts[3].repeat(700))
        .encode_utf16()
        .flat_map(u16::to_be_bytes)
        .collect();
    assert!(pieces(|| &wide[..]) > 1);
    let ruled: String = "[Event \"A\"]\n\n1. d4 1-0\n\n---\n\n1-0\n\n".repeat(9_000);
    assert!(pieces(|| ruled.as_bytes()) > 1);
    assert_eq!([pieces(io::empty), pieces(|| &b"no game"[..])], [0, 1]);
}

#[test]
fn a_game_past_the_limit_has_a_range_but_no_text() {
    let input = || {
        b"1. d4 *\n1. e4 ;"
            .chain(io::repeat(b'x').take(MAX_GAME_BYTES as u64 + (1 << 17)))
            .chain(&b"\n*\n1. c4 *"[..])
    };
    let games: Vec<Told> = Reader::new(input()).pieces().flat_map(tell_all).collect();
    let end = MAX_GAME_BYTES as u64 + (1 << 17) + 18;
    let ranges: Vec<_> =
        games.iter().map(|game| (game.range.clone(), game.original.len())).collect();
    assert_eq!(ranges, [(0..8, 8), (8..end, 0), (end..end + 7, 7)]);
}

/// Gives one text at each read, and fails if it is asked for more than it has.
struct Feeder<'a>(std::slice::Iter<'a, &'a str>);

impl Read for Feeder<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.next().ok_or(io::ErrorKind::WouldBlock)?.as_bytes().read(buffer)
    }
}

#[test]
fn a_game_is_given_without_waiting_for_the_next() {
    let feeds: [&[&str]; 2] =
        [&["[Event \"A\"]\n", "1. e4 1-0\n", "\n"], &["[Event \"A\"]\r\n", "1. e4 1-0\r\n\r\n"]];
    for feed in feeds {
        let mut reader = Reader::new(Feeder(feed.iter()));
        assert_eq!(tell_next(&mut reader).unwrap().summary, "e2e4", "{feed:?}");
    }
}

#[test]
fn a_piece_gives_the_games_before_a_failure_and_then_the_failure() {
    let mut reader = Reader::new(Feeder(["[Event \"A\"]\n1. e4 *\n\n"].iter()));
    let [game, failure] = reader.pieces().flatten().collect::<Vec<_>>().try_into().unwrap();
    assert_eq!(game.unwrap().moves().count(), 1);
    assert!(matches!(failure.unwrap_err().kind(), ReadErrorKind::Io(_)));
}
