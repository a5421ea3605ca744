//! Commands and time controls as values.

use std::time::Duration;

use chess_rules::Square;
use chess_rules::pgn::MarkColor::{Blue, Green, Red};
use chess_rules::pgn::ParseTimeControlError::{BadPeriod, Unreachable};
use chess_rules::pgn::Score::{Centipawns, Mate};
use chess_rules::pgn::limits::{Limit, MAX_COMMENT_BYTES};
use chess_rules::pgn::{EditError, Eval, Mark, NodeId, Period, Reader, Record, TimeControl};
use proptest::prelude::*;

use crate::{config, movetext, record};

fn commented(comment: &str) -> Record {
    record(&format!("1. e4 {{{comment}}} *"))
}

#[test]
fn evaluations_are_read() {
    let evals = [
        ("0.17", Some(Eval::new(Centipawns(17)))),
        ("+1.1", Some(Eval::new(Centipawns(110)))),
        ("-0.296", Some(Eval::new(Centipawns(-30)))),
        ("-3", Some(Eval::new(Centipawns(-300)))),
        ("\n0.29, 24 ", Some(Eval::new(Centipawns(29)).with_depth(24))),
        ("#-3,9", Some(Eval::new(Mate(-3)).with_depth(9))),
        ("-#1", Some(Eval::new(Mate(-1)))),
        ("+#12,30", Some(Eval::new(Mate(12)).with_depth(30))),
        ("-#-1", None),
        ("1#1", None),
        ("35,18", None),
        ("NaN", None),
        ("99999999999", None),
        ("#", None),
        ("", None),
    ];
    for (value, eval) in evals {
        assert_eq!(commented(&format!("so [%eval {value}]")).end().eval(), eval, "{value}");
    }
    assert_eq!(commented("[%evalx 1.0] [eval 1.0] [%eval 1.0").end().eval(), None);
}

#[test]
fn a_replay_and_a_record_give_the_same_values() {
    let text: &str = "[TimeControl \"300+3\"] 1. e4 {[%cal Ge2e4,Oa1a2, Bg1f3][%emt 1.5]} \
                      {[%clk 0:05:00] [%csl Rd4,é,G] [%eval #2]} *";
    let expected = (
        Some(Eval::new(Mate(2))),
        Some(Duration::from_millis(1500)),
        vec![
            Mark::square(Red, Square::D4),
            Mark::arrow(Green, Square::E2, Square::E4),
            Mark::arrow(Blue, Square::G1, Square::F3),
        ],
        Ok("300+3".parse::<TimeControl>().ok()),
    );
    let game: Record = record(text);
    let end = game.end();
    assert_eq!((end.eval(), end.elapsed(), end.marks().collect(), game.time_control()), expected);

    let mut reader = Reader::new(text.as_bytes());
    let mut game = reader.next_game().unwrap().unwrap();
    game.next_move().unwrap();
    assert_eq!(
        (game.eval(), game.elapsed(), game.marks().collect(), game.time_control()),
        expected
    );
}

#[test]
fn setting_a_command_leaves_the_rest_of_the_comment() {
    let mut game: Record = commented("a[%eval 1]b [%eval ?] [%clk 0:00:09] [%csl Ra1] [%x y]");
    let e4: NodeId = game.end().id();
    game.set_eval(e4, Some(Eval::new(Centipawns(-5)).with_depth(20))).unwrap();
    game.set_elapsed(e4, Some(Duration::from_secs(61))).unwrap();
    game.set_marks(e4, &[Mark::arrow(Red, Square::A1, Square::A8); 2]).unwrap();
    assert_eq!(
        game[e4].comment(),
        "[%cal Ra1a8,Ra1a8] [%emt 0:01:01] a[%eval -0.05,20]b [%eval ?] [%x y]"
    );

    game.set_eval(e4, None).unwrap();
    game.set_elapsed(e4, None).unwrap();
    game.set_marks(e4, &[]).unwrap();
    assert_eq!(movetext(&game.to_string()), "1. e4 {a b [%eval ?] [%clk 0:00:09] [%x y]} *");
}

