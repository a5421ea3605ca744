//! Saying where a warning or a fault is.

use std::io::Read;

use super::Parser;
use crate::record::limits::{Limit, MAX_WARNINGS};
use crate::record::read::input::{Place, Span};
use crate::record::read::{ReadError, ReadErrorKind, ReadResult};
use crate::record::text::printable;
use crate::record::{Recordable, Warning, WarningKind};

impl<P: Recordable, R: Read> Parser<P, R> {
    /// The current game's warnings, in the order of the text.
    pub(crate) fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    #[cold]
    pub(crate) fn warn(&mut self, offset: u64, kind: WarningKind) {
        if self.is_quiet || self.warnings.len() > MAX_WARNINGS {
            return;
        }
        let Place { line, column } = self.cursor.locate(offset);
        if self.warnings.len() == MAX_WARNINGS {
            return self.warnings.push(Warning { line, column, kind: WarningKind::TooMany });
        }
        let index: usize =
            self.warnings.partition_point(|other| (other.line, other.column) <= (line, column));
        self.warnings.insert(index, Warning { line, column, kind });
    }

    #[inline]
    pub(crate) fn warn_if(&mut self, is_due: bool, offset: u64, kind: WarningKind) {
        if is_due {
            self.warn(offset, kind);
        }
    }

    pub(super) fn check_characters(&mut self, text: Span) {
        let is_due = !self.is_quiet && has_control_character(self.text(text));
        self.warn_if(is_due, text.start, WarningKind::ControlCharacter);
    }

    #[cold]
    pub(crate) fn error(&mut self, offset: u64, kind: ReadErrorKind<P>) -> ReadError<P> {
        let place: Place = if self.is_quiet { Place::FIRST } else { self.cursor.locate(offset) };
        ReadError::new(place, kind)
    }

    pub(crate) fn too_large(&mut self, offset: u64, limit: Limit) -> ReadError<P> {
        self.error(offset, ReadErrorKind::TooLarge(limit))
    }

    /// What was read, unless the reader is strict and a warning comes before any fault in the text.
    #[inline]
    pub(crate) fn strictly<T>(&self, read: ReadResult<T, P>) -> ReadResult<T, P> {
        let Some(&Warning { line, column, kind }) =
            self.warnings.first().filter(|_| self.is_strict)
        else {
            return read;
        };
        let place = Place { line, column };
        match read {
            Err(error) if error.place() <= place || error.is_io() => Err(error),
            _ => Err(ReadError::new(place, ReadErrorKind::Strict(kind))),
        }
    }

    /// Fails if the text between an offset and here is not in the input's encoding.
    #[inline]
    pub(super) fn check_bytes(&mut self, start: u64) -> ReadResult<(), P> {
        match self.cursor.bad_bytes_since(start) {
            Some(offset) => {
                Err(self.error(offset, ReadErrorKind::Encoding(self.cursor.encoding())))
            }
            None => Ok(()),
        }
    }

    /// Fails once if the input has, and ends the game: its last token may have been cut short.
    #[inline]
    pub(super) fn check_input(&mut self) -> ReadResult<(), P> {
        let Some(failure) = (!self.is_quiet).then(|| self.cursor.take_failure()).flatten() else {
            return Ok(());
        };
        self.end_game();
        self.failure = Some(failure.kind());
        Err(self.error(self.cursor.offset(), ReadErrorKind::Io(failure)))
    }
}

/// Whether a record will hold U+FFFD for a character of this text.
pub(super) fn has_control_character(text: &str) -> bool {
    text.chars()
        .any(|c| c != char::REPLACEMENT_CHARACTER && printable(c) == char::REPLACEMENT_CHARACTER)
}
