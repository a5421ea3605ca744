//! PDN's FEN: `W:Wa1,Kc3:Bb8`, with `:Xc3` while a huff is pending.

use core::fmt;
use core::str::FromStr;

use board_core::support::Text;
use board_core::{Bitboard, ByColor, Color, Square};

use super::scan::{NoSquare, Scanner, Stumble, write_found};
use super::squares::{numbered_square, push_square, square_number};
use crate::position::Board;
use crate::{Position, RuleOption, Rules, SetupError};

/// The longest FEN that is read, in bytes. None that we write has more than 140.
const MAX_LEN: usize = 4096;

impl Position {
    /// Reads a position in PDN's FEN, to be played under `rules`.
    ///
    /// Squares may be letters or numbers under any rules, and numbers may form ranges. A side may
    /// be empty, either may come first, and a final dot is allowed. Case and spaces do not matter.
    ///
    /// ```
    /// use dama_rules::{Position, Rules};
    ///
    /// let start = Position::from_fen("B:W21-32:B1-12", Rules::ENGLISH)?;
    /// assert_eq!(start, Position::start(Rules::ENGLISH));
    ///
    /// let huff = Position::from_fen("B:Wa1,c3,h4:Bd4,Kh8:Xc3", Rules::DAMA)?;
    /// assert_eq!(huff.huffable().len(), 1);
    /// # Ok::<(), dama_rules::FenError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not a FEN, or the position is one that [`SetupError`] rules out.
    pub fn from_fen(text: &str, rules: Rules) -> Result<Position, FenError> {
        if text.len() > MAX_LEN {
            return Err(FenError::TooLong);
        }
        let board = Reader::new(text).board(rules)?;
        Position::checked(board).map_err(FenError::Setup)
    }
}

/// Reads a FEN under the default rules, [`Rules::DAMA`].
impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Position, FenError> {
        Position::from_fen(text, Rules::default())
    }
}

struct Reader<'a> {
    scanner: Scanner<'a>,
    field: FenField,
    occupied: Bitboard,
    kings: Bitboard,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str) -> Reader<'a> {
        let (occupied, kings) = (Bitboard::EMPTY, Bitboard::EMPTY);
        Reader { scanner: Scanner::new(text), field: FenField::Turn, occupied, kings }
    }

    fn board(mut self, rules: Rules) -> Result<Board, FenError> {
        let turn = self.color().ok_or_else(|| self.unexpected())?;
        let (mut sides, mut huffable) = (ByColor::<Option<Bitboard>>::default(), None);
        while self.scanner.eat(':') {
            self.field = FenField::Label;
            let (field, list) = match self.color() {
                Some(color) => (FenField::Pieces(color), &mut sides[color]),
                None if self.scanner.eat('x') => (FenField::Huffable, &mut huffable),
                None => return Err(self.unexpected()),
            };
            self.field = field;
            if list.is_some() {
                return Err(FenError::RepeatedField(field));
            }
            *list = Some(self.list()?);
        }
        self.scanner.eat('.');
        if self.scanner.peek().is_some() {
            return Err(self.unexpected());
        }
        let side = |color| sides[color].ok_or(FenError::MissingSide(color));
        let board = Board::new(rules, turn, side(Color::White)?, side(Color::Black)?, self.kings);
        Ok(Board { huffable: huffable.unwrap_or_default(), ..board })
    }

    fn color(&mut self) -> Option<Color> {
        if self.scanner.eat('w') {
            Some(Color::White)
        } else {
            self.scanner.eat('b').then_some(Color::Black)
        }
    }

    /// The squares of one field.
    fn list(&mut self) -> Result<Bitboard, FenError> {
        let has_pieces = self.field != FenField::Huffable;
        let mut list = Bitboard::EMPTY;
        while !matches!(self.scanner.peek(), None | Some(':' | '.')) {
            let are_kings = has_pieces && self.scanner.eat('k');
            let squares = self.square_or_range()?;
            let named = if has_pieces { self.occupied } else { list };
            if let Some(square) = (squares & named).first() {
                return Err(FenError::RepeatedSquare { field: self.field, square });
            }
            list |= squares;
            self.occupied |= if has_pieces { squares } else { Bitboard::EMPTY };
            self.kings |= if are_kings { squares } else { Bitboard::EMPTY };
            if !self.scanner.eat(',') {
                break;
            }
        }
        Ok(list)
    }

    fn square_or_range(&mut self) -> Result<Bitboard, FenError> {
        let column = self.scanner.stumble().column;
        let (first, first_number) = self.square()?;
        if !self.scanner.eat('-') {
            return Ok(first.into());
        }
        match (first_number, self.square()?.1) {
            (Some(first), Some(last)) if first <= last => {
                Ok((first..=last).filter_map(numbered_square).collect())
            }
            _ => Err(FenError::BadRange { field: self.field, column }),
        }
    }

    /// A square, and its number if it was written as one.
    fn square(&mut self) -> Result<(Square, Option<u8>), FenError> {
        let is_number = self.scanner.peek().is_some_and(|letter| letter.is_ascii_digit());
        match self.scanner.square() {
            Ok(square) => Ok((square, square_number(square).filter(|_| is_number))),
            Err(NoSquare::Unexpected(stumble)) => Err(self.error_at(stumble)),
            Err(NoSquare::BadNumber(column)) => {
                Err(FenError::BadNumber { field: self.field, column })
            }
        }
    }

    fn unexpected(&mut self) -> FenError {
        let stumble = self.scanner.stumble();
        self.error_at(stumble)
    }

    fn error_at(&self, Stumble { column, found }: Stumble) -> FenError {
        FenError::Unexpected { field: self.field, column, found }
    }
}

