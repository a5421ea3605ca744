//! A record, and how its tree of moves is stored and walked.

use alloc::vec::Vec;
use core::iter::successors;
use core::ops::Index;

use super::limits::{Limit, MAX_MOVES};
use super::tag_list::TagList;
use super::{Counters, GameResult, Node, NodeId, RecordFormat, Recordable};
use crate::Color;

/// One game as PGN or PDN holds it: tags, a tree of legal moves with their comments, clock times
/// and glyphs, and a result.
///
/// `Display` writes it, ending in a blank line so that games can follow each other, and what it
/// writes reads back equal. Two records are equal if their starts, results, trees and other tags
/// are; how the tags spell the start and the result does not count.
///
/// Indexing with a [`NodeId`] panics where [`get`](Self::get) gives `None`.
#[derive(Clone, Debug)]
pub struct Record<P: Recordable> {
    pub(super) tags: TagList,
    pub(super) result: GameResult,
    pub(super) counters: Counters,
    /// In the order of their ids. Removed nodes stay until they are the majority.
    pub(super) nodes: Vec<Node<P>>,
    removed: usize,
    /// No id is given twice, so a stale one names nothing.
    pub(super) last_id: NodeId,
    /// The last node of the main line.
    end: NodeId,
    /// So many bytes of text may surely be added. When they are used up, the record is measured.
    pub(super) room: usize,
}

impl<P: Recordable> Record<P> {
    /// A record with no moves, and the seven tags that every game should have, all unknown.
    pub fn new(start: P) -> Self {
        let mut record = Record::with_capacity(start, 0);
        record.add_roster();
        record
    }

    /// A record without tags, with room for so many moves.
    pub(super) fn with_capacity(start: P, moves: usize) -> Self {
        let mut nodes: Vec<Node<P>> = Vec::with_capacity(moves + 1);
        nodes.push(Node::start(start));
        Record {
            tags: TagList::default(),
            result: GameResult::Unknown,
            counters: Counters::of(&start),
            nodes,
            removed: 0,
            last_id: NodeId::START,
            end: NodeId::START,
            room: 0,
        }
    }

    /// The position before the first move.
    pub fn start(&self) -> &P {
        &self.nodes[0].position
    }

    /// The side whose score comes first in a result.
    pub(super) fn first_mover(&self) -> Color {
        P::Notation::first_mover(self.start())
    }

    /// The result that ends the moves or, where that is missing or `*`, the `Result` tag's. A
    /// result that has no [`GameResult`], such as `+/-`, is unknown here and stays in the tag.
    pub fn result(&self) -> GameResult {
        self.result
    }

    /// The moves of the main line.
    pub fn moves(&self) -> impl Iterator<Item = P::Move> {
        self.main_line().filter_map(Node::last_move)
    }

    /// The node of each move of the main line.
    pub fn main_line(&self) -> impl Iterator<Item = &Node<P>> {
        successors(self.link(self.nodes[0].first_child), |node| self.link(node.first_child))
    }

    /// The last node of the main line.
    pub fn end(&self) -> &Node<P> {
        self.node(self.end)
    }

    /// The node with this id, unless it was removed or there is none.
    #[inline]
    pub fn get(&self, id: NodeId) -> Option<&Node<P>> {
        self.nodes.get(self.index_of(id)).filter(|node| !node.removed)
    }

