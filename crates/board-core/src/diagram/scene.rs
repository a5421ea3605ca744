//! What is to be drawn, in terms that know neither game.

use super::figure::Figure;
use super::marks::Marks;
use super::panel::{Content, Panel};
use crate::{Bitboard, ByColor, Color, Square};

/// All that there is to see on a board.
#[derive(Clone, Debug)]
pub struct Scene {
    /// By square.
    pub(super) figures: [Option<Figure>; 64],
    /// The marks, to which a game adds the board's own.
    pub marks: Marks,
    /// What the sides have off the board, in a game where they have something.
    pub panels: Option<ByColor<Panel>>,
    pub(super) flipped: bool,
    pub(super) coordinates: bool,
    pub(super) pixels: u16,
}

impl Scene {
    /// A board with these pieces, all its squares in play, and nothing marked.
    pub fn new(figure_at: impl Fn(Square) -> Option<Figure>) -> Scene {
        let figures = Square::ALL.map(figure_at);
        let marks = Marks::NONE;
        Scene { figures, marks, panels: None, flipped: false, coordinates: true, pixels: 440 }
    }

    /// The same scene with Czech letters and titles.
    pub(super) fn in_czech(mut self) -> Scene {
        let translate = |figure: &mut Figure| figure.letter = figure.czech_letter;
        self.figures.iter_mut().flatten().for_each(translate);
        for panel in self.panels.iter_mut().flat_map(|both| [&mut both.white, &mut both.black]) {
            panel.title = panel.czech_title;
            if let Content::Tray(slots) = &mut panel.content {
                slots.iter_mut().for_each(|(figure, _)| translate(figure));
            }
        }
        self
    }

    /// The panel above the board and the one below it, each with its side.
    pub(super) fn placed_panels(&self) -> Option<[(Color, &Panel); 2]> {
        let panels = self.panels.as_ref()?;
        let above = if self.flipped { Color::White } else { Color::Black };
        Some([above, !above].map(|color| (color, &panels[color])))
    }

    /// The piece that the next move brings from a tray to a square.
    pub(super) fn dropped_on(&self, square: Square) -> Option<Figure> {
        let (color, slot) = self.marks.drops[square.index()]?;
        let Content::Tray(slots) = &self.panels.as_ref()?[color].content else { return None };
        slots.get(usize::from(slot)).map(|&(figure, _)| figure)
    }

    /// The square in a column and row of the picture, counted from its top left.
    pub(super) fn square_at(&self, column: usize, row: usize) -> Square {
        Square::wrapping((row * 8 + column) ^ self.mirror())
    }

    /// The number to show on a square.
    pub(super) fn number_of(&self, square: Square) -> Option<u8> {
        self.marks.numbers[square.index()].filter(|_| self.coordinates)
    }

    /// The squares that are drawn dark. On a mirrored board those in play are, and a1 is light.
    pub(super) fn dark_squares(&self) -> Bitboard {
        if self.marks.playable == Bitboard::LIGHT { Bitboard::LIGHT } else { Bitboard::DARK }
    }

    /// The inverse of [`square_at`](Self::square_at).
    pub(super) fn place_of(&self, square: Square) -> (usize, usize) {
        let place = square.index() ^ self.mirror();
        (place % 8, place / 8)
    }

    /// The bits of a square's index that run against the picture: the file's or the rank's.
    fn mirror(&self) -> usize {
        if self.flipped { 0o07 } else { 0o70 }
    }
}
