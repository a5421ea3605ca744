//! The named rule sets.

use board_core::internal::{Named, named};

/// Declares the presets. Each one's place is its stored number, so new rows go at the end.
macro_rules! presets {
    ($($(#[$doc:meta])* $preset:ident = $name:literal,)+) => {
        named! {
            /// A named rule set. [`Rules`](crate::Rules) remember the one that they started from,
            /// since it decides all that no [option](crate::RuleOption) does, such as the board and
            /// the draws.
            #[non_exhaustive]
            pub enum Preset { $($(#[$doc])* $preset = $name,)+ }
        }

        impl Preset {
            /// Every preset.
            pub const ALL: &[Preset] = <Preset as Named>::ALL;

            /// The preset with this number, or else the last. Unlike indexing, a `match` costs
            /// nothing where the answer goes unused.
            #[inline(always)]
            pub(super) const fn numbered(number: u16) -> Preset {
                match number {
                    $(_ if number == Preset::$preset as u16 => Preset::$preset,)+
                    _ => Preset::ALL[Preset::ALL.len() - 1],
                }
            }
        }
    };
}

presets! {
    /// The home game, as printed with Czech boxed sets: eight men a side, and huffing.
    Dama = "dama",
    /// The Czech Draughts Federation's game.
    Czech = "czech",
    /// English draughts, or American checkers.
    English = "english",
    /// Russian draughts.
    Russian = "russian",
    /// Brazilian draughts: the international rules on 64 squares.
    Brazilian = "brazilian",
    /// American pool checkers.
    Pool = "pool",
    /// Italian draughts: a mirrored board, short kings, and men who cannot take kings.
    Italian = "italian",
    /// Spanish draughts: a mirrored board, flying kings, and the most pieces must be taken.
    Spanish = "spanish",
    /// Portuguese draughts, which differs from Spanish only in its PDN `GameType`.
    Portuguese = "portuguese",
    /// Thai draughts: eight men a side, and kings that land just behind a victim and lift it.
    Thai = "thai",
}
