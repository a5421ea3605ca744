//! Pictures of a position.

mod pieces;

use board_core::diagram::{Drawable, Figure, Marks};
use board_core::{Bitboard, File, Square};

use crate::{CastlingSide, Move, Position};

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

    fn mark_castling(&self, side: CastlingSide, marks: &mut Marks) {
        let (king, rook) = (self.king(self.turn()), self.castling_rook(self.turn(), side));
        let files = match side {
            CastlingSide::KingSide => [File::G, File::F],
            CastlingSide::QueenSide => [File::C, File::D],
        };
        // In Chess960 either may stay where it is, and is then circled.
        for (from, file) in [Some(king), rook].into_iter().flatten().zip(files) {
            marks.add_arrow(from, Square::new(file, from.rank()));
        }
    }
}

impl Drawable for Position {
    fn figure_at(&self, square: Square) -> Option<Figure> {
        self.piece_at(square).map(pieces::figure)
    }

    fn mark_position(&self, marks: &mut Marks) {
        if self.is_check() {
            marks.check |= self.king(self.turn());
        }
    }

    fn mark_last_move(mv: Move, marks: &mut Marks) {
        if !mv.is_null() {
            marks.last_move |= Bitboard::from(mv.from()) | mv.to();
        }
    }

    fn mark_next_move(&self, mv: Move, marks: &mut Marks) {
        let (from, to) = (mv.from(), mv.to());
        if !self.is_legal(mv) {
            if !mv.is_null() {
                marks.add_arrow(from, to);
            }
        } else if let Some(side) = self.castling_side(mv) {
            self.mark_castling(side, marks);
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
