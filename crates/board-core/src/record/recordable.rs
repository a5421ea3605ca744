//! What the record syntax needs to know of each game.

use alloc::string::String;
use alloc::vec::Vec;
use core::error::Error;
use core::fmt::Debug;

use arrayvec::ArrayVec;

use super::{Counters, LineError, WarningKind, line, write};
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
    type Notation: Copy + Debug + Default + Eq + Send + Sync + 'static;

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
    ) -> Result<MendedStart<Self, Self::Notation>, (&'static str, StartError)>;

    /// The same board with the other side to move, if that is a position.
    fn passed(&self) -> Option<Self>;

    /// The tags from which `mend_start` gets this position and these counters, in a record that
    /// has the tags `own`. For `export` they name a notation that the standard has.
    fn start_tags<'a>(
        &self,
        own: impl Fn(&str) -> Option<&'a str>,
        counters: Counters,
        has_moves: bool,
        export: bool,
    ) -> Vec<(&'static str, String)>;

    /// The name of this position's rules, if a game with these tags leaves them to be assumed.
    fn assumed_rules<'a>(&self, _tag: impl Fn(&str) -> Option<&'a str>) -> Option<String> {
        None
    }

    /// The notation that goes with `start_tags`. A reader takes that of the [`MendedStart`].
    fn written_notation<'a>(&self, _tag: impl Fn(&str) -> Option<&'a str>) -> Self::Notation {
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
    fn first_move_number(&self) -> u32 {
        self.counts_at_start(Counters::default()).0.move_number
    }
}

/// The start that a file's tags give.
#[derive(Clone, Debug)]
pub struct MendedStart<P, Notation> {
    /// The position before the first move.
    pub position: P,
    /// What was counted before it.
    pub counters: Counters,
    /// How the moves are written.
    pub notation: Notation,
    /// How the tags depart from the standard, each kind once.
    pub warnings: ArrayVec<WarningKind, 6>,
}

impl<P, Notation> MendedStart<P, Notation> {
    /// A start at move 1, whose `SetUp` tag should say whether it has a FEN.
    pub fn new(position: P, notation: Notation, set_up: Option<&str>, has_fen: bool) -> Self {
        let is_wrong: bool = set_up.map(str::trim) == Some(if has_fen { "0" } else { "1" });
        let warnings = is_wrong.then_some(WarningKind::SetUpMismatch).into_iter().collect();
        MendedStart { position, counters: Counters::default(), notation, warnings }
    }

    /// Numbers a game with a FEN as its first move is numbered, or else as the FEN says.
    pub fn number_from(&mut self, first_move: Option<u32>, fen: Option<u32>) {
        let [first_move, fen] = [first_move, fen].map(|number| number.filter(|&n| n > 0));
        self.counters.move_number = first_move.or(fen).unwrap_or(1);
        if fen.is_some_and(|stated| stated != self.counters.move_number) {
            self.warnings.push(WarningKind::MoveNumber);
        }
    }
}

/// The two formats differ in what a word that begins with a digit can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    /// `0-0` is castling, and a number needs no dot.
    Pgn,
    /// `0-0`, `2-0`, `1-1` and `0-2` are results, and a bare number may be a move.
    Pdn,
}
