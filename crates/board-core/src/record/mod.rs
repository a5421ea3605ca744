//! Game records: the tree, the reader and the writer that PGN and PDN share.
//!
//! Use them through `chess_rules::pgn` and `dama_rules::pdn`, which have examples.

mod clock;
mod convert;
mod edit;
pub mod limits;
mod nag;
mod node;
#[cfg(feature = "std")]
mod read;
mod recordable;
mod result;
mod tags;
mod text;
mod write;

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::iter::successors;
use core::ops::Index;

pub use edit::EditError;
pub use nag::Nag;
pub use node::{Node, NodeId};
#[cfg(feature = "std")]
pub use read::{Encoding, ParseEncodingError, ReadError, ReadErrorKind, Reader, Replay};
pub use recordable::Recordable;
#[doc(hidden)]
pub use recordable::{START_TAGS, Syntax};
pub use result::GameResult;
#[doc(hidden)]
pub use text::excerpt;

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
    tags: Vec<(String, String)>,
    result: GameResult,
    /// A removed node keeps its place, so that ids stay valid.
    nodes: Vec<Node<P>>,
    removed: usize,
}

impl<P: Recordable> Record<P> {
    /// A record with no moves, and the seven tags that every game should have, all unknown.
    pub fn new(start: P) -> Self {
        let mut record = Record::without_tags(start);
        record.add_roster();
        record
    }

    fn without_tags(start: P) -> Self {
        let nodes = vec![Node::new(NodeId::START, start, None)];
        Record { tags: Vec::new(), result: GameResult::Unknown, nodes, removed: 0 }
    }

    /// The position before the first move.
    pub fn start(&self) -> &P {
        &self.nodes[0].position
    }

    /// The result that ends the moves or, where that is missing or `*`, the `Result` tag's.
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

    /// The last node of the main line, found by walking it.
    pub fn end(&self) -> &Node<P> {
        self.main_line().last().unwrap_or(&self.nodes[0])
    }

    /// The node with this id, unless it was removed or there is none.
    pub fn get(&self, id: NodeId) -> Option<&Node<P>> {
        self.nodes.get(id.index()).filter(|node| !node.removed)
    }

    /// The moves played from a node: its line's own, then the first of each variation.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = &Node<P>> {
        let first = self.link(self.get(id).and_then(Node::next));
        successors(first, |node| self.link(node.next_sibling))
    }

    fn link(&self, id: Option<NodeId>) -> Option<&Node<P>> {
        id.map(|id| &self.nodes[id.index()])
    }

    /// A node and all that follow from it, each before its children.
    fn subtree(&self, top: NodeId) -> impl Iterator<Item = &Node<P>> {
        successors(self.get(top), move |&node| {
            let ancestors = successors(Some(node), |node| self.link(node.parent));
            let mut below_top = ancestors.take_while(|node| node.id != top);
            self.link(node.first_child.or_else(|| below_top.find_map(|node| node.next_sibling)))
        })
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

    fn index(&self, id: NodeId) -> &Node<P> {
        self.get(id).expect("the node is not in this record")
    }
}

impl<P: Recordable> PartialEq for Record<P> {
    fn eq(&self, other: &Self) -> bool {
        let mut pairs = self.subtree(NodeId::START).zip(other.subtree(NodeId::START));
        (self.start(), self.result) == (other.start(), other.result)
            && self.free_tags().eq(other.free_tags())
            && pairs.all(|(ours, theirs)| ours.reads_as(theirs))
    }
}

impl<P: Recordable> Eq for Record<P> {}
