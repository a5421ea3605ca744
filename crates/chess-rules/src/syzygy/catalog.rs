//! Which files there are, each opened when it is first needed.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::vec::Vec;
use std::{format, fs, io};

use hashbrown::HashTable;

use super::cache::Cache;
use super::distance::Distance;
use super::error::{Damage, Fault, TableError};
use super::files::Files;
use super::material::Material;
use super::table::{Kind, Store, Table};
use super::wdl::Wdl;
use crate::Position;

struct Entry {
    material: Material,
    kind: Kind,
    path: PathBuf,
    /// A failure is not kept, so a file that has been mended is tried again.
    table: OnceLock<Table>,
}

pub(super) struct Catalog {
    entries: HashTable<Entry>,
    max_pieces: usize,
    store: Store,
}

impl Catalog {
    pub(super) fn new(cache_bytes: usize) -> Catalog {
        let store = Store { cache: Cache::new(cache_bytes), files: Files::new() };
        Catalog { entries: HashTable::new(), max_pieces: 0, store }
    }

    pub(super) fn add_folder(&mut self, folder: &Path) -> Result<usize, TableError> {
        let unreadable = |source| TableError::Io { path: folder.into(), source };
        // The files are opened later, when the working directory may be another.
        let folder: PathBuf = std::path::absolute(folder).map_err(unreadable)?;
        let found: Vec<Entry> = list(&folder).map_err(unreadable)?;
        let count: usize = found.len();
        self.entries.retain(|entry| entry.path.parent() != Some(&folder));
        for entry in found {
            if self.entry(entry.material, entry.kind).is_none() {
                let hash_of = |entry: &Entry| hash(entry.material, entry.kind);
                self.entries.insert_unique(hash_of(&entry), entry, hash_of);
            }
        }
        let with_results = self.entries.iter().filter(|entry| entry.kind == Kind::Wdl);
        self.max_pieces = with_results.map(|entry| entry.material.pieces()).max().unwrap_or(0);
        Ok(count)
    }

    pub(super) fn max_pieces(&self) -> usize {
        self.max_pieces
    }

    /// What the WDL file holds, which is too low where a capture is best.
    pub(super) fn stored_wdl(&self, position: &Position) -> Result<Wdl, TableError> {
        let material = Material::of(position);
        if material == Material::BARE_KINGS {
            return Ok(Wdl::Draw);
        }
        let table: &Table = self.table(material, Kind::Wdl)?;
        table.wdl(&self.store, position, material).map_err(|fault| fault.in_file(table.path()))
    }

    /// What the DTZ file holds for a position with this result, unless it has the other side to move.
    pub(super) fn stored_dtz(
        &self,
        position: &Position,
        wdl: Wdl,
    ) -> Result<Option<Distance>, TableError> {
        let material = Material::of(position);
        let table: &Table = self.table(material, Kind::Dtz)?;
        table.dtz(&self.store, position, material, wdl).map_err(|fault| fault.in_file(table.path()))
    }

    /// The error for a value of this position that the moves from it do not bear out.
    #[cold]
    pub(super) fn contradiction(&self, position: &Position, kind: Kind) -> TableError {
        match self.table(Material::of(position), kind) {
            Ok(table) => Fault::from(Damage::Value).in_file(table.path()),
            Err(error) => error,
        }
    }

    #[inline(always)]
    fn entry(&self, material: Material, kind: Kind) -> Option<&Entry> {
        let fits = |entry: &Entry| entry.material.key() == material.key() && entry.kind == kind;
        self.entries.find(hash(material, kind), fits)
    }

    #[inline(always)]
    fn table(&self, material: Material, kind: Kind) -> Result<&Table, TableError> {
        match self.entry(material, kind).and_then(|entry| entry.table.get()) {
            Some(table) => Ok(table),
            None => self.open(material, kind),
        }
    }

    #[cold]
    fn open(&self, material: Material, kind: Kind) -> Result<&Table, TableError> {
        let missing = || TableError::Missing { name: format!("{material}.{}", kind.extension()) };
        let entry: &Entry = self.entry(material, kind).ok_or_else(missing)?;
        let table = Table::open(&self.store, &entry.path, entry.material, kind)
            .map_err(|fault| fault.in_file(&entry.path))?;
        Ok(entry.table.get_or_init(|| table))
    }
}

#[inline(always)]
fn hash(material: Material, kind: Kind) -> u64 {
    let product: u64 = (2 * material.key() + kind as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 40
}

fn list(folder: &Path) -> io::Result<Vec<Entry>> {
    let mut entries: Vec<Entry> = Vec::new();
    for file in fs::read_dir(folder)? {
        entries.extend(entry_for(file?.path()));
    }
    Ok(entries)
}

fn entry_for(path: PathBuf) -> Option<Entry> {
    let (name, extension) = path.file_name()?.to_str()?.split_once('.')?;
    let kind: Kind = [Kind::Wdl, Kind::Dtz].into_iter().find(|it| it.extension() == extension)?;
    Some(Entry { material: Material::from_name(name)?, kind, path, table: OnceLock::new() })
}
