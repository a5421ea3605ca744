//! Who cannot win at atomic.

use crate::{Color, Position};

/// A bare king cannot take.
pub(in crate::variant) fn cannot_win(chess: &Position, color: Color) -> bool {
    (chess.by_color(color) - chess.board.kings()).is_empty()
}
