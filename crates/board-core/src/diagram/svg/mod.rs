//! A scene as SVG. A square is 100 units wide, and the board's top left corner is the origin.
//!
//! Inlined pictures share their page's ids and styles, so there are none here: each piece is drawn
//! in full where it stands, and every paint is an attribute.

mod panels;

use core::fmt::{Display, Formatter, Result};

use self::panels::write_panels;
use super::figure::{Figure, Layer};
use super::glyphs::{DIGITS, LETTERS};
use super::scene::Scene;
use crate::prose::display;
use crate::{Bitboard, ByColor, Square, attacks};

const FRAME_WIDTH: i32 = 40;
/// A panel is a square high, and has a rim of the frame on its outer side.
const PANEL_RIM: i32 = 14;
const FRAME: &str = "#4b3526";
const LIGHT_SQUARE: &str = "#f1e2c3";
const DARK_SQUARE: &str = "#b48a62";
const ARROW: &str = "#17794a";
const GOAL: &str = "#6b3fa0";
const GOLD: &str = "#f2bd3d";

struct Palette {
    body: &'static str,
    outline: &'static str,
    contrast: &'static str,
    /// The opacity of the shade.
    shade: &'static str,
}

const PALETTES: ByColor<Palette> = ByColor {
    white: Palette { body: "#fffcf4", outline: "#2a2420", contrast: "#2a2420", shade: ".14" },
    black: Palette { body: "#46434c", outline: "#17151a", contrast: "#cfcad4", shade: ".3" },
};

// The marks, each on the square at the origin.
const LAST_MOVE: &str = r##"<path d="M0 0h100v100H0z" fill="#f4e04d" opacity=".55"/>"##;
const HIGHLIGHT: &str = r##"<path d="M0 0h100v100H0z" fill="#4aa8e8" opacity=".55"/>"##;
const CHECK: &str = concat!(
    r##"<g fill="#f0261c" fill-opacity=".3"><path d="M0 0h100v100H0z"/>"##,
    r#"<circle cx="50" cy="50" r="49"/><circle cx="50" cy="50" r="44"/>"#,
    r#"<circle cx="50" cy="50" r="38"/></g>"#,
);
const TAKEN: &str =
    r##"<path d="m36 36 28 28m0-28L36 64" stroke="#a3231b" stroke-width="8" opacity=".8"/>"##;
const DOT: &str = r##"<circle cx="50" cy="50" r="14" fill="#17794a" opacity=".75"/>"##;
const CORNERS: &str = concat!(
    r#"<path d="M0 0h26L0 26zm100 0v26L74 0zm0 100H74l26-26zM0 100V74l26 26z" "#,
    r##"fill="#17794a" opacity=".75"/>"##,
);
const HUFFABLE: &str = concat!(
    r##"<g fill="none" stroke-width="6"><circle cx="50" cy="50" r="46" stroke="#fff"/>"##,
    r##"<circle cx="50" cy="50" r="46" stroke="#d92b1f" stroke-dasharray="14 10.086" "##,
    r#"stroke-linecap="butt"/></g>"#,
);
const VICTIM: &str = concat!(
    r##"<g stroke="#fff"><circle cx="80" cy="20" r="16" fill="#d92b1f" stroke-width="3"/>"##,
    r#"<path d="m74 14 12 12m0-12L74 26" stroke-width="4.5"/></g>"#,
);
const GOAL_TINT: &str = r##"<path d="M0 0h100v100H0z" fill="#8d5fd3" opacity=".22"/>"##;
const PROMOTED: &str = concat!(
    r##"<g stroke="#2a2420"><circle cx="84" cy="84" r="13" fill="#f2bd3d" stroke-width="2"/>"##,
    r#"<path d="M77 86q3.5-8 7-2t7-2" fill="none" stroke-width="3"/></g>"#,
);

