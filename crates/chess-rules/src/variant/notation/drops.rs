//! Reading a drop, which SAN and UCI write alike: `N@f3`.

use super::ParseMoveError;
use crate::notation::language::Alphabet;
use crate::notation::typed::tidy;
use crate::variant::{Move, Position, Variant};
use crate::{File, Language, Rank, Role, Square};

/// Whether a text can be nothing but a drop. Some programs write `@@@@` for the null move.
pub(in crate::variant) fn is_drop(text: &str) -> bool {
    text.contains('@') && !text.contains("@@")
}

impl Position {
    /// Whether a text is to be read as a drop. Where there are none, only a well-formed one is.
    pub(in crate::variant) fn takes_for_drop(&self, text: &str, alphabet: impl Alphabet) -> bool {
        is_drop(text) && (self.variant() == Variant::Crazyhouse || read(text, alphabet).is_ok())
    }

    pub(super) fn parse_drop(
        &self,
        text: &str,
        alphabet: impl Alphabet,
    ) -> Result<Move, ParseMoveError> {
        let mv: Move = read(text, alphabet)?;
        Ok(self.validate(mv).map(|()| mv)?)
    }
}

/// The drop in standard spelling, where a pawn may go without its letter. English letters are read in
/// every language, since UCI has them.
#[inline]
pub(in crate::variant) fn scan(text: &[u8], alphabet: impl Alphabet) -> Option<Move> {
    let (letter, square): (u8, &[u8]) = match text {
        [b'@', square @ ..] => (b'P', square),
        [letter, b'@', square @ ..] => (*letter, square),
        _ => return None,
    };
    let (&[file, rank] | &[file, rank, b'+' | b'#']) = square else { return None };
    let role: Role = alphabet.role(letter).or(Language::English.role(letter))?;
    Some(Move::dropping(
        role,
        Square::new(File::from_char(file.into())?, Rank::from_char(rank.into())?),
    ))
}

/// The drop as people type it, legal or not.
pub(super) fn read(text: &str, alphabet: impl Alphabet) -> Result<Move, ParseMoveError> {
    let clean = tidy(text, alphabet).or(Err(ParseMoveError::DropSyntax))?;
    // Before an `@`, `b` is no file.
    let mv: Option<Move> = match *clean.as_str().as_bytes() {
        [letter, b'@', file, rank] => {
            scan(&[letter.to_ascii_uppercase(), b'@', file, rank], alphabet)
        }
        ref other => scan(other, alphabet),
    };
    mv.ok_or(ParseMoveError::DropSyntax)
}
