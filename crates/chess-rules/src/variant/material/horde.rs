//! Who cannot win at horde.

use crate::{Color, Position};

/// The horde cannot win once it is gone. Black can always take it.
pub(in crate::variant) fn cannot_win(chess: &Position, color: Color) -> bool {
    chess.by_color(color).is_empty()
}
