//! Mock engines that answer in the forms of real ones, sound and with planted bugs.

use anyhow::Context;
use chess_rules::Position;

use super::planted::{Plant, divide, reach, report};
use super::{KIWIPETE, chess};
use crate::bisect::BARE_KINGS;
use crate::forms::{label, total};
use crate::uci::{GO_PERFT, Listener, Uci};

/// An engine's output, with `MOVE`, `COUNT`, `DEPTH` and `TOTAL` to be filled in.
#[derive(Clone, Copy, Debug)]
struct Mock {
    greeting: &'static str,
    /// The least depth at which it lists its moves.
    lists_from: u8,
    row: &'static str,
    end: &'static str,
}

const STOCKFISH: Mock = Mock {
    greeting: "uciok\nreadyok",
    lists_from: 1,
    row: "MOVE: COUNT",
    end: "\nNodes searched: TOTAL",
};
const ETHEREAL: Mock = Mock { lists_from: u8::MAX, end: "TOTAL", ..STOCKFISH };

const LISTING: [Mock; 12] = [
    STOCKFISH,
    // Koivisto and Obsidian
    Mock { lists_from: 2, end: "nodes: TOTAL", ..STOCKFISH },
    Mock { lists_from: 2, row: "MOVE -> COUNT", ..STOCKFISH },
    // BBC
    Mock { row: "move: MOVE  nodes: COUNT", end: "Depth: DEPTH\nNodes: TOTAL", ..STOCKFISH },
    // PlentyChess
    Mock { end: "Perft: TOTAL nodes in 0.1s => 200nps", ..STOCKFISH },
    Mock { greeting: "64 MB of hash\nuciok\nreadyok\n2 threads", ..STOCKFISH },
    Mock { greeting: "64\nTotal: 64\nv2b1 7\nuciok\nNodes 5\nreadyok", ..STOCKFISH },
    Mock { greeting: "64 MB of hash\n64\nUnknown command: uci", ..STOCKFISH },
    Mock { row: "MOVE COUNT 0.01 s", end: "total TOTAL", ..STOCKFISH },
    Mock { row: "1. MOVE\0 = COUNT", end: "TOTAL nodes 900 nps", ..STOCKFISH },
    Mock { row: "info string MOVE:COUNT", end: "info depth DEPTH nodes TOTAL time 1", ..STOCKFISH },
    Mock { row: "MOVE - COUNT\ninfo nodes 99999 time 1", ..STOCKFISH },
];

const TOTALS_ONLY: [Mock; 3] = [
    ETHEREAL,
    // Stash
    Mock { end: "info nodes TOTAL nps 900 time 1", ..ETHEREAL },
    Mock { lists_from: 1, row: "MOVE has COUNT below it", ..ETHEREAL },
];

/// What an engine prints for a position and a depth.
type Engine<'a> = &'a dyn Fn(&Position, u8) -> String;

const SOUND: Plant<'static, Position> = &|_, _, _| {};

impl Mock {
    fn output(self, position: &Position, depth: u8, plant: Plant<'_, Position>) -> String {
        let answer = divide(position, depth, 0, plant);
        let listed = answer.counts.iter().filter(|_| depth >= self.lists_from);
        let row = |(name, count): &(String, u64)| {
            self.row.replace("MOVE", name).replace("COUNT", &count.to_string()) + "\n"
        };
        let end = self
            .end
            .replace("TOTAL", &answer.total.to_string())
            .replace("DEPTH", &depth.to_string());
        format!("{}\n{}{end}", self.greeting, listed.map(row).collect::<String>())
    }

    fn hunt(self, fen: &str, depth: u8, plant: Plant<'_, Position>) -> Vec<String> {
        hunt(fen, depth, false, &|position, depth| self.output(position, depth, plant))
    }
}

fn hunt(fen: &str, depth: u8, chess960: bool, engine: Engine<'_>) -> Vec<String> {
    let uci = Uci { variant: None, chess960, perft: GO_PERFT.into() };
    let mut total_label: Option<String> = None;
    report(chess(fen), chess(BARE_KINGS), depth, &mut |from, line, depth, _| {
        let mut listener = Listener::new(&uci, depth, total_label.clone());
        let output: String = engine(&reach(from, line), depth);
        let heard = output.lines().find_map(|line| listener.hear(line).transpose()).transpose()?;
        let answer = heard.or(listener.held().cloned()).context("no answer")?;
        total_label.get_or_insert_with(|| label(&answer.total_line));
        Ok(answer)
    })
}

