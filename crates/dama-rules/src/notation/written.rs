//! What the text of a move says, before any position is asked.

use board_core::Bitboard;

use super::scan::{NoSquare, Scanner, Sign};
use crate::{ParseMoveError, Route, Rules};

pub(super) struct Written {
    /// The one square of a huff, or the two or more of another move.
    pub(super) squares: Route,
    /// The last sign.
    pub(super) sign: Sign,
    /// Whether `=K` follows the squares.
    pub(super) crowns: bool,
    /// The squares in brackets, if there are any.
    pub(super) victims: Bitboard,
}

impl Written {
    pub(super) fn read(text: &str, rules: Rules) -> Result<Written, ParseMoveError> {
        let scanner = &mut Scanner::new(text, rules);
        let is_huff = scanner.peek() != Some('-') && scanner.sign() == Sign::Capture;
        let square = scanner.square()?;
        let squares = Route::EMPTY.then(square);
        let mut written =
            Written { squares, sign: Sign::None, crowns: false, victims: Bitboard::EMPTY };
        if !is_huff {
            if scanner.peek().is_none() {
                return Err(ParseMoveError::LoneSquare { square });
            }
            written.read_landings(scanner)?;
            written.read_details(scanner)?;
        }
        if scanner.peek().is_some() { Err(unexpected(scanner)) } else { Ok(written) }
    }

    fn read_landings(&mut self, scanner: &mut Scanner<'_>) -> Result<(), ParseMoveError> {
        while self.squares.len() == 1 || !matches!(scanner.peek(), None | Some('=' | '[')) {
            self.sign = scanner.sign();
            let square = scanner.square()?;
            if self.squares.is_full() {
                return Err(ParseMoveError::TooLong);
            }
            self.squares = self.squares.then(square);
        }
        Ok(())
    }

    fn read_details(&mut self, scanner: &mut Scanner<'_>) -> Result<(), ParseMoveError> {
        self.crowns = scanner.eat('=');
        if self.crowns && !scanner.eat('k') {
            return Err(unexpected(scanner));
        }
        if !scanner.eat('[') {
            return Ok(());
        }
        while self.victims.is_empty() || scanner.eat(',') {
            let (place, victim) = (scanner.location(), scanner.square()?);
            if self.victims.contains(victim) {
                return Err(NoSquare::Unexpected(place).into());
            }
            self.victims |= victim;
        }
        if scanner.eat(']') { Ok(()) } else { Err(unexpected(scanner)) }
    }
}

fn unexpected(scanner: &mut Scanner<'_>) -> ParseMoveError {
    NoSquare::Unexpected(scanner.location()).into()
}
