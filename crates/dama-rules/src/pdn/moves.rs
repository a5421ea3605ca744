//! The moves of a record: all that `parse_move` takes, and what else has one reading.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use board_core::attacks;
use board_core::internal::{ReadMove, in_latin_letters};
use board_core::record::WarningKind;

use super::notation::Notation;
use crate::notation::Candidates;
use crate::{Bitboard, File, IllegalMove, Move, ParseMoveError, Position, Rank, Square};

const CAPTURE_SIGNS: [char; 3] = ['x', ':', '×'];

/// The move that a word names.
pub(super) fn read(position: &Position, word: &str, notation: Notation) -> ReadMove<Position> {
    if !word.is_ascii() {
        let lower: String = word.to_lowercase();
        let latin: String = in_latin_letters(&lower);
        if latin != lower {
            return Ok((read(position, &latin, notation)?.0, Some(WarningKind::MoveSpelling)));
        }
    }
    let text: Cow<'_, str> = notation.read_move(word);
    match short_form(&text) {
        Some((file, rest)) => {
            let (mv, warning) = read_short(position, file, rest)?;
            // Short notation needs no sign.
            let warning = warning.filter(|&kind| kind == WarningKind::CaptureSign);
            Ok((mv, if notation.is_short { warning } else { Some(WarningKind::ShortNotation) }))
        }
        None => read_full(position, &text),
    }
}

fn read_full(position: &Position, text: &str) -> ReadMove<Position> {
    match position.parse_recorded(text) {
        Ok(mv) => Ok((mv, departure(position, mv, text))),
        Err(cause) => plain_move_with_capture_sign(position, text)
            .map(|mv| (mv, Some(WarningKind::CaptureSign)))
            .ok_or(cause),
    }
}

/// Reads `10x14` as `10-14`.
#[cold]
fn plain_move_with_capture_sign(position: &Position, text: &str) -> Option<Move> {
    let (from, to) = text.split_once(CAPTURE_SIGNS)?;
    position.parse_recorded(&format!("{from}-{to}")).ok().filter(|mv| !mv.is_capture())
}

/// How a move's text departs from PDN's grammar, with huffs added.
fn departure(position: &Position, mv: Move, text: &str) -> Option<WarningKind> {
    let is_square = |name: &[u8]| {
        matches!(name, [b'a'..=b'h', b'1'..=b'8'] | [b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9'])
    };
    let squares = text.as_bytes().strip_prefix(b"x").unwrap_or(text.as_bytes());
    if matches!(squares, [b'a'..=b'h', b'1'..=b'8', b'a'..=b'h', b'1'..=b'8']) {
        return None;
    }
    if squares.len() < 3 && !mv.is_huff()
        || !squares.split(|byte| matches!(byte, b'-' | b'x' | b':')).all(is_square)
    {
        return Some(WarningKind::MoveSpelling);
    }
    let has_wrong_dash = mv.is_capture()
        && squares.contains(&b'-')
        && position.rules().notation().capture_sign != b'-';
    has_wrong_dash.then_some(WarningKind::CaptureSign)
}

/// The start's file and all that follows it, of a move such as `cd4` or `d:f6`.
fn short_form(text: &str) -> Option<(File, &str)> {
    let file = File::from_char(text.chars().next()?.to_ascii_lowercase())?;
    let rest: &str = &text[1..];
    let end: &str = rest.trim_start_matches(|c: char| c == '-' || CAPTURE_SIGNS.contains(&c));
    matches!(end.as_bytes(), [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8', ..]).then_some((file, rest))
}

/// Tries each of the mover's pieces on the file.
fn read_short(position: &Position, file: File, rest: &str) -> ReadMove<Position> {
    let from = |square: Square| {
        read_full(position, &(String::from_iter([file.to_char(), square.rank().to_char()]) + rest))
    };
    let pieces: Bitboard = position.by_color(position.turn()) & file;
    let (mut found, mut cause) = (Vec::new(), None);
    for read in pieces.iter().map(from) {
        match read {
            Ok(read) => found.push(read),
            Err(error @ ParseMoveError::Ambiguous { .. }) => return Err(error),
            // A piece that could get there is more likely the one meant.
            Err(ParseMoveError::Illegal(
                IllegalMove::WrongPattern { .. } | IllegalMove::NoSuchCapture { .. },
            )) if cause.is_some() => {}
            Err(error) => cause = Some(error),
        }
    }
    // A capture fits a capture's sign better than a plain move does.
    if rest.starts_with(CAPTURE_SIGNS) && found.iter().any(|read| read.0.is_capture()) {
        found.retain(|read| read.0.is_capture());
    }
    match found[..] {
        [] => cause.map_or_else(|| from(likely_start(position, file, rest)), Err),
        [read] => Ok(read),
        [(one, _), (other, _), ..] => {
            Err(ParseMoveError::Ambiguous { candidates: Candidates::either(position, one, other) })
        }
    }
}

/// Where on a file the piece would stand that a short move means, to say that none does.
#[cold]
fn likely_start(position: &Position, file: File, rest: &str) -> Square {
    let end: Option<Square> = rest.get(rest.len() - 2..).and_then(|name| name.parse().ok());
    let on_diagonals: Bitboard = end.map_or(Bitboard::EMPTY, attacks::diagonals) & file;
    let home: Rank = position.turn().relative_rank(Rank::First);
    let nearest = on_diagonals.iter().min_by_key(|at| at.rank().index().abs_diff(home.index()));
    nearest.unwrap_or(Square::new(file, end.map_or(home, Square::rank)))
}
