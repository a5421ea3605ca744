//! A list on the stack whose unused room is left as it is found.

use core::fmt;
use core::iter::FusedIterator;
use core::mem::ManuallyDrop;
use core::ops::{Deref, DerefMut};

use arrayvec::ArrayVec;

/// A list of up to `N` moves, on the stack. It dereferences to a slice, to be searched or sorted.
///
/// Name it as the game's `MoveList`: its `N` is not part of the API, and may change.
#[derive(Clone, PartialEq, Eq)]
pub struct List<T: Copy, const N: usize> {
    /// `Copy` items need no dropping, and a destructor would keep the list from being moved freely.
    pub(super) items: ManuallyDrop<ArrayVec<T, N>>,
}

impl<T: Copy, const N: usize> List<T, N> {
    /// An empty list.
    #[inline(always)]
    pub const fn new() -> Self {
        List { items: ManuallyDrop::new(ArrayVec::new_const()) }
    }

    /// The items as a slice.
    #[inline(always)]
    pub fn as_slice(&self) -> &[T] {
        self
    }

    /// Removes the last item and returns it.
    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        self.items.pop()
    }

    /// Adds an item at the end.
    ///
    /// # Errors
    /// Gives the item back if the list is full.
    #[inline]
    pub fn try_push(&mut self, item: T) -> Result<(), T> {
        self.items.try_push(item).map_err(|full| full.element())
    }

    /// Removes the item at `index`, if there is one, and puts the last in its place.
    #[inline]
    pub fn swap_remove(&mut self, index: usize) -> Option<T> {
        self.items.swap_pop(index)
    }

    /// Removes every item.
    #[inline]
    pub fn clear(&mut self) {
        self.items.clear();
    }

    /// Keeps, in order, the items of which `keep` approves.
    #[inline]
    pub fn retain(&mut self, mut keep: impl FnMut(&T) -> bool) {
        // Without a branch on the answer, which is often hard to predict.
        let mut kept = 0;
        for index in 0..self.len() {
            let item: T = self[index];
            self[kept] = item;
            kept += usize::from(keep(&item));
        }
        self.items.truncate(kept);
    }
}

impl<T: Copy, const N: usize> Deref for List<T, N> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T: Copy, const N: usize> DerefMut for List<T, N> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}

impl<T: Copy, const N: usize> AsRef<[T]> for List<T, N> {
    fn as_ref(&self) -> &[T] {
        self
    }
}

impl<T: Copy, const N: usize> Default for List<T, N> {
    fn default() -> Self {
        List::new()
    }
}

impl<T: Copy + fmt::Debug, const N: usize> fmt::Debug for List<T, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_slice().fmt(f)
    }
}

impl<'a, T: Copy, const N: usize> IntoIterator for &'a List<T, N> {
    type Item = &'a T;
    type IntoIter = core::slice::Iter<'a, T>;

    #[inline(always)]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<T: Copy, const N: usize> IntoIterator for List<T, N> {
    type Item = T;
    type IntoIter = ListIter<T, N>;

    #[inline(always)]
    fn into_iter(self) -> ListIter<T, N> {
        ListIter { list: self, next: 0 }
    }
}

/// The items of a [`List`], by value.
#[derive(Clone)]
pub struct ListIter<T: Copy, const N: usize> {
    list: List<T, N>,
    next: usize,
}

impl<T: Copy, const N: usize> Iterator for ListIter<T, N> {
    type Item = T;

    #[inline(always)]
    fn next(&mut self) -> Option<T> {
        let item = *self.list.get(self.next)?;
        self.next += 1;
        Some(item)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.list.len() - self.next;
        (left, Some(left))
    }
}

impl<T: Copy, const N: usize> DoubleEndedIterator for ListIter<T, N> {
    #[inline]
    fn next_back(&mut self) -> Option<T> {
        if self.next < self.list.len() { self.list.pop() } else { None }
    }
}

impl<T: Copy, const N: usize> ExactSizeIterator for ListIter<T, N> {}

impl<T: Copy, const N: usize> FusedIterator for ListIter<T, N> {}

impl<T: Copy + fmt::Debug, const N: usize> fmt::Debug for ListIter<T, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("ListIter").field(&&self.list[self.next..]).finish()
    }
}

/// A sequence, which reads back as a `Vec`.
#[cfg(feature = "serde")]
impl<T: Copy + serde::Serialize, const N: usize> serde::Serialize for List<T, N> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self)
    }
}
