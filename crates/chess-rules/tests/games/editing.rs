//! Changing and writing records.

use std::time::Duration;

use chess_rules::pgn::{EditError, GameResult, Nag, NodeId, Record};
use chess_rules::{Color, Move, Position};

use crate::{START, movetext, only_game, played};

fn add(record: &mut Record, at: NodeId, text: &str) -> NodeId {
    record.add_move(at, record[at].position().parse_move(text).unwrap()).unwrap()
}

#[test]
fn a_game_is_written_in_the_export_format() {
    let mut game = played(START, &"Nf3 Nf6 Ng1 Ng8 ".repeat(3));
    game.flag_fall(Color::White).unwrap();
    let mut record = game.to_record();
    record.set_tag("White", "Anna").unwrap();
    record.set_clock(record.end().id(), Some(Duration::from_secs(59))).unwrap();
    let expected = r#"[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "Anna"]
[Black "?"]
[Result "0-1"]
[Termination "time forfeit"]
[EndReason "timeout"]

1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. Nf3 Nf6 6. Ng1 Ng8
{[%clk 0:00:59]} 0-1

"#;
    assert_eq!(record.to_string(), expected);
}

#[test]
fn variations_are_added_promoted_and_removed() {
    let mut record = Record::default();
    let [e4, d4, c4] = ["e4", "d4", "c4"].map(|text| add(&mut record, NodeId::START, text));
    let (e5, d5) = (add(&mut record, e4, "e5"), add(&mut record, d4, "d5"));
    assert_eq!(add(&mut record, NodeId::START, "d4"), d4);
    record.set_intro(d4, "Or").unwrap();
    record.set_comment(d4, "solid").unwrap();
    record.set_nags(c4, &[Nag::GOOD, Nag::GOOD]).unwrap();
    assert_eq!(movetext(&record), "1. e4 ({Or} 1. d4 {solid} 1... d5) (1. c4 $1) 1... e5 *");

    record.promote(d4).unwrap();
    assert_eq!(movetext(&record), "1. {Or} d4 {solid} (1. e4 e5) (1. c4 $1) 1... d5 *");
    record.remove(d4).unwrap();
    assert_eq!(movetext(&record), "1. e4 (1. c4 $1) 1... e5 *");
    assert!(record.get(d5).is_none());
    assert_eq!((record.end().id(), record[e5].parent()), (e5, Some(e4)));
}

#[test]
fn a_refused_change_changes_nothing() {
    let mut record = only_game("1. e4 (1. d4) *");
    let [e4, d4] = record.children(NodeId::START).map(|node| node.id()).collect::<Vec<_>>()[..]
    else {
        panic!()
    };
    record.remove(d4).unwrap();
    let before = record.to_string();
    assert!(matches!(record.add_move(e4, "e2e4".parse().unwrap()), Err(EditError::Illegal(_))));
    assert_eq!(record.add_move(d4, Move::NULL), Err(EditError::NoSuchNode));
    assert_eq!(record.remove(NodeId::START), Err(EditError::NotAMove));
    assert_eq!(record.set_intro(NodeId::START, "x"), Err(EditError::NotAMove));
    assert_eq!(record.set_tag("A \"b", "x"), Err(EditError::BadTagName));
    assert_eq!(record.set_tag("fen", "8/8"), Err(EditError::StartTag));
    assert_eq!(record.set_tag("Result", "won"), Err(EditError::BadResult));
    assert_eq!(record.to_string(), before);

    record.set_tag("Result", "½-½").unwrap();
    assert_eq!((record.result(), record.tag("Result")), (GameResult::Draw, Some("1/2-1/2")));
}

