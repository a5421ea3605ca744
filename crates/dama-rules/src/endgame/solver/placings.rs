//! Every way to place one side's men and kings, and where the kings can go.

use alloc::vec::Vec;
use core::iter::successors;

use crate::endgame::SolveError;
use crate::endgame::material::Force;
use crate::endgame::set::Set;
use crate::endgame::table::collected;
use crate::endgame::verdict::Verdict;
use crate::position::geometry::Direction;

/// On an empty board a flying king has 280 moves from the 32 squares together.
const MEAN_KING_MOVES: usize = 9;

pub(super) struct Placings {
    /// The least advanced first.
    men: Vec<Set>,
    /// By number.
    pub(super) kings: Vec<Set>,
    /// The plain moves of each set of kings, as if no other piece stood in the way.
    moves: Vec<KingMove>,
    /// Where each set's moves begin, and where the last one's end.
    starts: Vec<u32>,
}

/// The number of the kings' set after a move, doubled, plus one if the move is one square long.
/// The longer moves in the same direction follow that one.
#[derive(Clone, Copy)]
pub(super) struct KingMove(u32);

impl KingMove {
    #[inline(always)]
    pub(super) fn kings(self) -> usize {
        self.0 as usize / 2
    }

    #[inline(always)]
    fn begins_ray(self) -> bool {
        self.0 % 2 == 1
    }
}

/// The rows that the men have gone forwards, all together. Each step adds one.
fn advance(men: Set) -> usize {
    men.squares.iter().map(|man| man.rank().index()).sum()
}

impl Placings {
    pub(super) fn bytes(force: Force) -> u64 {
        let (men, kings) = (force.man_sets() as u64, force.king_sets() as u64);
        let moves = size_of::<u32>() + force.kings * MEAN_KING_MOVES * size_of::<KingMove>();
        (men + kings) * size_of::<Set>() as u64 + kings * moves as u64
    }

    pub(super) fn new(force: Force, kings_fly: bool) -> Result<Placings, SolveError> {
        let mut men = collected(force.man_sets(), |number| Set::numbered(number, force.men))?;
        men.sort_unstable_by_key(|&men| (advance(men), men.number()));
        let kings = collected(force.king_sets(), |number| Set::numbered(number, force.kings))?;
        let mut moves: Vec<KingMove> = Vec::new();
        let room = kings.len() * force.kings * MEAN_KING_MOVES;
        moves.try_reserve_exact(room).map_err(|_| SolveError::OutOfMemory)?;
        let reach: usize = if kings_fly { usize::MAX } else { 1 };
        let starts = collected(kings.len() + 1, |number| {
            let start = moves.len() as u32;
            let squares = kings.get(number).map(|set| set.squares).unwrap_or_default();
            for from in squares {
                for direction in Direction::ALL {
                    let ray = successors(direction.next(from), |&at| direction.next(at));
                    let ray = ray.take(reach).take_while(|&to| !squares.contains(to));
                    moves.extend(ray.enumerate().map(|(passed, to)| {
                        let after = Set::of(squares ^ from ^ to).number() as u32;
                        KingMove(2 * after + u32::from(passed == 0))
                    }));
                }
            }
            start
        })?;
        Ok(Placings { men, kings, moves, starts })
    }

    /// The placings of the men by how far they have advanced, from the least to the most.
    pub(super) fn men_by_advance(&self) -> Vec<&[Set]> {
        self.men.chunk_by(|&a, &b| advance(a) == advance(b)).collect()
    }

    #[inline(always)]
    pub(super) fn king_moves(&self, kings: usize) -> &[KingMove] {
        &self.moves[self.starts[kings] as usize..self.starts[kings + 1] as usize]
    }
}

/// The best of some kings' `moves`, in `N` positions at once that differ in the other side's kings.
///
/// `offers` has the verdict on moving to each set of kings, or `Verdict::NONE` where one of them
/// would share a square with another piece. That piece also bars the rest of the ray.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn best_king_move<const N: usize>(
    moves: &[KingMove],
    offers: &[[Verdict; N]],
) -> [Verdict; N] {
    let (mut best, mut union, mut open) = ([0u16; N], [0u16; N], [0u16; N]);
    for &mv in moves {
        let (offers, reopen) = (&offers[mv.kings()], mask(mv.begins_ray()));
        for lane in 0..N {
            open[lane] = (open[lane] | reopen) & mask(offers[lane].0 != Verdict::NONE.0);
            let offer = offers[lane].0 & open[lane];
            best[lane] = best[lane].max(offer);
            union[lane] |= offer;
        }
    }
    let mut verdicts = [Verdict::NONE; N];
    for lane in 0..N {
        verdicts[lane] = Verdict::of_moves(best[lane], union[lane]);
    }
    verdicts
}

/// What [`best_king_move`] is offered for a move to a position with this verdict.
#[inline(always)]
pub(super) fn offer(after: Verdict) -> Verdict {
    Verdict(after.before_move().0 & mask(after.0 != Verdict::NONE.0))
}

/// Every bit or none: a condition that vectorises.
#[inline(always)]
fn mask(condition: bool) -> u16 {
    (condition as u16).wrapping_neg()
}
