//! Piece letters of the caller's own.

use core::str::FromStr;

use arrayvec::{ArrayString, ArrayVec};
use board_core::internal::{Text, is_blank};

use super::language::Alphabet;
use super::san_read::parse_typed;
use super::{Language, MoveText, ParseMoveError, Style};
use crate::{IllegalMove, Move, Position, Role};

/// The pieces' letters in a language that [`Language`] lacks. `FromStr` reads those of the king,
/// queen, rook, bishop and knight: `KDTLS`, or with spaces if one has two letters, `Кр Ф Л С К`.
///
/// ```
/// use chess_rules::{PieceLetters, Position, Style};
///
/// let german: PieceLetters = "KDTLS".parse()?;
/// let position = Position::start();
/// let mv = german.parse_move(&position, "Sf3")?;
/// assert_eq!(position.notate(mv)?, "Nf3");
/// assert_eq!(german.notate(&position, mv, Style::LONG)?, "Sg1-f3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PieceLetters {
    /// By role. The pawn's is `P`, or empty where another piece has that letter.
    names: [Name; 6],
}

/// Room for any two characters.
type Name = ArrayString<8>;

/// Why a text does not give the [`PieceLetters`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's doc names its fields")]
pub enum ParseLettersError {
    /// The text names more or fewer pieces than five.
    #[error("give five letters, for the king, queen, rook, bishop and knight, as in KDTLS")]
    NotFive,
    /// What is given for `role` could not be told from the rest of a move.
    #[error("the {role} needs a capital, or a capital and one more letter, without a to h or x")]
    BadLetter { role: Role },
    /// The letter of `role` is that of a piece before it.
    #[error("the {role} has the letter of another piece")]
    Repeated { role: Role },
}

impl FromStr for PieceLetters {
    type Err = ParseLettersError;

    fn from_str(text: &str) -> Result<PieceLetters, ParseLettersError> {
        let is_gap = |c: char| is_blank(c) || c == ',';
        let text = text.trim_matches(is_gap);
        let mut words: ArrayVec<&str, 6> =
            text.split(is_gap).filter(|word| !word.is_empty()).take(6).collect();
        if words.len() == 1 {
            words = text.split_inclusive(|_| true).take(6).collect();
        }
        if words.len() != 5 {
            return Err(ParseLettersError::NotFive);
        }
        let mut names = [Name::new(); 6];
        for (role, word) in Role::ALL.into_iter().rev().zip(words) {
            let name = Name::from(word).ok().filter(|name| is_name(name));
            let name = name.ok_or(ParseLettersError::BadLetter { role })?;
            if names.contains(&name) {
                return Err(ParseLettersError::Repeated { role });
            }
            names[role.index()] = name;
        }
        if names.iter().all(|name| name != "P") {
            names[Role::Pawn.index()].push('P');
        }
        Ok(PieceLetters { names })
    }
}

fn is_name(word: &str) -> bool {
    let is_free = |c: char| c.is_alphabetic() && !matches!(c, 'a'..='h' | 'x' | 'X');
    word.chars().count() <= 2 && word.chars().all(is_free) && !word.starts_with(char::is_lowercase)
}

impl PieceLetters {
    /// What stands for `role`. A pawn's letter is `P`, or empty if another piece has that.
    pub fn letter(&self, role: Role) -> &str {
        &self.names[role.index()]
    }

    /// [`Position::parse_move`] with these letters instead of the English ones. Figurines are still
    /// read, and a promotion to a small `q`, `r`, `b` or `n` is still UCI's.
    ///
    /// # Errors
    /// As for `Position::parse_move`.
    pub fn parse_move(&self, position: &Position, text: &str) -> Result<Move, ParseMoveError> {
        parse_typed(position, text, self)
    }

    /// [`Position::notate_with`] with these letters instead of the style's language.
    ///
    /// # Errors
    /// If the move is illegal.
    pub fn notate(
        &self,
        position: &Position,
        mv: Move,
        style: Style,
    ) -> Result<MoveText, IllegalMove> {
        let mut text = Text::new();
        for byte in position.notate_with(mv, style.language(Language::English))?.bytes() {
            match Language::English.role(byte) {
                Some(role) => text.push_str(self.letter(role)),
                None => text.push(byte),
            }
        }
        Ok(text.finish())
    }
}

impl Alphabet for &PieceLetters {
    fn role(self, byte: u8) -> Option<Role> {
        Role::ALL.into_iter().find(|&role| self.byte(role) == byte)
    }

    /// A name that is not one byte gets a control character, which tidying lets no text contain.
    fn byte(self, role: Role) -> u8 {
        if let [byte] = *self.letter(role).as_bytes() { byte } else { 1 + role as u8 }
    }

    fn long_name_at(self, text: &str) -> Option<(Role, usize)> {
        let names = Role::ALL.into_iter().map(|role| (role, self.letter(role)));
        let fitting = names.filter(|(_, name)| name.len() > 1 && text.starts_with(name));
        fitting.map(|(role, name)| (role, name.len())).max_by_key(|&(_, length)| length)
    }
}
