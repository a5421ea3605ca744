//! EPD: a position followed by operations.

mod operations;
mod tokens;

use core::fmt;

use self::operations::is_opcode;
pub use self::operations::{Operation, Operations};
use self::tokens::{Token, Tokens};
use super::fen_board::read_board;
use super::fen_read::{Fields, counter, is_none, unexpected};
use super::{FenError, FenField, FenOptions};
use crate::Position;

/// One line of an EPD file: a position and its operations, borrowed from the text.
///
/// The counters come from the operations `hmvc` and `fmvn`, or stand before the operations as in
/// FEN. Free text between semicolons, such as `00:00;`, is an operation too. `Display` writes the
/// opcodes in ASCII order, as the standard asks; a record with free text, or with a string that ends
/// in a backslash, keeps its own.
///
/// ```
/// use chess_rules::notation::Epd;
///
/// let epd = Epd::parse(r#"7k/8/6K1/8/8/8/8/R7 w - - bm Ra8#; id "back rank; easy";"#)?;
/// assert_eq!(epd.operation("id").unwrap().operands().next(), Some("back rank; easy"));
/// for best in epd.operation("bm").unwrap().operands() {
///     assert_eq!(epd.position().parse_move(best)?.to_string(), "a1a8");
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Epd<'a> {
    position: Position,
    operations: &'a str,
}

impl<'a> Epd<'a> {
    /// Reads one record.
    ///
    /// # Errors
    /// As for [`Position::from_fen`], and for a quote left open, a counter with two values, or a
    /// second record.
    pub fn parse(text: &'a str) -> Result<Epd<'a>, FenError> {
        Epd::parse_with(text, FenOptions::new())
    }

    /// [`parse`](Self::parse) with options.
    ///
    /// # Errors
    /// As for `parse`.
    pub fn parse_with(text: &'a str, options: FenOptions) -> Result<Epd<'a>, FenError> {
        let (head, _) = text.split_once(';').unwrap_or((text, ""));
        let mut fields = Fields { rest: head };
        let mut setup = fields.position(options)?;
        let mut words: [Option<&str>; 2] = [None; 2];
        for word in &mut words {
            if fields.clone().next().is_some_and(is_counter) {
                *word = fields.next();
            }
        }
        // Some files have dashes for the counters that they lack.
        while fields.clone().next().is_some_and(is_none) {
            fields.next();
            if fields.clone().next().is_some_and(is_counter) {
                return Err(unexpected(FenField::HalfmoveClock, "-"));
            }
        }
        let operations = &text[head.len() - fields.rest.len()..];
        check(operations)?;
        setup = setup
            .halfmove_clock(HALFMOVE_CLOCK.read(words[0], operations)?)
            .fullmove_number(FULLMOVE_NUMBER.read(words[1], operations)?);
        Ok(Epd { position: options.build(setup)?, operations })
    }

    /// The position.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The operations, in order.
    pub fn operations(&self) -> Operations<'a> {
        Operations { rest: self.operations }
    }

    /// The first operation with that opcode.
    pub fn operation(&self, opcode: &str) -> Option<Operation<'a>> {
        self.operations().find(|operation| operation.opcode == opcode)
    }
}

/// Refuses what would otherwise be taken for free text, and hide operations or a position.
fn check(operations: &str) -> Result<(), FenError> {
    if (Tokens { rest: operations }).any(|token| token == Token::UnclosedQuote) {
        return Err(FenError::UnclosedQuote);
    }
    let line_starts = operations.split(['\n', '\r']).filter_map(|rest| Fields { rest }.next());
    let opcodes = Operations { rest: operations }.map(|operation| operation.opcode);
    let is_board = |word: &str| read_board(word).is_ok();
    if line_starts.chain(opcodes).any(is_board) {
        return Err(FenError::SecondPosition);
    }
    Ok(())
}

/// Whether a word in a counter's place is meant for one, even if mistyped. A time, a score or a
/// result, such as `00:07`, `0.5` or `1-0`, is not.
fn is_counter(word: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let unsigned = word.strip_prefix(['+', '-']).unwrap_or(word);
    let next_part = unsigned.trim_start_matches(is_digit).strip_prefix([':', '.', '-', '/', '\'']);
    unsigned.starts_with(is_digit) && !next_part.is_some_and(|part| part.starts_with(is_digit))
}

