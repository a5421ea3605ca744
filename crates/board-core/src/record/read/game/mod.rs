//! Playing a game's tokens. A [`Walk`] turns them into steps, which a replay follows along the main
//! line and `tree` builds into a record.

mod line;
mod tree;
mod walk;
mod words;

pub(super) use walk::{Note, Step, Walk};
