//! Writing a table's file in a folder that several processes may share.
//!
//! A table is written to a part file, which is renamed once it is whole and on the disk. The lock
//! on the part file says who is solving the table, and ends with its process. A part file is renamed
//! or removed only when its table is there, so whoever gets the lock and finds no table has the
//! only part file of that name.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::{io, thread};

use crate::endgame::FileErrorKind::{Unreadable, Unwritable};
use crate::endgame::SolveError;
use crate::endgame::progress::Meter;
use crate::endgame::scheduler::POLL_INTERVAL;
use crate::endgame::table_id::TableId;

pub(super) fn has_table(folder: &Path, id: TableId) -> Result<bool, SolveError> {
    folder.join(id.file_name()).try_exists().map_err(|error| id.error(Unreadable(error.kind())))
}

/// The right to write a table's file.
pub(super) struct PartFile {
    pub(super) file: File,
    path: PathBuf,
}

impl PartFile {
    /// Waits until the table is this caller's to solve; `None` if it is in the folder by then.
    pub(super) fn claim(
        folder: &Path,
        id: TableId,
        meter: &mut Meter<'_>,
    ) -> Result<Option<PartFile>, SolveError> {
        if has_table(folder, id)? {
            return Ok(None);
        }
        let unwritable = |error: io::Error| id.error(Unwritable(error.kind()));
        let path = folder.join(id.file_name() + ".part");
        let file = File::options().write(true).create(true).truncate(false).open(&path);
        let file = file.map_err(unwritable)?;
        loop {
            match file.try_lock() {
                Ok(()) => break,
                Err(TryLockError::WouldBlock) => thread::sleep(POLL_INTERVAL),
                Err(TryLockError::Error(error)) => return Err(unwritable(error)),
            }
            meter.poll()?;
        }
        if has_table(folder, id)? {
            // Only if it was made after the rename is there one to remove.
            let _ = fs::remove_file(path);
            return Ok(None);
        }
        file.set_len(0).map_err(unwritable)?;
        Ok(Some(PartFile { file, path }))
    }

    /// Makes it the table's file.
    pub(super) fn finish(self) -> io::Result<()> {
        self.file.sync_all()?;
        fs::rename(&self.path, self.path.with_extension(""))
    }
}
