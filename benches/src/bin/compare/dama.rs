//! Every preset of dáma against `czech`, node for node.

use anyhow::{Result, ensure};
use board_benches::harness::timed;
use board_benches::inputs::{DAMA_TREES, SLICES, tree_slices};
use board_benches::workloads;
use dama_rules::{Position, Rules, perft};

use crate::race::{Runner, Track, Work};
use crate::ratio::{Ratio, median_speed};
use crate::table::{Row, Table};

/// The depth of the subtrees of which a slice is made.
const SUBTREE_DEPTH: u8 = 6;

pub(crate) fn rows(track: &mut Track) -> Result<Vec<Row>> {
    let mut rows = rows_of(track, "count", perft)?;
    rows.extend(rows_of(track, "play", workloads::play)?);
    Ok(rows)
}

fn rows_of(track: &mut Track, workload: &str, run: fn(&Position, u8) -> u64) -> Result<Vec<Row>> {
    let mut runners = DAMA_TREES.map(|(rules, depth, _)| {
        let slices = tree_slices(&Position::start(rules), depth - SUBTREE_DEPTH);
        Runner::ours(&rules.to_string(), track.fastest, move |round| {
            timed(|| (slices[round % SLICES].iter().map(|root| run(root, SUBTREE_DEPTH)).sum(), 0))
        })
    });
    let samples = track.race(&format!("dáma {workload}"), Work::Different, &mut runners)?;
    let czech = &samples[0];
    let against = format!("`czech`, {:.0} million nodes a second", median_speed(czech) / 1e6);
    let mut rows = Vec::new();
    for ((rules, _, nodes), samples) in DAMA_TREES.into_iter().zip(&samples) {
        if let Some(whole_tree) = samples.get(..SLICES) {
            let counted: u64 = whole_tree.iter().map(|sample| sample.units).sum();
            ensure!(counted == nodes, "{rules} counted {counted}, not {nodes}");
        }
        let (must_reach, go_for) = match rules {
            Rules::CZECH => continue,
            Rules::DAMA => (1.0, None),
            Rules::RUSSIAN | Rules::BRAZILIAN | Rules::POOL if workload == "count" => {
                (0.75, Some(1.0))
            }
            _ => (0.7, None),
        };
        rows.push(Row {
            workload: format!("`{rules}` {workload}"),
            against: if rows.is_empty() { &against } else { "`czech`" }.into(),
            ratio: Ratio::of(samples, czech),
            must_reach,
            go_for,
            table: Table::RuleSets,
        });
    }
    Ok(rows)
}
