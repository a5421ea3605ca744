//! Reading FEN.

use core::str::FromStr;

use board_core::internal::{const_array, is_blank, is_dash};
use board_core::{Bitboard, Color, File, Square};

use super::fen_board::read_board;
use super::{FenError, FenField};
use crate::position::Castling;
use crate::{CastlingSide, Position, Setup};

/// How to read a FEN or an EPD.
///
/// ```
/// use chess_rules::{FenOptions, Position};
///
/// let fen = "4k3/8/8/8/8/8/8/4K3 w K e6";
/// assert!(Position::from_fen(fen).is_err());
/// let position = Position::from_fen_with(fen, FenOptions::new().drop_impossible_rights(true))?;
/// assert_eq!(position.to_string(), "4k3/8/8/8/8/8/8/4K3 w - - 0 1");
/// # Ok::<(), chess_rules::FenError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct FenOptions {
    pub(super) chess960: bool,
    pub(crate) drop_impossible_rights: bool,
}

impl FenOptions {
    /// Ordinary chess, with impossible rights refused.
    pub const fn new() -> FenOptions {
        FenOptions { chess960: false, drop_impossible_rights: false }
    }

    /// Whether `KQkq` name the outermost rooks wherever they and the king stand, as in X-FEN.
    /// Otherwise they need the ordinary squares. File letters, as in Shredder-FEN, are always read.
    pub const fn chess960(self, chess960: bool) -> FenOptions {
        FenOptions { chess960, ..self }
    }

    /// Whether castling and en passant rights that the board rules out are dropped, not refused.
    pub const fn drop_impossible_rights(self, drop_impossible_rights: bool) -> FenOptions {
        FenOptions { drop_impossible_rights, ..self }
    }

    #[inline]
    pub(super) fn build(self, mut setup: Setup) -> Result<Position, FenError> {
        if self.drop_impossible_rights {
            setup = setup.drop_impossible_rights();
        }
        Ok(setup.build()?)
    }
}

impl Position {
    /// Reads a FEN. The counters may be missing, and the en passant square may be given after
    /// every double step or only when a capture is possible.
    ///
    /// # Errors
    /// Names the field and the cause if the text is not FEN or the position not playable.
    pub fn from_fen(text: &str) -> Result<Position, FenError> {
        Position::from_fen_with(text, FenOptions::new())
    }

    /// [`from_fen`](Self::from_fen) with options: for X-FEN, or to drop impossible rights.
    ///
    /// # Errors
    /// As for `from_fen`.
    pub fn from_fen_with(text: &str, options: FenOptions) -> Result<Position, FenError> {
        options.build(read_fields(text, options)?)
    }
}

/// What a FEN with at least four fields says. Only its castling letters are held to its board.
#[inline(always)]
pub(crate) fn read_fields(text: &str, options: FenOptions) -> Result<Setup, FenError> {
    let mut fields = Fields { rest: text };
    let mut setup = fields.position(options)?;
    if let Some(text) = fields.next() {
        setup = setup.halfmove_clock(counter(text, FenField::HalfmoveClock)?);
    }
    if let Some(text) = fields.next() {
        setup = setup.fullmove_number(counter(text, FenField::FullmoveNumber)?);
    }
    fields.next().map_or(Ok(setup), |text| Err(unexpected(FenField::Rest, text)))
}

impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Position, FenError> {
        Position::from_fen(text)
    }
}

/// The words of a text that are still to be read.
#[derive(Clone)]
pub(super) struct Fields<'a> {
    pub(super) rest: &'a str,
}

impl<'a> Iterator for Fields<'a> {
    type Item = &'a str;

    #[inline(always)]
    fn next(&mut self) -> Option<&'a str> {
        // Most fields are one character.
        if let [b' ', b'!'..=b'~', b' ', ..] = self.rest.as_bytes() {
            let word = &self.rest[1..2];
            self.rest = &self.rest[2..];
            return Some(word);
        }
        let text = self.rest.strip_prefix(' ').unwrap_or(self.rest);
        let end = text.bytes().position(|byte| !byte.is_ascii_graphic()).unwrap_or(text.len());
        let (mut word, mut rest) = text.split_at(end);
        if !rest.is_empty() && (word.is_empty() || !rest.starts_with(' ')) {
            (word, rest) = split_at_any_blank(text);
        }
        self.rest = rest;
        (!word.is_empty()).then_some(word)
    }
}

#[cold]
fn split_at_any_blank(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(is_blank);
    text.split_at(text.find(is_blank).unwrap_or(text.len()))
}

