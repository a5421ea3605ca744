//! The letters of the pieces.

use crate::Role;

/// The letters in which a written move names its piece. Figurines are read in every language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// K Q R B N, as PGN asks.
    #[default]
    English,
    /// K D V S J: král, dáma, věž, střelec, jezdec.
    Czech,
    /// ♔ ♕ ♖ ♗ ♘. English letters are read too.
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

    /// The language whose ASCII letters are read in this one.
    #[inline(always)]
    pub(super) fn ascii(self) -> Language {
        if self == Language::Czech { self } else { Language::English }
    }

    /// The role of an upper-case letter.
    #[inline(always)]
    pub(super) fn role(self, letter: u8) -> Option<Role> {
        static ROLES: [[Option<Role>; 256]; 2] = [roles(Language::English), roles(Language::Czech)];
        ROLES[usize::from(self == Language::Czech)][usize::from(letter)]
    }
}

const fn roles(language: Language) -> [Option<Role>; 256] {
    let mut table = [None; 256];
    let mut index = 0;
    while index < Role::ALL.len() {
        table[language.letter(Role::ALL[index]) as usize] = Some(Role::ALL[index]);
        index += 1;
    }
    table
}
