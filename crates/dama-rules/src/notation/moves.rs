//! Moves as players write them: `c3-d4`, `c3xe5`, `c1xa3xc5`, `22-18`, `xc3`.

use core::fmt;

use board_core::Square;
use board_core::support::{Text, write_list};

use super::scan::{NoSquare, Scanner, Stumble, is_blank, write_found};
use super::squares::{numbered_square, push_square};
use crate::movegen::Judge;
use crate::{IllegalMove, Move, MoveList, Position, Route, RuleOption};

/// The longest text that is read as a move, in bytes. None that we write has more than 38.
const MAX_LEN: usize = 256;

impl Position {
    /// Reads a legal move.
    ///
    /// The text names the two ends or every landing square, in letters or numbers under any
    /// rules, with `-`, `x`, `:` or nothing between them. A huff is `x` and its square. Case,
    /// spaces and marks such as `!?` at the end do not matter.
    ///
    /// Text that is a move's complete route means that move. Where a plain move and a capture
    /// share both ends, `x` means the capture.
    ///
    /// ```
    /// use dama_rules::{Position, Rules};
    ///
    /// let position = Position::from_fen("W:Wc1:Bb2,d2,b4,d4", Rules::CZECH)?;
    /// assert_eq!(position.parse_move("c1xa3xc5")?, position.parse_move("30:21:14!")?);
    /// assert_eq!(
    ///     position.parse_move("c1xc5").unwrap_err().to_string(),
    ///     "that could be c1xa3xc5 or c1xe3xc5: say which",
    /// );
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not a move, names one that is not legal, or fits more than one.
    pub fn parse_move(&self, text: &str) -> Result<Move, ParseMoveError> {
        if text.len() > MAX_LEN {
            return Err(ParseMoveError::TooLong);
        }
        let text = text.trim_end_matches(|letter| {
            is_blank(letter) || matches!(letter, '!' | '?' | '*' | '+' | '#')
        });
        if let Some(found) = self.find_by_digits(text.trim_start_matches(is_blank)) {
            return found;
        }
        let (sign, squares) = read_squares(text)?;
        match *squares {
            [square] => Ok(self.huff(square)?),
            [from, to] => self.find_by_ends(from, to, sign),
            _ => Ok(Judge::new(self).capture(squares[0], &squares[1..])?),
        }
    }

    fn find_by_ends(&self, from: Square, to: Square, sign: Sign) -> Result<Move, ParseMoveError> {
        let legal = self.legal_moves();
        let (mut plain, mut one_jump, mut longer, mut longer_count) = (None, None, None, 0);
        for &mv in legal.iter().filter(|mv| has_ends(**mv, (from, to))) {
            match mv.jumped().len() {
                0 => plain = Some(mv).filter(|_| sign != Sign::Capture),
                1 => one_jump = Some(mv),
                _ => (longer, longer_count) = (Some(mv), longer_count + 1),
            }
        }
        if let Some(mv) = plain.or(one_jump) {
            return Ok(mv);
        }
        let judge = Judge::new(self);
        // A step that a compulsory capture forbids is not read as the capture with the same ends.
        let means_step = sign == Sign::Dash && judge.can_step(from, to);
        match longer {
            Some(mv) if !means_step && longer_count == 1 => return Ok(mv),
            Some(_) if !means_step => {
                return Err(Candidates { position: *self, ends: [(from, to); 2], sign }.into());
            }
            _ => {}
        }
        let direct = || match sign {
            Sign::Capture => judge.capture(from, &[to]).map_err(|reason| match reason {
                IllegalMove::NotDiagonal { .. } | IllegalMove::NotMoved => {
                    IllegalMove::NoSuchCapture { from, to }
                }
                _ => reason,
            }),
            _ => judge.direct_move(from, to),
        };
        let capture = if means_step { None } else { judge.any_capture(from, to) };
        Ok(capture.unwrap_or_else(direct)?)
    }

    /// Reads two numbers with nothing between them, if the text can be split so.
    fn find_by_digits(&self, digits: &str) -> Option<Result<Move, ParseMoveError>> {
        if !(2..=4).contains(&digits.len()) || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let square = |digits: &str| numbered_square(digits.parse().ok()?);
        let [first, second] = [1, 2].map(|split| {
            let (from, to) = digits.split_at(split);
            let ends = (square(from)?, square(to).filter(|_| to.len() <= 2)?);
            Some((ends, self.find_by_ends(ends.0, ends.1, Sign::None)))
        });
        let fits = |found: &Result<_, _>| !matches!(found, Err(ParseMoveError::Illegal(_)));
        match (first, second) {
            (Some((one, found)), Some((other, also))) if fits(&found) && fits(&also) => {
                let candidates =
                    Candidates { position: *self, ends: [one, other], sign: Sign::None };
                Some(Err(candidates.into()))
            }
            (Some((_, found)), _) if fits(&found) => Some(found),
            (_, Some((_, found))) if fits(&found) => Some(found),
            // More likely one square than two.
            _ if square(digits).is_some() => None,
            _ => second.or(first).map(|(_, found)| found),
        }
    }

    /// Writes a legal move as the position's rules do: by its two ends, or by every landing
    /// square if another capture has the same ends.
    ///
    /// ```
    /// use dama_rules::{Position, Rules};
    ///
    /// let position = Position::start(Rules::ENGLISH);
    /// assert_eq!(position.notate(position.parse_move("f6-e5")?)?, "11-15");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the move is not legal.
    pub fn notate(&self, mv: Move) -> Result<MoveText, IllegalMove> {
        let legal = self.legal_moves();
        if !legal.contains(&mv) {
            return Err(Judge::new(self).why_not(mv));
        }
        Ok(self.notate_among(mv, &legal))
    }

