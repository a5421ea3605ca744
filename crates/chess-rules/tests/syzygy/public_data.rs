//! The public tables, from the folder that `SYZYGY_TABLES` names. It has at least all those of three
//! and four pieces, and KRBvKR.

use std::path::PathBuf;

use chess_rules::Position;
use chess_rules::syzygy::{TableError, Tablebase, Wdl};

use crate::positions::{names, random};
use crate::{position, tables_in};

fn folder() -> PathBuf {
    std::env::var_os("SYZYGY_TABLES").expect("SYZYGY_TABLES names a folder of tables").into()
}

/// `None` if a table of five or more pieces is missing.
fn known<T>(answer: Result<T, TableError>) -> Option<T> {
    match answer {
        Err(TableError::Missing { name }) if name.len() > "KPvKP.rtbw".len() => None,
        answer => Some(answer.unwrap()),
    }
}

#[test]
#[ignore = "needs SYZYGY_TABLES"]
fn the_traps_are_avoided() {
    let tables = tables_in(folder());
    for (fen, wdl, dtz) in [
        ("8/4RK1k/7B/8/8/8/1r6/8 w - - 0 1", Wdl::CursedWin, 102),
        // Mate, and stalemate.
        ("k6R/8/1K6/8/8/8/8/8 b - - 0 1", Wdl::Loss, -1),
        ("k7/P7/1K6/8/8/8/8/8 b - - 0 1", Wdl::Draw, 0),
        // A promotion wins.
        ("8/1P6/k7/8/1K6/8/8/8 w - - 0 1", Wdl::Win, 1),
        // The only move is en passant, so it is no stalemate.
        ("k7/8/1Q6/8/6Pp/7K/8/8 b - g3 0 1", Wdl::Loss, -1),
        // Black wins by taking en passant.
        ("k7/8/8/8/6pP/8/8/K7 b - h3 0 1", Wdl::Win, 1),
    ] {
        let position = position(fen);
        assert_eq!(
            (tables.wdl(&position).unwrap(), tables.dtz(&position).unwrap()),
            (wdl, dtz),
            "{fen}"
        );
    }
}

#[test]
#[ignore = "needs SYZYGY_TABLES"]
fn each_answer_is_that_of_the_best_move() {
    let tables = tables_in(folder());
    for name in names(&folder()) {
        for position in random(&name).take(1000) {
            let Some(Some(best)) = known(tables.best_move(&position)) else { continue };
            let (Some(wdl), Some(dtz)) =
                (known(tables.wdl(&position)), known(tables.dtz(&position)))
            else {
                continue;
            };
            assert!((best.at_least..=best.at_most).contains(&wdl), "{position}");
            assert!(best.dtz.abs_diff(dtz) <= 1, "{position}");
        }
    }
}

/// The last position, and the highest that the clock stood before a move.
fn played_out(tables: &Tablebase, mut position: Position) -> Option<(Position, u32)> {
    let mut clock = 0;
    while let Some(best) = known(tables.best_move(&position))?.filter(|_| clock < 100) {
        clock = clock.max(position.halfmove_clock());
        position.play(best.mv).unwrap();
    }
    Some((position, clock))
}

#[test]
#[ignore = "needs SYZYGY_TABLES"]
fn a_sure_win_is_mate_in_time_from_the_latest_clock() {
    let (tables, mut mates) = (tables_in(folder()), 0);
    for name in names(&folder()) {
        let wins = random(&name).take(2000).filter(|it| it.en_passant().is_none());
        for start in wins.filter(|it| known(tables.wdl(it)) == Some(Wdl::Win)).take(40) {
            let Some(dtz) = known(tables.dtz(&start)) else { continue };
            let late = start.to_setup().halfmove_clock(99_u32.saturating_sub(dtz as u32));
            let Some((end, clock)) = played_out(&tables, late.build().unwrap()) else { continue };
            assert!(end.is_checkmate() && end.turn() != start.turn() && clock < 100, "{start}");
            mates += 1;
        }
    }
    assert!(mates > 1000, "{mates}");
}
