//! One solve on several threads, and cancelling it.

use std::ops::ControlFlow::{Break, Continue};
use std::thread;

use dama_rules::endgame::{Limits, Progress, SolveError, Tables};
use dama_rules::{Color, Position, Rules};

use crate::positions;
use crate::watching;

#[test]
fn any_number_of_threads_gives_the_same_tables_and_a_steady_progress() {
    let (alone, together) = (Tables::new(), Tables::with_limits(Limits::new().threads(5)));
    // Threads share out the slices of the first, and the rows of the second's only one.
    for (fen, material) in [("W:Wa1,Kc1:Bh8", [1, 1, 0, 1]), ("W:WKa1,Kc1:BKh8,Kf8", [2, 0, 2, 0])]
    {
        let (position, mut reports): (Position, Vec<Progress>) = (fen.parse().unwrap(), Vec::new());
        alone.solve(&position).unwrap();
        together.solve_until(&position, watching(|progress| reports.push(progress))).unwrap();
        assert!(reports.is_sorted_by(|a, b| a.done() < b.done()));
        assert_eq!(reports.last().map(Progress::done), Some(reports[0].total()));
        for turn in Color::ALL {
            positions::for_each(Rules::DAMA, turn, &positions::pieces(material), &mut |position| {
                assert_eq!(together.probe(&position), alone.probe(&position), "{position}");
            });
        }
    }
    assert_eq!(together.memory(), alone.memory());
}

#[test]
fn a_cancelled_solve_keeps_what_it_finished_and_can_be_taken_up_again() {
    let position: Position = "W:Wa1,c1:Bh8".parse().unwrap();
    let expected = Tables::new().solve(&position);
    for threads in [0, 1, 3] {
        let (tables, mut total) = (Tables::with_limits(Limits::new().threads(threads)), 0);
        let cancelled = tables.solve_until(&position, |progress| {
            assert_eq!(total, 0, "asked again after it said to stop");
            if 2 * progress.done() < progress.total() {
                return Continue(());
            }
            total = progress.total();
            Break(())
        });
        assert_eq!((cancelled, tables.probe(&position)), (Err(SolveError::Cancelled), None));
        assert!(tables.probe(&"W:WKc1:BKh8".parse().unwrap()).is_some());
        assert_eq!(
            tables.solve_until(&position, watching(|rest| assert!(rest.total() < total))),
            expected
        );
    }
    assert_eq!(
        Tables::new().solve_all_until(Rules::DAMA, |_| Break(())),
        Err(SolveError::Cancelled)
    );
}

#[test]
fn a_call_that_only_waits_for_another_can_be_cancelled() {
    let (tables, position): (Tables, Position) =
        (Tables::new(), "W:WKa1,Kc1:BKh8".parse().unwrap());
    tables.solve(&"W:WKa1:BKh8".parse().unwrap()).unwrap();
    let mut waited = None;
    let wait_meanwhile = |progress: Progress| {
        if progress.done() > 0 && waited.is_none() {
            let mut answers = [Continue(()), Continue(()), Break(())].into_iter();
            let wait = || tables.solve_until(&position, |_| answers.next().unwrap());
            waited = Some(thread::scope(|scope| scope.spawn(wait).join().unwrap()));
        }
    };
    tables.solve_until(&position, watching(wait_meanwhile)).unwrap();
    assert_eq!(waited, Some(Err(SolveError::Cancelled)));
}