/// The moves of a game after an edit of its last node, on one line. They must read back equal.
fn edited(text: &str, edit: impl Fn(&mut Record, NodeId) -> Result<(), EditError>) -> String {
    let mut game: Record = record(text);
    let end: NodeId = game.end().id();
    edit(&mut game, end).unwrap();
    assert_eq!(record(&game.to_string()), game);
    movetext(&game.to_string()).replace('\n', " ")
}

#[test]
fn a_setter_keeps_what_it_does_not_understand() {
    let marks = |game: &mut Record, id| game.set_marks(id, &[Mark::square(Red, Square::D5)]);
    assert_eq!(edited("e4 {a [%csl Oe5]} *", marks), "1. e4 {[%csl Rd5] a [%csl Oe5]} *");
    assert_eq!(
        edited("e4 {a [%csl Ga1,Oe5] [%cal Ga1a2,G3228]} *", marks),
        "1. e4 {a [%csl Rd5][%csl Oe5] [%cal G3228]} *"
    );
    let elapsed = |game: &mut Record, id| game.set_elapsed(id, Some(Duration::ZERO));
    assert_eq!(
        edited("e4 {[%emt 1:30]} (d4) {or [%emt 2] so} *", elapsed),
        "1. e4 {[%emt 1:30]} (1. d4) {or [%emt 0:00:00] so} *"
    );
}

#[test]
fn a_new_comment_keeps_the_commands_that_it_does_not_give() {
    let old: &str = "e4 {old [%eval 1] [%x y]} (d4) {or [%clk 0:00:09]} *";
    let comments = [
        ("new", "{[%clk 0:00:09] [%eval 1] [%x y] new} (1. d4)"),
        ("", "{[%clk 0:00:09]} (1. d4)"),
        ("a [%eval 2] [%clk 0:00:01]!", "{[%x y] a [%eval 2] [%clk 0:00:01]!} (1. d4)"),
        ("old [%eval 1] [%x y] or so", "{old [%eval 1] [%x y]} (1. d4) {or [%clk 0:00:09] so}"),
    ];
    for (text, notes) in comments {
        assert_eq!(edited(old, |game, id| game.set_comment(id, text)), format!("1. e4 {notes} *"));
    }
}

#[test]
fn the_clock_command_of_pdn_gives_the_movers_time() {
    let clocks = [
        ("[%clock w0:09:57 B0:09:58]", [Some(597), Some(598)]),
        ("so [%clock b0:00:01W0:00:02] far", [Some(2), Some(1)]),
        ("[%clk w0:00:10 B0:00:03]", [Some(10), Some(3)]),
        ("[%clock 0:49:11]", [Some(2951); 2]),
        ("[%clock B0:00:03]", [None, Some(3)]),
        ("[%clock 0:00:01 0:00:02]", [None; 2]),
        ("[%clock w0:00:01 W0:00:02]", [None; 2]),
        ("[%clock w9:57 B9:58]", [None; 2]),
        ("[%clk 1:30]", [None; 2]),
        ("[%clk 0:00:01.0000000001]", [None; 2]),
    ];
    for (comment, seconds) in clocks {
        let text: String = format!("1. e4 {{{comment}}} 1... e5 {{{comment}}} *");
        let (game, mut reader) = (record(&text), Reader::new(text.as_bytes()));
        let mut replay = reader.next_game().unwrap().unwrap();
        for (node, seconds) in game.main_line().zip(seconds) {
            replay.next_move().unwrap();
            assert_eq!([node.clock(), replay.clock()], [seconds.map(Duration::from_secs); 2]);
            assert_eq!([node.comment(), replay.comment()], [comment; 2]);
        }
        assert_eq!(movetext(&game.to_string()).replace('\n', " "), text);
    }
}

