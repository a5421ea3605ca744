//! What `Display` keeps.

use std::time::Duration;

use chess_rules::Color;
use chess_rules::notation::Epd;
use chess_rules::pgn::{Eval, GameResult, Nag, Node, NodeId, Record, Score};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{config, movetext, record};

#[test]
fn an_unknown_result_is_kept_until_one_is_set() {
    for result in ["+/-", "--+", "1/2-0", "adjourned", "?", ""] {
        let mut game: Record = record(&format!("[Result \"{result}\"]\n\n1. e4 *"));
        assert_eq!(game.to_string(), format!("[Result \"{result}\"]\n\n1. e4 *\n\n"));
        assert_ne!(game, record("1. e4 *"));
        game.set_result(GameResult::Win(Color::White));
        assert_eq!(game.to_string(), "[Result \"1-0\"]\n\n1. e4 1-0\n\n");
    }
    let both: &str = "[Result \"+/-\"]\n\n1. e4 1-0\n\n";
    assert_eq!(record(both).to_string(), both);
}

#[test]
fn a_command_is_kept_as_it_is() {
    let comments = ["[%clk -0:00:01]", "[%clk]", "[%clkx 1:00]", "[%clk 0:00:02] [%clk 0:00:01]"];
    for comment in comments {
        let text: String = format!("1. e4 {{{comment}}} *");
        assert_eq!(movetext(&record(&text).to_string()), text);
    }
}

#[test]
fn notes_keep_their_places() {
    let texts = [
        "1. e4 e5 (1... c5) {or} (1... e6) *",
        "1. e4 e5 $1 {a} (1... c5) $14 (1... e6) $36 {b} 2. Nf3 *",
        "1. e4 ($142 1. d4 $1) ({Or} $143 1. c4) *",
        "1. e4 (1. d4 {a} (1. c4 (1. b3) {b}) {c} 1... d5) {d} (1. g3) *",
        "1. e4 {Left with [%clk 0:01:00], a lot} 1... e5 {([%clk 0:01:00])} *",
        "1. e4 {[%eval 0.2] [%clk 0:01:00]} 1... e5 {[%eval 0.2][%clk 0:01:00]} *",
        "1. e4 {a} (1. d4) {[%clk 0:01:00]} *",
        "1. e4 {a\n\nb\n\n[%clk 0:01:00]\n\nc} 1... e5 {[%clk 0:01:00]\n\nd} *",
        "1. e4 {a\n\n} (1. d4) {b} (1. c4) {\n\nc} *",
    ];
    for text in texts {
        assert_eq!(movetext(&record(text).to_string()), text);
    }
    let game: Record = record(texts[1]);
    let e5: &Node = game.main_line().nth(1).unwrap();
    assert_eq!((e5.comment(), e5.nags()), ("a b", &[Nag(1), Nag(14), Nag(36)][..]));
    assert_eq!(game, record("1. e4 e5 $1 $14 $36 {a b} (1... c5) (1... e6) 2. Nf3 *"));
}

#[test]
fn notes_between_a_number_and_its_move_are_that_moves() {
    let text: &str = "1. e4 e5 2. {Better is} Nf3 2... $142 Nc6 $1 *";
    let game: Record = record(text);
    assert_eq!(movetext(&game.to_string()), text);
    assert_eq!(game.main_line().nth(2).unwrap().intro(), "Better is");
    assert_eq!(game.end().nags(), [Nag(142), Nag(1)]);
}

#[test]
fn notes_outlast_the_variations_that_they_followed() {
    let game: Record = record("1. e4 {a} (1. d4) $14 {b} ({Or} $142 1. c4 {c}) {d} (1. g3) *");
    let ids: Vec<NodeId> = game.children(NodeId::START).map(Node::id).collect();
    let after = |edit: &dyn Fn(&mut Record)| {
        let mut game: Record = game.clone();
        edit(&mut game);
        movetext(&game.to_string()).to_owned()
    };
    assert_eq!(
        after(&|game| game.remove(ids[1]).unwrap()),
        "1. e4 $14 {a b} ({Or} $142 1. c4 {c}) {d} (1. g3) *"
    );
    assert_eq!(
        after(&|game| game.remove(ids[2]).unwrap()),
        "1. e4 {a} (1. d4) $14 {b d} (1. g3) *"
    );
    assert_eq!(
        after(&|game| game.promote(ids[2]).unwrap()),
        "1. {Or} $142 c4 {c} (1. e4 {a} (1. d4) $14 {b d}) (1. g3) *"
    );
    assert_eq!(
        after(&|game| game.set_nags(ids[0], &[Nag::GOOD]).unwrap()),
        "1. e4 $1 {a} (1. d4) {b} ({Or} $142 1. c4 {c}) {d} (1. g3) *"
    );
    assert!(game.export().contains("({Or} 1. c4 $142 {c})"));
}

#[test]
fn notes_that_an_edit_brings_together_are_written_as_they_read_back() {
    let mut game: Record = record("1. e4 e5 (1... c5) {or} (1... e6) {Back in the game} 2. Nf3 *");
    let e4: NodeId = game.main_line().next().unwrap().id();
    game.promote(game.children(e4).last().unwrap().id()).unwrap();
    let text: String = game.to_string();
    assert_eq!(movetext(&text), "1. e4 e6 (1... e5 (1... c5) {or Back in the game} 2. Nf3) *");
    assert_eq!((record(&text).to_string(), record(&text)), (text, game));
}

