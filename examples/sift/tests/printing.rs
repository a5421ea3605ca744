//! Whatever is printed reads back as the games that were chosen.

use board_core::record::{Reader, Record, Recordable};
use board_examples::Finding;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Run, printed, run};

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
}

#[test]
fn only_what_keeps_games_apart_is_added() {
    for (first, second, between) in [
        ("[White \"A\"]\n1.e4  1-0", "[White \"B\"]\n1. d4 *\n", "\n\n"),
        ("[White \"A\"]\r1. e4 ; rest\r", "[White \"B\"]\r1. d4", "\r"),
        ("[White \"A\"]\r\n[Result \"1-0\"]", "1. d4 *", "\r\n\r\n1-0\r\n\r\n"),
        ("[White \"A\"]\n", "[Black \"B\"]\n\n1. d4 *", "\n*\n\n"),
        ("1. e4\n\n", "d4 d5 *", "*\n\n"),
        ("[White \"A\"] 1. e4 (1. d4\n\n", "{Intro}\n[White \"B\"] 0-0", "[Result \"0-0\"]\n\n"),
    ] {
        assert_eq!(printed(&["chess"], &[first, second]), [first, between, second].concat());
    }
}

#[test]
fn a_comment_that_is_never_closed_cannot_swallow_later_games() {
    let files = ["[White \"A\"]\n\n1. e4 {lost", "[White \"B\"]\n\n1. d4 ; }\n*"];
    let Run { result, output, notes } = run(&["chess"], &files);
    assert_eq!((result.unwrap(), &output[..]), (Finding::SomethingWrong, files[1].as_bytes()));
    assert!(notes.contains("line 3, column 7"), "{notes}");
    assert_eq!(run(&["chess", "--count"], &files).output, b"1\n");
}

#[test]
fn the_output_has_the_encoding_of_its_first_game_and_a_mark_where_it_needs_one() {
    let game = "[White \"Müller\"]\n\n1. e4 *\n\n";
    let (twice, marked) = (game.repeat(2), format!("\u{feff}{game}").into_bytes());
    let latin1 = b"[White \"M\xfcller\"]\n\n1. e4 *\n\n".to_vec();
    let [little, big] = [u16::to_le_bytes, u16::to_be_bytes].map(|order| utf16(game, order));
    for (files, expected) in [
        ([&marked, &marked], format!("\u{feff}{twice}").into_bytes()),
        ([&marked, &latin1], format!("\u{feff}{twice}").into_bytes()),
        ([&latin1, &little], latin1.repeat(2)),
        ([&big, &little], utf16(&twice, u16::to_be_bytes)),
        ([&little, &latin1], utf16(&twice, u16::to_le_bytes)),
    ] {
        assert_eq!(run(&["chess", "--encoding", "latin1"], &files).output, expected);
    }
    let russian = "\u{feff}[White \"Таль\"]\n\n1. e4 *".as_bytes();
    let refused = run(&["chess", "--encoding", "latin1"], &[&latin1[..], russian]);
    assert!(refused.result.is_err());
    assert_eq!(refused.output, latin1);
}

#[test]
fn bad_bytes_are_printed_as_they_stand_with_the_advice_once() {
    let in_tag = b"[Round \"1\"]\n[White \"M\xfcller\"]\n\n1. e4 *\n\n".repeat(3);
    let in_comment = b"[Round \"1\"]\r\n\r\n1. e4 {sch\xf6n} *\r\n\r\n".repeat(3);
    for (file, line) in [(in_tag, 2), (in_comment, 3)] {
        for (language, word) in [("en", "line"), ("cs", "řádek")] {
            let arguments = ["chess", "--tag", "Round=1", "--language", language];
            let Run { result, output, notes } = run(&arguments, &[&file, &file]);
            assert_eq!((result.unwrap(), output), (Finding::SomethingWrong, file.repeat(2)));
            assert_eq!((notes.matches("--encoding").count(), notes.lines().count()), (1, 4));
            assert!(notes.contains(&format!("{word} {line}")), "{notes}");
        }
    }
}

#[test]
fn bad_bytes_are_never_recoded_and_never_shift_later_games() {
    let game = utf16("[White \"A\"]\n\n1. e4 *\n\n", u16::to_le_bytes);
    let refused = run(&["chess"], &[&game[..], b"[White \"M\xfcller\"]\n\n1. e4 *"]);
    assert!(
        refused.result.is_err() && refused.output == game && refused.notes.contains("--encoding")
    );
    let Run { result, output, .. } = run(&["chess"], &[&game[..game.len() - 1], &game]);
    assert_eq!((result.unwrap(), output), (Finding::SomethingWrong, game));
}

