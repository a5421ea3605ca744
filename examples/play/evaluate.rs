//! What the computer knows of each game: material, and a little about where it stands.

use board_core::{Bitboard, Color, Square, Status};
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
    use chess_rules::{Capture, Move, Position, Role};

    use super::*;

    pub(super) fn worth(role: Role) -> i32 {
        [100, 310, 330, 500, 900, 0][role.index()]
    }

    #[inline]
    pub(super) fn placing(side: Color, role: Role, square: Square, is_ending: bool) -> i32 {
        match role {
            Role::Pawn if is_ending => 3 * advance(side, square).pow(2),
            Role::Pawn => advance(side, square) * centrality(square),
            Role::Knight | Role::Bishop => 6 * centrality(square),
            Role::Rook | Role::Queen => centrality(square),
            Role::King if is_ending => 10 * centrality(square),
            Role::King => -10 * centrality(square) - 10 * advance(side, square),
        }
    }

    fn score_of(position: &Position, side: Color) -> i32 {
        let enemy_officers = position.by_color(!side) - position.by_role(Role::Pawn);
        let is_ending = enemy_officers.len() <= 3;
        let of_role = |role: Role| -> i32 {
            let squares = position.pieces(side, role).iter();
            let places: i32 = squares.map(|at| placing(side, role, at, is_ending)).sum();
            worth(role) * position.piece_count(side, role) as i32 + places
        };
        // A lone king is mated only with the other king's help.
        let distance = i32::from(position.king(side).distance(position.king(!side)));
        let pursuit = if position.by_color(!side).more_than_one() { 0 } else { -15 * distance };
        Role::ALL.into_iter().map(of_role).sum::<i32>() + pursuit
    }

    impl Evaluate for Position {
        fn status(&self) -> Status {
            self.status()
        }

        #[inline]
        fn evaluate(&self) -> i32 {
            score_of(self, self.turn()) - score_of(self, !self.turn())
        }

        fn best_captures(&self, sound_only: bool) -> impl Iterator<Item = Move> {
            let is_worth_trying = move |capture: &Capture| {
                !sound_only
                    || worth(capture.victim()) >= worth(capture.role())
                    || self.see(capture.to_move(), worth) >= 0
            };
            self.captures().filter(is_worth_trying).map(Capture::to_move)
        }

        #[inline]
        fn promise(&self, mv: Move) -> i32 {
            mv.promotion().map_or(0, worth) + centrality(mv.to()) - centrality(mv.from())
        }
    }
}

mod variant {
    use std::cmp::Reverse;

    use chess_rules::variant::{Move, Position, Variant};
    use chess_rules::{Filter, Piece, Role};

    use super::chess::{placing, worth};
    use super::*;

    /// A side's pieces as chess values them, with those in its pocket.
    fn army(position: &Position, side: Color) -> i32 {
        let enemy_officers = position.by_color(!side) - position.by_role(Role::Pawn);
        let is_ending = enemy_officers.len() <= 3 && position.variant() != Variant::Crazyhouse;
        let of_role = |role: Role| -> i32 {
            let squares = position.pieces(side, role).iter();
            let standing: i32 =
                squares.map(|at| worth(role) + placing(side, role, at, is_ending)).sum();
            standing + (worth(role) + 20) * i32::from(position.in_pocket(side, role))
        };
        Role::ALL.into_iter().map(of_role).sum()
    }

    /// How closely a side's pieces stand round the enemy king.
    fn siege(position: &Position, side: Color) -> i32 {
        let Some(king) = position.king(!side) else { return 0 };
        position.by_color(side).iter().map(|at| (4 - i32::from(at.distance(king))).max(0)).sum()
    }

    /// How near a side is to the variant's own goal.
    fn score_of(position: &Position, side: Color) -> i32 {
        let of_king = |score: fn(Square) -> i32| position.king(side).map_or(0, score);
        let attack = || army(position, side) + 8 * siege(position, side);
        match position.variant() {
            Variant::Antichess => -100 * position.by_color(side).len() as i32,
            Variant::RacingKings => {
                army(position, side) / 3 + of_king(|at| 20 * (advance(Color::White, at) + 2).pow(2))
            }
            Variant::KingOfTheHill => attack() + of_king(|at| 10 * centrality(at).pow(2)),
            Variant::ThreeCheck => attack() + 250 * i32::from(position.checks_given(side)).pow(2),
            _ => attack(),
        }
    }

    /// The material that a capture wins, if the captor is lost wherever it is attacked.
    fn gain(position: &Position, mv: Move) -> i32 {
        let (us, changes) = (position.turn(), position.changes(mv));
        let value = |&(_, piece): &(Square, Piece)| {
            let size: i32 = if piece.role == Role::King { 10_000 } else { worth(piece.role) };
            if piece.color == us { size } else { -size }
        };
        let is_safe: bool = position.attackers(mv.to(), !us).is_empty();
        let kept: i32 = if is_safe { changes.added().iter().map(value).sum() } else { 0 };
        kept - changes.removed().iter().map(value).sum::<i32>()
    }

    impl Evaluate for Position {
        fn status(&self) -> Status {
            self.status()
        }

        fn evaluate(&self) -> i32 {
            score_of(self, self.turn()) - score_of(self, !self.turn())
        }

        fn best_captures(&self, sound_only: bool) -> impl Iterator<Item = Move> {
            let captures = self.legal_moves_matching(Filter::CAPTURES);
            let mut gains: Vec<(i32, Move)> =
                captures.iter().map(|&mv| (gain(self, mv), mv)).collect();
            if sound_only && self.variant() != Variant::Antichess {
                gains.retain(|&(gain, _)| gain >= 0);
            }
            gains.sort_unstable_by_key(|&(gain, _)| Reverse(gain));
            gains.into_iter().map(|(_, mv)| mv)
        }

        fn dreads_capture(&self) -> bool {
            self.variant() == Variant::Antichess
                && self.legal_moves().first().is_some_and(|&mv| self.is_capture(mv))
        }

        fn promise(&self, mv: Move) -> i32 {
            mv.promotion().map_or(0, worth) + centrality(mv.to()) - mv.from().map_or(0, centrality)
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
        fn status(&self) -> Status {
            self.status()
        }

        #[inline]
        fn evaluate(&self) -> i32 {
            let lead = score_of(self, self.turn()) - score_of(self, !self.turn());
            let leader = if lead > 0 { self.turn() } else { !self.turn() };
            let gap = remoteness(self.pieces(leader, Role::King), self.by_color(!leader));
            // The side that is ahead wants to close in and to exchange.
            lead + lead * 4 / (4 + self.occupied().len() as i32) - lead.signum() * gap
        }

        fn best_captures(&self, _: bool) -> impl Iterator<Item = Move> {
            self.captures().into_iter()
        }

        #[inline]
        fn promise(&self, mv: Move) -> i32 {
            mv.is_crowning().into()
        }
    }
}
