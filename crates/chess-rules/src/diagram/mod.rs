//! Pictures of a position.

mod pieces;
mod setup;

use board_core::diagram::Drawable;
use board_core::internal::{Layer, Sketch};
use board_core::{Bitboard, Color, Square};

use crate::{Move, Position};

/// A picture of a position, in ASCII, in colour for a terminal, or in SVG: see
/// [`Position::diagram`].
pub type Diagram = board_core::diagram::Diagram<Position>;

impl Position {
    /// A picture of the position, with a king in check marked.
    ///
    /// ```
    /// use chess_rules::Position;
    ///
    /// let mut position: Position = "4k3/8/8/8/8/8/4P3/R3K3 w Q -".parse()?;
    /// let mv = position.parse_move("Ra8+")?;
    /// position.play(mv)?;
    ///
    /// let diagram = position.diagram().last_move(mv);
    /// assert!(diagram.to_string().starts_with("8 [R] .  .  . !k! .  .  ."));
    /// assert!(diagram.flipped(true).svg().to_string().starts_with("<svg"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn diagram(&self) -> Diagram {
        Drawable::diagram(self)
    }
}

impl Drawable for Position {}

impl Sketch for Position {
    type ShownMove = Move;

    fn figure_at(&self, square: Square) -> Option<(Color, char, &'static str, &'static [Layer])> {
        self.piece_at(square).map(pieces::figure)
    }

    fn czech_letter(letter: char) -> char {
        pieces::czech_letter(letter)
    }

    fn marked_in_check(&self) -> Bitboard {
        if self.is_check() { self.king(self.turn()).into() } else { Bitboard::EMPTY }
    }

    fn ends_of(mv: Move) -> Bitboard {
        if mv.is_null() { Bitboard::EMPTY } else { Bitboard::from(mv.from()) | mv.to() }
    }

    fn trace_move(&self, mv: Move, mut draw: impl FnMut(&[Square], bool)) -> Bitboard {
        let (from, to) = (mv.from(), mv.to());
        if !self.is_legal(mv) {
            if !mv.is_null() {
                draw(&[from, to], false);
            }
        } else if let Some(castling) = self.castling_of(mv) {
            // In Chess960 either may stay where it is, and is then circled.
            draw(&[castling.king, castling.king_to()], false);
            draw(&[castling.rook, castling.rook_to()], false);
        } else {
            draw(&[from, to], true);
            if self.is_en_passant(mv) {
                return Square::new(to.file(), from.rank()).into();
            } else if self.is_capture(mv) {
                return to.into();
            }
        }
        Bitboard::EMPTY
    }
}
