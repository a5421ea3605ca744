//! What a reader of PGN assumes.

use crate::variant::Variant;
use crate::{FenOptions, Language};

/// What a reader is told that files do not say. A [`Variant`], a [`Language`] or [`FenOptions`]
/// converts to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct ReadOptions {
    pub(super) chess: crate::pgn::ReadOptions,
    pub(super) variant: Variant,
}

impl ReadOptions {
    /// English letters, and chess unless a game's `Variant` tag says otherwise.
    pub fn new() -> ReadOptions {
        ReadOptions::default()
    }

    /// Sets the variant of the games that have no `Variant` tag.
    pub const fn variant(self, variant: Variant) -> ReadOptions {
        ReadOptions { variant, ..self }
    }

    /// Sets the language of the pieces' letters. The standard's English ones are always read.
    pub const fn language(self, language: Language) -> ReadOptions {
        ReadOptions { chess: self.chess.language(language), ..self }
    }

    /// Sets how `FEN` tags are read.
    pub const fn fen(self, fen: FenOptions) -> ReadOptions {
        ReadOptions { chess: self.chess.fen(fen), ..self }
    }
}

impl From<Variant> for ReadOptions {
    fn from(variant: Variant) -> ReadOptions {
        ReadOptions::new().variant(variant)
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