impl<'a> Fields<'a> {
    /// Reads the four fields that FEN and EPD share.
    #[inline]
    pub(super) fn position(&mut self, options: FenOptions) -> Result<Setup, FenError> {
        let setup;
        (setup, self.rest) = read_board(self.rest)?;
        let turn = turn(self.require(FenField::Turn)?)?;
        let rooks = castling_rooks(self.require(FenField::Castling)?, &setup, options)?;
        let passed = passed_square(self.require(FenField::EnPassant)?)?;
        Ok(setup.turn(turn).castling_rooks(rooks).passed_square(passed))
    }

    #[inline(always)]
    fn require(&mut self, field: FenField) -> Result<&'a str, FenError> {
        self.next().ok_or(FenError::Missing { field })
    }
}

/// The error for `text`, whose first character does not belong in `field`.
pub(super) fn unexpected(field: FenField, text: &str) -> FenError {
    let Some(found) = text.chars().next() else { return FenError::Missing { field } };
    FenError::Unexpected { field, found }
}

#[inline]
pub(super) fn turn(text: &str) -> Result<Color, FenError> {
    // Looked up, since a branch on the colour would be mispredicted half of the time.
    static TURNS: [Option<Color>; 256] = const_array!(256, |byte| match byte as u8 {
        b'w' | b'W' => Some(Color::White),
        b'b' | b'B' => Some(Color::Black),
        _ => None,
    });
    if let [letter] = *text.as_bytes()
        && let Some(color) = TURNS[usize::from(letter)]
    {
        return Ok(color);
    }
    Err(unexpected(FenField::Turn, text.strip_prefix(['w', 'b']).unwrap_or(text)))
}

#[inline]
pub(super) fn is_none(text: &str) -> bool {
    text == "-" || text.strip_prefix(is_dash) == Some("")
}

#[inline(always)]
fn castling_rooks(text: &str, setup: &Setup, options: FenOptions) -> Result<Bitboard, FenError> {
    let mut rooks = Bitboard::EMPTY;
    if is_none(text) {
        return Ok(rooks);
    }
    for letter in text.chars() {
        match castling_rook(letter, setup, options) {
            Ok(rook) if rooks.contains(rook) => return Err(FenError::RepeatedCastling { letter }),
            Ok(rook) => rooks |= rook,
            Err(FenError::ImpossibleCastling { .. } | FenError::Chess960Castling { .. })
                if options.drop_impossible_rights => {}
            Err(error) => return Err(error),
        }
    }
    Ok(rooks)
}

#[inline]
fn castling_rook(letter: char, setup: &Setup, options: FenOptions) -> Result<Square, FenError> {
    let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
    let impossible = FenError::ImpossibleCastling { letter };
    let castlers = setup.home_king_and_rooks(color).ok_or(impossible);
    let side = match letter.to_ascii_lowercase() {
        'k' => CastlingSide::KingSide,
        'q' => CastlingSide::QueenSide,
        other => {
            let unexpected = FenError::Unexpected { field: FenField::Castling, found: letter };
            let file = File::from_char(other).ok_or(unexpected)?;
            return (castlers?.1 & file).first().ok_or(impossible);
        }
    };
    let (king, rooks) = castlers?;
    let rook = side.outermost(king, rooks).ok_or(impossible)?;
    if options.chess960 || (Castling { king, rook }).is_ordinary() {
        Ok(rook)
    } else {
        Err(FenError::Chess960Castling { letter })
    }
}

#[inline]
pub(super) fn passed_square(text: &str) -> Result<Option<Square>, FenError> {
    use board_core::ParseSquareError::{File, Rank};
    const FIELD: FenField = FenField::EnPassant;
    if is_none(text) {
        return Ok(None);
    }
    let (name, rest) = text.split_at(text.char_indices().nth(2).map_or(text.len(), |(at, _)| at));
    match name.parse() {
        Ok(square) if rest.is_empty() => Ok(Some(square)),
        Err(File(found) | Rank(found)) => Err(FenError::Unexpected { field: FIELD, found }),
        Ok(_) => Err(unexpected(FIELD, rest)),
        Err(_) => Err(unexpected(FIELD, name.trim_start_matches(|c| matches!(c, 'a'..='h')))),
    }
}

#[inline]
pub(super) fn counter(text: &str, field: FenField) -> Result<u32, FenError> {
    if text.is_empty() {
        return Err(FenError::Missing { field });
    }
    text.chars().try_fold(0_u32, |number, found| {
        let digit = found.to_digit(10).ok_or(FenError::Unexpected { field, found })?;
        let longer = number.checked_mul(10).and_then(|tens| tens.checked_add(digit));
        longer.ok_or(FenError::TooLarge { field })
    })
}
