//! Reading at an offset, through a bounded number of open files.

use core::sync::atomic::AtomicUsize;
use core::sync::atomic::Ordering::Relaxed;
use std::boxed::Box;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::error::{Damage, Fault, require};

/// The full sets have over 3,000 files, and some systems allow a process 256.
const MOST_OPEN: usize = 128;

/// A file that has been opened once.
pub(super) struct Source {
    pub(super) path: PathBuf,
    length: u64,
    number: usize,
}

/// An open file, with the number of its source.
type Seat = Option<(usize, Arc<File>)>;

pub(super) struct Files {
    seats: Box<[Mutex<Seat>]>,
    sources: AtomicUsize,
}

impl Files {
    pub(super) fn new() -> Files {
        let seats = (0..MOST_OPEN).map(|_| Mutex::new(None)).collect();
        Files { seats, sources: AtomicUsize::new(0) }
    }

    pub(super) fn source(&self, path: &Path, length: u64) -> Source {
        Source { path: path.into(), length, number: self.sources.fetch_add(1, Relaxed) }
    }

    pub(super) fn read(&self, source: &Source, offset: u64, bytes: &mut [u8]) -> Result<(), Fault> {
        let file: Arc<File> = self.file(source)?;
        Ok(read_at(&file, offset, bytes)?)
    }

    fn file(&self, source: &Source) -> Result<Arc<File>, Fault> {
        let seat: &Mutex<Seat> = &self.seats[source.number % MOST_OPEN];
        let mut seat = seat.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, file)) = seat.as_ref().filter(|(number, _)| *number == source.number) {
            return Ok(file.clone());
        }
        let (file, length) = open(&source.path)?;
        require(length == source.length, Damage::Length)?;
        Ok(seat.insert((source.number, Arc::new(file))).1.clone())
    }
}

/// The file and its length.
pub(super) fn open(path: &Path) -> Result<(File, u64), Fault> {
    // Opening a pipe would wait for ever.
    let metadata = fs::metadata(path)?;
    require(metadata.is_file(), Damage::Format)?;
    Ok((File::open(path)?, metadata.len()))
}

#[cfg(unix)]
pub(super) fn read_at(file: &File, offset: u64, bytes: &mut [u8]) -> io::Result<()> {
    std::os::unix::fs::FileExt::read_exact_at(file, bytes, offset)
}

#[cfg(windows)]
pub(super) fn read_at(file: &File, offset: u64, bytes: &mut [u8]) -> io::Result<()> {
    let mut done: usize = 0;
    while done < bytes.len() {
        match std::os::windows::fs::FileExt::seek_read(
            file,
            &mut bytes[done..],
            offset + done as u64,
        ) {
            Ok(0) => return Err(io::ErrorKind::UnexpectedEof.into()),
            Ok(read) => done += read,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

#[cfg(not(any(unix, windows)))]
pub(super) fn read_at(mut file: &File, offset: u64, bytes: &mut [u8]) -> io::Result<()> {
    use std::io::{Read, Seek};

    static CURSORS: Mutex<()> = Mutex::new(());
    let _alone = CURSORS.lock().unwrap_or_else(PoisonError::into_inner);
    file.seek(io::SeekFrom::Start(offset))?;
    file.read_exact(bytes)
}
