//! One game's main line, a move at a time.

use alloc::vec::Vec;
use core::fmt;
use core::time::Duration;
use std::io::Read;

use super::game::{Note, Step, Walk};
use super::input::Span;
use super::syntax::Token;
use super::{ReadError, ReadResult};
use crate::Color;
use crate::record::notes::Notes;
use crate::record::{GameResult, Nag, Record, Recordable, clock};

/// The game that a [`Reader`](super::Reader) has come to: its tags, and its main line a move at a time, in buffers
/// that all games share. Drop it at any point, and the rest of the game is skipped without being played.
///
/// Variations are passed over unchecked; [`into_record`](Self::into_record) reads them.
///
/// A record may pass the turn, with `--` or `Z0`. That comes as the game's `Move::NULL`, which is never legal:
/// `play` and `notate` refuse it, so test `is_null` first.
pub struct Replay<'a, P: Recordable, R> {
    walk: &'a mut Walk<P, R>,
    ahead: &'a mut ReadAhead<P>,
}

/// A move's notes end only at the next move, so asking for them reads that too.
pub(super) struct ReadAhead<P: Recordable> {
    /// What comes after the notes, once they have been read.
    next: Option<ReadResult<Option<P::Move>, P>>,
    /// Whether the end or a fault has been handed out.
    is_over: bool,
    notes: Notes,
    clock: Option<Duration>,
    comments: Vec<Span>,
    /// The position that the notes are about, and who moved to it.
    position: P,
    mover: Option<Color>,
    /// How many moves lead there, and the text of the last.
    move_count: usize,
    written: Span,
}

impl<P: Recordable> ReadAhead<P> {
    pub(super) fn new() -> Self {
        let (next, is_over, notes, clock, position, mover) = Default::default();
        let (comments, move_count, written) = Default::default();
        ReadAhead { next, is_over, notes, clock, comments, position, mover, move_count, written }
    }
}

impl<'a, P: Recordable, R: Read> Replay<'a, P, R> {
    #[inline]
    pub(super) fn new(walk: &'a mut Walk<P, R>, ahead: &'a mut ReadAhead<P>) -> Self {
        walk.begin();
        (ahead.next, ahead.is_over) = (None, false);
        let mut replay = Replay { walk, ahead };
        // The quick path gives no verdict on the tags' warnings.
        if replay.walk.parser.is_strict {
            replay.notes();
        }
        replay
    }

