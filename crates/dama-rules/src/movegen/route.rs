//! The squares that a move touches.

use core::fmt;
use core::ops::Deref;

use board_core::Square;

use crate::position::MAX_PIECES;

/// The square on which a move starts, then each on which it lands. It dereferences to a slice.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Route {
    /// Each landing but that of a plain move takes a piece. Unused places hold a1.
    squares: [Square; Route::CAPACITY],
    len: u8,
}

impl Route {
    pub(crate) const CAPACITY: usize = MAX_PIECES + 1;
    pub(crate) const EMPTY: Route = Route { squares: [Square::A1; Route::CAPACITY], len: 0 };

    pub(crate) fn is_full(&self) -> bool {
        self.len() == self.squares.len()
    }

    /// The route with one more square; it must not be full.
    pub(crate) fn then(mut self, square: Square) -> Route {
        self.squares[self.len()] = square;
        self.len += 1;
        self
    }
}

impl Deref for Route {
    type Target = [Square];

    #[inline]
    fn deref(&self) -> &[Square] {
        &self.squares[..usize::from(self.len)]
    }
}

impl AsRef<[Square]> for Route {
    fn as_ref(&self) -> &[Square] {
        self
    }
}

impl<'a> IntoIterator for &'a Route {
    type Item = &'a Square;
    type IntoIter = core::slice::Iter<'a, Square>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl fmt::Debug for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.deref().fmt(f)
    }
}
