//! The rules in force, in words for a player.

mod chess;
mod dama;
pub(crate) mod endings;

use board_examples::{GameKind, Language, czech_name};
use chess_rules::variant::Variant;

/// The game's name in a sentence.
pub(crate) fn title(game: GameKind, language: Language) -> String {
    match game {
        GameKind::Dama(rules) if language == Language::Czech => czech_name(rules),
        _ => language.localize(game).to_string(),
    }
}

/// What a player must be told before the first move, if the game is not the usual one.
pub(crate) fn summary(game: GameKind, language: Language) -> Option<String> {
    match game {
        GameKind::Chess { .. } => None,
        GameKind::Variant(variant) => chess::summary(variant, language),
        GameKind::Dama(rules) => dama::summary(rules, language),
    }
}

/// All the rules, a paragraph each, to fit one screen.
pub(crate) fn page(game: GameKind, language: Language) -> Vec<String> {
    match game {
        GameKind::Chess { chess960 } => chess::page(Variant::Chess, chess960, language),
        GameKind::Variant(variant) => chess::page(variant, false, language),
        GameKind::Dama(rules) => dama::page(rules, language),
    }
}
