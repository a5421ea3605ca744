//! Generators with one planted bug each.

use super::{KIWIPETE, chess, dama, variant};
use crate::bisect::{Ask, Hunt};
use crate::count::Counter;
use crate::game::{Counted, after, moves};
use crate::protocol::Answer;

/// Spoils a position's list of moves. It is told how far below the question's position it is.
pub(super) type Plant<'a, P> = &'a dyn Fn(&P, u8, &mut Vec<String>);

pub(super) fn divide<P: Counted>(position: &P, depth: u8, ply: u8, plant: Plant<'_, P>) -> Answer {
    let mut names: Vec<String> =
        moves(position).iter().map(|&mv| position.name(mv, false)).collect();
    plant(position, ply, &mut names);
    let below = |name: &str| match position.read_listed(name) {
        Ok(mv) if depth > 1 => divide(&after(position, mv), depth - 1, ply + 1, plant).total,
        _ => 1,
    };
    let counts: Vec<(String, u64)> = names.iter().map(|name| (name.clone(), below(name))).collect();
    Answer { total: counts.iter().map(|(_, count)| count).sum(), counts, ..Answer::default() }
}

fn hunt<P: Counted>(start: P, depth: u8, plant: Plant<'_, P>) -> Vec<String> {
    report(start, start, depth, &mut |from, line, depth, _| {
        Ok(divide(&reach(from, line), depth, 0, plant))
    })
}

pub(super) fn reach<P: Counted>(from: &P, line: &[String]) -> P {
    line.iter().fold(*from, |at, name| after(&at, at.parse_move(name).unwrap()))
}

/// The report's lines without the diagram, or the count, or the error.
pub(super) fn report<P: Counted>(start: P, control: P, depth: u8, ask: Ask<'_, P>) -> Vec<String> {
    match Hunt::new(&start, &control, &Counter::default(), false, ask).run(depth) {
        Err(error) => vec![format!("error: {error}")],
        Ok(Ok(nodes)) => vec![nodes.to_string()],
        Ok(Err(bug)) => {
            let is_text = |line: &&str| line.contains(": ") && !line.starts_with(' ');
            bug.to_string().lines().filter(is_text).map(Into::into).collect()
        }
    }
}

#[test]
fn a_sound_generator_agrees() {
    assert_eq!(hunt(chess(KIWIPETE), 2, &|_, _, _| {}), ["2039"]);
    assert_eq!(hunt(dama("english", "B:W21-32:B1-12"), 4, &|_, _, _| {}), ["1469"]);
}

#[test]
fn a_missing_move_is_found_at_the_least_depth() {
    let report: Vec<String> = hunt(chess("4k3/3p4/8/4P3/8/8/8/4K3 b - -"), 4, &|at, _, names| {
        names.retain(|name| !at.is_en_passant(name.parse().unwrap()));
    });
    assert_eq!(report, ["moves: d7d5", "fen: 4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2", "missing: e5d6"]);
}

#[test]
fn an_extra_move_comes_with_its_reason() {
    let report: Vec<String> = hunt(chess("7k/3p4/8/K3P2r/8/8/8/8 b - -"), 3, &|at, _, names| {
        names.extend(at.passed_square().map(|square| format!("e5{square}")));
    });
    let why = chess("7k/8/8/K2pP2r/8/8/8/8 w - d6").parse_uci("e5d6").unwrap_err();
    assert_eq!([&report[0], &report[2]], ["moves: d7d5", &format!("extra: e5d6 ({why})")]);
}

#[test]
fn a_variants_extra_move_comes_with_its_own_reason() {
    let start = variant("crazyhouse", "4k3/8/8/8/8/8/8/4K3[p] w - -");
    let report: Vec<String> = hunt(start, 2, &|at, _, names| {
        names.extend((at.turn() == board_core::Color::Black).then(|| "P@a8".into()));
    });
    assert!(report[1].ends_with("[p] b - - 1 1"), "{report:?}");
    assert_eq!(
        report[2],
        "extra: P@a8 (a pawn cannot be dropped on a8, on the first or last rank)"
    );
}

#[test]
fn doubles_and_garbled_moves_are_extra() {
    let report: Vec<String> = hunt(chess(KIWIPETE), 1, &|_, _, names| {
        names.extend(["e1h1".into(), "a1a9\x1b".into()]);
    });
    let faults =
        ["extra: e1h1 (it is listed already, as e1g1)", "extra: a1a9\\u{1b} (that is not a move)"];
    assert_eq!(report[2..], faults);
}

#[test]
fn a_capture_that_stops_short_is_both_missing_and_extra() {
    let report: Vec<String> = hunt(dama("czech", "B:Wc3:Bc5,f6"), 3, &|_, _, names| {
        names
            .iter_mut()
            .filter(|name| name.ends_with("xg7"))
            .for_each(|name| *name = "c3xe5".into());
    });
    assert_eq!(report[..2], ["moves: c5-d4", "fen: W:Wc3:Bd4,f6"]);
    assert!(report[2].starts_with("missing: c3x") && report[3].starts_with("extra: c3xe5 ("));
}

#[test]
fn a_bug_that_only_the_search_has_is_named_as_such() {
    let report: Vec<String> = hunt(chess(KIWIPETE), 3, &|_, ply, names| {
        names.retain(|name| ply == 0 || name != "e8g8");
    });
    assert!(report[2].contains("takes moves back"), "{report:?}");
}

#[test]
fn wrong_sums_and_lists_without_a_move_are_not_agreement() {
    let (start, control) = (dama("czech", "W:Wa1:Bh8"), dama("czech", "W:Wc3:Bh8"));
    let run = |counts: &[(&str, u64)], total: u64| {
        let counts: Vec<(String, u64)> = counts.iter().map(|&(name, n)| (name.into(), n)).collect();
        let mut ask = |from: &dama_rules::Position, _: &[String], depth: u8, _: u64| {
            let wrong = Answer { counts: counts.clone(), total, ..Answer::default() };
            Ok(if *from == start { wrong } else { divide(from, depth, 0, &|_, _, _| {}) })
        };
        report(start, control, 1, &mut ask).pop().unwrap()
    };
    assert_eq!(run(&[("a1-b2", 1)], 1), "1");
    assert_eq!(run(&[("Threads", 4), ("a1-b2", 1)], 1), "1");
    assert_eq!(run(&[], 0), "missing: a1-b2");
    assert_eq!(run(&[("a1-b2", 1)], 2), "total: the program gives 2, but its counts add up to 1");
    assert_eq!(run(&[("a1-b2", 0)], 0), "count: a1-b2 has 0 at depth 1, not 1");
    assert_eq!(
        run(&[("hello", 1)], 1),
        "error: the program lists \"hello\", and nothing that is a move"
    );
}
