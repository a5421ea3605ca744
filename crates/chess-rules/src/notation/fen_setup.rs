//! The FEN of a board that need not be playable.

use core::fmt::{self, Write};
use core::str::FromStr;

use board_core::{Bitboard, Color, File, Square};

use super::fen_board::read_board;
use super::fen_read::{Fields, counter, is_none, passed_square, turn, unexpected};
use super::fen_write::{FenText, push_board};
use super::{FenError, FenField, FenOptions};
use crate::position::home_rank;
use crate::{CastlingSide, Setup};

impl Setup {
    /// Reads the FEN of any board, as an editor must. Every field after the board may be missing.
    /// `KQkq` name the corners and a file's letter its square, whatever stands there.
    ///
    /// ```
    /// use chess_rules::{Color, Role, Setup, Square};
    ///
    /// let setup = Setup::from_fen("8/8/8/8/8/8/8/7R w K")?;
    /// assert!(setup.build().is_err());
    /// let setup = setup.piece(Square::E1, Role::King.of(Color::White));
    /// assert_eq!(setup.to_string(), "8/8/8/8/8/8/8/4K2R w K - 0 1");
    /// # Ok::<(), chess_rules::FenError>(())
    /// ```
    ///
    /// # Errors
    /// If the text does not have the form of a FEN.
    pub fn from_fen(text: &str) -> Result<Setup, FenError> {
        Setup::from_fen_with(text, FenOptions::new())
    }

    /// [`from_fen`](Self::from_fen) with options: for X-FEN, or to drop impossible rights.
    ///
    /// # Errors
    /// As for `from_fen`.
    pub fn from_fen_with(text: &str, options: FenOptions) -> Result<Setup, FenError> {
        let (board, rest) = read_board(text)?;
        let mut fields = Fields { rest };
        let mut field = |default: &'static str| fields.next().unwrap_or(default);
        let setup = board
            .turn(turn(field("w"))?)
            .castling_rooks(board.read_castling(field("-"), options)?)
            .passed_square(passed_square(field("-"))?)
            .halfmove_clock(counter(field("0"), FenField::HalfmoveClock)?)
            .fullmove_number(counter(field("1"), FenField::FullmoveNumber)?);
        match fields.next() {
            Some(text) => Err(unexpected(FenField::Rest, text)),
            None if options.drop_impossible_rights => Ok(setup.drop_impossible_rights()),
            None => Ok(setup),
        }
    }

    fn read_castling(&self, text: &str, options: FenOptions) -> Result<Bitboard, FenError> {
        let mut rooks = Bitboard::EMPTY;
        for letter in text.chars().filter(|_| !is_none(text)) {
            let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
            let outermost = |side: CastlingSide| {
                let (king, rooks) = self.home_king_and_rooks(color).filter(|_| options.chess960)?;
                side.outermost(king, rooks).map(Square::file)
            };
            let file = match letter.to_ascii_lowercase() {
                'k' => outermost(CastlingSide::KingSide).unwrap_or(File::H),
                'q' => outermost(CastlingSide::QueenSide).unwrap_or(File::A),
                other => File::from_char(other)
                    .ok_or(FenError::Unexpected { field: FenField::Castling, found: letter })?,
            };
            let rook = Square::new(file, home_rank(color));
            if rooks.contains(rook) {
                return Err(FenError::RepeatedCastling { letter });
            }
            rooks |= rook;
        }
        Ok(rooks)
    }

    fn write_castling(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rooks = |color: Color| self.get_castling_rooks() & home_rank(color);
        let is_ordinary = Color::ALL.into_iter().all(|color| {
            let king_fits =
                self.home_king_and_rooks(color).is_none_or(|(king, _)| king.file() == File::E);
            rooks(color).iter().all(|rook| king_fits && matches!(rook.file(), File::A | File::H))
        });
        if (rooks(Color::White) | rooks(Color::Black)).is_empty() {
            return f.write_char('-');
        }
        for color in Color::ALL {
            for rook in rooks(color).iter().rev() {
                let letter = match rook.file() {
                    File::H if is_ordinary => 'k',
                    File::A if is_ordinary => 'q',
                    file => file.to_char(),
                };
                let is_white = color == Color::White;
                f.write_char(if is_white { letter.to_ascii_uppercase() } else { letter })?;
            }
        }
        Ok(())
    }
}

impl FromStr for Setup {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Setup, FenError> {
        Setup::from_fen(text)
    }
}

/// Writes the FEN that [`Setup::from_fen`] reads back. Only a castling right off the first and
/// eighth ranks is left out, since FEN has no letter for it.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = FenText::new();
        push_board(&mut text, &self.board, self.by_color(Color::Black), self.get_turn());
        f.write_str(text.as_str())?;
        self.write_castling(f)?;
        match self.get_passed_square() {
            Some(square) => write!(f, " {square}")?,
            None => f.write_str(" -")?,
        }
        write!(f, " {} {}", self.get_halfmove_clock(), self.get_fullmove_number())
    }
}
