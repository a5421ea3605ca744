//! chess-rules and shakmaty-syzygy must read the same from the tables that `SYZYGY_TABLES` names.

#[path = "../../../crates/chess-rules/tests/syzygy/positions.rs"]
mod positions;

use std::path::PathBuf;

use chess_rules::Position;
use chess_rules::syzygy::{TableError, Tablebase, Wdl};
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess};
use shakmaty_syzygy::SyzygyError;

/// Of each table. Unoptimised, the peer is slow.
const SAMPLE: usize = if cfg!(debug_assertions) { 500 } else { 30_000 };

struct Both {
    names: Vec<String>,
    ours: Tablebase,
    theirs: shakmaty_syzygy::Tablebase<Chess>,
}

/// `None` if a table of five or more pieces is missing.
fn known<T>(answer: Result<T, TableError>) -> Option<T> {
    match answer {
        Err(TableError::Missing { name }) if name.len() > "KPvKP.rtbw".len() => None,
        answer => Some(answer.unwrap()),
    }
}

fn known_to_peer<T>(answer: Result<T, SyzygyError>) -> Option<T> {
    (!matches!(answer, Err(SyzygyError::MissingTable { .. }))).then(|| answer.unwrap())
}

impl Both {
    fn open() -> Both {
        let folder: PathBuf = std::env::var_os("SYZYGY_TABLES").expect("SYZYGY_TABLES").into();
        // SAFETY: nothing writes to the tables during the test.
        let mut theirs = unsafe { shakmaty_syzygy::Tablebase::with_mmap_filesystem() };
        let mut ours = Tablebase::new();
        ours.add_folder(&folder).unwrap();
        theirs.add_directory(&folder).unwrap();
        Both { names: positions::names(&folder), ours, theirs }
    }

    /// Whether both had the tables for WDL, and for DTZ.
    fn compare(&self, position: &Position) -> [bool; 2] {
        let fen: Fen = position.to_string().parse().unwrap();
        let chess: Chess = fen
            .into_position(CastlingMode::Standard)
            .or_else(shakmaty::PositionError::ignore_impossible_check)
            .unwrap();
        let wdl = known(self.ours.wdl(position)).map(|it| it as i32);
        let their_wdl =
            known_to_peer(self.theirs.probe_wdl_after_zeroing(&chess)).map(|it| it as i32);
        let their_dtz =
            known_to_peer(self.theirs.probe_dtz(&chess)).map(|it| it.ignore_rounding().0);
        [wdl.zip(their_wdl), known(self.ours.dtz(position)).zip(their_dtz)].map(|both| {
            both.inspect(|(ours, theirs)| assert_eq!(ours, theirs, "{position}")).is_some()
        })
    }

    fn compare_all(&self, positions: impl Iterator<Item = Position>) -> [usize; 2] {
        let counts = positions.map(|it| self.compare(&it)).fold([0; 2], |[wdl, dtz], known| {
            [wdl + usize::from(known[0]), dtz + usize::from(known[1])]
        });
        println!("{counts:?} positions agree in WDL and DTZ");
        counts
    }
}

#[test]
#[ignore = "needs SYZYGY_TABLES"]
fn every_position_of_three_pieces_agrees() {
    let all = ["KPvK", "KNvK", "KBvK", "KRvK", "KQvK"]
        .into_iter()
        .flat_map(|name| (0..1 << 20).filter_map(|number| positions::numbered(name, number)));
    let [wdl, dtz] = Both::open().compare_all(all);
    assert!(wdl == dtz && dtz > 3_000_000);
}

#[test]
#[ignore = "needs SYZYGY_TABLES"]
fn a_sample_of_each_table_agrees() {
    let both = Both::open();
    let sample = both.names.iter().flat_map(|name| positions::random(name).take(SAMPLE));
    assert!(both.compare_all(sample)[1] >= 35 * SAMPLE);
}

#[test]
#[ignore = "needs SYZYGY_TABLES"]
fn the_longest_wins_of_a_sample_agree_all_the_way_to_mate() {
    let (both, mut mates) = (Both::open(), 0);
    for name in &both.names {
        let wins = positions::random(name)
            .take(SAMPLE)
            .filter(|it| known(both.ours.wdl(it)) == Some(Wdl::Win));
        let mut wins: Vec<_> =
            wins.filter_map(|it| Some((known(both.ours.dtz(&it))?, it))).collect();
        wins.sort_by_key(|&(dtz, _)| -dtz);
        for &(_, start) in wins.iter().take(SAMPLE / 250) {
            let mut position = start;
            while let Some(best) = known(both.ours.best_move(&position)) {
                both.compare(&position);
                let Some(best) = best else {
                    assert!(position.is_checkmate() && position.turn() != start.turn(), "{start}");
                    mates += 1;
                    break;
                };
                assert!(position.halfmove_clock() < 100, "{start}");
                position.play(best.mv).unwrap();
            }
        }
    }
    println!("{mates} mates");
    assert!(mates >= SAMPLE / 10);
}
