//! Slices in which both sides have kings, solved by value iteration.
//!
//! Every position with a king's move starts as a draw in which nothing can be forced. The halves
//! then take turns to work out their verdicts from each other's, until none changes. A win or a
//! loss is true as soon as it appears, and can only get shorter; since its distance falls with
//! every ply, it cannot rest on itself. Likewise a forced capture appears only once it is proved.
//!
//! The positions of a row have the same kings' moves, so [`LANES`] of them are done at once.

use alloc::vec::Vec;

use board_core::{Bitboard, with_cpu};

use super::placings::{best_king_move, offer};
use super::slice::{Half, Node};
use crate::endgame::progress::Meter;
use crate::endgame::table::filled;
use crate::endgame::verdict::{Score, Verdict};
use crate::endgame::{SolveError, parallel};

const LANES: usize = 32;

/// How many tiles a thread takes at a time.
const BATCH: usize = 8;

/// So many tiles take long enough to sweep that a thread is worth starting, or a report making.
const MANY_TILES: usize = 256;

type Lanes = [Verdict; LANES];

/// A bit for each lane.
type LaneSet = u32;

fn lanes(set: LaneSet) -> impl Iterator<Item = usize> {
    Bitboard(set.into()).into_iter().map(|bit| bit.index() % LANES)
}

/// A square of positions. A half's tiles go down its first [`LANES`] columns, then down the next.
#[derive(Clone, Copy)]
struct Tile {
    verdicts: [Lanes; LANES],
    exits: [Lanes; LANES],
    /// By row: the positions that are [`Node::Free`].
    free: [LaneSet; LANES],
    /// Those that are [`Node::AtRisk`], and whose kings' moves may yet matter.
    at_risk: [LaneSet; LANES],
    /// Those that the last sweep changed.
    changed: [LaneSet; LANES],
}

impl Tile {
    const EMPTY: Tile = Tile {
        verdicts: [[Verdict::NONE; LANES]; LANES],
        exits: [[Verdict::NONE; LANES]; LANES],
        free: [0; LANES],
        at_risk: [0; LANES],
        changed: [0; LANES],
    };
}

/// The other half as this one sees it, in the order of this one's rows and tiles.
#[derive(Default)]
struct Offers {
    /// The verdict on the kings' moving to each row.
    verdicts: Vec<Lanes>,
    /// Those that have changed since this half's last sweep.
    news: Vec<LaneSet>,
}

/// The memory in which one slice after another is solved.
pub(super) struct Workspace {
    tiles: [Vec<Tile>; 2],
    offers: [Offers; 2],
}

/// How many tiles a half has, from the numbers of its rows and columns.
fn tiles(rows: usize, columns: usize) -> u64 {
    rows.div_ceil(LANES) as u64 * columns.div_ceil(LANES) as u64
}

impl Workspace {
    pub(super) fn bytes(halves: usize, rows: usize, columns: usize) -> u64 {
        let tile = size_of::<Tile>() + LANES * (size_of::<Lanes>() + size_of::<LaneSet>());
        tiles(rows, columns) * (halves * tile) as u64
    }

    pub(super) fn new(halves: usize, rows: usize, columns: usize) -> Result<Workspace, SolveError> {
        let len = tiles(rows, columns) as usize;
        let mut workspace = Workspace { tiles: Default::default(), offers: Default::default() };
        for half in 0..halves {
            workspace.tiles[half] = filled(len, Tile::EMPTY)?;
            workspace.offers[half].verdicts = filled(len * LANES, [Verdict::NONE; LANES])?;
            workspace.offers[half].news = filled(len * LANES, 0)?;
        }
        Ok(workspace)
    }

