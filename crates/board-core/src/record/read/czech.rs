//! A reader's errors and warnings in Czech. No match here has a `_` arm, so a new cause needs its
//! sentence to compile.

use core::fmt::{Formatter, Result};

use super::error::{ReadError, ReadErrorKind};
use crate::Localize;
use crate::record::limits::Limit;
use crate::record::{Recordable, Warning, WarningKind};

impl<P: Recordable> Localize for ReadError<P> {
    fn fmt_czech(&self, f: &mut Formatter<'_>) -> Result {
        write_place(f, self.line(), self.column())?;
        self.kind().fmt_czech(f)?;
        match self.assumed_rules() {
            Some(rules) => write!(f, " (hlavička pravidla neuvádí, použita jsou pravidla {rules})"),
            None => Ok(()),
        }
    }
}

impl Localize for Warning {
    fn fmt_czech(&self, f: &mut Formatter<'_>) -> Result {
        write_place(f, self.line(), self.column())?;
        f.write_str(warning(self.kind()))
    }
}

fn write_place(f: &mut Formatter<'_>, line: u64, column: u64) -> Result {
    write!(f, "řádek {line}, sloupec {column}: ")
}

/// The cause of a failed input is the system's, and is not translated.
impl<P: Recordable> Localize for ReadErrorKind<P> {
    fn fmt_czech(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(match self {
            Self::Io(cause) => return write!(f, "vstup nelze číst: {cause}"),
            Self::Move { text, cause } => {
                write!(f, "nelze zahrát „{text}“: ")?;
                return cause.fmt_czech(f);
            }
            Self::Start(cause) => return cause.fmt_czech(f),
            Self::Unexpected(found) => return write!(f, "znak {found:?} sem nepatří"),
            Self::TooLarge(limit) => return write_limit(f, *limit),
            Self::Encoding(name) => {
                return write!(f, "text není v {name}: uveďte kódování, např. windows-1250");
            }
            Self::Strict(kind) => warning(*kind),
            Self::BadTag => "údaj v hlavičce musí mít tvar [Název \"hodnota\"]",
            Self::BadNag => "za $ musí následovat číslo do 255",
            Self::UnclosedComment => "tomuto komentáři chybí koncová }",
            Self::UnclosedVariation => "této variantě chybí koncová )",
            Self::MisplacedVariation => "varianta smí stát jen za tahem",
            Self::NoGame => "v textu není žádná partie: chybí hlavička i první tah",
            Self::SeveralGames => "tady začíná druhá partie",
            Self::TwoResults => "před tímto výsledkem už partie má jiný",
            Self::SetUpAmongMoves => {
                "toto /FEN/ staví jinou pozici, a zápis obsahuje jen tahy od začátku"
            }
            Self::TwoStarts => "tento údaj už v hlavičce je, a to s jinou hodnotou",
            Self::MovesAfterResult => "za výsledkem partie pokračují tahy",
            Self::MissingOpening => "podle tohoto čísla partii chybějí předchozí tahy nebo FEN",
            Self::Misnumbered => {
                "toto číslo patří dřívějšímu tahu nebo soupeři, a tam je tah také platný"
            }
            Self::GlyphOrPiece => {
                "toto může být hodnocení, nebo značka figury z následujícího tahu"
            }
            Self::Continuation => {
                "varianta, která začíná (* a navazuje na poslední tah, není podporována"
            }
        })
    }
}

fn write_limit(f: &mut Formatter<'_>, limit: Limit) -> Result {
    use crate::record::limits::*;
    let (what, most, unit) = match limit {
        Limit::Token => ("slovo", MAX_TOKEN_BYTES, "bajtů"),
        Limit::Tag => ("údaj v hlavičce", MAX_TAG_BYTES, "bajtů"),
        Limit::Tags => ("hlavička", MAX_TAGS, "údajů"),
        Limit::Comment => ("komentář", MAX_COMMENT_BYTES, "bajtů"),
        Limit::Nesting => ("partie", MAX_NESTING, "úrovní variant"),
        Limit::Moves => ("partie", MAX_MOVES, "tahů"),
        Limit::Game => ("partie", MAX_GAME_BYTES, "bajtů"),
    };
    write!(f, "{what} smí mít nejvýše {most} {unit}")
}

fn warning(kind: WarningKind) -> &'static str {
    use WarningKind::*;
    match kind {
        PassedOver => "tento text nepatří k žádné partii a byl vynechán",
        MalformedTag => "tento údaj v hlavičce nemá tvar [Název \"hodnota\"]",
        RepeatedTag => "tento údaj už v hlavičce je; platí poslední",
        ImpossibleRights => {
            "FEN uvádí rošádu nebo braní mimochodem, které pozice vylučuje; nebere se na ně ohled"
        }
        UntaggedChess960 => "FEN patří k šachům 960, ale údaj Variant to neuvádí",
        FenCounters => "počítadla na konci údaje FEN norma nezná",
        FenSpelling => "FEN je neúplný, nebo má mezi řadami zpětná lomítka",
        SetUpMismatch => "údaj SetUp má být 1, právě když má partie FEN",
        OldGameType => "GameType uvádí A1, ale pole mají obvyklá písmena; čte se jako A0",
        UnknownTurn => "z údaje FEN ani z tahů není jasné, kdo je na tahu; táhne začínající strana",
        MoveSpelling => "takto se tah podle normy nezapisuje",
        CaptureSign => "znak braní se píše u braní, a jen tam",
        ShortNotation => "tah je zapsán zkráceně, bez řady výchozího pole",
        SplitCapture => "části jednoho skoku jsou zapsány jako samostatné tahy",
        MoveNumber => "tento tah má mít jiné číslo",
        Punctuation => "interpunkce mezi tahy byla vynechána",
        GlyphSign => "tato značka se podle normy píše jako $ a číslo",
        DoubtfulComment => {
            "v tomto komentáři je { nebo konec partie a hlavička; možná mu chybí koncová }"
        }
        ResultSpelling => "takto se výsledek podle normy nezapisuje",
        MissingResult => "partie končí bez výsledku",
        ResultMismatch => "tento výsledek nesouhlasí s údajem Result",
        AfterResult => "toto stojí až za výsledkem partie",
        KeptAsComment => "toto není tah ani komentář; ponecháno jako komentář",
        ControlCharacter => "řídicí znak v tomto textu byl nahrazen znakem \u{fffd}",
        ResultAgainstBoard => "podle pravidel končí partie v této pozici jiným výsledkem",
        TooMany => "další upozornění k této partii se už nevypisují",
    }
}
