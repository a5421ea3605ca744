//! Writing a move as players do.

use board_core::Square;
use board_core::internal::Text;

use crate::movegen::Judge;
use crate::rules::push_square;
use crate::{IllegalMove, Move, Position, Route};

impl Position {
    /// Writes a legal move as the position's rules do: by its two ends, or by every landing
    /// square if another move would be written the same.
    ///
    /// ```
    /// use dama_rules::{Position, Rules};
    ///
    /// let position = Position::start(Rules::ENGLISH);
    /// assert_eq!(position.notate(position.parse_move("f6-e5")?)?, "11-15");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the move is not legal.
    #[doc(alias("from_move", "display_san_move"))]
    pub fn notate(&self, mv: Move) -> Result<MoveText, IllegalMove> {
        let legal = self.legal_moves();
        if !legal.contains(&mv) {
            return Err(Judge::new(self).why_not(mv));
        }
        Ok(self.notate_among(mv, &legal))
    }

    pub(super) fn notate_among(&self, mv: Move, legal: &[Move]) -> MoveText {
        let ends = (mv.from(), mv.to());
        let sign_of = |mv: Move| match mv.is_capture() {
            true if mv.is_huff() => b'x',
            true => self.rules().notation().capture_sign,
            false => b'-',
        };
        let sign: u8 = sign_of(mv);
        let is_rival =
            |&other: &Move| other != mv && has_ends(other, ends) && sign_of(other) == sign;
        let squares = if mv.is_huff() || (mv.is_capture() && legal.iter().any(is_rival)) {
            self.route_of_legal(mv)
        } else {
            Route::EMPTY.then(mv.from()).then(mv.to())
        };
        let mut text = Text::new();
        for (index, &square) in squares.iter().enumerate() {
            text.push_if(index > 0 || mv.is_huff(), sign);
            push_square(&mut text, square, self.rules());
        }
        text.finish()
    }
}

pub(super) fn has_ends(mv: Move, ends: (Square, Square)) -> bool {
    (mv.from(), mv.to()) == ends && !mv.is_huff()
}

/// A move as [`Position::notate`] writes it. It needs no allocator, and dereferences to `str`.
// Thirteen squares and twelve signs are 38 bytes.
pub type MoveText = board_core::MoveText<40>;
