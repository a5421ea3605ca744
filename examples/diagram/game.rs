//! The calls that the games have under the same names, for code that draws any.

use board_core::diagram::Drawable;
use board_core::{Bitboard, Playable, Square};
use board_examples::Language;
use chess_rules::{PieceLetters, variant};

pub(crate) trait Shown: Drawable + Playable {
    fn read_move(
        &self,
        text: &str,
        _: Language,
        _: Option<&PieceLetters>,
    ) -> Result<Self::Move, Self::ParseMoveError> {
        self.parse_move(text)
    }

    /// The move between two squares, or those among which the player would choose.
    fn dragged(&self, from: Square, to: Square) -> Result<Vec<Self::Move>, Self::IllegalMove>;

    fn premoves(&self, from: Square) -> Bitboard;

    fn end_of(mv: Self::Move) -> Square;
}

impl Shown for chess_rules::Position {
    fn read_move(
        &self,
        text: &str,
        language: Language,
        letters: Option<&PieceLetters>,
    ) -> Result<Self::Move, Self::ParseMoveError> {
        match letters {
            Some(letters) => letters.parse_move(self, text),
            None => self.parse_move_in(text, language),
        }
    }

    fn dragged(&self, from: Square, to: Square) -> Result<Vec<Self::Move>, Self::IllegalMove> {
        Ok(match self.move_between(from, to)? {
            chess_rules::MoveChoice::Move(mv) => vec![mv],
            chess_rules::MoveChoice::Promotion(moves) => moves.to_vec(),
        })
    }

    fn premoves(&self, from: Square) -> Bitboard {
        self.premoves(from)
    }

    fn end_of(mv: Self::Move) -> Square {
        mv.to()
    }
}

impl Shown for variant::Position {
    fn read_move(
        &self,
        text: &str,
        language: Language,
        letters: Option<&PieceLetters>,
    ) -> Result<Self::Move, Self::ParseMoveError> {
        match letters {
            Some(letters) => self.parse_move_with(text, letters),
            None => self.parse_move_in(text, language),
        }
    }

    fn dragged(&self, from: Square, to: Square) -> Result<Vec<Self::Move>, Self::IllegalMove> {
        Ok(match self.move_between(from, to)? {
            variant::MoveChoice::Move(mv) => vec![mv],
            variant::MoveChoice::Promotion(moves) => moves.to_vec(),
        })
    }

    fn premoves(&self, from: Square) -> Bitboard {
        self.premoves(from)
    }

    fn end_of(mv: Self::Move) -> Square {
        mv.to()
    }
}

impl Shown for dama_rules::Position {
    fn dragged(&self, from: Square, to: Square) -> Result<Vec<Self::Move>, Self::IllegalMove> {
        Ok(match self.move_between(from, to)? {
            dama_rules::MoveChoice::Move(mv) => vec![mv],
            dama_rules::MoveChoice::Route(captures) => captures.moves().to_vec(),
        })
    }

    fn premoves(&self, from: Square) -> Bitboard {
        self.premoves(from)
    }

    fn end_of(mv: Self::Move) -> Square {
        mv.to()
    }
}
