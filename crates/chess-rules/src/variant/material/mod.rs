//! With what material a side can no longer win, where that takes more than a line to say.

pub(super) mod antichess;
pub(super) mod atomic;
pub(super) mod horde;
mod locked;
