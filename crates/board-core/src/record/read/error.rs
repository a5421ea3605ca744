//! What can be wrong with a record's text, and where.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use std::io;

use super::input::Place;
use crate::record::limits::Limit;
use crate::record::{Encoding, Record, Recordable, WarningKind};

/// A fault in a record's text or in the input, with its place. `Display` writes
/// `line 3, column 13: ` and the cause; for a bad move in PDN whose tags name no rules, also the
/// rules that were assumed.
#[derive(Debug, thiserror::Error)]
#[error("line {}, column {}: {}{}", self.line(), self.column(), self.kind(), self.assumption())]
pub struct ReadError<P: Recordable>(Box<Details<P>>);

#[derive(Debug)]
struct Details<P: Recordable> {
    place: Place,
    kind: ReadErrorKind<P>,
    record: Option<Record<P>>,
    assumed_rules: Option<String>,
}

/// The cause of a [`ReadError`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadErrorKind<P: Recordable> {
    /// The input failed, or is a compressed file. No more games follow.
    #[error("{0}")]
    Io(io::Error),
    /// A word is not a legal move.
    #[error("cannot play \"{text}\": {cause}")]
    Move {
        /// The word, cut short and safe to print.
        text: String,
        /// Why it is not.
        cause: P::ParseMoveError,
    },
    /// The tags give no position to start from: the FEN is bad, or the variant is another game.
    #[error("{0}")]
    Start(P::StartError),
    /// A tag that may set the start is not of the form `[Name "value"]`.
    #[error("a tag must have the form [Name \"value\"]")]
    BadTag,
    /// A `$` is not followed by a number up to 255.
    #[error("a $ must be followed by a number up to 255")]
    BadNag,
    /// A character stands where it has no meaning, such as a `)` that closes nothing.
    #[error("{0:?} has no meaning here")]
    Unexpected(char),
    /// A `{` has no `}`.
    #[error("this comment has no closing }}")]
    UnclosedComment,
    /// A `(` has no `)`.
    #[error("this variation has no closing )")]
    UnclosedVariation,
    /// A variation has no move before it to stand in for.
    #[error("a variation must come after a move")]
    MisplacedVariation,
    /// The input is text with no game in it.
    #[error("there is no game in this text: no tag and no first move")]
    NoGame,
    /// A text that should be one game has more.
    #[error("a second game starts here")]
    SeveralGames,
    /// The game passes a limit.
    #[error("{0}")]
    TooLarge(Limit),
    /// A [strict](super::Reader::strict) reader has met what would be a warning.
    #[error("{0}")]
    Strict(WarningKind),
    /// The result is followed by another that contradicts it.
    #[error("the game has another result before this one")]
    TwoResults,
    /// PDN's `/FEN "…"/` changes the position, in a variation or after the moves have begun.
    #[error("this /FEN/ sets up another position, and a record holds only moves from its start")]
    SetUpAmongMoves,
    /// The bytes are not text in the reader's encoding, which is this one.
    #[error("this text is not in {0}: name the input's encoding, such as windows-1250 or latin1")]
    Encoding(Encoding),
    /// A tag that sets the start is given twice, with different values.
    #[error("the game has this tag already, with another value")]
    TwoStarts,
    /// Moves go on after the result.
    #[error("the moves go on after the game's result")]
    MovesAfterResult,
    /// A game without a `FEN` is numbered as if it began later: it is a part of another game.
    #[error("by this number the game has earlier moves, or a FEN, and they are missing")]
    MissingOpening,
    /// A move's number puts it at an earlier move or gives it to the other side, where it is legal.
    #[error(
        "this number is that of an earlier move or of the other side, and the move is legal there"
    )]
    Misnumbered,
    /// A sign before a move may be a glyph, or stand for its piece: `?f3`, `N f3`.
    #[error("this may be a glyph, or stand for the piece of the next move: write $n, or the piece")]
    GlyphOrPiece,
    /// A variation begins with `(*`, as pgn4web marks one that goes on from the last move.
    #[error("a variation that begins with (* continues the last move, and is not supported")]
    Continuation,
}

impl<P: Recordable> ReadError<P> {
    #[cold]
    pub(super) fn new(place: Place, kind: ReadErrorKind<P>) -> Self {
        ReadError(Box::new(Details { place, kind, record: None, assumed_rules: None }))
    }

    pub(super) fn keeping(mut self, record: Record<P>) -> Self {
        self.0.record = Some(record);
        self
    }

    /// Notes which rules a move was judged by, if no tag named them.
    pub(super) fn assuming(mut self, rules: Option<String>) -> Self {
        self.0.assumed_rules = rules;
        self
    }

    pub(super) fn assumed_rules(&self) -> Option<&str> {
        self.0.assumed_rules.as_deref()
    }

    fn assumption(&self) -> String {
        self.assumed_rules()
            .map(|rules| format!(" (no tag names the rules, so {rules} was assumed)"))
            .unwrap_or_default()
    }

    pub(super) fn is_too_large(&self) -> bool {
        matches!(self.kind(), ReadErrorKind::TooLarge(_))
    }

    pub(super) fn place(&self) -> Place {
        self.0.place
    }

    /// The line, from 1.
    pub fn line(&self) -> u64 {
        self.0.place.line
    }

    /// The character on that line, from 1.
    pub fn column(&self) -> u64 {
        self.0.place.column
    }

    /// The cause.
    pub fn kind(&self) -> &ReadErrorKind<P> {
        &self.0.kind
    }

    /// The game's tags and its moves before the fault, unless a replay gave the error. Where a move
    /// of a variation is at fault, only the rest of that variation is missing; and a
    /// strict reader reads on past a warning.
    pub fn record(&self) -> Option<&Record<P>> {
        self.0.record.as_ref()
    }

    /// Takes the [`record`](Self::record).
    pub fn into_record(self) -> Option<Record<P>> {
        self.0.record
    }
}
