//! The Czech sentences. No match here has a `_` arm, so a new reason needs its sentence to compile.
//!
//! They address the player as *ty*, and avoid the past tense, which would give the player a gender.
//! A man is *kámen*, a king *dáma*, and either *figura*. To huff is *odebrat za neskákání*.

use core::fmt::{Display, Formatter, Result};

use board_core::internal::quoted_in_czech;
use board_core::{Bitboard, Color, Localize, Square, attacks};

use crate::notation::FenField;
use crate::position::MAX_PIECES;
use crate::rules::named_or;
use crate::{FenError, IllegalMove, ParseMoveError, Role, Rules, SetupError};

#[cfg(feature = "alloc")]
impl Localize for crate::pdn::StartError {
    fn fmt_czech(&self, f: &mut Formatter<'_>) -> Result {
        use crate::ParseRulesError::{Contradiction, UnknownOption, UnknownPreset};
        match self {
            Self::Fen(error) => error.fmt_czech(f),
            Self::Rules(UnknownPreset) => f.write_str("neznámá pravidla"),
            Self::Rules(UnknownOption { place, .. }) => {
                write!(f, "{place}. volba pravidel je neznámá")
            }
            Self::Rules(Contradiction(option)) => {
                write!(f, "volba pravidel {option} odporuje některé předchozí")
            }
            Self::Unsupported(name) => write!(f, "hra „{name}“ není mezi podporovanými druhy dámy"),
            Self::Contradiction { variant, game_type } => {
                write!(f, "tagy Variant „{variant}“ a GameType „{game_type}“ označují různé hry")
            }
        }
    }
}

/// A square, or several with "nebo" between them, as the rules name them.
fn name(squares: impl Into<Bitboard>, rules: Rules) -> impl Display {
    named_or(squares.into(), rules, "nebo")
}

impl Localize for IllegalMove {
    fn fmt_czech(&self, f: &mut Formatter<'_>) -> Result {
        use IllegalMove::*;
        match *self {
            NoPiecesLeft => f.write_str("hra skončila: jedna strana už nemá žádnou figuru"),
            LightSquare { square } => {
                write!(f, "pole {square} je {} a hraje se jen na tmavých", light(square))
            }
            NoPiece { square, rules } => {
                write!(f, "na poli {} žádná figura nestojí", name(square, rules))
            }
            OpponentsPiece { square, rules } => {
                write!(f, "figura na poli {} není tvoje", name(square, rules))
            }
            Stuck { square, rules } => {
                write!(f, "figura na poli {} nemá kam táhnout", name(square, rules))
            }
            NotMoved => f.write_str("figura musí táhnout na jiné pole"),
            WrongPattern { role, from, to, rules } => {
                let (piece, why) = (nominative(role), how_it_moves(role, from, to));
                let (from, to) = (name(from, rules), name(to, rules));
                write!(f, "{piece} nemůže táhnout z pole {from} na {to}: {why}")
            }
            OwnPiece { square, rules } => {
                write!(f, "na poli {} stojí tvoje vlastní figura", name(square, rules))
            }
            Occupied { square, rules } => write!(f, "pole {} je obsazené", name(square, rules)),
            Blocked { by, rules } => {
                write!(f, "v cestě stojí tvoje vlastní figura na poli {}", name(by, rules))
            }
            CapturesBackwards => f.write_str("kámen v této hře nesmí skákat dozadu"),
            TwoAtOnce => f.write_str("nemůžeš přeskočit dvě figury najednou"),
            AlreadyJumped { square, rules } => {
                write!(f, "figura na poli {} už je přeskočená a stojí v cestě", name(square, rules))
            }
            NothingToTake { from, to, rules } => {
                write!(f, "mezi poli {} a {} není co přeskočit", name(from, rules), name(to, rules))
            }
            NoSuchCapture { from, to, rules } => {
                write!(f, "z pole {} na {} žádný skok nevede", name(from, rules), name(to, rules))
            }
            MoveHasEnded { square, rules } => {
                write!(f, "tah končí na poli {} a nemůže pokračovat", name(square, rules))
            }
            MustCapture { men, kings, rules } => must_capture(f, men, kings, rules),
            KingMustCapture { kings, rules } => {
                f.write_str("dáma má při skákání přednost: ")?;
                must_capture(f, Bitboard::EMPTY, kings, rules)
            }
            MustCaptureMost { count } => {
                write!(f, "musíš přeskočit co nejvíc figur, a přeskočit jich můžeš {count}")
            }
            MustGoOn { from, rules } => {
                write!(f, "skok musíš dokončit: z pole {} můžeš skákat dál", name(from, rules))
            }
            NoHuffing => f.write_str("v této hře se figury za neskákání neodebírají"),
            NotHuffable { square, rules } => write!(
                f,
                "figuru na poli {} odebrat nemůžeš: před svým tahem smíš odebrat jen jednu, \
                 a to takovou, která právě měla skákat a neskákala nebo nedoskákala",
                name(square, rules)
            ),
            WrongVictims => f.write_str("figury, které má tah přeskočit, neodpovídají pozici"),
            PromotionMissing => f.write_str("kámen by se proměnil v dámu, ale v tahu chybí =K"),
            NotAPromotion => {
                f.write_str("v dámu se promění jen kámen, který dojde na poslední řadu")
            }
            ManCannotCaptureKing { square, rules } => {
                write!(f, "v této hře nesmí kámen přeskočit dámu na poli {}", name(square, rules))
            }
            MustLandJustBehind { square, rules } => {
                let square = name(square, rules);
                write!(f, "dáma musí doskočit hned za přeskočenou figuru, na pole {square}")
            }
            LandingSkipped { squares, rules } => {
                let squares = name(squares, rules);
                write!(f, "každá figura se přeskakuje zvlášť: nejdřív doskoč na pole {squares}")
            }
            MustCaptureMostKings { count } => {
                write!(
                    f,
                    "z nejdelších skoků musíš zvolit ten, který bere nejvíc dam, a vzít jich můžeš {count}"
                )
            }
            MustCaptureKingsFirst => {
                f.write_str("z rovnocenných skoků musíš zvolit ten, který přeskočí dámu dříve")
            }
        }
    }
}