pub(super) fn write(scene: &Scene, fen: &dyn Display, f: &mut Formatter<'_>) -> Result {
    let marks = &scene.marks;
    let occupied = Bitboard::FULL.iter().filter(|&square| scene.figures[square.index()].is_some());
    let occupied = Bitboard::from_iter(occupied);

    write_board(scene, fen, f)?;
    write_panels(scene, f)?;
    stamp(scene, marks.goals - marks.last_move - marks.highlights, GOAL_TINT, f)?;
    stamp(scene, marks.last_move - marks.highlights, LAST_MOVE, f)?;
    stamp(scene, marks.highlights, HIGHLIGHT, f)?;
    stamp(scene, marks.check, CHECK, f)?;
    write_goal_border(scene, f)?;
    stamp(scene, marks.taken - occupied, TAKEN, f)?;
    stamp(scene, marks.dots - occupied, DOT, f)?;
    stamp(scene, marks.dots & occupied, CORNERS, f)?;
    stamp(scene, marks.huffable, HUFFABLE, f)?;
    for (square, figure) in occupied.iter().zip(scene.figures.iter().flatten()) {
        write_figure(corner(scene, square), *figure, f)?;
    }
    for square in Square::ALL {
        if let Some(figure) = scene.dropped_on(square) {
            write_pale_figure(corner(scene, square), figure, ".75", f)?;
        }
    }
    stamp(scene, marks.promoted, PROMOTED, f)?;
    if scene.coordinates {
        write_coordinates(scene, f)?;
    }
    write_arrows(scene, f)?;
    stamp(scene, marks.victims, VICTIM, f)?;
    f.write_str("</svg>")
}

/// A place in the picture, or the way from one to another.
type Point = (i32, i32);

fn corner(scene: &Scene, square: Square) -> Point {
    let (column, row) = scene.place_of(square);
    (100 * column as i32, 100 * row as i32)
}

/// The frame's width between the squares and the picture's edge, or a panel.
fn margin(scene: &Scene) -> i32 {
    match (scene.coordinates, &scene.panels) {
        (true, _) => FRAME_WIDTH,
        (false, Some(_)) => PANEL_RIM,
        (false, None) => 0,
    }
}

