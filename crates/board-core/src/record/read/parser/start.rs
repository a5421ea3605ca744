//! What a game's moves are read against: the caller's options, the tags, and the start they give.

use super::tags::Tags;
use crate::record::tags::{FEN, RESULT};
use crate::record::{Counters, RecordFormat, Recordable, WarningKind};

pub(crate) struct Start<P: Recordable> {
    pub(crate) options: P::ReadOptions,
    pub(crate) tags: Tags,
    pub(crate) position: P,
    pub(crate) counters: Counters,
    pub(crate) notation: P::Notation,
    /// Where a game starts whose tags do not say, and how its moves are written.
    usual: (P, P::Notation),
}

impl<P: Recordable> Start<P> {
    pub(super) fn new(options: P::ReadOptions) -> Self {
        let untagged = P::Notation::read_start(&options, &|_| None, None, None);
        let usual = untagged.map(|start| (start.position, start.notation)).unwrap_or_default();
        let (tags, counters) = (Tags::new(), Counters::default());
        Start { options, tags, position: usual.0, counters, notation: usual.1, usual }
    }

    /// Readies for the next game.
    #[inline]
    pub(super) fn clear(&mut self) {
        self.tags.clear();
        ((self.position, self.notation), self.counters) = (self.usual, Counters::default());
    }

    /// The move that a word names at some position of this game.
    #[inline]
    pub(crate) fn read_move(
        &self,
        position: &P,
        word: &str,
    ) -> Result<(P::Move, Option<WarningKind>), P::ParseMoveError> {
        self.notation.read_token(position, word)
    }

    pub(super) fn is_first_move(&self, word: &str) -> bool {
        self.read_move(&self.position, word).is_ok()
    }

    pub(crate) fn has_fen(&self) -> bool {
        self.stated(FEN).is_some()
    }

    pub(crate) fn stated_result(&self) -> Option<&str> {
        self.stated(RESULT)
    }

    /// Whether any of the `Result` tags says something.
    pub(crate) fn states_a_result(&self) -> bool {
        self.tags.iter().any(|(name, value)| name.eq_ignore_ascii_case(RESULT) && is_stated(value))
    }

    fn stated(&self, name: &str) -> Option<&str> {
        self.tags.get(name).map(str::trim_ascii).filter(|value| is_stated(value))
    }
}

fn is_stated(value: &str) -> bool {
    !matches!(value.trim_ascii(), "" | "?" | "*")
}
