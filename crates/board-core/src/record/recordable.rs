//! What the record syntax needs to know of each game.

use alloc::string::String;
use alloc::vec::Vec;
use core::error::Error;
use core::fmt::Debug;

use arrayvec::ArrayVec;

use super::{LineError, WarningKind, line, write};
use crate::{Color, Localize, Playable};

/// A position whose games can be read and written as PGN or PDN: the bound for code that handles
/// the records of either game.
///
/// Only the two game crates implement this trait, so it may gain items.
pub trait Recordable:
    Playable + RecordFormat<<Self as Recordable>::ReadOptions, <Self as Recordable>::StartError>
{
    /// What a reader assumes where a file does not say: the language of the moves in chess, the
    /// rule set in dáma.
    type ReadOptions: Clone + Debug + Default + Send + Sync + 'static;
    /// Why a game's tags give no position to start from.
    type StartError: Error + Localize + Send + Sync + 'static;

    /// Moves from this position as numbered text on one line: `12... Nf6 13. e5`.
    ///
    /// # Errors
    /// At the first move that a record could not hold.
    fn notate_line(
        &self,
        moves: impl IntoIterator<Item = Self::Move>,
    ) -> Result<String, LineError<Self>> {
        write::notate_line(self, moves)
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

/// How one game is spelt in a record, given its [`Recordable`] types.
pub trait RecordFormat<Options, StartError>: Playable {
    /// What a game's tags say of how its moves are written.
    type Notation: Copy + Debug + Default + Send + Sync + 'static;

    /// PGN or PDN.
    const SYNTAX: Syntax;
    /// The move that passes the turn, if the game's records have one.
    const NULL_MOVE: Option<Self::Move>;

    /// A move's stored form, by which packed moves are ranked.
    fn move_bits(mv: Self::Move) -> u32;

    /// The moves that a record may hold where none is legal, in the order of their bits.
    fn late_moves(&self) -> impl Iterator<Item = Self::Move> {
        core::iter::empty()
    }

    /// The position that a game with these tags starts from, or the name of the tag at fault and
    /// the fault. `tag` knows `FEN`, `SetUp`, `Variant` and `GameType`.
    fn read_start<'a>(
        options: &Options,
        tag: impl Fn(&str) -> Option<&'a str>,
    ) -> Result<Self, (&'static str, StartError)>;

    /// `read_start` for tags as files have them, with warnings if they had to be mended. The
    /// game's first word may show who is to move; `first_number` is the number written before it.
    fn mend_start<'a>(
        options: &Options,
        tag: impl Fn(&str) -> Option<&'a str>,
        first_word: impl FnOnce() -> Option<String>,
        first_number: Option<u32>,
    ) -> Result<MendedStart<Self>, (&'static str, StartError)>;

    /// The same board with the other side to move, if that is a position.
    fn passed(&self) -> Option<Self>;

    /// The tags from which `read_start` gets this position, in a record with this `Variant` and
    /// `GameType`. For `export` they name a notation that the standard has.
    fn start_tags(
        &self,
        variant: Option<&str>,
        game_type: Option<&str>,
        export: bool,
    ) -> Vec<(&'static str, String)>;

    /// The name of this position's rules, if a game with these tags leaves them to be assumed.
    fn assumed_rules<'a>(&self, _tag: impl Fn(&str) -> Option<&'a str>) -> Option<String> {
        None
    }

    /// The notation of a game that starts here and has these tags.
    fn notation<'a>(&self, _tag: impl Fn(&str) -> Option<&'a str>) -> Self::Notation {
        Self::Notation::default()
    }

    /// The same notation, as the standard's export form has it.
    fn for_export(notation: Self::Notation) -> Self::Notation {
        notation
    }

    /// The move that a word of a record's text names, with a warning if the standard spells it
    /// otherwise.
    fn read_token(
        &self,
        token: &str,
        options: &Options,
        notation: Self::Notation,
    ) -> Result<(Self::Move, Option<WarningKind>), Self::ParseMoveError>;

    /// Plays the move that the first `length` bytes name, if `read_token` has no warning for them.
    /// Otherwise nothing changes.
    fn play_standard(
        &mut self,
        bytes: [u8; 8],
        length: usize,
        options: &Options,
        notation: Self::Notation,
    ) -> Option<Self::Move>;

    /// Adds the UTF-8 text of a move that `play_recorded` takes, and that leads to `after`.
    fn write_token(
        &self,
        mv: Self::Move,
        after: &Self,
        notation: Self::Notation,
        text: &mut Vec<u8>,
    );

    /// The side whose move follows a move number, and whose score comes first in a result.
    fn first_mover(&self) -> Color;

    /// The number of the first move of a game that starts here.
    fn first_move_number(&self) -> u32;
}

/// What was counted before a game's first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counters {
    /// The number of the first move, at least 1.
    pub move_number: u32,
    /// The plies since a capture or a man's move, where the position does not hold them.
    pub quiet_plies: u32,
}

impl Default for Counters {
    fn default() -> Counters {
        Counters { move_number: 1, quiet_plies: 0 }
    }
}

/// The start that a file's tags give.
#[derive(Clone, Debug)]
pub struct MendedStart<P> {
    /// The position before the first move.
    pub position: P,
    /// What was counted before it.
    pub counters: Counters,
    /// How the tags depart from the standard.
    pub warnings: ArrayVec<WarningKind, 4>,
}

/// The tags that say where a game starts and under which rules.
pub(super) const START_TAGS: [&str; 4] = ["FEN", "SetUp", "Variant", "GameType"];

/// The two formats differ in what a word that begins with a digit can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    /// `0-0` is castling, and a number needs no dot.
    Pgn,
    /// `0-0`, `2-0`, `1-1` and `0-2` are results, and a bare number may be a move.
    Pdn,
}
