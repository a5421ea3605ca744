//! The Czech sentences, written as [those of chess](crate::czech) are.

use core::fmt::{Formatter, Result};

use board_core::Localize;
use board_core::internal::quoted_in_czech;

use super::notation::LONGEST_FEN;
use super::{FenError, IllegalMove, ParseMoveError, SetupError};
use crate::czech::{Noun, side};

#[cfg(feature = "alloc")]
impl Localize for super::pgn::StartError {
    fn fmt_czech(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::Fen(error) => error.fmt_czech(f),
            Self::Unsupported(name) => write!(
                f,
                "varianta „{name}“ není podporována, jen šachy, Chess960 a varianty serveru lichess"
            ),
        }
    }
}

impl Localize for IllegalMove {
    fn fmt_czech(&self, f: &mut Formatter<'_>) -> Result {
        use IllegalMove::*;
        match *self {
            Chess(reason) => reason.fmt_czech(f),
            GameOver => f.write_str("hra už skončila, táhnout nelze"),
            NoCastling => f.write_str("v této variantě nemůžeš udělat rošádu"),
            NoDrops => f.write_str("figurky se nasazují jen ve variantě crazyhouse"),
            NotInPocket { role } => write!(f, "v zásobě nemáš {}", Noun::of(role).accusative),
            DropOnPiece { square } => {
                write!(f, "na {square} už figurka stojí: svou nasaď na prázdné pole")
            }
            PawnDropOnEndRank { square } => {
                write!(f, "pěšce nelze nasadit na {square}, tedy na první ani na poslední řadu")
            }
            KingCannotTake { square } => write!(f, "král nemůže brát na {square}: vybuchl by"),
            KingWouldExplode { square } => {
                write!(f, "tvůj král stojí vedle {square} a vybuchl by také")
            }
            BlastExposesKing { by } => {
                write!(f, "po výbuchu by figurka z {by} mohla vzít tvého krále")
            }
            CaptureOwed { from, to } => write!(f, "když můžeš brát, musíš: třeba z {from} na {to}"),
            PromotionMissing => {
                f.write_str("urči, v co se pěšec promění: v dámu, věž, střelce, jezdce, nebo krále")
            }
            GivesCheck { by } => write!(f, "dávat šach se nesmí, a figurka na {by} by ho dala"),
        }
    }
}

impl Localize for ParseMoveError {
    fn fmt_czech(&self, f: &mut Formatter<'_>) -> Result {
        match *self {
            Self::Chess(error) => error.fmt_czech(f),
            Self::DropSyntax => f.write_str(
                "to není nasazení: napiš písmeno figurky, @ a pole, třeba J@f3 nebo P@e4",
            ),
            Self::Illegal(reason) => reason.fmt_czech(f),
        }
    }
}

impl Localize for SetupError {
    fn fmt_czech(&self, f: &mut Formatter<'_>) -> Result {
        use SetupError::*;
        match *self {
            Chess(error) => error.fmt_czech(f),
            NoPockets => {
                f.write_str("zásoby a označené proměněné figurky má jen varianta crazyhouse")
            }
            NoCountOfChecks => f.write_str("šachy se počítají jen ve hře na tři šachy"),
            NoCastling { rook } => {
                write!(f, "věž na {rook} nemůže mít v této variantě právo na rošádu")
            }
            KingInPocket { color } => write!(f, "{} nemůže mít v zásobě krále", side(color)),
            NotPromoted { square } => write!(f, "na {square} nemůže stát proměněný pěšec"),
            TooManyChecks { color, count } => {
                write!(f, "{} mohl dát nejvýše 3 šachy, ne {count}", side(color))
            }
            KingInHorde { square } => write!(f, "horda krále nemá, ale jeden stojí na {square}"),
            TooManyInHorde { color, count, most } => {
                write!(f, "{} má {count} figurek, nejvýše smí mít {most}", side(color))
            }
            PawnInRace { square } => {
                write!(f, "v závodě králů pěšci nejsou, ale jeden stojí na {square}")
            }
            CheckInRace { by } => {
                write!(f, "v závodě králů šach není, ale figurka na {by} ho dává")
            }
            TooManyWithPockets { count } => {
                write!(
                    f,
                    "na šachovnici a v zásobách je dohromady {count} figurek, nejvýše smí být 32"
                )
            }
            NoPieces => f.write_str("na šachovnici není žádná figurka"),
            BothHaveWon => f.write_str("obě strany vyhrát nemohly"),
        }
    }
}

impl Localize for FenError {
    fn fmt_czech(&self, f: &mut Formatter<'_>) -> Result {
        match *self {
            Self::Chess(error) => error.fmt_czech(f),
            Self::Pocket { found } => write!(
                f,
                "chybný FEN, zásoba: nečekaný znak {}; patří sem písmena figurek, třeba [QPnp]",
                quoted_in_czech(found)
            ),
            Self::Checks => f.write_str(
                "chybný FEN, šachy: patří sem zbývající, od 3+3 dolů, nebo už dané, od +0+0 nahoru",
            ),
            Self::UnclosedPocket => f.write_str("chybný FEN, zásoba: chybí koncová závorka ]"),
            Self::TooLong => write!(f, "chybný FEN: je delší než {LONGEST_FEN} bajtů"),
            Self::Setup(error) => f.write_str("chybný FEN: ").and_then(|()| error.fmt_czech(f)),
        }
    }
}
