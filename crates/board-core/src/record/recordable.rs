//! What a position can do for code that handles records.

use alloc::string::String;
use alloc::vec::Vec;
use core::error::Error;
use core::fmt::Debug;

use super::write::{MoveNumber, numbered_line};
use super::{Counters, LineError, RecordFormat, Syntax, line};
use crate::{Localize, Playable};

/// A position whose games can be read and written as PGN or PDN: the bound for code that handles
/// the records of either game.
///
/// Only the two game crates implement this trait, so it may gain items.
pub trait Recordable: Playable {
    /// What a reader assumes where a file does not say: the language of the moves in chess, the
    /// rule set in dáma.
    type ReadOptions: Clone + Debug + Default + Send + Sync + 'static;
    /// Why a game's tags give no position to start from.
    type StartError: Error + Localize + Send + Sync + 'static;
    #[doc(hidden)]
    type Notation: RecordFormat<Self>;
    #[doc(hidden)]
    const SYNTAX: Syntax;

    /// Moves from this position as numbered text on one line: `12... Nf6 13. e5`.
    ///
    /// # Errors
    /// At the first move that a record could not hold.
    fn notate_line(
        &self,
        moves: impl IntoIterator<Item = Self::Move>,
    ) -> Result<String, LineError<Self>> {
        numbered_line(self, MoveNumber::at_start(self, Counters::of(self).move_number), moves)
    }

    /// Moves from this position in about a byte each, the same in every release.
    ///
    /// # Errors
    /// At the first move that a record could not hold.
    fn pack_moves(
        &self,
        moves: impl IntoIterator<Item = Self::Move>,
    ) -> Result<Vec<u8>, LineError<Self>> {
        line::pack(self, moves)
    }

    /// The moves that [`pack_moves`](Self::pack_moves) packed from this position.
    ///
    /// # Errors
    /// If it could not have given these bytes.
    fn unpack_moves(&self, bytes: &[u8]) -> Result<Vec<Self::Move>, LineError<Self>> {
        line::unpack(self, bytes)
    }
}
