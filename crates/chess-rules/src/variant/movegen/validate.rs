//! Judging one move, and playing it.

use super::IllegalMove;
use crate::movegen::validate::refuse;
use crate::variant::position::Action;
use crate::variant::rules::{Rules, with_rules};
use crate::variant::{Move, Outcome, Position};

impl Position {
    /// Plays a legal move.
    ///
    /// # Errors
    /// Says why any other move is illegal, and changes nothing.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.validate(mv)?;
        self.play_unchecked(mv);
        Ok(())
    }

    /// The position after a legal move. This one stays as it is.
    ///
    /// # Errors
    /// Says why any other move is illegal.
    #[inline]
    pub fn played(&self, mv: Move) -> Result<Position, IllegalMove> {
        let mut next: Position = *self;
        next.play(mv).map(|()| next)
    }

    /// Passes the turn, as engines and analysts do, even where a capture is owed. It counts as a
    /// move in both counters.
    ///
    /// # Errors
    /// When in check, or once the variant's own goal has ended the game; then nothing changes.
    pub fn play_null(&mut self) -> Result<(), IllegalMove> {
        self.ensure_going()?;
        refuse(self.checkers(), |by| crate::IllegalMove::StillInCheck { by })?;
        self.play_unchecked(Move::NULL);
        Ok(())
    }

    /// Plays a move that is known to be legal, or [`Move::NULL`] where
    /// [`play_null`](Self::play_null) would.
    ///
    /// Any other move may panic or leave a position that makes no sense, but never causes undefined
    /// behaviour.
    pub fn play_unchecked(&mut self, mv: Move) {
        match mv.action() {
            Action::Drop(role) => self.play_drop(role, mv.to()),
            Action::Move(pass) if pass.is_null() => self.chess.pass(),
            Action::Move(mv) => with_rules!(self.variant(), |R| R::play(self, mv)),
        }
    }

    /// Whether a move from anywhere, such as a transposition table, is legal here.
    #[inline]
    #[must_use]
    pub fn is_legal(&self, mv: Move) -> bool {
        self.validate(mv).is_ok()
    }

    /// Checks a move from anywhere.
    ///
    /// # Errors
    /// Says why the move is illegal.
    pub fn validate(&self, mv: Move) -> Result<(), IllegalMove> {
        self.ensure_going()?;
        match mv.action() {
            Action::Drop(role) => self.validate_drop(role, mv.to()),
            Action::Move(mv) => with_rules!(self.variant(), |R| R::validate(&self.chess, mv))
                .map_err(|reason| self.in_own_words(reason)),
        }
    }

    /// Whether a legal move gives check.
    #[inline]
    pub fn gives_check(&self, mv: Move) -> bool {
        self.after(mv).is_check()
    }

    #[inline]
    pub(in crate::variant) fn after(&self, mv: Move) -> Position {
        let mut child = *self;
        child.play_unchecked(mv);
        child
    }

    #[inline]
    pub(in crate::variant) fn ensure_going(&self) -> Result<(), IllegalMove> {
        let ending: Option<Outcome> = with_rules!(self.variant(), |R| R::own_ending(self));
        ending.map_or(Ok(()), |_| Err(IllegalMove::GameOver))
    }

    /// Chess says that a right to castle is lost where this side never had one.
    #[cold]
    pub(in crate::variant) fn in_own_words(&self, reason: IllegalMove) -> IllegalMove {
        let castles: bool = with_rules!(self.variant(), |R| R::castles(self.turn()));
        match reason {
            IllegalMove::Chess(crate::IllegalMove::NoCastlingRight { .. }) if !castles => {
                IllegalMove::NoCastling
            }
            _ => reason,
        }
    }
}
