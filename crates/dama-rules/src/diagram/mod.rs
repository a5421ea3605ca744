//! Pictures of a position.

mod pieces;

use board_core::diagram::{Drawable, Figure, Marks};
use board_core::{Bitboard, Square};

use crate::notation::square_number;
use crate::{Move, Position, RuleOption};

/// A picture of a position, in ASCII, in colour for a terminal, or in SVG: see
/// [`Position::diagram`].
pub type Diagram = board_core::diagram::Diagram<Position>;

impl Position {
    /// A picture of the position, with the huffable pieces marked. In ASCII, men are `w` and `b`,
    /// and kings `W` and `B`.
    ///
    /// ```
    /// use dama_rules::{Position, Rules};
    ///
    /// let position = Position::from_fen("W:Wc3:Bd4,f6", Rules::CZECH)?;
    /// let diagram = position.diagram().next_move(position.parse_move("c3xg7")?);
    ///
    /// let text = diagram.to_string();
    /// let rows: Vec<_> = text.lines().map(str::trim_end).collect();
    /// assert_eq!(rows[1..6], [
    ///     "7  .     .     .     2",
    ///     "6     .     .    >b<    .",
    ///     "5  .     .     1     .",
    ///     "4     .    >b<    .     .",
    ///     "3  .    (w)    .     .",
    /// ]);
    /// assert!(diagram.svg().to_string().starts_with("<svg"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn diagram(&self) -> Diagram {
        Drawable::diagram(self)
    }
}

impl Drawable for Position {
    fn figure_at(&self, square: Square) -> Option<Figure> {
        self.piece_at(square).map(pieces::figure)
    }

    fn mark_position(&self, marks: &mut Marks) {
        marks.playable = Bitboard::DARK;
        marks.huffable = self.huffable();
    }

    fn mark_last_move(mv: Move, marks: &mut Marks) {
        marks.last_move |= Bitboard::from(mv.from()) | mv.to();
        marks.taken |= mv.victims();
    }

    fn mark_next_move(&self, mv: Move, marks: &mut Marks) {
        match self.route(mv) {
            Ok(route) => {
                marks.add_route(&route);
                marks.victims |= mv.victims();
            }
            Err(_) => marks.add_arrow(mv.from(), mv.to()),
        }
    }

    fn number_of(&self, square: Square) -> Option<u8> {
        square_number(square).filter(|_| self.rules().has(RuleOption::Numbers))
    }
}
