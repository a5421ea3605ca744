//! A fault gives its place and cause, keeps the moves before it, and spares the next game.

use std::io::{self, Read};

use chess_rules::pgn::{ReadError, ReadErrorKind, Reader, Record};

use crate::{movetext, read, summaries};

#[test]
fn each_fault_is_placed_and_the_next_game_read() {
    let faults = [
        ("1. e4 e5 2. Jf3 Jc6 *", "e2e4 e7e5 2:13 cannot play \"Jf3\""),
        ("1. e4 {é} \x1b[2J *", "e2e4 2:11 cannot play \"\u{fffd}\""),
        ("1. e4 f5 2. Qh5+ -- *", "e2e4 f7f5 d1h5 2:18 cannot play \"--\""),
        ("1. e4 ) e5 *", "e2e4 2:7 ')' has no meaning here"),
        ("1. e4 } e5 *", "e2e4 2:7 '}' has no meaning here"),
        ("1. e4 [%clk 0:01:00] e5 *", "e2e4 2:7 '[' has no meaning here"),
        ("1. e4 $256 e5 *", "e2e4 2:7 a $ must be followed by a number up to 255"),
        ("1. e4 {open e5 *", "e2e4 2:7 this comment has no closing }"),
        ("1. e4 (1. d4\n(1. c4) *", "e2e4 2:7 this variation has no closing )"),
        ("(1. d4) 1. e4 *", "2:1 a variation must come after a move"),
        ("[Variant Atomic]\n1. e4 *", "2:1 a tag must have the form"),
        ("[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - -]\n1. e4 *", "2:1 a tag must have the form"),
        ("[\"FEN\" \"4k3/8/8/8/8/8/4P3/4K3 w - -\"]\n1. e4 *", "2:1 a tag must have the form"),
        ("1. e4 1-0 0-1", "e2e4 2:11 the game has another result"),
        ("[Result \"1-0\"] 1. e4 e5 0-0", "e2e4 e7e5 2:25 cannot play \"0-0\""),
        ("1. e4 e5 2. exd5 *", "e2e4 e7e5 2:13 cannot play \"exd5\""),
        ("1. e4 e5 as usual", "e2e4 e7e5 2:10 cannot play \"as\""),
        ("[FEN \"3r2k1/8/8/8/8/8/8/3R2K1 w Qq -\"] *", "2:1 bad FEN, castling: 'Q' needs"),
        ("[Variant \"wild/0\"] *", "2:1 the variant \"wild/0\" is not supported"),
        ("[FEN \"8/8\"]\n1. e4 *", "2:1 "),
        (" [variant \"Atomic\"]\n1. e4 *", "2:2 the variant \"Atomic\" is not supported"),
    ];
    for (game, expected) in faults {
        for line_end in ["\n", "\r\n", "\r"] {
            let text = format!("[Event \"A\"]\n{game}\n\n[Event \"B\"]\n1. g3 {{fine}} *\n");
            let games = summaries(text.replace('\n', line_end));
            assert!(games[0].starts_with(expected), "{games:?}");
            assert_eq!(games[1..], ["g2g3"], "{game}");
        }
    }
}

#[test]
fn a_bad_variation_costs_only_its_own_moves() {
    let [game] = read("1. e4 (1. d4 Ke7 (1... d5) 2. c4) (1. Ke2) e5 2. Nf3 *").try_into().unwrap();
    let error = game.unwrap_err();
    assert_eq!((error.line(), error.column()), (1, 14));
    assert_eq!(movetext(&error.into_record().unwrap()), "1. e4 (1. d4) 1... e5 2. Nf3 *");
}

#[test]
fn text_that_is_no_game_is_never_passed_in_silence() {
    assert!(summaries("\nDear Anna,\nno games today.\n")[0].starts_with("2:1 there is no game"));
    assert!(summaries("1. Jf3 Jc6 *\n[Event \"B\"] *")[0].starts_with("1:4 cannot play"));
    assert!(summaries("1. e4 1-0\n\n2. Nf6 Nc6 *")[1].starts_with("3:1 by this number"));
}

