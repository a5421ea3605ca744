//! What stands along each side's edge of the board: a tray of figures, or a tally.

use core::fmt::{Formatter, Result};

use super::{
    FRAME, LIGHT_SQUARE, PALETTES, Palette, Point, margin, write_figure, write_glyph,
    write_pale_figure,
};
use crate::Color;
use crate::diagram::figure::Figure;
use crate::diagram::glyphs::DIGITS;
use crate::diagram::panel::Content;
use crate::diagram::scene::Scene;

const PANEL: &str = "#d2b690";

pub(super) fn write_panels(scene: &Scene, f: &mut Formatter<'_>) -> Result {
    let tops = [-margin(scene) - 100, 800 + margin(scene)];
    for ((color, panel), y) in scene.placed_panels().into_iter().flatten().zip(tops) {
        writeln!(f, r#"<rect y="{y}" width="800" height="100" rx="8" fill="{PANEL}"/>"#)?;
        match &panel.content {
            Content::Tray(slots) => write_tray(y, slots, f),
            &Content::Tally { scored, needed } => write_tally(y, color, scored, needed, f),
        }?;
    }
    Ok(())
}

/// The left edges of so many things in the middle of a panel, each `step` from the last.
fn centred(count: usize, step: i32) -> impl Iterator<Item = i32> {
    let count = count as i32;
    (0..count).map(move |index| 350 + step * (2 * index + 1 - count) / 2)
}

fn write_tray(y: i32, slots: &[(Figure, u8)], f: &mut Formatter<'_>) -> Result {
    for (&(figure, count), x) in slots.iter().zip(centred(slots.len(), 130)) {
        match count {
            0 => write_pale_figure((x, y), figure, ".15", f),
            1 => write_figure((x, y), figure, f),
            _ => write_figure((x, y), figure, f).and_then(|()| write_count((x, y), count, f)),
        }?;
    }
    Ok(())
}

/// A badge with a number, at the foot of the figure whose corner this is.
fn write_count((x, y): Point, count: u8, f: &mut Formatter<'_>) -> Result {
    let places = count.ilog10();
    write!(f, r#"<g transform="translate({} {}) scale(1.3)" fill="none" "#, x + 92, y + 72)?;
    write!(f, r#"stroke="{LIGHT_SQUARE}" stroke-width="2.8">"#)?;
    write!(f, r#"<circle r="{}" fill="{FRAME}" stroke="none"/>"#, 16 + 3 * places)?;
    for (place, x) in (0..=places).rev().zip((-7 * places as i32..).step_by(14)) {
        write_glyph((x, 0), DIGITS[usize::from(count / 10_u8.pow(place) % 10)], f)?;
    }
    f.write_str("</g>\n")
}

/// A token with a plus for each point scored, and a ring for each that is missing.
fn write_tally(y: i32, color: Color, scored: u8, needed: u8, f: &mut Formatter<'_>) -> Result {
    let Palette { body, outline, contrast, .. } = PALETTES[color];
    for (point, x) in (0..needed).zip(centred(needed.into(), 100)) {
        write!(f, r#"<g transform="translate({x} {y})" stroke="{outline}" stroke-width="3">"#)?;
        if point < scored {
            write!(f, r#"<circle cx="50" cy="50" r="34" fill="{body}"/>"#)?;
            write!(f, r#"<path d="M33 50h34M50 33v34" stroke="{contrast}" stroke-width="8"/>"#)?;
        } else {
            f.write_str(r#"<circle cx="50" cy="50" r="34" fill="none" opacity=".35"/>"#)?;
        }
        f.write_str("</g>\n")?;
    }
    Ok(())
}
