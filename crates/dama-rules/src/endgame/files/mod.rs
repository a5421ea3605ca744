//! Tables kept in a folder.

mod codec;
mod faults;
mod format;
mod order;
mod part_file;

use alloc::vec::Vec;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use self::faults::Faults;
pub(super) use self::format::working_bytes;
use self::part_file::PartFile;
use super::FileErrorKind::{Unreadable, Unwritable};
use super::material::Material;
use super::probe::Retry;
use super::progress::{Counter, Meter};
use super::scheduler::Scheduler;
use super::table::Table;
use super::table_id::TableId;
use super::tablebase::Tablebase;
use super::{Limits, SolveError, solver};

/// Up to so many pieces, a table whose file is bad is solved again. All of them take a second.
const CHEAP_PIECES: usize = 4;

/// The memory that tables are loaded into, and the limits on it.
type Room<'a> = (&'a Scheduler, Limits);

pub(super) struct Files {
    folder: PathBuf,
    pub(super) faults: Faults,
    /// Held while a table is loaded, so that two threads do not both load it.
    loading: Mutex<()>,
}

impl Files {
    /// Makes the folder if it is not there.
    pub(super) fn open(folder: &Path) -> io::Result<Files> {
        // The process may change its directory before a table is needed.
        let folder = std::path::absolute(folder)?;
        if folder.exists() && !folder.is_dir() {
            return Err(io::ErrorKind::NotADirectory.into());
        }
        fs::create_dir_all(&folder)?;
        Ok(Files { folder, faults: Faults::default(), loading: Mutex::default() })
    }

    pub(super) fn has(&self, tablebase: &Tablebase, material: Material) -> bool {
        self.exists(TableId::new(tablebase.mechanics, material))
    }

    /// If the system will not say, reading the file tells why.
    fn exists(&self, id: TableId) -> bool {
        self.folder.join(id.file_name()).try_exists().unwrap_or(true)
    }

    /// Brings a material's tables into memory; false if there is no file, or if it was found to be
    /// bad and is not to be retried. It waits for no solve.
    pub(super) fn load(
        &self,
        tablebase: &Tablebase,
        material: Material,
        room: Room<'_>,
        retry: Retry,
    ) -> Result<bool, SolveError> {
        let id = TableId::new(tablebase.mechanics, material);
        if !self.exists(id) {
            return Ok(false);
        }
        let _loading = self.loading.lock().unwrap_or_else(PoisonError::into_inner);
        if tablebase.has(material) || (retry == Retry::No && self.faults.is_lasting(id)) {
            return Ok(tablebase.has(material));
        }
        match self.load_file(tablebase, id, room) {
            Err(error) if is_made_good(id, error) => self.solve_again(tablebase, id, room)?,
            loaded => loaded?,
        }
        Ok(true)
    }

    /// A material's tables: read if they have a file, else solved and saved. Reading counts as so
    /// many `steps`.
    pub(super) fn read_or_solve(
        &self,
        tablebase: &Tablebase,
        material: Material,
        (threads, steps): (usize, usize),
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Table>, SolveError> {
        let id = TableId::new(tablebase.mechanics, material);
        if !self.exists(id) {
            // A folder that cannot be written is better found before a long solve.
            PartFile::create(&self.folder, &id.file_name()).map_err(unwritable(id))?;
            let tables = solver::solve(tablebase, material, threads, meter)?;
            return self.save(id, &tables, threads, meter).map(|()| tables);
        }
        let read = self.read(id, threads, meter);
        self.faults.note(id, read.as_ref().err());
        let tables: Vec<Table> = match read {
            Err(error) if is_made_good(id, error) => {
                unreported(|meter| solver::solve(tablebase, material, threads, meter))?
            }
            read => read?,
        };
        meter.advance(steps).map(|()| tables)
    }

    /// Fails if a table in memory still has a bad file. One that was deleted is written anew.
    pub(super) fn check(&self, tablebase: &Tablebase, room: Room<'_>) -> Result<(), SolveError> {
        for id in self.faults.all().into_iter().map(|fault| fault.id) {
            let is_ours = id == TableId::new(tablebase.mechanics, id.material);
            let Some(tables) = tablebase.tables(id.material).filter(|_| is_ours) else { continue };
            if self.exists(id) {
                self.load_file(tablebase, id, room)?;
            } else {
                unreported(|meter| self.save(id, tables, room.1.threads, meter))?;
            }
        }
        Ok(())
    }

    fn load_file(
        &self,
        tablebase: &Tablebase,
        id: TableId,
        (scheduler, Limits { threads, memory, .. }): Room<'_>,
    ) -> Result<(), SolveError> {
        let working = working_bytes(id.material, threads);
        let read = || unreported(|meter| self.read(id, threads, meter));
        let loaded = scheduler.load(tablebase, id.material, working, memory as u64, read);
        self.faults.note(id, loaded.as_ref().err());
        loaded
    }

    /// Solves a cheap table after all that it needs. This is no job of the scheduler's, since a
    /// probe from a solve's report would then wait for that solve.
    fn solve_again(
        &self,
        tablebase: &Tablebase,
        bad: TableId,
        room @ (scheduler, Limits { threads, memory, .. }): Room<'_>,
    ) -> Result<(), SolveError> {
        let is_needed = |other: Material| bad.material.reaches(other) && !tablebase.has(other);
        for material in Material::up_to(CHEAP_PIECES, &is_needed) {
            let id = TableId::new(tablebase.mechanics, material);
            if id != bad && self.exists(id) && self.load_file(tablebase, id, room).is_ok() {
                continue;
            }
            let working = solver::working_bytes(material, threads);
            let working = working.max(working_bytes(material, threads));
            let solve = |meter: &mut Meter<'_>| {
                let tables = solver::solve(tablebase, material, threads, meter)?;
                let _the_answer_does_not_need_it = self.save(id, &tables, threads, meter);
                Ok(tables)
            };
            scheduler.load(tablebase, material, working, memory as u64, || unreported(solve))?;
        }
        Ok(())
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

    /// Writes the file, unless there is one by now.
    fn save(
        &self,
        id: TableId,
        tables: &[Table],
        threads: usize,
        meter: &mut Meter<'_>,
    ) -> Result<(), SolveError> {
        if self.exists(id) {
            return Ok(());
        }
        let name = id.file_name();
        let part = PartFile::create(&self.folder, &name).map_err(unwritable(id))?;
        format::write(part.file.as_file(), id, tables, threads, meter)?;
        part.finish().map_err(unwritable(id))?;
        self.faults.note(id, None);
        Ok(())
    }
}

/// Whether a table that could not be read is to be solved again.
fn is_made_good(id: TableId, error: SolveError) -> bool {
    matches!(error, SolveError::File(_)) && id.material.pieces() <= CHEAP_PIECES
}

fn unwritable(id: TableId) -> impl Fn(io::Error) -> SolveError {
    move |error| id.error(Unwritable(error.kind()))
}

/// Does work that counts in no caller's progress.
fn unreported<T>(work: impl FnOnce(&mut Meter<'_>) -> T) -> T {
    work(&mut Meter::new(&Counter::new(0), None))
}
