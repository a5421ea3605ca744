//! SAN: that of chess under the variant's own judgement, and drops.

use board_core::internal::Text;

use super::{ParseMoveError, drops};
use crate::notation::Judge;
use crate::notation::san_quick::short_word;
use crate::notation::san_read::{parse_any, parse_typed};
use crate::notation::san_write::{push_letter, push_move};
use crate::variant::position::Action;
use crate::variant::rules::{Rules, with_rules};
use crate::variant::{IllegalMove, Move, Position};
use crate::{Bitboard, Language, MoveText, PieceLetters, Role, Square, Style};

impl Position {
    /// The legal move that `text` names, in any form that [chess](crate::Position::parse_move) reads,
    /// or as a drop: `N@f3`, and for a pawn `P@e4` or `@e4`.
    ///
    /// # Errors
    /// If the text is no move, fits several, or names an illegal one.
    #[inline]
    pub fn parse_move(&self, text: &str) -> Result<Move, ParseMoveError> {
        self.parse_move_in(text, Language::English)
    }

    /// [`parse_move`](Self::parse_move) with the piece letters of `language`.
    ///
    /// # Errors
    /// As for `parse_move`.
    pub fn parse_move_in(&self, text: &str, language: Language) -> Result<Move, ParseMoveError> {
        let quick =
            short_word(text).and_then(|bytes| self.parse_quickly(bytes, text.len(), language));
        if let Some(mv) = quick {
            return Ok(mv);
        }
        if self.takes_for_drop(text, language) {
            return self.parse_drop(text, language);
        }
        parse_any(self, text, language).map(Into::into).map_err(|error| self.explained(error))
    }

    /// [`parse_move`](Self::parse_move) with the caller's own piece letters, as
    /// [`PieceLetters::parse_move`] reads a move of chess.
    ///
    /// # Errors
    /// As for `parse_move`.
    pub fn parse_move_with(
        &self,
        text: &str,
        letters: &PieceLetters,
    ) -> Result<Move, ParseMoveError> {
        if self.takes_for_drop(text, letters) {
            return self.parse_drop(text, letters);
        }
        parse_typed(self, text, letters).map(Into::into).map_err(|error| self.explained(error))
    }

    /// The fast path: a legal drop or plain move, in the first `length` bytes and standard spelling.
    #[inline]
    pub(in crate::variant) fn parse_quickly(
        &self,
        bytes: [u8; 8],
        length: usize,
        language: Language,
    ) -> Option<Move> {
        if bytes[0] == b'@' || bytes[1] == b'@' {
            return drops::scan(&bytes[..length], language).filter(|&mv| self.is_legal(mv));
        }
        if with_rules!(self.variant(), |R| R::MOVES_AS_CHESS) {
            self.ensure_going().ok()?;
            return self.chess.parse_quickly(bytes, length, language).map(Into::into);
        }
        let (_, from, to) = self.chess.only_plain_mover(bytes, length, language)?;
        Some(Move::new(from, to)).filter(|&mv| self.is_legal(mv))
    }

    /// An error of the shared reader, which may find a move illegal before it asks the variant.
    pub(in crate::variant) fn explained(&self, error: ParseMoveError) -> ParseMoveError {
        let ParseMoveError::Illegal(reason) = error else { return error };
        self.ensure_going().err().unwrap_or_else(|| self.in_own_words(reason)).into()
    }

    /// A legal move in SAN, with `+` for a check. As on lichess, `#` marks every move after which
    /// somebody has won, and a pawn's drop has its letter: `P@e4`.
    ///
    /// # Errors
    /// Says why any other move is illegal.
    #[inline]
    pub fn notate(&self, mv: Move) -> Result<MoveText, IllegalMove> {
        self.notate_with(mv, Style::SAN)
    }

    /// [`notate`](Self::notate) in another style.
    ///
    /// # Errors
    /// As for `notate`.
    pub fn notate_with(&self, mv: Move, style: Style) -> Result<MoveText, IllegalMove> {
        self.validate(mv)?;
        let mut text = Text::new();
        match mv.action() {
            Action::Move(mv) => push_move(self, &mut text, mv, style),
            Action::Drop(role) => {
                push_letter(&mut text, style.language.letter(role));
                text.push(b'@');
                text.push_square(mv.to());
            }
        }
        let after: Position = self.after(mv);
        if after.ending_without_moves().is_some_and(|ending| ending.winner().is_some()) {
            text.push(b'#');
        } else if after.is_check() {
            text.push(b'+');
        }
        Ok(text.finish())
    }
}

impl Judge for Position {
    type Error = ParseMoveError;

    #[inline(always)]
    fn board(&self) -> &crate::Position {
        &self.chess
    }

    fn judge(&self, mv: crate::Move) -> Result<(), ParseMoveError> {
        Ok(self.validate(mv.into())?)
    }

    #[cfg(feature = "alloc")]
    fn judge_pass(&self) -> Result<(), ParseMoveError> {
        Ok({ *self }.play_null()?)
    }

    fn in_chess(error: ParseMoveError) -> Option<crate::ParseMoveError> {
        match error {
            ParseMoveError::Chess(error) => Some(error),
            ParseMoveError::Illegal(IllegalMove::Chess(reason)) => Some(reason.into()),
            ParseMoveError::Illegal(IllegalMove::PromotionMissing) => {
                Some(crate::IllegalMove::PromotionMissing.into())
            }
            _ => None,
        }
    }

    fn pattern(&self, role: Role, from: Square) -> Bitboard {
        with_rules!(self.variant(), |R| R::pattern(&self.chess, role, from))
    }
}
