//! Reading PDN's FEN: `W:Wa1,Kc3:Bb8`, with `:Xc3` while a huff is pending.

use core::str::FromStr;

use board_core::{Bitboard, ByColor, Color, Square};

use super::fen_error::{FenError, FenField, MAX_LEN};
use super::scan::{Location, NoSquare, Scanner};
use crate::position::Board;
use crate::{Position, Rules, Setup};

impl Position {
    /// Reads a position in PDN's FEN, to be played under `rules`.
    ///
    /// Squares may be letters or [numbers](Rules::square_number) under any rules, and numbers may
    /// form ranges. A side may be empty, either may come first, and a final dot is allowed. Case
    /// and spaces do not matter.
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
    /// If the text is not a FEN, or the position is one that [`SetupError`](crate::SetupError) rules out.
    pub fn from_fen(text: &str, rules: Rules) -> Result<Position, FenError> {
        Ok(Position::checked(Reader::read(text, rules)?)?)
    }
}

impl Setup {
    /// Reads the FEN of any board, as an editor must: one that is empty or crowded, or has pieces
    /// where none may stand.
    ///
    /// ```
    /// use dama_rules::{Color, Role, Rules, Setup, Square};
    ///
    /// let setup = Setup::from_fen("W:Wb8:B", Rules::CZECH)?;
    /// assert!(setup.build().is_err());
    /// let setup = setup.piece(Square::B8, Role::King.of(Color::White));
    /// assert_eq!(setup.to_string(), "W:WKb8:B");
    /// # Ok::<(), dama_rules::FenError>(())
    /// ```
    ///
    /// # Errors
    /// If the text does not have the form of a FEN.
    pub fn from_fen(text: &str, rules: Rules) -> Result<Setup, FenError> {
        Reader::read(text, rules).map(Setup::of_board)
    }
}

/// Reads a FEN as a position of **the home game**, [`Rules::DAMA`], with its huffing and flying
/// kings. A FEN does not say which rules it is for, even when its squares are numbers: for any
/// other game, use [`Position::from_fen`].
///
/// ```
/// use dama_rules::{Position, Rules};
///
/// let fen = "B:W21-32:B1-12";
/// assert_eq!(fen.parse::<Position>()?.rules(), Rules::DAMA);
/// assert_eq!(Position::from_fen(fen, Rules::ENGLISH)?, Position::start(Rules::ENGLISH));
/// # Ok::<(), dama_rules::FenError>(())
/// ```
impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Position, FenError> {
        Position::from_fen(text, Rules::default())
    }
}

struct Reader<'a> {
    scanner: Scanner<'a>,
    rules: Rules,
    field: FenField,
    occupied: Bitboard,
    kings: Bitboard,
}

impl<'a> Reader<'a> {
    /// What a FEN says, which may not be a position.
    fn read(text: &'a str, rules: Rules) -> Result<Board, FenError> {
        if text.len() > MAX_LEN {
            return Err(FenError::TooLong);
        }
        let (scanner, none) = (Scanner::new(text, rules), Bitboard::EMPTY);
        Reader { scanner, rules, field: FenField::Turn, occupied: none, kings: none }.board()
    }

    fn board(mut self) -> Result<Board, FenError> {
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
                return Err(FenError::RepeatedField { field });
            }
            *list = Some(self.list()?);
        }
        if self.scanner.eat('.') {
            self.field = FenField::Rest;
        }
        if self.scanner.peek().is_some() {
            return Err(self.unexpected());
        }
        let side = |color| sides[color].ok_or(FenError::Missing { field: FenField::Pieces(color) });
        let board =
            Board::new(self.rules, turn, side(Color::White)?, side(Color::Black)?, self.kings);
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
                let Reader { field, rules, .. } = *self;
                return Err(FenError::RepeatedSquare { field, square, rules });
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
        let column = self.scanner.location().column;
        let (first, first_number) = self.square()?;
        if !self.scanner.eat('-') {
            return Ok(first.into());
        }
        match (first_number, self.square()?.1) {
            (Some(first), Some(last)) if first <= last => {
                Ok((first..=last).filter_map(|number| self.rules.numbered_square(number)).collect())
            }
            _ => Err(FenError::BadRange { field: self.field, column }),
        }
    }

    /// A square, and its number if it was written as one.
    fn square(&mut self) -> Result<(Square, Option<u8>), FenError> {
        let field = self.field;
        let is_number = self.scanner.peek().is_some_and(|letter| letter.is_ascii_digit());
        match self.scanner.square() {
            Ok(square) => Ok((square, self.rules.square_number(square).filter(|_| is_number))),
            Err(NoSquare::Unexpected(location)) => Err(self.error_at(location)),
            Err(NoSquare::BadNumber(column)) => Err(FenError::BadNumber { field, column }),
        }
    }

    fn unexpected(&mut self) -> FenError {
        let location = self.scanner.location();
        self.error_at(location)
    }

    fn error_at(&self, Location { column, found }: Location) -> FenError {
        let Some(found) = found else { return FenError::Missing { field: self.field } };
        FenError::Unexpected { field: self.field, column, found }
    }
}
