//! The two ways of naming a square: `c3` and `22`.

use board_core::Square;
use board_core::support::Text;

use crate::geometry::{dark_index, dark_square};
use crate::{RuleOption, Rules};

/// Numbers run along each rank like the dark squares' indices, but from the top rank down.
const FLIP_RANKS: usize = 28;

/// The number of a dark square: 1 is b8, 4 is h8, 5 is a7, 29 is a1 and 32 is g1.
///
/// ```
/// use dama_rules::{Square, numbered_square, square_number};
///
/// assert_eq!(square_number(Square::C3), Some(22));
/// assert_eq!(numbered_square(22), Some(Square::C3));
/// ```
#[inline]
pub const fn square_number(square: Square) -> Option<u8> {
    if square.is_dark() { Some((dark_index(square) ^ FLIP_RANKS) as u8 + 1) } else { None }
}

/// The square with a number from 1 to 32: the inverse of [`square_number`].
#[inline]
pub const fn numbered_square(number: u8) -> Option<Square> {
    match number {
        1..=32 => Some(dark_square((number as usize - 1) ^ FLIP_RANKS)),
        _ => None,
    }
}

/// Writes a dark square as `rules` name it, in at most two bytes.
#[inline]
pub(super) fn push_square<const N: usize>(text: &mut Text<N>, square: Square, rules: Rules) {
    match square_number(square) {
        Some(number) if rules.has(RuleOption::Numbers) => {
            text.push_if(number >= 10, b'0' + number / 10);
            text.push(b'0' + number % 10);
        }
        _ => text.push_square(square),
    }
}
