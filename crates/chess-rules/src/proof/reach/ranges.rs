//! Where each kind of piece can go, given the walls that still stand.

use board_core::{Bitboard, Color, Rank, Square};

use super::Reach;
use crate::Role;
use crate::proof::setwise::{ahead, around, attacked, flood, forward, touched};

impl Reach<'_> {
    /// The squares that are closed to the pieces of `color`: its own walls, a king that is one, and
    /// the spared piece. Any other wall can be taken by a piece that gets to it.
    pub(super) fn closed(&self, color: Color) -> Bitboard {
        (self.walls() & (self.position.by_color(color) | self.position.board.kings())) | self.spared
    }

    pub(super) fn piece_range(&self, piece: Square) -> Bitboard {
        let (color, role) = (self.color(piece), self.role(piece));
        let starts = self.range(piece) | self.castled(piece);
        let fatal = self.fatal(piece);
        if fatal.is_empty() {
            return flood(starts, !self.closed(color), |from| touched(color, role, from));
        }
        // A slider may still pass over a square on which it must not stop.
        let moves = |all, from| all | attacked(color, role, from, self.walls());
        flood(starts, !(self.closed(color) | fatal), |from| from.iter().fold(from, moves))
    }

    pub(super) fn king_range(&self, king: Square) -> Bitboard {
        let color = self.color(king);
        let open = !(self.closed(color) | self.guarded(!color));
        let mut range = flood(self.range(king) | self.castled(king), open - self.walls(), around);
        let may_stalemate =
            range.more_than_one() && self.spared.is_empty() && self.moves_only_king(!color);
        for wall in around(range) & open & self.walls() {
            if !(may_stalemate && self.stalemates(color, wall)) {
                range |= wall;
            }
        }
        range
    }

    /// Where castling may put `piece`. In Chess960 it can free a king and a rook that have no
    /// other move.
    fn castled(&self, piece: Square) -> Bitboard {
        let mut squares = Bitboard::EMPTY;
        for way in self.position.castlings(self.color(piece)) {
            if (way.both_paths() & self.walls()).is_empty() {
                if piece == way.king {
                    squares |= way.king_to();
                } else if piece == way.rook {
                    squares |= way.rook_to();
                }
            }
        }
        squares
    }

    pub(super) fn pawn_range(&self, pawn: Square) -> Bitboard {
        let color = self.color(pawn);
        // A double step may pass over a square, and be answered en passant.
        let at_home = pawn.rank() == color.relative_rank(Rank::Second);
        let fatal = if at_home { Bitboard::EMPTY } else { self.fatal(pawn) };
        // To take the winner's only piece leaves him nothing to mate with.
        let ends_it = color != self.winner && self.has_one_piece();
        let capturable_on = if ends_it { Bitboard::EMPTY } else { self.capturable_on[!color] };
        let landings = touched(color, Role::Pawn, self.range(pawn)) & capturable_on;
        let mut range = Bitboard::EMPTY;
        for from in landings | pawn {
            let path = ahead(color, from.into());
            let stops = (self.walls() | fatal | self.pawn_stops(pawn, from)) & path;
            range |= (path - stops - ahead(color, stops)) | from;
        }
        range
    }

    /// The squares that other pawns keep `pawn` from, as it goes straight on from `from`.
    ///
    /// A pawn that is never taken and never takes stays on its file, and so stays in front of any
    /// that is once behind it. That one stops short of the furthest square in its range.
    fn pawn_stops(&self, pawn: Square, from: Square) -> Bitboard {
        let color = self.color(pawn);
        let path = ahead(color, from.into());
        let lasting = self.position.board.pawns() - self.capturable - self.capturing_pawns;
        let mut stops = Bitboard::EMPTY;
        for other in lasting & self.mobile & path {
            let range = self.range(other);
            if from == pawn || (range - path).is_empty() {
                stops |= range - forward(!color, range);
            }
        }
        stops
    }
}
