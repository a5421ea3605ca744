//! One place in a record's tree of moves.

use alloc::boxed::Box;
use core::num::NonZeroU64;
use core::time::Duration;

use super::notes::Notes;
use super::{Nag, Recordable, clock};
use crate::Color;

/// Names a [`Node`] of one [`Record`](super::Record) and of its clones, whatever else is added,
/// moved or removed. The id of a removed node is never given to another.
///
/// An id is like an index: it does not know its record, and in another it names whichever node
/// has that place, if any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(NonZeroU64);

impl NodeId {
    /// The position before the first move.
    pub const START: NodeId = NodeId(NonZeroU64::MIN);

    /// How many nodes the record had made before this one.
    #[inline]
    pub(super) const fn index(self) -> usize {
        (self.0.get() - 1) as usize
    }

    #[inline]
    pub(super) const fn successor(self) -> NodeId {
        NodeId(self.0.saturating_add(1))
    }
}

/// A position in a record, with the move that led to it and what the record says of that move.
#[derive(Clone, Debug)]
pub struct Node<P: Recordable> {
    pub(super) id: NodeId,
    pub(super) position: P,
    pub(super) last_move: Option<P::Move>,
    pub(super) parent: Option<NodeId>,
    pub(super) first_child: Option<NodeId>,
    pub(super) next_sibling: Option<NodeId>,
    /// For a first child, the last.
    pub(super) previous_sibling: NodeId,
    /// How many variations it lies within, if those on one move stand side by side.
    pub(super) depth: u16,
    pub(super) removed: bool,
    /// Who made the move. After a huff that is still the side to move.
    pub(super) mover: Option<Color>,
    /// The time of the first `[%clk]` command, which is not kept as text.
    pub(super) clock: Option<Duration>,
    pub(super) notes: Option<Box<Notes>>,
}

impl<P: Recordable> Node<P> {
    pub(super) fn start(position: P) -> Self {
        Node {
            id: NodeId::START,
            position,
            last_move: None,
            parent: None,
            first_child: None,
            next_sibling: None,
            previous_sibling: NodeId::START,
            depth: 0,
            removed: false,
            mover: None,
            clock: None,
            notes: None,
        }
    }

    /// This node's name in its record.
    pub fn id(&self) -> NodeId {
        self.id
    }

    /// The position after the move.
    pub fn position(&self) -> &P {
        &self.position
    }

    /// The move that led here; `None` at the start.
    pub fn last_move(&self) -> Option<P::Move> {
        self.last_move
    }

    /// Where that move was played; `None` at the start.
    pub fn parent(&self) -> Option<NodeId> {
        self.parent
    }

    /// Where this line goes on; `None` at its end.
    pub fn next(&self) -> Option<NodeId> {
        self.first_child
    }

    /// The comments after the move and after its variations, or on the whole game at the start,
    /// joined and without the `[%clk]` command. Only a blank line, `"\n\n"`, breaks the text.
    /// Empty if there is none.
    pub fn comment(&self) -> &str {
        self.notes.as_deref().map_or("", Notes::comment)
    }

    /// The comment before the move: after the `(` of its variation, or after its number.
    pub fn intro(&self) -> &str {
        self.notes.as_deref().map_or("", Notes::intro)
    }

    /// The move's glyphs, each once, wherever they stand.
    pub fn nags(&self) -> &[Nag] {
        self.notes.as_deref().map_or(&[], |notes| &notes.nags)
    }

    /// The time that the mover had left after the move, by `[%clk]` or else by PDN's `[%clock]`.
    pub fn clock(&self) -> Option<Duration> {
        self.clock.or_else(|| clock::of_mover(self.comment(), self.mover))
    }

    /// Whether both have the same move and notes, and go on and have a later variation alike.
    pub(super) fn reads_as(&self, other: &Self) -> bool {
        let shape = |node: &Self| (node.first_child.is_some(), node.next_sibling.is_some());
        (self.last_move, self.clock, shape(self)) == (other.last_move, other.clock, shape(other))
            && (self.intro(), self.comment()) == (other.intro(), other.comment())
            && self.nags() == other.nags()
    }
}
