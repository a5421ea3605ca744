//! PGN as people and programs really write it.

use std::time::Duration;

use chess_rules::pgn::{GameResult, Nag, NodeId, ReadOptions, Reader};
use chess_rules::{Color, FenOptions, Language};

use crate::{movetext, only_game, summaries};

const TWO_GAMES: &str = "[Event \"A\"]\n[Site \"?\"]\n\n1. e4 e5 2. Nf3 {a\nb} Nc6 1-0\n\n\
                         [Event \"B\"]\n[Site \"?\"]\n\n1. d4 d5 *\n";

#[test]
fn layout_changes_no_game() {
    let expected: Vec<_> = Reader::new(TWO_GAMES.as_bytes()).map(Result::unwrap).collect();
    let changes = [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", "\r\r\n"),
        ("\n", "\n\n"),
        ("\n\n", "\n"),
        ("\n", " "),
        ("\n", "  \n\t"),
        ("\n\n[", "["),
        (" ", "\u{a0}"),
        (". ", "."),
        (". ", " "),
        (". ", " . "),
        ("e5", "1... e5"),
        ("e5", "\n1. … e5"),
        ("[Event", "\u{feff}[Event"),
        ("[Event", "\u{feff}Saved by a club's program\n[Event"),
        ("[Event", "{about the file}\n\n[Event"),
        ("[Event", "% for another program\n[ Event "),
        ("\"?\"", "„?“"),
        ("1-0", "1–0"),
        ("1-0", "1 - 0"),
        ("1-0", "1:0"),
        ("*\n", "\u{1a}"),
        ("{a\nb}", "; a b\n"),
        ("{a\nb}", "{a}{ b }"),
    ];
    for (plain, changed) in changes {
        let games = crate::read(TWO_GAMES.replace(plain, changed).replace("a\n\nb", "a\nb"));
        let games: Vec<_> = games.into_iter().map(Result::unwrap).collect();
        assert_eq!(games, expected, "{changed:?}");
    }
}

#[test]
fn text_before_the_first_game_is_no_game() {
    let openings =
        ["Club games", "3. kolo", "12. 5. 2024 Praha", "(c) 2024", "*** Games ***", "----"];
    for opening in openings {
        assert_eq!(
            summaries(format!("{opening}\n\n[Event \"A\"]\n1. e4 *")),
            ["e2e4"],
            "{opening}"
        );
        assert_eq!(summaries(format!("{opening}\n1. e4 *")), ["e2e4"], "{opening}");
    }
    for nothing in ["", " \n", "\u{feff}", "% an empty export\n"] {
        assert_eq!(summaries(nothing), [""; 0]);
    }
}

#[test]
fn games_need_neither_tags_nor_results() {
    let layouts = [
        "1. e4 e5 * 1. d4 d5 *",
        "e4 e5 1-0\nd4 d5",
        "1. e4 e5\n\n1. d4 d5\n",
        "1. e4 e5          \n1. d4 d5                    \n",
        "1. e4 e5\n[Event \"B\"] 1. d4 d5",
        "[Event \"A\"]e4 e5 *[Event \"B\"]d4 d5",
        "1. e4 e5[Event \"B\"]\n1. d4 d5",
        "[Round \"1\"]\ne4 e5[Event \"B\"]\n[Site \"?\"]\n1. d4 d5",
    ];
    for text in layouts {
        assert_eq!(summaries(text), ["e2e4 e7e5", "d2d4 d7d5"], "{text}");
    }
}

