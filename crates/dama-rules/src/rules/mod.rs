//! Rule sets: how one is named and stored, and what it means.
//!
//! [`Rules`] are an identifier. Only `description` turns it into the facts that the rest of the
//! crate plays by.

#[cfg(feature = "serde")]
mod binary;
mod description;
#[cfg(feature = "alloc")]
mod draws;
mod identifier;
mod option;
mod preset;
mod squares;
mod text;

pub(crate) use self::description::{Crowning, Layout, Mechanics, Priority};
#[cfg(feature = "alloc")]
pub(crate) use self::draws::{Draws, Ending, Limit};
pub use self::identifier::Rules;
pub use self::option::RuleOption;
pub use self::preset::Preset;
pub(crate) use self::squares::{in_order, mirror_note, named, named_or, push_square};
pub use self::text::ParseRulesError;
