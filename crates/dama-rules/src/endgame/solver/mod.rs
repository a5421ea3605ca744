//! Solving one material, a slice at a time.
//!
//! A slice is all the positions with the men on given squares. Men only go forwards, so a man's
//! move or a capture leads out of it for good, to a position that is already solved if the most
//! advanced men come first. Only the kings' moves go round in circles, and they stay in the slice.
//!
//! The slices whose men have advanced equally far make a level. They do not depend on each other,
//! so threads share them out; where they are too few, threads share the rows of one.

mod draft;
mod one_way;
mod placings;
mod slice;
mod sweep;

use alloc::vec::Vec;

use board_core::with_cpu;

use self::draft::Draft;
use self::placings::Placings;
use self::slice::{Half, Side};
use super::material::Material;
use super::progress::Meter;
use super::set::Set;
use super::table::{BLOCK_LEN, Block, Table, filled};
use super::tablebase::Tablebase;
use super::verdict::Verdict;
use super::{SolveError, parallel};
use crate::position::geometry::turned;

/// About how many entries a thread takes at a time, if the slices are smaller.
const BATCH_ENTRIES: u64 = 512;

/// From so many entries a half, threads share each slice rather than take memory for one each.
const LARGE_SLICE: u64 = 1 << 21;

/// The memory of one slice.
enum Workspace {
    OneWay(Vec<[Verdict; 1]>),
    Sweep(sweep::Workspace),
}

impl Workspace {
    /// How many are worth having. A level of one man has four slices, and each further man
    /// multiplies them.
    fn count(material: Material, threads: usize) -> usize {
        let men = (material.mover.men + material.waiter.men) as u32;
        let is_large = has_cycles(material) && material.slice_len() >= LARGE_SLICE;
        if is_large { 1 } else { threads.min(4usize.pow(men)) }
    }

    fn bytes(material: Material) -> u64 {
        let (rows, columns) = (material.mover.king_sets(), material.waiter.king_sets());
        match has_cycles(material) {
            true => sweep::Workspace::bytes(most_halves(material), rows, columns),
            false => material.slice_len() * size_of::<Verdict>() as u64,
        }
    }

    fn new(material: Material) -> Result<Workspace, SolveError> {
        let (rows, columns) = (material.mover.king_sets(), material.waiter.king_sets());
        Ok(match has_cycles(material) {
            true => Workspace::Sweep(sweep::Workspace::new(most_halves(material), rows, columns)?),
            false => Workspace::OneWay(filled(rows * columns, [Verdict::NONE])?),
        })
    }
}

fn has_cycles(material: Material) -> bool {
    material.mover.kings > 0 && material.waiter.kings > 0
}

/// The same kings and no men look the same to both sides.
fn most_halves(material: Material) -> usize {
    if material.tables() == 1 && material.mover.men == 0 { 1 } else { 2 }
}

/// The most that [`solve`] needs beyond two bytes an entry.
pub(super) fn working_bytes(material: Material, threads: usize) -> u64 {
    let slices = Workspace::count(material, threads) as u64 * Workspace::bytes(material);
    let solving = slices + Placings::bytes(material.mover) + Placings::bytes(material.waiter);
    let blocks = material.tables() as u64 * material.table_len().div_ceil(BLOCK_LEN as u64);
    solving.max(blocks.min(threads as u64) * Block::working_bytes(material.table_len()))
}

/// The table of `material`, then that of its swapped form if it differs. All that it may become
/// must be in the tablebase, and its memory within the limit, so that its sizes fit a `usize`.
pub(super) fn solve(
    tablebase: &Tablebase,
    material: Material,
    threads: usize,
    meter: &mut Meter<'_>,
) -> Result<Vec<Table>, SolveError> {
    let drafts = Draft::both(material, threads, meter)?;
    let kings_fly = tablebase.mechanics.kings_fly;
    let placings =
        [Placings::new(material.mover, kings_fly)?, Placings::new(material.waiter, kings_fly)?];
    Solver { tablebase, material, drafts: &drafts, placings }.solve_levels(threads, meter)?;
    Draft::pack(drafts, threads, meter)
}

struct Solver<'a> {
    tablebase: &'a Tablebase,
    material: Material,
    drafts: &'a [Draft],
    /// Of the material's mover, and of its waiter.
    placings: [Placings; 2],
}

