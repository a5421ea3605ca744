//! Pictures of a position.

mod pieces;

use board_core::diagram::Drawable;
use board_core::internal::{Marks, Scene, forward};
use board_core::{Bitboard, Square};

use crate::{Move, Position, Rules, Setup};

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
        let mut scene = Scene::new(|at| self.piece_at(at).map(pieces::figure));
        mark_board(self.rules(), self.huffable(), &mut scene.marks);
        scene.of(*self)
    }
}

impl Setup {
    /// A picture of the pieces, wherever they stand, with those marked that are said to be
    /// huffable. It takes every mark but those of a move.
    pub fn diagram(&self) -> board_core::diagram::Diagram<Setup> {
        let mut scene = Scene::new(|at| self.piece_at(at).map(pieces::figure));
        mark_board(self.get_rules(), self.get_huffable(), &mut scene.marks);
        scene.of(*self)
    }
}

fn mark_board(rules: Rules, huffable: Bitboard, marks: &mut Marks) {
    (marks.playable, marks.huffable) = (rules.playing_squares(), huffable);
    if rules.notation().numbers {
        marks.numbers = Square::ALL.map(|square| rules.square_number(square));
    }
}

impl Drawable for Position {
    forward!(fn diagram(&self) -> Diagram);

    fn mark_last_move(mv: Move, marks: &mut Marks) {
        marks.last_move |= Bitboard::from(mv.from()) | mv.to();
        marks.taken |= mv.victims();
    }

    fn mark_next_move(&self, mv: Move, marks: &mut Marks) {
        let Ok(route) = self.route(mv) else { return marks.add_arrow(mv.from(), mv.to()) };
        marks.add_route(&route);
        marks.victims |= mv.victims();
    }
}
