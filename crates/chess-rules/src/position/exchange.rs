//! Static exchange evaluation.

use arrayvec::ArrayVec;
use board_core::{Bitboard, Color, Square};

use super::{END_RANKS, Position, behind};
use crate::{Move, Role};

impl Position {
    /// Static exchange evaluation: what a legal move gains, in the caller's `value` of each role, if
    /// both sides then take on its end square for as long as that pays.
    ///
    /// A side takes with its least valuable piece that legally can, so pins and checks count; among
    /// equals, with the one nearest its own first rank, then the a-file. A pawn that takes back on
    /// its last rank becomes a queen. Castling gains nothing, and the king's value is never asked.
    ///
    /// ```
    /// use chess_rules::{Position, Role};
    ///
    /// let value = |role: Role| [100, 300, 320, 500, 900][role.index()];
    /// let position: Position = "4k3/8/2p5/3p4/8/8/3R4/4K3 w - - 0 1".parse()?;
    /// assert_eq!(position.see("d2d5".parse()?, value), 100 - 500);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn see(&self, mv: Move, value: impl Fn(Role) -> i32) -> i32 {
        let (from, to) = (mv.from(), mv.to());
        let plays_a_piece = !mv.is_null() && self.castling_of(mv).is_none();
        let Some(mover) = self.role_at(from).filter(|_| plays_a_piece) else { return 0 };
        // Wide enough for any values. No legal capture takes a king, so it need only be last.
        let worth = |role: Role| if role == Role::King { 1 << 40 } else { i64::from(value(role)) };

        let mut occupied: Bitboard = (self.occupied() - from) | to;
        if self.is_en_passant(mv) {
            occupied -= behind(self.turn(), to);
        }
        let mut target: Role = mv.promotion().unwrap_or(mover);
        let mut gains: ArrayVec<i64, 64> = ArrayVec::new();
        gains.push(self.captured_role(mv).map_or(0, worth) + worth(target) - worth(mover));
        let mut side: Color = !self.turn();
        while target != Role::King
            && let Some((square, taker)) = self.cheapest_taker(to, side, occupied, worth)
        {
            let promotes = taker == Role::Pawn && END_RANKS.contains(to);
            let arrived = if promotes { Role::Queen } else { taker };
            gains.push(worth(target) + worth(arrived) - worth(taker));
            (occupied, target, side) = (occupied - square, arrived, !side);
        }
        // Backwards: each side after the first takes only if that pays.
        let balance: i64 = gains.iter().rev().fold(0, |reply, gain| gain - reply.max(0));
        balance.clamp(i32::MIN.into(), i32::MAX.into()) as i32
    }

    /// The least valuable piece with which `side` may take on `target`, if only `occupied` is left.
    #[inline(always)]
    fn cheapest_taker(
        &self,
        target: Square,
        side: Color,
        occupied: Bitboard,
        worth: impl Fn(Role) -> i64,
    ) -> Option<(Square, Role)> {
        let (king, flip) = (self.king(side), 56 * side.index());
        let mut attackers: Bitboard = self.attackers_among(target, side, occupied);
        loop {
            let pieces =
                attackers.iter().filter_map(|square| Some((square, self.role_at(square)?)));
            let (square, role) =
                pieces.min_by_key(|&(square, role)| (worth(role), square.index() ^ flip))?;
            let king: Square = if role == Role::King { target } else { king };
            if (self.attackers_among(king, !side, occupied - square) - target).is_empty() {
                return Some((square, role));
            }
            attackers -= square;
        }
    }
}
