//! Greedy playouts: a few games in which both sides play for the same mate. They settle nearly every
//! position from a real game.

use alloc::vec::Vec;

use board_core::Color;

use super::policy;
use super::rng::Rng;
use crate::{Move, Position};

/// The plies after which a game is given up.
const MAX_GAME: usize = 80;
/// The plies of all games together.
const MAX_PLIES: u32 = 400;

/// Plays games from `root` until one ends in the mate of `winner`, at one of `nodes` a ply.
pub(super) fn find_mate(root: &Position, winner: Color, nodes: &mut u32) -> Option<Vec<Move>> {
    let mut line = Vec::with_capacity(MAX_GAME);
    let mut position = *root;
    let mut rng = Rng::default();
    for _ in 0..(*nodes).min(MAX_PLIES) {
        *nodes -= 1;
        match policy::choose(&position, winner, rng.next_u64()) {
            None if position.turn() != winner && position.is_check() => return Some(line),
            Some(mv) if line.len() < MAX_GAME && !position.has_insufficient_material(winner) => {
                position = position.after(mv);
                line.push(mv);
            }
            _ => {
                position = *root;
                line.clear();
            }
        }
    }
    None
}
