//! Where a record's text departs from the standard and is read all the same.

/// Text that departs from the standard but has one sensible reading, or that was passed over.
/// `Display` writes `line 3, column 13: ` and the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("line {line}, column {column}: {kind}")]
pub struct Warning {
    pub(super) line: u64,
    pub(super) column: u64,
    pub(super) kind: WarningKind,
}

impl Warning {
    /// The line, from 1.
    pub const fn line(&self) -> u64 {
        self.line
    }

    /// The character on that line, from 1.
    pub const fn column(&self) -> u64 {
        self.column
    }

    /// The cause.
    pub const fn kind(&self) -> WarningKind {
        self.kind
    }
}

/// The cause of a [`Warning`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum WarningKind {
    /// A title, a wrapper such as `[pgn]`, or other text that no record holds.
    #[error("this text is no part of a game, and was passed over")]
    PassedOver,
    /// A tag lacks a quote or a bracket, or has curly or unescaped quotes.
    #[error("this tag does not have the form [Name \"value\"]")]
    MalformedTag,
    /// A game has two tags of one name.
    #[error("the game has this tag already; the last counts")]
    RepeatedTag,
    /// A `FEN` tag has rights that its board rules out.
    #[error(
        "the FEN has castling or en passant rights that its board rules out; they were dropped"
    )]
    ImpossibleRights,
    /// A `FEN` tag is the start of a game of Chess960, and no tag says so.
    #[error("the FEN is one of Chess960, but no Variant tag says so")]
    UntaggedChess960,
    /// A `FEN` tag of draughts ends in counters, such as `:H0:F14`.
    #[error("the counters at the end of the FEN are not in the standard")]
    FenCounters,
    /// A `FEN` tag of chess has backslashes between its ranks, or lacks a field that follows from
    /// the rest.
    #[error("the FEN is cut short, or has backslashes between its ranks")]
    FenSpelling,
    /// `[SetUp "1"]` stands without a `FEN` tag, or `[SetUp "0"]` with one.
    #[error("SetUp must be 1 if the game has a FEN, and only then")]
    SetUpMismatch,
    /// A `GameType` such as `25,W,8,8,A1,0` puts a1 on the right, but the game's letters do not.
    #[error("the GameType has A1, but the squares have their usual letters; it was read as A0")]
    OldGameType,
    /// A `FEN` tag has `?` for the side to move, and no move shows which it is.
    #[error("neither the FEN nor a move says who is to move; the side that starts a game does")]
    UnknownTurn,
    /// A move is spelt as in `0-0`, `g1f3`, `nf3`, `exd6 e.p.` or `1- 7`.
    #[error("this is not the standard's way to write the move")]
    MoveSpelling,
    /// A plain move has a capture's sign, or a capture lacks it.
    #[error("a capture sign belongs on a capture, and only there")]
    CaptureSign,
    /// A move of draughts gives only the file of its start, as in `cd4`.
    #[error("the move is in short notation, without the rank of its start")]
    ShortNotation,
    /// Each jump of a capture is written as a move.
    #[error("the jumps of one capture are written as moves of their own")]
    SplitCapture,
    /// A move has another number than its own, where it could not be played.
    #[error("this is not the move's number")]
    MoveNumber,
    /// A full stop or a comma stands by a move or a result.
    #[error("punctuation among the moves was passed over")]
    Punctuation,
    /// A glyph is written as in a book: `±`, `+-`, `N`, `!!!`, or `*` for an only move.
    #[error("this sign stands for a glyph, which the standard writes as $ and a number")]
    GlyphSign,
    /// A comment holds a `{`, or whole games.
    #[error("this comment holds a {{ or a game's end and tags; its own }} may be missing")]
    DoubtfulComment,
    /// A result is spelt as in `½-½` or `1:0`, is written onto a move, or is one such as `--+`.
    #[error("this is not the standard's way to write a result")]
    ResultSpelling,
    /// The next game or the end of the input comes before a result.
    #[error("the game ends without a result")]
    MissingResult,
    /// The moves end in another result than the `Result` tag has.
    #[error("this result is not that of the Result tag")]
    ResultMismatch,
    /// A comment, a glyph, other text or a second result follows the result.
    #[error("this stands after the game's result")]
    AfterResult,
    /// Text in a game is neither a move nor a comment: `0.31`, `(A known reply.)`, `[#]`, a result in
    /// a variation.
    #[error("this is neither a move nor a comment, and was kept as a comment")]
    KeptAsComment,
    /// A tag or a comment has a character that could steer a terminal.
    #[error("a control character in this text was replaced by \u{fffd}")]
    ControlCharacter,
    /// The side to move at the end has no move, and the rules give another result for that.
    #[error("the rules end the game at this position with another result")]
    ResultAgainstBoard,
    /// The game has [`MAX_WARNINGS`](super::limits::MAX_WARNINGS) already.
    #[error("the game's warnings from here on are not listed")]
    TooMany,
}
