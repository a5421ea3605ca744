//! The Czech sentences. No match here has a `_` arm, so a new reason needs its sentence to compile.
//!
//! They address the player as *ty*, and avoid the past tense, which would give the player a gender.

use core::fmt::{Formatter, Result};

use board_core::internal::{listed, quoted_in_czech};
use board_core::{Bitboard, Color, Localize};

use crate::movegen::castling_text;
use crate::notation::FenField;
use crate::{CastlingSide, FenError, IllegalMove, ParseMoveError, Role, SetupError};

#[cfg(feature = "alloc")]
impl Localize for crate::pgn::StartError {
    fn fmt_czech(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::Fen(error) => error.fmt_czech(f),
            Self::Unsupported(name) => {
                write!(f, "varianta „{name}“ není podporována, jen šachy a Chess960")
            }
        }
    }
}

/// A piece's name, in the cases that the sentences need.
pub(crate) struct Noun {
    nominative: &'static str,
    pub(crate) accusative: &'static str,
    is_feminine: bool,
}

impl Noun {
    pub(crate) fn of(role: Role) -> Noun {
        let (nominative, accusative, is_feminine) = match role {
            Role::Pawn => ("pěšec", "pěšce", false),
            Role::Knight => ("jezdec", "jezdce", false),
            Role::Bishop => ("střelec", "střelce", false),
            Role::Rook => ("věž", "věž", true),
            Role::Queen => ("dáma", "dámu", true),
            Role::King => ("král", "krále", false),
        };
        Noun { nominative, accusative, is_feminine }
    }

    /// The form of a word that agrees with the noun.
    fn agree(&self, masculine: &'static str, feminine: &'static str) -> &'static str {
        if self.is_feminine { feminine } else { masculine }
    }
}

impl Localize for IllegalMove {
    fn fmt_czech(&self, f: &mut Formatter<'_>) -> Result {
        use IllegalMove::*;
        match *self {
            NoPiece { square } => write!(f, "na {square} žádná figurka nestojí"),
            OpponentsPiece { square } => write!(f, "figurka na {square} není tvoje"),
            NoSuchPiece { role: Role::King, from: Bitboard::FULL, to } => {
                write!(f, "tvůj král nemůže táhnout na {to}: {}", how_it_moves(Role::King))
            }
            NoSuchPiece { role, from, to } => {
                let noun = Noun::of(role);
                let none = noun.agree("žádný tvůj", "žádná tvoje");
                let origin = if from == Bitboard::FULL { "" } else { " odtamtud" };
                write!(f, "{none} {}{origin} nemůže táhnout na {to}", noun.nominative)
            }
            WrongPattern { role, from, to } => {
                let name = Noun::of(role).nominative;
                write!(f, "{name} nemůže táhnout z {from} na {to}: {}", how_it_moves(role))
            }
            OwnPiece { square } => write!(f, "na {square} stojí tvoje vlastní figurka"),
            Blocked { by } => write!(f, "v cestě stojí figurka na {by}"),
            NothingToTake { square } => write!(f, "na {square} není co brát"),
            PromotionMissing => {
                f.write_str("urči, v co se pěšec promění: v dámu, věž, střelce, nebo jezdce")
            }
            WrongPromotion { role } => write!(
                f,
                "pěšec se může proměnit v dámu, věž, střelce nebo jezdce, ale ne v {}",
                Noun::of(role).accusative
            ),
            NotAPromotion => {
                f.write_str("proměnit se může jen pěšec, který dojde na poslední řadu")
            }
            Pinned { role, square, by } => {
                let noun = Noun::of(role);
                let (name, pinned) = (noun.nominative, noun.agree("vázaný", "vázaná"));
                write!(f, "{name} na {square} je {pinned}: ")?;
                write!(f, "po tomto tahu by figurka z {by} mohla vzít tvého krále")
            }
            KingWouldBeAttacked { square, by } => {
                write!(f, "na {square} by tvého krále mohla vzít figurka z {by}")
            }
            StillInCheck { by } => {
                write!(f, "figurka na {by} dává tvému králi šach a tento tah ho nezachrání")
            }
            NoCastlingRight { side } => write!(
                f,
                "{} rošáda není možná: králem nebo věží se už táhlo, nebo věž chybí",
                castling(side)
            ),
            CastlingOutOfCheck { by } => {
                write!(f, "rošáda není možná, dokud figurka na {by} dává tvému králi šach")
            }
            CastlingThroughCheck { square, by } => write!(
                f,
                "při rošádě by tvůj král přešel přes pole {square}, které napadá figurka z {by}"
            ),
            NullMove => f.write_str("tah nelze vynechat: musíš táhnout"),
            MiswrittenCastling { side, castling: mv } => {
                let (which, text) = (castling(side), castling_text(side));
                write!(f, "{which} rošáda se tu zapisuje {text} nebo {mv}")
            }
        }
    }
}

fn castling(side: CastlingSide) -> &'static str {
    match side {
        CastlingSide::KingSide => "malá",
        CastlingSide::QueenSide => "velká",
    }
}

fn how_it_moves(role: Role) -> &'static str {
    match role {
        Role::Pawn => {
            "chodí o jedno pole vpřed, ze základního postavení i o dvě, a bere o jedno pole šikmo vpřed"
        }
        Role::Knight => "skáče o dvě pole jedním směrem a o jedno do strany",
        Role::Bishop => "chodí jen šikmo, po diagonálách",
        Role::Rook => "chodí jen rovně, po řadách a sloupcích",
        Role::Queen => "chodí po řadách, sloupcích a diagonálách",
        Role::King => "chodí jen o jedno pole",
    }
}

