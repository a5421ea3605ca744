//! The same position, seen from the other side.

use super::geometry::turned;
use super::{Board, Position};

impl Position {
    /// The position with White and Black exchanged: the board is turned round, and the other side
    /// is to move. It has the same moves, turned round. A mirror image would stand on the squares
    /// that are not played on, so there is none.
    ///
    /// ```
    /// use dama_rules::Position;
    ///
    /// let position: Position = "W:WKa1:Bb6".parse()?;
    /// assert_eq!(position.colors_swapped().to_string(), "B:Wg3:BKh8");
    /// # Ok::<(), dama_rules::FenError>(())
    /// ```
    #[must_use]
    pub fn colors_swapped(&self) -> Position {
        let Board { us, them, kings, huffable, turn, .. } = self.board;
        let [us, them, kings, huffable] = [us, them, kings, huffable].map(turned);
        Position::from_board(Board { us, them, kings, huffable, turn: !turn, ..self.board })
    }
}
