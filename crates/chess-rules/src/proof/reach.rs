//! A bound on where each piece can ever stand.
//!
//! Every piece starts out as a wall that never moves and is never taken. Whatever move the walls
//! allow widens the bound, and may bring a wall down, until nothing changes. Then no legal move
//! leads out of the bound, but for some that end the game without the winner's mate; so by
//! induction his mate, if he has one, lies inside it. Pins, checks and whose turn it is only forbid
//! moves, so ignoring them is safe, and nothing is assumed about how the position arose.

use board_core::{Bitboard, ByColor, Color, Rank, Square, attacks};

use super::steps::{ahead, around, attacked, flood, forward, touched, touched_by};
use crate::position::END_RANKS;
use crate::{Position, Role};

/// What can become of the pieces of a position. A piece is named by the square it stands on now.
pub(super) struct Reach<'a> {
    pub(super) position: &'a Position,
    /// The side whose mate is in question.
    pub(super) winner: Color,
    /// For each piece, all the squares on which it may ever stand.
    ranges: [Bitboard; 64],
    /// The pieces that may move.
    mobile: Bitboard,
    /// The pieces that may be taken.
    mortal: Bitboard,
    /// The pawns that may take something.
    straying: Bitboard,
    /// The squares on which something of each side may be taken.
    prey: ByColor<Bitboard>,
    /// The squares on which each side may take something.
    raids: ByColor<Bitboard>,
    /// A piece whose capture is left out, if any.
    spared: Bitboard,
}

impl<'a> Reach<'a> {
    /// `None` if a pawn may promote: too much is possible then for the bound to be of use.
    pub(super) fn of(position: &'a Position, winner: Color) -> Option<Reach<'a>> {
        Reach::at_rest(position, winner, Bitboard::EMPTY).saturated()
    }

    /// The bound for as long as `piece` is not taken; `None` if it may move meanwhile. It must be
    /// neither a pawn nor a king, and not stand beside the enemy king.
    #[cfg(feature = "alloc")]
    pub(super) fn sparing(position: &'a Position, winner: Color, piece: Square) -> Option<Self> {
        let reach = Reach::at_rest(position, winner, piece.into()).saturated()?;
        reach.walls().contains(piece).then_some(reach)
    }

    /// The bound from the moment that the spared `piece` is taken.
    #[cfg(feature = "alloc")]
    pub(super) fn after_taking(mut self, piece: Square) -> Option<Reach<'a>> {
        let color = self.color(piece);
        self.spared = Bitboard::EMPTY;
        self.prey[color] |= piece;
        self.mortal |= piece;
        self.ranges[piece.index()] = Bitboard::EMPTY;
        self.saturated()
    }

    fn at_rest(position: &'a Position, winner: Color, spared: Bitboard) -> Reach<'a> {
        let mut reach = Reach {
            position,
            winner,
            ranges: [Bitboard::EMPTY; 64],
            mobile: Bitboard::EMPTY,
            mortal: Bitboard::EMPTY,
            straying: Bitboard::EMPTY,
            prey: ByColor::from_fn(|color| {
                position.by_color(color) - position.king(color) - spared
            }),
            raids: ByColor::from_fn(|color| touched_by(position, color, position.board.pawns())),
            spared,
        };
        for piece in position.occupied() {
            reach.ranges[piece.index()] = piece.into();
        }
        // To take en passant is to take the pawn as if it had gone one step. Later double steps
        // need no such care: the square passed is in the pawn's range.
        if let Some(passed) = position.en_passant() {
            for pawn in forward(!position.turn(), passed.into()) {
                reach.widen(pawn, passed.into());
            }
        }
        reach
    }

    fn saturated(mut self) -> Option<Reach<'a>> {
        let (pawns, kings) = (self.position.board.pawns(), self.position.board.kings());
        loop {
            let mut grown = false;
            for pawn in pawns {
                let range = self.pawn_range(pawn);
                if (range & END_RANKS).any() {
                    return None;
                }
                grown |= self.widen(pawn, range);
            }
            for piece in self.position.occupied() - pawns - kings {
                grown |= self.widen(piece, self.piece_range(piece));
            }
            for king in kings {
                grown |= self.widen(king, self.king_range(king));
            }
            if !(self.note_victims() | grown) {
                return Some(self);
            }
        }
    }

    /// The squares on which `piece` may ever stand.
    pub(super) fn range(&self, piece: Square) -> Bitboard {
        self.ranges[piece.index()]
    }

    /// The pieces that never move and are never taken.
    pub(super) fn walls(&self) -> Bitboard {
        self.position.occupied() - self.mobile - self.mortal
    }

    /// The squares that the walls of `color` attack for ever. A pinned piece still gives check.
    pub(super) fn guarded(&self, color: Color) -> Bitboard {
        touched_by(self.position, color, self.walls())
    }

    /// The squares that a `piece` of the winner's may ever attack. A slider may stop anywhere
    /// along a line, so the first square of each line is enough.
    pub(super) fn attacks(&self, piece: Square) -> Bitboard {
        touched(self.color(piece), self.role(piece), self.range(piece))
    }

