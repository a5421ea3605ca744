//! Warnings and limits in Czech. No match here has a `_` arm, so a new cause needs its sentence to compile.

use core::fmt::{Formatter, Result};

use super::limits::*;
use super::{Warning, WarningKind};
use crate::Localize;

impl Localize for Warning {
    fn fmt_czech(&self, f: &mut Formatter<'_>) -> Result {
        write_place(f, self.line(), self.column())?;
        f.write_str(warning(self.kind()))
    }
}

pub(super) fn write_place(f: &mut Formatter<'_>, line: u64, column: u64) -> Result {
    write!(f, "řádek {line}, sloupec {column}: ")
}

pub(super) fn write_limit(f: &mut Formatter<'_>, limit: Limit) -> Result {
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

pub(super) fn warning(kind: WarningKind) -> &'static str {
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
