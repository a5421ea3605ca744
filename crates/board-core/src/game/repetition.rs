//! How often each position of a game has stood, at a cost that does not grow with the game.

use alloc::vec;
use alloc::vec::Vec;

use super::Playable;

/// A chained hash table of the game's distinct positions. Moves are taken back last first, so an
/// entry that falls to zero is always the newest, and the head of its chain.
#[derive(Clone, Debug)]
pub(super) struct Repetitions {
    /// The newest entry of each chain. The length is a power of two.
    heads: Vec<u32>,
    entries: Vec<Entry>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    key: u64,
    /// Where the position first stands in the game.
    ply: u32,
    count: u32,
    older: u32,
}

const NONE: u32 = u32::MAX;

impl Repetitions {
    pub(super) fn new() -> Self {
        Repetitions { heads: vec![NONE; 64], entries: Vec::new() }
    }

    /// How often `position` stands in `history`, the positions added so far.
    pub(super) fn count<P: Playable>(&self, history: &[P], position: &P) -> u32 {
        self.find(history, position).map_or(0, |index| self.entries[index].count)
    }

    /// Counts the position that comes after `history`, and says how often it has now stood.
    pub(super) fn add<P: Playable>(&mut self, history: &[P], position: &P) -> u32 {
        if let Some(index) = self.find(history, position) {
            self.entries[index].count += 1;
            return self.entries[index].count;
        }
        if self.entries.len() == self.heads.len() {
            self.heads = vec![NONE; self.heads.len() * 4];
            (0..self.entries.len()).for_each(|index| self.link(index));
        }
        let ply = history.len() as u32;
        self.entries.push(Entry { key: position.key(), ply, count: 1, older: NONE });
        self.link(self.entries.len() - 1);
        1
    }

    /// Forgets the last position of `history`.
    pub(super) fn remove_last<P: Playable>(&mut self, history: &[P]) {
        let Some(index) = history.last().and_then(|last| self.find(history, last)) else { return };
        self.entries[index].count -= 1;
        if let Entry { key, count: 0, older, .. } = self.entries[index] {
            let chain = self.chain(key);
            self.heads[chain] = older;
            self.entries.pop();
        }
    }

    fn find<P: Playable>(&self, history: &[P], position: &P) -> Option<usize> {
        let key = position.key();
        let mut index = self.heads[self.chain(key)] as usize;
        loop {
            let entry = self.entries.get(index)?;
            if entry.key == key && history[entry.ply as usize].same_position(position) {
                return Some(index);
            }
            index = entry.older as usize;
        }
    }

    fn link(&mut self, index: usize) {
        let chain = self.chain(self.entries[index].key);
        self.entries[index].older = core::mem::replace(&mut self.heads[chain], index as u32);
    }

    fn chain(&self, key: u64) -> usize {
        key as usize & (self.heads.len() - 1)
    }
}
