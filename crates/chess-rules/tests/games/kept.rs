//! Whatever stands in a game is still there when it is rewritten, at the same move.

use chess_rules::pgn::Reader;
use chess_rules::pgn::WarningKind::{self, *};

use crate::{movetext, only_game};

fn warnings(text: &str) -> Vec<WarningKind> {
    let mut reader = Reader::new(text.as_bytes());
    reader.next().unwrap().unwrap();
    reader.warnings().iter().map(|warning| warning.kind()).collect()
}

#[test]
fn text_that_is_no_move_becomes_a_comment() {
    let texts: [(&str, &str, &[WarningKind]); 21] = [
        (
            "1. e4 1-0\n{White won} on time.\n\n",
            "1. e4 {White won on time.} 1-0",
            &[AfterResult; 2],
        ),
        ("[Result \"draw\"] 1. e4 draw", "1. e4 {draw} *", &[KeptAsComment, MissingResult]),
        ("1. e4 e5 1985. 1-0", "1. e4 e5 {1985.} 1-0", &[KeptAsComment]),
        ("1 e4 e5 2024 *", "1. e4 e5 {2024} *", &[KeptAsComment]),
        ("1. e4\n---\ne5 *", "1. e4 {---} 1... e5 *", &[KeptAsComment]),
        ("1. e4\n[Diagram \"x\"]\ne5 *", "1. e4 {[Diagram \"x\"]} 1... e5 *", &[KeptAsComment]),
        ("1. e4 *\n[Annotator \"X\"]\n\n", "1. e4 {[Annotator \"X\"]} *", &[KeptAsComment]),
        ("1. e4 0.31 e5 -0.25/18 *", "1. e4 {0.31} 1... e5 {-0.25/18} *", &[KeptAsComment; 2]),
        ("1. e4 2 e5 2 2. Nf3 *", "1. e4 {2} 1... e5 {2} 2. Nf3 *", &[KeptAsComment; 2]),
        ("1. e4 e5\n[#]\n2. Nf3 *", "1. e4 e5 {[#]} 2. Nf3 *", &[KeptAsComment]),
        ("1. e4 (=) e5 *", "1. e4 {(=)} 1... e5 *", &[KeptAsComment]),
        ("1. e4 (Best by test.) e5 *", "1. e4 {(Best by test.)} 1... e5 *", &[KeptAsComment]),
        ("1. e4 + e5 *", "1. e4 {+} 1... e5 *", &[KeptAsComment]),
        ("1. e4 !?! *", "1. e4 {!?!} *", &[KeptAsComment]),
        ("1. e4\n% aside\ne5 *", "1. e4 {aside} 1... e5 *", &[]),
        ("1. e4 1-0 White won", "1. e4 {White won} 1-0", &[AfterResult]),
        ("1. e4 1-0\nOn time.\n\n", "1. e4 {On time.} 1-0", &[AfterResult]),
        ("{Intro}\n[Event \"A\"]\n1. e4 *", "{Intro} 1. e4 *", &[]),
        (
            "[Event \"A\"]\nfirst board\n[Site \"B\"]\n1. e4 *",
            "{first board} 1. e4 *",
            &[KeptAsComment],
        ),
        ("[Result \"1-0\"] 1. e4 1/2-0", "1. e4 {1/2-0} 1-0", &[ResultMismatch, ResultSpelling]),
        ("1. e4 {a\x1bb} *", "1. e4 {a\u{fffd}b} *", &[ControlCharacter]),
    ];
    for (text, rewritten, expected) in texts {
        assert_eq!(movetext(&only_game(text)), rewritten, "{text}");
        assert_eq!(warnings(text), expected, "{text}");
    }
}

#[test]
fn notes_keep_their_places() {
    for text in [
        "1. e4 e5 (1... c5) {or} (1... e6) *",
        "1. e4 e5 (1... c5) $14 2. Nf3 *",
        "1. e4 e5 2. $142 Nf3 *",
        "1. e4 e5 2. {Now} Nf3 {is best} *",
    ] {
        assert_eq!(movetext(&only_game(text)), text);
    }
}

#[test]
fn a_null_move_has_many_spellings() {
    for null in ["---", "----", "<>", "@@@@", "Z0", "null", "pass"] {
        assert_eq!(
            movetext(&only_game(format!("1. e4 {null} 2. d4 (2. {null}) *"))),
            "1. e4 -- 2. d4 (2. --) *"
        );
    }
}

#[test]
fn a_result_that_the_tag_or_the_board_contradicts_is_kept_and_reported() {
    const STALEMATE: &str = "[FEN \"7k/8/5K2/6Q1/8/8/8/8 w - - 0 1\"] 1. Qg6";
    assert_eq!(warnings(&format!("{STALEMATE} 1-0")), [ResultAgainstBoard]);
    assert_eq!(warnings(&format!("{STALEMATE} 1/2-1/2")), []);
    assert_eq!(warnings("1. f3 e5 2. g4 Qh4# 1-0"), [ResultAgainstBoard]);
    for tag in ["+/-", "1-0"] {
        let text = format!("[Result \"{tag}\"]\n\n1. e4 0-1\n\n");
        assert_eq!((only_game(&text).to_string(), warnings(&text)), (text, vec![ResultMismatch]));
    }
}
