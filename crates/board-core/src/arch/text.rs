//! A short text on the stack.

use arrayvec::ArrayString;

use crate::Square;

/// Up to `N` bytes of text. Pushing more panics, so each use argues its `N`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Text<const N: usize>(ArrayString<N>);

impl<const N: usize> Text<N> {
    /// An empty text.
    #[inline(always)]
    pub const fn new() -> Self {
        Text(ArrayString::new_const())
    }

    /// Adds an ASCII character.
    #[inline(always)]
    pub fn push(&mut self, ascii: u8) {
        self.push_if(true, ascii);
    }

    /// Adds an ASCII character if it is `wanted`, without a branch. Needs room either way.
    #[inline(always)]
    pub fn push_if(&mut self, wanted: bool, ascii: u8) {
        self.push_ascii([ascii & 0x7f], usize::from(wanted));
    }

    /// Adds the first `count` of these ASCII characters, without a branch. Needs room for all.
    #[inline(always)]
    pub fn push_some(&mut self, ascii: [u8; 8], count: usize) {
        let ascii = u64::from_ne_bytes(ascii) & 0x7f7f_7f7f_7f7f_7f7f;
        self.push_ascii(ascii.to_ne_bytes(), count.min(8));
    }

    /// All of `ascii` must be below 0x80, and `count` at most `K`.
    #[inline(always)]
    fn push_ascii<const K: usize>(&mut self, ascii: [u8; K], count: usize) {
        let len = self.0.len();
        assert!(len + K <= N, "the text is full");
        // SAFETY: there is room for `K` bytes, and the first `count` of them are whole characters.
        unsafe {
            self.0.as_mut_ptr().add(len).cast::<[u8; K]>().write(ascii);
            self.0.set_len(len + count);
        }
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
        self.0.push_str(text);
    }

    /// The text so far.
    #[inline(always)]
    pub fn as_str(&self) -> &str {
        &self.0
    }
}
