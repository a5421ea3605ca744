//! A rule set as it is named: a preset and its options.

use super::RuleOption::{
    BackwardCaptures, BlackFirst, BlockedDraws, CrownAndGoOn, CrownAtEnd, EightMen, Huffing,
    KingPriority, LettersWithColon, MostPieces, Numbers, ShortKings,
};
use super::{Preset, RuleOption};

/// The rules of a game: a [`Preset`] and any [options](RuleOption) changed from it.
///
/// The text form is the preset's name, then `+option` for each change.
///
/// ```
/// use dama_rules::{Preset, RuleOption, Rules};
///
/// let club = Rules::CZECH.with(RuleOption::Huffing);
/// assert_eq!(club.to_string(), "czech+huffing");
/// assert_eq!("czech+huffing".parse(), Ok(club));
/// assert!(club.has(RuleOption::KingPriority));
/// assert_eq!(club.preset(), Preset::Czech);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules(
    /// Twelve bits of the options' fields, four of the preset's number, and the other options.
    u32,
);

const PRESET_SHIFT: u32 = 12;

/// The presets that PDN has a number for.
const GAME_TYPES: [(u32, Rules); 9] = [
    (21, Rules::ENGLISH),
    (22, Rules::ITALIAN),
    (23, Rules::POOL),
    (24, Rules::SPANISH),
    (25, Rules::RUSSIAN),
    (26, Rules::BRAZILIAN),
    (28, Rules::PORTUGUESE),
    (29, Rules::CZECH),
    (31, Rules::THAI),
];

impl Rules {
    /// The home game, and the default: eight men a side, flying kings and huffing.
    pub const DAMA: Rules = Rules::of(Preset::Dama, &[EightMen, Huffing, BlockedDraws]);
    /// The Czech federation's game: flying kings, which must capture before men.
    pub const CZECH: Rules = Rules::of(Preset::Czech, &[KingPriority]);
    /// English draughts: Black starts, and kings move one square.
    pub const ENGLISH: Rules = Rules::of(Preset::English, &[BlackFirst, ShortKings, Numbers]);
    /// Russian draughts: men capture backwards, and go on as kings from the far row.
    pub const RUSSIAN: Rules =
        Rules::of(Preset::Russian, &[BackwardCaptures, CrownAndGoOn, LettersWithColon]);
    /// Brazilian draughts: men capture backwards, and the most pieces must be taken.
    pub const BRAZILIAN: Rules =
        Rules::of(Preset::Brazilian, &[BackwardCaptures, MostPieces, CrownAtEnd]);
    /// Pool checkers: Black starts, men capture backwards, and any capture will do.
    pub const POOL: Rules =
        Rules::of(Preset::Pool, &[BlackFirst, BackwardCaptures, CrownAtEnd, Numbers]);
    /// Italian draughts: kings move one square, and no man takes one.
    pub const ITALIAN: Rules = Rules::of(Preset::Italian, &[ShortKings, MostPieces, Numbers]);
    /// Spanish draughts: the most pieces must be taken, and then the most kings.
    pub const SPANISH: Rules = Rules::of(Preset::Spanish, &[MostPieces, Numbers]);
    /// Portuguese draughts, which is played as Spanish is.
    pub const PORTUGUESE: Rules = Rules::of(Preset::Portuguese, &[MostPieces, Numbers]);
    /// Thai draughts: Black starts, and a king lands just behind its victim and lifts it at once.
    pub const THAI: Rules = Rules::of(Preset::Thai, &[EightMen, BlackFirst, Numbers]);

    /// A question that none of `options` answers gets its first option.
    const fn of(preset: Preset, options: &[RuleOption]) -> Rules {
        match options {
            [] => Rules((preset as u32) << PRESET_SHIFT),
            [earlier @ .., last] => Rules::of(preset, earlier).with(*last),
        }
    }

    /// These rules with one option set.
    #[inline]
    #[must_use]
    pub const fn with(self, option: RuleOption) -> Rules {
        let (field, value) = option.bits();
        Rules(self.0 & !field | value)
    }

    /// Whether `option` is in force.
    #[inline(always)]
    pub const fn has(self, option: RuleOption) -> bool {
        let (field, value) = option.bits();
        // No field ever has two bits set.
        if value == 0 { self.0 & field == 0 } else { self.0 & value != 0 }
    }

    /// Whether either option is in force, in one test. Each must be a bit of its own.
    #[inline(always)]
    pub(super) const fn has_either(self, one: RuleOption, other: RuleOption) -> bool {
        self.0 & (one.bits().1 | other.bits().1) != 0
    }

    /// The preset that these rules started from. Its draws apply whatever options have changed.
    #[inline(always)]
    pub const fn preset(self) -> Preset {
        Preset::numbered(self.0 as u16 >> PRESET_SHIFT)
    }

    /// PDN's `GameType` number, if there is one for exactly these rules.
    pub fn game_type(self) -> Option<u32> {
        GAME_TYPES.iter().find(|&&(_, rules)| rules == self).map(|&(number, _)| number)
    }

    /// The rules of a PDN `GameType` number, if they are among the presets.
    pub fn from_game_type(game_type: u32) -> Option<Rules> {
        GAME_TYPES.iter().find(|&&(number, _)| number == game_type).map(|&(_, rules)| rules)
    }

    /// All but `optional-captures` and `giveaway`.
    #[cfg(feature = "serde")]
    pub(super) const fn fields(self) -> u16 {
        self.0 as u16
    }

    /// Each field must hold one of its choices.
    #[cfg(feature = "serde")]
    pub(super) const fn from_fields(fields: u16) -> Rules {
        Rules(fields as u32)
    }
}

impl Preset {
    /// The preset's rules, with no option changed.
    pub const fn rules(self) -> Rules {
        match self {
            Preset::Dama => Rules::DAMA,
            Preset::Czech => Rules::CZECH,
            Preset::English => Rules::ENGLISH,
            Preset::Russian => Rules::RUSSIAN,
            Preset::Brazilian => Rules::BRAZILIAN,
            Preset::Pool => Rules::POOL,
            Preset::Italian => Rules::ITALIAN,
            Preset::Spanish => Rules::SPANISH,
            Preset::Portuguese => Rules::PORTUGUESE,
            Preset::Thai => Rules::THAI,
        }
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::DAMA
    }
}

impl From<Preset> for Rules {
    fn from(preset: Preset) -> Rules {
        preset.rules()
    }
}
