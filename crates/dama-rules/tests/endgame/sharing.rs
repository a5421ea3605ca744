//! What is solved and when: on demand, within the limits, and once for all threads.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Barrier, mpsc};
use std::thread;

use dama_rules::endgame::{Limits, Progress, SolveError, Tables, Value};
use dama_rules::{Position, RuleOption, Rules};

use crate::watching;

fn dama(fen: &str) -> Position {
    fen.parse().unwrap()
}

const KING_EACH: &str = "W:WKc1:BKh8";
const TWO_KINGS_TO_ONE: &str = "W:WKc1,Ke1:BKh8";
const TWO_MEN_TO_ONE: &str = "W:Wc1,e1:Bh8";

fn reports(tables: &Tables, fen: &str) -> Vec<Progress> {
    let mut reports = Vec::new();
    tables.solve_until(&dama(fen), watching(|progress| reports.push(progress))).unwrap();
    reports
}

#[test]
fn only_what_the_question_needs_is_solved() {
    let tables = Tables::new();
    assert_eq!((tables.probe(&dama(KING_EACH)), tables.memory()), (None, 0));
    tables.solve(&dama("W:WKc1,e1:BKh8")).unwrap();
    for known in [KING_EACH, TWO_KINGS_TO_ONE, "B:WKa1:BKh8,f8", "W:Wc1:BKh8"] {
        assert!(tables.clone().probe(&dama(known)).is_some(), "{known}");
    }
    for unknown in ["W:Wc1:Bh8", "W:Wc1,e1:BKh8", "W:WKc1,Ke1:Bh8", "W:WKc1,Ke1:BKh8,Kf8"] {
        assert_eq!(tables.probe(&dama(unknown)), None, "{unknown}");
        assert_eq!(tables.best_move(&dama(unknown)), None, "{unknown}");
    }
}

#[test]
fn one_rule_set_never_answers_for_another() {
    let tables = Tables::new();
    let under = |rules| Position::from_fen(TWO_KINGS_TO_ONE, rules).unwrap();
    assert_eq!(tables.solve(&under(Rules::CZECH)).unwrap().value(), Value::Draw);
    let short = under(Rules::CZECH.with(RuleOption::ShortKings));
    assert_eq!(tables.probe(&short), None);
    assert_eq!(tables.solve(&short).unwrap().value(), Value::Win);
    assert_eq!(tables.probe(&under(Rules::CZECH)).unwrap().value(), Value::Draw);
}

#[test]
fn rules_with_the_same_moves_and_wins_share_their_tables() {
    let tables = Tables::new();
    let under = |rules: &str| Position::from_fen(KING_EACH, rules.parse().unwrap()).unwrap();
    let solution = tables.solve(&under("czech")).unwrap();
    let alike = ["czech+letters-with-colon", "czech+numbers+black-first+eight-men"];
    for rules in alike.into_iter().chain(["english+flying-kings+king-priority"]) {
        assert_eq!(tables.probe(&under(rules)), Some(solution), "{rules}");
    }
    let unlike = ["backward-captures", "short-kings", "any-capture", "most-pieces"];
    let more = ["crown-at-end", "huffing", "optional-captures", "blocked-draws", "giveaway"];
    for option in unlike.into_iter().chain(more) {
        assert_eq!(tables.probe(&under(&format!("czech+{option}"))), None, "{option}");
    }
}

#[test]
fn solving_ahead_covers_the_limit() {
    let tables = Tables::with_limits(Limits::new().pieces(3));
    tables.solve_all(Rules::DAMA).unwrap();
    assert!(tables.probe(&dama(TWO_MEN_TO_ONE)).is_some());
    let four = dama("W:WKc1,Ke1:BKh8,Kf8");
    assert_eq!(tables.solve(&four), Err(SolveError::TooManyPieces { pieces: 4, limit: 3 }));
    assert_eq!(Tables::with_limits(Limits::new().pieces(0)).solve_all(Rules::DAMA), Ok(()));
}

