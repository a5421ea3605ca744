//! What a game's moves are read against: the caller's options, the tags, and the start they give.

use super::tags::Tags;
use crate::record::tags::RESULT;
use crate::record::{Counters, Recordable, WarningKind};

pub(super) struct Start<P: Recordable> {
    pub(super) options: P::ReadOptions,
    /// Where a game starts whose tags do not say.
    pub(super) usual: P,
    pub(super) tags: Tags,
    pub(super) position: P,
    pub(super) counters: Counters,
    pub(super) notation: P::Notation,
}

impl<P: Recordable> Start<P> {
    pub(super) fn new(options: P::ReadOptions) -> Self {
        let usual: P = P::read_start(&options, |_| None).unwrap_or_default();
        Start {
            options,
            usual,
            tags: Tags::new(),
            position: usual,
            counters: Counters::default(),
            notation: P::Notation::default(),
        }
    }

    /// Readies for the next game.
    pub(super) fn clear(&mut self) {
        self.tags.clear();
        self.counters = Counters::default();
        (self.position, self.notation) = (self.usual, P::Notation::default());
    }

    /// The move that a word names at some position of this game.
    #[inline]
    pub(super) fn read_move(
        &self,
        position: &P,
        word: &str,
    ) -> Result<(P::Move, Option<WarningKind>), P::ParseMoveError> {
        position.read_token(word, &self.options, self.notation)
    }

    pub(super) fn is_first_move(&self, word: &str) -> bool {
        self.read_move(&self.position, word).is_ok()
    }

    pub(super) fn has_fen(&self) -> bool {
        self.tags.get("FEN").is_some()
    }

    /// The `Result` tag's value, unless it says nothing.
    pub(super) fn stated_result(&self) -> Option<&str> {
        self.tags.get(RESULT).map(str::trim_ascii).filter(|value| !matches!(*value, "" | "?" | "*"))
    }
}
