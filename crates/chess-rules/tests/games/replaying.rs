//! What a replay tells of the file's own text.

use chess_rules::pgn::{GameResult, Reader};
use chess_rules::{Color, Position};

use crate::Trickle;

#[test]
fn moves_and_comments_as_the_file_has_them() {
    let text = "{ first } 1. e4 { [%clk 0:03:00] } e7e5 2.Ng1f3!? $1 {a\n  b} {c} (2. d4 {no}) Nc6?! \
                3. -- a6± ; last\n*\n\n1. d4 d5 2. c4 e6 3. Nc3 Nf6 *";
    let expected: [(&str, &[&str]); 6] = [
        ("e4", &[" [%clk 0:03:00] "]),
        ("e7e5", &[]),
        ("Ng1f3", &["a\n  b", "c"]),
        ("Nc6", &[]),
        ("--", &[]),
        ("a6", &[" last"]),
    ];
    for (size, asks_for_notes) in [(1, true), (1, false), (999, true), (999, false)] {
        let mut reader = Reader::new(Trickle(text.as_bytes(), size));
        let mut game = reader.next_game().unwrap().unwrap();
        assert!(!asks_for_notes || game.raw_comments().eq([" first "]));
        for (written, comments) in expected {
            let before = *game.position();
            assert_eq!(game.next_move().unwrap().unwrap().is_null(), written == "--");
            assert_eq!(game.written_move(), Some(written));
            if asks_for_notes {
                assert_eq!(game.raw_comments().collect::<Vec<_>>(), comments);
            }
            assert_eq!(game.written_move(), Some(written));
            assert_eq!(game.position_before(), Some(&before));
        }
        assert_eq!((game.next_move().unwrap(), game.written_move()), (None, Some("a6")));

        let mut game = reader.next_game().unwrap().unwrap();
        assert!(game.written_move().is_none() && game.position_before().is_none());
        assert_eq!(game.raw_comments().count(), 0);
    }
}

#[test]
fn a_refused_move_is_not_the_last_one() {
    for (text, strict) in [("1. e4 Ke7 *", false), ("1. e4 e7-e5 *", true)] {
        let mut reader = Reader::new(text.as_bytes()).strict(strict);
        let mut game = reader.next_game().unwrap().unwrap();
        game.next_move().unwrap();
        assert!(game.next_move().is_err());
        assert_eq!(game.written_move(), Some("e4"));
        assert_eq!(game.position_before(), Some(&Position::start()));
    }
}

#[test]
fn results_to_and_from_text() {
    use GameResult::*;

    let results = [Win(Color::White), Win(Color::Black), Draw, BothLose, Unknown];
    for (result, text) in results.into_iter().zip(["1-0", "0-1", "1/2-1/2", "0-0", "*"]) {
        assert_eq!((result.to_string().as_str(), text.parse()), (text, Ok(result)));
    }
    assert_eq!(["½-½", "1-1", " 0 : 2 "].map(str::parse), [Draw, Draw, Win(Color::Black)].map(Ok));
    assert!(["", "white", "3-0"].iter().all(|text| text.parse::<GameResult>().is_err()));
}