fn assert_refused(report: &[String], cause: &str) {
    assert!(report[0].starts_with("error: ") && report[0].contains(cause), "{report:?}");
}

#[test]
fn a_sound_engine_agrees_in_every_form() {
    for mock in LISTING.into_iter().chain(TOTALS_ONLY) {
        assert_eq!(mock.hunt(KIWIPETE, 2, SOUND), ["2039"], "{mock:?}");
        assert_eq!(mock.hunt("7k/5Q2/6K1/8/8/8/8/8 b - -", 2, SOUND), ["0"], "{mock:?}");
    }
}

#[test]
fn a_report_of_progress_is_not_the_total() {
    for (progress, from_depth) in
        [("info nodes SUM time 1", 1), ("INFO nodes SUM nps 9", 1), ("SUM nodes so far", 2)]
    {
        for end in ["Nodes searched: SUM", "info nodes SUM time 2"] {
            for lists in [true, false] {
                let engine = |at: &Position, depth: u8| {
                    let (mut output, mut sum) = (String::from("uciok\nreadyok\n"), 0);
                    for (name, count) in divide(at, depth, 0, SOUND).counts {
                        if depth >= from_depth {
                            output += &(progress.replace("SUM", &sum.to_string()) + "\n");
                        }
                        if lists {
                            output += &format!("{name}: {count}\n");
                        }
                        sum += count;
                    }
                    output + &end.replace("SUM", &sum.to_string())
                };
                assert_eq!(hunt(KIWIPETE, 2, false, &engine), ["2039"], "{progress} {end} {lists}");
            }
        }
    }
}

#[test]
fn a_missing_move_is_found_in_every_form() {
    let plant: Plant<'_, Position> =
        &|at, _, names| names.retain(|name| !at.is_en_passant(name.parse().unwrap()));
    let hunt = |mock: Mock| mock.hunt("4k3/3p4/8/4P3/8/8/8/4K3 b - -", 4, plant);
    let place = ["moves: d7d5", "fen: 4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2"];
    for mock in LISTING {
        assert_eq!(hunt(mock), [place[0], place[1], "missing: e5d6"], "{mock:?}");
    }
    let faults = [
        "count: the program counts 6 at depth 1, not 7",
        "legal: e1d1 e1d2 e1e2 e1f1 e1f2 e5d6 e5e6",
    ];
    for mock in TOTALS_ONLY {
        assert_eq!(hunt(mock), [place, faults].concat(), "{mock:?}");
    }
}

#[test]
fn an_extra_move_is_found_in_every_form() {
    let plant: Plant<'_, Position> =
        &|at, _, names| names.extend(at.passed_square().map(|square| format!("e5{square}")));
    for (mocks, fault) in [
        (&LISTING[..], "extra: e5d6 ("),
        (&TOTALS_ONLY[..], "count: the program counts 7 at depth 1, not 6"),
    ] {
        for mock in mocks {
            let report: Vec<String> = mock.hunt("7k/3p4/8/K3P2r/8/8/8/8 b - -", 3, plant);
            assert!(
                report[0] == "moves: d7d5" && report[2].starts_with(fault),
                "{mock:?} {report:?}"
            );
        }
    }
}

#[test]
fn a_bug_of_the_search_alone_is_found_in_every_form() {
    for mock in LISTING.into_iter().chain(TOTALS_ONLY) {
        let report: Vec<String> = mock
            .hunt(KIWIPETE, 3, &|_, ply, names| names.retain(|name| ply == 0 || name != "e8g8"));
        assert!(report[2].contains("takes moves back"), "{mock:?} {report:?}");
    }
}