/// The slices that any of the first side's men make with any of the second's.
type Batch<'a> = (&'a [Set], &'a [Set]);

impl Solver<'_> {
    fn solve_levels(self, threads: usize, meter: &mut Meter<'_>) -> Result<(), SolveError> {
        let workspaces = 0..Workspace::count(self.material, threads);
        let workspaces = workspaces.map(|_| Workspace::new(self.material));
        let mut workspaces: Vec<Workspace> = workspaces.collect::<Result<_, _>>()?;
        let [first, second] = self.placings.each_ref().map(Placings::men_by_advance);
        let slices_a_batch = BATCH_ENTRIES.div_ceil(self.material.slice_len()) as usize;
        for level in (0..first.len() + second.len() - 1).rev() {
            let pairs = first.iter().take(level + 1).enumerate();
            let pairs = pairs.filter_map(|(ours, &men)| Some((men, *second.get(level - ours)?)));
            let batches = pairs.flat_map(|(first, second)| {
                let width = slices_a_batch.min(second.len());
                first.chunks(slices_a_batch / width).flat_map(move |first| {
                    second.chunks(width).map(move |second| -> Batch<'_> { (first, second) })
                })
            });
            let busy = batches.clone().take(workspaces.len()).count();
            parallel::for_each_with(
                &mut workspaces[..busy],
                batches,
                meter,
                |room, batch, meter| self.solve_batch(room, batch, threads / busy, meter),
            )?;
        }
        Ok(())
    }

    fn solve_batch(
        &self,
        workspace: &mut Workspace,
        (first, second): Batch<'_>,
        threads: usize,
        meter: &mut Meter<'_>,
    ) -> Result<(), SolveError> {
        let is_symmetric = self.material.tables() == 1;
        let side = |which: usize, men: Set| Side {
            men,
            placings: &self.placings[which],
            draft: &self.drafts[which % self.drafts.len()],
        };
        let mut steps = 0;
        for (&ours, &theirs) in first.iter().flat_map(|a| second.iter().map(move |b| (a, b))) {
            // Between equal forces, a slice and the one with the sides swapped are the same.
            if is_symmetric && ours.number() > theirs.number() {
                continue;
            }
            let half =
                Half { tablebase: self.tablebase, mover: side(0, ours), waiter: side(1, theirs) };
            let halves = [half, half.other()];
            let count: usize = if is_symmetric && ours.number() == theirs.number() { 1 } else { 2 };
            if (ours.squares & turned(theirs.squares)).is_empty() {
                match workspace {
                    Workspace::Sweep(room) => {
                        room.solve(&halves[..count], threads, meter)?;
                        continue;
                    }
                    Workspace::OneWay(offers) => {
                        let kingless = &halves[usize::from(self.material.mover.kings > 0)];
                        with_cpu!(|_cpu| one_way::solve(kingless, offers));
                    }
                }
            }
            steps += count * self.material.slice_len() as usize;
        }
        meter.advance(steps)
    }
}

#[cfg(test)]
mod tests {
    use super::super::material::Force;
    use super::super::progress::Counter;
    use super::super::verdict::Score;
    use super::*;
    use crate::Rules;

    /// Solves a man against a king, pretending that with a king each the mover loses in `plies`.
    fn solve_after_a_loss_in(plies: u16) -> Result<(), SolveError> {
        let score = (0..plies).fold(Score::LOST, |score, _| score.before_huff());
        let block = Block::pack(32 * 32, |_| Verdict::LOST.with_score(score))?;
        let tablebase = Tablebase::new(Rules::DAMA);
        tablebase.insert(Material::KING_EACH, alloc::vec![Table { blocks: alloc::vec![block] }]);
        let material = Material { mover: Force { men: 1, kings: 0 }, ..Material::KING_EACH };
        solve(&tablebase, material, 1, &mut Meter::new(&Counter::new(0), None)).map(drop)
    }

    #[test]
    fn a_distance_that_a_table_cannot_hold_is_an_error() {
        assert_eq!(solve_after_a_loss_in(Score::LONGEST - 20), Ok(()));
        assert_eq!(solve_after_a_loss_in(Score::LONGEST), Err(SolveError::TooDeep));
    }
}