#[test]
fn tags_are_read_however_they_are_escaped() {
    let values = [
        (r#""a \"b\" c\\d""#, r#"a "b" c\d"#),
        (r#""The "Open" final""#, r#"The "Open" final"#),
        (r#""Open \""#, r"Open \"),
        (r#""C:\games\new""#, r"C:\games\new"),
        (r#""a ] b [c]""#, "a ] b [c]"),
        (r#""a\"] b""#, "a\"] b"),
        ("\"\x1b[2J\tx\"", "\u{fffd}[2J x"),
        ("\"\"", ""),
    ];
    for (written, value) in values {
        let record = only_game(format!("[Event {written}]\n[Site \"?\"]\n\n1. e4 *"));
        assert_eq!(record.tags().collect::<Vec<_>>(), [("Event", value), ("Site", "?")]);
        assert_eq!(only_game(record.to_string()), record);
    }
}

#[test]
fn the_result_is_the_last_word_or_else_the_tag() {
    let results = [
        ("0-1", "1-0", GameResult::Win(Color::White)),
        ("0-1", "*", GameResult::Win(Color::Black)),
        ("½–½", "", GameResult::Draw),
        ("?", "0.5-0.5                ", GameResult::Draw),
        ("0-0", "*", GameResult::BothLose),
        ("?", "", GameResult::Unknown),
    ];
    for (tag, word, result) in results {
        let record = only_game(format!("[Result \"{tag}\"]\n1. e4 {word}"));
        assert_eq!((record.result(), record.tag("result")), (result, Some(tag)));
        assert_eq!(only_game(record.to_string()), record);
    }
}

#[test]
fn notes_stay_with_their_moves() {
    let record = only_game(
        "{game} 1. e4!? $14 { [%eval 0.2] [%clk 1:02:03.5] good } ({or} $142 1. d4 d5 (1... f5?! \
         +/-) 2. c4 1-0) (1. c4) {too} 1... d5 2. e5 f5 3. exf6 e.p. N ({no move}) 1-0 {resigns}",
    );
    assert_eq!(
        movetext(&record),
        "{game} 1. e4 $5 $14 {[%eval 0.2] [%clk 1:02:03.5] good} ({or} $142 1. d4 d5 \
         (1... f5 $6 $16) 2. c4 {1-0}) (1. c4) {too} 1... d5 2. e5 f5 3. exf6 $146 {no move resigns} 1-0"
    );
    let [e4, d4, _] = record.children(NodeId::START).collect::<Vec<_>>()[..] else { panic!() };
    assert_eq!((e4.comment(), d4.intro()), ("[%eval 0.2] good too", "or"));
    assert_eq!(e4.clock(), Some(Duration::from_millis(3_723_500)));
    assert_eq!(e4.nags(), [Nag::INTERESTING, Nag(14)]);
    assert_eq!(e4.nags().iter().flat_map(|nag| nag.mark()).collect::<String>(), "!?⩲");
}

#[test]
fn a_replay_gives_notes_on_request() {
    let text =
        "[White \"Anna\"] {game} 1. e4 {a} (1. d4 {no}) $1 {[%clk 0:01:00] b} e5 2. Nf3 {c} *";
    let mut reader = Reader::new(text.as_bytes());
    let mut game = reader.next_game().unwrap().unwrap();
    assert_eq!(game.tags().collect::<Vec<_>>(), [("White", "Anna")]);
    let mut notes = vec![(game.comment().to_owned(), game.clock())];
    while game.next_move().unwrap().is_some() {
        notes.push((game.comment().to_owned(), game.clock()));
    }
    let expected =
        [("game", None), ("a b", Some(Duration::from_secs(60))), ("", None), ("c", None)];
    assert_eq!(notes, expected.map(|(comment, clock)| (comment.to_owned(), clock)));
}

#[test]
fn a_comment_may_quote_a_game() {
    let record = only_game("1. e4 {as in\n[Event \"X\"]\n1. e4 1-0} e5 *");
    assert_eq!(movetext(&record), "1. e4 {as in [Event \"X\"] 1. e4 1-0} 1... e5 *");
}

#[test]
fn the_caller_names_the_language_and_how_to_read_fen() {
    let count = |text: &str, options: ReadOptions| {
        let game = Reader::with_options(text.as_bytes(), options).next().unwrap();
        game.ok().map(|record| record.moves().count())
    };
    assert_eq!(count("1. Jf3 e5 2. Jxe5 De7", Language::Czech.into()), Some(4));
    assert_eq!(count("1. Jf3 e5 2. Jxe5 De7", ReadOptions::new()), None);

    let shuffled = "[FEN \"1rk3r1/6p1/8/8/8/8/6P1/1RK3R1 b KQkq - 3 20\"] 20... O-O *";
    assert_eq!(count(shuffled, ReadOptions::new()), None);
    assert_eq!(count(shuffled, FenOptions::new().chess960(true).into()), Some(1));
    let record = only_game(format!("[Variant \"Fischer Random\"] {shuffled}"));
    assert_eq!(
        record.to_string(),
        "[Result \"*\"]\n[Variant \"Fischer Random\"]\n[SetUp \"1\"]\n\
         [FEN \"1rk3r1/6p1/8/8/8/8/6P1/1RK3R1 b KQkq - 3 20\"]\n\n20... O-O *\n\n"
    );
}

#[test]
fn every_back_end_finds_the_same_games() {
    let game: &str = "[Event \"A long name that fills more than one vector\"]\n[Site \"?\"]\n\n1. e4 {[%clk 0:01:00]} e5 \
                      {1-0 (no) in a comment\nthat goes on [%eval 1]} 2. Nf3 (2. f4 0-1) Nc6 3. Bc4 Bc5 4. O-O Ke6 1-0\n\n";
    let text: String =
        (0..70).map(|width| game.replace("2. Nf3", &format!("{:width$}2. Nf3", ""))).collect();
    board_core::internal::on_every_backend(|_| {
        for line_end in ["\n", "\r\n", "\r"] {
            let games: Vec<String> = summaries(text.replace('\n', line_end));
            assert_eq!(games.len(), 70);
            assert!(
                games[69].starts_with("e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1 419:"),
                "{}",
                games[69]
            );
        }
    });
}
