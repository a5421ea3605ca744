//! Why a table file was refused, or could not be written.

use alloc::string::String;
use std::io;

use super::table_id::TableId;

/// A table file that cannot be used. Nothing in it has been believed, and it is left as it was:
/// delete it to have a good one written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the table file {} {kind}", id.file_name())]
pub struct FileError {
    pub(super) id: TableId,
    pub(super) kind: FileErrorKind,
}

impl FileError {
    /// The file's name within the folder.
    pub fn file_name(&self) -> String {
        self.id.file_name()
    }

    /// What is wrong with it.
    pub fn kind(&self) -> FileErrorKind {
        self.kind
    }
}

/// What is wrong with a table file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileErrorKind {
    /// The system would not let it be read.
    #[error("cannot be read: {0}")]
    Unreadable(io::ErrorKind),
    /// The system would not let it be written.
    #[error("cannot be written: {0}")]
    Unwritable(io::ErrorKind),
    /// It does not begin as a table file does.
    #[error("is not an endgame table")]
    NotATable,
    /// It has this version of the format, which this release does not know.
    #[error("has version {0} of the format, which this release cannot read")]
    UnknownVersion(u16),
    /// It is a table of other rules than its name says.
    #[error("was made for other rules")]
    OtherRules,
    /// It is a table of other pieces than its name says.
    #[error("was made for other pieces")]
    OtherMaterial,
    /// It ends too soon.
    #[error("is cut short")]
    CutShort,
    /// A checksum does not match, or it holds what no table can.
    #[error("is damaged")]
    Damaged,
    /// There was no room for its table. Only [`Tables::faults`](super::Tables::faults) says this;
    /// a solve tells how much is needed.
    #[error("does not fit in the memory allowed")]
    TooLarge,
}
