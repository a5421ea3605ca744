//! Tables kept in a folder.

mod codec;
mod folder;
mod format;
mod order;

use alloc::vec::Vec;
use std::io;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use self::folder::Folder;
pub(super) use self::format::working_bytes;
use super::material::Material;
use super::probe::Retry;
use super::progress::{Counter, Meter};
use super::scheduler::Scheduler;
use super::table::Table;
use super::table_id::TableId;
use super::tablebase::Tablebase;
use super::{FileErrorKind, Limits, SolveError, solver};

pub(super) struct Files {
    folder: Folder,
    /// The files found to be bad, so that every probe does not read them again. The lock is held
    /// while a file is loaded, so that two threads do not both load it.
    refused: Mutex<Vec<TableId>>,
}

fn id(tablebase: &Tablebase, material: Material) -> TableId {
    TableId::new(tablebase.mechanics, material)
}

impl Files {
    pub(super) fn open(folder: PathBuf) -> io::Result<Files> {
        Ok(Files { folder: Folder::open(folder)?, refused: Mutex::default() })
    }

    pub(super) fn has(&self, tablebase: &Tablebase, material: Material) -> bool {
        self.folder.has(id(tablebase, material)) == Ok(true)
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
        let id = id(tablebase, material);
        if !self.folder.has(id)? {
            return Ok(false);
        }
        let mut refused = self.refused.lock().unwrap_or_else(PoisonError::into_inner);
        if tablebase.has(material) || (retry == Retry::No && refused.contains(&id)) {
            return Ok(tablebase.has(material));
        }
        let working = working_bytes(material, limits.threads);
        let read = || self.folder.read(id, limits.threads, &mut Meter::new(&Counter::new(0), None));
        let loaded = scheduler.load(tablebase, id.material, working, limits.memory as u64, read);
        // What the system refuses now, it may allow later.
        if let Err(SolveError::File(error)) = loaded
            && !matches!(error.kind, FileErrorKind::Unreadable(_))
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
        let id = id(tablebase, material);
        let Some(part_file) = self.folder.claim(id, meter)? else {
            let tables = self.folder.read(id, threads, meter)?;
            return meter.advance(steps).map(|()| tables);
        };
        let tables = solver::solve(tablebase, material, threads, meter)?;
        part_file.write(&tables, threads, meter).map(|()| tables)
    }
}
