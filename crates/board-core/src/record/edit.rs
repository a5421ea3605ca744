//! Changing a record's tree.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::time::Duration;

use super::limits::{Limit, MAX_MOVES};
use super::text::append_words;
use super::{Nag, Node, NodeId, Record, Recordable};

/// Why a [`Record`] refused a change. The record is then as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EditError<P: Recordable> {
    /// The move is against the rules.
    Illegal(P::IllegalMove),
    /// The node was removed, or the record never had one with this id.
    NoSuchNode,
    /// The node is the start, which has no move.
    NotAMove,
    /// The node is not the first move of a variation.
    NotAVariation,
    /// The tag's name is not one word of letters and digits.
    BadTagName,
    /// The tag follows from the record's start, or is a `Variant` that disagrees with it.
    StartTag,
    /// The value of a `Result` tag is not a result.
    BadResult,
    /// The record would pass a limit.
    TooLarge(Limit),
}

impl<P: Recordable> fmt::Display for EditError<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Illegal(cause) => return cause.fmt(f),
            Self::TooLarge(limit) => return limit.fmt(f),
            Self::NoSuchNode => "the node is not in this record",
            Self::NotAMove => "the start is not a move",
            Self::NotAVariation => "only a variation's first move can have a comment before it",
            Self::BadTagName => "a tag's name must be one word of letters and digits",
            Self::StartTag => {
                "FEN, SetUp and GameType follow from the start, and a Variant must agree with it"
            }
            Self::BadResult => "a result is 1-0, 0-1, 1/2-1/2 or *",
        })
    }
}

impl<P: Recordable> core::error::Error for EditError<P> {}

impl<P: Recordable> Record<P> {
    /// Plays a move at a node, and returns the node after it. The first move from a node
    /// continues its line, another starts a variation, and one that is there already is found.
    ///
    /// # Errors
    /// If the move is illegal, the node is not in the record, or the record is full.
    pub fn add_move(&mut self, at: NodeId, mv: P::Move) -> Result<NodeId, EditError<P>> {
        let mut after = self.node_mut(at)?.position;
        if let Some(child) = self.children(at).find(|child| child.last_move == Some(mv)) {
            return Ok(child.id);
        }
        after.play_recorded(mv).map_err(EditError::Illegal)?;
        self.attach(at, mv, after).map_err(EditError::TooLarge)
    }

    /// Removes a move and all that follows it. The first variation on it takes its place.
    ///
    /// # Errors
    /// If the node is the start or is not in the record, or as for [`promote`](Self::promote).
    pub fn remove(&mut self, id: NodeId) -> Result<(), EditError<P>> {
        let (parent, others) = self.siblings(id)?;
        let gone: Vec<NodeId> = self.subtree(id).map(Node::id).collect();
        self.set_children(parent, &others)?;
        self.removed += gone.len();
        gone.iter().for_each(|id| self.nodes[id.index()].removed = true);
        Ok(())
    }

    /// Makes a move the continuation of the line that it was a variation on, and that line's move
    /// the first variation. Its [`intro`](Node::intro) becomes the start of its comment.
    ///
    /// # Errors
    /// If the node is the start or is not in the record, or the comment would be too long.
    pub fn promote(&mut self, id: NodeId) -> Result<(), EditError<P>> {
        let (parent, mut children) = self.siblings(id)?;
        children.insert(0, id);
        self.set_children(parent, &children)
    }

    /// Sets the comment after a move, or on the whole game at the start. Line breaks and runs of
    /// space become one space, and control characters `�`.
    ///
    /// # Errors
    /// If the node is not in the record, or the text is too long.
    pub fn set_comment(&mut self, id: NodeId, text: &str) -> Result<(), EditError<P>> {
        self.node_mut(id)?.notes_mut().comment = comment(&[text])?;
        Ok(())
    }

    /// Sets the comment before the first move of a variation.
    ///
    /// # Errors
    /// If the node is not such a move, or the text is too long.
    pub fn set_intro(&mut self, id: NodeId, text: &str) -> Result<(), EditError<P>> {
        let parent = self.node_mut(id)?.parent;
        if self.link(parent).is_none_or(|parent| parent.first_child == Some(id)) {
            return Err(EditError::NotAVariation);
        }
        self.node_mut(id)?.notes_mut().intro = comment(&[text])?;
        Ok(())
    }

    /// Sets a move's glyphs.
    ///
    /// # Errors
    /// If the node is not in the record.
    pub fn set_nags(&mut self, id: NodeId, nags: &[Nag]) -> Result<(), EditError<P>> {
        let notes = self.node_mut(id)?.notes_mut();
        notes.nags.clear();
        nags.iter().for_each(|&nag| notes.add_nag(nag));
        Ok(())
    }

    /// Sets the time that the mover had left after a move.
    ///
    /// # Errors
    /// If the node is not in the record.
    pub fn set_clock(&mut self, id: NodeId, time: Option<Duration>) -> Result<(), EditError<P>> {
        self.node_mut(id)?.clock = time;
        Ok(())
    }

    /// Adds a legal move as the last child of `parent`.
    pub(super) fn attach(
        &mut self,
        parent: NodeId,
        mv: P::Move,
        after: P,
    ) -> Result<NodeId, Limit> {
        let has_room = self.nodes.len() - self.removed <= MAX_MOVES;
        let id = u32::try_from(self.nodes.len()).ok().filter(|_| has_room).ok_or(Limit::Moves)?;
        self.nodes.push(Node::new(NodeId(id), after, Some((parent, mv))));
        self.adopt(parent, NodeId(id));
        Ok(NodeId(id))
    }

    fn adopt(&mut self, parent: NodeId, child: NodeId) {
        self.nodes[child.index()].next_sibling = None;
        match self.nodes[parent.index()].last_child.replace(child) {
            Some(elder) => self.nodes[elder.index()].next_sibling = Some(child),
            None => self.nodes[parent.index()].first_child = Some(child),
        }
    }

    fn set_children(&mut self, parent: NodeId, children: &[NodeId]) -> Result<(), EditError<P>> {
        // Before a move that continues its line, a comment would be read as the last move's.
        if let Some(first) = children.first().map(|first| &mut self.nodes[first.index()])
            && !first.intro().is_empty()
        {
            first.notes_mut().comment = comment(&[first.intro(), first.comment()])?;
            first.notes_mut().intro.clear();
        }
        let node = &mut self.nodes[parent.index()];
        (node.first_child, node.last_child) = (None, None);
        children.iter().for_each(|&child| self.adopt(parent, child));
        Ok(())
    }

    /// A move's parent, and the other moves from there.
    fn siblings(&mut self, id: NodeId) -> Result<(NodeId, Vec<NodeId>), EditError<P>> {
        let parent = self.node_mut(id)?.parent.ok_or(EditError::NotAMove)?;
        Ok((parent, self.children(parent).map(Node::id).filter(|&other| other != id).collect()))
    }

    fn node_mut(&mut self, id: NodeId) -> Result<&mut Node<P>, EditError<P>> {
        self.nodes.get_mut(id.index()).filter(|node| !node.removed).ok_or(EditError::NoSuchNode)
    }
}

fn comment<P: Recordable>(texts: &[&str]) -> Result<String, EditError<P>> {
    let mut comment = String::new();
    let appended = texts.iter().try_for_each(|text| append_words(&mut comment, text));
    appended.map(|()| comment).map_err(EditError::TooLarge)
}
