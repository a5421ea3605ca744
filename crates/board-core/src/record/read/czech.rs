//! A reader's errors in Czech. No match here has a `_` arm, so a new cause needs its
//! sentence to compile.

use core::fmt::{Formatter, Result};

use super::error::{ReadError, ReadErrorKind};
use crate::Localize;
use crate::record::Recordable;

impl<P: Recordable> Localize for ReadError<P> {
    fn fmt_czech(&self, f: &mut Formatter<'_>) -> Result {
        write!(f, "řádek {}, sloupec {}: ", self.line(), self.column())?;
        self.kind().fmt_czech(f)?;
        match self.assumed_rules() {
            Some(rules) => write!(f, " (hlavička pravidla neuvádí, použita jsou pravidla {rules})"),
            None => Ok(()),
        }
    }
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
            Self::TooLarge(limit) => {
                let (most, _, [what, unit]) = limit.wording();
                return write!(f, "{what} smí mít nejvýše {most} {unit}");
            }
            Self::Encoding(name) => {
                return write!(f, "text není v {name}: uveďte kódování, např. windows-1250");
            }
            Self::Strict(kind) => kind.czech(),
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
                "toto může být hodnocení, nebo figura dalšího tahu: napište $n, nebo figuru"
            }
            Self::Continuation => {
                "varianta, která začíná (* a navazuje na poslední tah, není podporována"
            }
        })
    }
}
