//! What a reader of PGN assumes.

use crate::{FenOptions, Language};

/// What a reader is told that files do not say. A [`Language`] or [`FenOptions`] converts to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct ReadOptions {
    pub(crate) language: Language,
    pub(crate) fen: FenOptions,
}

impl ReadOptions {
    /// English letters, and ordinary chess unless a game's `Variant` tag says Chess960.
    pub fn new() -> ReadOptions {
        ReadOptions::default()
    }

    /// Sets the language of the pieces' letters. The standard's English ones are always read.
    pub const fn language(self, language: Language) -> ReadOptions {
        ReadOptions { language, ..self }
    }

    /// Sets how `FEN` tags are read.
    pub const fn fen(self, fen: FenOptions) -> ReadOptions {
        ReadOptions { fen, ..self }
    }

    /// The same, for a game that is said to be Chess960.
    pub(crate) const fn chess960(self) -> ReadOptions {
        self.fen(self.fen.chess960(true))
    }
}

impl From<Language> for ReadOptions {
    fn from(language: Language) -> ReadOptions {
        ReadOptions::new().language(language)
    }
}

impl From<FenOptions> for ReadOptions {
    fn from(fen: FenOptions) -> ReadOptions {
        ReadOptions::new().fen(fen)
    }
}
