//! The numbers of which a position's key is the exclusive or. They are a stored format.

use board_core::internal::{const_array, split_mix};
use board_core::{Bitboard, Square};

use super::{Board, Code, Piece};

const SEED: u64 = u64::from_be_bytes(*b"chesskey");

pub(super) const BLACK_TO_MOVE: u64 = split_mix(SEED, 13 * 64);

/// Pieces on their squares: their bits in a position's board and key. These lie as in a position,
/// so that vector instructions can apply all four words at once.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(C, align(32))]
pub(crate) struct Placement {
    pub(crate) board: Board,
    pub(super) key: u64,
}

impl Placement {
    pub(crate) const EMPTY: Placement = Placement { board: Board::EMPTY, key: 0 };

    pub(super) const fn of(piece: Piece, square: Square) -> Placement {
        let mut board = Board::EMPTY;
        board.put(Code::of(piece.role), Bitboard::from_square(square));
        let index: usize = 64 * (6 * piece.color.index() + piece.role.index()) + square.index();
        Placement { board, key: split_mix(SEED, index as u64) }
    }

    #[inline(always)]
    pub(crate) fn toggle(&mut self, other: &Placement) {
        self.board.toggle(&other.board);
        self.key ^= other.key;
    }
}

/// By the square of a castling rook or of a legal capture en passant; zero at 64, for none.
static RIGHTS: [u64; 65] = const_array!(65, |square| match square {
    0..64 => split_mix(SEED, 12 * 64 + square as u64),
    _ => 0,
});

/// For the square of a castling rook or of a capture en passant.
#[inline(always)]
pub(super) fn right(square: Square) -> u64 {
    RIGHTS[square.index()]
}

/// For up to two squares of castling rooks or of a capture en passant.
#[inline(always)]
pub(super) fn rights(squares: Bitboard) -> u64 {
    let of_first = |squares: Bitboard| RIGHTS[squares.0.trailing_zeros() as usize];
    of_first(squares) ^ of_first(squares.without_first())
}

/// Mixing two sets when asked costs less than keeping a second key up on every move.
#[inline(always)]
pub(super) fn pawns(white: Bitboard, black: Bitboard) -> u64 {
    split_mix(split_mix(SEED, white.0), black.0)
}
