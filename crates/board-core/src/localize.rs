//! Saying things in the player's language.

use core::fmt;

/// What can be shown to a player in each language: a refused move, FEN or set-up, an outcome, a
/// claim, a diagram in text. To show it, call either game's `Language::localize`.
///
/// A program may implement it for messages of its own.
pub trait Localize: fmt::Display {
    /// Writes the English text, which by default is what `Display` writes.
    ///
    /// # Errors
    /// If the formatter fails.
    fn fmt_english(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }

    /// Writes the Czech text.
    ///
    /// # Errors
    /// If the formatter fails.
    fn fmt_czech(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result;
}

impl<T: Localize + ?Sized> Localize for &T {
    fn fmt_english(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        T::fmt_english(self, f)
    }

    fn fmt_czech(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        T::fmt_czech(self, f)
    }
}
