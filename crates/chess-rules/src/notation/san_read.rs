//! Finding the move that a text names.

use board_core::{Bitboard, Square};

use super::language::Alphabet;
use super::san_quick::short_word;
use super::written::{Plain, Written};
use super::{Language, ParseMoveError, typed};
use crate::position::{Castling, Code, pattern};
use crate::{CastlingSide, IllegalMove, Move, Position, Role};

impl Position {
    /// The legal move that `text` names, in SAN, long algebraic or UCI, with English letters or
    /// figurines.
    ///
    /// It takes what people type: `0-0`, `e8Q`, `ed5`, `nf3`, needless disambiguation, `e.p.`, `!?`,
    /// a move number in front.
    /// Check marks are not verified, but an `x` must take something.
    ///
    /// ```
    /// use chess_rules::Position;
    ///
    /// let position = Position::start();
    /// for text in ["Nf3", "Ng1-f3", "g1f3", "♘f3!?"] {
    ///     assert_eq!(position.parse_move(text)?.to_string(), "g1f3");
    /// }
    /// let error = position.parse_move("Bc4").unwrap_err();
    /// assert_eq!(error.to_string(), "the piece on e2 is in the way");
    /// # Ok::<(), chess_rules::ParseMoveError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is no move, fits several, or names an illegal one. A null move (`--`, `Z0`,
    /// `0000`) is [`IllegalMove::NullMove`].
    #[doc(alias("to_move", "parse_san_move", "from_san"))]
    #[inline]
    pub fn parse_move(&self, text: &str) -> Result<Move, ParseMoveError> {
        self.parse_move_in(text, Language::English)
    }

    /// [`parse_move`](Self::parse_move) with the piece letters of `language`.
    ///
    /// # Errors
    /// As for `parse_move`.
    pub fn parse_move_in(&self, text: &str, language: Language) -> Result<Move, ParseMoveError> {
        match short_word(text).and_then(|bytes| self.parse_quickly(bytes, text.len(), language)) {
            Some(mv) => Ok(mv),
            None => self.parse_any(text, language),
        }
    }

    /// Reads every form, without the fast path.
    #[inline(never)]
    pub(crate) fn parse_any(&self, text: &str, language: Language) -> Result<Move, ParseMoveError> {
        match Written::scan(text.as_bytes(), language) {
            Some(written) => self.resolve(written),
            None => self.parse_typed(text, language),
        }
    }

    #[cold]
    pub(super) fn parse_typed(
        &self,
        text: &str,
        alphabet: impl Alphabet,
    ) -> Result<Move, ParseMoveError> {
        let clean = typed::tidy(text, alphabet)?;
        match Written::scan(clean.as_str().as_bytes(), alphabet) {
            Some(written) => self.resolve(written),
            None => Err(typed::fault(clean.as_str(), alphabet)),
        }
    }

    #[inline(always)]
    fn resolve(&self, written: Written) -> Result<Move, ParseMoveError> {
        match written {
            Written::Plain(plain) => self.plain_move(&plain),
            Written::Castling(side) => Ok(self.castling_move(side)?),
            Written::Null => Err(IllegalMove::NullMove.into()),
        }
    }

    /// The move, or why there is none, by trying each piece that the text may mean.
    #[inline(never)]
    fn plain_move(&self, plain: &Plain) -> Result<Move, ParseMoveError> {
        let to = plain.to;
        let from_to = |from| match plain.promotion {
            Some(role) => Move::new(from, to).promoting_to(role),
            None => Move::new(from, to),
        };
        let checked = match (plain.role, plain.origins.first()) {
            (None, Some(from)) if !plain.origins.more_than_one() => self.resolve_uci(from_to(from)),
            (role, _) => {
                let mv = from_to(self.only_mover(role.unwrap_or(Role::Pawn), plain, from_to)?);
                self.validate(mv).map(|()| mv)
            }
        };
        let takes = match checked {
            Ok(mv) => self.is_capture(mv),
            Err(IllegalMove::PromotionMissing) => self.occupied().contains(to),
            Err(reason) => return Err(reason.into()),
        };
        if plain.says_capture && !takes {
            return Err(IllegalMove::NothingToTake { square: to }.into());
        }
        Ok(checked?)
    }

    /// The one piece that fits the text and may make the move, once any promotion is chosen.
    fn only_mover(
        &self,
        role: Role,
        plain: &Plain,
        from_to: impl Fn(Square) -> Move,
    ) -> Result<Square, ParseMoveError> {
        let (mut legal, mut reason) = (Bitboard::EMPTY, None);
        for from in self.candidates(role, plain) {
            match self.validate(from_to(from)) {
                Ok(()) | Err(IllegalMove::PromotionMissing) => legal |= from,
                // A piece that gets there but may not is more likely the one meant.
                Err(IllegalMove::Blocked { .. }) if reason.is_some() => {}
                Err(error) => reason = Some(error),
            }
        }
        if legal.more_than_one() {
            return Err(ParseMoveError::Ambiguous { role, from: legal, to: plain.to });
        }
        legal.first().ok_or_else(|| reason.unwrap_or_else(|| self.no_mover(role, plain)).into())
    }

    fn no_mover(&self, role: Role, plain: &Plain) -> IllegalMove {
        let (from, to, king) = (plain.origins, plain.to, self.king(self.turn()));
        let castling = self.castling_meant_by(Move::new(king, to)).filter(|&way| {
            role == Role::King && from.contains(king) && self.validate_castling(way).is_ok()
        });
        castling.map_or(IllegalMove::NoSuchPiece { role, from, to }, IllegalMove::miswritten)
    }

    /// Our pieces that fit the text and move in a way that leads to its square.
    fn candidates(&self, role: Role, plain: &Plain) -> Bitboard {
        let mut pieces = self.pieces(self.turn(), role) & plain.origins;
        if role == Role::Pawn && plain.origins == Bitboard::FULL {
            // `b5` never takes, and `xb5` always does.
            let file = Bitboard::from(plain.to.file());
            pieces &= if plain.says_capture { !file } else { file };
        }
        // `Kh1` is never castling.
        let fits = |&from: &Square| {
            pattern(self.turn(), Code::of(role), from).contains(plain.to)
                && (self.castling_of(Move::new(from, plain.to)).is_none())
        };
        pieces.iter().filter(fits).collect()
    }

    fn castling_move(&self, side: CastlingSide) -> Result<Move, IllegalMove> {
        let rook =
            self.castling_rook(self.turn(), side).ok_or(IllegalMove::NoCastlingRight { side })?;
        let castling = Castling { king: self.king(self.turn()), rook };
        self.validate_castling(castling).map(|()| castling.to_move())
    }
}
