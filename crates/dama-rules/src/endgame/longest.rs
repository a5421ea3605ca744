//! Finding the longest win in a table.

use board_core::{Bitboard, Color};

use super::material::Material;
use super::set::Set;
use super::table::Table;
use super::verdict::{Score, Verdict};
use crate::position::Board;
use crate::position::geometry::turned;
use crate::{Position, Rules};

/// The first of the positions that take the side to move longest to win, with White as that side.
pub(super) fn longest_win(
    table: &Table,
    material: Material,
    rules: Rules,
) -> Option<(Position, Verdict)> {
    let mut longest: Option<(Position, Verdict)> = None;
    for index in 0..material.table_len() as usize {
        let verdict = table.get(index);
        if verdict.score() > Score::DRAW
            && longest.as_ref().is_none_or(|(_, so_far)| verdict.score() < so_far.score())
            && let Some(position) = position_at(index, material, rules)
        {
            longest = Some((position, verdict));
        }
    }
    longest
}

/// The inverse of `Armies::index`; `None` if two pieces share a square.
fn position_at(mut index: usize, material: Material, rules: Rules) -> Option<Position> {
    let Material { mover, waiter } = material;
    let is_mirrored = (rules.playing_squares() & Bitboard::LIGHT).any();
    let mut digit = |sets: usize, len: usize| {
        let squares = Set::numbered(index % sets, len).squares;
        index /= sets;
        if is_mirrored { turned(squares).flip_ranks() } else { squares }
    };
    let black_kings = turned(digit(waiter.king_sets(), waiter.kings));
    let white_kings = digit(mover.king_sets(), mover.kings);
    let black = black_kings | turned(digit(waiter.man_sets(), waiter.men));
    let white = white_kings | digit(mover.man_sets(), mover.men);
    if (white | black).len() < material.pieces() {
        return None;
    }
    Position::checked(Board::new(rules, Color::White, white, black, white_kings | black_kings)).ok()
}
