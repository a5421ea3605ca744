//! Filling a list a vector at a time, in the place where it stays.

use core::mem::MaybeUninit;

use super::list::List;

/// Makes a list where the caller keeps it. It takes both calls out of line for the optimiser to see
/// that: one that fills an untouched slot, and one that returns it. In any other shape it copies
/// all `N` items, on return or into the iterator of a `for` loop.
#[inline(never)]
pub fn in_place<T: Copy, const N: usize>(fill: impl FnOnce(&mut List<T, N>)) -> List<T, N> {
    #[inline(never)]
    fn fill_slot<T: Copy, const N: usize>(
        slot: &mut MaybeUninit<List<T, N>>,
        fill: impl FnOnce(&mut List<T, N>),
    ) {
        fill(slot.write(List::new()));
    }

    let mut slot: MaybeUninit<List<T, N>> = MaybeUninit::uninit();
    fill_slot(&mut slot, fill);
    // SAFETY: `fill_slot` has made it a list.
    unsafe { slot.assume_init() }
}

/// Appends to a [`List`].
///
/// It counts in a field of its own, which can live in a register, and tells the list when it is
/// dropped. The game crates argue that their lists have room; a full list panics.
#[derive(Debug)]
pub struct ListWriter<'a, T: Copy, const N: usize> {
    list: &'a mut List<T, N>,
    /// At most `N`; `list.items[..len]` is initialised.
    len: usize,
}

impl<'a, T: Copy, const N: usize> ListWriter<'a, T, N> {
    /// Appends to `list`.
    #[inline(always)]
    pub fn new(list: &'a mut List<T, N>) -> Self {
        ListWriter { len: list.len(), list }
    }

    /// Replaces what `list` holds.
    #[inline(always)]
    pub fn overwriting(list: &'a mut List<T, N>) -> Self {
        ListWriter { len: 0, list }
    }

    /// Makes a list [`in_place`], through a writer.
    #[inline(always)]
    pub fn build(fill: impl FnOnce(&mut ListWriter<'_, T, N>)) -> List<T, N> {
        in_place(|list| fill(&mut ListWriter::new(list)))
    }

    /// Runs `write` on a writer of its own. Called first thing inside `Cpu::run`, this keeps the
    /// length in a register.
    #[inline(always)]
    pub fn local<R>(&mut self, write: impl FnOnce(&mut ListWriter<'_, T, N>) -> R) -> R {
        let result = write(&mut ListWriter { list: self.list, len: self.len });
        self.len = self.list.len();
        result
    }

    /// Appends one item.
    #[inline(always)]
    pub fn push(&mut self, item: T) {
        self.push_some([item], 1);
    }

    /// Appends the first `count` of `items`, without a branch on `count`. Needs room for them all.
    #[inline(always)]
    pub fn push_some<const K: usize>(&mut self, items: [T; K], count: usize) {
        assert!(K <= N && self.len <= N - K, "the list is full");
        // SAFETY: the assertion leaves room for `K` items from `len` on, and an array is aligned
        // as its items are.
        unsafe { self.list.items.as_mut_ptr().add(self.len).cast::<[T; K]>().write(items) };
        self.len += count.min(K);
    }

    /// The items so far.
    #[inline(always)]
    pub fn written(&mut self) -> &mut [T] {
        self.tell_list();
        self.list
    }

    #[inline(always)]
    fn tell_list(&mut self) {
        // SAFETY: `len` is at most `N`, and that many items are initialised.
        unsafe { self.list.items.set_len(self.len) };
    }
}

impl<T: Copy, const N: usize> Drop for ListWriter<'_, T, N> {
    #[inline(always)]
    fn drop(&mut self) {
        self.tell_list();
    }
}