// Games are put together from these parts, which are model-written. `A`, `B` and `C` are moves.
const TAGS: &[&str] = &[
    "",
    "[Round \"1\"]\n",
    "[Round \"1\"]\n\n",
    "[Round \"2\"]\n\n",
    "[White \"Dvořák\"]\n[Round \"1\"]\n[Result \"1-0\"]\n\n",
    "[Event \"{\"]\n[Round \"2\"]\n[Result \"+/-\"]\n\n",
    "{Intro}\n[Site \"}\"]\n[Round \"1\"]\n",
    "[Round \"1\"]\n[FEN \"none\"]\n\n",
    "[Variant \"go\"]\n[Round \"1\"]\n",
];
const MOVES: &[&str] = &[
    "",
    "1. <A> <B>",
    "1. <A>",
    "<A> <B>",
    "{first} 1. <A> {[%clk 0:01:00]}\n\n1... <B> $1",
    "1. <A> (1. <C>) <B>",
    "1. <A> (1. <C>",
    "1. <A> {open",
    "1. <A> ; } 1-0",
    "; } 1-0",
    "1. <A> <A>",
    "2. <A> <B>",
    "1. <A> 0.31 [#] (An aside.)",
    "1. <A> 1-0 <B>",
];
const ENDINGS: &[&str] = &[
    "",
    "",
    " *",
    " 1-0",
    "\n1/2-1/2",
    " 0-0",
    " 0-1 {after}",
    " 0-1 White lost",
    " * ; note",
    "\n% 1-0",
];
const GAPS: &[&str] = &["\n\n", "\n\n", "\n", "", "\n\n\n", "\n\nA title\n\n", "\n\u{1a}"];

/// A file's text, and which of the ways of saving it is used.
fn files() -> impl Strategy<Value = Vec<(String, usize)>> {
    let game =
        [TAGS, MOVES, ENDINGS, GAPS].map(prop::sample::select).prop_map(|parts| parts.concat());
    let text = (prop::collection::vec(game, 1..4), prop::sample::select(&["\n", "\r\n", "\r"][..]))
        .prop_map(|(games, line_break)| games.concat().replace('\n', line_break));
    prop::collection::vec((text, 0..6_usize), 1..4)
}

/// Each game's record and the cause of its fault.
fn read<P: Recordable>(bytes: &[u8]) -> Vec<(Option<Record<P>>, Option<String>)> {
    let games = Reader::<P, _>::new(bytes).map(|game| match game {
        Ok(record) => (Some(record), None),
        Err(error) => (error.record().cloned(), Some(error.kind().to_string())),
    });
    games.collect()
}

fn reads_back<P: Recordable>(
    game: &str,
    moves: [&str; 3],
    files: &[(String, usize)],
    by_round: bool,
) {
    let save = |(text, way): &(String, usize)| {
        let text = text.replace("<A>", moves[0]).replace("<B>", moves[1]).replace("<C>", moves[2]);
        match way {
            0 => utf16(&text, u16::to_le_bytes),
            1 => utf16(&text, u16::to_be_bytes),
            2 => format!("\u{feff}{text}").into_bytes(),
            _ => text.into_bytes(),
        }
    };
    let files: Vec<Vec<u8>> = files.iter().map(save).collect();
    let arguments = if by_round { vec![game, "--tag", "Round=1"] } else { vec![game] };
    let Run { result, output, notes } = run(&arguments, &files);
    let shown = format!("{:?}\n{notes}", String::from_utf8_lossy(&output).replace('\0', ""));

    // Only a game with a fault may be left out, or one that would run into such a game, as into
    // its open variation. Either is reported.
    let mut printed = read::<P>(&output).into_iter().peekable();
    let (mut count, mut left_out, mut follows_fault) = (0, 0, false);
    for game in files.iter().flat_map(|file| read::<P>(file)) {
        let is_round = |record: &Record<P>| record.tags().any(|tag| tag == ("Round", "1"));
        if by_round && !game.0.as_ref().is_some_and(is_round) {
            continue;
        }
        if printed.next_if_eq(&game).is_some() {
            count += 1;
            follows_fault = game.1.is_some();
        } else {
            assert!(
                game.1.is_some() || follows_fault,
                "{} is missing from {shown}",
                game.0.unwrap()
            );
            left_out += 1;
        }
    }
    assert!(printed.next().is_none(), "a game too many in {shown}");
    assert!(
        left_out <= notes.lines().filter(|line| !line.starts_with("warning")).count(),
        "{shown}"
    );
    assert!(left_out == 0 || result.unwrap() == Finding::SomethingWrong, "{shown}");
    let with = |more: &[&str]| run(&[&arguments, more].concat(), &files).output;
    count += notes.matches("would read otherwise").count();
    assert_eq!(with(&["--count"]), format!("{count}\n").as_bytes(), "{shown}");
    assert_eq!(with(&["--threads", "2"]), output);
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Config::default() })]

    #[test]
    fn pgn_reads_back_as_the_games_chosen(files in files(), by_round: bool) {
        reads_back::<chess_rules::Position>("chess", ["e4", "e5", "d4"], &files, by_round);
    }

    #[test]
    fn pdn_reads_back_as_the_games_chosen(files in files(), by_round: bool) {
        reads_back::<dama_rules::Position>("dama", ["b2-c3", "g7-f6", "d2-e3"], &files, by_round);
    }
}
