//! The letters of the pieces, and the language of sentences.

use core::fmt;

use board_core::Localize;
use board_core::internal::display;

use crate::Role;

/// The letters in which a written move names its piece, and the language of the
/// [sentences](Self::localize) for a player. Figurines are read in every language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// K Q R B N, as PGN asks.
    #[default]
    English,
    /// K D V S J: král, dáma, věž, střelec, jezdec.
    Czech,
    /// ♔ ♕ ♖ ♗ ♘. English letters are read too, and sentences are English.
    Figurine,
}

impl Language {
    /// What stands for `role` in this language.
    #[inline]
    pub const fn letter(self, role: Role) -> char {
        match self {
            Language::English => role.to_char(),
            Language::Czech => b"PJSVDK"[role.index()] as char,
            Language::Figurine => ['♙', '♘', '♗', '♖', '♕', '♔'][role.index()],
        }
    }

    /// What to tell a player, without a full stop: why a move, a FEN or a set-up was refused, how a
    /// game ended, or which draw may be claimed. A diagram gets this language's letters.
    ///
    /// ```
    /// use chess_rules::{Language, Position};
    ///
    /// let error = Position::start().parse_move_in("Sc4", Language::Czech).unwrap_err();
    /// assert_eq!(Language::Czech.localize(error).to_string(), "v cestě stojí figurka na e2");
    /// ```
    pub fn localize(self, message: impl Localize) -> impl fmt::Display {
        display(move |f| match self {
            Language::English | Language::Figurine => message.fmt_english(f),
            Language::Czech => message.fmt_czech(f),
        })
    }

    /// The language whose ASCII letters are read in this one.
    #[inline(always)]
    pub(super) fn ascii(self) -> Language {
        if self == Language::Czech { self } else { Language::English }
    }

    /// The role that a move's first byte names: a piece's letter, or a pawn's file.
    #[inline(always)]
    pub(super) fn mover(self, byte: u8) -> Option<Role> {
        static MOVERS: [[Option<Role>; 256]; 2] =
            [movers(Language::English), movers(Language::Czech)];
        MOVERS[usize::from(self == Language::Czech)][usize::from(byte)]
    }
}

/// The pieces' letters as a move is scanned: one ASCII byte each.
pub(crate) trait Alphabet: Copy {
    /// The role of an upper-case letter.
    fn role(self, letter: u8) -> Option<Role>;

    /// The inverse of [`role`](Self::role).
    fn byte(self, role: Role) -> u8;

    /// The piece whose name of several bytes `text` starts with, and how many they are.
    fn long_name_at(self, _text: &str) -> Option<(Role, usize)> {
        None
    }
}

impl Alphabet for Language {
    fn byte(self, role: Role) -> u8 {
        self.ascii().letter(role) as u8
    }

    #[inline(always)]
    fn role(self, letter: u8) -> Option<Role> {
        self.mover(letter).filter(|_| letter.is_ascii_uppercase())
    }
}

const fn movers(language: Language) -> [Option<Role>; 256] {
    let mut table = [None; 256];
    let mut index = 0;
    while index < 8 {
        table[b'a' as usize + index] = Some(Role::Pawn);
        if index < Role::ALL.len() {
            table[language.letter(Role::ALL[index]) as usize] = Some(Role::ALL[index]);
        }
        index += 1;
    }
    table
}
