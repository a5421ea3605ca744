//! Looking a position up.

use alloc::vec::Vec;
use core::cmp::Reverse;
use core::fmt;

use super::BookError;
use super::entry::{self, ENTRY_BYTES, Entry};
use crate::{Move, Position};

/// A Polyglot opening book, in bytes that it owns or borrows. Threads may share one.
#[derive(Clone, Default)]
pub struct Book<B = Vec<u8>> {
    /// Whole entries, by ascending key.
    pub(super) bytes: B,
}

/// A legal move that a [`Book`] has for a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct BookMove {
    /// The move.
    pub mv: Move,
    /// How often to play it, beside the position's other moves. 0 is never.
    pub weight: u32,
}

impl<B: AsRef<[u8]>> Book<B> {
    /// The book in a `Vec`, a slice or a mapped file. No bytes are an empty book.
    ///
    /// # Errors
    /// If the last entry is cut, or the keys do not ascend.
    pub fn from_bytes(bytes: B) -> Result<Book<B>, BookError> {
        let book = Book { bytes };
        let length = book.as_bytes().len() as u64;
        if !length.is_multiple_of(ENTRY_BYTES as u64) {
            return Err(BookError::Cut { length });
        }
        let descends = |pair: &[Entry]| entry::key(&pair[0]) > entry::key(&pair[1]);
        match book.entries().windows(2).position(descends) {
            Some(index) => Err(BookError::Unsorted { offset: ((index + 1) * ENTRY_BYTES) as u64 }),
            None => Ok(book),
        }
    }

    /// The bytes of the book's file.
    pub fn as_bytes(&self) -> &[u8] {
        self.bytes.as_ref()
    }

    /// The number of entries, whether or not any position has them.
    pub fn len(&self) -> usize {
        self.entries().len()
    }

    /// Whether there are no entries.
    pub fn is_empty(&self) -> bool {
        self.entries().is_empty()
    }

    /// The book's moves for `position`: the heaviest first, and equal ones as the file has them.
    ///
    /// Illegal moves are left out. A move that the file repeats comes once, with the sum of its
    /// weights.
    pub fn moves(&self, position: &Position) -> Vec<BookMove> {
        let mut moves: Vec<BookMove> = Vec::new();
        for entry in self.entries_under(position.polyglot_key()) {
            let Ok(mv) = position.polyglot_move(entry::move_bits(entry)) else { continue };
            let weight = u32::from(entry::weight(entry));
            match moves.iter_mut().find(|known| known.mv == mv) {
                Some(known) => known.weight = known.weight.saturating_add(weight),
                None => moves.push(BookMove { mv, weight }),
            }
        }
        moves.sort_by_key(|found| Reverse(found.weight));
        moves
    }

    /// The heaviest move, if any has a weight above 0.
    pub fn best(&self, position: &Position) -> Option<Move> {
        self.pick(position, 0)
    }

    /// A move chosen in proportion to its weight, if any has a weight above 0.
    ///
    /// The weights of [`moves`](Self::moves) are laid end to end, and `random` modulo their sum
    /// falls on one. So the same number always gives the same move.
    #[doc(alias = "weighted_choice")]
    pub fn pick(&self, position: &Position, random: u64) -> Option<Move> {
        let moves: Vec<BookMove> = self.moves(position);
        let total: u64 = moves.iter().map(|found| u64::from(found.weight)).sum();
        let (target, mut end): (u64, u64) = (random.checked_rem(total)?, 0);
        moves.into_iter().find_map(|found| {
            end += u64::from(found.weight);
            (target < end).then_some(found.mv)
        })
    }

    fn entries(&self) -> &[Entry] {
        self.as_bytes().as_chunks().0
    }

    fn entries_under(&self, key: u64) -> impl Iterator<Item = &Entry> {
        let entries: &[Entry] = self.entries();
        let first: usize = entries.partition_point(|entry| entry::key(entry) < key);
        entries[first..].iter().take_while(move |entry| entry::key(entry) == key)
    }
}

impl<B: AsRef<[u8]>> fmt::Debug for Book<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book").field("len", &self.len()).finish_non_exhaustive()
    }
}
