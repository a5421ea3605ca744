//! Moves as the Universal Chess Interface writes them.

use core::fmt;
use core::str::FromStr;

use board_core::internal::{Text, is_blank};

use super::ParseMoveError;
use crate::{Move, Position, Role};

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_null() {
            return f.pad("0000");
        }
        let mut text = Text::<5>::new();
        text.push_square(self.from());
        text.push_square(self.to());
        if let Some(role) = self.promotion() {
            text.push(role.to_char().to_ascii_lowercase() as u8);
        }
        f.pad(text.as_str())
    }
}

/// Reads UCI, without asking whether the move is legal anywhere.
impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Move, ParseMoveError> {
        let text = text.trim_matches(is_blank);
        let read = || {
            let mv = Move::new(text.get(..2)?.parse().ok()?, text.get(2..4)?.parse().ok()?);
            match text.as_bytes()[4..] {
                [] => Some(mv).filter(|mv| !mv.is_null()),
                [letter] => Some(mv.promoting_to(Role::from_char(letter.into())?)),
                _ => None,
            }
        };
        if text == "0000" { Ok(Move::NULL) } else { read().ok_or(ParseMoveError::UciSyntax) }
    }
}

impl Position {
    /// The legal move that `text` names in UCI. Castling may be written as the king's move, `e1g1`,
    /// or as the king taking its rook, `e1h1`.
    ///
    /// # Errors
    /// If the text is not UCI, or the move is illegal.
    pub fn parse_uci(&self, text: &str) -> Result<Move, ParseMoveError> {
        Ok(self.resolve_uci(text.parse()?)?)
    }

    /// The UCI that an engine in Chess960 mode expects, where castling is the king taking its rook
    /// even from the ordinary squares: `e1h1`.
    pub fn uci_chess960(&self, mv: Move) -> impl fmt::Display + use<> {
        self.castling_of(mv).map_or(mv, |castling| Move::new(castling.king, castling.rook))
    }
}