#[test]
fn an_engine_that_counts_something_else_is_not_accused() {
    for mock in [STOCKFISH, ETHEREAL] {
        let engines: [Engine<'_>; 2] =
            [&|at, depth| mock.output(at, depth + 1, SOUND), &|_, depth| {
                mock.output(&Position::default(), depth, SOUND)
            }];
        for engine in engines {
            assert_refused(&hunt(KIWIPETE, 2, false, engine), "not understood");
        }
    }
    let each_depth = |at: &Position, depth: u8| {
        (1..=depth).map(|depth| ETHEREAL.output(at, depth, SOUND) + "\n").collect()
    };
    assert_refused(&hunt(KIWIPETE, 2, false, &each_depth), "\"8\" was read as its total");
    for mock in [
        Mock { greeting: "readyok\n64", ..STOCKFISH },
        Mock { greeting: "readyok\n0", ..STOCKFISH },
        Mock { row: "MOVE 3 COUNT", ..STOCKFISH },
    ] {
        assert_refused(&mock.hunt(KIWIPETE, 2, SOUND), "not understood");
    }
}

#[test]
fn a_move_in_another_notation_is_not_missing() {
    let writing = |fen: &str, ours: &str, theirs: &str| {
        hunt(fen, 1, false, &|at, depth| STOCKFISH.output(at, depth, SOUND).replace(ours, theirs))
    };
    assert_refused(&writing(KIWIPETE, "e1g1", "O-O\x1b"), r#""O-O\u{1b}: 1" was not understood"#);
    let promoting = "7k/P7/8/8/8/8/8/K7 w - -";
    for theirs in ["a8Q", "a8=Q", "a8=q"] {
        assert_eq!(writing(promoting, "a8q", theirs), ["7"]);
    }
    assert_refused(&writing(promoting, "a8q", "a8(Q)"), r#""a7a8(Q)", which is not understood"#);
    let without_piece = STOCKFISH.hunt(promoting, 1, &|_, _, names| {
        names.iter_mut().for_each(|name| name.truncate(4));
    });
    assert_refused(&without_piece, r#""a7a8", which is not understood"#);
    let not_promoting = STOCKFISH.hunt(promoting, 1, &|_, _, names| {
        names.retain(|name| name.len() == 4);
        names.push("a7a8".into());
    });
    assert_eq!(not_promoting[2], "missing: a7a8b");
}

#[test]
fn a_search_or_a_complaint_ends_the_wait() {
    for (end, cause) in [
        ("info depth 1 seldepth 1 score cp 1 time 0 nodes 48 pv e2a6", "started a search"),
        ("bestmove e2a6", "started a search"),
        ("Unknown command: go perft DEPTH\nDEPTH", "does not know `go perft 1`"),
        ("info string unrecognized command", "does not know"),
    ] {
        let report: Vec<String> = Mock { end, ..ETHEREAL }.hunt(KIWIPETE, 1, SOUND);
        assert_refused(&report, cause);
        assert_refused(&report, "--uci-perft");
    }
}

#[test]
fn an_engine_without_the_games_option_is_not_accused() {
    let run = |greeting: &'static str, plant: Plant<'_, Position>| {
        hunt(KIWIPETE, 1, true, &|at, depth| {
            Mock { greeting, ..STOCKFISH }.output(at, depth, plant)
        })
    };
    let plant: Plant<'_, Position> = &|_, _, names| names.retain(|name| name != "e1g1");
    for greeting in ["option name Hash type spin", "id name Engine\nuciok\nreadyok"] {
        assert_eq!(run(greeting, SOUND), ["48"]);
        assert_refused(&run(greeting, plant), "UCI_Chess960 is not among");
    }
    assert_eq!(run("", plant)[2], "missing: e1g1");
    assert_eq!(run("option name UCI_Chess960 type check", plant)[2], "missing: e1g1");
}

#[test]
fn a_total_is_told_from_other_numbers() {
    for line in ["total nodes: 8,902", "nodes: 8902, time: 3", "perft: 8902", "depth 3 nodes 8902"]
    {
        assert_eq!(total(line, 3), Some(8902), "{line}");
    }
    for line in
        ["total: 64 mb", "perft 3", "nodes: 8 902", "nodes 8.902", "depth 2 nodes 400", "nodes"]
    {
        assert_eq!(total(line, 3), None, "{line}");
    }
}
