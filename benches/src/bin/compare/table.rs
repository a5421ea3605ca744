//! The ratios, and the goals that they are held to.

use std::fmt::Write;

use crate::ratio::Ratio;

pub(crate) struct Row {
    pub(crate) workload: String,
    pub(crate) against: String,
    /// Above 1, we are the better.
    pub(crate) ratio: Ratio,
    pub(crate) must_reach: f64,
    pub(crate) go_for: Option<f64>,
    pub(crate) table: Table,
}

/// The tables of `docs/performance.md`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Table {
    /// Speed against another library, which the chart shows too.
    Peers,
    /// Each variant of chess against its peer.
    Variants,
    /// Endgame tables against each way in which a peer reads them.
    Syzygy,
    Ourselves,
    /// Dáma's rule sets against `czech`.
    RuleSets,
}

impl Row {
    pub(crate) fn peer(
        workload: &str,
        against: &str,
        ratio: Ratio,
        must_reach: f64,
        go_for: Option<f64>,
    ) -> Row {
        let (workload, against) = (workload.into(), against.into());
        Row { workload, against, ratio, must_reach, go_for, table: Table::Peers }
    }

    pub(crate) fn own(workload: &str, against: &str, ratio: Ratio, must_reach: f64) -> Row {
        Row { table: Table::Ourselves, ..Row::peer(workload, against, ratio, must_reach, None) }
    }
}

pub(crate) fn markdown(rows: &[Row]) -> String {
    let mut text = String::new();
    for table in [Table::Peers, Table::Variants, Table::Syzygy, Table::Ourselves, Table::RuleSets] {
        let mut head = "\n| workload | against | ratio (quartiles) |\n|---|---|---|\n";
        for Row { workload, against, ratio, .. } in rows.iter().filter(|row| row.table == table) {
            let _ = writeln!(text, "{head}| {workload} | {against} | {ratio} |");
            head = "";
        }
    }
    text
}

/// A line for each row that misses a goal.
pub(crate) fn shortfalls(rows: &[Row]) -> String {
    let mut lines = String::new();
    for Row { workload, ratio: Ratio { median, .. }, must_reach, go_for, .. } in rows {
        if median < must_reach {
            let _ =
                writeln!(lines, "SHORT: {workload} is {median:.2}, and must reach {must_reach}");
        } else if let Some(goal) = go_for.filter(|goal| median < goal) {
            let _ = writeln!(lines, "{workload} is {median:.2}, on the way to {goal}");
        }
    }
    lines
}
