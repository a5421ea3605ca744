//! Finding the move that a text names.

use board_core::{Bitboard, Square};

use super::language::Alphabet;
use super::san_quick::short_word;
use super::written::{Plain, Written};
use super::{Judge, Language, ParseMoveError, typed};
use crate::position::Castling;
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
            None => parse_any(self, text, language),
        }
    }
}

/// Reads every form, without the fast path.
#[inline(never)]
pub(crate) fn parse_any<J: Judge>(
    position: &J,
    text: &str,
    language: Language,
) -> Result<Move, J::Error> {
    match Written::scan(text.as_bytes(), language) {
        Some(written) => resolve(position, written),
        None => parse_typed(position, text, language),
    }
}

#[cold]
pub(crate) fn parse_typed<J: Judge>(
    position: &J,
    text: &str,
    alphabet: impl Alphabet,
) -> Result<Move, J::Error> {
    let clean = typed::tidy(text, alphabet)?;
    match Written::scan(clean.as_str().as_bytes(), alphabet) {
        Some(written) => resolve(position, written),
        None => Err(typed::fault(clean.as_str(), alphabet).into()),
    }
}

#[inline(always)]
fn resolve<J: Judge>(position: &J, written: Written) -> Result<Move, J::Error> {
    match written {
        Written::Plain(plain) => plain_move(position, &plain),
        Written::Castling(side) => castling_move(position, side),
        Written::Null => Err(IllegalMove::NullMove.into()),
    }
}

/// The move, or why there is none, by trying each piece that the text may mean.
#[inline(never)]
fn plain_move<J: Judge>(position: &J, plain: &Plain) -> Result<Move, J::Error> {
    let (board, to) = (position.board(), plain.to);
    let mv: Move = match (plain.role, plain.origins.first()) {
        (None, Some(from)) if !plain.origins.more_than_one() => {
            board.respelt(plain.move_from(from))
        }
        (role, _) => plain.move_from(only_mover(position, role.unwrap_or(Role::Pawn), plain)?),
    };
    let verdict = position.judge(mv);
    let takes: bool = match verdict {
        Ok(()) => board.is_capture(mv),
        Err(error) if J::chess_reason(error) == Some(IllegalMove::PromotionMissing) => {
            board.occupied().contains(to)
        }
        Err(error) => return Err(error),
    };
    if plain.says_capture && !takes {
        return Err(IllegalMove::NothingToTake { square: to }.into());
    }
    verdict.map(|()| mv)
}

/// The one piece that fits the text and may make the move, once any promotion is chosen.
fn only_mover<J: Judge>(position: &J, role: Role, plain: &Plain) -> Result<Square, J::Error> {
    let (mut legal, mut reason) = (Bitboard::EMPTY, None);
    for from in candidates(position, role, plain) {
        match position.judge(plain.move_from(from)).map_err(|error| (J::chess_reason(error), error))
        {
            Ok(()) | Err((Some(IllegalMove::PromotionMissing), _)) => legal |= from,
            // A piece that gets there but may not is more likely the one meant.
            Err((Some(IllegalMove::Blocked { .. }), _)) if reason.is_some() => {}
            Err((_, error)) => reason = Some(error),
        }
    }
    if legal.more_than_one() {
        return Err(ParseMoveError::Ambiguous { role, from: legal, to: plain.to }.into());
    }
    legal.first().ok_or_else(|| reason.unwrap_or_else(|| no_mover(position, role, plain).into()))
}

fn no_mover(position: &impl Judge, role: Role, plain: &Plain) -> IllegalMove {
    let (board, from, to) = (position.board(), plain.origins, plain.to);
    let king: Square = board.king(board.turn());
    let castling = board.castling_meant_by(Move::new(king, to)).filter(|&way| {
        role == Role::King && from.contains(king) && position.judge(way.to_move()).is_ok()
    });
    castling.map_or(IllegalMove::NoSuchPiece { role, from, to }, IllegalMove::miswritten)
}

/// Our pieces that fit the text and move in a way that leads to its square.
fn candidates(position: &impl Judge, role: Role, plain: &Plain) -> Bitboard {
    let board: &Position = position.board();
    let mut pieces = board.pieces(board.turn(), role) & plain.origins;
    if role == Role::Pawn && plain.origins == Bitboard::FULL {
        // `b5` never takes, and `xb5` always does.
        let file = Bitboard::from(plain.to.file());
        pieces &= if plain.says_capture { !file } else { file };
    }
    // `Kh1` is never castling.
    let fits = |&from: &Square| {
        position.pattern(role, from).contains(plain.to)
            && board.castling_of(Move::new(from, plain.to)).is_none()
    };
    pieces.iter().filter(fits).collect()
}

fn castling_move<J: Judge>(position: &J, side: CastlingSide) -> Result<Move, J::Error> {
    let (board, us) = (position.board(), position.board().turn());
    let rook = board.castling_rook(us, side).ok_or(IllegalMove::NoCastlingRight { side })?;
    let mv: Move = Castling { king: board.king(us), rook }.to_move();
    position.judge(mv).map(|()| mv)
}