struct Counter {
    opcode: &'static str,
    field: FenField,
    default: u32,
}

const HALFMOVE_CLOCK: Counter =
    Counter { opcode: "hmvc", field: FenField::HalfmoveClock, default: 0 };
const FULLMOVE_NUMBER: Counter =
    Counter { opcode: "fmvn", field: FenField::FullmoveNumber, default: 1 };

impl Counter {
    /// Its value, from its `word` in FEN's place and from the operations.
    fn read(&self, word: Option<&str>, operations: &str) -> Result<u32, FenError> {
        let number = |text: &str| counter(text.strip_prefix('+').unwrap_or(text), self.field);
        // Tools fill FEN's places with `0 1` whatever the operations say.
        let mut value = word.map(number).transpose()?.filter(|&value| value != self.default);
        for operation in (Operations { rest: operations }).filter(|one| one.opcode == self.opcode) {
            let mut operands = operation.operands();
            let stated: u32 = number(operands.next().unwrap_or(""))?;
            if let Some(extra) = operands.next() {
                return Err(unexpected(self.field, extra));
            } else if value.replace(stated).is_some_and(|earlier| earlier != stated) {
                return Err(FenError::ContradictoryCounter { field: self.field });
            }
        }
        Ok(value.unwrap_or(self.default))
    }
}

/// The record of a position, with no operations but its counters.
impl From<Position> for Epd<'_> {
    fn from(position: Position) -> Self {
        Epd { position, operations: "" }
    }
}

impl<'a> fmt::Display for Epd<'a> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.position.fen().counters(false))?;
        let (clock, number) = (self.position.halfmove_clock(), self.position.fullmove_number());
        let mut counters = [(FULLMOVE_NUMBER, number), (HALFMOVE_CLOCK, clock)]
            .into_iter()
            .filter_map(|(counter, value)| {
                (value != counter.default).then_some((counter.opcode, value))
            })
            .filter(|(opcode, _)| self.operation(opcode).is_none())
            .peekable();
        let first = self.operations().next().map(|operation| operation.opcode);
        // Without a semicolon before it, such a word would be read back as a counter.
        if first.is_some_and(|word| is_counter(word) || is_none(word)) {
            f.write_str(" ;")?;
        }
        // Free text means what it does in its order. And what follows a `\"` decides whether it
        // closes a string.
        let sorts = self.operations().all(|operation| {
            is_opcode(operation.opcode) && !operation.operands().any(|text| text.ends_with('\\'))
        });
        let key = |operation: &Operation<'a>| if sorts { operation.opcode } else { "" };
        for operation @ Operation { opcode, operands } in self.operations_by(key) {
            while let Some((counter, value)) = counters.next_if(|next| next.0 < key(&operation)) {
                write!(f, " {counter} {value};")?;
            }
            let space = if is_opcode(opcode) && !operands.is_empty() { " " } else { "" };
            write!(f, " {opcode}{space}")?;
            // A line break or an escape code in a quoted operand must not leave the record.
            for c in operands.chars() {
                fmt::Write::write_char(f, if c.is_control() { ' ' } else { c })?;
            }
            f.write_str(";")?;
        }
        counters.try_for_each(|(counter, value)| write!(f, " {counter} {value};"))
    }
}

impl<'a> Epd<'a> {
    /// In the order of their keys, and otherwise as they stand.
    #[cfg(feature = "alloc")]
    fn operations_by(
        &self,
        key: impl Fn(&Operation<'a>) -> &'a str + Copy,
    ) -> impl Iterator<Item = Operation<'a>> {
        let mut operations: alloc::vec::Vec<Operation<'a>> = self.operations().collect();
        operations.sort_by_key(key);
        operations.into_iter()
    }

    /// The same with nowhere to sort them, so in one pass for each key.
    #[cfg(not(feature = "alloc"))]
    fn operations_by(
        &self,
        key: impl Fn(&Operation<'a>) -> &'a str + Copy,
    ) -> impl Iterator<Item = Operation<'a>> {
        let keys = move || self.operations().map(move |operation| key(&operation));
        let next = move |&last: &&str| keys().filter(|&other| other > last).min();
        core::iter::successors(keys().min(), next)
            .flat_map(move |one| self.operations().filter(move |each| key(each) == one))
    }
}
