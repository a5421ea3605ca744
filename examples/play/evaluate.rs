//! What the computer knows of each game: material, and a little about where it stands.

use board_core::{Bitboard, Color, Square};
use dama_rules::RuleOption;

use crate::engine::Evaluate;

/// From 0 in a corner to 6 in the middle.
fn centrality(square: Square) -> i32 {
    let from_edge = |index: usize| index.min(7 - index) as i32;
    from_edge(square.file().index()) + from_edge(square.rank().index())
}

/// From 0 on a side's own back rank to 7 on the far one.
fn advance(side: Color, square: Square) -> i32 {
    side.relative_rank(square.rank()).index() as i32
}

mod chess {
    use chess_rules::{Move, Position, Role};

    use super::*;

    fn worth(role: Role) -> i32 {
        [100, 310, 330, 500, 900, 0][role.index()]
    }

    fn score_of(position: &Position, side: Color) -> i32 {
        let enemy_officers = position.by_color(!side) - position.by_role(Role::Pawn);
        let is_ending = enemy_officers.len() <= 3;
        let placing = |role, square| match role {
            Role::Pawn if is_ending => 3 * advance(side, square).pow(2),
            Role::Pawn => advance(side, square) * centrality(square),
            Role::Knight | Role::Bishop => 6 * centrality(square),
            Role::Rook | Role::Queen => centrality(square),
            Role::King if is_ending => 10 * centrality(square),
            Role::King => -10 * centrality(square) - 10 * advance(side, square),
        };
        let of_role = |role| -> i32 {
            position.pieces(side, role).iter().map(|at| worth(role) + placing(role, at)).sum()
        };
        // A lone king is mated only with the other king's help.
        let distance = i32::from(position.king(side).distance(position.king(!side)));
        let pursuit = if position.by_color(!side).several() { 0 } else { -15 * distance };
        Role::ALL.into_iter().map(of_role).sum::<i32>() + pursuit
    }

    impl Evaluate for Position {
        #[inline]
        fn evaluate(&self) -> i32 {
            if Color::ALL.into_iter().all(|side| self.has_insufficient_material(side)) {
                return 0;
            }
            score_of(self, self.turn()) - score_of(self, !self.turn())
        }

        /// The most valuable victim first, by the least valuable piece.
        #[inline]
        fn promise(&self, mv: Move) -> i32 {
            let mover = self.role_at(mv.from()).map_or(0, worth);
            let gain = self.captured_role(mv).map_or(0, |victim| 10 * worth(victim) - mover);
            gain + mv.promotion().map_or(0, worth) + centrality(mv.to()) - centrality(mv.from())
        }
    }
}

mod dama {
    use dama_rules::{Move, Position, Role};

    use super::*;

    fn score_of(position: &Position, side: Color) -> i32 {
        let (men, kings) = (position.pieces(side, Role::Man), position.pieces(side, Role::King));
        // Men on the back rank keep the opponent from crowning.
        let man = |square| 100 + [8, 0, 2, 4, 7, 11, 16, 0][advance(side, square) as usize];
        let king = if position.rules().has(RuleOption::FlyingKings) { 280 } else { 150 };
        men.iter().map(man).sum::<i32>() + kings.iter().map(|at| king + centrality(at)).sum::<i32>()
    }

    /// How far the `hunters` are from their nearest prey, all told.
    fn remoteness(hunters: Bitboard, prey: Bitboard) -> i32 {
        let nearest = |hunter: Square| prey.iter().map(|square| hunter.distance(square)).min();
        hunters.iter().filter_map(nearest).map(i32::from).sum()
    }

    impl Evaluate for Position {
        #[inline]
        fn evaluate(&self) -> i32 {
            let lead = score_of(self, self.turn()) - score_of(self, !self.turn());
            let leader = if lead > 0 { self.turn() } else { !self.turn() };
            let gap = remoteness(self.pieces(leader, Role::King), self.by_color(!leader));
            // The side that is ahead wants to close in and to exchange.
            lead + lead * 4 / (4 + self.occupied().len() as i32) - lead.signum() * gap
        }

        #[inline]
        fn promise(&self, mv: Move) -> i32 {
            2 * mv.victims().len() as i32
                + i32::from(mv.is_crowning())
                + 4 * i32::from(mv.is_huff())
        }
    }
}