impl Localize for ParseMoveError {
    fn fmt_czech(&self, f: &mut Formatter<'_>) -> Result {
        use ParseMoveError::*;
        match *self {
            Syntax => f.write_str("to není tah: napiš třeba e4, Jf3, exd5, e8=D, O-O nebo g1f3"),
            UciSyntax => f.write_str(
                "to není tah v zápisu UCI: napiš dvě pole od a1 do h8 a případně proměnu, \
             třeba e2e4 nebo e7e8q",
            ),
            UnknownLetter { letter } => write!(
                f,
                "{} ve zvoleném jazyce neznačí žádnou figurku: \
             česky se píše K D V S J, anglicky K Q R B N",
                quoted_in_czech(letter),
            ),
            UnclearPiece { to } => write!(
                f,
                "na {to} může táhnout pěšec i figurka: sloupec se píše malým písmenem, figurka velkým"
            ),
            Ambiguous { role, from, to } => {
                let noun = Noun::of(role);
                let (which, that) = (noun.agree("který", "která"), noun.agree("ten", "ta"));
                let (name, from) = (noun.nominative, listed(from.iter(), "nebo"));
                write!(f, "urči, {which} {name} má táhnout na {to}: {that} z {from}")
            }
            Illegal(reason) => reason.fmt_czech(f),
        }
    }
}

impl Localize for SetupError {
    fn fmt_czech(&self, f: &mut Formatter<'_>) -> Result {
        use SetupError::*;
        match *self {
            KingCount { color, count: 0 } => write!(f, "{} nemá krále", side(color)),
            KingCount { color, count } => {
                write!(f, "{} smí mít jen jednoho krále, ne {count}", side(color))
            }
            TooManyPieces { count } => {
                write!(f, "na šachovnici je {count} figurek, nejvýše smí být 32")
            }
            PawnOnEndRank { square } => {
                write!(f, "pěšec nemůže stát na {square}, tedy na první ani na poslední řadě")
            }
            ImpossibleCastling { rook } => write!(
                f,
                "pro rošádu musí na {rook} stát věž a její král na téže základní řadě; \
                 na každou stranu smí být jen jedna rošáda"
            ),
            ImpossibleEnPassant { square } => write!(
                f,
                "braní mimochodem na {square} není možné: žádný pěšec přes to pole právě nepřešel"
            ),
            HalfmoveClockTooLarge => f.write_str("počet půltahů je větší než 65535"),
            WaitingSideInCheck { color, by } => {
                write!(f, "{} má šach od figurky na {by}, ale není na tahu", side(color))
            }
        }
    }
}

pub(crate) fn side(color: Color) -> &'static str {
    match color {
        Color::White => "bílý",
        Color::Black => "černý",
    }
}

impl Localize for FenError {
    fn fmt_czech(&self, f: &mut Formatter<'_>) -> Result {
        use FenError::*;
        let (name, expected) = fen_field(self.field());
        write!(f, "chybný FEN, {name}: ")?;
        match *self {
            Missing { .. } => write!(f, "údaj chybí nebo není celý; patří sem {expected}"),
            Unexpected { found, .. } => {
                write!(f, "nečekaný znak {}; patří sem {expected}", quoted_in_czech(found))
            }
            RankLength { rank, squares } => write!(f, "{rank}. řada má mít 8 polí, ne {squares}"),
            RankCount { count } => write!(f, "má mít 8 řad, ne {count}"),
            RepeatedCastling { letter } => write!(f, "„{letter}“ opakuje již uvedenou rošádu"),
            ImpossibleCastling { letter } => {
                write!(f, "král a věž pro rošádu „{letter}“ nestojí na svých místech")
            }
            Chess960Castling { letter } => write!(
                f,
                "pro „{letter}“ musí král stát na sloupci e a věž v rohu, nejde-li o Chess960"
            ),
            TooLarge { .. } => f.write_str("číslo je příliš velké"),
            ContradictoryCounter { .. } => f.write_str("jsou uvedeny dvě různé hodnoty"),
            UnclosedQuote => f.write_str("uvozovky nejsou uzavřeny"),
            SecondPosition => f.write_str("začíná tu další pozice; záznamy se čtou po jednom"),
            Setup(error) => error.fmt_czech(f),
        }
    }
}

/// A field's name, and what belongs in it.
fn fen_field(field: FenField) -> (&'static str, &'static str) {
    match field {
        FenField::Board => {
            ("šachovnice", "písmena PNBRQK nebo pnbrqk, číslice 1 až 8 a / mezi řadami")
        }
        FenField::Turn => ("strana na tahu", "w nebo b"),
        FenField::Castling => ("rošády", "-, písmena z KQkq nebo sloupce věží"),
        FenField::EnPassant => ("braní mimochodem", "- nebo pole, třeba e3"),
        FenField::HalfmoveClock => ("počet půltahů", "celé číslo"),
        FenField::FullmoveNumber => ("číslo tahu", "celé číslo"),
        FenField::Rest => ("text za pozicí", "jen v EPD operace, třeba `bm e4;`"),
    }
}
