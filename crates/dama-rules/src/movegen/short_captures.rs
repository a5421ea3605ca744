//! The men's captures of up to three jumps, where they may go backwards or must take the most.
//!
//! Everything here goes up the board. What goes down is done in the board's *image*, turned upside
//! down, where the pieces stand on the other colour. So one bitboard holds both, and a shift to the
//! left and one to the right cover all four directions, for either side.

use core::hint::select_unpredictable;

use board_core::internal::cold_path;
use board_core::{Bitboard, Color, File, Rank, Square};

use super::men_alone::MenAlone;
use super::men_tables::{ManMoves, Tables, left_and_right};
use crate::Move;
use crate::position::geometry::Direction::{DownLeft, DownRight, UpLeft, UpRight};
use crate::position::geometry::INNER;
use crate::position::{Board, Delta};
use crate::rules::{Crowning, Rules};

/// The squares from which jumps go up to the left, and those from which they go up to the right.
type Jumps = [Bitboard; 2];

/// The owed captures.
#[derive(Clone, Copy)]
struct Owed {
    first_jumps: Jumps,
    /// How many of those start two captures. The others start one.
    forks: usize,
}

/// Men on the dark squares, who capture backwards too.
pub(super) type BothWays = ShortCaptures<true, false>;
/// Likewise, but they must take the most pieces.
pub(super) type BothWaysMajority = ShortCaptures<true, true>;
/// Men on the light squares, who capture only forwards and must take the most pieces.
pub(super) type MirroredMajority = ShortCaptures<false, true>;

/// The moves of a side that has no king. On a mirrored board, where kings count in a capture
/// or are safe from it, the opponent may have none off the edge either.
pub(super) struct ShortCaptures<const BOTH_WAYS: bool, const MAJORITY: bool> {
    rules: Rules,
    color: Color,
    /// On the board, in its image or in both, as they capture up, down or both ways.
    men: Bitboard,
    /// All the pieces, likewise.
    blockers: Bitboard,
    /// What a man could do, wherever he stood.
    possible: Jumps,
    /// The opponent's, off the edge.
    jumpable_kings: Bitboard,
    /// As [`ManMoves`] has them, but Black's in the image.
    steps: u64,
}

#[inline(always)]
fn with_image(squares: Bitboard) -> Bitboard {
    squares | squares.flip_ranks()
}

