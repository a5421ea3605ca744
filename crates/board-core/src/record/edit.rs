//! Changing a record's tree.

use alloc::boxed::Box;
use alloc::collections::BTreeSet;
use alloc::string::String;
use core::fmt;
use core::time::Duration;

use super::annotation::command::{self, commands};
use super::limits::{Limit, MAX_NESTING};
use super::notes::Notes;
use super::size::{MOVE_BYTES, note_bytes};
use super::text::append_words;
use super::write::digits::time_text;
use super::{Nag, Node, NodeId, Record, Recordable, clock};
use crate::Color;
use crate::game::Arbiter;

/// Why a [`Record`] refused a change. The record is then as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError<P: Recordable> {
    /// The move is against the rules.
    #[error(transparent)]
    Illegal(P::IllegalMove),
    /// The node was removed, or the record never had one with this id.
    #[error("the node is not in this record")]
    NoSuchNode,
    /// The node is the start, which has no move.
    #[error("the start is not a move")]
    NotAMove,
    /// The tag's name is not one word of letters and digits.
    #[error("a tag's name must be one word of letters and digits")]
    BadTagName,
    /// The tag follows from the record's start, or is a `Variant` that disagrees with it.
    #[error("FEN, SetUp and GameType follow from the start, and a Variant must agree with it")]
    StartTag,
    /// The value of a `Result` tag is not a result.
    #[error("a result is 1-0, 0-1, 1/2-1/2 or *")]
    BadResult,
    /// The record would pass a limit.
    #[error(fmt = fmt::Display::fmt)]
    TooLarge(Limit),
}

impl<P: Recordable> Record<P> {
    /// Plays a move at a node, and returns the node after it. The first move from a node
    /// continues its line, another starts a variation, and one that is there already is found.
    ///
    /// # Errors
    /// If the move is illegal, the node is not in the record, or past a [limit](super::limits).
    pub fn add_move(&mut self, at: NodeId, mv: P::Move) -> Result<NodeId, EditError<P>> {
        let mut after = self.existing(at)?.position;
        if let Some(child) = self.children(at).find(|child| child.last_move == Some(mv)) {
            return Ok(child.id);
        }
        P::Arbiter::play_recorded(&mut after, mv).map_err(EditError::Illegal)?;
        if self.node(at).first_child.is_some() {
            self.node(at).ensure_not_deepest()?;
        }
        self.take_room(0, MOVE_BYTES)?;
        self.attach(at, mv, after).map_err(EditError::TooLarge)
    }

    /// Removes a move and all that follows it. The first variation on it takes its place. A result
    /// that came from the main line's last position goes with that position.
    ///
    /// # Errors
    /// If the node is the start or is not in the record.
    pub fn remove(&mut self, id: NodeId) -> Result<(), EditError<P>> {
        let parent: NodeId = self.parent_of(id)?;
        self.reviewing_result(|record| record.detach(parent, id));
        Ok(())
    }

    /// Makes a move the continuation of the line that it was a variation on, and that line's move
    /// the first variation. The result goes as with [`remove`](Self::remove).
    ///
    /// # Errors
    /// If the node is the start or is not in the record, or past a [limit](super::limits).
    pub fn promote(&mut self, id: NodeId) -> Result<(), EditError<P>> {
        let parent: NodeId = self.parent_of(id)?;
        if let Some(first) = self.node(parent).first_child.filter(|&first| first != id) {
            self.subtree(first).try_for_each(Node::ensure_not_deepest)?;
            self.reviewing_result(|record| record.move_to_front(parent, first, id));
        }
        Ok(())
    }

    /// Sets the comment after a move, or on the whole game at the start. A blank line is kept,
    /// other line breaks and runs of space become one space, and control characters `�`.
    ///
    /// The old comment's commands, such as `[%eval 0.3]`, stay in front, unless the text is empty
    /// or has one of the same name. Its first `[%clk 1:02:03]` that the old comment lacks sets the
    /// [clock](Node::clock).
    ///
    /// # Errors
    /// If the node is not in the record, or past a [limit](super::limits).
    pub fn set_comment(&mut self, id: NodeId, text: &str) -> Result<(), EditError<P>> {
        let mover = self.existing(id)?.mover;
        self.edit_notes(id, |notes, clock| {
            let mut new = String::new();
            append_words(&mut new, text)?;
            let given: BTreeSet<&str> =
                commands(&new).map(|span| command::parts(&new[span]).0).collect();
            let old = commands(notes.comment()).map(|span| &notes.comment()[span]);
            let kept = old.filter(|old| !text.is_empty() && !given.contains(command::parts(old).0));
            let whole: String = kept.flat_map(|command| [command, " "]).chain([text]).collect();
            let old_entry: Option<Duration> = clock::of_mover(notes.comment(), mover);
            match (notes.set_comment(&whole)?, clock::of_mover(&new, mover)) {
                (None, entry) if entry.is_none() || entry == old_entry => {}
                (time @ Some(_), None) => {
                    *clock = set_entries(notes, mover, time).map(|()| time)?
                }
                (time, _) => *clock = time,
            }
            Ok(())
        })
    }

