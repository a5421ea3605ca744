//! The moves of a record: SAN quickly, and all else that has one reading with a warning.

use alloc::string::String;
use core::hint::select_unpredictable;

use board_core::attacks;
use board_core::record::WarningKind;

use crate::{Bitboard, Color, IllegalMove, Language, Move, ParseMoveError, Position, Role, Square};

/// How programs write a null move, besides what `parse_move` knows for one.
const NULL_MOVES: [&str; 7] = ["---", "----", "<>", "@@@@", "z0", "null", "pass"];

/// The move that a word names, with a warning unless it is SAN or our null move.
pub(super) fn read(
    position: &Position,
    word: &str,
    language: Language,
) -> Result<(Move, Option<WarningKind>), ParseMoveError> {
    let word_read = read_latin(position, word, language);
    if !matches!(word_read, Err(ParseMoveError::Syntax)) {
        return word_read;
    }
    // Russian notation has letters that look just like ours. Its capitals name other pieces.
    let latin: String = word.chars().map(lookalike).collect();
    match latin.chars().find(|c| c.is_alphabetic() && !c.is_ascii()) {
        Some(letter) => Err(ParseMoveError::UnknownLetter { letter }),
        None => Ok((read_latin(position, &latin, language)?.0, Some(WarningKind::MoveSpelling))),
    }
}

fn lookalike(letter: char) -> char {
    match letter {
        '\u{430}' => 'a',
        '\u{441}' => 'c',
        '\u{435}' => 'e',
        '\u{445}' => 'x',
        '\u{41e}' | '\u{43e}' => 'O',
        _ => letter,
    }
}

