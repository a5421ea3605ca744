//! The squares that a rule set plays on, and its names for them: `c3` or `22`.

use core::fmt;

use board_core::internal::{Text, listed};
use board_core::{Bitboard, Square};

use super::Rules;
use super::description::Corner;

impl Rules {
    /// The 32 squares on which pieces stand: [`Bitboard::DARK`], or on the mirrored boards of
    /// Italian, Spanish and Portuguese draughts the others. White's left-hand corner is always a1.
    #[inline]
    pub const fn playing_squares(self) -> Bitboard {
        self.layout().playing_squares
    }

    /// The number, from 1 to 32, of one of the [playing squares](Self::playing_squares).
    ///
    /// ```
    /// use dama_rules::{Rules, Square};
    ///
    /// assert_eq!(Rules::ENGLISH.square_number(Square::B8), Some(1));
    /// assert_eq!(Rules::ITALIAN.square_number(Square::B8), None);
    /// assert_eq!(Rules::ITALIAN.numbered_square(1), Some(Square::A8));
    /// assert_eq!(Rules::SPANISH.numbered_square(1), Some(Square::H1));
    /// assert_eq!(Rules::THAI.numbered_square(1), Some(Square::G1));
    /// ```
    #[inline]
    pub const fn square_number(self, square: Square) -> Option<u8> {
        let place = square.index() ^ self.layout().numbered_from as usize;
        if self.playing_squares().contains(square) { Some(place as u8 / 2 + 1) } else { None }
    }

    /// The square with a number from 1 to 32: the inverse of
    /// [`square_number`](Self::square_number).
    #[inline]
    pub const fn numbered_square(self, number: u8) -> Option<Square> {
        let 1..=32 = number else { return None };
        // Of two neighbours on a rank, one is played on.
        let index = (2 * (number as usize - 1)) ^ self.layout().numbered_from as usize;
        let is_other = !self.playing_squares().contains(Square::wrapping(index));
        Some(Square::wrapping(index ^ is_other as usize))
    }
}

/// Writes a square as `rules` name it, in at most two bytes.
#[inline]
pub(crate) fn push_square<const N: usize>(text: &mut Text<N>, square: Square, rules: Rules) {
    match rules.square_number(square) {
        Some(number) if rules.notation().numbers => {
            text.push_if(number >= 10, b'0' + number / 10);
            text.push(b'0' + number % 10);
        }
        _ => text.push_square(square),
    }
}

/// The squares in the order of their names under `rules`.
#[inline]
pub(crate) fn in_order(
    squares: Bitboard,
    rules: Rules,
) -> impl ExactSizeIterator<Item = Square> + Clone {
    let corner: Corner = rules.layout().numbered_from;
    let (flipped, flip) = match corner {
        _ if !rules.notation().numbers => (squares, 0),
        Corner::TopLeft => (squares.flip_ranks(), corner as usize),
        Corner::BottomRight => (Bitboard(squares.0.reverse_bits()).flip_ranks(), corner as usize),
    };
    flipped.iter().map(move |square| Square::wrapping(square.index() ^ flip))
}

/// What a sentence must add when it calls a square light that is dark on a chessboard.
pub(crate) fn mirror_note(unplayed: Square) -> &'static str {
    if unplayed.is_dark() { " on this game's mirrored board" } else { "" }
}

/// Displays a square, or several with "or" between them, as the rules name them.
pub(crate) fn named(squares: impl Into<Bitboard>, rules: Rules) -> impl fmt::Display {
    named_or(squares.into(), rules, "or")
}

/// [`named`] with any language's word for "or".
pub(crate) fn named_or(squares: Bitboard, rules: Rules, or: &str) -> impl fmt::Display {
    let name = move |square: Square| {
        let mut text = Text::<2>::new();
        push_square(&mut text, square, rules);
        text.finish()
    };
    listed(in_order(squares, rules).map(name), or)
}
