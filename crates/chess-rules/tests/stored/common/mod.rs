//! What the two games' tests share. A packaged crate holds only its own folder, so each has a copy.

pub(crate) mod containers;
pub(crate) mod facts;
pub(crate) mod fixtures;
pub(crate) mod formats;
