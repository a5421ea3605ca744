//! The calls by which a reader fills a record. They take its ids and its text on trust.

use core::time::Duration;

use super::limits::Limit;
use super::text::append_words;
use super::{Nag, Node, NodeId, Record, Recordable, clock};

impl<P: Recordable> Record<P> {
    /// Adds to a move's comment. The first clock command becomes its clock time.
    #[inline]
    pub(super) fn append_comment(&mut self, id: NodeId, text: &str) -> Result<(), Limit> {
        let node: &mut Node<P> = self.node_mut(id);
        let timed = if node.clock.is_none() { clock::split(text) } else { None };
        let Some((before, time, after)) = timed else { return self.append_words(id, text) };
        node.clock = Some(time);
        if before.is_empty() && after.is_empty() {
            return Ok(());
        }
        self.append_words(id, before)?;
        self.append_words(id, after)
    }

    /// Adds to a move's comment, without looking for a clock command.
    #[inline]
    pub(super) fn append_words(&mut self, id: NodeId, text: &str) -> Result<(), Limit> {
        if text.trim_ascii().is_empty() {
            return Ok(());
        }
        append_words(&mut self.node_mut(id).notes_mut().comment, text)
    }

    /// Adds to the comment before the first move of a variation.
    pub(super) fn append_intro(&mut self, id: NodeId, text: &str) -> Result<(), Limit> {
        if text.is_empty() {
            return Ok(());
        }
        append_words(&mut self.node_mut(id).notes_mut().intro, text)
    }

    pub(super) fn add_nag(&mut self, id: NodeId, nag: Nag) {
        self.node_mut(id).notes_mut().add_nag(nag);
    }

    #[inline]
    pub(super) fn put_clock(&mut self, id: NodeId, time: Option<Duration>) {
        self.node_mut(id).clock = time;
    }
}
