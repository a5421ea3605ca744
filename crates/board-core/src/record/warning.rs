//! Where a record's text departs from the standard and is read all the same.

use core::fmt;

use crate::Localize;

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

impl Localize for Warning {
    fn fmt_czech(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "řádek {}, sloupec {}: {}", self.line, self.column, self.kind.czech())
    }
}

/// Declares the causes, each with its English and its Czech.
macro_rules! warning_kinds {
    ($($(#[$doc:meta])* $kind:ident: $english:literal, $czech:literal;)*) => {
        /// The cause of a [`Warning`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
        #[non_exhaustive]
        pub enum WarningKind { $($(#[$doc])* #[error("{}", $english)] $kind,)* }

        impl WarningKind {
            pub(super) fn czech(self) -> &'static str {
                match self { $(WarningKind::$kind => $czech,)* }
            }
        }
    };
}

warning_kinds! {
    /// A title, a wrapper such as `[pgn]`, or other text that no record holds.
    PassedOver: "this text is no part of a game, and was passed over",
        "tento text nepatří k žádné partii a byl vynechán";
    /// A tag lacks a quote or a bracket, or has curly or unescaped quotes.
    MalformedTag: "this tag does not have the form [Name \"value\"]",
        "tento tag nemá tvar [Název \"hodnota\"]";
    /// A game has two tags of one name.
    RepeatedTag: "the game has this tag already; the last counts",
        "tento tag už v hlavičce je; platí poslední";
    /// A `FEN` tag has rights that its board rules out.
    ImpossibleRights:
        "the FEN has castling or en passant rights that its board rules out; they were dropped",
        "FEN uvádí rošádu nebo braní mimochodem, které pozice vylučuje; nebere se na ně ohled";
    /// A `FEN` tag is the start of a game of Chess960, and no tag says so.
    UntaggedChess960: "the FEN is one of Chess960, but no Variant tag says so",
        "FEN patří k Chess960, ale tag Variant to neuvádí";
    /// A `FEN` tag of draughts ends in counters, such as `:H0:F14`.
    FenCounters: "the counters at the end of the FEN are not in the standard",
        "počítadla na konci tagu FEN standard nezná";
    /// A `FEN` tag of chess has backslashes between its ranks, or lacks a field that follows from
    /// the rest.
    FenSpelling: "the FEN is cut short, or has backslashes between its ranks",
        "FEN je neúplný, nebo má mezi řadami zpětná lomítka";
    /// `[SetUp "1"]` stands without a `FEN` tag, or `[SetUp "0"]` with one.
    SetUpMismatch: "SetUp must be 1 if the game has a FEN, and only then",
        "tag SetUp má být 1, právě když má partie FEN";
    /// A `GameType` such as `25,W,8,8,A1,0` puts a1 on the right, but the game's letters do not.
    OldGameType: "the GameType has A1, but the squares have their usual letters; it was read as A0",
        "GameType uvádí A1, ale pole mají obvyklá písmena; čte se jako A0";
    /// A `FEN` tag has `?` for the side to move, and no move shows which it is.
    UnknownTurn: "neither the FEN nor a move says who is to move; the side that starts a game does",
        "z tagu FEN ani z tahů není jasné, kdo je na tahu; táhne začínající strana";
    /// A move is spelt as in `0-0`, `g1f3`, `nf3`, `exd6 e.p.` or `1- 7`.
    MoveSpelling: "this is not the standard's way to write the move",
        "takto se tah podle standardu nezapisuje";
    /// A plain move has a capture's sign, or a capture lacks it.
    CaptureSign: "a capture sign belongs on a capture, and only there",
        "znak braní se píše u braní, a jen tam";
    /// A move of draughts gives only the file of its start, as in `cd4`.
    ShortNotation: "the move is in short notation, without the rank of its start",
        "tah je zapsán zkráceně, bez řady výchozího pole";
    /// Each jump of a capture is written as a move.
    SplitCapture: "the jumps of one capture are written as moves of their own",
        "části jednoho skoku jsou zapsány jako samostatné tahy";
    /// A move has another number than its own, where it could not be played.
    MoveNumber: "this is not the move's number",
        "tento tah má mít jiné číslo";
    /// A full stop or a comma stands by a move or a result.
    Punctuation: "punctuation among the moves was passed over",
        "interpunkce mezi tahy byla vynechána";
    /// A glyph is written as in a book: `±`, `+-`, `N`, `!!!`, or `*` for an only move.
    GlyphSign: "this sign stands for a glyph, which the standard writes as $ and a number",
        "tato značka se podle standardu píše jako $ a číslo";
    /// A comment holds a `{`, or whole games.
    DoubtfulComment: "this comment holds a { or a game's end and tags; its own } may be missing",
        "v tomto komentáři je { nebo konec partie a hlavička; možná není uzavřen závorkou „}“";
    /// A result is spelt as in `½-½` or `1:0`, is written onto a move, or is one such as `--+`.
    ResultSpelling: "this is not the standard's way to write a result",
        "takto se výsledek podle standardu nezapisuje";
    /// The next game or the end of the input comes before a result.
    MissingResult: "the game ends without a result",
        "partie končí bez výsledku";
    /// The moves end in another result than the `Result` tag has.
    ResultMismatch: "this result is not that of the Result tag",
        "tento výsledek nesouhlasí s tagem Result";
    /// A comment, a glyph, other text or a second result follows the result.
    AfterResult: "this stands after the game's result",
        "toto stojí až za výsledkem partie";
    /// Text in a game is neither a move nor a comment: `0.31`, `(A known reply.)`, `[#]`, a result in
    /// a variation.
    KeptAsComment: "this is neither a move nor a comment, and was kept as a comment",
        "toto není tah ani komentář; ponecháno jako komentář";
    /// A tag or a comment has a character that could steer a terminal.
    ControlCharacter: "a control character in this text was replaced by \u{fffd}",
        "řídicí znak v tomto textu byl nahrazen znakem \u{fffd}";
    /// The side to move at the end has no move, and the rules give another result for that.
    ResultAgainstBoard: "the rules end the game at this position with another result",
        "podle pravidel končí partie v této pozici jiným výsledkem";
    /// The game has [`MAX_WARNINGS`](super::limits::MAX_WARNINGS) already.
    TooMany: "the game's warnings from here on are not listed",
        "další upozornění k této partii se už nevypisují";
}