#[test]
fn too_much_is_refused_before_any_work() {
    let tables = Tables::with_limits(Limits::new().pieces(usize::MAX).memory(100 << 20));
    let refusal =
        |fen| tables.solve_until(&dama(fen), watching(|_| panic!("work began"))).unwrap_err();
    let start = Position::default().to_string();
    assert_eq!(refusal(&start), SolveError::TooManyPieces { pieces: 16, limit: 8 });
    for eight in ["W:W29-32:B1-4", "W:W26-32:B1", "B:WK26,K27,K28,K29,K30,K31,K32:BK1"] {
        assert!(matches!(refusal(eight), SolveError::MemoryLimit { .. }), "{eight}");
    }
    assert!(matches!(tables.solve_all(Rules::DAMA), Err(SolveError::MemoryLimit { .. })));
    assert_eq!(tables.memory(), 0);
    assert!(tables.solve(&dama(KING_EACH)).is_ok());
}

fn memory_needed(fen: &str) -> usize {
    match Tables::with_limits(Limits::new().memory(0)).solve(&dama(fen)) {
        Err(SolveError::MemoryLimit { needed, limit: 0 }) => needed as usize,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_memory_named_in_a_refusal_is_enough() {
    let needed = memory_needed(TWO_MEN_TO_ONE);
    let tables = |bytes| Tables::with_limits(Limits::new().memory(bytes));
    assert!(tables(needed - 1).solve(&dama(TWO_MEN_TO_ONE)).is_err());
    let enough = tables(needed);
    enough.solve(&dama(TWO_MEN_TO_ONE)).unwrap();
    assert!((needed / 4..needed).contains(&enough.memory()));
    // The limit is for all rule sets together.
    let czech = Position::from_fen(TWO_MEN_TO_ONE, Rules::CZECH).unwrap();
    assert!(matches!(enough.solve(&czech), Err(SolveError::MemoryLimit { .. })));
}

#[test]
fn progress_rises_from_nothing_to_everything() {
    let tables = Tables::new();
    let all = reports(&tables, TWO_MEN_TO_ONE);
    let total = all[0].total();
    assert!(all.len() > 5 && all.iter().all(|progress| progress.total() == total));
    assert!(all.is_sorted_by(|a, b| a.done() < b.done()));
    assert_eq!((all[0].done(), all[all.len() - 1].done()), (0, total));
    assert_eq!(reports(&tables, TWO_MEN_TO_ONE), []);
}

#[test]
fn other_questions_are_answered_in_the_middle_of_a_solve() {
    let tables = Tables::new();
    tables.solve(&dama(TWO_KINGS_TO_ONE)).unwrap();
    let (long, mut interruptions) = (dama("W:WKc1,Ke1:BKh8,Kf8"), 0);
    let interrupt = |progress: Progress| {
        if (1..progress.total()).contains(&progress.done()) {
            thread::scope(|scope| {
                scope.spawn(|| {
                    assert!(tables.probe(&dama(KING_EACH)).is_some());
                    assert_eq!(tables.probe(&long), None);
                    tables.solve(&dama("W:Wc1:Bh8")).unwrap();
                });
            });
            interruptions += 1;
        }
    };
    tables.solve_until(&long, watching(interrupt)).unwrap();
    assert!(interruptions > 0);
}

#[test]
fn threads_share_the_work_and_the_memory() {
    let (position, alone) = (dama(TWO_MEN_TO_ONE), Tables::new());
    let expected = alone.solve(&position);
    let tables = Tables::with_limits(Limits::new().memory(memory_needed(TWO_MEN_TO_ONE)));
    let start = Barrier::new(4);
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                start.wait();
                assert_eq!(tables.clone().solve(&position), expected);
            });
        }
    });
    // A table that was solved twice would have been counted twice.
    assert_eq!(tables.memory(), alone.memory());
}

#[test]
fn a_panic_in_a_report_leaves_the_work_to_a_waiting_thread() {
    let (tables, position) = (Tables::new(), dama("W:WKc1,Ke1:BKh8,Kf8"));
    tables.solve(&dama(TWO_KINGS_TO_ONE)).unwrap();
    thread::scope(|scope| {
        let mut waiter = None;
        let report = |progress: Progress| {
            if progress.done() > 0 {
                let (tables, (began, beginning)) = (&tables, mpsc::channel());
                let signal = move |_| began.send(()).unwrap_or_default();
                waiter = Some(scope.spawn(move || tables.solve_until(&position, watching(signal))));
                beginning.recv().unwrap();
                panic!("the caller's own fault");
            }
        };
        assert!(
            catch_unwind(AssertUnwindSafe(|| tables.solve_until(&position, watching(report))))
                .is_err()
        );
        assert_eq!(waiter.unwrap().join().unwrap(), Tables::new().solve(&position));
    });
}
