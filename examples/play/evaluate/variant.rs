//! What the computer knows of chess's variants.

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
        let mut gains: Vec<(i32, Move)> = captures.iter().map(|&mv| (gain(self, mv), mv)).collect();
        if sound_only && self.variant() != Variant::Antichess {
            gains.retain(|&(gain, _)| gain >= 0);
        }
        gains.sort_unstable_by_key(|&(gain, _)| Reverse(gain));
        gains.into_iter().map(|(_, mv)| mv)
    }

    fn dreads_capture(&self) -> bool {
        self.owing_capture().any()
    }

    fn promise(&self, mv: Move) -> i32 {
        mv.promotion().map_or(0, worth) + centrality(mv.to()) - mv.from().map_or(0, centrality)
    }
}
