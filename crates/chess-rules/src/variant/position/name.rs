//! The variants, and what people and programs call them.

use core::str::FromStr;

use board_core::internal::{Named, named};

use crate::ParseNameError;

named! {
    /// The rules by which a [`Position`](super::Position) is played.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Variant {
        /// Chess itself, and Chess960, for files and servers that mix them with the others.
        #[default]
        Chess = "chess",
        /// A captured piece goes to the captor's pocket, and may be dropped on an empty square.
        Crazyhouse = "crazyhouse",
        /// A capture blows up the captor and all but pawns around it. Blowing up the king wins.
        Atomic = "atomic",
        /// Captures are owed, the king is an ordinary piece, and whoever has no move wins.
        Antichess = "antichess",
        /// White has 36 pawns and no king, and loses when all are taken.
        Horde = "horde",
        /// Nobody may give check, and the first king on the eighth rank wins.
        RacingKings = "racing-kings",
        /// A king that reaches one of the four middle squares wins.
        KingOfTheHill = "king-of-the-hill",
        /// The third check wins.
        ThreeCheck = "three-check",
    }
}

impl Variant {
    /// All of them, chess first.
    pub const ALL: &'static [Variant] = <Variant as Named>::ALL;

    /// The value of PGN's `Variant` tag, as lichess writes it.
    pub const fn pgn_name(self) -> &'static str {
        self.other_names()[0]
    }

    /// The value of an engine's option `UCI_Variant`.
    pub const fn uci_name(self) -> &'static str {
        self.other_names()[1]
    }

    /// PGN's name, UCI's, and the short ones in use.
    const fn other_names(self) -> &'static [&'static str] {
        match self {
            Variant::Chess => &["Standard", "chess"],
            Variant::Crazyhouse => &["Crazyhouse", "crazyhouse", "zh", "house"],
            Variant::Atomic => &["Atomic", "atomic", "atom"],
            Variant::Antichess => &["Antichess", "antichess", "anti"],
            Variant::Horde => &["Horde", "horde"],
            Variant::RacingKings => &["Racing Kings", "racingkings", "racing", "race"],
            Variant::KingOfTheHill => &["King of the Hill", "kingofthehill", "koth"],
            Variant::ThreeCheck => &["Three-check", "3check"],
        }
    }
}

/// Reads any of a variant's names, whatever their case, spaces and dashes.
impl FromStr for Variant {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Variant, ParseNameError> {
        fn letters(text: &str) -> impl Iterator<Item = char> {
            text.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase())
        }
        let is_named = |variant: &&Variant| {
            variant.other_names().iter().any(|name| letters(name).eq(letters(text)))
        };
        Variant::ALL.iter().find(is_named).copied().map_or_else(|| Variant::from_name(text), Ok)
    }
}
