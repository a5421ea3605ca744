//! Answers from tables that the tests wrote.

use std::fs;

use chess_rules::Position;
use chess_rules::syzygy::{TableError, Tablebase, Wdl};
use tempfile::TempDir;

use crate::positions::random;
use crate::rook_ending::{ENDING, Style};
use crate::{position, tables_in};

fn at_clock(position: &Position, clock: i32) -> Position {
    position.to_setup().halfmove_clock(clock as u32).fullmove_number(100).build().unwrap()
}

#[test]
fn each_style_of_file_gives_back_what_was_solved() {
    for style in [Style::WinnerInPlies, Style::WinnerInMappedMoves, Style::LoserInWideMappedPlies] {
        let folder = ENDING.folder(style);
        let tables = tables_in(&folder);
        for position in random("KRvK").take(10_000) {
            let dtz = ENDING.dtz(&position);
            assert_eq!(tables.wdl(&position).unwrap() as i32, 2 * dtz.signum(), "{position}");
            assert_eq!(tables.dtz(&position).unwrap(), dtz, "{style:?}: {position}");
        }
    }
}

#[test]
fn the_best_move_mates_on_the_last_ply_that_the_clock_allows() {
    let folder = ENDING.folder(Style::WinnerInPlies);
    let tables = tables_in(&folder);
    for start in random("KRvK").filter(|it| ENDING.dtz(it).abs() > 1).take(100) {
        let dtz = ENDING.dtz(&start);
        let late = tables.best_move(&at_clock(&start, 101 - dtz.abs())).unwrap().unwrap();
        assert_eq!(
            [late.at_least as i32, late.at_most as i32, late.dtz],
            [dtz.signum(), dtz.signum(), dtz]
        );

        let mut position = at_clock(&start, 100 - dtz.abs());
        while let Some(best) = tables.best_move(&position).unwrap() {
            assert_eq!((best.at_least as i32).abs(), 2, "{position}");
            position.play(best.mv).unwrap();
        }
        assert!(position.is_checkmate() && position.halfmove_clock() == 100, "{start}");
    }
}

#[test]
fn a_table_of_whole_moves_leaves_the_last_ply_open() {
    let folder = ENDING.folder(Style::WinnerInMappedMoves);
    let tables = tables_in(&folder);
    let bounds = |fen: &str| {
        let best = tables.best_move(&position(fen)).unwrap().unwrap();
        (best.at_least, best.at_most)
    };
    assert_eq!(bounds("k7/8/2K5/8/8/8/8/7R w - - 96 90"), (Wdl::Win, Wdl::Win));
    assert_eq!(bounds("k7/8/2K5/8/8/8/8/7R w - - 97 90"), (Wdl::CursedWin, Wdl::Win));
    assert_eq!(bounds("k7/8/2K5/8/8/8/8/7R w - - 98 90"), (Wdl::CursedWin, Wdl::CursedWin));
    assert_eq!(bounds("k7/8/1K6/8/8/8/8/7R b - - 98 90"), (Wdl::Loss, Wdl::BlessedLoss));
    assert_eq!(bounds("k7/8/1K6/8/8/8/8/7R w - - 99 90"), (Wdl::Win, Wdl::Win));
}

#[test]
fn all_moves_are_ranked_from_mate_down_to_giving_the_rook_away() {
    let folder = ENDING.folder(Style::WinnerInPlies);
    let start = position("k7/7R/1K6/8/8/8/8/8 w - - 0 1");
    let ranked = tables_in(&folder).ranked_moves(&start).unwrap();
    assert_eq!(ranked.len(), start.count_moves());
    assert_eq!((ranked[0].mv.to_string(), ranked[0].dtz), ("h7h8".into(), 1));
    assert!(ranked.is_sorted_by_key(|it| (-it.at_least, it.dtz)));
    assert_eq!(ranked.last().unwrap().at_most, Wdl::Draw);
}

#[test]
fn threads_share_the_smallest_cache() {
    let folder = ENDING.folder(Style::LoserInWideMappedPlies);
    let mut tables = Tablebase::with_cache(0);
    tables.add_folder(&folder).unwrap();
    let positions: Vec<_> = random("KRvK").take(8000).collect();
    std::thread::scope(|scope| {
        for share in positions.chunks(2000) {
            scope.spawn(|| {
                share.iter().for_each(|it| assert_eq!(tables.dtz(it).unwrap(), ENDING.dtz(it)))
            });
        }
    });
}

#[test]
fn folders_add_up_and_the_first_file_of_a_name_is_used() {
    let (first, second) = (TempDir::new().unwrap(), ENDING.folder(Style::WinnerInPlies));
    fs::rename(second.path().join("KRvK.rtbw"), first.path().join("KRvK.rtbw")).unwrap();
    for name in
        ["KRvK.rtbw", "KQRvKR.rtbw", "KRQvK.rtbw", "KvK.rtbw", "KRvK.rtbw.part", "KQQQQQQvK.rtbw"]
    {
        fs::write(second.path().join(name), "no table").unwrap();
    }
    let mut tables = tables_in(&first);
    let start = position("k7/8/2K5/8/8/8/8/7R w - - 0 1");
    assert_eq!(tables.dtz(&start).unwrap_err().to_string(), "the table KRvK.rtbz is missing");
    assert_eq!(tables.max_pieces(), 3);
    assert_eq!(tables.add_folder(&second).unwrap(), 3);
    assert_eq!((tables.dtz(&start).unwrap(), tables.max_pieces()), (3, 5));

    let absent = first.path().join("absent");
    assert!(
        matches!(tables.add_folder(&absent), Err(TableError::Io { path, .. }) if path == absent)
    );
}

#[test]
fn what_the_tables_lack_is_named() {
    let tables = Tablebase::new();
    assert_eq!(tables.dtz(&position("k7/8/2K5/8/8/8/8/8 w - - 0 1")).unwrap(), 0);
    for (fen, file) in [
        ("kr6/p7/8/8/8/8/8/KQ6 w - - 0 1", "KRPvKQ.rtbw"),
        ("kb6/8/8/8/8/8/8/KN6 w - - 0 1", "KBvKN.rtbw"),
        ("k7/pppp4/8/8/8/8/PPPP4/K7 w - - 0 1", "KPPPPvKPPPP.rtbw"),
    ] {
        assert!(
            matches!(tables.wdl(&position(fen)), Err(TableError::Missing { name }) if name == file)
        );
    }
    let castling = position("4k3/8/8/8/8/8/8/4K2R w K - 0 1");
    assert!(matches!(tables.wdl(&castling), Err(TableError::CastlingRights)));
    assert!(matches!(tables.dtz(&castling), Err(TableError::CastlingRights)));
    assert!(matches!(tables.best_move(&castling), Err(TableError::CastlingRights)));
}
