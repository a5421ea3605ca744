//! Writing moves in SAN and long algebraic.

use core::fmt;
use core::ops::Deref;

use board_core::support::Text;
use board_core::{Bitboard, Square};

use super::Language;
use crate::{CastlingSide, IllegalMove, Move, Position, Role};

/// How a move is written.
///
/// ```
/// use chess_rules::{Language, Position, Style};
///
/// let (position, mv) = (Position::start(), "g1f3".parse()?);
/// assert_eq!(position.notate_with(mv, Style::LONG)?, "Ng1-f3");
/// assert_eq!(position.notate_with(mv, Style::SAN.language(Language::Czech))?, "Jf3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Style {
    long: bool,
    language: Language,
}

impl Style {
    /// Standard algebraic notation in English, as in PGN: `Nf3`, `exd5`. The default.
    pub const SAN: Style = Style { long: false, language: Language::English };
    /// Long algebraic notation in English: `Ng1-f3`, `e4xd5`.
    pub const LONG: Style = Style { long: true, ..Style::SAN };

    /// The same style with the piece letters of `language`.
    #[must_use]
    pub const fn language(self, language: Language) -> Style {
        Style { language, ..self }
    }
}

/// A written move, on the stack. It dereferences to `str`.
#[derive(Clone, Copy)]
pub struct MoveText(
    // The longest, `e7xd8=♕+`, has 10 bytes, and `push_if` needs one to spare.
    pub(super) Text<11>,
);

impl Position {
    /// A legal move in SAN, with `+` or `#`.
    ///
    /// ```
    /// use chess_rules::Position;
    ///
    /// let position: Position = "7k/8/6K1/8/8/8/8/R7 w - -".parse()?;
    /// assert_eq!(position.notate("a1a8".parse()?)?, "Ra8#");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Says why any other move is illegal.
    #[inline]
    pub fn notate(&self, mv: Move) -> Result<MoveText, IllegalMove> {
        self.notate_with(mv, Style::SAN)
    }

    /// [`notate`](Self::notate) in another style.
    ///
    /// # Errors
    /// As for `notate`.
    pub fn notate_with(&self, mv: Move, style: Style) -> Result<MoveText, IllegalMove> {
        self.validate(mv)?;
        let mut text = MoveText(Text::new());
        match self.castling_side(mv) {
            Some(CastlingSide::KingSide) => text.0.push_str("O-O"),
            Some(CastlingSide::QueenSide) => text.0.push_str("O-O-O"),
            None => self.push_plain(&mut text, mv, style),
        }
        let mut after = *self;
        after.play_unchecked(mv);
        if after.is_check() {
            text.0.push(if after.count_moves() == 0 { b'#' } else { b'+' });
        }
        Ok(text)
    }

    #[inline(always)]
    fn push_plain(&self, text: &mut MoveText, mv: Move, style: Style) {
        let (from, to, takes) = (mv.from(), mv.to(), self.is_capture(mv));
        let role = self.role_at(from).unwrap_or(Role::Pawn);
        let (file, rank) = match style.long {
            true => (true, true),
            false => self.disambiguation(role, from, to),
        };
        text.push_role(role, style.language);
        text.0.push_if(file | (takes & (role == Role::Pawn)), from.file().to_char() as u8);
        text.0.push_if(rank, from.rank().to_char() as u8);
        text.0.push_if(takes | style.long, if takes { b'x' } else { b'-' });
        text.0.push_square(to);
        if let Some(role) = mv.promotion() {
            text.0.push(b'=');
            text.push_role(role, style.language);
        }
    }

    /// Whether the file and the rank of `from` are needed to tell the piece from its like.
    #[inline(always)]
    fn disambiguation(&self, role: Role, from: Square, to: Square) -> (bool, bool) {
        let may_go = |&rival: &Square| self.checkers_after(rival, to, to).is_empty();
        let rivals: Bitboard = (self.movers_to(role, to) - from).iter().filter(may_go).collect();
        let rank = (rivals & from.file()).any();
        (rivals.any() & (!rank | (rivals & from.rank()).any()), rank)
    }
}

impl MoveText {
    /// The text.
    #[inline]
    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }

    /// Adds the letter of `role`; a pawn has none.
    #[inline(always)]
    fn push_role(&mut self, role: Role, language: Language) {
        let letter = language.letter(role);
        if letter.is_ascii() {
            self.0.push_if(role != Role::Pawn, letter as u8);
        } else if role != Role::Pawn {
            self.0.push_str(letter.encode_utf8(&mut [0; 4]));
        }
    }
}

impl Deref for MoveText {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl AsRef<str> for MoveText {
    fn as_ref(&self) -> &str {
        self
    }
}

impl PartialEq for MoveText {
    fn eq(&self, other: &MoveText) -> bool {
        self.as_str() == other.as_str()
    }
}

impl Eq for MoveText {}

impl PartialEq<&str> for MoveText {
    fn eq(&self, other: &&str) -> bool {
        self.as_str() == *other
    }
}

impl fmt::Display for MoveText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}

impl fmt::Debug for MoveText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}
