//! A best-first search of every position that can be reached.
//!
//! Estimates only set the order. A position is left out only where a mate is ruled out, so a search
//! that ends without one proves that there is none. Now and then it stops for a probe: a short
//! search of its own towards one composed mate.

use alloc::vec::Vec;
use core::ops::ControlFlow::{self, Break, Continue};

use board_core::{Color, attacks};

use super::compose::compose;
use super::novelty::Novelty;
use super::rng::Rng;
use super::tree::{NodeId, Tree};
use super::{Verdict, heuristic};
use crate::proof::{mating_net, moves};
use crate::{Move, Position};

/// The positions that the main search keeps for each one that probes look at.
const NODES_PER_PROBE_NODE: u32 = 3;
/// The mates that a probe tries to compose, at a node each.
const PROBE_TRIALS: u32 = 200;
/// The positions that a probe may then visit.
const PROBE_NODES: u32 = 3000;

/// Decides a position that is not mate, looking at no more than `nodes` positions.
pub(super) fn decide(root: &Position, winner: Color, nodes: u32) -> Verdict {
    if nodes > 0 && mating_net::rules_out_mate_by_cases(root, winner) {
        return Verdict::No;
    }
    let mut search = Search::new(root, winner, nodes);
    let mut rng = Rng::default();
    let mut probed = 0;
    while let Some(node) = search.tree.pop() {
        if search.is_hopeless(node) {
            continue;
        }
        let can_probe =
            nodes - probed >= search.tree.len().saturating_add(PROBE_TRIALS + PROBE_NODES);
        if can_probe && probed <= search.tree.len() / NODES_PER_PROBE_NODE {
            match probe(search.tree.position(node), winner, &mut rng) {
                Break(rest) => return Verdict::Yes([search.tree.line(node), rest].concat()),
                Continue(spent) => probed += spent,
            }
        }
        let estimate = |position: &Position| heuristic::distance(position, winner);
        if let Break(mate) = search.expand(node, nodes - probed, &estimate) {
            return mate.map_or(Verdict::Unknown, Verdict::Yes);
        }
    }
    Verdict::No
}

/// Breaks with a mate, or goes on with the number of nodes spent.
fn probe(from: &Position, winner: Color, rng: &mut Rng) -> ControlFlow<Vec<Move>, u32> {
    let Some(plan) = compose(from, winner, PROBE_TRIALS, rng) else {
        return Continue(PROBE_TRIALS);
    };
    let mut search = Search::new(from, winner, PROBE_NODES);
    while let Some(node) = search.tree.pop() {
        match search.expand(node, PROBE_NODES, &|position| plan.distance(position)) {
            Break(Some(mate)) => return Break(mate),
            Break(None) => break,
            Continue(()) => {}
        }
    }
    Continue(PROBE_TRIALS + search.tree.len())
}

struct Search {
    winner: Color,
    tree: Tree,
    novelty: Novelty,
}

impl Search {
    fn new(root: &Position, winner: Color, nodes: u32) -> Search {
        Search { winner, tree: Tree::new(root), novelty: Novelty::new(nodes) }
    }

    /// Adds the children of `node`. Breaks with the line to one that is the winner's mate, or
    /// without if the tree might outgrow `limit`.
    fn expand(
        &mut self,
        node: NodeId,
        limit: u32,
        estimate: &dyn Fn(&Position) -> i32,
    ) -> ControlFlow<Option<Vec<Move>>> {
        let position = *self.tree.position(node);
        for &mv in moves(&position).iter() {
            if self.tree.len() >= limit {
                return Break(None);
            }
            let child = position.after(mv);
            let cost = || estimate(&child) + self.novelty.staleness(&child, mv);
            let Some(new) = self.tree.add(&child, node, cost) else { continue };
            if position.turn() == self.winner && child.is_checkmate() {
                return Break(Some(self.tree.line(new)));
            }
        }
        Continue(())
    }

    /// Whether a mate can be ruled out at `node`. That is tried only after a move that cannot be
    /// undone, since no other narrows what is possible.
    fn is_hopeless(&self, node: NodeId) -> bool {
        let (before, now) = (self.tree.position(self.tree.parent(node)), self.tree.position(node));
        let (mover, pawns) = (before.turn(), before.board.pawns());
        let pawn_checks = attacks::pawn(mover, before.king(mover)) & pawns & before.theirs;
        let is_final = pawns != now.board.pawns()
            || before.theirs != now.ours
            || before.rights != now.rights
            || pawn_checks.any();
        is_final
            && (now.has_insufficient_material(self.winner)
                || mating_net::rules_out_mate_by_cases(now, self.winner))
    }
}
