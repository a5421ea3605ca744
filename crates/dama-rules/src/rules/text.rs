//! The text form of rules: `czech+huffing`.

use core::fmt;
use core::str::FromStr;

use board_core::internal::{Text, is_blank, is_dash, listed};

use super::{Preset, RuleOption, Rules};

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The longest preset and the longest option of each question come to 155 bytes.
        let mut text = Text::<160>::new();
        text.push_str(self.preset().name());
        for &option in RuleOption::ALL {
            if self.has(option) && !self.preset().rules().has(option) {
                text.push(b'+');
                text.push_str(option.name());
            }
        }
        f.pad(text.as_str())
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self})")
    }
}

/// Reads the text form in either case, with any spaces round its words, and `dáma` for `dama`.
impl FromStr for Rules {
    type Err = ParseRulesError;

    fn from_str(text: &str) -> Result<Rules, ParseRulesError> {
        let mut words = text.split('+');
        let name = words.next().unwrap_or_default();
        let preset = Preset::ALL.iter().find(|preset| spells(name, preset.name()));
        let mut rules = preset.ok_or(ParseRulesError::UnknownPreset)?.rules();
        let mut settled = 0;
        for (word, place) in words.zip(1..) {
            let option = RuleOption::ALL.iter().find(|option| spells(word, option.name()));
            let &option = option.ok_or(ParseRulesError::UnknownOption { place })?;
            let (field, _) = option.bits();
            if settled & field != 0 && !rules.has(option) {
                return Err(ParseRulesError::Contradiction(option));
            }
            settled |= field;
            rules = rules.with(option);
        }
        Ok(rules)
    }
}

fn spells(word: &str, name: &str) -> bool {
    const COMBINING_ACUTE: char = '\u{301}';
    let letters = word.trim_matches(is_blank).chars().filter(|&letter| letter != COMBINING_ACUTE);
    let plain = letters.map(|letter| match letter {
        'á' | 'Á' => 'a',
        _ if is_dash(letter) => '-',
        _ => letter.to_ascii_lowercase(),
    });
    plain.eq(name.chars())
}

/// Why a text does not name [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseRulesError {
    /// The first word is not the name of a [`Preset`].
    #[error("unknown rule set: choose {}", listed(Preset::ALL.iter(), "or"))]
    UnknownPreset,
    /// A word after a `+` is not the name of a [`RuleOption`].
    #[error("rule option {place} is unknown: choose {}", listed(RuleOption::ALL.iter(), "or"))]
    UnknownOption {
        /// Which option, counted from 1.
        place: usize,
    },
    /// This option would undo an earlier one.
    #[error("the rule option {0} contradicts an earlier one")]
    Contradiction(RuleOption),
}
