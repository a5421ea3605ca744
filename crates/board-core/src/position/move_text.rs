//! A written move.

use core::fmt;
use core::ops::Deref;
use core::str::FromStr;

use crate::arch::text::Text;

/// A move as players write it, in up to `N` bytes on the stack. It dereferences to `str`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MoveText<const N: usize>(Text<N>);

impl<const N: usize> Text<N> {
    /// The text, as users get it.
    #[inline]
    pub fn finish(self) -> MoveText<N> {
        MoveText(self)
    }
}

impl<const N: usize> MoveText<N> {
    /// The text.
    #[inline]
    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }
}

impl<const N: usize> Deref for MoveText<N> {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl<const N: usize> AsRef<str> for MoveText<N> {
    fn as_ref(&self) -> &str {
        self
    }
}

impl<const N: usize> PartialEq<str> for MoveText<N> {
    fn eq(&self, other: &str) -> bool {
        self.as_str() == other
    }
}

impl<const N: usize> PartialEq<&str> for MoveText<N> {
    fn eq(&self, other: &&str) -> bool {
        self.as_str() == *other
    }
}

impl<const N: usize> fmt::Display for MoveText<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}

impl<const N: usize> fmt::Debug for MoveText<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}

/// Keeps any text that fits, without asking whether it is a move: a position's `parse_move` does that.
impl<const N: usize> FromStr for MoveText<N> {
    type Err = ParseMoveTextError;

    fn from_str(text: &str) -> Result<Self, ParseMoveTextError> {
        if text.len() > N {
            return Err(ParseMoveTextError { limit: N });
        }
        let mut kept = Text::new();
        kept.push_str(text);
        Ok(kept.finish())
    }
}

/// A text is too long for a [`MoveText`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a move's text has at most {limit} bytes")]
pub struct ParseMoveTextError {
    limit: usize,
}

#[cfg(feature = "alloc")]
impl<const N: usize> From<MoveText<N>> for alloc::string::String {
    fn from(text: MoveText<N>) -> Self {
        text.as_str().into()
    }
}

/// A string, for sending to a client. To store a move, store the move itself.
#[cfg(feature = "serde")]
impl<const N: usize> serde::Serialize for MoveText<N> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self)
    }
}
