//! The ways in which a game ends, and the sentences for them.

mod outcome;
#[cfg(feature = "serde")]
mod storage;
mod table;
pub mod wording;

pub use outcome::{EndReason, Outcome, status_of};
