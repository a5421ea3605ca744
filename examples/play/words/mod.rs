//! The words that a player types and reads, in English and Czech.

mod commands;
mod help;
mod saving;
pub(crate) mod spelling;

use board_examples::{Language, plain};

pub(crate) use self::commands::Command;
pub(crate) use self::help::help;
pub(crate) use self::saving::SaveOrder;

/// A word as it is looked up: without case, accents or a sentence's marks.
fn bare(word: &str) -> String {
    plain(word.trim_matches(['.', '!', ',', '"', '„', '“']))
}

/// Yes or no, if the answer is either. In Czech `no` is as likely to mean yes, so it is neither.
pub(crate) fn yes_or_no(answer: &str, language: Language) -> Option<bool> {
    match bare(answer).as_str() {
        "y" | "yes" | "a" | "ano" | "jo" => Some(true),
        "n" | "ne" | "nechci" => Some(false),
        "no" if language != Language::Czech => Some(false),
        _ => None,
    }
}

/// A Czech sentence with *pěšec* and *figurka* for the clubs' *kámen* and *figura*.
pub(crate) fn leaflet_terms(sentence: &str) -> String {
    let reword = |word: &str| {
        let stem: &str = word.trim_end_matches([' ', '.', ',', ':', ';']);
        let term: &str = match stem {
            "Kámen" => "Pěšec",
            "kámen" => "pěšec",
            "kamenem" => "pěšcem",
            "kamenů" => "pěšců",
            "Figura" => "Figurka",
            "figura" => "figurka",
            "Figuru" => "Figurku",
            "figuru" => "figurku",
            "figury" => "figurky",
            "figurou" => "figurkou",
            "figur" => "figurek",
            other => other,
        };
        format!("{term}{}", &word[stem.len()..])
    };
    sentence.split_inclusive(' ').map(reword).collect()
}

pub(crate) fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
