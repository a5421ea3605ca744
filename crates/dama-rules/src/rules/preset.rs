//! The named rule sets.

use core::fmt;

/// Declares the presets, each with its stored number and its name.
macro_rules! presets {
    ($($(#[$doc:meta])* $preset:ident = $number:literal $name:literal,)+) => {
        /// A named rule set. [`Rules`](crate::Rules) remember the one that they started from, since
        /// it decides all that no [option](crate::RuleOption) does, such as the board and the draws.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Preset {
            $($(#[$doc])* $preset = $number,)+
        }

        impl Preset {
            /// Every preset.
            pub const ALL: &[Preset] = &[$(Preset::$preset),+];

            /// The name in the text form of [`Rules`](crate::Rules).
            pub const fn name(self) -> &'static str {
                match self {
                    $(Preset::$preset => $name,)+
                }
            }

            /// The preset with this number, or else the last. Unlike indexing, a `match` costs
            /// nothing where the answer goes unused.
            #[inline(always)]
            pub(super) const fn numbered(number: u16) -> Preset {
                match number {
                    $($number => Preset::$preset,)+
                    _ => Preset::ALL[Preset::ALL.len() - 1],
                }
            }
        }
    };
}

presets! {
    /// The home game, as printed with Czech boxed sets: eight men a side, and huffing.
    Dama = 0 "dama",
    /// The Czech Draughts Federation's game.
    Czech = 1 "czech",
    /// English draughts, or American checkers.
    English = 2 "english",
    /// Russian draughts.
    Russian = 3 "russian",
    /// Brazilian draughts: the international rules on 64 squares.
    Brazilian = 4 "brazilian",
    /// American pool checkers.
    Pool = 5 "pool",
    /// Italian draughts: a mirrored board, short kings, and men who cannot take kings.
    Italian = 6 "italian",
    /// Spanish draughts: a mirrored board, flying kings, and the most pieces must be taken.
    Spanish = 7 "spanish",
    /// Portuguese draughts, which differs from Spanish only in its PDN `GameType`.
    Portuguese = 8 "portuguese",
    /// Thai draughts: eight men a side, and kings that land just behind a victim and lift it.
    Thai = 9 "thai",
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
