//! Reading text as people type it: in either case, with stray spaces and any kind of dash.

use board_core::internal::{is_blank, is_dash};
use board_core::{File, Rank, Square};

use crate::rules::Rules;

/// The place at which a text stops making sense.
#[derive(Clone, Copy)]
pub(super) struct Location {
    /// In characters, from 1.
    pub(super) column: usize,
    /// `None` at the end of the text.
    pub(super) found: Option<char>,
}

/// Why there is no square at the cursor.
pub(super) enum NoSquare {
    Unexpected(Location),
    /// A number outside 1 to 32 starts in this column.
    BadNumber(usize),
}

/// What stands between the squares of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    None,
    Dash,
    Capture,
}

#[derive(Clone)]
pub(super) struct Scanner<'a> {
    rest: core::str::Chars<'a>,
    column: usize,
    /// Whose numbers the squares have.
    rules: Rules,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(text: &'a str, rules: Rules) -> Scanner<'a> {
        Scanner { rest: text.chars(), column: 1, rules }
    }

    /// The next character that is not blank, in lower case, with every dash as `-`.
    pub(super) fn peek(&mut self) -> Option<char> {
        loop {
            match self.next_as_typed()? {
                letter if letter.is_ascii_graphic() => return Some(letter.to_ascii_lowercase()),
                letter if is_blank(letter) => self.skip(),
                letter => return Some(if is_dash(letter) { '-' } else { letter }),
            }
        }
    }

    fn next_as_typed(&self) -> Option<char> {
        self.rest.clone().next()
    }

    pub(super) fn skip(&mut self) {
        self.rest.next();
        self.column += 1;
    }

    /// Passes over `letter`, as [`peek`](Self::peek) gives it, if it comes next.
    pub(super) fn eat(&mut self, letter: char) -> bool {
        let is_next = self.peek() == Some(letter);
        if is_next {
            self.skip();
        }
        is_next
    }

    /// What comes next, as the place of an error.
    pub(super) fn location(&mut self) -> Location {
        self.peek();
        Location { column: self.column, found: self.next_as_typed() }
    }

    pub(super) fn sign(&mut self) -> Sign {
        let sign = match self.peek() {
            Some('-') => Sign::Dash,
            Some('x' | ':' | '×') => Sign::Capture,
            _ => return Sign::None,
        };
        self.skip();
        sign
    }

    /// A square by its letter and digit, or by its number.
    pub(super) fn square(&mut self) -> Result<Square, NoSquare> {
        if let Some(file) = self.peek().and_then(File::from_char) {
            self.skip();
            let found = self.next_as_typed();
            let location = Location { column: self.column, found };
            let rank = found.and_then(Rank::from_char).ok_or(NoSquare::Unexpected(location))?;
            self.skip();
            return Ok(Square::new(file, rank));
        }
        let column = self.column;
        let number = self.number().ok_or_else(|| NoSquare::Unexpected(self.location()))?;
        self.rules.numbered_square(number).ok_or(NoSquare::BadNumber(column))
    }

    /// A run of digits; a large number reads as 255.
    fn number(&mut self) -> Option<u8> {
        let mut number = None;
        while let Some(digit) = self.next_as_typed().and_then(|letter| letter.to_digit(10)) {
            number = Some(number.unwrap_or(0_u8).saturating_mul(10).saturating_add(digit as u8));
            self.skip();
        }
        number
    }
}
