//! The marks on a diagram.

use crate::{Bitboard, Color, Square};

/// All that is drawn besides the board and the pieces.
#[derive(Clone, Debug)]
pub struct Marks {
    /// A king in check.
    pub check: Bitboard,
    /// The pieces that may be huffed.
    pub huffable: Bitboard,
    /// The ends of the last move.
    pub last_move: Bitboard,
    /// Where the last move's victims stood.
    pub taken: Bitboard,
    /// The pieces that the next move takes.
    pub victims: Bitboard,
    /// The squares that win the game for a piece that reaches them.
    pub goals: Bitboard,
    /// The pieces that began as something less, where the rules remember it.
    pub promoted: Bitboard,
    /// The squares on which a piece may stand. ASCII leaves the others blank.
    pub playable: Bitboard,
    /// By square, the number by which players know it, under rules that use numbers.
    pub numbers: [Option<u8>; 64],
    pub(super) highlights: Bitboard,
    pub(super) dots: Bitboard,
    /// By square, where its arrows point.
    arrows: [Bitboard; 64],
    /// By square, after how many jumps a route first lands there, or 0.
    landings: [u8; 64],
    /// By square, from whose tray and which slot of it the next move brings a piece.
    pub(super) drops: [Option<(Color, u8)>; 64],
}

impl Marks {
    pub(super) const NONE: Marks = Marks {
        check: Bitboard::EMPTY,
        huffable: Bitboard::EMPTY,
        last_move: Bitboard::EMPTY,
        taken: Bitboard::EMPTY,
        victims: Bitboard::EMPTY,
        goals: Bitboard::EMPTY,
        promoted: Bitboard::EMPTY,
        playable: Bitboard::FULL,
        numbers: [None; 64],
        highlights: Bitboard::EMPTY,
        dots: Bitboard::EMPTY,
        arrows: [Bitboard::EMPTY; 64],
        landings: [0; 64],
        drops: [None; 64],
    };

    /// Adds an arrow, or a circle if its ends are one square.
    pub fn add_arrow(&mut self, from: Square, to: Square) {
        self.arrows[from.index()] |= to;
    }

    /// Adds an arrow from each square to the next, and numbers the landings.
    pub fn add_route(&mut self, squares: &[Square]) {
        for (leg, number) in squares.windows(2).zip(1..=u8::MAX) {
            self.add_arrow(leg[0], leg[1]);
            let landing = &mut self.landings[leg[1].index()];
            if *landing == 0 {
                *landing = number;
            }
        }
    }

    /// Circles an empty square, and shows on it the piece in a slot of a side's tray.
    pub fn add_drop(&mut self, color: Color, slot: u8, to: Square) {
        self.add_arrow(to, to);
        self.drops[to.index()].get_or_insert((color, slot));
    }

    pub(super) fn arrows(&self) -> impl Iterator<Item = (Square, Square)> {
        let from_one = |from: Square| self.arrows[from.index()].iter().map(move |to| (from, to));
        Square::ALL.into_iter().flat_map(from_one)
    }

    pub(super) fn landing_number(&self, square: Square) -> Option<u8> {
        Some(self.landings[square.index()]).filter(|&number| number != 0)
    }
}
