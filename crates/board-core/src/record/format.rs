//! What the record syntax asks of each game, and users do not.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Debug;

use arrayvec::ArrayVec;

use super::{Counters, Record, Recordable, WarningKind};
use crate::{Color, GamePosition, Playable};

/// Finds a tag's value by its name.
pub type TagLookup<'a> = &'a dyn Fn(&str) -> Option<&'a str>;
/// The name of the tag at fault, and the fault.
pub type TagError<P> = (&'static str, <P as Recordable>::StartError);
/// The names and values of the tags that give a start.
pub type StartTags = Vec<(&'static str, String)>;
/// The move that a word names, with a warning if the standard spells it otherwise.
pub type ReadMove<P> =
    Result<(<P as GamePosition>::Move, Option<WarningKind>), <P as Playable>::ParseMoveError>;

/// How one game is spelt in records. A value holds what a record's tags and a reader's options say
/// of how its moves are written.
pub trait RecordFormat<P: Recordable>: Copy + Debug + Default + Eq + Send + Sync + 'static {
    /// The move that passes the turn, if the game's records have one.
    const NULL_MOVE: Option<P::Move> = None;

    /// A move's stored form, by which packed moves are ranked.
    fn move_bits(mv: P::Move) -> u32;

    /// The start of a game with these tags, with warnings if they had to be mended. The game's
    /// first word may show who is to move; `first_number` is the number written before it.
    fn read_start(
        options: &P::ReadOptions,
        tag: TagLookup<'_>,
        first_word: Option<&str>,
        first_number: Option<u32>,
    ) -> Result<MendedStart<P>, TagError<P>>;

    /// The tags from which `read_start` gets the record's start and these counters, and the notation
    /// that they name. For `export` the standard must have it.
    fn start_tags(record: &Record<P>, counters: Counters, export: bool) -> (StartTags, Self);

    /// The name of the position's rules, if a game with these tags leaves them to be assumed.
    fn assumed_rules(_at: &P, _: TagLookup<'_>) -> Option<String> {
        None
    }

    /// The side whose move follows a move number, and whose score comes first in a result.
    fn first_mover(_at: &P) -> Color {
        Color::White
    }

    /// The same board with the other side to move, if that is a position. A reader asks, so as to
    /// refuse a move that its number gives to that side.
    fn passed(_at: &P) -> Option<P> {
        None
    }

    /// The moves that a record may hold where none is legal, in the order of their bits.
    fn late_moves(_at: &P) -> impl Iterator<Item = P::Move> {
        core::iter::empty()
    }

    /// The move that a word of a record's text names, with a warning if the standard spells it
    /// otherwise.
    fn read_token(self, at: &P, token: &str) -> ReadMove<P> {
        Ok((at.parse_move(token)?, None))
    }

    /// Plays the move that the first `length` bytes name, if `read_token` has no warning for them.
    /// Otherwise nothing changes.
    fn play_standard(self, position: &mut P, bytes: [u8; 8], length: usize) -> Option<P::Move> {
        let token = str::from_utf8(&bytes[..length]).ok()?;
        let Ok((mv, None)) = self.read_token(position, token) else { return None };
        position.play_unchecked(mv);
        Some(mv)
    }

    /// Adds the UTF-8 text of a move that a record holds, and that leads to `after`.
    fn write_token(self, before: &P, mv: P::Move, _after: &P, text: &mut Vec<u8>) {
        text.extend_from_slice(before.notate(mv).as_deref().unwrap_or_default().as_bytes());
    }
}

/// The start that a file's tags give.
#[derive(Clone, Debug)]
pub struct MendedStart<P: Recordable> {
    /// The position before the first move.
    pub position: P,
    /// What was counted before it.
    pub counters: Counters,
    /// How the moves are written.
    pub notation: P::Notation,
    /// How the tags depart from the standard, each kind once.
    pub warnings: ArrayVec<WarningKind, 6>,
}

impl<P: Recordable> MendedStart<P> {
    /// A start at move 1, whose `SetUp` tag should say whether it has a FEN.
    pub fn new(position: P, notation: P::Notation, set_up: Option<&str>, has_fen: bool) -> Self {
        let is_wrong = set_up.map(str::trim) == Some(if has_fen { "0" } else { "1" });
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
