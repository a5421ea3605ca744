//! A scene as lines of text, three columns to a square.

use core::fmt::{Formatter, Result};

use super::scene::Scene;
use crate::{Bitboard, ByColor, Square};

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
const DOTTED: Look = Look { brackets: ['*', '*'], backgrounds: [108, 65] };
const HIGHLIGHTED: Look = Look { brackets: ['(', ')'], backgrounds: [110, 67] };
const LAST_MOVE: Look = Look { brackets: ['[', ']'], backgrounds: [143, 100] };

const INKS: ByColor<u8> = ByColor { white: 231, black: 16 };
/// For what is written on an empty square.
const FAINT_INK: u8 = 236;

pub(super) fn write_ascii(scene: &Scene, f: &mut Formatter<'_>) -> Result {
    write_rows(scene, write_ascii_square, "", f)
}

pub(super) fn write_ansi(scene: &Scene, f: &mut Formatter<'_>) -> Result {
    write_rows(scene, write_ansi_square, "\x1b[0m", f)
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
    let looks = [
        (marks.victims, VICTIM),
        (marks.check, CHECK),
        (marks.huffable, HUFFABLE),
        (marks.dots, DOTTED),
        (marks.highlights | arrow_ends, HIGHLIGHTED),
        (marks.last_move, LAST_MOVE),
    ];
    looks.iter().find(|(squares, _)| squares.contains(square)).map_or(UNMARKED, |&(_, look)| look)
}

fn write_ascii_square(scene: &Scene, square: Square, f: &mut Formatter<'_>) -> Result {
    let (marks, [open, close]) = (&scene.marks, look_of(scene, square).brackets);
    let middle = match (scene.figures[square.index()], marks.landing_number(square)) {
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
    let (marks, figure) = (&scene.marks, scene.figures[square.index()]);
    let is_dark = scene.dark_squares().contains(square);
    let background = look_of(scene, square).backgrounds[usize::from(is_dark)];
    let ink = figure.map_or(FAINT_INK, |figure| INKS[figure.color]);
    write!(f, "\x1b[48;5;{background};38;5;{ink}m")?;
    match (figure, marks.landing_number(square)) {
        (Some(figure), _) => write!(f, " {} ", figure.symbol),
        (None, Some(number)) => write!(f, "{number:2} "),
        _ if marks.dots.contains(square) => f.write_str(" · "),
        _ if marks.taken.contains(square) => f.write_str(" × "),
        _ => f.write_str("   "),
    }
}
