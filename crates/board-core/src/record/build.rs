//! The calls by which a reader fills a record. They take its ids and its text on trust.

use super::limits::Limit;
use super::notes::Notes;
use super::text::append_words;
use super::{Nag, NodeId, Record, Recordable, clock};

impl<P: Recordable> Record<P> {
    /// Adds to a move's comment, after the variations that it has so far. The first clock command
    /// becomes its clock time.
    #[inline]
    pub(super) fn append_comment(&mut self, id: NodeId, text: &str) -> Result<(), Limit> {
        let is_newest = id == self.last_id;
        let node = self.node_mut(id);
        if is_newest && node.notes.is_none() && node.clock.is_none() {
            node.clock = clock::lone_command(text).or_else(|| {
                let (before, time, after) = clock::split(text.trim_matches(' '))?;
                (before.is_empty() && after.is_empty()).then_some(time)
            });
            if node.clock.is_some() {
                return Ok(());
            }
        }
        self.append_text(id, text)
    }

    fn append_text(&mut self, id: NodeId, text: &str) -> Result<(), Limit> {
        let mut clock = self.node(id).clock;
        self.notes_after(id).add_comment(&mut clock, text)?;
        self.node_mut(id).clock = clock;
        Ok(())
    }

    /// Adds a glyph, after the variations that the move has so far.
    pub(super) fn add_nag(&mut self, id: NodeId, nag: Nag) {
        self.notes_after(id).add_nag(nag);
    }

    /// Adds to the comment before a move.
    pub(super) fn append_intro(&mut self, id: NodeId, text: &str) -> Result<(), Limit> {
        if text.is_empty() {
            return Ok(());
        }
        append_words(&mut self.node_mut(id).notes_mut().intro, text)
    }

    /// Adds a glyph before a move that has no notes after it yet.
    pub(super) fn add_leading_nag(&mut self, id: NodeId, nag: Nag) {
        self.node_mut(id).notes_mut().add_leading_nag(nag);
    }

    fn notes_after(&mut self, id: NodeId) -> &mut Notes {
        let newest = self.last_id;
        let notes: &mut Notes = self.node_mut(id).notes_mut();
        if id != newest {
            notes.go_past(newest);
        }
        notes
    }
}