/// The squares as they are for White, and their image for Black.
#[inline(always)]
fn upright(squares: Bitboard, color: Color) -> Bitboard {
    select_unpredictable(color == Color::White, squares, squares.flip_ranks())
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn landings([left, right]: Jumps) -> Bitboard {
    UpLeft.step(UpLeft.step(left)) | UpRight.step(UpRight.step(right))
}

/// Those of the jumps that land on `squares`.
#[cfg_attr(not(debug_assertions), inline(always))]
fn landing_on([left, right]: Jumps, squares: Bitboard) -> Jumps {
    [left & DownRight.step(DownRight.step(squares)), right & DownLeft.step(DownLeft.step(squares))]
}

#[inline(always)]
fn len([left, right]: Jumps) -> usize {
    left.len() + right.len()
}

impl<const BOTH_WAYS: bool, const MAJORITY: bool> MenAlone for ShortCaptures<BOTH_WAYS, MAJORITY> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn of(board: &Board, color: Color) -> Option<Self> {
        let in_the_way: Bitboard = if BOTH_WAYS { board.us } else { board.us | INNER };
        if (board.kings & in_the_way).any() {
            return None;
        }
        let (men, targets): (Bitboard, Bitboard) = if BOTH_WAYS {
            (with_image(board.us), with_image(board.them))
        } else {
            (upright(board.us, color), upright(board.them, color))
        };
        let (blockers, targets) = (men | targets, targets & INNER);
        let [left_blocked, right_blocked] = [DownRight.step(blockers), DownLeft.step(blockers)];
        let possible: Jumps =
            [DownRight.step(targets - left_blocked), DownLeft.step(targets - right_blocked)];
        let walkers = upright(board.us, color);
        let steps: u64 =
            left_and_right(walkers - File::A - left_blocked, walkers - File::H - right_blocked);
        Some(ShortCaptures {
            rules: board.rules,
            color,
            men,
            blockers,
            possible,
            jumpable_kings: board.kings & INNER,
            steps,
        })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count(&self) -> Option<usize> {
        let Owed { first_jumps, forks } = self.owed(self.crowns_on())?;
        if !BOTH_WAYS {
            // On squares of one colour both directions fit one set, so one count does for all.
            let jumps: u64 = left_and_right(first_jumps[0], first_jumps[1]);
            let moves: u64 = select_unpredictable(jumps != 0, jumps, self.steps);
            return Some(moves.count_ones() as usize + forks);
        }
        let captures = len(first_jumps) + forks;
        Some(select_unpredictable(captures != 0, captures, self.steps.count_ones() as usize))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn simple_moves(&self) -> Option<ManMoves> {
        if (self.men & (self.possible[0] | self.possible[1])).any() {
            return None;
        }
        let bits: u64 = upright(Bitboard(self.steps), self.color).0;
        Some(ManMoves { table: &self.tables().steps, bits })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn for_each(&self, mut visit: impl FnMut(Move, Delta)) -> Option<()> {
        if let Some(steps) = self.simple_moves() {
            // The children then share the image of their men, if they ask for it.
            steps.for_each(
                #[cfg_attr(not(debug_assertions), inline(always))]
                |mv, delta| visit(mv, if BOTH_WAYS { delta.as_step() } else { delta }),
            );
            return Some(());
        }
        // A delta takes only men, and crowns whoever reaches the far row.
        if self.jumpable_kings.any() {
            return None;
        }
        let Owed { first_jumps, forks: 0 } = self.owed(self.far_row())? else { return None };
        let goes_on_from: Bitboard = with_image(self.goes_on_from());
        let mut bits: u128 = self.table_bits(first_jumps);
        while bits != 0 {
            let (mut mv, mut delta): (Move, Delta) = self.first_of(bits);
            bits &= bits - 1;
            while goes_on_from.contains(mv.to()) {
                let taken: Bitboard = with_image(mv.jumped());
                let [left, right]: Jumps = self.jumps_from(with_image(mv.to().into()));
                let onward: Jumps = [left - DownRight.step(taken), right - DownLeft.step(taken)];
                if (onward[0] | onward[1]).is_empty() {
                    break;
                }
                let next: (Move, Delta) = self.first_of(self.table_bits(onward));
                (mv, delta) = (mv.then(next.0), delta.then(next.1));
            }
            visit(mv, delta);
        }
        Some(())
    }
}

impl<const BOTH_WAYS: bool, const MAJORITY: bool> ShortCaptures<BOTH_WAYS, MAJORITY> {
    const SQUARES: Bitboard = if BOTH_WAYS { Bitboard::DARK } else { Bitboard::LIGHT };

    /// The owed captures, unless some capture is too long or has too many branches, or might
    /// go on from a square in `crowning`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn owed(&self, crowning: Bitboard) -> Option<Owed> {
        let first_jumps: Jumps = self.jumps_from(self.men);
        let first: Bitboard = landings(first_jumps);
        if (first & (self.goes_on_from() | self.crowns_on())).is_empty() {
            return Some(Owed { first_jumps, forks: 0 });
        }
        cold_path();
        if BOTH_WAYS {
            return self.owed_both_ways(first_jumps, first, crowning);
        }
        let goes_on_from: Bitboard = self.goes_on_from();
        if (landings(self.jumps_from(first)) & goes_on_from).any() {
            return None;
        }
        let forks = len(landing_on(first_jumps, self.possible[0] & self.possible[1]));
        Some(Owed { first_jumps: self.by_priority(first_jumps, goes_on_from), forks })
    }

    /// The first jumps that are owed, given the squares from which the longest captures go on.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn by_priority(&self, first_jumps: Jumps, longest_from: Bitboard) -> Jumps {
        if MAJORITY { landing_on(first_jumps, longest_from) } else { first_jumps }
    }

    /// Follows men who may go backwards on from their `first` landings.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn owed_both_ways(
        &self,
        first_jumps: Jumps,
        first: Bitboard,
        crowning: Bitboard,
    ) -> Option<Owed> {
        let [left, right]: Jumps = self.possible;
        let the_other_way: Bitboard = (left | right).flip_ranks();
        // The squares with at least so many jumps. After his second, one leads a man back.
        let two: Bitboard = with_image(left & right) | ((left | right) & the_other_way);
        let three: Bitboard = with_image(left & right & the_other_way);

        let second_jumps: Jumps = self.jumps_from(with_image(first));
        let second: Bitboard = landings(second_jumps);
        let doubles: Jumps = self.by_priority(first_jumps, self.goes_on_from());
        let may_fly_on: Bitboard = second & self.crowns_on() & self.beside_free();
        if (((first | second) & two) | (first & crowning) | may_fly_on).is_empty() {
            return Some(Owed { first_jumps: doubles, forks: 0 });
        }
        cold_path();
        if (first & (three | crowning)).any() || (may_fly_on.any() && self.flies_on(second_jumps)) {
            return None;
        }
        if (second & two).is_empty() {
            return Some(Owed { first_jumps: doubles, forks: len(landing_on(first_jumps, two)) });
        }

        let going_on: Jumps = landing_on(second_jumps, two);
        let middle: Bitboard = with_image(landings(going_on));
        // Two second jumps onto one square may be the halves of a ring.
        let may_be_ring = middle.len() != 2 * len(going_on);
        let third: Bitboard = landings(self.jumps_from(middle));
        let tangled: Bitboard =
            (first & two) | (middle & (three | crowning)) | (third & (two | self.crowns_on()));
        if may_be_ring || tangled.any() {
            return None;
        }
        let longest_from: Bitboard = with_image(going_on[0] | going_on[1]);
        Some(Owed { first_jumps: self.by_priority(first_jumps, longest_from), forks: 0 })
    }

    /// Whether a king made by one of these second jumps might capture on. His victim bars the way
    /// back, and the other diagonal passes nothing else that the move has touched.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn flies_on(&self, [left, right]: Jumps) -> bool {
        let mut kings: Jumps = [
            (landings([left, Bitboard::EMPTY]) & self.far_row()).flip_ranks(),
            (landings([Bitboard::EMPTY, right]) & self.far_row()).flip_ranks(),
        ];
        while (kings[0] | kings[1]).any() {
            if ((kings[0] & self.possible[0]) | (kings[1] & self.possible[1])).any() {
                return true;
            }
            kings = [
                UpLeft.step(kings[0] - File::A) - self.blockers,
                UpRight.step(kings[1] - File::H) - self.blockers,
            ];
        }
        false
    }

    /// The squares from which a king could step backwards.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn beside_free(&self) -> Bitboard {
        let free: Bitboard = upright(Self::SQUARES, self.color) - self.blockers;
        UpLeft.step(free) | UpRight.step(free)
    }

    /// The squares from which a man could jump some way.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn goes_on_from(&self) -> Bitboard {
        let starts: Bitboard = self.possible[0] | self.possible[1];
        if BOTH_WAYS { with_image(starts) } else { starts }
    }

    /// Where a jump forwards reaches the far row.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn far_row(&self) -> Bitboard {
        upright(Self::SQUARES, self.color) & Rank::Eighth
    }

    /// Where a man becomes a king in mid-capture.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn crowns_on(&self) -> Bitboard {
        // `FastPath::of` gives no rule set with both to the majority's copy.
        let goes_on = !MAJORITY && self.rules.mechanics().crowning == Crowning::GoesOn;
        if goes_on { self.far_row() } else { Bitboard::EMPTY }
    }

    #[inline(always)]
    fn jumps_from(&self, squares: Bitboard) -> Jumps {
        [squares & self.possible[0], squares & self.possible[1]]
    }

    /// The jumps as [`ManMoves`] has them: up the board in the low half, down in the high.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn table_bits(&self, [left, right]: Jumps) -> u128 {
        let board = Self::SQUARES;
        let (up, down) = (
            left_and_right(left & board, right & board),
            left_and_right(left - board, right - board),
        );
        u128::from(up) | u128::from(down.swap_bytes()) << 64
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn first_of(&self, bits: u128) -> (Move, Delta) {
        let bit = bits.trailing_zeros() as usize;
        self.tables().jumps[(bit / 64 + self.color.index()) % 2].get(Square::wrapping(bit))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn tables(&self) -> &'static Tables {
        Tables::of(Self::SQUARES, self.color)
    }
}
