//! The ratios, and the goals that they are held to.

use std::fmt::Write;

pub(crate) struct Row {
    pub(crate) workload: String,
    pub(crate) against: String,
    /// Above 1, we are the better.
    pub(crate) ratio: f64,
    pub(crate) must_reach: f64,
    pub(crate) go_for: Option<f64>,
    /// Whether the comparison is of speed with another library, which the chart shows.
    pub(crate) with_peer: bool,
}

impl Row {
    pub(crate) fn peer(
        workload: &str,
        against: &str,
        ratio: f64,
        must_reach: f64,
        go_for: Option<f64>,
    ) -> Row {
        Row {
            workload: workload.into(),
            against: against.into(),
            ratio,
            must_reach,
            go_for,
            with_peer: true,
        }
    }

    pub(crate) fn own(workload: &str, against: &str, ratio: f64, must_reach: f64) -> Row {
        Row { with_peer: false, ..Row::peer(workload, against, ratio, must_reach, None) }
    }
}

pub(crate) fn markdown(rows: &[Row]) -> String {
    let mut table =
        "| workload | against | ratio | must reach | go for |\n|---|---|---|---|---|".to_owned();
    for Row { workload, against, ratio, must_reach, go_for, .. } in rows {
        let short = if ratio < must_reach { " (short)" } else { "" };
        let go_for = go_for.map(|goal| goal.to_string()).unwrap_or_default();
        let _ = write!(
            table,
            "\n| {workload} | {against} | **{ratio:.2}**{short} | {must_reach} | {go_for} |"
        );
    }
    table
}
