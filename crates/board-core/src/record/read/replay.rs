//! One game's main line, a move at a time.

use core::fmt;
use core::time::Duration;
use std::io::Read;

use super::ReadError;
use super::ending::Ending;
use super::lexer::Lexer;
use super::main_line::MainLine;
use super::start::Start;
use super::tree::read_record;
use crate::record::{GameResult, Nag, Record, Recordable};

/// The game that a [`Reader`](super::Reader) has come to: its tags, and its main line a move at a time, in buffers
/// that all games share. Drop it at any point, and the rest of the game is skipped without being played.
///
/// Variations are passed over unchecked; [`into_record`](Self::into_record) reads them.
pub struct Replay<'a, P: Recordable, R> {
    pub(super) game: &'a mut Current<P, R>,
}

/// The game that a reader has come to.
pub(super) struct Current<P: Recordable, R> {
    pub(super) lexer: Lexer<R>,
    pub(super) start: Start<P>,
    pub(super) line: MainLine<P>,
}

impl<P: Recordable, R: Read> Replay<'_, P, R> {
    /// A tag's value. Upper and lower case are the same in its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.game.start.tags.get(name)
    }

    /// The names and values of the tags, as the file has them.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.game.start.tags.iter()
    }

    /// The position after the moves read so far.
    pub fn position(&self) -> &P {
        &self.game.line.position
    }

    /// Reads the next move of the main line and plays it; `None` at the end of the game.
    ///
    /// # Errors
    /// At the game's first fault, one in its tags included. No moves come after it.
    #[inline]
    pub fn next_move(&mut self) -> Result<Option<P::Move>, ReadError<P>> {
        self.game.line.next_move(&mut self.game.lexer, &self.game.start)
    }

    /// The comment on the last move, or on the game before the first, as
    /// [`Node::comment`](crate::record::Node::comment) has it. It is read only when asked for.
    pub fn comment(&mut self) -> &str {
        self.game.line.notes(&mut self.game.lexer, &self.game.start).comment()
    }

    /// The time that the mover had left after the last move. It is read only when asked for.
    pub fn clock(&mut self) -> Option<Duration> {
        let mover = self.game.line.mover;
        self.game.line.notes(&mut self.game.lexer, &self.game.start).clock(mover)
    }

    /// The last move's glyphs, each once. They are read only when asked for.
    pub fn nags(&mut self) -> &[Nag] {
        self.game.line.notes(&mut self.game.lexer, &self.game.start).nags()
    }

    /// The `Result` tag's result; once the moves have ended with another, that one.
    pub fn result(&self) -> GameResult {
        Ending::result(self.game.lexer.ending(), &self.game.start)
    }

    /// Reads the game as a tree, with its variations and notes.
    ///
    /// The record always has the tags, the whole main line and the result. But **it lacks the
    /// comments, clock times, glyphs and variations that the replay has passed** by
    /// [`next_move`](Self::next_move) or by asking for a move's notes. To keep those, call this
    /// first and walk the record's [main line](Record::main_line).
    ///
    /// # Errors
    /// At the game's first fault, even one that `next_move` has reported. The error
    /// [holds](ReadError::record) what came before it.
    pub fn into_record(self) -> Result<Record<P>, ReadError<P>> {
        read_record(&mut self.game.lexer, &self.game.start, &mut self.game.line)
    }
}

impl<P: Recordable, R> fmt::Debug for Replay<'_, P, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Replay").field("position", &self.game.line.position).finish_non_exhaustive()
    }
}
