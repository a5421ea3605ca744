//! Text with one sensible reading is read with a warning; text with two is an error.

use dama_rules::pdn::WarningKind::{self, *};
use dama_rules::pdn::{GameResult, ReadError, Reader, Record};
use dama_rules::{Color, Position, Rules};
use serde_json::Value;

/// The one game of a text, with its warnings. Replaying and skipping must agree.
fn read(rules: Rules, text: &str) -> (Result<Record, ReadError>, Vec<WarningKind>) {
    // With room after it, a text takes the quick paths.
    let text = format!("{text}{}", " ".repeat(80));
    let reader = || Reader::with_options(text.as_bytes(), rules);
    let (mut whole, mut replaying) = (reader(), reader());
    let game: Result<Record, ReadError> = whole.next().unwrap();
    let kinds: Vec<WarningKind> = whole.warnings().iter().map(|warning| warning.kind()).collect();
    assert!(whole.next().is_none() && reader().nth(1).is_none(), "{text}");
    if let Ok(record) = &game {
        let mut replay = replaying.next_game().unwrap().unwrap();
        for node in record.main_line() {
            assert_eq!(replay.next_move().unwrap(), node.last_move());
            assert_eq!(
                (replay.comment().to_owned(), replay.nags()),
                (node.comment().to_owned(), node.nags())
            );
        }
        assert_eq!(replay.next_move().unwrap(), None);
    }
    (game, kinds)
}

fn movetext(record: &Record) -> String {
    record.to_string().split_once("\n\n").unwrap().1.trim_end().replace('\n', " ")
}

/// Model-written records of the kinds that public collections have.
#[test]
fn real_files_are_read() {
    let cases: Vec<Value> = include_str!("real_files.jsonl")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(cases.len(), 9);
    for case in cases {
        let rules: Rules = case["game"].as_str().unwrap().parse().unwrap();
        let record: Record = read(rules, case["text"].as_str().unwrap()).0.unwrap();
        let expected: Value = case["expected"][0].get("moves").cloned().unwrap_or(["c1xg5"].into());
        let mut position: Position = *record.start();
        let moves = expected.as_array().unwrap().iter().map(|text| {
            let mv = position.parse_move(text.as_str().unwrap()).unwrap();
            position.play(mv).map(|()| mv).unwrap()
        });
        assert!(record.moves().eq(moves), "{}", case["id"]);
        for part in case["rewritten_has"].as_array().into_iter().flatten() {
            assert!(record.to_string().contains(part.as_str().unwrap()), "{record}");
        }
        let (again, warnings) = read(Rules::DAMA, &record.to_string());
        assert_eq!(again.unwrap(), record);
        assert!(warnings.iter().all(|&kind| kind == WarningKind::FenCounters));
    }
}

#[test]
fn moves_and_their_notes() {
    let (english, russian) = (Rules::ENGLISH, Rules::RUSSIAN);
    let texts: [(Rules, &str, &str, &[WarningKind]); 20] = [
        (
            english,
            "1. 09-14 22-18 2. 5-9 18-15 3. 11:18 2-0",
            "1. 9-14 22-18 2. 5-9 18-15 3. 11x18 1-0",
            &[],
        ),
        (english, "1. 9x14 22:18 *", "1. 9-14 22-18 *", &[CaptureSign; 2]),
        (english, "1. 11-15 22-18 2. 15-22 *", "1. 11-15 22-18 2. 15x22 *", &[CaptureSign]),
        (english, "1. 9 - 14 2218 *", "1. 9-14 22-18 *", &[MoveSpelling; 2]),
        (
            english,
            "1. 9-14* 22-18!*\n2. 5-9* 1-0",
            "1. 9-14 $7 22-18 $1 $7 2. 5-9 $7 1-0",
            &[GlyphSign; 3],
        ),
        (english, "1. 9-14 (1. 9-13*) 22-18*", "1. 9-14 (1. 9-13 $7) 1... 22-18 *", &[GlyphSign]),
        (english, "1. 9-14 22-181-0", "1. 9-14 22-18 1-0", &[ResultSpelling]),
        (english, "1. 9-14+- 22-18, *", "1. 9-14 $18 22-18 *", &[GlyphSign, Punctuation]),
        (english, "1. 9-14\n1. 22-18 *", "1. 9-14 22-18 *", &[MoveNumber]),
        (
            english,
            "1. 9-14% good (1-0)\n% left out\n22-18 *",
            "1. 9-14 {good (1-0) left out} 1... 22-18 *",
            &[],
        ),
        (
            russian,
            "1. cd4 f-e5 2. dxf6 G:E5 *",
            "1. c3-d4 f6-e5 2. d4:f6 g7:e5 *",
            &[ShortNotation; 4],
        ),
        (russian, "[GameType \"25,W,8,8,S0,0\"] 1. cd4 fe5 2. d:f6 *", "1. cd4 fe5 2. d:f6 *", &[]),
        (russian, "[FEN \"W:Wc1:Bd2,f4,h8\"] 1. c:e3:g5 *", "1. c1:g5 *", &[ShortNotation]),
        (
            russian,
            "[FEN \"W:Wa1:Bb2,d4,f6,a7\"] 1. a1:c3 {a} 2. c3:e5 3. e5:g7 {b} a7-b6 *",
            "1. a1:g7 {a b} 1... a7-b6 *",
            &[SplitCapture],
        ),
        (russian, "[FEN \"B:Wa1:Bh8:H3:F20\"] 20... h8-g7 *", "20... h8-g7 *", &[FenCounters]),
        (russian, "[FEN \"?:Wa1:Bh8\"] {c} 1. h8-g7 *", "{c} 1... h8-g7 *", &[MoveNumber]),
        (russian, "[FEN \"?:Wa1:Bh8\"] *", "*", &[UnknownTurn]),
        (
            russian,
            "/FEN \"B:Wa1:Bh8\"/ 1... h8-g7 /FEN \"W:Wa1:Bg7\"/ 2. a1-b2 *",
            "1... h8-g7 2. a1-b2 *",
            &[],
        ),
        (russian, "[Variant \"American/English\"] 1. c3-d4 *", "1. c3-d4 *", &[]),
        (russian, "[Variant \"American/English\"] 1. f6-e5 *", "1. f6-e5 *", &[]),
    ];
    for (rules, text, moves, expected) in texts {
        let (game, warnings) = read(rules, text);
        assert_eq!((movetext(&game.unwrap()).as_str(), &warnings[..]), (moves, expected), "{text}");
    }
}

