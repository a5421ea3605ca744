//! Where the king and the rook go when they castle.

use core::fmt;

use board_core::{Bitboard, Color, File, Square, attacks};

use super::{Position, home_rank};
use crate::Move;

/// The side of the king on which the castling rook stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CastlingSide {
    /// Towards the h-file, `O-O`: the king ends on g and the rook on f.
    KingSide,
    /// Towards the a-file, `O-O-O`: the king ends on c and the rook on d.
    QueenSide,
}

impl CastlingSide {
    /// The king's side, then the queen's.
    pub const ALL: [CastlingSide; 2] = [CastlingSide::KingSide, CastlingSide::QueenSide];

    #[inline(always)]
    pub(crate) fn of(king: Square, rook: Square) -> CastlingSide {
        if rook > king { CastlingSide::KingSide } else { CastlingSide::QueenSide }
    }

    /// The squares of the king's rank on this side of it.
    #[inline(always)]
    pub(crate) fn wing(self, king: Square) -> Bitboard {
        let lower = Bitboard(Bitboard::from(king).0 - 1);
        match self {
            CastlingSide::KingSide => (!lower - king) & king.rank(),
            CastlingSide::QueenSide => lower & king.rank(),
        }
    }

    /// The one of `rooks` that is furthest from the king on this side.
    #[inline(always)]
    pub(crate) fn outermost(self, king: Square, rooks: Bitboard) -> Option<Square> {
        let rooks = rooks & self.wing(king);
        if self == CastlingSide::KingSide { rooks.last() } else { rooks.first() }
    }
}

/// Writes `kingside` or `queenside`.
impl fmt::Display for CastlingSide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            CastlingSide::KingSide => "kingside",
            CastlingSide::QueenSide => "queenside",
        })
    }
}

/// One way to castle: the squares from which the king and its rook start.
#[derive(Clone, Copy)]
pub(crate) struct Castling {
    pub(crate) king: Square,
    pub(crate) rook: Square,
}

impl Castling {
    #[inline(always)]
    pub(crate) fn side(self) -> CastlingSide {
        CastlingSide::of(self.king, self.rook)
    }

    #[inline(always)]
    fn square(self, king_side: File, queen_side: File) -> Square {
        Square::new(if self.rook > self.king { king_side } else { queen_side }, self.king.rank())
    }

    #[inline(always)]
    pub(crate) fn king_to(self) -> Square {
        self.square(File::G, File::C)
    }

    #[inline(always)]
    pub(crate) fn rook_to(self) -> Square {
        self.square(File::F, File::D)
    }

    /// The squares that the king crosses or ends on.
    #[inline(always)]
    pub(crate) fn king_path(self) -> Bitboard {
        attacks::between(self.king, self.king_to()) | self.king_to()
    }

    /// The squares that must be empty.
    #[inline(always)]
    pub(crate) fn both_paths(self) -> Bitboard {
        let rook_path = attacks::between(self.rook, self.rook_to()) | self.rook_to();
        (self.king_path() | rook_path) - self.king - self.rook
    }

    /// Whether king and rook start as in ordinary chess.
    #[inline(always)]
    pub(crate) fn is_ordinary(self) -> bool {
        self.king.file() == File::E && matches!(self.rook.file(), File::A | File::H)
    }

    #[inline(always)]
    pub(crate) fn to_move(self) -> Move {
        Move::new(self.king, if self.is_ordinary() { self.king_to() } else { self.rook })
    }

    /// The inverse of [`to_move`](Self::to_move), for a side whose pieces are `own`.
    #[inline(always)]
    pub(super) fn from_move(mv: Move, own: Bitboard) -> Castling {
        let (king, to) = (mv.from(), mv.to());
        let corner = Square::new(if to > king { File::H } else { File::A }, to.rank());
        Castling { king, rook: if own.contains(to) { to } else { corner } }
    }
}

impl Position {
    /// The rook with which `color` keeps the right to castle on `side`.
    #[inline]
    pub fn castling_rook(&self, color: Color, side: CastlingSide) -> Option<Square> {
        (self.rights & home_rank(color) & side.wing(self.king(color))).first()
    }

    /// The side to which a legal move castles, if it does.
    #[inline]
    pub fn castling_side(&self, mv: Move) -> Option<CastlingSide> {
        self.castling_of(mv).map(Castling::side)
    }

    /// Whether some castling right is one that only Chess960 has.
    pub fn is_chess960(&self) -> bool {
        Color::ALL.into_iter().any(|color| self.castlings(color).any(|way| !way.is_ordinary()))
    }

    /// The ways in which `color` keeps the right to castle, the king's side first.
    #[inline(always)]
    pub(crate) fn castlings(&self, color: Color) -> impl Iterator<Item = Castling> + use<> {
        let king = self.king(color);
        let rooks = (self.rights & home_rank(color)) - king;
        rooks.iter().rev().map(move |rook| Castling { king, rook })
    }

    /// The right that `mv` uses, if it is a castling move.
    #[inline]
    pub(crate) fn castling_of(&self, mv: Move) -> Option<Castling> {
        if !(self.rights & self.board.kings() & self.ours).contains(mv.from()) {
            return None;
        }
        let way = Castling::from_move(mv, self.ours);
        ((self.castling_rooks() & self.ours).contains(way.rook) && way.to_move() == mv)
            .then_some(way)
    }

    /// `rooks`, and the kings that may castle with them.
    pub(super) fn with_their_kings(&self, rooks: Bitboard) -> Bitboard {
        let castlers = Color::ALL.into_iter().filter(|&color| (rooks & home_rank(color)).any());
        castlers.fold(rooks, |rights, color| rights | self.king(color))
    }
}