fn comment() -> impl Strategy<Value = String> {
    const PIECES: &str = "a|b| | |\n|\n\n|\n\n|%|[|]|[%clk 0:00:01]|[%clk 0:00:02]|［%clk 0:00:03]|\
        [%clk|0:00:04]|[%eval 1]|[%clock w0:00:05]|\u{a0}|｛";
    vec(select(PIECES.split('|').collect::<Vec<_>>()), 0..6).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(config(5_000))]

    #[test]
    fn notes_in_any_places_read_back_equal_after_any_edits(
        notes in vec((0..5_u8, comment()), 0..8),
        edits in vec((0..6_u8, any::<Index>(), comment()), 0..4),
    ) {
        let notes = notes.into_iter().map(|(kind, text)| match kind {
            0 => format!("${} ", text.len()),
            1 => "(d4) ".to_owned(),
            2 => format!("(c4 (b3) {{{text}}}) "),
            _ => format!("{{{text}}} "),
        });
        let mut game: Record = record(&format!("e4 {}*", notes.collect::<String>()));
        prop_assert_eq!(&record(&game.to_string()), &game);
        prop_assert_eq!(record(&game.to_string()).to_string(), game.to_string());
        for (kind, choice, text) in edits {
            let ids: Vec<NodeId> = game.children(NodeId::START).map(Node::id).collect();
            let id: NodeId = if choice.index(2) == 0 { ids[0] } else { *choice.get(&ids) };
            let is_set: bool = text.len() % 2 == 0;
            match kind {
                0 => game.set_comment(id, &(game[id].comment().repeat(is_set.into()) + &text)),
                1 => game.set_eval(id, is_set.then_some(Eval::new(Score::Mate(1)))),
                2 => game.set_clock(id, is_set.then_some(Duration::ZERO)),
                3 => game.set_nags(id, &[Nag(0), Nag(1)][..text.len() % 3]),
                4 if ids.len() > 1 => game.remove(id),
                _ => game.promote(id),
            }
            .unwrap();
            prop_assert_eq!(&record(&game.to_string()), &game);
            prop_assert_eq!(record(&game.to_string()).to_string(), game.to_string());
        }
    }
}

#[test]
fn no_line_break_falls_inside_a_command() {
    let commands = ["[%eval 0.3]", "so[%emt 0:00:01]", "[%cal Ga1a2, Gb1b2, Gc1c2, Gd1d2, Ge1e2]"];
    for length in 1..80 {
        let mut game = Record::default();
        let comment: String = format!("{} {1} {1}", "x".repeat(length.min(78)), commands.join(" "));
        game.set_comment(NodeId::START, &comment).unwrap();
        let text: String = game.to_string();
        assert!(commands.iter().all(|command| text.matches(command).count() == 2), "{text}");
        assert!(text.lines().all(|line| line.len() < 80), "{text}");
        assert_eq!(record(&text), game);
    }
}

#[test]
fn lines_are_measured_in_characters() {
    let text: String = record(&format!("{{{}}} *", "žluť ".repeat(20))).to_string();
    assert_eq!(movetext(&text).lines().next().unwrap().chars().count(), 75);
}

#[test]
fn a_clock_in_a_comment_is_a_clock() {
    let mut game: Record = record("1. e4 *");
    let e4: NodeId = game.end().id();
    game.set_comment(e4, "quick [%clk 0:01:02.5] play").unwrap();
    let time = Some(Duration::from_millis(62_500));
    assert_eq!((game[e4].comment(), game[e4].clock()), ("quick play", time));
    game.set_comment(e4, "slow").unwrap();
    assert_eq!(movetext(&game.to_string()), "1. e4 {[%clk 0:01:02.5] slow} *");
}

#[test]
fn a_second_clock_does_not_replace_a_first_that_was_removed() {
    let mut game: Record = record("1. e4 {[%clk 0:00:02] [%clk ?] [%clk 0:00:01]} *");
    game.set_clock(game.end().id(), None).unwrap();
    assert_eq!(movetext(&game.to_string()), "1. e4 {[%clk ?] ［%clk 0:00:01]} *");
    assert_eq!(record(&game.to_string()), game);
}

#[test]
fn a_time_that_the_comment_has_already_is_no_new_clock() {
    for second in ["[%clk 0:02:00]", "[%clock w0:02:00]"] {
        for (before, after) in [("", " x"), ("x ", "")] {
            let mut game: Record = record(&format!("1. e4 {{[%clk 0:01:00] {second}}} *"));
            let text: String = [before, game.end().comment(), after].concat();
            game.set_comment(game.end().id(), &text).unwrap();
            assert_eq!(game.end().clock(), Some(Duration::from_secs(60)));
            assert_eq!(movetext(&game.to_string()), format!("1. e4 {{[%clk 0:01:00] {text}}} *"));
        }
    }
}

#[test]
fn epd_is_written_with_its_opcodes_in_order() {
    let epd =
        Epd::parse("4k3/8/8/8/8/8/8/4K3 w - - 3 9 id \"x\"; c0 b; g; Z; c0 a; am Kd1;").unwrap();
    let operations: &str = "Z; am Kd1; c0 b; c0 a; fmvn 9; g; hmvc 3; id \"x\";";
    assert_eq!(epd.to_string(), format!("4k3/8/8/8/8/8/8/4K3 w - - {operations}"));
}