    /// The squares from which `piece` may attack `target`.
    pub(super) fn posts(&self, piece: Square, target: Square) -> Bitboard {
        attacked(!self.color(piece), self.role(piece), target, self.walls()) & self.range(piece)
    }

    /// The squares by leaving which the king of `color` may uncover a check on `target`.
    pub(super) fn screens(&self, color: Color, target: Square) -> Bitboard {
        let king = self.position.king(color);
        let mut screens = Bitboard::EMPTY;
        for piece in self.position.by_color(color) - king - self.position.board.pawns() {
            for post in self.posts(piece, target) {
                screens |= attacks::between(post, target);
            }
        }
        (screens & self.range(king)) - attacks::king(target)
    }

    /// Whether play can go on after no move of `color` but its king's single steps.
    pub(super) fn moves_only_king(&self, color: Color) -> bool {
        let pieces = self.position.by_color(color) - self.position.king(color);
        (pieces & self.mobile).is_empty() && self.position.castlings(color).next().is_none()
    }

    pub(super) fn role(&self, piece: Square) -> Role {
        self.position.role_at(piece).unwrap_or(Role::Pawn)
    }

    fn color(&self, piece: Square) -> Color {
        let turn = self.position.turn();
        if self.position.ours.contains(piece) { turn } else { !turn }
    }

    /// Adds `range` to that of `piece`, and says whether any of it is new.
    fn widen(&mut self, piece: Square, range: Bitboard) -> bool {
        let new = range - self.range(piece);
        if new.is_empty() {
            return false;
        }
        let (color, role, range) = (self.color(piece), self.role(piece), self.range(piece) | new);
        self.ranges[piece.index()] = range;
        self.mobile |= piece;
        if role != Role::King {
            self.prey[color] |= new;
        }
        self.raids[color] |= if role == Role::Pawn { touched(color, role, new) } else { range };
        if role == Role::Pawn && (new - piece.file()).any() {
            self.straying |= piece;
        }
        true
    }

    /// Marks the pieces that may be taken, and says whether any of them is new.
    fn note_victims(&mut self) -> bool {
        let before = self.mortal;
        for piece in self.position.occupied() - self.position.board.kings() - self.spared - before {
            if (self.range(piece) & self.raids[!self.color(piece)]).any() {
                self.mortal |= piece;
            }
        }
        self.mortal != before
    }

    /// The squares that are closed to the pieces of `color`: its own walls, a king that is one, and
    /// the spared piece. Any other wall can be taken by a piece that gets to it.
    fn closed(&self, color: Color) -> Bitboard {
        (self.walls() & (self.position.by_color(color) | self.position.board.kings())) | self.spared
    }

    fn piece_range(&self, piece: Square) -> Bitboard {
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

    /// Where a `piece` of the loser's would mate the winner, which ends his hopes: it touches a king
    /// whom the other walls leave no step, takes nothing there, and cannot be taken.
    fn fatal(&self, piece: Square) -> Bitboard {
        let (position, winner) = (self.position, self.winner);
        let (king, walls) = (position.king(winner), self.walls());
        if !walls.contains(king) || self.color(piece) == winner {
            return Bitboard::EMPTY;
        }
        let barred =
            (walls & position.by_color(winner)) | touched_by(position, !winner, walls - piece);
        if (attacks::king(king) - barred).any() {
            return Bitboard::EMPTY;
        }
        touched(winner, self.role(piece), king.into()) - self.prey[winner] - self.raids[winner]
    }

    fn king_range(&self, king: Square) -> Bitboard {
        let color = self.color(king);
        let open = !(self.closed(color) | self.guarded(!color));
        let mut range = flood(self.range(king) | self.castled(king), open - self.walls(), around);
        let may_stalemate =
            range.several() && self.spared.is_empty() && self.moves_only_king(!color);
        for wall in around(range) & open & self.walls() {
            if !(may_stalemate && self.stalemates(color, wall)) {
                range |= wall;
            }
        }
        range
    }

    /// Whether the king of `color` must give stalemate by taking `wall` from an opponent who moves
    /// only his king. The capture frees nothing at once, since the king fills the square.
    fn stalemates(&self, color: Color, wall: Square) -> bool {
        let near = attacks::king(wall) | wall;
        let refuges = !(self.closed(!color) | self.guarded(color) | near);
        (self.range(self.position.king(!color)) - near).iter().all(|king| {
            (attacks::king(king) & refuges).is_empty()
                && (self.screens(color, king) & near).is_empty()
        })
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

    fn pawn_range(&self, pawn: Square) -> Bitboard {
        let color = self.color(pawn);
        // A double step may pass over a square, and be answered en passant.
        let at_home = pawn.rank() == color.relative_rank(Rank::Second);
        let fatal = if at_home { Bitboard::EMPTY } else { self.fatal(pawn) };
        let landings = touched(color, Role::Pawn, self.range(pawn)) & self.prey[!color];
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
        let lasting = self.position.board.pawns() - self.mortal - self.straying;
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
