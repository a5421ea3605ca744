//! What can be wrong with the tags that set a game up.

use alloc::string::String;

use crate::{FenError, ParseRulesError};

/// Why a game's tags give no position to start from.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The `FEN` tag is bad.
    #[error("{0}")]
    Fen(FenError),
    /// The `Variant` tag names a rule set, but its options are bad.
    #[error("{0}")]
    Rules(ParseRulesError),
    /// The `GameType` or `Variant` tag names a game with other rules; this is its value.
    #[error(
        "the game \"{0}\" is not supported: only dama, czech (29), english (21), russian (25), \
         brazilian (26), pool (23), italian (22), spanish (24), portuguese (28) and thai (31) are, \
         each on its own board"
    )]
    Unsupported(String),
    /// The `Variant` and `GameType` tags name different games.
    #[error("the Variant \"{variant}\" and the GameType \"{game_type}\" name different games")]
    Contradiction {
        /// The value of the `Variant` tag.
        variant: String,
        /// The value of the `GameType` tag.
        game_type: String,
    },
}
