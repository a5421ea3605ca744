//! Moves as the Universal Chess Interface writes them.

use core::fmt;
use core::str::FromStr;

use board_core::internal::{Text, is_blank};

use super::ParseMoveError;
use crate::Role;
use crate::variant::position::Action;
use crate::variant::{Move, Position};

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.action() {
            Action::Move(mv) => mv.fmt(f),
            Action::Drop(role) => {
                let mut text = Text::<4>::new();
                text.push(role.to_char() as u8);
                text.push(b'@');
                text.push_square(self.to());
                f.pad(text.as_str())
            }
        }
    }
}

/// Reads UCI, without asking whether the move is legal anywhere.
impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Move, ParseMoveError> {
        let Some((letter, square)) = text.trim_matches(is_blank).split_once('@') else {
            return Ok(text.parse::<crate::Move>()?.into());
        };
        let role: Option<Role> = letter.parse().ok().and_then(Role::from_char);
        let (role, square) = role.zip(square.parse().ok()).ok_or(ParseMoveError::DropSyntax)?;
        Ok(Move::dropping(role, square))
    }
}

impl Position {
    /// The legal move that `text` names in UCI. Castling may be written as the king's move, `e1g1`,
    /// or as the king taking its rook, `e1h1`.
    ///
    /// # Errors
    /// If the text is not UCI, or the move is illegal.
    pub fn parse_uci(&self, text: &str) -> Result<Move, ParseMoveError> {
        let written: Move = text.parse()?;
        let mv: Move = written.to_chess().map_or(written, |mv| self.chess.respelt(mv).into());
        Ok(self.validate(mv).map(|()| mv)?)
    }

    /// The UCI that an engine in Chess960 mode expects, where castling is the king taking its rook
    /// even from the ordinary squares: `e1h1`.
    pub fn uci_chess960(&self, mv: Move) -> impl fmt::Display + use<> {
        let castling = mv.to_chess().and_then(|mv| self.chess.castling_of(mv));
        castling.map_or(mv, |castling| Move::new(castling.king, castling.rook))
    }
}
