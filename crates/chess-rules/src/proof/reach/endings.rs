//! Moves after which the winner cannot mate, and which the bound may therefore leave out.

use board_core::{Bitboard, Color, Square, attacks};

use super::Reach;
use crate::Role;
use crate::proof::setwise::{around, diagonal, forward, straight, touched, touched_by};

impl Reach<'_> {
    /// Where a move of `piece`, not a king, ends the winner's hopes. It is always by a check to a
    /// king that is a wall.
    #[inline]
    pub(super) fn fatal(&self, piece: Square) -> Bitboard {
        let color = self.color(piece);
        if !self.walls().contains(self.position.king(!color)) {
            Bitboard::EMPTY
        } else if color == self.winner {
            self.last_piece_lost(piece)
        } else {
            self.winner_mated(piece)
        }
    }

    /// Whether the winner has no more than one piece besides his king.
    pub(super) fn has_one_piece(&self) -> bool {
        !(self.position.by_color(self.winner) - self.position.board.kings()).more_than_one()
    }

    /// Whether the loser's king is a wall, and has walls of his own on every side.
    pub(super) fn is_smothered(&self) -> bool {
        let king = self.position.king(!self.winner);
        let walls = self.walls() & self.position.by_color(!self.winner);
        ((attacks::king(king) | king) - walls).is_empty()
    }

    /// Where the winner's only piece would touch a smothered king and not mate, because the king
    /// or a wall can take it. Nothing else answers that check, and nothing is left to pin the wall.
    fn last_piece_lost(&self, piece: Square) -> Bitboard {
        if !self.has_one_piece() || !self.is_smothered() {
            return Bitboard::EMPTY;
        }
        let (position, loser) = (self.position, !self.winner);
        let (king, own_king) = (position.king(loser), position.king(self.winner));
        let walls = self.walls() - king;
        let unprotected = attacks::king(king) - around(self.range(own_king));
        touched(loser, self.role(piece), king.into())
            & (unprotected | touched_by(position, loser, walls))
    }

    /// Where a `piece` of the loser's would mate the winner, whom the other walls leave no step.
    fn winner_mated(&self, piece: Square) -> Bitboard {
        let (position, winner, walls) = (self.position, self.winner, self.walls());
        let (king, own_walls) = (position.king(winner), walls & position.by_color(winner));
        if (attacks::king(king) - own_walls - touched_by(position, !winner, walls - piece)).any() {
            return Bitboard::EMPTY;
        }
        let mut parries = Bitboard::EMPTY;
        for defender in position.by_color(winner) - king {
            parries |= self.attacks(defender);
            if self.role(defender) == Role::Pawn {
                parries |= forward(winner, self.range(defender)) & piece;
            }
        }
        // The ranges do not show what a wall would let through, or between, by moving.
        if (walls & parries).contains(piece) {
            return Bitboard::EMPTY;
        }
        // The piece touches the king, takes nothing there, and cannot be taken.
        let mut fatal =
            touched(winner, self.role(piece), king.into()) - self.capturable_on[winner] - parries;
        if (walls & attacks::king(king)).contains(piece) {
            // Or it uncovers a wall just behind it, which cannot be taken.
            let behind = (diagonal(piece.into()) & position.board.diagonal_sliders())
                | (straight(piece.into()) & position.board.straight_sliders());
            let line = attacks::line(king, piece);
            if (((behind & line & walls) - own_walls) - parries).any() {
                fatal |= !line - own_walls;
            }
        }
        fatal
    }

    /// Whether the king of `color` must give stalemate by taking `wall` from an opponent who moves
    /// only his king. The capture frees nothing at once, since the king fills the square.
    pub(super) fn stalemates(&self, color: Color, wall: Square) -> bool {
        let near = attacks::king(wall) | wall;
        let refuges = !(self.closed(!color) | self.guarded(color) | near);
        (self.range(self.position.king(!color)) - near).iter().all(|king| {
            (attacks::king(king) & refuges).is_empty()
                && (self.screens(color, king) & near).is_empty()
        })
    }
}
