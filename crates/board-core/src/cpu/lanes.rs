//! Eight bitboards side by side, one for each direction, so that vector instructions can slide
//! every piece every way at once.

use core::array::from_fn;

use crate::{Bitboard, const_array};

/// Files and ranks of the first four lanes' moves. Each raises the index of a square, and the last
/// four lanes move the opposite way.
type Steps = [(i8, i8); 4];

/// North and east, then north-east and north-west.
const LINES: Steps = [(0, 1), (1, 0), (1, 1), (-1, 1)];
/// A knight's leaps.
const LEAPS: Steps = [(1, 2), (-1, 2), (2, 1), (-2, 1)];

/// What each of `steps` adds to the index of a square, `times` over.
const fn distances(steps: Steps, times: i8) -> [u64; 4] {
    const_array!(4, |lane| ((steps[lane].0 + 8 * steps[lane].1) * times) as u64)
}

/// For each lane, the squares on which its step can end without having crossed an edge.
const fn landings(steps: Steps) -> [u64; 8] {
    const_array!(8, |lane| {
        let ((files, ranks), sign) = (steps[lane % 4], if lane < 4 { 1 } else { -1 });
        Bitboard::FULL.shift(sign * files, sign * ranks).0
    })
}

/// Eight bitboards. A value comes from a CPU token, and so proves what the token proves.
pub trait Lanes: Copy {
    /// The lanes with these sets.
    fn with(self, sets: [u64; 8]) -> Self;
    /// The intersection, lane by lane.
    fn and(self, other: Self) -> Self;
    /// The union, lane by lane.
    fn or(self, other: Self) -> Self;
    /// Moves the first four lanes up by `distances`, and the last four down. What crosses an edge
    /// may come back on any square where no such step can end.
    fn shift(self, distances: [u64; 4]) -> Self;
    /// The squares that are in any lane.
    fn union(self) -> Bitboard;
    /// The sum of the sizes of all lanes of both.
    fn total_len(self, other: Self) -> usize;

    /// `set` in every lane.
    #[inline(always)]
    fn splat(self, set: Bitboard) -> Self {
        self.with([set.0; 8])
    }

    /// `straight` in the lanes of ranks and files, `diagonal` in the others.
    #[inline(always)]
    fn by_line(self, straight: Bitboard, diagonal: Bitboard) -> Self {
        let (s, d) = (straight.0, diagonal.0);
        self.with([s, s, d, d, s, s, d, d])
    }

    /// Where knights on these squares leap, one way in each lane.
    #[inline(always)]
    fn leap(self) -> Self {
        self.shift(const { distances(LEAPS, 1) }).and(self.with(const { landings(LEAPS) }))
    }

    /// Where pieces on these squares slide over the `empty` ones, up to and including a blocker:
    /// a Kogge-Stone fill, which doubles its stride twice.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn slide(self, empty: Self) -> Self {
        let [one, two, four] =
            const { [distances(LINES, 1), distances(LINES, 2), distances(LINES, 4)] };
        let on_board = self.with(const { landings(LINES) });
        let open = empty.and(on_board);
        let reached = self.or(self.shift(one).and(open));
        let open = open.and(open.shift(one));
        let reached = reached.or(reached.shift(two).and(open));
        let open = open.and(open.shift(two));
        let reached = reached.or(reached.shift(four).and(open));
        reached.shift(one).and(on_board)
    }
}

/// The meaning of each operation, which the vector forms are tested against.
impl Lanes for [u64; 8] {
    #[inline(always)]
    fn with(self, sets: [u64; 8]) -> Self {
        sets
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        from_fn(|lane| self[lane] & other[lane])
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        from_fn(|lane| self[lane] | other[lane])
    }

    #[inline(always)]
    fn shift(self, by: [u64; 4]) -> Self {
        from_fn(|lane| if lane < 4 { self[lane] << by[lane] } else { self[lane] >> by[lane - 4] })
    }

    #[inline(always)]
    fn union(self) -> Bitboard {
        Bitboard(self.iter().fold(0, |all, set| all | set))
    }

    #[inline(always)]
    fn total_len(self, other: Self) -> usize {
        self.iter().chain(&other).map(|set| set.count_ones() as usize).sum()
    }
}
