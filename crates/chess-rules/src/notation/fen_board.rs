//! Reading the board field of a FEN.

use board_core::internal::{const_array, is_blank};
use board_core::{Bitboard, Color, Rank};

use super::{FenError, FenField};
use crate::position::{Code, Material, Placement, placements};
use crate::{Piece, Setup};

/// A character for each square, and seven slashes.
const LONGEST_BOARD: usize = 64 + 7;
/// What a slash adds to the count of squares: more than a whole field can, so that the one number
/// counts both.
const SLASH: usize = 1024;
/// The squares that should follow a slash: a7 to a1.
const AFTER_SLASHES: u64 = 0x0001_0101_0101_0101;

/// What a byte of the field means, in a form that needs no branch.
#[derive(Clone, Copy)]
struct Symbol {
    /// The piece, on each square.
    placements: &'static [Placement; 64],
    material: Material,
    /// The squares that it stands for; zero for a byte that does not belong.
    width: usize,
    /// What it adds to the marks, at each square.
    marks: &'static [Marks; 64],
}

/// The squares of White's pieces, and those that follow a slash. Looking them up costs less than
/// shifting by a variable in a plain build.
#[derive(Clone, Copy)]
struct Marks {
    white: u64,
    slashes: u64,
}

static NO_MARKS: [Marks; 64] = [Marks { white: 0, slashes: 0 }; 64];
static WHITE_MARKS: [Marks; 64] = const_array!(64, |at| Marks { white: 1 << at, slashes: 0 });
static SLASH_MARKS: [Marks; 64] = const_array!(64, |at| Marks { white: 0, slashes: 1 << at });

static SYMBOLS: [Symbol; 256] = {
    let foreign = Symbol {
        placements: placements(Color::White, Code::EMPTY),
        material: Material::NONE,
        width: 0,
        marks: &NO_MARKS,
    };
    const_array!(256, |byte| match (byte as u8, Piece::from_char(byte as u8 as char)) {
        (_, Some(Piece { color, role })) => Symbol {
            placements: placements(color, Code::of(role)),
            material: Material::of(color, Code::of(role)),
            width: 1,
            marks: if matches!(color, Color::White) { &WHITE_MARKS } else { &NO_MARKS },
        },
        (digit @ b'1'..=b'8', _) => Symbol { width: (digit - b'0') as usize, ..foreign },
        (b'/', _) => Symbol { width: SLASH, marks: &SLASH_MARKS, ..foreign },
        _ => foreign,
    })
};

/// The pieces, and the text after them.
pub(super) fn read_board(text: &str) -> Result<(Setup, &str), FenError> {
    let (mut pieces, mut material) = (Placement::EMPTY, Material::NONE);
    let (mut marks, mut length, mut place) = (Marks { white: 0, slashes: 0 }, 0, 0);
    for &byte in &text.as_bytes()[..text.len().min(LONGEST_BOARD)] {
        let symbol = &SYMBOLS[usize::from(byte)];
        if symbol.width == 0 {
            break;
        }
        // The text starts at the eighth rank.
        let square = (place % 64) ^ 56;
        pieces.toggle(&symbol.placements[square]);
        marks.white |= symbol.marks[square].white;
        marks.slashes |= symbol.marks[square].slashes;
        material += symbol.material;
        place += symbol.width;
        length += 1;
    }
    let rest = &text[length..];
    let is_whole = (place, marks.slashes) == (64 + 7 * SLASH, AFTER_SLASHES);
    if !is_whole || rest.starts_with(|c| !is_blank(c)) {
        return read_after_blanks(text);
    }
    Ok((Setup::with_pieces(pieces, material, Bitboard(marks.white)), rest))
}

/// For a `text` that does not begin with a board.
#[cold]
fn read_after_blanks(text: &str) -> Result<(Setup, &str), FenError> {
    let trimmed = text.trim_start_matches(is_blank);
    if trimmed.len() < text.len() { read_board(trimmed) } else { Err(fault(text)) }
}

/// What is wrong with the field that begins `text`, and did not read.
fn fault(text: &str) -> FenError {
    let text: &str = text.split(is_blank).next().unwrap_or_default();
    let width = |c: char| SYMBOLS.get(c as usize).map_or(0, |symbol| symbol.width);
    if text.is_empty() {
        return FenError::Missing { field: FenField::Board };
    }
    if let Some(found) = text.chars().find(|&c| width(c) == 0) {
        return FenError::Unexpected { field: FenField::Board, found };
    }
    let count = text.split('/').count();
    let widths = text.split('/').map(|rank| rank.chars().map(width).sum());
    match Rank::ALL.into_iter().rev().zip(widths).find(|&(_, squares)| squares != 8) {
        Some((rank, squares)) if count == 8 => FenError::RankLength { rank, squares },
        _ => FenError::RankCount { count },
    }
}
