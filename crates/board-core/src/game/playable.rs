//! What [`Game`](super::Game) needs to know of each game's rules.

use core::error::Error;
use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::ops::Deref;

use super::{GameError, Outcome, ParseNameError};
use crate::{Color, GamePosition};

/// A position from which a [`Game`](super::Game) can be played: the bound for code that referees
/// either game.
///
/// Only the two game crates implement this trait, so it may gain items.
pub trait Playable: GamePosition<MoveList: Default> + Default {
    /// Why a game ended. `Display` writes its name, such as `fivefold-repetition`.
    type Reason: EndReason + From<Self::Claim>;
    /// A draw that a player may claim. `Display` writes its name.
    type Claim: Named;
    /// What a game may spend on proving a draw: a budget in chess, endgame tables in dáma.
    type Prover: Clone + Debug + Default + Send + Sync + 'static;
    /// Why a move may not be played.
    type IllegalMove: Error + Clone + Eq + Send + Sync + 'static;
    /// Why a text is not a legal move.
    type ParseMoveError: Error + Clone + Eq + Send + Sync + 'static;
    /// A move as players write it.
    type MoveText: Deref<Target = str> + Copy + Debug + Display;

    /// Whether a move is legal here.
    #[must_use]
    fn is_legal(&self, mv: Self::Move) -> bool;

    /// Plays a move if it is legal.
    ///
    /// # Errors
    /// Says why it is not; then nothing changes.
    fn play(&mut self, mv: Self::Move) -> Result<(), Self::IllegalMove>;

    /// The legal move that a player means by `text`.
    ///
    /// # Errors
    /// If the text fits no legal move, or several.
    fn parse_move(&self, text: &str) -> Result<Self::Move, Self::ParseMoveError>;

    /// A move as players write it.
    ///
    /// # Errors
    /// If the move is illegal.
    fn notate(&self, mv: Self::Move) -> Result<Self::MoveText, Self::IllegalMove>;

    /// Whether the repetition rules count the two positions as the same.
    fn same_position(&self, other: &Self) -> bool;

    /// What the drawing rules count and the position does not hold. All start at the default.
    #[doc(hidden)]
    type Counts: Copy + Debug + Default + Send + Sync + 'static;

    /// How a game refuses a text that [`parse_move`](Self::parse_move) has refused.
    #[doc(hidden)]
    fn refusal(error: Self::ParseMoveError) -> GameError<Self>;

    /// [`play`](Self::play), but taking all that a record may hold: the null move in chess.
    #[doc(hidden)]
    fn play_recorded(&mut self, mv: Self::Move) -> Result<(), Self::IllegalMove> {
        self.play(mv)
    }

    #[doc(hidden)]
    fn counts_after(&self, counts: Self::Counts, mv: Self::Move, after: &Self) -> Self::Counts;

    /// How the rules end the game here, if they do.
    #[doc(hidden)]
    fn judge(&self, tally: Tally<Self>, prover: &Self::Prover) -> Option<Outcome<Self::Reason>>;

    #[doc(hidden)]
    fn allows_claim(&self, tally: Tally<Self>, claim: Self::Claim) -> bool;

    /// Whether `side` wins if the opponent resigns or runs out of time.
    #[doc(hidden)]
    fn wins_by_default(&self, side: Color, prover: &Self::Prover) -> bool;

    /// Whether some prover could have given this outcome. Stored games come without their
    /// prover, so this refuses only what a cheap test shows to be false.
    #[doc(hidden)]
    fn could_be_proved(&self, outcome: Outcome<Self::Reason>) -> bool;
}

/// What the moves that led to a position add to it.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Tally<P: Playable> {
    /// How often the position has stood, this time included.
    pub repetitions: u32,
    pub counts: P::Counts,
}

/// An enum that is stored by name in readable formats, and by its place in `ALL` in binary ones.
#[doc(hidden)]
pub trait Named: Copy + Eq + Hash + Debug + Display + Send + Sync + 'static {
    /// New values go at the end.
    const ALL: &'static [Self];
    /// Completes the sentence "expected ...".
    const EXPECTING: &'static str;

    fn name(self) -> &'static str;

    fn from_name(name: &str) -> Result<Self, ParseNameError> {
        let mut values = Self::ALL.iter().copied();
        let value = values.find(|value| value.name().eq_ignore_ascii_case(name.trim()));
        value.ok_or(ParseNameError { expected: Self::EXPECTING })
    }
}

/// The reasons that both games have.
#[doc(hidden)]
pub trait EndReason: Named {
    const RESIGNATION: Self;
    const TIMEOUT: Self;
    const AGREEMENT: Self;
    const ADJUDICATION: Self;

    /// Whether a game can be drawn for this reason or, if not `drawn`, won.
    fn fits(self, drawn: bool) -> bool;

    /// What follows "White wins" or "Draw" in a sentence.
    fn phrase(self, drawn: bool) -> &'static str;
}

/// Defines a public enum with a name for each value, which `Display`, `FromStr` and serde use.
#[doc(hidden)]
#[macro_export]
macro_rules! named_enum {
    (
        $(#[$doc:meta])*
        pub enum $type:ident { $($(#[$value_doc:meta])* $value:ident = $name:literal,)* }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $type {
            $($(#[$value_doc])* $value,)*
        }

        impl $type {
            /// The name in kebab case, which `Display` writes, `FromStr` reads and serde stores.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$value => $name,)*
                }
            }
        }

        impl $crate::game::Named for $type {
            const ALL: &'static [Self] = &[$(Self::$value),*];
            const EXPECTING: &'static str = concat!("one of" $(, " ", $name)*);

            fn name(self) -> &'static str {
                self.name()
            }
        }

        impl core::str::FromStr for $type {
            type Err = $crate::ParseNameError;

            #[inline]
            fn from_str(name: &str) -> Result<Self, Self::Err> {
                $crate::game::Named::from_name(name)
            }
        }

        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }

        #[cfg(feature = "serde")]
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serde::Serialize::serialize(&$crate::game::ByName(*self), serializer)
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                serde::Deserialize::deserialize(input).map(|$crate::game::ByName(value)| value)
            }
        }
    };
}