#[test]
fn a_star_on_the_last_move_ends_the_game() {
    for gap in [" ", "\n", "\n\n", "\n[Event \"B\"]"] {
        let text = format!("1. 9-14*{gap}1. 11-15*");
        let games = Reader::with_options(text.as_bytes(), Rules::ENGLISH);
        assert_eq!(
            games.map(|game| movetext(&game.unwrap())).collect::<Vec<_>>(),
            ["1. 9-14 *", "1. 11-15 *"]
        );
    }
}

#[test]
fn a_forced_move_before_a_blank_line_ends_no_game() {
    let text = "[Result \"1-0\"] 11-15 23-19*\n\n9-13 22-18 1-0";
    assert_eq!(read(Rules::ENGLISH, text).0.unwrap().moves().count(), 4);
}

#[test]
fn a_refused_fen_lends_its_counters_to_no_record() {
    let error = read(Rules::RUSSIAN, "[FEN \"W:nonsense:H8\"] *").0.unwrap_err();
    let record = error.into_record().unwrap();
    assert_eq!(record.to_string().parse::<Record>().unwrap(), record);
}

#[test]
fn a_comment_after_a_title_is_no_game() {
    let (game, _) = read(Rules::ENGLISH, "[pdn]% 11-15 23-19 1-0\n\n1. 9-14 *");
    assert_eq!(movetext(&game.unwrap()), "1. 9-14 *");
}

#[test]
fn the_first_score_is_that_of_the_side_that_started() {
    for (first_move, winner) in [("22-18", Color::White), ("11-15", Color::Black)] {
        let text = format!("[Variant \"American/English\"] 1. {first_move} 1-0");
        assert_eq!(read(Rules::DAMA, &text).0.unwrap().result(), GameResult::Win(winner));
    }
}

#[test]
fn text_with_two_readings_or_none_is_an_error() {
    let texts: [(&str, &str); 10] = [
        ("1. c3-d4 f6-g5 1-0 2. b2-c3 g7-f6 *", "the moves go on after the game's result"),
        ("2. c3-d4 f6-g5 *", "the game has earlier moves"),
        ("1. c3-d4 f6-g5 2. b2-c3 (1. a3-b4) *", "that of an earlier move"),
        ("1. c3-d4 (/FEN \"B:Wa1:Bh8\"/ h8-g7) *", "this /FEN/"),
        ("[FEN \"W:WKc3,Kc5:Bh6\"] 1. cd4 *", "that could be c3-d4 or c5-d4"),
        ("[FEN \"W:Wa1:Bh6\"] 1. cd4 *", "there is no piece on c3"),
        ("1. cd4 fe5 2. ab4 *", "must capture"),
        ("1. c3-d4 f6-e5 2. a3xb4 *", "cannot play \"a3xb4\""),
        ("[FEN \"W:Wc1:Bd2,f4,h8\"] 1. c1:e3 h8-g7 *", "the capture must go on"),
        ("1. c3-d4 /FEN \"B:Wa1:Bh8\"/ h8-g7 *", "this /FEN/ sets up another position"),
    ];
    for (text, cause) in texts {
        let message: String = read(Rules::RUSSIAN, text).0.unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn moves_and_fens_on_their_own_stay_strict() {
    for text in ["cd4", "c3xd4"] {
        assert!(Position::start(Rules::RUSSIAN).parse_move(text).is_err());
    }
    for fen in ["?:Wa1:Bh8", "W:Wa1:Bh8:H0:F1"] {
        assert!(Position::from_fen(fen, Rules::RUSSIAN).is_err());
    }
}

#[test]
fn cyrillic_letters_that_look_latin_are_read() {
    for tags in ["[GameType \"25\"] ", ""] {
        let text =
            format!("{tags}1. \u{441}3-d4 f6-\u{435}5 2. d4\u{445}f6 \u{415}7:G5 3. \u{430}b4 *");
        let (record, warnings) = read(Rules::RUSSIAN, &text);
        assert_eq!(movetext(&record.unwrap()), "1. c3-d4 f6-e5 2. d4:f6 e7:g5 3. a3-b4 *");
        assert_eq!(warnings, [MoveSpelling; 5]);
    }
}
