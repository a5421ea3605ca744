//! Reading a book from a file.

use alloc::vec::Vec;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::{Book, BookError};

const MAX_FILE_BYTES: u64 = 1 << 30;

impl Book {
    /// Reads a file of up to 1 GiB into memory. A larger one can be mapped, and lent to
    /// [`from_bytes`](Self::from_bytes).
    ///
    /// # Errors
    /// If the file cannot be read, or is too large, cut or unsorted.
    pub fn open(path: impl AsRef<Path>) -> Result<Book, BookError> {
        let unreadable = |source| BookError::Io { path: path.as_ref().into(), source };
        let file = File::open(&path).map_err(unreadable)?;
        check_size(file.metadata().map_err(unreadable)?.len())?;
        let mut bytes: Vec<u8> = Vec::new();
        // A pipe tells no size, and may not end.
        check_size(
            file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)? as u64
        )?;
        bytes.shrink_to_fit();
        Book::from_bytes(bytes)
    }
}

fn check_size(size: u64) -> Result<(), BookError> {
    if size > MAX_FILE_BYTES { Err(BookError::TooLarge { limit: MAX_FILE_BYTES }) } else { Ok(()) }
}
