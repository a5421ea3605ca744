//! Saying where a warning or a fault is.

use std::io::Read;

use super::{Parser, Phase};
use crate::record::limits::{Limit, MAX_WARNINGS};
use crate::record::read::input::Place;
use crate::record::read::{ReadError, ReadErrorKind, ReadResult};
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

    #[cold]
    pub(crate) fn error(&mut self, offset: u64, kind: ReadErrorKind<P>) -> ReadError<P> {
        let place: Place = if self.is_quiet { Place::FIRST } else { self.cursor.locate(offset) };
        ReadError::new(place, kind)
    }

    pub(crate) fn too_large(&mut self, offset: u64, limit: Limit) -> ReadError<P> {
        self.error(offset, ReadErrorKind::TooLarge(limit))
    }

    /// What was read, unless the input has failed, which may have cut it short; or unless the reader is
    /// strict, and a warning comes before any fault in the text.
    #[inline]
    pub(crate) fn verdict<T>(&mut self, read: ReadResult<T, P>) -> ReadResult<T, P> {
        if self.cursor.has_failed()
            && let Some(failure) = self.cursor.take_failure()
        {
            self.state.phase = Phase::Ended;
            return Err(self.error(self.cursor.offset(), ReadErrorKind::Io(failure)));
        }
        let Some(&Warning { line, column, kind }) =
            self.warnings.first().filter(|_| self.is_strict)
        else {
            return read;
        };
        match read {
            Err(error) if error.place() <= (Place { line, column }) => Err(error),
            _ => Err(ReadError::new(Place { line, column }, ReadErrorKind::Strict(kind))),
        }
    }

    /// Fails if the text between an offset and here is not in the input's encoding.
    #[inline]
    pub(super) fn check_bytes(&mut self, start: u64) -> ReadResult<(), P> {
        let Some(bad) = (!self.is_quiet).then(|| self.cursor.bad_bytes_since(start)).flatten()
        else {
            return Ok(());
        };
        Err(self.error(bad, ReadErrorKind::Encoding(self.cursor.encoding())))
    }
}
