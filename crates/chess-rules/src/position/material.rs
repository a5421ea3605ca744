//! Material with which no mate can be composed.

use board_core::{Bitboard, Color};

use super::Position;
use crate::Role;

impl Position {
    /// Whether `color` could not mate with the material on the board wherever it stood, even with
    /// the opponent's help.
    ///
    /// That is a lone king; a king and knight against a king with nothing but queens; and a king
    /// with bishops where all bishops are on one colour and there are no knights or pawns.
    pub fn has_insufficient_material(&self, color: Color) -> bool {
        let (pawns, knights) = (self.board.pawns(), self.board.knights());
        let army = self.by_color(color) - self.board.kings();
        if (army & (pawns | self.board.straight_sliders())).any() {
            return false;
        }
        if (army & knights).any() {
            // The mated king needs a piece of its own beside it that cannot take the knight.
            let blockers = self.by_color(!color) - self.board.kings() - self.by_role(Role::Queen);
            return !army.several() && blockers.is_empty();
        }
        let bishops = self.by_role(Role::Bishop);
        let one_color =
            (bishops & Bitboard::DARK).is_empty() || (bishops & Bitboard::LIGHT).is_empty();
        army.is_empty() || (one_color && (pawns | knights).is_empty())
    }
}
