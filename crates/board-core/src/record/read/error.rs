//! What can be wrong with a record's text, and where.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use core::fmt;
use std::io;

use super::input::Place;
use crate::Localize;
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

impl<P: Recordable> Localize for ReadError<P> {
    fn fmt_czech(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "řádek {}, sloupec {}: ", self.line(), self.column())?;
        self.kind().fmt_czech(f)?;
        match &self.0.assumed_rules {
            Some(rules) => write!(f, " (v hlavičce nejsou uvedena pravidla, platí tedy „{rules}“)"),
            None => Ok(()),
        }
    }
}

/// Declares the causes. Those that carry nothing come as rows, with their English and their Czech.
macro_rules! error_kinds {
    ($($(#[$doc:meta])* $kind:ident: $english:literal, $czech:literal;)*) => {
        /// The cause of a [`ReadError`].
        #[derive(Debug, thiserror::Error)]
        #[non_exhaustive]
        pub enum ReadErrorKind<P: Recordable> {
            /// The input failed, or is compressed or unmarked UTF-16. No more games follow.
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
            /// A character stands where it has no meaning, such as a `)` that closes nothing.
            #[error("{0:?} has no meaning here")]
            Unexpected(char),
            /// The game passes a limit.
            #[error("{0}")]
            TooLarge(Limit),
            /// A [strict](super::Reader::strict) reader has met what would be a warning.
            #[error("{0}")]
            Strict(WarningKind),
            /// The bytes are not text in the reader's encoding, which is this one.
            #[error("this text is not in {0}: name the input's encoding, such as windows-1250 or latin1")]
            Encoding(Encoding),
            $($(#[$doc])* #[error("{}", $english)] $kind,)*
        }

        /// The cause of a failed input is the system's, and is not translated.
        impl<P: Recordable> Localize for ReadErrorKind<P> {
            fn fmt_czech(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(match self {
                    Self::Io(cause) => return write!(f, "vstup nelze číst: {cause}"),
                    Self::Move { text, cause } => {
                        write!(f, "nelze zahrát „{text}“: ")?;
                        return cause.fmt_czech(f);
                    }
                    Self::Start(cause) => return cause.fmt_czech(f),
                    Self::Unexpected(found) => return write!(f, "znak {found:?} sem nepatří"),
                    Self::TooLarge(limit) => {
                        let (most, _, [what, unit]) = limit.wording();
                        return write!(f, "{what} smí mít nejvýše {most} {unit}");
                    }
                    Self::Encoding(name) => {
                        return write!(f, "text není v {name}: uveďte kódování, např. windows-1250");
                    }
                    Self::Strict(kind) => kind.czech(),
                    $(Self::$kind => $czech,)*
                })
            }
        }
    };
}

error_kinds! {
    /// A tag that may set the start is not of the form `[Name "value"]`.
    BadTag: "a tag must have the form [Name \"value\"]",
        "tag musí mít tvar [Název \"hodnota\"]";
    /// A `$` is not followed by a number up to 255.
    BadNag: "a $ must be followed by a number up to 255", "za $ musí následovat číslo do 255";
    /// A `{` has no `}`.
    UnclosedComment: "this comment has no closing }", "komentář není uzavřen závorkou „}“";
    /// A `(` has no `)`.
    UnclosedVariation: "this variation has no closing )", "varianta není uzavřena závorkou „)“";
    /// A variation has no move before it to stand in for.
    MisplacedVariation: "a variation must come after a move", "varianta smí stát jen za tahem";
    /// The input is text with no game in it.
    NoGame: "there is no game in this text: no tag and no first move",
        "v textu není žádná partie: chybí hlavička i první tah";
    /// A text that should be one game has more.
    SeveralGames: "a second game starts here", "tady začíná druhá partie";
    /// The result is followed by another that contradicts it.
    TwoResults: "the game has another result before this one",
        "partie už má jiný výsledek";
    /// PDN's `/FEN "…"/` changes the position, in a variation or after the moves have begun.
    SetUpAmongMoves: "this /FEN/ sets up another position, and a record holds only moves from its start",
        "toto /FEN/ staví jinou pozici, a zápis obsahuje jen tahy od začátku";
    /// A tag that sets the start is given twice, with different values.
    TwoStarts: "the game has this tag already, with another value",
        "tento tag už v hlavičce je, a to s jinou hodnotou";
    /// Moves go on after the result.
    MovesAfterResult: "the moves go on after the game's result",
        "za výsledkem partie pokračují tahy";
    /// A game without a `FEN` is numbered as if it began later: it is a part of another game.
    MissingOpening: "by this number the game has earlier moves, or a FEN, and they are missing",
        "podle tohoto čísla partii chybějí předchozí tahy nebo FEN";
    /// A move's number puts it at an earlier move or gives it to the other side, where it is legal.
    Misnumbered: "this number is that of an earlier move or of the other side, and the move is legal there",
        "toto číslo patří dřívějšímu tahu nebo soupeři, a tam je tah také platný";
    /// A sign before a move may be a glyph, or stand for its piece: `?f3`, `N f3`.
    GlyphOrPiece: "this may be a glyph, or stand for the piece of the next move: write $n, or the piece",
        "toto může být hodnocení, nebo figura dalšího tahu: napište $n, nebo figuru";
    /// A variation begins with `(*`, as pgn4web marks one that goes on from the last move.
    Continuation: "a variation that begins with (* continues the last move, and is not supported",
        "varianta, která začíná (* a navazuje na poslední tah, není podporována";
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

    fn assumption(&self) -> String {
        let note = |rules| format!(" (no tag names the rules, so {rules} was assumed)");
        self.0.assumed_rules.as_ref().map(note).unwrap_or_default()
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
