//! The files that could not be used, kept for the caller to ask about.

use alloc::vec::Vec;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::endgame::table_id::TableId;
use crate::endgame::{FileError, FileErrorKind, SolveError};

/// What was wrong with each file when it was last tried.
#[derive(Default)]
pub(crate) struct Faults(Mutex<Vec<FileError>>);

impl Faults {
    fn list(&self) -> MutexGuard<'_, Vec<FileError>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn all(&self) -> Vec<FileError> {
        self.list().clone()
    }

    /// Keeps how an attempt to read a file came out.
    pub(super) fn note(&self, id: TableId, error: Option<&SolveError>) {
        let kind: Option<FileErrorKind> = match error {
            None => None,
            Some(SolveError::File(error)) => Some(error.kind),
            Some(SolveError::MemoryLimit { .. } | SolveError::OutOfMemory) => {
                Some(FileErrorKind::TooLarge)
            }
            Some(_) => return,
        };
        let mut list = self.list();
        list.retain(|fault| fault.id != id);
        list.extend(kind.map(|kind| FileError { id, kind }));
    }

    /// Whether the file's own bytes are at fault. What the system refuses now, it may allow later.
    pub(super) fn is_lasting(&self, id: TableId) -> bool {
        let may_pass =
            |kind| matches!(kind, FileErrorKind::Unreadable(_) | FileErrorKind::TooLarge);
        self.list().iter().any(|fault| fault.id == id && !may_pass(fault.kind))
    }
}