    /// A tag's value. Upper and lower case are the same in its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.walk.parser.start().tags.get(name)
    }

    /// The names and values of the tags, as the file has them.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.walk.parser.start().tags.iter()
    }

    /// The position after the moves read so far.
    #[inline]
    pub fn position(&self) -> &P {
        if self.ahead.next.is_some() { &self.ahead.position } else { self.walk.position() }
    }

    /// The position in which the last move was played; `None` before the first. It is worked out
    /// only when asked for.
    pub fn position_before(&mut self) -> Option<&P> {
        let (index, _) = self.last_move()?;
        self.walk.position_before(index)
    }

    /// The last move as the file has it, without glyphs such as `!?`; `None` before the first.
    pub fn written_move(&self) -> Option<&str> {
        // Only the quick path takes these signs for a part of the word.
        self.last_move().map(|(_, text)| self.walk.parser.text(text).trim_end_matches(['!', '?']))
    }

    /// The index and the text of the last move that was handed out.
    fn last_move(&self) -> Option<(usize, Span)> {
        let (count, text): (usize, Span) = match self.ahead.next {
            Some(_) => (self.ahead.move_count, self.ahead.written),
            None => (self.walk.move_count(), self.walk.written),
        };
        Some((count.checked_sub(1)?, text))
    }

    /// Reads the next move of the main line and plays it; `None` at the end of the game. It may be
    /// a null move.
    ///
    /// # Errors
    /// At the game's first fault. No moves come after it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn next_move(&mut self) -> Result<Option<P::Move>, ReadError<P>> {
        if self.ahead.next.is_none()
            && let Some(Step::Move(mv, _)) = self.walk.plain_step(false)
        {
            return Ok(Some(mv));
        }
        self.next_any_move()
    }

    #[inline(never)]
    fn next_any_move(&mut self) -> ReadResult<Option<P::Move>, P> {
        let next = self.ahead.next.take().unwrap_or_else(|| self.read_ahead(false));
        let next = if self.ahead.is_over { Ok(None) } else { self.walk.parser.verdict(next) };
        if !matches!(next, Ok(Some(_))) {
            (self.ahead.next, self.ahead.is_over) = (Some(Ok(None)), true);
        }
        next
    }

    /// The comment on the last move, or on the game before the first, as
    /// [`Node::comment`](crate::record::Node::comment) has it, but for what stands in a variation
    /// without moves. It is read only when asked for.
    pub fn comment(&mut self) -> &str {
        self.notes().comment()
    }

    /// The comments that [`comment`](Self::comment) joins, each as the file has it between its braces:
    /// with its blanks, its line breaks and `[%clk]`.
    pub fn raw_comments(&mut self) -> impl Iterator<Item = &str> {
        self.notes();
        self.ahead.comments.iter().map(|&text| self.walk.parser.text(text))
    }

    /// The time that the mover had left after the last move. It is read only when asked for.
    pub fn clock(&mut self) -> Option<Duration> {
        self.notes();
        self.ahead.clock.or_else(|| clock::of_mover(self.ahead.notes.comment(), self.ahead.mover))
    }

    /// The last move's glyphs, each once. They are read only when asked for.
    pub fn nags(&mut self) -> &[Nag] {
        &self.notes().nags
    }

    /// The `Result` tag's result; once the moves have ended with another, that one.
    pub fn result(&self) -> GameResult {
        self.walk.parser.result()
    }

    /// Reads the whole game as a tree, with its variations and notes, however far it has been replayed.
    ///
    /// # Errors
    /// At the game's first fault, even one that `next_move` has reported. The error
    /// [holds](ReadError::record) what came before it.
    pub fn into_record(self) -> Result<Record<P>, ReadError<P>> {
        self.walk.read_record()
    }

    /// A fault among the notes waits for `next_move`.
    #[inline]
    fn notes(&mut self) -> &Notes {
        if self.ahead.next.is_none() {
            self.ahead.next = Some(self.read_ahead(true));
        }
        &self.ahead.notes
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read_ahead(&mut self, wants_notes: bool) -> ReadResult<Option<P::Move>, P> {
        (self.ahead.position, self.ahead.mover) = (*self.walk.position(), self.walk.mover());
        (self.ahead.move_count, self.ahead.written) = (self.walk.move_count(), self.walk.written);
        self.ahead.notes.clear();
        self.ahead.comments.clear();
        self.ahead.clock = None;
        // A comment before a move is its intro, and no part of its comment.
        self.add_leading(self.ahead.mover.is_none())?;
        loop {
            match self.walk.step(wants_notes)? {
                Step::Move(mv, _) => return Ok(Some(mv)),
                Step::Note(note) if wants_notes => self.add(note)?,
                Step::Note(_) => {}
                step => {
                    self.add_leading(true)?;
                    let Step::Open(_) = step else { return Ok(None) };
                    self.walk.skip_variation()?;
                }
            }
        }
    }

    #[inline]
    fn add_leading(&mut self, with_comments: bool) -> ReadResult<(), P> {
        while let Some(note) = self.walk.leading.pop_front() {
            (with_comments || note.0 != Token::Comment).then(|| self.add(note)).transpose()?;
        }
        Ok(())
    }

    #[inline]
    fn add(&mut self, (token, text): Note) -> ReadResult<(), P> {
        let (ahead, words) = (&mut *self.ahead, self.walk.parser.text(text));
        if let Token::Nag(nag) = token {
            ahead.notes.add_nag(nag);
            return Ok(());
        }
        ahead.comments.push(text);
        if let (None, time @ Some(_)) = (ahead.clock, clock::lone_command(words)) {
            ahead.clock = time;
        } else if let Err(limit) = ahead.notes.add_comment(&mut ahead.clock, words, |_| true) {
            return Err(self.walk.parser.too_large(text.start, limit));
        }
        Ok(())
    }
}

impl<P: Recordable, R> fmt::Debug for Replay<'_, P, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Replay").finish_non_exhaustive()
    }
}
