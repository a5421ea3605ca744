//! Dáma against dctl's stand-in, and the home game against `czech`.

use anyhow::{Result, ensure};
use board_benches::harness::timed;
use board_benches::inputs::START;
use board_benches::workloads;
use dama_rules::{Position, Rules, perft};

use crate::peers::Build;
use crate::race::{Runner, Track, Work};
use crate::table::Row;

/// Rules, depth and the count that must come out.
const GAMES: [(Rules, u8, u64); 3] = [
    (Rules::CZECH, 12, 386_262_109),
    (Rules::ENGLISH, 12, 388_617_999),
    (Rules::DAMA, 9, 189_087_451),
];

pub(crate) fn rows(track: &mut Track) -> Result<Vec<Row>> {
    // dctl's speed as a share of cozy-chess's on the chess start position.
    Ok([rows_of(track, "count", perft, 0.45)?, rows_of(track, "play", workloads::play, 1.35)?]
        .into_iter()
        .flatten()
        .collect())
}

fn rows_of(
    track: &mut Track,
    workload: &str,
    run: fn(&Position, u8) -> u64,
    dctl_share: f64,
) -> Result<[Row; 3]> {
    let ours = GAMES.map(|(rules, depth, nodes)| {
        Runner::new(&rules.to_string(), move |track| {
            track.fastest.force()?;
            let sample = timed(|| (run(&Position::start(rules), depth), 0));
            ensure!(sample.units == nodes, "{rules} counted {}, not {nodes}", sample.units);
            Ok(sample)
        })
    });
    let input = format!("6 {START}");
    let runners =
        ours.into_iter().chain([Runner::peer("cozy-chess", Build::Native, workload, &input)]);
    let speeds = track.race(&format!("dáma {workload}"), Work::Different, runners.collect())?;
    let against_dctl = |name: &str, speed: f64| {
        Row::peer(
            &format!("{name} {workload}"),
            "dctl's stand-in",
            speed / (dctl_share * speeds[3]),
            2.0,
            Some(3.0),
        )
    };
    Ok([
        against_dctl("czech", speeds[0]),
        against_dctl("english", speeds[1]),
        Row::own(&format!("dama {workload}"), "our czech", speeds[2] / speeds[0], 1.0),
    ])
}
