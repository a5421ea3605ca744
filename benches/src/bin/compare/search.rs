//! An engine's search: chess against the crates that keep a key, and dáma against chess.

use anyhow::Result;
use board_benches::engines::chess::{COUNTING_SETS, Chess, STAGED};
use board_benches::engines::dama::Dama;
use board_benches::harness::{measure, timed};
use board_benches::inputs::{DAMA_SEARCHES, SEARCH_POSITIONS};
use board_benches::search::search;
use board_benches::workloads::Ours;
use chess_rules::Position;

use crate::lead::Lead;
use crate::peers::Build;
use crate::race::{Runner, Track, Work};
use crate::ratio::Ratio;
use crate::table::Row;

const PEERS: [&str; 2] = ["cozy-chess", "gigachess"];

pub(crate) fn rows(track: &mut Track) -> Result<Vec<Row>> {
    let [mut everyday, mut staged, mut counting_sets]: [Lead; 3] = Default::default();
    for (name, fen, depth) in SEARCH_POSITIONS {
        let (input, position) = ([format!("{depth} {fen}")], fen.parse()?);
        let mut fastest_at = |workload| {
            let peers = PEERS.map(|peer| Runner::peer(peer, Build::Native, workload, &input));
            track.fastest_of(&format!("{workload}, {name}"), Work::Same, peers.into())
        };
        let (peer, staged_peer) = (fastest_at("search")?, fastest_at("staged-search")?);
        // Each of ours runs next to its peer.
        let mut runners = [
            Runner::ours("counting sets", track.fastest, |_| {
                timed(|| search(Chess::<COUNTING_SETS>, &position, depth))
            }),
            peer,
            Runner::ours("everyday", track.fastest, |_| measure::<Ours>("search", &input[0])),
            Runner::ours("staged", track.fastest, |_| measure::<Ours>("staged-search", &input[0])),
            staged_peer,
        ];
        let samples = track.race(&format!("search, {name}"), Work::Same, &mut runners)?;
        let ratio = |ours: usize, peer: usize| Ratio::of(&samples[ours], &samples[peer]);
        counting_sets.add(ratio(0, 1), &runners[1].name);
        everyday.add(ratio(2, 1), &runners[1].name);
        let faster = if ratio(4, 1).median > 1.0 { 4 } else { 1 };
        staged.add(ratio(3, faster), &runners[faster].name);
    }
    let mut rows = vec![
        everyday.row("search, everyday calls", 1.3, Some(1.6)),
        staged.row("search, staged", 1.9, Some(2.5)),
        counting_sets.row("search, counting sets for material", 1.3, Some(1.5)),
    ];
    rows.extend(dama_rows(track)?);
    Ok(rows)
}

fn dama_rows(track: &mut Track) -> Result<Vec<Row>> {
    let chess = Runner::ours("chess", track.fastest, |round| {
        let (_, fen, depth) = SEARCH_POSITIONS[round % SEARCH_POSITIONS.len()];
        let position: Position = fen.parse().expect("a FEN");
        timed(|| search(Chess::<STAGED>, &position, depth))
    });
    let mut runners = vec![chess];
    runners.extend(DAMA_SEARCHES.map(|(rules, depth)| {
        let start = dama_rules::Position::start(rules);
        Runner::ours(&rules.to_string(), track.fastest, move |_| {
            timed(|| search(Dama, &start, depth))
        })
    }));
    let samples = track.race("dáma search", Work::Different, &mut runners)?;
    let rows = DAMA_SEARCHES.iter().zip(&samples[1..]).map(|((rules, _), dama)| {
        let ratio = Ratio::of(dama, &samples[0]);
        Row::own(&format!("{rules} search"), "our staged chess search", ratio, 0.5)
    });
    Ok(rows.collect())
}
