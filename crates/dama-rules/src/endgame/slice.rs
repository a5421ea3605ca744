//! The positions with the men on given squares, and the kings' moves among them.

use alloc::vec::Vec;

use board_core::{Bitboard, Color, Square, attacks};

use super::SolveError;
use super::index::{Armies, Army, number, turned};
use super::progress::Meter;
use super::shelf::Shelf;
use super::verdict::{Score, Verdict};
use crate::RuleOption;
use crate::position::Board;

/// One side's part in a slice.
#[derive(Clone, Copy)]
pub(super) struct Side<'a> {
    pub(super) men: Bitboard,
    /// The number of `men`, and how many such numbers there are.
    pub(super) man_set: usize,
    pub(super) man_sets: usize,
    /// Every placing of the kings, by number.
    pub(super) king_sets: &'a [Bitboard],
}

/// What a plain move by a king means in a position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kings {
    /// No capture is owed.
    Free,
    /// A capture is owed, so the move would give the opponent a huff.
    AtRisk,
    /// The move is illegal, or the entry is no position at all.
    Bound,
}

/// A position while it is being solved. An exit is a move that leaves the slice.
#[derive(Clone, Copy)]
pub(super) struct Node {
    /// A win or a loss is proved, though its distance may yet fall. The rest are draws so far.
    pub(super) score: Score,
    /// The best of the exits and, if the kings are free, of their moves that are settled.
    pub(super) best: Score,
    /// The free kings' moves that are not known to lose.
    pub(super) unrefuted: u8,
    /// The free kings' moves that are not known to let the opponent force a capture, and one more
    /// if there is such an exit.
    pub(super) escapes: u8,
    pub(super) kings: Kings,
    pub(super) flags: u8,
}

impl Node {
    pub(super) const MOVER_FORCES: u8 = 1;
    pub(super) const WAITER_FORCES: u8 = 2;
    pub(super) const BLOCKED: u8 = 4;
    /// A flag that the parents have been told of has a copy so many bits higher.
    pub(super) const PASSED_ON_SHIFT: u32 = 4;

    pub(super) const UNKNOWN: Node = Node {
        score: Score::DRAW,
        best: Score::DRAW,
        unrefuted: 0,
        escapes: 0,
        kings: Kings::Bound,
        flags: 0,
    };

    #[inline]
    pub(super) fn verdict(self) -> Verdict {
        Verdict {
            score: self.score,
            mover_forces: self.flags & Node::MOVER_FORCES != 0,
            waiter_forces: self.flags & Node::WAITER_FORCES != 0,
            blocked: self.flags & Node::BLOCKED != 0,
        }
    }
}

/// A position in its slice.
#[derive(Clone, Copy)]
pub(super) struct Place {
    /// Which of the two sides is to move.
    pub(super) side: usize,
    /// The numbers of the mover's kings and of the waiter's.
    pub(super) ours: usize,
    pub(super) theirs: usize,
}

impl Place {
    /// The other side to move, and the mover's kings on the squares of that number.
    #[inline]
    pub(super) fn after(self, kings: usize) -> Place {
        Place { side: self.side ^ 1, ours: self.theirs, theirs: kings }
    }

    /// The other side to move, and the waiter's kings on the squares of that number.
    #[inline]
    pub(super) fn before(self, kings: usize) -> Place {
        Place { side: self.side ^ 1, ours: kings, theirs: self.ours }
    }
}

pub(super) struct Slice<'a> {
    pub(super) shelf: &'a Shelf,
    pub(super) sides: [Side<'a>; 2],
    /// One for each side to move, unless the sides are alike and so share one.
    pub(super) halves: usize,
    pub(super) nodes: &'a mut [Node],
    /// For each node: when it has news for the positions that lead to it.
    pub(super) due: &'a mut [i16],
}

impl Slice<'_> {
    /// Writes the slice's verdicts into `entries`, which has each side's table, or the one that
    /// they share.
    pub(super) fn solve(
        &mut self,
        entries: &mut [Vec<u16>],
        meter: &mut Meter<'_>,
    ) -> Result<(), SolveError> {
        self.look_forwards(entries, meter);
        self.spread_scores(meter)?;
        self.spread_forced_captures(meter);
        for (side, half) in self.nodes.chunks(self.half_len()).enumerate() {
            let start = self.start(side, self.sides[side].man_set, self.sides[side ^ 1].man_set);
            let table = &mut entries[side % entries.len()];
            for (entry, node) in table[start..].iter_mut().zip(half) {
                *entry = node.verdict().to_bits();
            }
        }
        Ok(())
    }

    #[inline]
    pub(super) fn half_len(&self) -> usize {
        self.sides[0].king_sets.len() * self.sides[1].king_sets.len()
    }

    /// Where, in the table of `side`, the slice with those men begins.
    #[inline]
    pub(super) fn start(&self, side: usize, our_men: usize, their_men: usize) -> usize {
        (our_men * self.sides[side ^ 1].man_sets + their_men) * self.half_len()
    }

    /// Where a position is in its half.
    #[inline]
    pub(super) fn offset(&self, place: Place) -> usize {
        place.ours * self.sides[(place.side ^ 1) & 1].king_sets.len() + place.theirs
    }

    #[inline]
    pub(super) fn index(&self, place: Place) -> usize {
        (place.side & (self.halves - 1)) * self.half_len() + self.offset(place)
    }

    #[inline]
    pub(super) fn place(&self, index: usize) -> Place {
        let side = usize::from(index >= self.half_len());
        // Division is quicker in 32 bits, and four kings a side fit.
        let offset = (index - side * self.half_len()) as u32;
        let row = self.sides[side ^ 1].king_sets.len() as u32;
        Place { side, ours: (offset / row) as usize, theirs: (offset % row) as usize }
    }

    #[inline]
    pub(super) fn armies(&self, place: Place) -> Armies {
        let army = |side: &Side<'_>, set: usize| Army { men: side.men, kings: side.king_sets[set] };
        Armies {
            mover: army(&self.sides[place.side & 1], place.ours),
            waiter: army(&self.sides[(place.side ^ 1) & 1], place.theirs),
        }
    }

    /// The position with the mover as White.
    #[inline]
    pub(super) fn board(&self, Armies { mover, waiter }: Armies) -> Board {
        let (black, kings) = (turned(waiter.all()), mover.kings | turned(waiter.kings));
        Board::new(self.shelf.rules, Color::White, mover.all(), black, kings)
    }

    /// Where a king can move without capturing, which is also where it can have come from.
    #[inline]
    pub(super) fn king_reach(&self, king: Square, occupied: Bitboard) -> Bitboard {
        if self.shelf.rules.has(RuleOption::FlyingKings) {
            attacks::bishop(king, occupied) - occupied
        } else {
            (attacks::king(king) & Bitboard::DARK) - occupied
        }
    }

    /// Visits each position from which a king's plain move leads to `place`, legal or not, with
    /// its index and the move's two ends.
    #[inline]
    pub(super) fn for_each_parent(
        &mut self,
        place: Place,
        mut visit: impl FnMut(&mut Self, usize, Square, Square),
    ) {
        let Armies { mover, waiter } = self.armies(place);
        let occupied = waiter.all() | turned(mover.all());
        let (first, stride) =
            (self.index(place.before(0)), self.offset(Place { theirs: 0, ..place.before(1) }));
        for to in waiter.kings {
            for from in self.king_reach(to, occupied) {
                visit(self, first + stride * number(waiter.kings ^ to ^ from).0, from, to);
            }
        }
    }
}
