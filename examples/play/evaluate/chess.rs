//! What the computer knows of chess.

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
