//! A bound on where each piece can ever stand.
//!
//! Every piece starts out as a wall that never moves and is never taken. Whatever move the walls
//! allow widens the bound, and may bring a wall down, until nothing changes. Then no legal move
//! leads out of the bound, but for those after which the winner cannot mate (see `endings`); so by
//! induction his mate, if he has one, lies inside it. Pins, checks and whose turn it is only forbid
//! moves, so ignoring them is safe, and nothing is assumed about how the position arose.

mod endings;
mod ranges;

use board_core::{Bitboard, ByColor, Color, Square, attacks};

use super::setwise::{attacked, diagonal, forward, touched, touched_by};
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
    capturable: Bitboard,
    /// The pawns that may take something.
    capturing_pawns: Bitboard,
    /// The squares on which something of each side may be taken.
    capturable_on: ByColor<Bitboard>,
    /// The squares on which each side may take something.
    captures_on: ByColor<Bitboard>,
    /// A piece whose capture is left out, if any.
    spared: Bitboard,
}

impl<'a> Reach<'a> {
    /// `None` if a promotion makes too much possible for the bound to be of use.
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
        self.capturable_on[color] |= piece;
        self.capturable |= piece;
        self.ranges[piece.index()] = Bitboard::EMPTY;
        self.saturated()
    }

    fn at_rest(position: &'a Position, winner: Color, spared: Bitboard) -> Reach<'a> {
        let mut reach = Reach {
            position,
            winner,
            ranges: [Bitboard::EMPTY; 64],
            mobile: Bitboard::EMPTY,
            capturable: Bitboard::EMPTY,
            capturing_pawns: Bitboard::EMPTY,
            capturable_on: ByColor::from_fn(|color| {
                position.by_color(color) - position.king(color) - spared
            }),
            captures_on: ByColor::from_fn(|color| {
                touched_by(position, color, position.board.pawns())
            }),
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
                grown |= self.widen(pawn, range);
                if self.may_promote(pawn) {
                    grown |= self.promote(pawn)?;
                }
            }
            for piece in self.position.occupied() - pawns - kings {
                grown |= self.widen(piece, self.piece_range(piece));
            }
            // The kings wait for the rest, whose ranges tell what they guard.
            if self.mark_capturable() | grown {
                continue;
            }
            for king in kings {
                grown |= self.widen(king, self.king_range(king));
            }
            if !grown {
                return Some(self);
            }
        }
    }

    /// Lets a pawn of the loser's go anywhere, as some promoted piece. That leaves something to
    /// prove only against a single piece, and while his king is smothered.
    fn promote(&mut self, pawn: Square) -> Option<bool> {
        let loser = !self.winner;
        if self.color(pawn) != loser || !self.has_one_piece() || !self.is_smothered() {
            return None;
        }
        let anywhere = !self.closed(loser);
        self.captures_on[loser] |= anywhere;
        Some(self.widen(pawn, anywhere))
    }

    pub(super) fn may_promote(&self, piece: Square) -> bool {
        self.position.board.pawns().contains(piece) && (self.range(piece) & END_RANKS).any()
    }

    /// The squares on which `piece` may ever stand.
    pub(super) fn range(&self, piece: Square) -> Bitboard {
        self.ranges[piece.index()]
    }

    /// The pieces that never move and are never taken.
    pub(super) fn walls(&self) -> Bitboard {
        self.position.occupied() - self.mobile - self.capturable
    }

    /// The squares that `color` attacks for ever. A pinned piece still gives check.
    pub(super) fn guarded(&self, color: Color) -> Bitboard {
        touched_by(self.position, color, self.walls()) | self.guarded_by_crowd(color)
    }

    /// What the bishops of `color` attack for ever if they are shut in together, alone, with one
    /// square to spare: any square that sees two of theirs, since only one of those can be empty.
    fn guarded_by_crowd(&self, color: Color) -> Bitboard {
        let crowd = (self.position.pieces(color, Role::Bishop) & self.mobile) - self.capturable;
        let mut guarded = Bitboard::EMPTY;
        for bishop in crowd {
            let cage = self.range(bishop);
            let stays_in = |piece| crowd.contains(piece) && self.range(piece) == cage;
            let stays_out = |piece| (self.range(piece) & cage).is_empty();
            if !(cage - crowd).more_than_one()
                && self.position.occupied().iter().all(|piece| stays_in(piece) || stays_out(piece))
            {
                let sees_two =
                    |&square: &Square| (attacks::bishop(square, !cage) & cage).more_than_one();
                guarded.extend(diagonal(cage).iter().filter(sees_two));
            }
        }
        guarded
    }

    /// The squares that a `piece` of the winner's may ever attack. A slider may stop anywhere
    /// along a line, so the first square of each line is enough.
    #[inline]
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
            self.capturable_on[color] |= new;
        }
        self.captures_on[color] |=
            if role == Role::Pawn { touched(color, role, new) } else { range };
        if role == Role::Pawn && (new - piece.file()).any() {
            self.capturing_pawns |= piece;
        }
        true
    }

    /// Marks the pieces that may be taken, and says whether any of them is new.
    fn mark_capturable(&mut self) -> bool {
        let before = self.capturable;
        for piece in self.position.occupied() - self.position.board.kings() - self.spared - before {
            if (self.range(piece) & self.captures_on[!self.color(piece)]).any() {
                self.capturable |= piece;
            }
        }
        self.capturable != before
    }
}