/// Room for 24 kings, 12 huffable squares and the labels, which come to 136 bytes.
type FenText = Text<144>;

/// Writes the position's FEN, naming squares as its rules do.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = FenText::new();
        text.push(if self.turn() == Color::White { b'W' } else { b'B' });
        for (label, color) in [(":W", Color::White), (":B", Color::Black)] {
            text.push_str(label);
            push_list(&mut text, self.by_color(color), self.board.kings, self.rules());
        }
        if self.huffable().any() {
            text.push_str(":X");
            push_list(&mut text, self.huffable(), Bitboard::EMPTY, self.rules());
        }
        f.pad(text.as_str())
    }
}

fn push_list(text: &mut FenText, squares: Bitboard, kings: Bitboard, rules: Rules) {
    // Numbers ascend from the top rank down.
    let flip = rules.has(RuleOption::Numbers);
    for (index, square) in if flip { squares.flip_ranks() } else { squares }.iter().enumerate() {
        let square = if flip { square.flip_rank() } else { square };
        text.push_if(index > 0, b',');
        text.push_if(kings.contains(square), b'K');
        push_square(text, square, rules);
    }
}

/// A part of a FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FenField {
    /// The side to move.
    Turn,
    /// The letter after a colon, which says what the list is of.
    Label,
    /// One side's pieces.
    Pieces(Color),
    /// The pieces that may be huffed.
    Huffable,
}

impl fmt::Display for FenField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Turn => f.write_str("the side to move"),
            Self::Label => f.write_str("the letter after a colon"),
            Self::Pieces(color) => write!(f, "{color}'s pieces"),
            Self::Huffable => f.write_str("the huffable pieces"),
        }
    }
}

/// Why a text is not the FEN of a position. Columns count characters from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FenError {
    /// The text is longer than 4,096 bytes.
    TooLong,
    /// A character does not belong where it is, or the text ends too soon.
    Unexpected {
        /// What was being read.
        field: FenField,
        /// Where.
        column: usize,
        /// The character; `None` at the end of the text.
        found: Option<char>,
    },
    /// A square's number is not from 1 to 32.
    BadNumber {
        /// What was being read.
        field: FenField,
        /// Where the number starts.
        column: usize,
    },
    /// A range does not run from one number up to another.
    BadRange {
        /// What was being read.
        field: FenField,
        /// Where the range starts.
        column: usize,
    },
    /// A square is named twice.
    RepeatedSquare {
        /// Where it is named the second time.
        field: FenField,
        /// The square.
        square: Square,
    },
    /// This list is given twice.
    RepeatedField(FenField),
    /// There is no list of this side's pieces, not even an empty one.
    MissingSide(Color),
    /// The text is well formed, but the position is not allowed.
    Setup(SetupError),
}

impl fmt::Display for FenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("bad FEN: ")?;
        match *self {
            Self::TooLong => write!(f, "it is longer than {MAX_LEN} bytes"),
            Self::Unexpected { field, column, found } => {
                write_found(f, found)?;
                let expected = match field {
                    FenField::Turn => "W or B and a colon, as in W:Wa1,Kc3:Bb8",
                    FenField::Label => "W, B or X",
                    _ => "squares such as c3 or 22, with commas between them",
                };
                write!(f, " at column {column}, in {field}: expected {expected}")
            }
            Self::BadNumber { field, column } => {
                write!(f, "the number at column {column}, in {field}, is not from 1 to 32")
            }
            Self::BadRange { field, column } => write!(
                f,
                "the range at column {column}, in {field}, must run up from one number to \
                 another, as 21-32 does"
            ),
            Self::RepeatedSquare { field, square } => {
                write!(f, "{square} is named a second time, in {field}")
            }
            Self::RepeatedField(field) => write!(f, "{field} are listed twice"),
            Self::MissingSide(color) => write!(f, "the list of {color}'s pieces is missing"),
            Self::Setup(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for FenError {}
