//! What the computer knows of dáma.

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
        if self.rules().has(RuleOption::Giveaway) {
            return -lead;
        }
        let leader = if lead > 0 { self.turn() } else { !self.turn() };
        let gap = remoteness(self.pieces(leader, Role::King), self.by_color(!leader));
        // The side that is ahead wants to close in and to exchange.
        lead + lead * 4 / (4 + self.occupied().len() as i32) - lead.signum() * gap
    }

    fn best_captures(&self, _: bool) -> impl Iterator<Item = Move> {
        self.captures().into_iter()
    }

    fn dreads_capture(&self) -> bool {
        let rules = self.rules();
        rules.has(RuleOption::Giveaway)
            && rules.has(RuleOption::NoHuffing)
            && self.owing_capture().any()
    }

    #[inline]
    fn promise(&self, mv: Move) -> i32 {
        mv.is_crowning().into()
    }
}
