//! Presets, options and their text form.

use dama_rules::RuleOption::{self, *};
use dama_rules::{ParseRulesError, Preset, Rules};

fn options(rules: Rules) -> Vec<RuleOption> {
    RuleOption::ALL.iter().copied().filter(|&option| rules.has(option)).collect()
}

#[test]
fn an_option_replaces_its_rival_and_nothing_else() {
    for (&preset, &option) in
        Preset::ALL.iter().flat_map(|p| RuleOption::ALL.iter().map(move |o| (p, o)))
    {
        let (before, changed) = (preset.rules(), preset.rules().with(option));
        let new: Vec<_> = options(changed).into_iter().filter(|&new| !before.has(new)).collect();
        assert_eq!(new, Vec::from_iter((!before.has(option)).then_some(option)));
        assert_eq!((options(changed).len(), changed.preset()), (10, preset));
    }
}

#[test]
fn game_types_stand_for_unchanged_presets() {
    let numbers: Vec<_> = Preset::ALL.iter().map(|preset| preset.rules().game_type()).collect();
    assert_eq!(numbers[0], None);
    assert_eq!(numbers[1..], [29, 21, 25, 26, 23, 22, 24, 28, 31].map(Some));
    assert_eq!(Rules::from_game_type(25), Some(Rules::RUSSIAN));
    assert_eq!((Rules::from_game_type(20), Rules::CZECH.with(Huffing).game_type()), (None, None));
}

#[test]
fn text_forms() {
    assert_eq!(Rules::DAMA.with(BlockedLoses).to_string(), "dama+blocked-loses");
    assert_eq!("dama+huffing".parse(), Ok(Rules::DAMA));
    assert_eq!("\u{feff}Dáma + Blocked–Loses\n".parse(), Ok(Rules::DAMA.with(BlockedLoses)));
    let longest = "russian+eight-men+black-first+no-backward-captures+short-kings+king-priority\
                   +crown-and-stop+huffing+blocked-draws+numbers";
    assert_eq!(longest.parse::<Rules>().unwrap().to_string(), longest);
    let longest = "portuguese+eight-men+black-first+backward-captures+short-kings+king-priority\
                   +crown-and-go-on+optional-captures+blocked-draws+letters-with-colon+giveaway";
    assert_eq!(longest.parse::<Rules>().unwrap().to_string(), longest);
}

#[test]
fn bad_text_forms() {
    for (text, error) in [
        ("", ParseRulesError::UnknownPreset),
        ("chess", ParseRulesError::UnknownPreset),
        ("czech+huffing+", ParseRulesError::UnknownOption { place: 2 }),
        ("czech+huffing+no-huffing", ParseRulesError::Contradiction(NoHuffing)),
        ("czech+huffing+optional-captures", ParseRulesError::Contradiction(OptionalCaptures)),
        ("czech+giveaway+no-giveaway", ParseRulesError::Contradiction(NoGiveaway)),
    ] {
        assert_eq!(text.parse::<Rules>(), Err(error));
    }
}
