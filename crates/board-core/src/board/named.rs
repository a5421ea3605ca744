//! Enums whose values have names.

use core::fmt::Debug;
use core::hash::Hash;

#[cfg(feature = "serde")]
use serde::{Deserializer, Serializer};

#[cfg(feature = "serde")]
use super::stored::{deserialize_either, serialize};

/// An enum whose values have names. Readable formats store the name, and binary ones the place in
/// `ALL`.
pub trait Named: Copy + Eq + Hash + Debug + Send + Sync + 'static {
    /// New values go at the end.
    const ALL: &'static [Self];
    /// Completes the sentence "expected ...".
    const EXPECTING: &'static str;

    /// The value's name.
    fn name(self) -> &'static str;

    /// The value with this name, in any case.
    fn from_name(name: &str) -> Result<Self, ParseNameError> {
        let mut values = Self::ALL.iter().copied();
        let value = values.find(|value| value.name().eq_ignore_ascii_case(name.trim()));
        value.ok_or(ParseNameError { expected: Self::EXPECTING })
    }

    /// The body of `Serialize`.
    #[cfg(feature = "serde")]
    fn write_stored<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let index = Self::ALL.iter().take_while(|&value| value != self).count();
        serialize(serializer, self.name(), index as u8)
    }

    /// The body of `Deserialize`.
    #[cfg(feature = "serde")]
    fn read_stored<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (all, unknown) =
            (|| Self::ALL.iter().copied(), ParseNameError { expected: Self::EXPECTING });
        let parse = |text: &str| all().find(|value| value.name() == text).ok_or(unknown);
        let decode = |index: u8| all().nth(index.into()).ok_or(unknown);
        deserialize_either(deserializer, Self::EXPECTING, parse, decode)
    }
}

/// A text is not the name of a `Reason` or of a `Claim`. `Display` lists the names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {expected}")]
pub struct ParseNameError {
    expected: &'static str,
}

/// Declares a [`Named`] enum, whose `Display` writes the name.
#[doc(hidden)] // An exported macro also stands at the crate's root.
#[macro_export]
macro_rules! named {
    (
        $(#[$meta:meta])*
        pub enum $type:ident { $($(#[$doc:meta])* $value:ident = $name:literal,)* }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $type {
            $($(#[$doc])* $value,)*
        }

        impl $type {
            #[doc = concat!("The name, which `Display` writes: one of" $(, " `", $name, "`")*, ".")]
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$value => $name,)*
                }
            }
        }

        impl $crate::internal::Named for $type {
            const ALL: &'static [Self] = &[$(Self::$value),*];
            const EXPECTING: &'static str = concat!("one of" $(, " ", $name)*);

            fn name(self) -> &'static str {
                self.name()
            }
        }

        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }
    };
}

/// Gives a [`Named`] enum its serde form.
#[doc(hidden)]
#[macro_export]
macro_rules! stored_by_name {
    ($type:ty) => {
        /// The name; in binary formats, the value's place, as a byte.
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $crate::internal::Named::write_stored(self, serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                $crate::internal::Named::read_stored(input)
            }
        }
    };
}
