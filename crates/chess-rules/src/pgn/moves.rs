//! The moves of a record: SAN quickly, and all else that has one reading with a warning.

use alloc::string::String;

use board_core::internal::in_latin_letters;
use board_core::record::WarningKind;

use crate::notation::Judge;
use crate::notation::san_read::parse_any;
use crate::{IllegalMove, Language, Move, ParseMoveError, Position, Role};

/// How programs write a null move, besides what `parse_move` knows for one.
const NULL_MOVES: [&str; 7] = ["---", "----", "<>", "@@@@", "z0", "null", "pass"];
pub(crate) const JUDGEMENTS: [char; 6] = ['!', '?', '‼', '⁇', '⁈', '⁉'];

/// A move, with a warning unless it is written as SAN or as our null move.
type Reading<J> = Result<(Move, Option<WarningKind>), <J as Judge>::Error>;

/// The move that a word names.
pub(crate) fn read<J: Judge>(position: &J, word: &str, language: Language) -> Reading<J> {
    let reading = read_latin(position, word, language);
    if reading.err().and_then(J::in_chess) != Some(ParseMoveError::Syntax) {
        return reading;
    }
    // Russian capitals name other pieces than the Latin ones that they look like.
    let latin: String = in_latin_letters(word);
    match latin.chars().find(|c| c.is_alphabetic() && !c.is_ascii()) {
        Some(letter) => Err(ParseMoveError::UnknownLetter { letter }.into()),
        None => Ok((read_latin(position, &latin, language)?.0, Some(WarningKind::MoveSpelling))),
    }
}

fn read_latin<J: Judge>(position: &J, word: &str, language: Language) -> Reading<J> {
    use ParseMoveError::{Illegal, Syntax, UnclearPiece, UnknownLetter};
    let is_null = NULL_MOVES.iter().any(|null| null.eq_ignore_ascii_case(word));
    let parsed = parse_any(position, if is_null { "--" } else { word }, language);
    match parsed.map_err(|cause| (J::in_chess(cause), cause)) {
        // The parser passes over a judgement, which the record would then lack.
        Ok(_) | Err((Some(Illegal(_)) | None, _)) if word.contains(JUDGEMENTS) => {
            Err(Syntax.into())
        }
        Ok(mv) => match departure(position.board(), mv, word, language) {
            Some(_) if may_mean_another(position, mv, word, language) => {
                Err(UnclearPiece { to: mv.to() }.into())
            }
            warning => Ok((mv, warning)),
        },
        Err((Some(Illegal(IllegalMove::NullMove)), _)) => {
            position.judge_pass()?;
            Ok((Move::NULL, (word != "--").then_some(WarningKind::MoveSpelling)))
        }
        Err((Some(Illegal(IllegalMove::NothingToTake { .. })), cause)) => {
            let plain: String = word.replacen(['x', ':'], "", 1);
            let mv: Move = parse_any(position, &plain, language).map_err(|_| cause)?;
            if may_mean_another(position, mv, word, language) {
                return Err(UnclearPiece { to: mv.to() }.into());
            }
            Ok((mv, Some(WarningKind::CaptureSign)))
        }
        // No letter names one piece in Czech and another in the standard.
        Err((Some(UnknownLetter { .. }), _)) if language == Language::Czech => {
            read_latin(position, word, Language::English)
        }
        Err((_, cause)) => Err(cause),
    }
}

/// Whether a word that is not SAN fits another move as well: `xf3`, which may have lost its
/// figurine, or `BXC4`, whose capitals do not tell a file from a piece.
fn may_mean_another(position: &impl Judge, mv: Move, word: &str, language: Language) -> bool {
    if word.starts_with(|c: char| c.is_ascii_digit() || "xX:×-–(".contains(c)) {
        let Position { board, ours, .. } = position.board();
        let is_rival = |from| position.judge(Move::new(from, mv.to())).is_ok();
        return board.pawns().contains(mv.from())
            && !mv.is_promotion()
            && (*ours - board.pawns()).iter().any(is_rival);
    }
    let in_lower_case = || parse_any(position, &word.to_ascii_lowercase(), language);
    !word.contains(|c| matches!(c, 'a'..='h'))
        && word.starts_with(|c| matches!(c, 'A'..='H'))
        && in_lower_case().is_ok_and(|other| other != mv)
}

/// How a word departs from SAN. Its check mark, and whether it says more of its start than it must,
/// do not count.
fn departure(position: &Position, mv: Move, word: &str, language: Language) -> Option<WarningKind> {
    let bare: &str = word.strip_suffix(['+', '#']).unwrap_or(word);
    if matches!(bare, "O-O" | "O-O-O") {
        return None;
    }
    let is_letter = |c: char, role: Role| {
        c == language.letter(role) || language == Language::Figurine && c == role.to_char()
    };
    let unpromoted: Option<&str> = match mv.promotion() {
        Some(role) => bare.strip_suffix(|c| is_letter(c, role)).and_then(|at| at.strip_suffix('=')),
        None => Some(bare),
    };
    let role: Role = position.role_at(mv.from())?;
    let squares: Option<&str> =
        if role == Role::Pawn { unpromoted } else { bare.strip_prefix(|c| is_letter(c, role)) };
    let (start, has_sign): (&[u8], bool) = match squares.map(str::as_bytes) {
        Some([start @ .., b'x', b'a'..=b'h', b'1'..=b'8']) => (start, true),
        Some([start @ .., b'a'..=b'h', b'1'..=b'8']) => (start, false),
        _ => return Some(WarningKind::MoveSpelling),
    };
    let is_san = match (role, start) {
        (Role::Pawn, _) if position.is_capture(mv) => matches!(start, [b'a'..=b'h']),
        (Role::Pawn, _) => start.is_empty(),
        (_, [] | [b'a'..=b'h' | b'1'..=b'8']) => true,
        (_, [b'a'..=b'h', b'1'..=b'8']) => position.pieces(position.turn(), role).len() > 2,
        _ => false,
    };
    if is_san {
        (has_sign != position.is_capture(mv)).then_some(WarningKind::CaptureSign)
    } else {
        Some(WarningKind::MoveSpelling)
    }
}

/// The move that a word names, if [`read`] has no warning for them.
#[cold]
#[inline(never)]
pub(crate) fn read_unusual(position: &impl Judge, word: &[u8], language: Language) -> Option<Move> {
    let word = str::from_utf8(word).ok()?;
    let mv = parse_any(position, word, language).ok()?;
    departure(position.board(), mv, word, language).is_none().then_some(mv)
}