    /// Solves a slice: both its halves, or the one if the sides are alike.
    pub(super) fn solve(
        &mut self,
        halves: &[Half<'_>],
        threads: usize,
        meter: &mut Meter<'_>,
    ) -> Result<(), SolveError> {
        for (half, tiles) in halves.iter().zip(&mut self.tiles) {
            let tiles = tiles.iter_mut().enumerate();
            parallel::for_each(threads, tiles, meter, |(at, tile), meter| {
                meter.advance(with_cpu!(|_cpu| tile.begin(half, corner(half, at))))
            })?;
        }
        let is_large = self.tiles[0].len() >= MANY_TILES;
        let threads = threads.min(1 + 2 * self.tiles[0].len() / MANY_TILES);
        for sweep in 0.. {
            let (ours, theirs) = (sweep % halves.len(), (sweep + 1) % halves.len());
            let (half, offers) = (&halves[ours], &mut self.offers[ours]);
            offers.update(half, &self.tiles[theirs], sweep < halves.len(), threads, meter)?;
            let batches = self.tiles[ours].chunks_mut(BATCH).enumerate();
            parallel::for_each(threads, batches, meter, |(batch, tiles), _| {
                for (tile, at) in tiles.iter_mut().zip(batch * BATCH..) {
                    with_cpu!(|_cpu| tile.sweep(half, corner(half, at), offers));
                }
                Ok(())
            })?;
            let is_still = self.tiles[ours].iter().all(|tile| tile.changed == [0; LANES]);
            if is_still && sweep + 1 >= halves.len() {
                break;
            }
            if is_large {
                meter.poll()?;
            }
        }
        for (half, tiles) in halves.iter().zip(&self.tiles) {
            let batches = tiles.chunks(BATCH).enumerate();
            parallel::for_each(threads, batches, meter, |(batch, tiles), _| {
                for (tile, at) in tiles.iter().zip(batch * BATCH..) {
                    tile.store(half, corner(half, at));
                }
                Ok(())
            })?;
        }
        Ok(())
    }
}

/// The first row and column of a tile.
#[inline(always)]
fn corner(half: &Half<'_>, tile: usize) -> (usize, usize) {
    let down = half.rows().div_ceil(LANES);
    (tile % down * LANES, tile / down * LANES)
}

impl Offers {
    /// Takes over from the other half's tiles `all` their verdicts, or those that have changed.
    fn update(
        &mut self,
        half: &Half<'_>,
        other: &[Tile],
        all: bool,
        threads: usize,
        meter: &mut Meter<'_>,
    ) -> Result<(), SolveError> {
        let across = half.columns().div_ceil(LANES);
        let verdicts = self.verdicts.as_chunks_mut::<LANES>().0.chunks_mut(BATCH);
        let batches = verdicts.zip(self.news.as_chunks_mut::<LANES>().0.chunks_mut(BATCH));
        parallel::for_each(threads, batches.enumerate(), meter, |(batch, (verdicts, news)), _| {
            for ((verdicts, news), at) in verdicts.iter_mut().zip(news).zip(batch * BATCH..) {
                let (row, column) = corner(half, at);
                let mirror = &other[row / LANES * across + column / LANES];
                with_cpu!(|_cpu| mirror.transpose(all, verdicts, news));
            }
            Ok(())
        })
    }
}

impl Tile {
    /// Finds the exits, and tells how many of the table's entries the tile covers.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn begin(&mut self, half: &Half<'_>, (top, left): (usize, usize)) -> usize {
        *self = Tile::EMPTY;
        let (height, width) = (LANES.min(half.rows() - top), LANES.min(half.columns() - left));
        for at in 0..height {
            let Some(row) = half.row(top + at) else { continue };
            for lane in 0..width {
                (self.exits[at][lane], self.verdicts[at][lane]) = match half.node(&row, left + lane)
                {
                    Node::Final(verdict) => (verdict, verdict),
                    Node::Free(exits) => {
                        self.free[at] |= 1 << lane;
                        (exits, exits.or(Verdict::DEAD_DRAW))
                    }
                    Node::AtRisk(exits) => {
                        self.at_risk[at] |= 1 << lane;
                        (exits, exits.with_score(exits.score().max(Score::DRAW)))
                    }
                };
            }
        }
        height * width
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn transpose(&self, all: bool, offers: &mut [Lanes; LANES], news: &mut [LaneSet; LANES]) {
        *news = [if all { LaneSet::MAX } else { 0 }; LANES];
        for (at, verdicts) in self.verdicts.iter().enumerate() {
            if all {
                for (lane, offered) in verdicts.map(offer).into_iter().enumerate() {
                    offers[lane][at] = offered;
                }
            } else {
                for lane in lanes(self.changed[at]) {
                    offers[lane][at] = offer(verdicts[lane]);
                    news[lane] |= 1 << at;
                }
            }
        }
    }

    /// Works out again the positions from which a king's move leads to news.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sweep(&mut self, half: &Half<'_>, (top, left): (usize, usize), offers: &Offers) {
        let first = left / LANES * half.rows().next_multiple_of(LANES);
        let (offers, news) = (&offers.verdicts[first..], &offers.news[first..]);
        self.changed = [0; LANES];
        for at in 0..LANES {
            let open = self.free[at] | self.at_risk[at];
            if open == 0 {
                continue;
            }
            let moves = half.mover.placings.king_moves(top + at);
            let stale = open & moves.iter().fold(0, |stale, mv| stale | news[mv.kings()]);
            if stale == 0 {
                continue;
            }
            let (best, exits) = (best_king_move(moves, offers), &self.exits[at]);
            let (verdicts, mut fresh) = (&mut self.verdicts[at], [Verdict::NONE; LANES]);
            let (mut differs, mut tempts): (LaneSet, LaneSet) = (0, 0);
            for lane in 0..LANES {
                fresh[lane] = exits[lane].or(best[lane]);
                differs |= LaneSet::from(fresh[lane] != verdicts[lane]) << lane;
                let is_better = best[lane].score() > exits[lane].score();
                tempts |= LaneSet::from(is_better | best[lane].is_blocked()) << lane;
            }
            let mut changed = differs & self.free[at];
            for lane in lanes(changed) {
                verdicts[lane] = fresh[lane];
            }
            for lane in lanes(stale & self.at_risk[at]) {
                let mut verdict = exits[lane];
                if tempts >> lane & 1 != 0 {
                    let place = (top + at, left + lane);
                    match half.with_risky_moves(place, verdict, |to| offers[to][lane]) {
                        Some(better) => verdict = better,
                        None => self.at_risk[at] ^= 1 << lane,
                    }
                }
                changed |= LaneSet::from(verdict != verdicts[lane]) << lane;
                verdicts[lane] = verdict;
            }
            self.changed[at] = changed;
        }
    }

    fn store(&self, half: &Half<'_>, (top, left): (usize, usize)) {
        let (start, columns) = (half.start(), half.columns());
        for (verdicts, row) in self.verdicts.iter().zip(top..half.rows()) {
            for (&verdict, column) in verdicts.iter().zip(left..columns) {
                half.mover.draft.set(start + row * columns + column, verdict);
            }
        }
    }
}
