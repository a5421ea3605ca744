//! The moves of a record: SAN quickly, and all else that has one reading with a warning.

use alloc::string::String;

use board_core::internal::{ReadMove, in_latin_letters};
use board_core::record::WarningKind;

use crate::{IllegalMove, Language, Move, ParseMoveError, Position, Role};

/// How programs write a null move, besides what `parse_move` knows for one.
const NULL_MOVES: [&str; 7] = ["---", "----", "<>", "@@@@", "z0", "null", "pass"];
const JUDGEMENTS: [char; 6] = ['!', '?', '‼', '⁇', '⁈', '⁉'];

/// The move that a word names, with a warning unless it is SAN or our null move.
pub(super) fn read(position: &Position, word: &str, language: Language) -> ReadMove<Position> {
    let word_read = read_latin(position, word, language);
    if !matches!(word_read, Err(ParseMoveError::Syntax)) {
        return word_read;
    }
    // Russian capitals name other pieces than the Latin ones that they look like.
    let latin: String = in_latin_letters(word);
    match latin.chars().find(|c| c.is_alphabetic() && !c.is_ascii()) {
        Some(letter) => Err(ParseMoveError::UnknownLetter { letter }),
        None => Ok((read_latin(position, &latin, language)?.0, Some(WarningKind::MoveSpelling))),
    }
}

fn read_latin(position: &Position, word: &str, language: Language) -> ReadMove<Position> {
    let is_null = NULL_MOVES.iter().any(|null| null.eq_ignore_ascii_case(word));
    match position.parse_move_in(if is_null { "--" } else { word }, language) {
        // `parse_move` passes over a judgement, which the record would then lack.
        Ok(_) | Err(ParseMoveError::Illegal(_)) if word.contains(JUDGEMENTS) => {
            Err(ParseMoveError::Syntax)
        }
        Ok(mv) => match departure(position, mv, word, language) {
            Some(_) if may_mean_another(position, mv, word, language) => {
                Err(ParseMoveError::UnclearPiece { to: mv.to() })
            }
            warning => Ok((mv, warning)),
        },
        Err(ParseMoveError::Illegal(IllegalMove::NullMove)) => {
            { *position }.play_null()?;
            Ok((Move::NULL, (word != "--").then_some(WarningKind::MoveSpelling)))
        }
        Err(cause @ ParseMoveError::Illegal(IllegalMove::NothingToTake { .. })) => {
            let plain: String = word.replacen(['x', ':'], "", 1);
            let mv: Move = position.parse_move_in(&plain, language).map_err(|_| cause)?;
            if may_mean_another(position, mv, word, language) {
                return Err(ParseMoveError::UnclearPiece { to: mv.to() });
            }
            Ok((mv, Some(WarningKind::CaptureSign)))
        }
        // No letter names one piece in Czech and another in the standard.
        Err(ParseMoveError::UnknownLetter { .. }) if language == Language::Czech => {
            read_latin(position, word, Language::English)
        }
        Err(cause) => Err(cause),
    }
}

/// Whether a word that is not SAN fits another move as well: `xf3`, which may have lost its
/// figurine, or `BXC4`, whose capitals do not tell a file from a piece.
fn may_mean_another(position: &Position, mv: Move, word: &str, language: Language) -> bool {
    if word.starts_with(|c: char| c.is_ascii_digit() || "xX:×-–(".contains(c)) {
        let is_pawns = |mv: Move| position.role_at(mv.from()) == Some(Role::Pawn);
        let is_rival = |other: &Move| other.to() == mv.to() && !is_pawns(*other);
        return is_pawns(mv) && !mv.is_promotion() && position.legal_moves().iter().any(is_rival);
    }
    let in_lower_case = || position.parse_move_in(&word.to_ascii_lowercase(), language);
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
pub(super) fn read_unusual(position: &Position, word: &[u8], language: Language) -> Option<Move> {
    let word = str::from_utf8(word).ok()?;
    let mv = position.parse_any(word, language).ok()?;
    departure(position, mv, word, language).is_none().then_some(mv)
}
