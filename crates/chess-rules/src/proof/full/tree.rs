//! The positions that a search has met, and the order in which it takes them up.

use alloc::vec;
use alloc::vec::Vec;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use crate::proof::moves;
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
    /// The nodes by their keys. Whole positions are compared, so a collision cannot hide one.
    table: HashTable<NodeId>,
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
            table: HashTable::with_capacity(BLOCK),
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
        Tree::find(&self.blocks, node)
    }

    fn find(blocks: &[Vec<Node>], node: NodeId) -> &Node {
        &blocks[node as usize / BLOCK][node as usize % BLOCK]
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
        let stored = |&node: &NodeId| &Tree::find(&self.blocks, node).position;
        let is_same = |node: &NodeId| stored(node).same_position(position);
        let entry = self.table.entry(position.key(), is_same, |node| stored(node).key());
        let Entry::Vacant(slot) = entry else { return None };
        let (node, cost) = (self.len, (cost().max(0) as usize).min(MAX_COST));
        slot.insert(node);
        if (node as usize).is_multiple_of(BLOCK) {
            self.blocks.push(Vec::with_capacity(BLOCK));
        }
        let next = self.waiting[cost];
        self.blocks[node as usize / BLOCK].push(Node { position: *position, parent, next });
        self.len += 1;
        self.waiting[cost] = node;
        self.cheapest = self.cheapest.min(cost);
        if self.table.len() == self.table.capacity() {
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
            line.extend(moves(from).iter().find(|&&mv| from.after(mv).same_position(to)));
            node = self.parent(node);
        }
        line.reverse();
        line
    }

    /// Left to grow by itself, the table would hold its old and new slots at once, which is more
    /// than a `Budget` allows.
    fn grow(&mut self) {
        self.table = HashTable::new();
        let key = |&node: &NodeId| Tree::find(&self.blocks, node).position.key();
        self.table.reserve(2 * self.len as usize, key);
        for node in 0..self.len {
            self.table.insert_unique(key(&node), node, key);
        }
    }
}
