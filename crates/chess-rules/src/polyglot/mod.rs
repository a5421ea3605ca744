//! The keys and moves of Polyglot opening books.

mod numbers;

use board_core::{Color, Square};

use self::numbers::NUMBERS;
use crate::{CastlingSide, IllegalMove, Move, Position, Role};

const CASTLING: usize = 768;
const EN_PASSANT: usize = 772;
const WHITE_TO_MOVE: usize = 780;

impl Position {
    /// The key under which a Polyglot opening book files this position, computed afresh.
    ///
    /// Unlike [`key`](Self::key), it counts en passant whenever a pawn stands ready to take, even
    /// if it is pinned.
    ///
    /// ```
    /// assert_eq!(chess_rules::Position::start().polyglot_key(), 0x463b_9618_1691_fc9c);
    /// ```
    #[doc(alias = "zobrist_hash")]
    pub fn polyglot_key(&self) -> u64 {
        let mut key = 0;
        for color in Color::ALL {
            for role in Role::ALL {
                let kind = 2 * role.index() + usize::from(color == Color::White);
                for square in self.pieces(color, role) {
                    key ^= NUMBERS[64 * kind + square.index()];
                }
            }
            for side in CastlingSide::ALL {
                if self.castling_rook(color, side).is_some() {
                    key ^= NUMBERS[CASTLING + 2 * color.index() + side as usize];
                }
            }
        }
        let has_taker = |&at: &Square| self.pawns_aimed_at(at).any();
        if let Some(square) = self.passed_square().filter(has_taker) {
            key ^= NUMBERS[EN_PASSANT + square.file().index()];
        }
        if self.turn() == Color::White { key ^ NUMBERS[WHITE_TO_MOVE] } else { key }
    }

    /// The move that the 16 bits of a Polyglot book's entry stand for.
    ///
    /// # Errors
    /// Says why it is illegal here.
    pub fn polyglot_move(&self, bits: u16) -> Result<Move, IllegalMove> {
        // Polyglot's fields are ours, with the two squares exchanged.
        self.resolve_uci(Move::from_bits(bits).ok_or(IllegalMove::NotAPromotion)?.transposed())
    }

    /// The 16 bits under which a Polyglot book files `mv`. Castling is the king's move onto its rook.
    ///
    /// # Errors
    /// Says why it is illegal here.
    pub fn polyglot_bits(&self, mv: Move) -> Result<u16, IllegalMove> {
        self.validate(mv)?;
        let written: Move = self.castling_of(mv).map_or(mv, |way| Move::new(way.king, way.rook));
        Ok(written.transposed().to_bits())
    }
}
