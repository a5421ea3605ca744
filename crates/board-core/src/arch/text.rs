//! A short text on the stack.

use crate::Square;

/// Up to `N` bytes of text. Pushing more panics, so each use argues its `N`.
#[derive(Clone, Copy, Debug)]
pub struct Text<const N: usize> {
    /// `bytes[..len]` is UTF-8.
    bytes: [u8; N],
    len: usize,
}

impl<const N: usize> Text<N> {
    /// An empty text.
    #[inline(always)]
    pub const fn new() -> Self {
        Text { bytes: [0; N], len: 0 }
    }

    /// Adds an ASCII character.
    #[inline(always)]
    pub fn push(&mut self, ascii: u8) {
        self.push_if(true, ascii);
    }

    /// Adds an ASCII character if it is `wanted`, without a branch. Needs room either way.
    #[inline(always)]
    pub fn push_if(&mut self, wanted: bool, ascii: u8) {
        self.bytes[self.len] = ascii & 0x7f;
        self.len += usize::from(wanted);
    }

    /// Adds the first `count` of these ASCII characters, without a branch. Needs room for all.
    #[inline(always)]
    pub fn push_some(&mut self, ascii: [u8; 8], count: usize) {
        let ascii = u64::from_ne_bytes(ascii) & 0x7f7f_7f7f_7f7f_7f7f;
        self.bytes[self.len..][..8].copy_from_slice(&ascii.to_ne_bytes());
        self.len += count.min(8);
    }

    /// Adds a square's name.
    #[inline(always)]
    pub fn push_square(&mut self, square: Square) {
        self.push(square.file().to_char() as u8);
        self.push(square.rank().to_char() as u8);
    }

    /// Adds any text.
    #[inline(always)]
    pub fn push_str(&mut self, text: &str) {
        self.bytes[self.len..][..text.len()].copy_from_slice(text.as_bytes());
        self.len += text.len();
    }

    /// The text so far.
    #[inline(always)]
    pub fn as_str(&self) -> &str {
        // SAFETY: only whole `str`s and bytes below 0x80 are ever appended.
        unsafe { core::str::from_utf8_unchecked(&self.bytes[..self.len]) }
    }
}

impl<const N: usize> Default for Text<N> {
    fn default() -> Self {
        Text::new()
    }
}
