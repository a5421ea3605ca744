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
/// The places at which the slashes belong: after each eighth square.
const SLASH_PLACES: u64 = 0x0101_0101_0101_0100;

/// What a byte of the field means, in a form that needs no branch.
#[derive(Clone, Copy)]
struct Symbol {
    /// The piece, on each square.
    placements: &'static [Placement; 64],
    material: Material,
    /// The squares that it stands for; zero for a byte that does not belong.
    width: usize,
    /// All ones if it is so, else zero.
    is_white: u64,
    is_slash: u64,
}

static SYMBOLS: [Symbol; 128] = {
    let foreign = Symbol {
        placements: placements(Color::White, Code::EMPTY),
        material: Material::NONE,
        width: 0,
        is_white: 0,
        is_slash: 0,
    };
    const_array!(128, |byte| match (byte as u8, Piece::from_char(byte as u8 as char)) {
        (_, Some(Piece { color, role })) => Symbol {
            placements: placements(color, Code::of(role)),
            material: Material::of(color, Code::of(role)),
            width: 1,
            is_white: if matches!(color, Color::White) { !0 } else { 0 },
            ..foreign
        },
        (digit @ b'1'..=b'8', _) => Symbol { width: (digit - b'0') as usize, ..foreign },
        (b'/', _) => Symbol { width: SLASH, is_slash: !0, ..foreign },
        _ => foreign,
    })
};

/// The pieces, and the text after them.
pub(super) fn read_board(text: &str) -> Result<(Setup, &str), FenError> {
    let text = text.trim_start_matches(is_blank);
    let (mut pieces, mut white, mut slashes) = (Placement::EMPTY, 0, 0);
    let (mut material, mut length, mut place) = (Material::NONE, 0, 0);
    for &byte in &text.as_bytes()[..text.len().min(LONGEST_BOARD)] {
        let Some(symbol) = SYMBOLS.get(usize::from(byte)).filter(|symbol| symbol.width != 0) else {
            break;
        };
        // The text starts at the eighth rank.
        pieces.toggle(&symbol.placements[(place % 64) ^ 56]);
        material += symbol.material;
        white |= symbol.is_white & 1 << (place % 64);
        slashes |= symbol.is_slash & 1 << (place % 64);
        place += symbol.width;
        length += 1;
    }
    let rest = &text[length..];
    if (place, slashes) != (64 + 7 * SLASH, SLASH_PLACES) || rest.starts_with(|c| !is_blank(c)) {
        return Err(fault(text));
    }
    Ok((Setup::with_pieces(pieces, material, Bitboard(white).flip_ranks()), rest))
}

/// What is wrong with the field that begins `text`, and did not read.
#[cold]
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
