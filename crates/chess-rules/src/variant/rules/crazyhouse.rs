//! Crazyhouse: what is taken goes to the captor's pocket, and may be dropped as a move.

use super::Rules;
use crate::movegen::validate::refuse;
use crate::position::END_RANKS;
use crate::variant::position::Pocket;
use crate::variant::{IllegalMove, Position, Setup, SetupError, Variant};
use crate::{Bitboard, Color, Move, Role, Square, attacks};

pub(in crate::variant) struct Crazyhouse;

impl Rules for Crazyhouse {
    const COUNTS_QUIET_MOVES: bool = false;

    /// With the pockets counted among the 32 pieces, the board is always one of chess.
    fn build(setup: &Setup) -> Result<crate::Position, SetupError> {
        let chess: crate::Position = setup.chess.build()?;
        let mut count: usize = chess.occupied().len();
        for color in Color::ALL {
            if setup.get_in_pocket(color, Role::King) > 0 {
                return Err(SetupError::KingInPocket { color });
            }
            count += setup.extras.pockets[color].len();
        }
        if count > 32 {
            return Err(SetupError::TooManyWithPockets { count });
        }
        let others: Bitboard = chess.occupied() - chess.board.pawns() - chess.board.kings();
        let wrong: Bitboard = setup.get_promoted() - (others - chess.castling_rooks());
        refuse(wrong, |square| SetupError::NotPromoted { square })?;
        Ok(chess)
    }

    #[inline]
    fn play(position: &mut Position, mv: Move) {
        let (us, from, to) = (position.turn(), mv.from(), mv.to());
        if let Some(role) = position.pocketed_by(mv) {
            position.extras.pockets[us].add(role);
        }
        let promoted: &mut Bitboard = &mut position.extras.promoted;
        let was_pawn: bool = promoted.contains(from) || mv.is_promotion();
        *promoted = *promoted - from - to;
        promoted.extend(was_pawn.then_some(to));
        position.chess.play_unchecked(mv);
    }

    /// No piece ever leaves the game, and one knight or bishop cannot mate.
    fn cannot_win(position: &Position, _: Color) -> bool {
        let is_in_hand = |role| Color::ALL.iter().any(|&color| position.in_pocket(color, role) > 0);
        let is_in_game = |role| position.by_role(role).any() || is_in_hand(role);
        let pockets = position.extras.pockets;
        position.occupied().len() + pockets.white.len() + pockets.black.len() <= 3
            && position.promoted().is_empty()
            && ![Role::Pawn, Role::Rook, Role::Queen].into_iter().any(is_in_game)
    }
}

impl Position {
    /// The role that a legal move puts into the mover's pocket, in crazyhouse.
    #[inline]
    pub(in crate::variant) fn pocketed_by(&self, mv: Move) -> Option<Role> {
        let victim: Role = self.chess.captured_role(mv)?;
        Some(if self.promoted().contains(mv.to()) { Role::Pawn } else { victim })
    }

    /// Hands `visit` each role that the side to move may drop, and where. Other variants have none.
    #[inline(always)]
    pub(in crate::variant) fn for_each_drop(&self, mut visit: impl FnMut(Role, Bitboard)) {
        let pocket: Pocket = self.extras.pockets[self.turn()];
        if pocket.is_empty() {
            return;
        }
        let checkers: Bitboard = self.chess.checkers();
        let targets: Bitboard = match checkers.first() {
            None => !self.occupied(),
            Some(_) if checkers.more_than_one() => return,
            Some(checker) => attacks::between(self.chess.king(self.turn()), checker),
        };
        if pocket.count(Role::Pawn) > 0 {
            visit(Role::Pawn, targets - END_RANKS);
        }
        for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
            if pocket.count(role) > 0 {
                visit(role, targets);
            }
        }
    }

    #[inline]
    pub(in crate::variant) fn validate_drop(
        &self,
        role: Role,
        square: Square,
    ) -> Result<(), IllegalMove> {
        if self.variant() != Variant::Crazyhouse {
            return Err(IllegalMove::NoDrops);
        }
        if self.in_pocket(self.turn(), role) == 0 {
            return Err(IllegalMove::NotInPocket { role });
        }
        if self.occupied().contains(square) {
            return Err(IllegalMove::DropOnPiece { square });
        }
        if role == Role::Pawn && END_RANKS.contains(square) {
            return Err(IllegalMove::PawnDropOnEndRank { square });
        }
        let king: Square = self.chess.king(self.turn());
        match self.chess.checkers().iter().find(|&by| !attacks::between(king, by).contains(square))
        {
            Some(by) => Err(crate::IllegalMove::StillInCheck { by }.into()),
            None => Ok(()),
        }
    }

    #[inline]
    pub(in crate::variant) fn play_drop(&mut self, role: Role, square: Square) {
        self.extras.pockets[self.chess.turn()].take(role);
        self.chess.drop_piece(role, square);
    }
}
