//! Why bytes or a file are not a book.

/// Why a [`Book`](super::Book) cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's doc names its fields")]
pub enum BookError {
    /// The book has `length` bytes, which is no whole number of entries.
    #[error("{length} bytes are no whole number of 16-byte entries: cut, or not a Polyglot book")]
    Cut { length: u64 },
    /// The entry at the byte `offset` has a lower key than the one before it.
    #[error("the entry at byte {offset} is out of order: damaged, or not a Polyglot book")]
    Unsorted { offset: u64 },
    /// The file has more than `limit` bytes.
    #[cfg(feature = "std")]
    #[error("the book has more than {limit} bytes")]
    TooLarge { limit: u64 },
    /// The file at `path` cannot be read, for the reason `source`.
    #[cfg(feature = "std")]
    #[error("cannot read {path:?}")]
    Io { path: std::path::PathBuf, source: std::io::Error },
}
