//! Text with one sensible reading is read with a warning, which a strict reader makes an error.

use chess_rules::pgn::WarningKind::{self, *};
use chess_rules::pgn::limits::MAX_WARNINGS;
use chess_rules::pgn::{GameResult, ReadErrorKind, Reader, Record};
use serde_json::Value;

use crate::{movetext, only_game, read, summaries};

type Placed = (u64, u64, WarningKind);

/// Every warning of a text. A strict reader must refuse just the games that have one.
fn warnings(text: &str) -> Vec<Placed> {
    let (mut lenient, mut strict) =
        (Reader::new(text.as_bytes()), Reader::new(text.as_bytes()).strict(true));
    let mut all: Vec<Placed> = Vec::new();
    loop {
        let game = lenient.next();
        let placed: Vec<Placed> =
            lenient.warnings().iter().map(|w| (w.line(), w.column(), w.kind())).collect();
        let refusal: Option<Placed> =
            strict.next().and_then(Result::err).and_then(|error| match *error.kind() {
                ReadErrorKind::Strict(kind) => Some((error.line(), error.column(), kind)),
                _ => None,
            });
        if !matches!(game, Some(Err(_))) {
            assert_eq!(refusal, placed.first().copied(), "{text}");
        }
        all.extend(placed);
        if game.is_none() {
            return all;
        }
    }
}

/// Model-written records of the kinds that public collections have.
#[test]
fn real_files_are_read() {
    let cases: Vec<Value> = include_str!("real_files.jsonl")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(cases.len(), 29);
    for case in cases {
        let (id, text) = (&case["id"], case["text"].as_str().unwrap());
        let games = read(text);
        let Some(expected) = case["expected"].as_array() else {
            assert_eq!((games.len(), warnings(text)[0].0), (2, 1), "{id}");
            continue;
        };
        assert_eq!(games.len(), expected.len(), "{id}");
        for (game, expected) in games.iter().zip(expected) {
            assert_eq!(game.is_err(), expected["error"] == true, "{id}");
            let Ok(record) = game else { continue };
            assert_eq!(
                Value::from_iter(record.moves().map(|mv| mv.to_string())),
                expected["moves"],
                "{id}"
            );
            for (name, value) in expected["tags"].as_object().into_iter().flatten() {
                assert_eq!(record.tag(name), value.as_str(), "{id}");
            }
        }
        let written: String = games.iter().flatten().map(Record::to_string).collect();
        for part in case["rewritten_has"].as_array().into_iter().flatten() {
            assert!(written.replace('\n', " ").contains(part.as_str().unwrap()), "{id}: {written}");
        }
        assert_eq!(warnings(&written), [], "{written}");
    }
}

