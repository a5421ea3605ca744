//! King of the hill: a king that reaches the middle wins.

use super::Rules;
use crate::variant::{Outcome, Position, Reason};
use crate::{Bitboard, Color};

/// d4, e4, d5 and e5. Two kings on it would touch.
pub(in crate::variant) const HILL: Bitboard = Bitboard(0x0000_0018_1800_0000);

pub(in crate::variant) struct KingOfTheHill;

impl Rules for KingOfTheHill {
    #[inline]
    fn own_ending(position: &Position) -> Option<Outcome> {
        let king = position.piece_at((position.chess.board.kings() & HILL).first()?)?;
        Outcome::new(Some(king.color), Reason::Hill)
    }

    fn cannot_win(_: &Position, _: Color) -> bool {
        false
    }
}