/// What a square that is not played on is called, even where a chessboard has it dark.
fn light(square: Square) -> &'static str {
    if square.is_dark() { "v této hře světlé (deska je otočená)" } else { "světlé" }
}

fn nominative(role: Role) -> &'static str {
    match role {
        Role::Man => "kámen",
        Role::King => "dáma",
    }
}

fn how_it_moves(role: Role, from: Square, to: Square) -> &'static str {
    let is_diagonal = attacks::diagonals(from).contains(to);
    match role {
        Role::Man | Role::King if !is_diagonal => "táhne se jen šikmo, po diagonálách",
        Role::Man if from.distance(to) == 1 => "dozadu nechodí",
        Role::Man => "chodí o jedno pole vpřed, nebo přeskočí figuru, která stojí hned u něj",
        Role::King => "chodí o jedno pole, nebo přeskočí figuru, která stojí hned u ní",
    }
}

fn must_capture(f: &mut Formatter<'_>, men: Bitboard, kings: Bitboard, rules: Rules) -> Result {
    let mut lead_in = "musíš skákat";
    for (instrumental, squares) in [("dámou", kings), ("kamenem", men)] {
        if squares.any() {
            write!(f, "{lead_in} {instrumental} z pole {}", name(squares, rules))?;
            lead_in = " nebo";
        }
    }
    Ok(())
}

