//! The tags that name a game's rules, read and written.

use alloc::string::ToString;

use board_core::internal::{StartTags, TagError, TagLookup, excerpt, is_blank};

use super::StartError;
use super::game_type::{GAME_TYPE, GameType, VARIANT};
use crate::{ParseRulesError, Position, RuleOption, Rules};

/// Our tag for the one fact of a notation that `GameType` has no field for.
const CAPTURE_SEPARATOR: &str = "CaptureSeparator";
const SEPARATORS: [(&str, RuleOption); 2] =
    [("x", RuleOption::Letters), (":", RuleOption::LettersWithColon)];

#[inline]
pub(super) fn is_stated(value: &str) -> bool {
    !matches!(value.trim_matches(is_blank), "" | "?")
}

/// The rules that the tags name, if any.
///
/// Beside a `Variant`, a `GameType` must be of the same preset, and adds its first mover and
/// notation.
pub(super) fn named_rules(tag: TagLookup<'_>) -> Result<Option<Rules>, TagError<Position>> {
    let tag = |name: &str| tag(name).filter(|value| is_stated(value));
    let variant =
        tag(VARIANT).map_or(Ok(None), rules_of_variant).map_err(|cause| (VARIANT, cause))?;
    let Some(value) = tag(GAME_TYPE) else { return Ok(variant) };
    let rules: Rules = match (variant, GameType::parse(value)) {
        (None, None) => return Err((GAME_TYPE, StartError::Unsupported(excerpt(value)))),
        (None, Some(game_type)) => game_type.rules(),
        (Some(rules), Some(game_type)) if game_type.preset.preset() == rules.preset() => {
            game_type.applied_to(rules)
        }
        // A word such as "blitz" names no other game.
        (Some(rules), None) if !value.starts_with(|c: char| is_blank(c) || c.is_ascii_digit()) => {
            return Ok(Some(rules));
        }
        (Some(_), _) => {
            let (variant, game_type) = (excerpt(tag(VARIANT).unwrap_or_default()), excerpt(value));
            return Err((GAME_TYPE, StartError::Contradiction { variant, game_type }));
        }
    };
    let stated = tag(CAPTURE_SEPARATOR).filter(|_| !rules.has(RuleOption::Numbers));
    let separator = SEPARATORS.into_iter().find(|&(separator, _)| Some(separator) == stated);
    Ok(Some(separator.map_or(rules, |(_, letters)| rules.with(letters))))
}

/// `None` for a value that leaves the rules as they are.
fn rules_of_variant(value: &str) -> Result<Option<Rules>, StartError> {
    let name = value.trim_matches(is_blank).to_ascii_lowercase();
    let name: &str = name.trim_end_matches(" draughts").trim_end_matches(" checkers");
    match (name, name.parse()) {
        ("standard" | "normal" | "from position", _) => Ok(None),
        ("checkers" | "american", _) => Ok(Some(Rules::ENGLISH)),
        ("american/english" | "english/american", _) => {
            Ok(Some(Rules::ENGLISH.with(RuleOption::WhiteFirst).with(RuleOption::Letters)))
        }
        (_, Err(ParseRulesError::UnknownPreset)) => Err(StartError::Unsupported(excerpt(value))),
        (_, rules) => rules.map(Some).map_err(StartError::Rules),
    }
}

/// The tags that name these rules, and their game type. A record's own stays if it agrees with them.
pub(super) fn rule_tags(
    rules: Rules,
    own: TagLookup<'_>,
    export: bool,
) -> (StartTags, Option<GameType>) {
    let own = GameType::stated(rules, own).map(|own| own.with_usual_letters().unwrap_or(own));
    let separator = SEPARATORS.into_iter().find(|&(_, letters)| rules.has(letters));
    let says_all = |game_type: &GameType| {
        separator.map_or(game_type.rules(), |(_, letters)| game_type.rules().with(letters)) == rules
    };
    let game_type = own.or_else(|| GameType::of(rules).filter(says_all));

    let mut tags = StartTags::new();
    if !game_type.as_ref().is_some_and(says_all) {
        tags.push((VARIANT, rules.to_string()));
    }
    let game_type = if export { game_type.map(GameType::for_export) } else { game_type };
    tags.extend(game_type.map(|game_type| (GAME_TYPE, game_type.to_string())));
    if let (Some(game_type), Some((separator, letters))) = (game_type, separator)
        && !export
        && letters != game_type.letters()
    {
        tags.push((CAPTURE_SEPARATOR, separator.into()));
    }
    (tags, game_type)
}
