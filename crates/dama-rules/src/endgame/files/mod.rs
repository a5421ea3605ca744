//! Tables kept in a folder.

mod codec;
mod format;
mod order;
mod part_file;

use alloc::vec::Vec;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

pub(super) use self::format::working_bytes;
use self::part_file::{PartFile, has_table};
use super::FileErrorKind::{Unreadable, Unwritable};
use super::material::Material;
use super::probe::Retry;
use super::progress::{Counter, Meter};
use super::scheduler::Scheduler;
use super::table::Table;
use super::table_id::TableId;
use super::tablebase::Tablebase;
use super::{Limits, SolveError, solver};

pub(super) struct Files {
    folder: PathBuf,
    /// The files found to be bad, so that every probe does not read them again. The lock is held
    /// while a file is loaded, so that two threads do not both load it.
    refused: Mutex<Vec<TableId>>,
}

impl Files {
    /// Makes the folder if it is not there.
    pub(super) fn open(folder: &Path) -> io::Result<Files> {
        // The process may change its directory before a table is needed.
        let folder = std::path::absolute(folder)?;
        if folder.exists() && !folder.is_dir() {
            return Err(io::ErrorKind::NotADirectory.into());
        }
        fs::create_dir_all(&folder).map(|()| Files { folder, refused: Mutex::default() })
    }

    fn read(
        &self,
        id: TableId,
        threads: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Table>, SolveError> {
        let file = File::open(self.folder.join(id.file_name()));
        format::read(file.map_err(|error| id.error(Unreadable(error.kind())))?, id, threads, meter)
    }

    pub(super) fn has(&self, tablebase: &Tablebase, material: Material) -> bool {
        has_table(&self.folder, TableId::new(tablebase.mechanics, material)) == Ok(true)
    }

    /// Brings a material's tables into memory; false if there is no file, or if it was found to be
    /// bad and is not to be retried. It waits for no solve.
    pub(super) fn load(
        &self,
        tablebase: &Tablebase,
        material: Material,
        (scheduler, limits): (&Scheduler, Limits),
        retry: Retry,
    ) -> Result<bool, SolveError> {
        let id = TableId::new(tablebase.mechanics, material);
        if !has_table(&self.folder, id)? {
            return Ok(false);
        }
        let mut refused = self.refused.lock().unwrap_or_else(PoisonError::into_inner);
        if tablebase.has(material) || (retry == Retry::No && refused.contains(&id)) {
            return Ok(tablebase.has(material));
        }
        let working = working_bytes(material, limits.threads);
        let read = || self.read(id, limits.threads, &mut Meter::new(&Counter::new(0), None));
        let loaded = scheduler.load(tablebase, id.material, working, limits.memory as u64, read);
        // What the system refuses now, it may allow later.
        if let Err(SolveError::File(error)) = loaded
            && !matches!(error.kind, Unreadable(_))
            && !refused.contains(&id)
        {
            refused.push(id);
        }
        loaded.map(|()| true)
    }

    /// A material's tables: solved and saved, unless they have a file or another process is making
    /// one. Reading it counts as so many `steps`.
    pub(super) fn read_or_solve(
        &self,
        tablebase: &Tablebase,
        material: Material,
        (threads, steps): (usize, usize),
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Table>, SolveError> {
        let id = TableId::new(tablebase.mechanics, material);
        let Some(part_file) = PartFile::claim(&self.folder, id, meter)? else {
            let tables = self.read(id, threads, meter)?;
            return meter.advance(steps).map(|()| tables);
        };
        let tables = solver::solve(tablebase, material, threads, meter)?;
        format::write(&part_file.file, id, &tables, threads, meter)?;
        part_file.finish().map(|()| tables).map_err(|error| id.error(Unwritable(error.kind())))
    }
}
