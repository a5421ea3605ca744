//! The positions that a search has met, and the order in which it takes them up.

use alloc::vec;
use alloc::vec::Vec;

use crate::proof::{after, moves};
use crate::{Move, Position};

/// The index of a position in a [`Tree`].
pub(super) type NodeId = u32;

const ROOT: NodeId = 0;
const NONE: NodeId = NodeId::MAX;
/// Costs from this one up are not told apart.
const MAX_COST: usize = 2047;
/// Nodes are kept in blocks of this many, so that growing neither copies nor doubles them.
const BLOCK: usize = 1024;

struct Node {
    position: Position,
    parent: NodeId,
    /// The next that waits at the same cost.
    next: NodeId,
}

/// Each position once, with the way to it.
pub(super) struct Tree {
    blocks: Vec<Vec<Node>>,
    len: u32,
    /// An open hash table of the nodes, at most half full. Its length is a power of two.
    slots: Vec<NodeId>,
    /// By cost, the newest node that waits.
    waiting: Vec<NodeId>,
    /// No node waits at a lower cost.
    cheapest: usize,
}

impl Tree {
    pub(super) fn new(root: &Position) -> Tree {
        let mut tree = Tree {
            blocks: Vec::new(),
            len: 0,
            slots: vec![NONE; 1024],
            waiting: vec![NONE; MAX_COST + 1],
            cheapest: 0,
        };
        tree.add(root, ROOT, || 0);
        tree
    }

    pub(super) fn len(&self) -> u32 {
        self.len
    }

    fn node(&self, node: NodeId) -> &Node {
        &self.blocks[node as usize / BLOCK][node as usize % BLOCK]
    }

    pub(super) fn position(&self, node: NodeId) -> &Position {
        &self.node(node).position
    }

    /// The root is its own parent.
    pub(super) fn parent(&self, node: NodeId) -> NodeId {
        self.node(node).parent
    }

    /// Lets `position` wait at its `cost`, unless it has been met before.
    pub(super) fn add(
        &mut self,
        position: &Position,
        parent: NodeId,
        cost: impl FnOnce() -> i32,
    ) -> Option<NodeId> {
        let slot = self.slot(position);
        if self.slots[slot] != NONE {
            return None;
        }
        let (node, cost) = (self.len(), (cost().max(0) as usize).min(MAX_COST));
        if (node as usize).is_multiple_of(BLOCK) {
            self.blocks.push(Vec::with_capacity(BLOCK));
        }
        let next = self.waiting[cost];
        self.blocks[node as usize / BLOCK].push(Node { position: *position, parent, next });
        self.len += 1;
        self.slots[slot] = node;
        self.waiting[cost] = node;
        self.cheapest = self.cheapest.min(cost);
        if self.len as usize > self.slots.len() / 2 {
            self.grow();
        }
        Some(node)
    }

    /// Takes up the cheapest node that waits.
    pub(super) fn pop(&mut self) -> Option<NodeId> {
        self.cheapest += self.waiting[self.cheapest..].iter().position(|&node| node != NONE)?;
        let node = self.waiting[self.cheapest];
        self.waiting[self.cheapest] = self.node(node).next;
        Some(node)
    }

    /// The moves from the root to `node`.
    pub(super) fn line(&self, mut node: NodeId) -> Vec<Move> {
        let mut line = Vec::new();
        while node != ROOT {
            let (from, to) = (self.position(self.parent(node)), self.position(node));
            line.extend(moves(from).iter().find(|&&mv| after(from, mv).same_position(to)));
            node = self.parent(node);
        }
        line.reverse();
        line
    }

    /// The slot that holds `position`, or else the one to put it in. The key only says where to
    /// look: whole positions are compared, so a collision cannot hide one.
    fn slot(&self, position: &Position) -> usize {
        self.probe(position, |node| self.position(node).same_position(position))
    }

    /// The first slot for `position` that is free, or whose node `matches`.
    fn probe(&self, position: &Position, matches: impl Fn(NodeId) -> bool) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = position.key() as usize & mask;
        while self.slots[slot] != NONE && !matches(self.slots[slot]) {
            slot = (slot + 1) & mask;
        }
        slot
    }

    fn grow(&mut self) {
        let len = 2 * core::mem::take(&mut self.slots).len();
        self.slots = vec![NONE; len];
        for node in 0..self.len() {
            let slot = self.probe(self.position(node), |_| false);
            self.slots[slot] = node;
        }
    }
}