    fn notate_among(&self, mv: Move, legal: &[Move]) -> MoveText {
        let ends = (mv.from(), mv.to());
        let is_rival = |&other: &Move| other != mv && other.is_capture() && has_ends(other, ends);
        let squares = if mv.is_huff() || (mv.is_capture() && legal.iter().any(is_rival)) {
            self.route_of_legal(mv)
        } else {
            Route::EMPTY.then(mv.from()).then(mv.to())
        };
        let has_colon = self.rules().has(RuleOption::LettersWithColon) && !mv.is_huff();
        let sign = match mv.is_capture() {
            true if has_colon => b':',
            true => b'x',
            false => b'-',
        };
        let mut text = Text::new();
        for (index, &square) in squares.iter().enumerate() {
            text.push_if(index > 0 || mv.is_huff(), sign);
            push_square(&mut text, square, self.rules());
        }
        MoveText::new(text)
    }
}

fn has_ends(mv: Move, ends: (Square, Square)) -> bool {
    (mv.from(), mv.to()) == ends && !mv.is_huff()
}

/// What stands between the squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sign {
    None,
    Dash,
    Capture,
}

fn read_sign(scanner: &mut Scanner<'_>) -> Sign {
    let sign = match scanner.peek() {
        Some('-') => Sign::Dash,
        Some('x' | ':' | '×') => Sign::Capture,
        _ => return Sign::None,
    };
    scanner.skip();
    sign
}

/// The one square of a huff, or the two or more of another move, and the last sign.
fn read_squares(text: &str) -> Result<(Sign, Route), ParseMoveError> {
    let mut scanner = Scanner::new(text);
    if scanner.peek().is_none() {
        return Err(ParseMoveError::Empty);
    }
    let is_huff = scanner.peek() != Some('-') && read_sign(&mut scanner) == Sign::Capture;
    let (mut sign, mut squares) = (Sign::None, Route::EMPTY.then(scanner.square()?));
    while !is_huff && (squares.len() == 1 || scanner.peek().is_some()) {
        sign = read_sign(&mut scanner);
        let square = scanner.square()?;
        if squares.is_full() {
            return Err(ParseMoveError::TooLong);
        }
        squares = squares.then(square);
    }
    match scanner.peek() {
        Some(_) => Err(NoSquare::Unexpected(scanner.stumble()).into()),
        None => Ok((sign, squares)),
    }
}

/// A move as [`Position::notate`] writes it. It needs no allocator, and dereferences to `str`.
// Thirteen squares and twelve signs are 38 bytes.
pub type MoveText = board_core::MoveText<40>;

/// The legal moves that an ambiguous text fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidates {
    position: Position,
    /// Digits with no sign between them may be split in two ways.
    ends: [(Square, Square); 2],
    sign: Sign,
}

impl Candidates {
    /// The moves: two or more.
    pub fn moves(&self) -> MoveList {
        let mut moves = self.position.legal_moves();
        moves.retain(|&mv| {
            self.ends.iter().any(|&ends| has_ends(mv, ends))
                && (mv.is_capture() || self.sign != Sign::Capture)
        });
        moves
    }
}

/// Why a text names no legal move. Columns count characters from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseMoveError {
    /// There is no text.
    Empty,
    /// The text has more than 256 bytes, or more than the 13 squares of the longest capture.
    TooLong,
    /// A character does not belong where it is, or the text ends too soon.
    Unexpected {
        /// Where.
        column: usize,
        /// The character; `None` at the end of the text.
        found: Option<char>,
    },
    /// A square's number is not from 1 to 32.
    BadNumber {
        /// Where the number starts.
        column: usize,
    },
    /// The text is a move, but not a legal one.
    Illegal(IllegalMove),
    /// The text fits more than one legal move.
    Ambiguous(Candidates),
}

impl From<IllegalMove> for ParseMoveError {
    fn from(reason: IllegalMove) -> ParseMoveError {
        ParseMoveError::Illegal(reason)
    }
}

impl From<Candidates> for ParseMoveError {
    fn from(candidates: Candidates) -> ParseMoveError {
        ParseMoveError::Ambiguous(candidates)
    }
}

impl From<NoSquare> for ParseMoveError {
    fn from(error: NoSquare) -> ParseMoveError {
        match error {
            NoSquare::Unexpected(Stumble { column, found }) => Self::Unexpected { column, found },
            NoSquare::BadNumber(column) => Self::BadNumber { column },
        }
    }
}

impl fmt::Display for ParseMoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const HINT: &str = "a move is written like c3-d4, c3xe5 or 22-18";
        match *self {
            Self::Empty => write!(f, "no move was given: {HINT}"),
            Self::TooLong => f.write_str("that is too long to be a move"),
            Self::Unexpected { column, found } => {
                write_found(f, found)?;
                write!(f, " at character {column}: {HINT}")
            }
            Self::BadNumber { column } => write!(
                f,
                "the number at character {column} is not a square: they run from 1 to 32, \
                 with - or x between them"
            ),
            Self::Illegal(reason) => reason.fmt(f),
            Self::Ambiguous(candidates) => {
                let (position, legal) = (candidates.position, candidates.position.legal_moves());
                let moves = candidates.moves();
                f.write_str("that could be ")?;
                write_list(f, moves.iter().map(|&mv| position.notate_among(mv, &legal)), "or")?;
                f.write_str(": say which")
            }
        }
    }
}

impl core::error::Error for ParseMoveError {}