    /// Sets the comment before a move.
    ///
    /// # Errors
    /// If the node is the start or is not in the record, or past a [limit](super::limits).
    pub fn set_intro(&mut self, id: NodeId, text: &str) -> Result<(), EditError<P>> {
        self.parent_of(id)?;
        self.edit_notes(id, |notes, _| {
            notes.intro.clear();
            append_words(&mut notes.intro, text)
        })
    }

    /// Sets a move's glyphs.
    ///
    /// # Errors
    /// If the node is not in the record, or the record is full.
    pub fn set_nags(&mut self, id: NodeId, nags: &[Nag]) -> Result<(), EditError<P>> {
        self.edit_notes(id, |notes, _| {
            notes.set_nags(nags);
            Ok(())
        })
    }

    /// Sets the time that the mover had left after a move. Where PDN's `[%clock]` has his time,
    /// it is changed there, and the other side's stays.
    ///
    /// # Errors
    /// If the node is not in the record, or past a [limit](super::limits).
    pub fn set_clock(&mut self, id: NodeId, time: Option<Duration>) -> Result<(), EditError<P>> {
        let mover = self.existing(id)?.mover;
        self.edit_notes(id, |notes, clock| {
            let has_entry = clock::of_mover(notes.comment(), mover).is_some();
            *clock = time.filter(|_| clock.is_some() || !has_entry);
            if has_entry { set_entries(notes, mover, time) } else { Ok(()) }
        })
    }

    /// Changes a move's notes and clock time: wholly, or not at all.
    pub(super) fn edit_notes(
        &mut self,
        id: NodeId,
        edit: impl FnOnce(&mut Notes, &mut Option<Duration>) -> Result<(), Limit>,
    ) -> Result<(), EditError<P>> {
        let node: &Node<P> = self.existing(id)?;
        let mut notes: Notes = node.notes.as_deref().cloned().unwrap_or_default();
        let mut clock = node.clock;
        edit(&mut notes, &mut clock).map_err(EditError::TooLarge)?;
        let notes: Option<Box<Notes>> = (!notes.is_empty()).then(|| Box::new(notes));
        let old: usize = note_bytes(node.notes.as_deref(), node.clock);
        self.take_room(old, note_bytes(notes.as_deref(), clock))?;
        let node = self.node_mut(id);
        (node.notes, node.clock) = (notes, clock);
        Ok(())
    }

    fn parent_of(&self, id: NodeId) -> Result<NodeId, EditError<P>> {
        self.existing(id)?.parent.ok_or(EditError::NotAMove)
    }

    fn existing(&self, id: NodeId) -> Result<&Node<P>, EditError<P>> {
        self.get(id).ok_or(EditError::NoSuchNode)
    }
}

impl<P: Recordable> Node<P> {
    fn ensure_not_deepest(&self) -> Result<(), EditError<P>> {
        let has_room = usize::from(self.depth) < MAX_NESTING;
        has_room.then_some(()).ok_or(EditError::TooLarge(Limit::Nesting))
    }
}

/// Changes or removes the mover's time in each `[%clock]` command.
fn set_entries(
    notes: &mut Notes,
    mover: Option<Color>,
    time: Option<Duration>,
) -> Result<(), Limit> {
    command::replace(notes, |old| {
        let (entry, _) = clock::entry(old, mover)?;
        let (head, tail): (&str, &str) = (&old[..entry.start], &old[entry.end..]);
        let side: &str = old[entry].trim_end_matches(|c: char| !c.is_ascii_alphabetic());
        Some(match time {
            Some(time) => [head, side, &time_text(time), tail].concat(),
            None if head.contains(':') || tail.contains(':') => {
                [head.trim_ascii_end(), tail].concat()
            }
            None => String::new(),
        })
    })
}
