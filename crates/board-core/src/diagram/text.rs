//! A scene as lines of text, three columns to a square.

use core::fmt::{Formatter, Result};

use super::figure::Figure;
use super::panel::{Content, Panel};
use super::scene::Scene;
use crate::{Bitboard, ByColor, Color, Square};

/// How one kind of mark looks.
#[derive(Clone, Copy)]
struct Look {
    /// What stands either side of a piece in ASCII.
    brackets: [char; 2],
    /// The terminal's colours for a light and a dark square.
    backgrounds: [u8; 2],
}

const UNMARKED: Look = Look { brackets: [' ', ' '], backgrounds: [180, 137] };
const VICTIM: Look = Look { brackets: ['>', '<'], backgrounds: [167, 167] };
const CHECK: Look = Look { brackets: ['!', '!'], backgrounds: [160, 160] };
const HUFFABLE: Look = Look { brackets: ['?', '?'], backgrounds: [166, 166] };
const DROPPED: Look = Look { brackets: ['@', '@'], backgrounds: [72, 72] };
const DOTTED: Look = Look { brackets: ['*', '*'], backgrounds: [108, 65] };
const HIGHLIGHTED: Look = Look { brackets: ['(', ')'], backgrounds: [110, 67] };
const LAST_MOVE: Look = Look { brackets: ['[', ']'], backgrounds: [143, 100] };
const GOAL: Look = Look { brackets: ['{', '}'], backgrounds: [140, 97] };

const INKS: ByColor<u8> = ByColor { white: 231, black: 16 };
/// For what is written on an empty square.
const FAINT_INK: u8 = 236;
const PANEL_BACKGROUND: u8 = 245;
const RESET: &str = "\x1b[0m";
/// The columns of a row of squares.
const BOARD_WIDTH: usize = 24;

pub(super) fn write_ascii(scene: &Scene, f: &mut Formatter<'_>) -> Result {
    between_panels(scene, write_ascii_panel, |f| write_rows(scene, write_ascii_square, "", f), f)
}

pub(super) fn write_ansi(scene: &Scene, f: &mut Formatter<'_>) -> Result {
    between_panels(scene, write_ansi_panel, |f| write_rows(scene, write_ansi_square, RESET, f), f)
}

