//! Reading and checking a file of expected counts.

use std::io::Write;

use anyhow::{Context, bail, ensure};
use board_examples::{Finding, note, printable};

use crate::count::{self, Counter};
use crate::forms::quote;
use crate::game::Counted;

pub(crate) struct Expected<'a, P> {
    line: usize,
    id: Option<&'a str>,
    position: P,
    depth: u8,
    nodes: u64,
}

/// Reads lines of `FEN ;D1 20 ;D2 400`, and groups of lines `id NAME`, `epd FEN`, `perft 1 20`.
pub(crate) fn parse<P: Copy>(
    text: &str,
    read: impl Fn(&str) -> anyhow::Result<P>,
) -> anyhow::Result<Vec<Expected<'_, P>>> {
    let mut counts: Vec<Expected<'_, P>> = Vec::new();
    // The group's name and position, and the position's line until it has a count.
    let (mut id, mut current, mut uncounted) = (None::<&str>, None::<P>, None::<usize>);
    let all_counted = |uncounted: Option<usize>| match uncounted {
        Some(line) => {
            bail!("line {line}: the position has no count such as `;D1 20` or `perft 1 20`")
        }
        None => Ok(()),
    };
    for (line, text) in (1..).zip(text.lines()) {
        let text: &str = text.split('#').next().unwrap_or_default().trim();
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let fields: Vec<(&str, Option<&str>)> = match word.to_ascii_lowercase().as_str() {
            "" => continue,
            "id" => {
                (id, current) = (Some(rest.trim()), None);
                continue;
            }
            "perft" => vec![(text, Some(rest))],
            keyword => {
                all_counted(uncounted.replace(line))?;
                let mut parts =
                    if keyword == "epd" { rest } else { text }.split(';').map(str::trim);
                let position = read(parts.next().unwrap_or_default());
                if current.replace(position.with_context(|| format!("line {line}"))?).is_some() {
                    id = None;
                }
                let fields = parts.filter(|field| !field.is_empty());
                fields.map(|field| (field, field.strip_prefix(['D', 'd']))).collect()
            }
        };
        for (field, numbers) in fields {
            let position: P = current
                .with_context(|| format!("line {line}: a count must follow an `epd` line"))?;
            let (depth, nodes) = numbers.and_then(depth_and_nodes).with_context(|| {
                let expected: &str = "a depth and a count such as `D2 400` or `perft 2 400`";
                format!("line {line}: expected {expected}, found {}", quote(field))
            })?;
            counts.push(Expected { line, id, position, depth, nodes });
            uncounted = None;
        }
    }
    all_counted(uncounted)?;
    ensure!(!counts.is_empty(), "the suite has no positions");
    Ok(counts)
}

fn depth_and_nodes(numbers: &str) -> Option<(u8, u64)> {
    let (depth, nodes) = numbers.trim().split_once(char::is_whitespace)?;
    Some((depth.parse().ok()?, nodes.trim().parse().ok()?))
}

/// Prints each mismatch, and returns the nodes counted in all.
pub(crate) fn check<P: Counted>(
    mut counts: Vec<Expected<'_, P>>,
    max_depth: u8,
    counter: &Counter,
    out: &mut impl Write,
) -> anyhow::Result<(u128, Finding)> {
    counts.retain(|expected| expected.depth <= max_depth);
    if counts.is_empty() {
        bail!("the suite has no count of depth {max_depth} or less");
    }
    let bar = count::progress_bar();
    bar.set_length(counts.iter().fold(0, |sum, expected| expected.nodes.saturating_add(sum)));
    let (mut total, mut mismatches) = (0, 0);
    for &Expected { line, id, position, depth, nodes } in &counts {
        let counted: u64 =
            counter.total(&position, depth).with_context(|| format!("line {line}"))?;
        if counted != nodes {
            mismatches += 1;
            let id: String = id.map(|id| format!(" ({})", printable(id))).unwrap_or_default();
            bar.suspend(|| {
                writeln!(
                    out,
                    "line {line}{id}: {position} at depth {depth}: expected {nodes}, counted {counted}"
                )
            })?;
        }
        total += u128::from(counted);
        count::advance(&bar, nodes);
    }
    bar.finish_and_clear();
    note(&format!("{} counts checked, {mismatches} wrong", counts.len()));
    Ok((total, if mismatches == 0 { Finding::AllWell } else { Finding::SomethingWrong }))
}
