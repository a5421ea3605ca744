//! Pictures of a position.

pub(crate) mod pieces;

use board_core::diagram::Drawable;
use board_core::internal::{Marks, Scene, forward};
use board_core::{Bitboard, Square};

use crate::{Move, Position, Setup};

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
        let mut scene = Scene::new(|at| self.piece_at(at).map(pieces::figure));
        if self.is_check() {
            scene.marks.check = self.king(self.turn()).into();
        }
        scene.of(*self)
    }
}

impl Setup {
    /// A picture of the pieces, wherever they stand. It takes every mark but those of a move.
    pub fn diagram(&self) -> board_core::diagram::Diagram<Setup> {
        Scene::new(|at| self.piece_at(at).map(pieces::figure)).of(*self)
    }
}

impl Drawable for Position {
    forward!(fn diagram(&self) -> Diagram);

    fn mark_last_move(mv: Move, marks: &mut Marks) {
        if !mv.is_null() {
            marks.last_move |= Bitboard::from(mv.from()) | mv.to();
        }
    }

    fn mark_next_move(&self, mv: Move, marks: &mut Marks) {
        if self.is_legal(mv) {
            self.mark_legal_move(mv, marks);
        } else if !mv.is_null() {
            marks.add_arrow(mv.from(), mv.to());
        }
    }
}

impl Position {
    pub(crate) fn mark_legal_move(&self, mv: Move, marks: &mut Marks) {
        let (from, to) = (mv.from(), mv.to());
        if let Some(castling) = self.castling_of(mv) {
            // In Chess960 either may stay where it is, and is then circled.
            marks.add_arrow(castling.king, castling.king_to());
            marks.add_arrow(castling.rook, castling.rook_to());
        } else {
            marks.add_route(&[from, to]);
            if self.is_en_passant(mv) {
                marks.victims |= Square::new(to.file(), from.rank());
            } else if self.is_capture(mv) {
                marks.victims |= to;
            }
        }
    }
}