#[test]
fn moves_and_their_notes() {
    let texts: [(&str, &str, &[Placed]); 27] = [
        (
            "1. e4 e5 2. Nf3! {a} (2. Nc3 $1) -- *",
            "1. e4 e5 2. Nf3 $1 {a} (2. Nc3 $1) 2... -- *",
            &[],
        ),
        ("1.e4 e5 2 Ngf3 *", "1. e4 e5 2. Nf3 *", &[]),
        ("1. e2e4 *", "1. e4 *", &[(1, 4, MoveSpelling)]),
        ("1. nf3 0000 *", "1. Nf3 -- *", &[(1, 4, MoveSpelling), (1, 8, MoveSpelling)]),
        ("1. Nxf3 *", "1. Nf3 *", &[(1, 4, CaptureSign)]),
        ("1. Nf3 e5 2. Ne5 *", "1. Nf3 e5 2. Nxe5 *", &[(1, 14, CaptureSign)]),
        ("1. e4± e5 *", "1. e4 $16 e5 *", &[(1, 4, GlyphSign)]),
        ("1. e4+/- e5= *", "1. e4 $16 e5 $10 *", &[(1, 4, GlyphSign), (1, 10, GlyphSign)]),
        ("1. e4N *", "1. e4 $146 *", &[(1, 4, GlyphSign)]),
        ("1. e4+= *", "1. e4 $14 *", &[(1, 4, GlyphSign)]),
        ("1. e4 f6 2. Qh5+= *", "1. e4 f6 2. Qh5+ $10 *", &[(1, 13, GlyphSign)]),
        ("1. e4 --+ e5 *", "1. e4 $19 e5 *", &[(1, 7, GlyphSign)]),
        ("1. e4‼ *", "1. e4 $3 *", &[(1, 4, GlyphSign)]),
        ("[Round \"1\"] +- 1. e4 *", "$18 1. e4 *", &[(1, 13, GlyphSign)]),
        ("1.\ne4 *", "1. e4 *", &[]),
        ("1. e4!!! *", "1. e4 $3 *", &[(1, 6, GlyphSign)]),
        ("1. e4, e5. *", "1. e4 e5 *", &[(1, 6, Punctuation), (1, 8, Punctuation)]),
        ("1. e4!,e5 1-0.", "1. e4 $1 e5 1-0", &[(1, 7, Punctuation), (1, 11, Punctuation)]),
        ("1. e4 {a {b} *", "1. e4 {a ｛b} *", &[(1, 7, DoubtfulComment)]),
        ("1. e4 (1. d4 0-1) *", "1. e4 (1. d4 {0-1}) *", &[(1, 14, KeptAsComment)]),
        ("1. e4\n1. c6\n2. d4 *", "1. e4 c6 2. d4 *", &[(2, 1, MoveNumber)]),
        ("1. e4\n\n", "1. e4 *", &[(1, 6, MissingResult)]),
        (
            "1. e4 1-0 $1 ; a\n{b} {c}\n+-",
            "1. e4 $1 $18 {a b c} 1-0",
            &[
                (1, 11, AfterResult),
                (1, 14, AfterResult),
                (2, 1, AfterResult),
                (2, 5, AfterResult),
                (3, 1, AfterResult),
            ],
        ),
        ("1. e4 * 1-0\n1-0\n", "1. e4 1-0", &[(1, 9, AfterResult), (2, 1, AfterResult)]),
        ("1. e4 e51/2-1/2", "1. e4 e5 1/2-1/2", &[(1, 9, ResultSpelling)]),
        ("1. f3 e5 2. g4 Qh4#0-1", "1. f3 e5 2. g4 Qh4# 0-1", &[(1, 20, ResultSpelling)]),
        ("[Result \"0-1\"] 1. e4 1-0", "1. e4 1-0", &[(1, 22, ResultMismatch)]),
    ];
    for (text, moves, expected) in texts {
        // With room after it, a text takes the quick paths too.
        for text in [text.to_owned(), format!("{text}{}", " ".repeat(80))] {
            assert_eq!(movetext(&only_game(&text)), moves, "{text}");
            assert_eq!(warnings(&text), expected, "{text}");
        }
    }
}

#[test]
fn a_result_that_the_standard_lacks_is_kept_in_the_tag() {
    for word in ["--+", "+--", "-/-", "+:-", "1/2-0", "0-1/2", "½-0", "1-1", "0F-1F", "+/-", "0-0"]
    {
        for (tag, moves) in [(word, ""), ("?", ""), (word, "1. e4 e5 "), ("?", "1. e4 e5 ")] {
            // After moves, only the tag can show that zeros are no castling.
            if (word, tag) == ("0-0", "?") && !moves.is_empty() {
                continue;
            }
            let text = format!("[Result \"{tag}\"]\n\n{moves}{word}\n\n[Result \"*\"]\n\n1. d4 *");
            let games: Vec<Record> = read(&text).into_iter().map(Result::unwrap).collect();
            let plies: Vec<usize> = games.iter().map(|game| game.moves().count()).collect();
            assert_eq!(plies, [moves.len() / 4, 1], "{text}");
            assert_eq!(games[0].result() == GameResult::BothLose, word == "0-0", "{text}");
            // After moves, and with no tag to say otherwise, this one is a glyph.
            let is_glyph: bool = (word, tag) == ("+/-", "?") && !moves.is_empty();
            assert_eq!(
                games[0].to_string().contains(&format!("[Result \"{word}\"]")),
                !is_glyph,
                "{text}"
            );
            assert_ne!(warnings(&text), [], "{text}");
        }
    }
}