fn between_panels(
    scene: &Scene,
    write_panel: fn(Color, &Panel, &mut Formatter<'_>) -> Result,
    write_board: impl Fn(&mut Formatter<'_>) -> Result,
    f: &mut Formatter<'_>,
) -> Result {
    let Some([above, below]) = scene.placed_panels() else { return write_board(f) };
    let indent = if scene.coordinates { "  " } else { "" };
    f.write_str(indent)?;
    write_panel(above.0, above.1, f)?;
    f.write_str("\n")?;
    write_board(f)?;
    write!(f, "\n{indent}")?;
    write_panel(below.0, below.1, f)
}

fn write_rows(
    scene: &Scene,
    write_square: fn(&Scene, Square, &mut Formatter<'_>) -> Result,
    row_end: &str,
    f: &mut Formatter<'_>,
) -> Result {
    for row in 0..8 {
        let squares = (0..8).map(|column| scene.square_at(column, row));
        f.write_str(if row == 0 { "" } else { "\n" })?;
        if scene.coordinates {
            write!(f, "{} ", scene.square_at(0, row).rank())?;
        }
        squares.clone().try_for_each(|square| write_square(scene, square, f))?;
        f.write_str(row_end)?;
        // A square has no room for its number, so they make a second board beside the first.
        for (column, square) in squares.enumerate() {
            if let Some(number) = scene.number_of(square) {
                let width = if column < 2 { 6 + 3 * column } else { 6 };
                write!(f, "{number:width$}")?;
            }
        }
    }
    if scene.coordinates {
        f.write_str("\n ")?;
        (0..8).try_for_each(|column| write!(f, "  {}", scene.square_at(column, 0).file()))?;
    }
    Ok(())
}

fn look_of(scene: &Scene, square: Square) -> Look {
    let marks = &scene.marks;
    let arrow_ends: Bitboard = marks.arrows().flat_map(<[Square; 2]>::from).collect();
    let dropped = scene.dropped_on(square).map_or(Bitboard::EMPTY, |_| square.into());
    let looks = [
        (marks.victims, VICTIM),
        (marks.check, CHECK),
        (marks.huffable, HUFFABLE),
        (dropped, DROPPED),
        (marks.dots, DOTTED),
        (marks.highlights | arrow_ends, HIGHLIGHTED),
        (marks.last_move, LAST_MOVE),
        (marks.goals, GOAL),
    ];
    looks.iter().find(|(squares, _)| squares.contains(square)).map_or(UNMARKED, |&(_, look)| look)
}

fn figure_on(scene: &Scene, square: Square) -> Option<Figure> {
    scene.figures[square.index()].or(scene.dropped_on(square))
}

fn write_ascii_square(scene: &Scene, square: Square, f: &mut Formatter<'_>) -> Result {
    let (marks, [open, close]) = (&scene.marks, look_of(scene, square).brackets);
    let close = if marks.promoted.contains(square) { '~' } else { close };
    let middle = match (figure_on(scene, square), marks.landing_number(square)) {
        (Some(figure), _) => figure.letter,
        (None, Some(number)) => return write!(f, "{number:2} "),
        _ if marks.dots.contains(square) => return f.write_str(" * "),
        _ if marks.taken.contains(square) => 'x',
        _ if marks.playable.contains(square) => '.',
        _ => ' ',
    };
    write!(f, "{open}{middle}{close}")
}

fn write_ansi_square(scene: &Scene, square: Square, f: &mut Formatter<'_>) -> Result {
    let (marks, figure) = (&scene.marks, figure_on(scene, square));
    let is_dark = scene.dark_squares().contains(square);
    let background = look_of(scene, square).backgrounds[usize::from(is_dark)];
    let ink = figure.map_or(FAINT_INK, |figure| INKS[figure.color]);
    write!(f, "\x1b[48;5;{background};38;5;{ink}m")?;
    match (figure, marks.landing_number(square)) {
        (Some(figure), _) if marks.promoted.contains(square) => write!(f, " {}~", figure.symbol),
        (Some(figure), _) if scene.dropped_on(square).is_some() => write!(f, "@{} ", figure.symbol),
        (Some(figure), _) => write!(f, " {} ", figure.symbol),
        (None, Some(number)) => write!(f, "{number:2} "),
        _ if marks.dots.contains(square) => f.write_str(" · "),
        _ if marks.taken.contains(square) => f.write_str(" × "),
        _ => f.write_str("   "),
    }
}

fn write_ascii_panel(_: Color, panel: &Panel, f: &mut Formatter<'_>) -> Result {
    write!(f, " {}:", panel.title)?;
    match &panel.content {
        Content::Tray(slots) if slots.iter().all(|&(_, count)| count == 0) => f.write_str(" -"),
        Content::Tray(slots) => slots.iter().try_for_each(|(figure, count)| match count {
            0 => Ok(()),
            1 => write!(f, " {}", figure.letter),
            _ => write!(f, " {count}{}", figure.letter),
        }),
        Content::Tally { scored, needed } => write!(f, " {scored}/{needed}"),
    }
}

fn write_ansi_panel(color: Color, panel: &Panel, f: &mut Formatter<'_>) -> Result {
    write!(f, "\x1b[48;5;{PANEL_BACKGROUND};38;5;{}m", INKS[color])?;
    let used = match &panel.content {
        Content::Tray(slots) => {
            for (figure, count) in slots {
                match count {
                    0 => f.write_str("    "),
                    1 => write!(f, " {}  ", figure.symbol),
                    _ => write!(f, " {}{count:<2}", figure.symbol),
                }?;
            }
            4 * slots.len()
        }
        &Content::Tally { scored, needed } => {
            for point in 0..needed {
                f.write_str(if point < scored { " + " } else { " · " })?;
            }
            3 * usize::from(needed)
        }
    };
    write!(f, "{:rest$}{RESET}", "", rest = BOARD_WIDTH.saturating_sub(used))
}
