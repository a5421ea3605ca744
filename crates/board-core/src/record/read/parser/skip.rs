//! Passing over what is left of a game, and saying where the game lies.

use core::ops::Range;
use std::io::Read;

use super::{Parser, Phase};
use crate::record::Recordable;
use crate::record::limits::Limit;
use crate::record::read::ReadErrorKind;
use crate::record::read::syntax::plain;
use crate::record::read::syntax::skim::{Skimmed, skim};

impl<P: Recordable, R: Read> Parser<P, R> {
    /// Where the game lies in the input. What is left of it is skipped.
    pub(crate) fn range(&mut self) -> Range<u64> {
        self.skip_game();
        let (floor, offset) = (self.cursor.floor(), self.cursor.offset());
        match self.oversized_start {
            None => self.cursor.input_offset(floor)..self.cursor.input_offset(offset),
            Some(start) => {
                start..self.piece.oversized_end.unwrap_or_else(|| self.cursor.input_offset(offset))
            }
        }
    }

    /// The game's text and its bytes, unless it is too long to keep. What is left of it is skipped.
    pub(crate) fn original(&mut self) -> (&str, &[u8]) {
        match (self.range(), self.oversized_start) {
            (range, None) => (self.cursor.passed(), self.cursor.input_bytes(range)),
            _ => ("", &[]),
        }
    }

    /// Passes over what is left of the game, faults and all, in bounded memory.
    #[inline]
    pub(super) fn skip_game(&mut self) {
        while !self.skip_to_horizon() {
            let start: u64 = self.cursor.input_offset(self.cursor.floor());
            self.oversized_start.get_or_insert(start);
            self.cursor.release();
        }
    }

    /// Skips as far as the game's text can be kept, and says whether that is its end.
    #[inline]
    pub(super) fn skip_to_horizon(&mut self) -> bool {
        self.state.phase == Phase::Ended
            || self.skim_to_plain_result()
            || self.quietly(Self::skip_tokens)
    }

    /// Ends a game whose moves have not been begun, if only plain ones come before its result.
    #[inline]
    fn skim_to_plain_result(&mut self) -> bool {
        const FIRST_PLY: u64 = 2;
        let is_fresh = self.state.words == 0 && self.state.depth == 0;
        if !is_fresh || self.next_plain(FIRST_PLY, false).is_none() {
            return false;
        }
        let (bytes, at): (&[u8], usize) = self.cursor.buffered();
        let Some((.., end)) = plain::result(bytes, skim(bytes, at).resume) else { return false };
        self.accept_word(end);
        self.state.phase = Phase::Ended;
        true
    }

    fn skip_tokens(&mut self) -> bool {
        let mut skimmed_to: u64 = 0;
        while self.state.phase != Phase::Ended {
            // The first two words are counted, since a `1.` after one may not begin a game.
            if self.state.phase == Phase::Moves
                && self.state.words >= 2
                && self.cursor.offset() > skimmed_to
                && !self.cursor.starts_line()
            {
                let (bytes, at): (&[u8], usize) = self.cursor.buffered();
                let Skimmed { stop, resume } = skim(bytes, at);
                skimmed_to = self.cursor.advance(resume - at).start + (stop - at) as u64;
            }
            let read = match self.state.phase {
                Phase::Tags => self.checked(Self::next_in_header),
                _ => self.next().map(drop),
            };
            if read.is_err_and(|error| matches!(error.kind(), ReadErrorKind::TooLarge(Limit::Game)))
            {
                return false;
            }
        }
        true
    }
}
