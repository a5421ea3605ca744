//! What the computer knows of each game: material, and a little about where it stands.

mod chess;
mod dama;
mod variant;

use board_core::{Bitboard, Color, Square, Status};
use dama_rules::RuleOption;

use crate::engine::Evaluate;

/// From 0 in a corner to 6 in the middle.
fn centrality(square: Square) -> i32 {
    let from_edge = |index: usize| index.min(7 - index) as i32;
    from_edge(square.file().index()) + from_edge(square.rank().index())
}

/// From 0 on a side's own back rank to 7 on the far one.
fn advance(side: Color, square: Square) -> i32 {
    side.relative_rank(square.rank()).index() as i32
}