    /// The moves played from a node: its line's own, then the first of each variation.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = &Node<P>> {
        let first = self.link(self.get(id).and_then(Node::next));
        successors(first, |node| self.link(node.next_sibling))
    }

    /// A node's place in `nodes`; past the end if it has none. Until removed nodes have been
    /// dropped, that is its id.
    #[inline]
    fn index_of(&self, id: NodeId) -> usize {
        match self.nodes.get(id.index()) {
            Some(node) if node.id == id => id.index(),
            _ => self.search(id),
        }
    }

    #[cold]
    fn search(&self, id: NodeId) -> usize {
        self.nodes.binary_search_by_key(&id, Node::id).unwrap_or(usize::MAX)
    }

    /// A node that is known to be in the record.
    #[inline]
    pub(super) fn node(&self, id: NodeId) -> &Node<P> {
        &self.nodes[self.index_of(id)]
    }

    #[inline]
    pub(super) fn node_mut(&mut self, id: NodeId) -> &mut Node<P> {
        let index = self.index_of(id);
        &mut self.nodes[index]
    }

    #[inline]
    pub(super) fn link(&self, id: Option<NodeId>) -> Option<&Node<P>> {
        id.map(|id| self.node(id))
    }

    /// A node and all that follow from it, each before its children.
    pub(super) fn subtree(&self, top: NodeId) -> impl Iterator<Item = &Node<P>> {
        successors(self.get(top), move |&node| {
            let ancestors = successors(Some(node), |node| self.link(node.parent));
            let mut below_top = ancestors.take_while(|node| node.id != top);
            self.link(node.first_child.or_else(|| below_top.find_map(|node| node.next_sibling)))
        })
    }

    /// How many moves the record has, with those of its variations.
    #[inline]
    pub(super) fn move_count(&self) -> usize {
        self.nodes.len() - self.removed - 1
    }

    /// Adds a legal move as the last child of `parent`.
    #[inline]
    pub(super) fn attach(&mut self, at: NodeId, mv: P::Move, after: P) -> Result<NodeId, Limit> {
        if self.move_count() >= MAX_MOVES {
            return Err(Limit::Moves);
        }
        let id = self.last_id.successor();
        self.last_id = id;
        if at == self.end {
            self.end = id;
        }
        let before = self.node_mut(at);
        let (first, mover) = (*before.first_child.get_or_insert(id), before.position.turn());
        let depth: u16 = before.depth.saturating_add((first != id).into());
        let (last_move, parent, mover) = (Some(mv), Some(at), Some(mover));
        let node = Node { id, last_move, parent, mover, depth, ..Node::start(after) };
        self.nodes.push(Node { previous_sibling: id, ..node });
        if first != id {
            let last: NodeId = core::mem::replace(&mut self.node_mut(first).previous_sibling, id);
            self.node_mut(last).next_sibling = Some(id);
            self.node_mut(id).previous_sibling = last;
        }
        Ok(id)
    }

    /// Puts a later child of `parent` before its `first`.
    pub(super) fn move_to_front(&mut self, parent: NodeId, first: NodeId, id: NodeId) {
        self.unlink(parent, id);
        let last: NodeId = core::mem::replace(&mut self.node_mut(first).previous_sibling, id);
        let node = self.node_mut(id);
        (node.previous_sibling, node.next_sibling) = (last, Some(first));
        self.node_mut(parent).first_child = Some(id);
        self.shift_depth(first, 1);
        self.shift_depth(id, -1);
    }

    /// Removes a child of `parent`, and all that follows from it.
    pub(super) fn detach(&mut self, parent: NodeId, id: NodeId) {
        let was_first = self.node(parent).first_child == Some(id);
        self.unlink(parent, id);
        match self.node(parent).first_child {
            Some(heir) if was_first => self.shift_depth(heir, -1),
            None if self.node(parent).depth == 0 => self.end = parent,
            _ => {}
        }
        let subtree: Vec<NodeId> = self.subtree(id).map(Node::id).collect();
        self.removed += subtree.len();
        for id in subtree {
            let node = self.node_mut(id);
            (node.removed, node.notes) = (true, None);
        }
        if self.removed > self.nodes.len() / 2 {
            self.nodes.retain(|node| !node.removed);
            self.nodes.shrink_to(4 * self.nodes.len());
            self.removed = 0;
        }
    }

    /// Takes a node out of the list of its parent's children.
    fn unlink(&mut self, parent: NodeId, id: NodeId) {
        let &Node { previous_sibling: previous, next_sibling: next, .. } = self.node(id);
        if self.node(parent).first_child == Some(id) {
            self.node_mut(parent).first_child = next;
        } else {
            self.node_mut(previous).next_sibling = next;
        }
        if let Some(after) = next.or(self.node(parent).first_child) {
            self.node_mut(after).previous_sibling = previous;
        }
    }

    /// Moves a node and all that follow from it so many variations deeper.
    fn shift_depth(&mut self, top: NodeId, levels: i16) {
        for id in self.subtree(top).map(Node::id).collect::<Vec<NodeId>>() {
            let node = self.node_mut(id);
            node.depth = node.depth.saturating_add_signed(levels);
            if node.depth == 0 && node.first_child.is_none() {
                self.end = id;
            }
        }
    }
}

/// A record of a game from the usual start: of chess, or of the home game of dáma.
impl<P: Recordable> Default for Record<P> {
    fn default() -> Self {
        Record::new(P::default())
    }
}

impl<P: Recordable> Index<NodeId> for Record<P> {
    type Output = Node<P>;

    #[inline]
    fn index(&self, id: NodeId) -> &Node<P> {
        self.get(id).expect("the node is not in this record")
    }
}

impl<P: Recordable> PartialEq for Record<P> {
    fn eq(&self, other: &Self) -> bool {
        let mut pairs = self.subtree(NodeId::START).zip(other.subtree(NodeId::START));
        (self.start(), self.result) == (other.start(), other.result)
            && self.shown_counters() == other.shown_counters()
            && self.result_text() == other.result_text()
            && self.free_tags().eq(other.free_tags())
            && pairs.all(|(ours, theirs)| ours.reads_as(theirs))
    }
}

impl<P: Recordable> Eq for Record<P> {}
