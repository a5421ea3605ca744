//! Reading and checking a file of expected counts.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, bail, ensure};
use board_core::GamePosition;
use board_examples::{Finding, note, read_text};

use crate::count;

pub(crate) struct Expected<P> {
    line: usize,
    position: P,
    depth: u8,
    nodes: u64,
}

pub(crate) fn read<P: Copy>(
    path: &Path,
    position: impl Fn(&str) -> anyhow::Result<P>,
) -> anyhow::Result<Vec<Expected<P>>> {
    let mut counts = Vec::new();
    for (line, text) in (1..).zip(read_text(File::open(path)?)?.lines()) {
        let text = text.split('#').next().unwrap_or_default().trim();
        if text.is_empty() {
            continue;
        }
        let (fen, fields) = text.split_once(';').unwrap_or((text, ""));
        let position = position(fen).with_context(|| format!("line {line}"))?;
        let before = counts.len();
        for field in fields.split(';').filter(|field| !field.trim().is_empty()) {
            let (depth, nodes) = depth_and_nodes(field).with_context(|| {
                let start: String = field.trim().chars().take(40).collect();
                format!(
                    "line {line}: expected a depth and a count such as `D2 400`, found {start:?}"
                )
            })?;
            counts.push(Expected { line, position, depth, nodes });
        }
        ensure!(counts.len() > before, "line {line}: the position has no count such as `;D1 20`");
    }
    ensure!(!counts.is_empty(), "the suite has no positions");
    Ok(counts)
}

fn depth_and_nodes(field: &str) -> Option<(u8, u64)> {
    let (depth, nodes) = field.trim().strip_prefix(['D', 'd'])?.split_once(char::is_whitespace)?;
    Some((depth.parse().ok()?, nodes.trim().parse().ok()?))
}

/// Prints each mismatch, and returns the nodes counted in all.
pub(crate) fn check<P: GamePosition>(
    mut counts: Vec<Expected<P>>,
    max_depth: u8,
    out: &mut impl Write,
) -> anyhow::Result<(u64, Finding)> {
    counts.retain(|expected| expected.depth <= max_depth);
    if counts.is_empty() {
        bail!("the suite has no count of depth {max_depth} or less");
    }
    let bar = count::progress_bar();
    bar.set_length(counts.iter().fold(0, |sum, expected| expected.nodes.saturating_add(sum)));
    let (mut total, mut mismatches) = (0, 0);
    for &Expected { line, position, depth, nodes } in &counts {
        let counted = count::total(&count::by_first_move(&position, depth, None), depth);
        if counted != nodes {
            mismatches += 1;
            bar.suspend(|| {
                writeln!(
                    out,
                    "line {line}: {position} at depth {depth}: expected {nodes}, counted {counted}"
                )
            })?;
        }
        total += counted;
        count::advance(&bar, nodes);
    }
    bar.finish_and_clear();
    note(&format!("{} counts checked, {mismatches} wrong", counts.len()));
    Ok((total, if mismatches == 0 { Finding::AllWell } else { Finding::SomethingWrong }))
}
