//! What a board on screen asks: where a piece may go, and which move a dragged piece makes.

use board_core::{Bitboard, Filter, Square};

use crate::movegen::{Judge, debtors};
use crate::notation::Candidates;
use crate::{IllegalMove, Move, Position};

/// What a piece that was moved from one square to another may mean: see
/// [`Position::move_between`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveChoice {
    /// This legal move.
    Move(Move),
    /// The player must choose among legal moves that have the same ends and take different pieces.
    /// [`Position::route`] tells the way of each.
    Route(Candidates),
}

impl Position {
    /// The move of a piece that is dragged, or clicked, from its square to the one where it ends.
    /// To take a capture jump by jump, see [`begin_move`](Self::begin_move); for a huff,
    /// [`huff`](Self::huff).
    ///
    /// ```
    /// use dama_rules::{MoveChoice, Position, Rules, Square};
    ///
    /// let position = Position::from_fen("W:Wc1:Bb2,d2,b4,d4", Rules::CZECH)?;
    /// let MoveChoice::Route(captures) = position.move_between(Square::C1, Square::C5)? else {
    ///     panic!("the man can go by a3 or by e3");
    /// };
    /// assert_eq!(captures.moves().len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `to` is not one of the piece's [`destinations`](Self::destinations).
    pub fn move_between(&self, from: Square, to: Square) -> Result<MoveChoice, IllegalMove> {
        let candidates = Candidates::between(self, from, to);
        match *candidates.moves() {
            [] => {
                let judge = Judge::new(self);
                let capture = judge.any_capture(from, &[to]);
                capture.unwrap_or_else(|| judge.direct_move(from, to)).map(MoveChoice::Move)
            }
            [mv] => Ok(MoveChoice::Move(mv)),
            _ => Ok(MoveChoice::Route(candidates)),
        }
    }

    /// The pieces that have a legal move: those with any [`destinations`](Self::destinations).
    #[must_use]
    pub fn movable(&self) -> Bitboard {
        self.legal_moves().iter().filter(|mv| !mv.is_huff()).map(|mv| mv.from()).collect()
    }

    /// The pieces that owe a capture: a whole capture by any one of them pays the debt. Without
    /// huffing no other piece may move; with it, these are at fault after a plain move. Under
    /// `optional-captures` there are none.
    #[must_use]
    pub fn owing_capture(&self) -> Bitboard {
        debtors(&self.board)
    }

    /// The squares on which a move of the piece on `from` may end: `from` itself if a capture leads
    /// round to it. Empty unless the piece's side is to move.
    #[must_use]
    pub fn destinations(&self, from: Square) -> Bitboard {
        let moves = self.legal_moves_matching(Filter::ALL.starting_on(from));
        moves.iter().filter(|mv| !mv.is_huff()).map(|mv| mv.to()).collect()
    }

    /// The squares to which the waiting side may queue a move of its piece on `from`: its
    /// [`destinations`](Self::destinations) after any legal turn of the opponent, with or without
    /// a huff. When the turn comes, give the two squares to [`move_between`](Self::move_between).
    #[must_use]
    pub fn premoves(&self, from: Square) -> Bitboard {
        let mut squares = Bitboard::EMPTY;
        for &mv in self.legal_moves().iter() {
            let child = self.after(mv);
            squares |= if mv.is_huff() { child.premoves(from) } else { child.destinations(from) };
        }
        squares
    }
}