fn read_latin(
    position: &Position,
    word: &str,
    language: Language,
) -> Result<(Move, Option<WarningKind>), ParseMoveError> {
    let is_null: bool = NULL_MOVES.iter().any(|null| null.eq_ignore_ascii_case(word));
    match position.parse_move_in(if is_null { "--" } else { word }, language) {
        // `parse_move` passes over a judgement, which the record would then lack.
        Ok(_) | Err(ParseMoveError::Illegal(_))
            if word.contains(['!', '?', '‼', '⁇', '⁈', '⁉']) =>
        {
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
    let is_other =
        |text: String| position.parse_move_in(&text, language).is_ok_and(|other| other != mv);
    if word.starts_with(|c: char| c.is_ascii_digit() || "xX:×-–(".contains(c)) {
        let is_pawns = |mv: Move| position.role_at(mv.from()) == Some(Role::Pawn);
        let is_rival = |other: &Move| other.to() == mv.to() && !is_pawns(*other);
        return is_pawns(mv) && !mv.is_promotion() && position.legal_moves().iter().any(is_rival);
    }
    !word.contains(|c| matches!(c, 'a'..='h'))
        && word.starts_with(|c| matches!(c, 'A'..='H'))
        && is_other(word.to_ascii_lowercase())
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
        Some(role) => {
            bare.strip_suffix(|c| is_letter(c, role)).and_then(|rest| rest.strip_suffix('='))
        }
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
    let is_san: bool = match (role, start) {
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

/// The move that the first `length` bytes name, if [`read`] has no warning for them.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn read_standard(
    position: &Position,
    bytes: [u8; 8],
    length: usize,
    language: Language,
) -> Option<Move> {
    read_usual(position, bytes, length, language)
        .or_else(|| read_unusual(position, &bytes[..length], language))
}

#[cold]
#[inline(never)]
fn read_unusual(position: &Position, word: &[u8], language: Language) -> Option<Move> {
    let word: &str = str::from_utf8(word).ok()?;
    position
        .parse_move_in(word, language)
        .ok()
        .filter(|&mv| departure(position, mv, word, language).is_none())
}

/// Reads SAN that neither castles, promotes nor takes en passant. Which piece moves, and whether it
/// takes or checks, cannot be predicted, so nothing branches on those.
#[cfg_attr(not(debug_assertions), inline(always))]
fn read_usual(
    position: &Position,
    bytes: [u8; 8],
    length: usize,
    language: Language,
) -> Option<Move> {
    // The word is moved up until its last byte is the highest, and then read from there.
    let word: u64 = u64::from_le_bytes(bytes).wrapping_shl(64 - 8 * length as u32);
    let word: u64 =
        select_unpredictable(matches!((word >> 56) as u8, b'+' | b'#'), word << 8, word);
    let file_and_rank: u64 = (word >> 48).wrapping_sub(u16::from_le_bytes(*b"a1").into());
    let takes: bool = (word >> 40) as u8 == b'x';
    let prefix: u64 = select_unpredictable(takes, word << 24, word << 16);
    let role: Role = MOVERS[usize::from(language == Language::Czech)][usize::from(bytes[0])]?;
    // That is the first byte alone, or nothing before a pawn's step; or seldom a file or rank too.
    let first = u64::from(bytes[0]) << 56;
    let last = (prefix >> 56) as u8;
    let is_hinted = || prefix << 8 == first && role != Role::Pawn && !last.is_ascii_uppercase();
    if file_and_rank & !0x0707 != 0
        || prefix != select_unpredictable((role != Role::Pawn) | takes, first, 0) && !is_hinted()
    {
        return None;
    }
    let to: Square = Square::ALL[(file_and_rank | file_and_rank >> 5) as usize % 64];
    let (us, occupied) = (position.turn(), position.occupied());
    if !select_unpredictable(takes, position.theirs, !occupied).contains(to) {
        return None;
    }

    let origins: Bitboard = ORIGINS[us.index()][role.index()][usize::from(takes)][to.index()];
    let is_clear = |from: Square| (attacks::between(from, to) & occupied).is_empty();
    let mut movers: Bitboard =
        origins & LINES[usize::from(last)] & position.by_role(role) & position.ours;
    if movers.more_than_one() {
        movers = Some(movers.iter().filter(|&from| is_clear(from)).collect())
            .filter(|clear: &Bitboard| !clear.more_than_one())?;
    }
    let from: Square = movers.first().filter(|&from| is_clear(from))?;
    let king: Square = select_unpredictable(role == Role::King, to, position.king(us));
    let attackers: Bitboard = position.board.attackers(king, !us, (occupied ^ movers) | to);
    (attackers & (position.theirs - to)).is_empty().then(|| Move::new(from, to))
}

/// The role that a move's first byte names, in English and in Czech.
static MOVERS: [[Option<Role>; 256]; 2] = [movers(Language::English), movers(Language::Czech)];

const fn movers(language: Language) -> [Option<Role>; 256] {
    let mut table: [Option<Role>; 256] = [None; 256];
    let mut index: usize = 0;
    while index < 8 {
        table[b'a' as usize + index] = Some(Role::Pawn);
        if index > 0 && index < Role::ALL.len() {
            table[language.letter(Role::ALL[index]) as usize] = Some(Role::ALL[index]);
        }
        index += 1;
    }
    table
}

/// The squares of the file or the rank that a byte names; for 0 or a piece's letter, all.
static LINES: [Bitboard; 256] = {
    let mut table: [Bitboard; 256] = [Bitboard::EMPTY; 256];
    table[0] = Bitboard::FULL;
    let mut index: usize = 0;
    while index < 26 {
        table[b'A' as usize + index] = Bitboard::FULL;
        index += 1;
    }
    index = 0;
    while index < 8 {
        table[b'a' as usize + index] = Bitboard(0x0101_0101_0101_0101 << index);
        table[b'1' as usize + index] = Bitboard(0xff << (8 * index));
        index += 1;
    }
    table
};

/// By colour, role and whether it takes: from where a piece gets to a square on an empty board,
/// without promoting.
static ORIGINS: [[[[Bitboard; 64]; 2]; 6]; 2] = [origins(Color::White), origins(Color::Black)];

const fn origins(color: Color) -> [[[Bitboard; 64]; 2]; 6] {
    let mut table: [[[Bitboard; 64]; 2]; 6] = [[[Bitboard::EMPTY; 64]; 2]; 6];
    let is_white: bool = matches!(color, Color::White);
    let mut index: usize = 0;
    while index < 64 {
        let to: Square = Square::ALL[index];
        let (diagonals, straights) = (attacks::diagonals(to), attacks::straights(to));
        let reach: [Bitboard; 6] = [
            Bitboard::EMPTY,
            attacks::knight(to),
            diagonals,
            straights,
            Bitboard(diagonals.0 | straights.0),
            attacks::king(to),
        ];
        let mut role: usize = 1;
        while role < 6 {
            table[role][0][index] = reach[role];
            table[role][1][index] = reach[role];
            role += 1;
        }
        let advance: usize = if is_white { index / 8 } else { 7 - index / 8 };
        if advance > 1 && advance < 7 {
            let (one, two): (u64, u64) = if is_white {
                (1 << index >> 8, 1 << index >> 16)
            } else {
                (1 << index << 8, 1 << index << 16)
            };
            table[0][0][index] = Bitboard(if advance == 3 { one | two } else { one });
            table[0][1][index] =
                attacks::pawn(if is_white { Color::Black } else { Color::White }, to);
        }
        index += 1;
    }
    table
}
