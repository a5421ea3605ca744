//! The moves of a position in order of merit, under its halfmove clock.

use core::cmp::Reverse;
use std::vec::Vec;

use super::catalog::Catalog;
use super::distance::Distance;
use super::error::TableError;
use super::search;
use super::wdl::Wdl;
use crate::{Move, Position};

const FIFTY_MOVES: u32 = 100;

/// A legal move, and what it leads to for the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct RankedMove {
    /// The move.
    pub mv: Move,
    /// The result that it is sure of, under the position's halfmove clock.
    pub at_least: Wdl,
    /// The same, unless the table counts whole moves and the last ply of the fifty decides. Then it
    /// is one step better.
    pub at_most: Wdl,
    /// As [`Tablebase::dtz`](super::Tablebase::dtz) of the position before the move, if that were
    /// the only one.
    pub dtz: i32,
}

pub(super) fn moves(tables: &Catalog, position: &Position) -> Result<Vec<RankedMove>, TableError> {
    let mut ranked: Vec<(RankedMove, bool)> = Vec::new();
    for mv in position.legal_moves() {
        let child: Position = position.after(mv);
        let mates: bool = child.is_checkmate();
        let (distance, clock) = if mates {
            (Distance::nearest(Wdl::Win), 0)
        } else if child.halfmove_clock() == 0 {
            (Distance::nearest(-search::wdl(tables, &child)?), 0)
        } else {
            (search::dtz(tables, &child)?.a_ply_earlier(), position.halfmove_clock())
        };
        let [soon, late] = [0, distance.rounded.into()]
            .map(|more: u32| result(distance.plies, clock.saturating_add(more)));
        let (at_least, at_most) = (soon.min(late), soon.max(late));
        ranked.push((RankedMove { mv, at_least, at_most, dtz: distance.plies }, mates));
    }
    ranked.sort_by_key(|&(it, mates)| {
        Reverse((it.at_least, it.at_most, mates, -it.dtz, it.mv.promotion()))
    });
    Ok(ranked.into_iter().map(|(it, _)| it).collect())
}

fn result(dtz: i32, clock: u32) -> Wdl {
    let in_time: bool = dtz.unsigned_abs().saturating_add(clock) <= FIFTY_MOVES;
    let win = if in_time { Wdl::Win } else { Wdl::CursedWin };
    match dtz {
        ..0 => -win,
        0 => Wdl::Draw,
        1.. => win,
    }
}
