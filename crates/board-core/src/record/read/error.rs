//! What can be wrong with a record's text, and where.

use alloc::boxed::Box;
use alloc::string::String;
use core::fmt;
use std::io;

use super::source::Place;
use super::tags::Tags;
use crate::record::limits::Limit;
use crate::record::{Record, Recordable};

/// A fault in a record's text or in the input, with its place. `Display` writes
/// `line 3, column 13: ` and the cause; for a bad move in PDN whose tags name no rules, also the
/// rules that were assumed.
#[derive(Debug)]
pub struct ReadError<P: Recordable>(Box<Details<P>>);

#[derive(Debug)]
struct Details<P: Recordable> {
    place: Place,
    kind: ReadErrorKind<P>,
    record: Option<Record<P>>,
    assumed_rules: Option<String>,
}

/// The cause of a [`ReadError`].
#[derive(Debug)]
#[non_exhaustive]
pub enum ReadErrorKind<P: Recordable> {
    /// The input failed, or is a compressed file. No more games follow.
    Io(io::Error),
    /// A word is not a legal move.
    Move {
        /// The word, cut short and safe to print.
        text: String,
        /// Why it is not.
        cause: P::ParseMoveError,
    },
    /// The tags give no position to start from: the FEN is bad, or the variant is another game.
    Start(P::StartError),
    /// A tag is not of the form `[Name "value"]`.
    BadTag,
    /// A `$` is not followed by a number up to 255.
    BadNag,
    /// A character stands where it has no meaning, such as a `)` that closes nothing.
    Unexpected(char),
    /// A `{` has no `}`.
    UnclosedComment,
    /// A `(` has no `)`.
    UnclosedVariation,
    /// A variation has no move before it to stand in for.
    MisplacedVariation,
    /// The input is text with no game in it.
    NoGame,
    /// A text that should be one game has more.
    SeveralGames,
    /// The game passes a limit.
    TooLarge(Limit),
    /// A record was asked of a replay that has already reported a fault at this place.
    AlreadyReported,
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
    pub(super) fn assuming(mut self, position: &P, tags: &Tags) -> Self {
        if matches!(self.kind(), ReadErrorKind::Move { .. }) {
            self.0.assumed_rules = position.assumed_rules(|name| tags.get(name));
        }
        self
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

    /// The game's tags and its moves before the fault, if a record was being read. Where a move
    /// of a variation is at fault, only the rest of that variation is missing.
    pub fn record(&self) -> Option<&Record<P>> {
        self.0.record.as_ref()
    }

    /// Takes the [`record`](Self::record).
    pub fn into_record(self) -> Option<Record<P>> {
        self.0.record
    }
}

impl<P: Recordable> fmt::Display for ReadError<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line(), self.column(), self.kind())?;
        match &self.0.assumed_rules {
            Some(rules) => write!(f, " (no tag names the rules, so {rules} was assumed)"),
            None => Ok(()),
        }
    }
}

impl<P: Recordable> core::error::Error for ReadError<P> {}

impl<P: Recordable> fmt::Display for ReadErrorKind<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(cause) => cause.fmt(f),
            Self::Move { text, cause } => write!(f, "cannot play \"{text}\": {cause}"),
            Self::Start(cause) => cause.fmt(f),
            Self::BadTag => f.write_str("a tag must have the form [Name \"value\"], on one line"),
            Self::BadNag => f.write_str("a $ must be followed by a number up to 255"),
            Self::Unexpected(c) => write!(f, "{c:?} has no meaning here"),
            Self::UnclosedComment => f.write_str("this comment has no closing }"),
            Self::UnclosedVariation => f.write_str("this variation has no closing )"),
            Self::MisplacedVariation => f.write_str("a variation must come after a move"),
            Self::NoGame => f.write_str("there is no game in this text: no tag and no first move"),
            Self::AlreadyReported => f.write_str("the game breaks off at a fault already reported"),
            Self::SeveralGames => f.write_str("a second game starts here"),
            Self::TooLarge(limit) => limit.fmt(f),
        }
    }
}

/// A fault of syntax: small, and the same in both games.
#[derive(Clone, Copy, Debug)]
pub(super) enum Fault {
    /// The source holds the cause.
    Io,
    BadTag,
    BadNag,
    /// An ASCII character.
    Unexpected(u8),
    UnclosedComment,
    UnclosedVariation,
    TooLarge(Limit),
}

impl Fault {
    pub(super) fn into_kind<P: Recordable>(
        self,
        failure: &mut Option<io::Error>,
    ) -> ReadErrorKind<P> {
        match self {
            Fault::Io => ReadErrorKind::Io(failure.take().unwrap_or(io::ErrorKind::Other.into())),
            Fault::BadTag => ReadErrorKind::BadTag,
            Fault::BadNag => ReadErrorKind::BadNag,
            Fault::Unexpected(byte) => ReadErrorKind::Unexpected(byte.into()),
            Fault::UnclosedComment => ReadErrorKind::UnclosedComment,
            Fault::UnclosedVariation => ReadErrorKind::UnclosedVariation,
            Fault::TooLarge(limit) => ReadErrorKind::TooLarge(limit),
        }
    }
}
