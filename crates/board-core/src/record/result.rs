//! A game's result as a record states it.

use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use super::Syntax;
use super::text::is_dash;
use crate::Color;
use crate::prose::is_blank;

/// What a record says of who won, whether or not the moves bear it out. serde stores `white`,
/// `black`, `draw`, `both-lose` or `unknown`; in a binary format, 0 to 4.
///
/// `Display` writes the score, and `FromStr` reads any form of it that a record may have. Both put
/// White's share first, whereas a record of English or Pool draughts puts Black's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameResult {
    /// A win for this side. In English and Pool draughts Black moves first, so `1-0` is his.
    Win(Color),
    /// `1/2-1/2`, or `1-1` in PDN.
    Draw,
    /// `0-0`: both sides forfeited.
    BothLose,
    /// `*`: the game goes on, or its result is not known.
    #[default]
    Unknown,
}

impl GameResult {
    /// The side that won, if one did.
    pub const fn winner(self) -> Option<Color> {
        match self {
            GameResult::Win(winner) => Some(winner),
            _ => None,
        }
    }

    /// Reads a `Result` tag's value, or the word that ends a game.
    pub(super) fn parse(text: &str, syntax: Syntax, first_mover: Color) -> Option<GameResult> {
        let known = |text: &str| match (text, syntax) {
            ("1-0", _) | ("2-0", Syntax::Pdn) => Some(GameResult::Win(first_mover)),
            ("0-1", _) | ("0-2", Syntax::Pdn) => Some(GameResult::Win(!first_mover)),
            ("1/2-1/2" | "1/2" | "½-½" | "½" | "0.5-0.5" | "0,5-0,5", _) | ("1-1", Syntax::Pdn) => {
                Some(GameResult::Draw)
            }
            ("0-0", _) => Some(GameResult::BothLose),
            ("*", _) => Some(GameResult::Unknown),
            _ => None,
        };
        known(text).or_else(|| {
            // `1:1` is also a king's capture round a ring, back to square 1.
            let untidy = |c| is_blank(c) || c != '-' && is_dash(c) || c == ':' && text != "1:1";
            let tidy = |c| if is_dash(c) || c == ':' { '-' } else { c };
            let chars = text.chars().filter(|&c| !is_blank(c)).map(tidy);
            text.contains(untidy).then(|| known(&chars.collect::<String>()))?
        })
    }

    pub(super) fn text(self, first_mover: Color) -> &'static str {
        match self {
            GameResult::Win(winner) if winner == first_mover => "1-0",
            GameResult::Win(_) => "0-1",
            GameResult::Draw => "1/2-1/2",
            GameResult::BothLose => "0-0",
            GameResult::Unknown => "*",
        }
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text(Color::White))
    }
}

impl FromStr for GameResult {
    type Err = ParseResultError;

    fn from_str(text: &str) -> Result<GameResult, ParseResultError> {
        // PDN has every score of PGN.
        GameResult::parse(text, Syntax::Pdn, Color::White).ok_or(ParseResultError)
    }
}

/// A text is not a [`GameResult`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a result: 1-0, 0-1, 1/2-1/2, 0-0 or *")]
#[non_exhaustive]
pub struct ParseResultError;

#[cfg(feature = "serde")]
mod storage {
    use super::GameResult::{self, BothLose, Draw, Unknown, Win};
    use crate::Color;
    use crate::board::named::Named;

    impl Named for GameResult {
        const ALL: &[Self] = &[Win(Color::White), Win(Color::Black), Draw, BothLose, Unknown];
        const EXPECTING: &str = "white, black, draw, both-lose or unknown";

        /// Not the score, whose meaning depends on who moves first.
        fn name(self) -> &'static str {
            match self {
                Win(winner) => winner.name(),
                Draw => "draw",
                BothLose => "both-lose",
                Unknown => "unknown",
            }
        }
    }

    crate::stored_by_name!(GameResult);
}
