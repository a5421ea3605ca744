//! The moves of a record: the legal ones, and a [late huff](Position::late_huff).

use super::written::Written;
use crate::{IllegalMove, Move, MoveText, ParseMoveError, Position};

impl Position {
    /// [`parse_move`](Self::parse_move) for a record.
    #[inline]
    pub(crate) fn parse_recorded(&self, text: &str) -> Result<Move, ParseMoveError> {
        self.parse_move(text).or_else(|error| {
            let written = Written::read(text, self.rules()).map_err(|_| error)?;
            let [square] = *written.squares else { return Err(error) };
            self.late_huff(square).ok_or(error)
        })
    }

    /// [`notate`](Self::notate) for a record.
    pub(crate) fn notate_recorded(&self, mv: Move) -> Result<MoveText, IllegalMove> {
        match self.late_huff(mv.from()) {
            Some(huff) if huff == mv => Ok(self.notate_among(mv, &[])),
            _ => self.notate(mv),
        }
    }
}
