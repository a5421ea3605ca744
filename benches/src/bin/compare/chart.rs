//! The ratios against peers as a bar chart, with a line from quartile to quartile.

use std::fmt::Write;

use crate::ratio::Ratio;
use crate::table::{Row, Table};

const WIDTH: f64 = 760.0;
const LEFT: f64 = 250.0;
const TOP: f64 = 64.0;
const ROW: f64 = 22.0;
/// A longer bar is cut off here, so that one outlier does not flatten the rest.
const LONGEST: f64 = 4.0;

pub(crate) fn svg(rows: &[Row], machine: &str) -> String {
    let rows: Vec<_> = rows.iter().filter(|row| row.table == Table::Peers).collect();
    let x = |ratio: f64| LEFT + ratio.min(LONGEST) / LONGEST * (WIDTH - LEFT - 60.0);
    let bottom = TOP + ROW * rows.len() as f64;
    let (height, machine) = (bottom + 32.0, machine.replace('&', "&amp;").replace('<', "&lt;"));
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}" font-family="sans-serif" font-size="13" fill="#222">
<rect width="100%" height="100%" fill="#fff"/>
<text x="16" y="26" font-size="16" font-weight="bold">Times the speed of the fastest peer</text>
<text x="16" y="46" fill="#666">{machine}</text>
"##
    );
    for tick in 0..=LONGEST as u8 {
        let (x, label_y, color) =
            (x(tick.into()), bottom + 18.0, if tick == 1 { "#888" } else { "#e4e4e4" });
        let _ = writeln!(
            svg,
            r#"<path d="M{x:.1} {TOP}V{bottom}" stroke="{color}"/><text x="{x:.1}" y="{label_y}" text-anchor="middle">{tick}×</text>"#
        );
    }
    for (index, Row { workload, ratio, .. }) in rows.into_iter().enumerate() {
        let Ratio { low, median, high } = *ratio;
        let (y, end, low, high) = (TOP + ROW * (index as f64 + 0.5), x(median), x(low), x(high));
        let color = if median < 1.0 { "#d08a3c" } else { "#4f86b5" };
        let (label_x, value_x, text_y) = (LEFT - 8.0, high + 6.0, y + 4.5);
        let _ = writeln!(
            svg,
            r##"<text x="{label_x}" y="{text_y}" text-anchor="end">{workload}</text><path d="M{LEFT} {y}H{end:.1}" stroke="{color}" stroke-width="14"/><path d="M{low:.1} {y}H{high:.1}" stroke="#222"/><text x="{value_x:.1}" y="{text_y}">{median:.2}</text>"##
        );
    }
    svg + "</svg>\n"
}
