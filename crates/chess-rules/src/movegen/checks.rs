//! The moves that give check without taking or promoting.

use board_core::{Bitboard, Filter, Square, attacks};

use super::MoveList;
use crate::{Move, Position};

impl Position {
    /// The moves of [`Filter::NON_TACTICAL`] that give check: directly, by discovery or by castling.
    ///
    /// ```
    /// use chess_rules::Position;
    ///
    /// let position: Position = "5k2/8/8/8/8/8/8/4K2R w K - 0 1".parse()?;
    /// assert_eq!(position.quiet_checks().len(), 3); // Rf1, Rh8 and O-O
    /// # Ok::<(), chess_rules::FenError>(())
    /// ```
    #[must_use]
    pub fn quiet_checks(&self) -> MoveList {
        let king: Square = self.king(!self.turn());
        let checking_squares = attacks::queen(king, self.occupied()) | attacks::knight(king);
        // From elsewhere, only a piece that uncovers a line or castles can give check.
        let castling_king = self.rights & self.board.kings();
        let special = (self.slider_blockers(king, self.ours) | castling_king) & self.ours;
        let targets = if special.any() { Bitboard::FULL } else { checking_squares };
        let mut moves = self.legal_moves_matching(Filter::NON_TACTICAL.ending_on(targets));
        moves.retain(|&mv: &Move| {
            (checking_squares.contains(mv.to()) || special.contains(mv.from()))
                && self.gives_check(mv)
        });
        moves
    }
}
