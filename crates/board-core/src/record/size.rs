//! The most bytes that a record's text can take in either form, by which editing keeps it readable.

use core::time::Duration;

use super::limits::{Limit, MAX_GAME_BYTES};
use super::notes::Notes;
use super::{EditError, NodeId, Record, Recordable};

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

pub(super) fn note_bytes(notes: Option<&Notes>, clock: Option<Duration>) -> usize {
    notes.map_or(0, Notes::most_bytes) + clock.map_or(0, |_| CLOCK_BYTES)
}

impl<P: Recordable> Record<P> {
    /// Refuses to let a part of the text grow from `old` bytes to `new`, if the whole may then be
    /// too long.
    pub(super) fn take_room(&mut self, old: usize, new: usize) -> Result<(), EditError<P>> {
        let growth = new.saturating_sub(old);
        if growth > self.room {
            let tags = self.tags().map(|(name, value)| tag_bytes(name, value));
            let nodes = self.subtree(NodeId::START);
            let notes = nodes.map(|node| note_bytes(node.notes.as_deref(), node.clock));
            let whole =
                ADDED_BYTES + self.move_count() * MOVE_BYTES + tags.chain(notes).sum::<usize>();
            self.room = MAX_GAME_BYTES.saturating_sub(whole);
        }
        self.room = self.room.checked_sub(growth).ok_or(EditError::TooLarge(Limit::Game))?;
        Ok(())
    }
}
