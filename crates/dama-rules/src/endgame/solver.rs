//! Solving one material, a slice at a time.
//!
//! A slice is all the positions with the men on given squares. Men only go forwards, so a man's
//! move or a capture leads out of it for good, to a position that is already solved if the most
//! advanced men come first. Only the kings' moves go round in circles, and they stay in the slice.

use alloc::vec::Vec;

use board_core::Bitboard;

use super::SolveError;
use super::index::{numbered_set, turned};
use super::material::{Force, Material};
use super::progress::Meter;
use super::shelf::Shelf;
use super::slice::{Node, Side, Slice};
use super::table::{Table, filled};
use super::verdict::Verdict;

/// One to look at its moves, one to pass on its score, and one for the forced captures.
const STEPS_AN_ENTRY: u64 = 3;

pub(super) fn steps(material: Material) -> u64 {
    STEPS_AN_ENTRY * material.tables() as u64 * material.table_len()
}

/// The most that [`solve`] needs beyond the tables that it gives.
pub(super) fn working_bytes(material: Material) -> u64 {
    let king_sets = material.mover.king_sets() + material.waiter.king_sets();
    let slice = nodes(material) * (size_of::<Node>() + size_of::<i16>()) as u64
        + (king_sets * size_of::<Bitboard>()) as u64;
    slice.max(Table::working_bytes(material.table_len()))
}

/// The most entries that a slice has. The same kings and no men look the same to both sides.
fn nodes(material: Material) -> u64 {
    let one_half = material.tables() == 1 && material.mover.men == 0;
    material.slice_len() * if one_half { 1 } else { 2 }
}

/// The table of `material`, then that of its swapped form if it differs. All that it may become
/// must be on the shelf, and its memory must be within the limit, so that its sizes fit a `usize`.
pub(super) fn solve(
    shelf: &Shelf,
    material: Material,
    meter: &mut Meter<'_>,
) -> Result<Vec<Table>, SolveError> {
    let mut entries = Vec::new();
    for _ in 0..material.tables() {
        entries.push(filled(material.table_len() as usize, Verdict::DEAD_DRAW.to_bits())?);
    }
    solve_slices(shelf, material, &mut entries, meter)?;
    let mut tables = Vec::with_capacity(entries.len());
    for entries in entries {
        tables.push(Table::new(entries)?);
    }
    Ok(tables)
}

#[inline(never)]
fn solve_slices(
    shelf: &Shelf,
    material: Material,
    entries: &mut [Vec<u16>],
    meter: &mut Meter<'_>,
) -> Result<(), SolveError> {
    let Material { mover: first, waiter: second } = material;
    let king_sets = [king_sets(first)?, king_sets(second)?];
    let mut nodes = filled(nodes(material) as usize, Node::UNKNOWN)?;
    let mut due = filled(nodes.len(), 0)?;
    let side = |which: usize, force: Force, man_set| Side {
        men: numbered_set(man_set, force.men),
        man_set,
        man_sets: force.man_sets(),
        king_sets: &king_sets[which],
    };
    for first_men in (0..first.man_sets()).rev() {
        // Between equal forces, a slice and the one with the sides swapped are the same.
        let least = if first == second { first_men } else { 0 };
        for second_men in (least..second.man_sets()).rev() {
            let sides = [side(0, first, first_men), side(1, second, second_men)];
            let halves = if first == second && first_men == second_men { 1 } else { 2 };
            let len = halves * material.slice_len() as usize;
            meter.stage(STEPS_AN_ENTRY * len as u64);
            if (sides[0].men & turned(sides[1].men)).any() {
                continue;
            }
            Slice { shelf, sides, halves, nodes: &mut nodes[..len], due: &mut due[..len] }
                .solve(entries, meter)?;
        }
    }
    Ok(())
}

fn king_sets(force: Force) -> Result<Vec<Bitboard>, SolveError> {
    let mut sets = filled(force.king_sets(), Bitboard::EMPTY)?;
    for (number, set) in sets.iter_mut().enumerate() {
        *set = numbered_set(number, force.kings);
    }
    Ok(sets)
}

#[cfg(test)]
mod tests {
    use super::super::verdict::Score;
    use super::*;
    use crate::Rules;

    /// Solves a man against a king, pretending that with a king each the mover loses in `plies`.
    fn solve_after_a_loss_in(plies: u16) -> Result<(), SolveError> {
        let score = (0..plies).fold(Score::LOST, |score, _| score.before_huff());
        let entries = filled(32 * 32, Verdict { score, ..Verdict::LOST }.to_bits())?;
        let shelf = Shelf::new(Rules::DAMA);
        shelf.put(Material::FIRST, alloc::vec![Table::new(entries)?]);
        let material = Material { mover: Force { men: 1, kings: 0 }, ..Material::FIRST };
        solve(&shelf, material, &mut Meter::start(steps(material), &mut |_| {})).map(drop)
    }

    #[test]
    fn a_distance_that_a_table_cannot_hold_is_an_error() {
        assert_eq!(solve_after_a_loss_in(Score::LONGEST - 20), Ok(()));
        assert_eq!(solve_after_a_loss_in(Score::LONGEST), Err(SolveError::TooDeep));
    }
}