#[test]
fn a_new_clock_time_leaves_none_that_contradicts_it() {
    let changes = [
        ("[%clock w0:09:57 B0:09:58]", "[%clock w0:00:05 B0:09:58]", "a [%clock B0:09:58]"),
        ("[%clock 0:49:11]", "[%clock 0:00:05]", "a"),
        ("[%clock W0:00:09] [%clk 0:00:09]", "[%clock W0:00:05] [%clk 0:00:05]", "a"),
    ];
    for (old, set, removed) in changes {
        let (old, time) = (format!("e4 {{a {old}}} *"), Some(Duration::from_secs(5)));
        assert_eq!(
            edited(&old, |game, id| game.set_clock(id, time)),
            format!("1. e4 {{a {set}}} *")
        );
        assert_eq!(
            edited(&old, |game, id| game.set_clock(id, None)),
            format!("1. e4 {{{removed}}} *")
        );
    }
    assert_eq!(
        edited("e4 {[%clock w0:09:57]} *", |game, id| game.set_comment(id, "[%clk 0:00:05]")),
        "1. e4 {[%clock w0:00:05] [%clk 0:00:05]} *"
    );
    assert_eq!(
        edited("e4 {[%clk 0:09:57]} *", |game, id| game.set_comment(id, "[%clock w0:00:05]")),
        "1. e4 {[%clock w0:00:05]} *"
    );
}

#[test]
fn a_command_that_does_not_fit_changes_nothing() {
    let mut game = Record::default();
    game.set_comment(NodeId::START, &"x".repeat(MAX_COMMENT_BYTES)).unwrap();
    let refused = game.set_elapsed(NodeId::START, Some(Duration::ZERO));
    assert_eq!(refused, Err(EditError::TooLarge(Limit::Comment)));
    assert_eq!(game[NodeId::START].comment().len(), MAX_COMMENT_BYTES);
}

#[test]
fn time_controls_are_read_and_written() {
    let (seconds, millis) = (Duration::from_secs, Duration::from_millis);
    let controls = [
        ("-", vec![]),
        ("300", vec![Period::new(seconds(300))]),
        ("*180", vec![Period::sandclock(seconds(180))]),
        ("10.931+0.1", vec![Period::new(millis(10_931)).with_increment(millis(100))]),
        (
            "40/5400+30:1800",
            vec![
                Period::for_moves(40, seconds(5400)).with_increment(seconds(30)),
                Period::new(seconds(1800)),
            ],
        ),
    ];
    for (text, periods) in controls {
        let mut game = Record::default();
        game.set_time_control(&TimeControl::new(periods.clone())).unwrap();
        assert_eq!(game.tag("TimeControl"), Some(text));
        assert_eq!(game.time_control().unwrap().unwrap().periods(), periods);
    }
    assert_eq!(record("[TimeControl \"?\"] *").time_control(), Ok(None));
    assert_eq!(" 60 + 0 ".parse(), Ok(TimeControl::new([Period::new(seconds(60)); 2])));
    assert_eq!("40/60:5 min".parse::<TimeControl>(), Err(BadPeriod { place: 2 }));
    assert_eq!("1:30:00".parse::<TimeControl>(), Err(Unreachable { place: 2 }));
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn any_value_is_read_back(score: i32, is_mate: bool, depth: Option<u32>, time: Duration) {
        let eval = Eval::new(if is_mate { Mate(score) } else { Centipawns(score) });
        let eval: Eval = depth.map_or(eval, |depth| eval.with_depth(depth));
        let mut game = Record::default();
        game.set_eval(NodeId::START, Some(eval)).unwrap();
        game.set_elapsed(NodeId::START, Some(time)).unwrap();
        let read: Record = record(&game.to_string());
        prop_assert_eq!((read.end().eval(), read.end().elapsed()), (Some(eval), Some(time)));
    }
}

#[test]
fn an_empty_comment_takes_every_command_with_it() {
    let mut game = record("1. e4 {[%eval 35,18] [%tqu \"secret\"] [%clk 1:30] x} *");
    game.set_comment(game.end().id(), "").unwrap();
    assert_eq!(game.end().comment(), "");
}