impl Localize for ParseMoveError {
    fn fmt_czech(&self, f: &mut Formatter<'_>) -> Result {
        use ParseMoveError::*;
        const EXAMPLES: &str = "třeba c3-d4, c3xe5 nebo 22-18";
        match *self {
            Syntax { column: 1, found: None } => write!(f, "chybí tah: napiš {EXAMPLES}"),
            Syntax { found: None, .. } => write!(f, "tah není celý: napiš {EXAMPLES}"),
            Syntax { column, found: Some(letter) } => {
                write!(
                    f,
                    "znak {} na {column}. místě sem nepatří: napiš {EXAMPLES}",
                    quoted_in_czech(letter)
                )
            }
            LosslessSyntax => f.write_str(
                "to není úplný zápis tahu: bez pozice napiš třeba c3-d4, c3xg7[d4,f6], \
                 c7-d8=K nebo xc3",
            ),
            LoneSquare { .. } => {
                write!(f, "jedno pole ještě není tah: napiš, odkud a kam figura táhne, {EXAMPLES}")
            }
            TooLong => f.write_str("zápis tahu je příliš dlouhý"),
            BadNumber { column } => write!(
                f,
                "číslo na {column}. místě není číslo pole: pole mají čísla 1–32 \
                 a oddělují se znakem „-“ nebo „x“"
            ),
            Ambiguous { candidates } => {
                write!(f, "to může být {}: urči, který tah myslíš", candidates.listed("nebo"))
            }
            Illegal(reason) => reason.fmt_czech(f),
        }
    }
}

impl Localize for SetupError {
    fn fmt_czech(&self, f: &mut Formatter<'_>) -> Result {
        use SetupError::*;
        match *self {
            EmptyBoard => f.write_str("na desce není žádná figura"),
            LightSquare { square } => {
                write!(f, "pole {square} je {} a figury stojí jen na tmavých", light(square))
            }
            TooManyPieces { color, count } => {
                let side = if color == Color::White { "bílý" } else { "černý" };
                write!(f, "{side} má {count} figur, nejvýše jich smí mít {MAX_PIECES}")
            }
            ManOnFarRow { square, rules } => {
                let square = name(square, rules);
                write!(f, "kámen na poli {square} stojí na poslední řadě, kde by už byl dámou")
            }
            NoHuffing => f.write_str("figura je označena k odebrání, ale v této hře se neodebírá"),
            NotHuffable { square, rules } => write!(
                f,
                "na poli {} není co odebrat: nestojí tam figura strany, která právě táhla",
                name(square, rules)
            ),
        }
    }
}

impl Localize for FenError {
    fn fmt_czech(&self, f: &mut Formatter<'_>) -> Result {
        use FenError::*;
        let (field, expected) = fen_field(self.field());
        write!(f, "chybný FEN, {field}: ")?;
        match *self {
            Missing { .. } => write!(f, "údaj chybí nebo není celý; {expected}"),
            Unexpected { column, found, .. } => {
                write!(
                    f,
                    "znak {} na {column}. místě sem nepatří; {expected}",
                    quoted_in_czech(found)
                )
            }
            BadNumber { column, .. } => write!(f, "číslo u {column}. znaku není od 1 do 32"),
            BadRange { column, .. } => {
                write!(
                    f,
                    "rozsah u {column}. znaku musí vést od menšího čísla k většímu, třeba 21-32"
                )
            }
            RepeatedSquare { square, rules, .. } => {
                write!(f, "pole {} je uvedeno podruhé", name(square, rules))
            }
            RepeatedField { .. } => f.write_str("jsou uvedeny dvakrát"),
            TooLong => f.write_str("text je příliš dlouhý"),
            Setup(error) => error.fmt_czech(f),
        }
    }
}

/// A field's name, and what belongs in it.
fn fen_field(field: FenField) -> (&'static str, &'static str) {
    const SQUARES: &str = "píší se pole oddělená čárkami, třeba c3 nebo 22";
    match field {
        FenField::Turn => ("strana na tahu", "píše se W nebo B a dvojtečka, třeba W:Wa1,Kc3:Bb8"),
        FenField::Label => ("písmeno za dvojtečkou", "píše se W, B nebo X"),
        FenField::Pieces(Color::White) => ("figury bílého", SQUARES),
        FenField::Pieces(Color::Black) => ("figury černého", SQUARES),
        FenField::Board => ("deska", SQUARES),
        FenField::Huffable => ("figury k odebrání", SQUARES),
        FenField::Rest => ("text za pozicí", "nic dalšího se nepíše"),
    }
}