#[test]
fn zeros_are_castling_unless_they_are_the_tags_result_and_last() {
    let opening: &str = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5";
    let endings: [(&str, &str, usize); 6] = [
        ("0-0", "0-0", 6),
        ("0-0", "4. 0-0 0-0", 7),
        ("0-0", "4. 0-0 0-0 0-0", 8),
        ("0-0", "4. 0-0", 7),
        ("0-0", "4. 0-0 0-0 *", 8),
        ("*", "4. 0-0 0-0", 8),
    ];
    for (tag, ending, plies) in endings {
        let record: Record = only_game(format!("[Result \"{tag}\"] {opening} {ending}"));
        assert_eq!(record.moves().count(), plies, "{tag} {ending}");
    }
}

#[test]
fn a_malformed_tag_costs_no_move() {
    let tags: [(&str, Option<&str>, WarningKind); 10] = [
        ("[Site \"Praha]", Some("Praha"), MalformedTag),
        ("[Site Praha\"]", Some("Praha"), MalformedTag),
        ("[Site \"Praha\"", Some("Praha"), MalformedTag),
        ("Site \"Praha\"]", Some("Praha"), MalformedTag),
        ("[Site Praha]", Some("Praha"), MalformedTag),
        ("[Site 'Praha']", Some("Praha"), MalformedTag),
        ("[Site \"Praha\nhrad\"]", Some("Praha hrad"), MalformedTag),
        ("[Site]", None, KeptAsComment),
        ("[\"Praha\"]", None, KeptAsComment),
        ("[White \"Bo\"]", None, RepeatedTag),
    ];
    for (tag, site, kind) in tags {
        let text = format!("[Event \"A\"]\n[White \"Ada\"]\n{tag}\n[Black \"Cy\"]\n\n1. e4 *");
        let record: Record = only_game(&text);
        assert_eq!(
            (record.tag("Site"), record.tag("Black"), record.moves().count()),
            (site, Some("Cy"), 1),
            "{tag}"
        );
        assert_eq!(warnings(&text)[0], (3, 1, kind), "{tag}");
    }
}

#[test]
fn text_between_games_is_passed_over_with_a_warning() {
    const GAME: &str = "[Event \"A\"]\n\n1. e4 1-0\n\n";
    let texts: [&str; 16] = [
        "Round two\n---------",
        "[pgn]",
        "[/PGN]",
        "[pgn height=\"500\"]",
        "[Round 2]",
        "{about the next}\n",
        "; note\n",
        "1-0",
        "$1",
        "* * *",
        "1. Ada 7.5\n2. Bo 3-1",
        "e4 is best by test",
        "Games with 1. e4 e5",
        "12.",
        "</pre>",
        "```",
    ];
    for text in texts {
        let file = format!("{text}\n{GAME}{text}\n\n{GAME}{text}");
        let is_game: bool = text == "1-0";
        assert_eq!(summaries(&file)[usize::from(is_game)..], ["e2e4"; 2], "{text}");
        let lines = text.split('\n').count() as u64;
        let expected: [Placed; 3] =
            [1, lines + 5, 2 * lines + 10].map(|line| (line, 1, PassedOver));
        assert_eq!(warnings(&file), expected[usize::from(is_game)..], "{text}");
    }
    for text in [
        "[pgn][Event \"A\"] 1. e4 1-0[/pgn]",
        "[pgn]1. e4 [/pgn]",
        "Game 1: [Event \"A\"] 1. e4 * over",
        "Ada - Bo: 1.e4\n1-0",
    ] {
        assert_eq!(summaries(text), ["e2e4"], "{text}");
    }
}

#[test]
fn a_comment_before_moves_on_its_line_is_their_games() {
    let games: Vec<String> =
        read("1. e4 *\n{intro} 1. d4 *").iter().flatten().map(movetext).collect();
    assert_eq!(games, ["1. e4 *", "{intro} 1. d4 *"]);
}

