//! The most bytes that a record's text can take in either form, by which editing keeps it readable.

use super::limits::{Limit, MAX_GAME_BYTES};
use super::notes::Notes;
use super::{EditError, Node, NodeId, Record, Recordable};

/// The longest capture, with its number and a variation's brackets.
pub(super) const MOVE_BYTES: usize = 64;
const CLOCK_BYTES: usize = 48;
/// A tag's brackets and quotes, and what the export form adds to its name.
const TAG_SYNTAX_BYTES: usize = 16;
/// The tags of the roster, the start and the outcome, and the word that ends the moves.
const ADDED_BYTES: usize = 2 << 10;

/// Any byte of a value may need an escape.
pub(super) fn tag_bytes(name: &str, value: &str) -> usize {
    TAG_SYNTAX_BYTES + 2 * (name.len() + value.len())
}

pub(super) fn note_bytes(notes: Option<&Notes>, has_clock: bool) -> usize {
    notes.map_or(0, Notes::most_bytes) + CLOCK_BYTES * usize::from(has_clock)
}

impl<P: Recordable> Node<P> {
    pub(super) fn note_bytes(&self) -> usize {
        note_bytes(self.notes.as_deref(), self.clock.is_some())
    }
}

impl<P: Recordable> Record<P> {
    /// Refuses to let a part of the text grow from `old` bytes to `new`, if the whole may then be
    /// too long.
    pub(super) fn ensure_room(&mut self, old: usize, new: usize) -> Result<(), EditError<P>> {
        let count = || self.subtree(NodeId::START).map(Node::note_bytes).sum();
        let notes: usize = self.note_bytes.unwrap_or_else(count);
        self.note_bytes = Some(notes);
        let (tags, tag_text): (usize, usize) = self.tags.size();
        let header: usize = ADDED_BYTES + tags * TAG_SYNTAX_BYTES + 2 * tag_text;
        let whole: usize = header + self.move_count() * MOVE_BYTES + notes;
        if new > old && whole + (new - old) > MAX_GAME_BYTES {
            return Err(EditError::TooLarge(Limit::Game));
        }
        Ok(())
    }
}