#[test]
fn places_are_right_far_into_a_file() {
    let text = "1. e4 {čárka} e5 *\r\n".repeat(9_000) + &"1. e4 {ž} * ".repeat(9_000) + "1. e5";
    let error = Reader::new(text.as_bytes()).find_map(Result::err).unwrap();
    assert_eq!((error.line(), error.column()), (9_001, 12 * 9_000 + 4));
}

#[test]
fn a_replay_stops_at_the_first_fault() {
    let mut reader = Reader::new("1. e4 Ke7 2. d4 * [FEN \"x\"] 1. e4 * 1. c4 *".as_bytes());
    let mut game = reader.next_game().unwrap().unwrap();
    assert!(game.next_move().unwrap().is_some());
    assert!(game.next_move().is_err());
    assert_eq!(game.next_move().unwrap(), None);
    // A game without a start has no position to show.
    assert_eq!(reader.next_game().unwrap_err().record().unwrap().tag("FEN"), Some("x"));
    assert_eq!(movetext(&reader.next().unwrap().unwrap()), "1. c4 *");
}

#[test]
fn a_bad_game_counts_among_those_skipped() {
    let mut reader = Reader::new("[FEN \"x\"] 1. e4 * 1. Ke2 * 1. c4 *".as_bytes());
    assert_eq!(movetext(&reader.nth(2).unwrap().unwrap()), "1. c4 *");
}

#[test]
fn a_text_parses_as_exactly_one_game() {
    assert_eq!(movetext(&"1. e4 *\n\n".parse().unwrap()), "1. e4 *");
    let kind = |text: &str| text.parse::<Record>().unwrap_err().to_string();
    assert_eq!(kind("1. e4 *\n\n1. d4 *"), "line 3, column 1: a second game starts here");
    assert!(kind("").contains("no game"));
}

struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("the disk is gone"))
    }
}

#[test]
fn failed_input_is_reported_once_wherever_it_fails() {
    let text = b"[Event \"A\"]\n1. e4 {a} (1. d5) e5 1-0 {b}\n[Event \"B\"]\n1. Nf3 Ke7 2. e4 *\n";
    for length in 0..=text.len() {
        let input = || text[..length].chain(Broken);
        let errors: Vec<_> = Reader::new(input()).filter_map(Result::err).collect();
        let is_io = |kind: &ReadErrorKind| matches!(kind, ReadErrorKind::Io(_));
        assert_eq!(errors.iter().filter(|error| is_io(error.kind())).count(), 1, "{length}");
        let skipped = Reader::new(input()).nth(5).unwrap().unwrap_err();
        assert_eq!(skipped.kind().to_string(), "the disk is gone");
    }
}

#[test]
fn a_failure_is_not_lost_to_a_replay() {
    let mut reader = Reader::new(b"1. e4\n{a}\n".chain(Broken));
    let mut game = reader.next_game().unwrap().unwrap();
    game.next_move().unwrap();
    game.comment();
    assert!(reader.next_game().is_err());

    let mut reader = Reader::new(b"1. e4\n{a}\n".chain(Broken));
    let mut game = reader.next_game().unwrap().unwrap();
    assert!(game.next_move().is_ok() && game.next_move().is_err());
    assert!(matches!(game.into_record().unwrap_err().kind(), ReadErrorKind::Io(_)));
}

fn record_after(moves: usize, text: &str) -> Result<Record, ReadError> {
    let mut reader = Reader::new(text.as_bytes());
    let mut game = reader.next_game().unwrap().unwrap();
    (0..moves).for_each(|_| drop(game.next_move()));
    game.into_record()
}

#[test]
fn a_record_taken_after_moves_is_whole() {
    let text = "{game} 1. e4 {first} 1... -- (1... c5) 2. d4 {last} 1-0";
    for moves in [0, 1, 2, 9] {
        assert_eq!(movetext(&record_after(moves, text).unwrap()), text);
    }
}

#[test]
fn a_record_taken_after_a_fault_is_still_an_error() {
    let error = record_after(9, "1. e4 e5 2. Ke3 d5 *").unwrap_err();
    assert!(matches!(error.kind(), ReadErrorKind::Move { .. }));
    assert_eq!((error.column(), movetext(error.record().unwrap())), (13, "1. e4 e5 *".into()));
}
