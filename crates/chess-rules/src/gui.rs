//! What a board on screen asks: where a piece may go, and which move a dragged piece makes.

use board_core::{Bitboard, Filter, Square};

use crate::{IllegalMove, Move, Position, Role};

/// What a piece that was moved from one square to another may mean: see
/// [`Position::move_between`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveChoice {
    /// This legal move.
    Move(Move),
    /// The player must choose what the pawn becomes. All four moves are legal, and are in the order
    /// of [`Role::PROMOTIONS`].
    Promotion([Move; 4]),
}

impl Position {
    /// The move of a piece that is dragged, or clicked, from one square to another.
    ///
    /// The king castles when it is put on its rook, or on the square where it ends. In Chess960
    /// that square may be one step away, and then means the step.
    ///
    /// ```
    /// use chess_rules::{MoveChoice, Position, Square};
    ///
    /// let position: Position = "4k3/1P6/8/8/8/8/8/4K2R w K -".parse()?;
    /// let castling = MoveChoice::Move("e1g1".parse()?);
    /// assert_eq!(position.move_between(Square::E1, Square::H1)?, castling);
    /// assert!(matches!(position.move_between(Square::B7, Square::B8)?, MoveChoice::Promotion(_)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `to` is not one of the piece's [`destinations`](Self::destinations).
    pub fn move_between(&self, from: Square, to: Square) -> Result<MoveChoice, IllegalMove> {
        let mv: Move = self.dragged(from, to)?;
        match self.validate(mv) {
            Err(IllegalMove::PromotionMissing) => {
                Ok(MoveChoice::Promotion(Role::PROMOTIONS.map(|role| mv.promoting_to(role))))
            }
            verdict => verdict.map(|()| MoveChoice::Move(mv)),
        }
    }

    /// The move that a drag means, legal or not, without a promotion.
    pub(crate) fn dragged(&self, from: Square, to: Square) -> Result<Move, IllegalMove> {
        let mv = Move::new(from, to);
        if mv.is_null() {
            // The bits of a1 to a1 are those of the null move, which no piece makes.
            let role: Role = self.mover(Move::new(from, Square::H8))?;
            return Err(IllegalMove::WrongPattern { role, from, to });
        }
        Ok(self.respelt(mv))
    }

    /// The pieces that have a legal move: those with any [`destinations`](Self::destinations).
    #[must_use]
    pub fn movable(&self) -> Bitboard {
        self.legal_moves().iter().map(|mv| mv.from()).collect()
    }

    /// The squares to which [`move_between`](Self::move_between) takes the piece on `from`; for a
    /// king that may castle, its rook's among them. Empty unless the piece's side is to move.
    #[must_use]
    pub fn destinations(&self, from: Square) -> Bitboard {
        let moves = self.legal_moves_matching(Filter::ALL.starting_on(from));
        moves.iter().flat_map(|&mv| self.drag_ends(mv)).collect()
    }

    /// The squares to which a piece may be dragged to make a legal move.
    pub(crate) fn drag_ends(&self, mv: Move) -> Bitboard {
        let mut squares = Bitboard::from(mv.to());
        if let Some(castling) = self.castling_of(mv) {
            squares |= castling.rook;
            squares.extend(Some(castling.king_to()).filter(|&end| mv.from().distance(end) > 1));
        }
        squares
    }

    /// The squares to which the waiting side may queue a move of its piece on `from`: its
    /// [`destinations`](Self::destinations) after any legal move of the opponent. When the turn
    /// comes, give the two squares to [`move_between`](Self::move_between).
    ///
    /// ```
    /// use chess_rules::{Position, Square};
    ///
    /// // Black can queue the recapture on d5, but not a move onto a pawn that cannot be taken.
    /// let position: Position = "3qk3/4p3/8/3p4/4P3/8/8/4K3 w - -".parse()?;
    /// assert!(position.premoves(Square::D8).contains(Square::D5));
    /// assert!(!position.premoves(Square::D8).contains(Square::E7));
    /// # Ok::<(), chess_rules::FenError>(())
    /// ```
    #[must_use]
    pub fn premoves(&self, from: Square) -> Bitboard {
        self.legal_moves().iter().flat_map(|&mv| self.after(mv).destinations(from)).collect()
    }
}