#[test]
fn records_differ_in_any_note_or_branch() {
    let texts = [
        "1. e4 e5 *",
        "1. e4 e5 1-0",
        "[Site \"?\"] 1. e4 e5 *",
        "1. e4 *",
        "1. e4 e5 $1 *",
        "1. e4 e5 {a} *",
        "1. e4 e5 {[%clk 0:00:01]} *",
        "1. e4 e5 (1... c5) *",
        "1. e4 e5 ({a} 1... c5) *",
        "1. e4 c5 (1... e5) *",
        "1. e4 e5 2. d4 (2. c4) *",
        "1. e4 e5 2. d4 -- 3. c4 *",
    ];
    for (one, other) in texts.iter().flat_map(|one| texts.map(|other| (*one, other))) {
        assert_eq!(only_game(one) == only_game(other), one == other, "{one} {other}");
    }
}

#[test]
fn peoples_text_stays_text() {
    let texts = [
        ("a} 1-0 {b", "a} 1-0 {b"),
        ("\"]\n\n[Event \"x\"]\n\\", "\"]\n\n[Event \"x\"] \\"),
        ("［a］ ［%b", "［a］ ［%b"),
        (
            "10\u{a0}km\u{200b} \u{202b}שם\u{202c}\u{2067}\u{200f}",
            "10\u{a0}km\u{200b} \u{202b}שם\u{202c}\u{2067}\u{200f}",
        ),
        (" a\r\nb\r\rc\r\n \r\n\n%d\t\u{2028}e\n\n", "a b\n\nc\n\n%d e"),
        ("1-0\n\n\u{a0}[Event \"x\"]\n\nend", "1-0\n\n\u{a0}[Event \"x\"]\n\nend"),
        ("［%clk 9:00:00]", "[%clk 9:00:00]"),
        ("\x1b[31m\u{9b}\u{202e}\0", "\u{fffd}[31m\u{fffd}\u{fffd}\u{fffd}"),
    ];
    for (text, kept) in texts {
        let mut record = only_game("1. e4 e5 *");
        record.set_tag("White", text).unwrap();
        record.set_comment(record.end().id(), text).unwrap();
        let read = only_game(record.to_string());
        assert_eq!((read.end().comment(), read.end().clock()), (kept, None));
        assert_eq!(read, record);
        let written = record.to_string();
        let is_syntax = |line: &&str| line.trim_start().starts_with(['[', '%']);
        assert_eq!(written.lines().filter(is_syntax).count(), 2, "{written}");
    }
    let mut record = Record::default();
    record.set_comment(NodeId::START, &"% [Event \"x\"] ".repeat(50)).unwrap();
    assert_eq!(record.to_string().lines().filter(|line| line.starts_with(['[', '%'])).count(), 7);
}

#[test]
fn a_variant_that_agrees_with_the_start_is_kept() {
    let mut ordinary = 0;
    for start in (0..960).filter_map(Position::chess960) {
        let mut record = Record::new(start);
        ordinary += u32::from(record.set_tag("Variant", "Standard").is_ok());
        assert_eq!(record.set_tag("Variant", "Atomic"), Err(EditError::StartTag));
        record.set_tag("Variant", "Chess960").unwrap();
        let text = record.to_string();
        assert!(text.contains("[Variant \"Chess960\"]\n[SetUp \"1\"]\n[FEN "), "{text}");
        let read: Record = text.parse().unwrap();
        assert_eq!((read.start(), read.to_string()), (&start, text));
    }
    assert_eq!(ordinary, 18);
    assert!(only_game("[Variant \"Standard\"] *").to_string().contains("[Variant \"Standard\"]"));
}

#[test]
fn a_replaced_result_takes_its_reason_with_it() {
    let (won, kept) = (GameResult::Win(Color::White), [Some("time forfeit"), Some("timeout")]);
    let changes = [
        ("1-0", GameResult::Unknown, [None; 2]),
        ("1-0", GameResult::Draw, [None; 2]),
        ("1-0", won, kept),
        ("*", won, kept),
    ];
    for (old, new, tags) in changes {
        let mut record =
            only_game(format!("[Termination \"time forfeit\"][EndReason \"timeout\"] 1. e4 {old}"));
        record.set_result(new);
        assert_eq!([record.tag("Termination"), record.tag("EndReason")], tags);
    }
}
