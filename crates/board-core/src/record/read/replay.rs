//! One game's main line, a move at a time.

use core::time::Duration;
use core::{fmt, mem};
use std::io::Read;

use super::game::{Note, Step, Walk};
use super::{ReadError, ReadResult};
use crate::Color;
use crate::record::notes::MoveNotes;
use crate::record::{GameResult, Nag, Record, Recordable};

/// The game that a [`Reader`](super::Reader) has come to: its tags, and its main line a move at a time, in buffers
/// that all games share. Drop it at any point, and the rest of the game is skipped without being played.
///
/// Variations are passed over unchecked; [`into_record`](Self::into_record) reads them.
pub struct Replay<'a, P: Recordable, R> {
    walk: &'a mut Walk<P, R>,
    held: &'a mut Held<P>,
    /// Who made the last move.
    mover: Option<Color>,
}

/// What a reader keeps for its replays.
pub(super) struct Held<P: Recordable> {
    notes: MoveNotes,
    /// A move's notes end only at the next move, so asking for them reads that too.
    ahead: Option<Ahead<P>>,
}

impl<P: Recordable> Held<P> {
    pub(super) fn new() -> Self {
        Held { notes: MoveNotes::default(), ahead: None }
    }

    /// Forgets what was read ahead, but fails if the input did so there.
    #[inline]
    pub(super) fn clear(&mut self) -> ReadResult<(), P> {
        self.notes.clear();
        let error: Option<ReadError<P>> = self.ahead.take().and_then(|ahead| ahead.next.err());
        error.filter(ReadError::is_io).map_or(Ok(()), Err)
    }
}

struct Ahead<P: Recordable> {
    before: P,
    next: ReadResult<Option<P::Move>, P>,
}

impl<'a, P: Recordable, R: Read> Replay<'a, P, R> {
    #[inline]
    pub(super) fn new(walk: &'a mut Walk<P, R>, held: &'a mut Held<P>) -> Self {
        walk.begin();
        let refusal: Option<ReadError<P>> = walk.parser.strictly(Ok(())).err();
        held.ahead = refusal.map(|error| Ahead { before: *walk.position(), next: Err(error) });
        Replay { walk, held, mover: None }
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
        self.held.ahead.as_ref().map_or(self.walk.position(), |ahead| &ahead.before)
    }

    /// Reads the next move of the main line and plays it; `None` at the end of the game.
    ///
    /// # Errors
    /// At the game's first fault. No moves come after it.
    #[inline]
    pub fn next_move(&mut self) -> Result<Option<P::Move>, ReadError<P>> {
        let mover: Color = self.position().turn();
        if self.held.ahead.is_none()
            && let Some(Step::Move(mv, _)) = self.walk.plain_step(false)
        {
            self.mover = Some(mover);
            self.walk.leading.clear();
            return Ok(Some(mv));
        }
        let Ahead { before, next } = self.held.ahead.take().unwrap_or_else(|| self.read_ahead());
        match next {
            Ok(Some(_)) => self.mover = Some(mover),
            _ => self.held.ahead = Some(Ahead { before, next: Ok(None) }),
        }
        next
    }

    /// The comment on the last move, or on the game before the first, as
    /// [`Node::comment`](crate::record::Node::comment) has it. It is read only when asked for.
    pub fn comment(&mut self) -> &str {
        self.notes().comment()
    }

    /// The time that the mover had left after the last move. It is read only when asked for.
    pub fn clock(&mut self) -> Option<Duration> {
        let mover: Option<Color> = self.mover;
        self.notes().clock(mover)
    }

    /// The last move's glyphs, each once. They are read only when asked for.
    pub fn nags(&mut self) -> &[Nag] {
        self.notes().nags()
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
        self.held.clear()?;
        self.walk.read_record()
    }

    /// A fault among the notes waits for `next_move`.
    #[inline]
    fn notes(&mut self) -> &MoveNotes {
        if self.held.ahead.is_none() {
            self.held.ahead = Some(self.read_ahead());
        }
        &self.held.notes
    }

    #[inline(never)]
    fn read_ahead(&mut self) -> Ahead<P> {
        let before: P = *self.walk.position();
        self.held.notes.clear();
        for note in self.walk.leading.drain(..) {
            if let Note::Nag(nag) = note {
                self.held.notes.add_nag(nag);
            }
        }
        let next: ReadResult<Option<P::Move>, P> = self.read_to_move();
        Ahead { before, next: self.walk.parser.strictly(next) }
    }

    #[inline(always)]
    fn read_to_move(&mut self) -> ReadResult<Option<P::Move>, P> {
        loop {
            match self.walk.step()? {
                Step::Move(mv, _) => return Ok(Some(mv)),
                Step::Note(note) => self.add(note)?,
                step => {
                    mem::take(&mut self.walk.leading)
                        .into_iter()
                        .try_for_each(|note| self.add(note))?;
                    let Step::Open(_) = step else { return Ok(None) };
                    self.walk.skip_variation()?;
                }
            }
        }
    }

    #[inline]
    fn add(&mut self, note: Note) -> ReadResult<(), P> {
        match note {
            Note::Nag(nag) => self.held.notes.add_nag(nag),
            Note::Comment(text) => {
                let added = self.held.notes.add_comment(self.walk.parser.text(text));
                added.map_err(|limit| self.walk.parser.too_large(text.start, limit))?;
            }
        }
        Ok(())
    }
}

impl<P: Recordable, R> fmt::Debug for Replay<'_, P, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Replay").finish_non_exhaustive()
    }
}