#[test]
fn a_lost_brace_swallows_no_game() {
    for (lost, stray) in [
        ("1-0", "[Site \"}\"] 1. c4 *"),
        ("", "[Site \"}\"] 1. c4 *"),
        ("1-0", "[Site \"?\"] 1. c4 ; :}\n*"),
        ("", "[Site \"?\"] 1. c4 {a} *"),
    ] {
        for indent in ["", "  "] {
            let games = summaries(format!(
                "1. e4 {{oops {lost}\n\n{indent}[Site \"?\"]\n\n1. d4 *\n\n{indent}{stray}"
            ));
            assert_eq!(
                games,
                ["e2e4 1:7 this comment has no closing }", "d2d4", "c2c4"],
                "{stray}"
            );
        }
    }
    let quoting: &str = "1. e4 {see\n\n[Site \"?\"]\n\n1. d4 *\n\n[Site \"?\"]\n\n1. c4 *\n} e5 *";
    assert_eq!(summaries(quoting), ["e2e4 e7e5"]);
    assert_eq!(warnings(quoting), [(1, 7, DoubtfulComment)]);
}

#[test]
fn a_fen_need_not_fit_its_rights() {
    let fens: [(&str, &str, WarningKind); 4] = [
        (
            "r3k2r/8/8/8/8/8/8/R4RK1 w KQkq -",
            "r3k2r/8/8/8/8/8/8/R4RK1 w kq - 0 1",
            ImpossibleRights,
        ),
        (
            "r3k2r/8/8/8/8/8/8/1R2K2R w KQkq -",
            "r3k2r/8/8/8/8/8/8/1R2K2R w Kkq - 0 1",
            ImpossibleRights,
        ),
        ("4k3/8/8/8/8/8/8/4K3 w - e6", "4k3/8/8/8/8/8/8/4K3 w - - 0 1", ImpossibleRights),
        (
            "rkrbbnnq/pppppppp/8/8/8/8/PPPPPPPP/RKRBBNNQ w KQkq -",
            "rkrbbnnq/pppppppp/8/8/8/8/PPPPPPPP/RKRBBNNQ w CAca - 0 1",
            UntaggedChess960,
        ),
    ];
    for (fen, meant, kind) in fens {
        let text = format!("[Event \"A\"]\n[FEN \"{fen}\"] *");
        assert_eq!(*only_game(&text).start(), meant.parse().unwrap());
        assert_eq!(warnings(&text), [(2, 1, kind)]);
        assert!(fen.parse::<chess_rules::Position>().is_err());
    }
}

#[test]
fn a_kingless_chapter_keeps_its_tags_and_its_text() {
    let text: &str =
        "[Event \"Pawns\"]\n[FEN \"8/8/8/8/8/8/P7/8 w - - 0 1\"]\n\n{Look} 1. a4 {far} *\n";
    let mut reader = Reader::new(text.as_bytes());
    let error = reader.next().unwrap().unwrap_err();
    assert!(error.to_string().ends_with("must have one king, not 0"), "{error}");
    let record: &Record = error.record().unwrap();
    assert_eq!((record.tag("Event"), record.end().comment()), (Some("Pawns"), "Look"));
    assert_eq!(reader.original_text(), text);
}

#[test]
fn a_strict_replay_stops_at_the_warning_and_a_strict_record_is_whole() {
    let reader = || Reader::new("1. e4 e7e5 2. d4 *".as_bytes()).strict(true);
    let mut replaying = reader();
    let mut game = replaying.next_game().unwrap().unwrap();
    game.next_move().unwrap();
    assert_eq!(game.next_move().unwrap_err().column(), 7);
    assert_eq!((game.position().fullmove_number(), game.next_move().unwrap()), (1, None));
    assert_eq!(reader().next().unwrap().unwrap_err().record().unwrap().moves().count(), 3);
}

#[test]
fn warnings_are_listed_up_to_a_limit() {
    let listed: Vec<Placed> = warnings(&("Z0 ".repeat(3 * MAX_WARNINGS) + "*"));
    assert_eq!(listed[MAX_WARNINGS..], [(1, 3 * MAX_WARNINGS as u64 + 1, TooMany)]);
}