/// Opens the element, and draws the frame and the squares.
fn write_board(scene: &Scene, fen: &dyn Display, f: &mut Formatter<'_>) -> Result {
    let margin = margin(scene);
    let headroom = margin + if scene.panels.is_some() { 100 + PANEL_RIM } else { 0 };
    let (left, top, width, height) = (-margin, -headroom, 800 + 2 * margin, 800 + 2 * headroom);
    let across = i32::from(scene.pixels);
    let down = (across * height + width / 2) / width;
    write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}" "#)?;
    write!(f, r#"viewBox="{left} {top} {width} {height}" role="img" "#)?;
    writeln!(f, r#"stroke-linecap="round" stroke-linejoin="round">"#)?;
    // No FEN has a character that XML reserves.
    writeln!(f, "<desc>{fen}</desc>")?;
    if margin > 0 {
        write!(f, r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" "#)?;
        writeln!(f, r#"rx="14" fill="{FRAME}"/>"#)?;
    }
    writeln!(f, r#"<path d="M0 0h800v800H0z" fill="{LIGHT_SQUARE}"/>"#)?;
    f.write_str(r#"<path d=""#)?;
    for (x, y) in scene.dark_squares().iter().map(|square| corner(scene, square)) {
        write!(f, "M{x} {y}h100v100h-100z")?;
    }
    writeln!(f, r#"" fill="{DARK_SQUARE}"/>"#)
}

/// Draws each side of a goal square that faces no other.
fn write_goal_border(scene: &Scene, f: &mut Formatter<'_>) -> Result {
    let goals = scene.marks.goals;
    if goals.is_empty() {
        return Ok(());
    }
    let is_goal = |point: Point| goals.iter().any(|square| corner(scene, square) == point);
    f.write_str(r#"<path d=""#)?;
    for (x, y) in goals.iter().map(|square| corner(scene, square)) {
        for (dx, dy) in [(0, -100), (0, 100), (-100, 0), (100, 0)] {
            if !is_goal((x + dx, y + dy)) {
                let direction = if dx == 0 { 'h' } else { 'v' };
                write!(f, "M{} {}{direction}100", x + dx.max(0), y + dy.max(0))?;
            }
        }
    }
    writeln!(f, r#"" fill="none" stroke="{GOAL}" stroke-width="6"/>"#)
}

fn stamp(scene: &Scene, squares: Bitboard, mark: &str, f: &mut Formatter<'_>) -> Result {
    let mut corners = squares.iter().map(|square| corner(scene, square));
    corners.try_for_each(|(x, y)| writeln!(f, r#"<g transform="translate({x} {y})">{mark}</g>"#))
}

fn write_figure((x, y): Point, figure: Figure, f: &mut Formatter<'_>) -> Result {
    let Palette { body, outline, contrast, shade } = PALETTES[figure.color];
    write!(f, r#"<g transform="translate({x} {y})" fill="{body}" stroke="{outline}" "#)?;
    f.write_str(r#"stroke-width="3">"#)?;
    for layer in figure.layers {
        match layer {
            Layer::Body(path) => write!(f, r#"<path d="{path}"/>"#),
            Layer::Shade(path) => {
                write!(f, r##"<path d="{path}" fill="#000" stroke="none" opacity="{shade}"/>"##)
            }
            Layer::Engraving(path) => {
                write!(f, r#"<path d="{path}" fill="none" stroke="{contrast}" stroke-width="2"/>"#)
            }
            Layer::Inlay(path) => {
                write!(f, r#"<path d="{path}" fill="{contrast}" stroke="none"/>"#)
            }
            Layer::Gilding(path) => {
                write!(f, r#"<path d="{path}" fill="{GOLD}" stroke-width="2"/>"#)
            }
        }?;
    }
    f.write_str("</g>\n")
}

fn write_pale_figure(at: Point, figure: Figure, opacity: &str, f: &mut Formatter<'_>) -> Result {
    write!(f, r#"<g opacity="{opacity}">"#)?;
    write_figure(at, figure, f)?;
    f.write_str("</g>")
}

fn write_coordinates(scene: &Scene, f: &mut Formatter<'_>) -> Result {
    writeln!(f, r#"<g fill="none" stroke="{LIGHT_SQUARE}" stroke-width="2.5">"#)?;
    for line in 0..8 {
        let (square, middle) = (scene.square_at(line, line), 100 * line as i32 + 50);
        for edge in [-FRAME_WIDTH / 2, 800 + FRAME_WIDTH / 2] {
            write_glyph((middle, edge - 1), LETTERS[square.file().index()], f)?;
            write_glyph((edge, middle), DIGITS[square.rank().index() + 1], f)?;
        }
    }
    for square in Square::ALL {
        let Some(number) = scene.number_of(square).map(usize::from) else { continue };
        let (x, y) = corner(scene, square);
        write!(f, r##"<g transform="translate({x} {y}) scale(.8)" stroke="#2a1a0e">"##)?;
        let digits = [number / 10 % 10, number % 10].into_iter().skip(usize::from(number < 10));
        for (digit, x) in digits.zip([11, 25]) {
            write_glyph((x, 15), DIGITS[digit], f)?;
        }
        f.write_str("</g>")?;
    }
    f.write_str("</g>\n")
}

fn write_glyph((x, y): Point, path: &str, f: &mut Formatter<'_>) -> Result {
    writeln!(f, r#"<path transform="translate({x} {y})" d="{path}"/>"#)
}

fn write_arrows(scene: &Scene, f: &mut Formatter<'_>) -> Result {
    for (from, to) in scene.marks.arrows() {
        let [(x, y), (to_x, to_y)] = [from, to].map(|square| corner(scene, square));
        let (start, run) = ((x + 50, y + 50), (to_x - x, to_y - y));
        if from == to {
            write!(f, r#"<circle cx="{}" cy="{}" r="45" fill="none" "#, start.0, start.1)?;
            writeln!(f, r#"stroke="{ARROW}" stroke-width="7" opacity=".85"/>"#)?;
        } else {
            let has_oncoming = scene.marks.arrows().any(|other| run_head_on((from, to), other));
            write_arrow(start, run, has_oncoming, f)?;
        }
    }
    Ok(())
}

/// Whether two arrows would lie on each other in opposite directions, as in castling.
fn run_head_on(one: (Square, Square), other: (Square, Square)) -> bool {
    let squares = |(from, to)| attacks::between(from, to) | from | to;
    (one.0 < one.1) != (other.0 < other.1) && (squares(one) & squares(other)).more_than_one()
}

/// Draws an arrow along the x axis, and turns it into place.
fn write_arrow((x, y): Point, (dx, dy): Point, keep_right: bool, f: &mut Formatter<'_>) -> Result {
    let length = (dx * dx + dy * dy).isqrt();
    let [cos, sin, minus_sin] = [dx, dy, -dy].map(|side| thousandths(1000 * side / length));
    // It starts off centre so as not to hide the piece that moves.
    let (tail, side) = (26, if keep_right { 26 } else { 7 });
    write!(f, r#"<path transform="matrix({cos} {sin} {minus_sin} {cos} {x} {y})" "#)?;
    write!(f, r#"d="M{tail} {side}a7 7 0 0 1 0-14H{}v-14l36 21-36 21v-14z" "#, length - 40)?;
    writeln!(f, r##"fill="{ARROW}" stroke="#fff" stroke-width="2" opacity=".85"/>"##)
}

/// A fraction that is written without floating point, whose formatting code is large.
fn thousandths(count: i32) -> impl Display {
    let (sign, size) = (if count < 0 { "-" } else { "" }, count.abs());
    display(move |f| write!(f, "{sign}{}.{:03}", size / 1000, size % 1000))
}
