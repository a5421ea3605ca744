//! The language of sentences.

use core::fmt;

use board_core::Localize;
use board_core::internal::display;

/// The language of the [sentences](Self::localize) for a player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// What `Display` writes.
    #[default]
    English,
    /// A man is *kámen*, a king *dáma*, and to huff is *odebrat*.
    Czech,
}

impl Language {
    /// What to tell a player, without a full stop: why a move, a FEN or a set-up was refused, how a
    /// game ended, or which draw may be claimed. A diagram gets this language's letters.
    ///
    /// ```
    /// use dama_rules::{Language, Position, Rules};
    ///
    /// let error = Position::from_fen("W:Wc3,h2:Bd4", Rules::CZECH)?.parse_move("h2-g3").unwrap_err();
    /// assert_eq!(Language::Czech.localize(error).to_string(), "musíš skákat kamenem z pole c3");
    /// # Ok::<(), dama_rules::FenError>(())
    /// ```
    pub fn localize(self, message: impl Localize) -> impl fmt::Display {
        display(move |f| match self {
            Language::English => message.fmt_english(f),
            Language::Czech => message.fmt_czech(f),
        })
    }
}
