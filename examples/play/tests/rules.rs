//! The page of rules, and the endings that say why.

use chess_rules::variant::Variant;
use dama_rules::{Preset, RuleOption};

use super::{LANGUAGES, assert_has, between_humans};

fn page(game: &str, language: &str) -> String {
    let (output, _) = between_humans(&format!("{game} --language {language}"), "pravidla\n");
    let lines = output.split_once("> pravidla\n").unwrap().1.lines();
    lines.take_while(|line| !line.ends_with("> ")).collect::<Vec<_>>().join("\n")
}

#[test]
fn every_games_rules_fit_one_screen() {
    let variants = Variant::ALL.iter().map(Variant::to_string).chain(["chess960".into()]);
    let presets = Preset::ALL.iter().map(|preset| format!("{preset}+huffing+crown-at-end"));
    for game in variants.chain(presets).chain(["dama+giveaway".into()]) {
        for language in LANGUAGES {
            let page = page(&game, language);
            assert!((8..=23).contains(&page.lines().count()), "{page}");
            assert!(page.lines().all(|line| line.chars().count() <= 80), "{page}");
        }
    }
}

#[test]
fn every_option_but_the_notation_changes_the_page() {
    use RuleOption::{Letters, LettersWithColon, Numbers};
    let rules =
        |game: &str, language| page(game, language).split_once("\n- ").unwrap().1.to_owned();
    for &option in RuleOption::ALL {
        let is_usual = Preset::Dama.rules().has(option)
            || [Letters, LettersWithColon, Numbers].contains(&option);
        for language in LANGUAGES {
            let is_same = rules(&format!("dama+{option}"), language) == rules("dama", language);
            assert_eq!(is_same, is_usual, "{option}");
        }
    }
}

#[test]
fn the_page_has_the_rule_sets_own_numbers() {
    let text = |game| page(game, "en").replace("\n  ", " ");
    assert_has(&text("dama"), &["8 men", "may huff", "may claim", "after 15 moves each"]);
    assert_has(&text("italian"), &["12 men", "never a king", "four times, or after 40 moves"]);
    assert_has(&text("pool"), &["Black begins", "is drawn when", "after 30 moves"]);
    assert_has(&text("thai"), &["lifted at once", "three times."]);
}

#[test]
fn giveaway_says_when_it_compels_no_capture() {
    let strict = "dama+no-huffing+giveaway";
    assert_has(&page("dama+giveaway", "en"), &["Nobody", strict]);
    assert_has(&page("dama+giveaway", "cs"), &["vynutit", "+giveaway"]);
    assert!(!page(strict, "en").contains("Nobody"));
}

#[test]
fn an_ending_that_surprises_says_why_and_how_to_play_otherwise() {
    let blocking = "--fen W:Wa1,c1:Ba3";
    for (game, typed, english, czech) in [
        (
            format!("dama --pieces 2 {blocking}"),
            "a1-b2",
            "play dama+blocked-loses",
            "návodu z krabice",
        ),
        (format!("czech {blocking}"), "a1-b2", "Nobody may pass", "se nesmí vynechat"),
        (format!("czech+giveaway {blocking}"), "a1-b2", "would have lost", "žravé dámě"),
        ("dama --fen W:WKc1,Ke1:BKh8".into(), "", "play dama --pieces 2", "prošel všechny"),
        ("dama --fen W:WKa1:BKh2".into(), "", "has one piece", "jednu figurku"),
        ("chess --fen 7k/8/8/6Q1/8/8/8/K7_w_-_-".into(), "g5g6", "not in check", "není v šachu"),
        ("chess --fen 7k/8/8/8/8/8/1r6/K7_w_-_-".into(), "a1b2", "nobody could win", "nevyhrál"),
    ] {
        assert_has(&between_humans(&game, typed).0, &[english]);
        assert_has(&between_humans(&format!("{game} --language cs"), typed).0, &[czech]);
    }
}

#[test]
fn a_count_that_is_running_out_is_told() {
    let (output, _) = between_humans("czech --fen W:WKc1,Ke1:BKh8", "c1-d2\nh8-g7\n");
    assert_has(&output, &["you have 5 moves left", "you have 4 moves left"]);
}
