//! The calls by which a reader fills a record. They take its ids and its text on trust.

use core::time::Duration;

use super::limits::Limit;
use super::notes::Notes;
use super::tag_list::TagList;
use super::tags::RESULT;
use super::text::append_words;
use super::{Counters, GameResult, Nag, NodeId, Record, Recordable, Syntax, clock};

impl<P: Recordable> Record<P> {
    /// A record with these tags and no others, and with room for most games.
    pub(super) fn with_tags(start: P, counters: Counters, tags: TagList) -> Self {
        const USUAL_MOVES: usize = 127;
        let mut record = Record::with_capacity(start, USUAL_MOVES);
        (record.counters, record.tags) = (counters, tags);
        record
    }

    /// Sets the result, and frees spare room. The `Result` tag stays.
    pub(super) fn finish(&mut self, result: GameResult) {
        self.result = result;
        // PGN can write a double forfeit only in a tag, so it follows one that says something else.
        if (P::SYNTAX, result) == (Syntax::Pgn, GameResult::BothLose) && self.result_text() != "0-0"
        {
            self.tags.push(RESULT, "0-0");
        }
        self.nodes.shrink_to(2 * self.nodes.len());
    }

    /// Adds to a move's comment, after the variations that it has so far. The first clock command
    /// becomes its clock time.
    #[inline]
    pub(super) fn append_comment(&mut self, id: NodeId, text: &str) -> Result<(), Limit> {
        let is_newest = id == self.last_id;
        let node = self.node_mut(id);
        if is_newest && node.notes.is_none() && node.clock.is_none() {
            node.clock = clock::lone_command(text).or_else(|| {
                let (before, time, after) = clock::splits(text.trim_matches(' ')).next()?;
                (before.is_empty() && after.is_empty()).then_some(time)
            });
            if node.clock.is_some() {
                return Ok(());
            }
        }
        let (notes, clock) = self.notes_after(id);
        notes.add_comment(clock, text, |_| true)
    }

    /// Adds a glyph, after the variations that the move has so far.
    pub(super) fn add_nag(&mut self, id: NodeId, nag: Nag) {
        self.notes_after(id).0.add_nag(nag);
    }

    /// Adds to the comment before a move.
    pub(super) fn append_intro(&mut self, id: NodeId, text: &str) -> Result<(), Limit> {
        if text.is_empty() {
            return Ok(());
        }
        append_words(&mut self.node_mut(id).notes.get_or_insert_default().intro, text)
    }

    /// Adds a glyph before a move that has no notes after it yet.
    pub(super) fn add_leading_nag(&mut self, id: NodeId, nag: Nag) {
        let notes: &mut Notes = self.node_mut(id).notes.get_or_insert_default();
        notes.add_nag(nag);
        notes.leading_nags = notes.nags.len();
    }

    /// A move's notes, ready for those that follow its variations so far, and its clock time.
    fn notes_after(&mut self, id: NodeId) -> (&mut Notes, &mut Option<Duration>) {
        let (newest, node) = (self.last_id, self.node_mut(id));
        let notes: &mut Notes = node.notes.get_or_insert_default();
        if id != newest {
            notes.go_past(newest);
        }
        (notes, &mut node.clock)
    }
}
