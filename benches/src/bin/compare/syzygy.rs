//! Warm probes of Syzygy tables, against shakmaty-syzygy and pyrrhic-rs.

#[path = "../../../../crates/chess-rules/tests/syzygy/positions.rs"]
mod positions;

use std::path::Path;

use anyhow::{Result, ensure};
use board_benches::harness::{Rng, timed};
use chess_rules::Position;
use chess_rules::syzygy::{TableError, Tablebase};

use crate::peers::Build;
use crate::race::{Runner, Track, Work};
use crate::ratio::Ratio;
use crate::table::{Row, Table};

const POSITIONS: usize = 100_000;

/// A peer's name in a request, its name in the table, and the ratios to reach and to go for.
type Peer = (&'static str, &'static str, f64, Option<f64>);
const MAPPED: Peer = ("shakmaty-syzygy-mmap", "shakmaty-syzygy, mapped", 1.5, Some(3.0));
const READING: Peer = ("shakmaty-syzygy", "shakmaty-syzygy, as it comes", 1.5, Some(3.0));
const PYRRHIC: Peer = ("pyrrhic-rs", "pyrrhic-rs", 0.0, None);

/// Gives a number on which the peers must agree.
type Probe = fn(&Tablebase, &Position) -> Result<i32, TableError>;

pub(crate) fn rows(track: &mut Track, folder: Option<&Path>) -> Result<Vec<Row>> {
    let Some(folder) = folder else {
        eprintln!("Syzygy tables are not measured without --syzygy DIR");
        return Ok(Vec::new());
    };
    let mut tables = Tablebase::new();
    tables.add_folder(folder)?;
    let all: Vec<Position> = sample(&tables, folder)?;

    let root: Probe = |tables, position| {
        Ok(tables.ranked_moves(position)?.iter().map(|it| it.dtz.signum()).sum())
    };
    let workloads: [(&str, &str, Probe, usize, &[Peer]); 3] = [
        ("wdl", "Syzygy WDL", |it, at| Ok(it.wdl(at)? as i32), 1, &[MAPPED, READING, PYRRHIC]),
        ("dtz", "Syzygy DTZ", Tablebase::dtz, 4, &[MAPPED, READING]),
        ("root", "Syzygy root moves", root, 50, &[PYRRHIC]),
    ];
    let mut rows: Vec<Row> = Vec::new();
    for (workload, title, probe, share, peers) in workloads {
        let positions: &[Position] = &all[..all.len() / share];
        let fens: String = positions.iter().map(|position| format!("{position}\n")).collect();
        let request = [track.share("syzygy.txt", format!("{}\n{fens}", folder.display()))?];
        let pass = || {
            let answers = positions.iter().map(|it| probe(&tables, it).expect("an answer"));
            (positions.len() as u64, answers.map(i64::from).sum::<i64>() as u64)
        };
        let mut runners = vec![Runner::ours("chess-rules", track.fastest, |_| {
            pass();
            timed(pass)
        })];
        runners
            .extend(peers.iter().map(|it| Runner::peer(it.0, Build::Native, workload, &request)));
        let samples = track.race(title, Work::Same, &mut runners)?;
        for (&(_, peer, must_reach, go_for), theirs) in peers.iter().zip(&samples[1..]) {
            let row = Row::peer(title, peer, Ratio::of(&samples[0], theirs), must_reach, go_for);
            rows.push(Row { table: Table::Syzygy, ..row });
        }
    }
    Ok(rows)
}

/// As many positions of each table of four or more pieces, shuffled. Those that lead to a missing
/// table are left out.
fn sample(tables: &Tablebase, folder: &Path) -> Result<Vec<Position>> {
    let mut names: Vec<String> = positions::names(folder);
    names.retain(|name| name.len() > "KRvK".len());
    let each: usize = POSITIONS / names.len().max(1);
    let mut all: Vec<Position> =
        names.iter().flat_map(|name| positions::random(name).take(each)).collect();
    // shakmaty refuses double checks that no move can have given.
    all.retain(|position| !position.checkers().more_than_one());
    all.retain(|position| tables.dtz(position).is_ok() && tables.best_move(position).is_ok());
    ensure!(!all.is_empty(), "{} has no tables of four or more pieces", folder.display());
    let mut rng = Rng::default();
    for at in 1..all.len() {
        all.swap(at, rng.below(at + 1));
    }
    Ok(all)
}
