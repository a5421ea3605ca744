//! Why the tables give no answer.

use std::io;
use std::path::{Path, PathBuf};
use std::string::String;

use thiserror::Error;

/// Why the tables give no answer.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum TableError {
    /// No folder has a file that the answer needs. So it is with any position of over seven pieces.
    #[error("the table {name} is missing")]
    Missing {
        /// Such as `KRPvKR.rtbw`.
        name: String,
    },
    /// A side may still castle.
    #[error("the tables hold no position with castling rights")]
    CastlingRights,
    /// A file is not a sound table.
    #[error("the table {path:?} is damaged: {damage}")]
    Damaged {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        damage: Damage,
    },
    /// The system could not list a folder or read a file.
    #[error("cannot read {path:?}")]
    Io {
        /// The folder or file.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
}

/// What is wrong with a table's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Damage {
    /// It is cut short, or has a length that no table has.
    #[error("it is cut short, or its length is wrong")]
    Length,
    /// It is longer than its header says.
    #[error("it is longer than its header says")]
    Excess,
    /// It ends in zeros where its checksum belongs, as a download does that reserves its room first.
    #[error("it ends in zeros, like an unfinished download")]
    Unfinished,
    /// It is something else, or is in a newer format.
    #[error("it is not in the Syzygy format that its name promises")]
    Format,
    /// Its pieces are not those of its name, or are in an impossible order.
    #[error("its pieces do not fit its name")]
    Pieces,
    /// The description of its compression is impossible.
    #[error("its header describes an impossible compression")]
    Compression,
    /// Its index leads to no block.
    #[error("its index leads to no block")]
    Index,
    /// A block does not hold the values that it should.
    #[error("a block does not unpack")]
    Block,
    /// A value is out of range, or at odds with those a move away. The fault may then be in another
    /// file that the probe read.
    #[error("a value in it, or in a table read with it, is impossible")]
    Value,
}

/// A failure of a file that is yet to be named.
#[derive(Debug)]
pub(super) enum Fault {
    Damage(Damage),
    Io(io::Error),
}

impl Fault {
    #[cold]
    pub(super) fn in_file(self, path: &Path) -> TableError {
        match self {
            Fault::Damage(damage) => TableError::Damaged { path: path.into(), damage },
            Fault::Io(source) => TableError::Io { path: path.into(), source },
        }
    }
}

impl From<Damage> for Fault {
    fn from(damage: Damage) -> Fault {
        Fault::Damage(damage)
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Fault {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => Fault::Damage(Damage::Length),
            _ => Fault::Io(error),
        }
    }
}

pub(super) fn require(holds: bool, damage: Damage) -> Result<(), Damage> {
    if holds { Ok(()) } else { Err(damage) }
}
