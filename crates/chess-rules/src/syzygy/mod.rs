//! Syzygy endgame tables, of up to seven pieces.
//!
//! ```no_run
//! use chess_rules::Position;
//! use chess_rules::syzygy::{Tablebase, Wdl};
//!
//! let mut tables = Tablebase::new();
//! tables.add_folder("syzygy")?;
//!
//! let position: Position = "8/4RK1k/7B/8/8/8/1r6/8 w - - 0 1".parse()?;
//! assert_eq!(tables.wdl(&position)?, Wdl::CursedWin);
//! assert_eq!(tables.dtz(&position)?, 102);
//! if let Some(best) = tables.best_move(&position)? {
//!     println!("{}", position.notate(best.mv)?);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A file's length and header are checked when it is first needed, and each block when it is read.
//! Its checksum is not verified, so a changed bit among the values can give a wrong answer.

mod cache;
mod catalog;
mod distance;
mod error;
mod files;
mod material;
mod rank;
mod search;
mod table;
mod wdl;

use core::fmt;
use std::path::Path;
use std::vec::Vec;

use self::catalog::Catalog;
pub use self::error::{Damage, TableError};
pub use self::rank::RankedMove;
pub use self::wdl::Wdl;
use crate::Position;

/// The tables in some folders. Share one between threads, by reference or in an `Arc`.
///
/// It holds a cache of fixed size, the headers of the tables that it has used, and at most 128 open
/// files.
pub struct Tablebase {
    catalog: Catalog,
}

impl Tablebase {
    /// No tables yet, and a cache of 64 MiB.
    #[must_use]
    pub fn new() -> Tablebase {
        Tablebase::with_cache(64 << 20)
    }

    /// No tables yet, and a cache of `bytes`, rounded down to a power of two from 64 KiB to 64 GiB.
    /// The memory is taken as it is needed.
    #[must_use]
    pub fn with_cache(bytes: usize) -> Tablebase {
        Tablebase { catalog: Catalog::new(bytes) }
    }

    /// Notes the files in `folder` that are named as tables, such as `KRvK.rtbw` and `KRvK.rtbz`,
    /// and returns how many there are. None is opened yet. Of two with one name, the first added is
    /// used. Adding a folder again forgets what was read from it, as is needed once a file has changed.
    ///
    /// # Errors
    ///
    /// [`TableError::Io`] if the folder cannot be listed. Nothing is added then.
    #[doc(alias = "add_directory")]
    pub fn add_folder(&mut self, folder: impl AsRef<Path>) -> Result<usize, TableError> {
        self.catalog.add_folder(folder.as_ref())
    }

    /// The most pieces, with the kings, in any `.rtbw` file that was added; 0 if there is none.
    #[must_use]
    pub fn max_pieces(&self) -> usize {
        self.catalog.max_pieces()
    }

    /// The result for the side to move, as if the halfmove clock were 0. It needs only `.rtbw`
    /// files: the position's, and those that captures lead to.
    ///
    /// # Errors
    ///
    /// Any [`TableError`].
    #[doc(alias("probe_wdl", "probe_wdl_after_zeroing"))]
    pub fn wdl(&self, position: &Position) -> Result<Wdl, TableError> {
        admit(position)?;
        search::wdl(&self.catalog, position)
    }

    /// The plies to the next capture, pawn move or mate, as if the halfmove clock were 0: positive
    /// if the side to move wins, negative if it loses, and 0 in a draw. It is beyond ±100 where the
    /// fifty-move rule makes a draw, and -1 in checkmate.
    ///
    /// Most tables count whole moves, so the true distance may be one ply longer.
    /// [`ranked_moves`](Self::ranked_moves) allows for that.
    ///
    /// # Errors
    ///
    /// Any [`TableError`].
    #[doc(alias = "probe_dtz")]
    pub fn dtz(&self, position: &Position) -> Result<i32, TableError> {
        admit(position)?;
        Ok(search::dtz(&self.catalog, position)?.plies)
    }

    /// All legal moves, best first under the position's halfmove clock. Among moves with one
    /// result, the winner's are in order of rising DTZ and the loser's of falling. Earlier
    /// positions are unknown here, so repetitions are not considered.
    ///
    /// # Errors
    ///
    /// Any [`TableError`].
    #[doc(alias = "probe_root")]
    pub fn ranked_moves(&self, position: &Position) -> Result<Vec<RankedMove>, TableError> {
        admit(position)?;
        rank::moves(&self.catalog, position)
    }

    /// The first of [`ranked_moves`](Self::ranked_moves), or `None` in checkmate and stalemate.
    /// Playing it each time turns a sure win into mate within the fifty-move rule.
    ///
    /// # Errors
    ///
    /// Any [`TableError`].
    pub fn best_move(&self, position: &Position) -> Result<Option<RankedMove>, TableError> {
        Ok(self.ranked_moves(position)?.first().copied())
    }
}

impl Default for Tablebase {
    fn default() -> Tablebase {
        Tablebase::new()
    }
}

impl fmt::Debug for Tablebase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tablebase").field("max_pieces", &self.max_pieces()).finish_non_exhaustive()
    }
}

fn admit(position: &Position) -> Result<(), TableError> {
    if position.castling_rooks().any() { Err(TableError::CastlingRights) } else { Ok(()) }
}
