//! The same position, seen another way.

use board_core::{Bitboard, Color, Square};

use super::{Position, Setup};

impl Position {
    /// The position with White and Black exchanged: the ranks are flipped, and the other side is to
    /// move. It has the same moves, flipped, and the same counters.
    ///
    /// ```
    /// use chess_rules::Position;
    ///
    /// let position: Position = "4k3/8/8/8/8/8/4P3/R3K3 w Q - 0 1".parse()?;
    /// assert_eq!(position.colors_swapped().to_string(), "r3k3/4p3/8/8/8/8/8/4K3 b q - 0 1");
    /// # Ok::<(), chess_rules::FenError>(())
    /// ```
    #[must_use]
    pub fn colors_swapped(&self) -> Position {
        self.transformed(Square::flip_rank, Color::opponent, self.castling_rooks().flip_ranks())
    }

    /// The position with the a- and h-files exchanged, and so on. Castling rights are dropped, since
    /// castling has no mirror image.
    #[must_use]
    pub fn mirrored(&self) -> Position {
        let mirrored = |square: Square| Square::wrapping(square.index() ^ 7);
        self.transformed(mirrored, |color| color, Bitboard::EMPTY)
    }

    fn transformed(
        &self,
        place: impl Fn(Square) -> Square,
        recolor: impl Fn(Color) -> Color,
        castling_rooks: Bitboard,
    ) -> Position {
        let mut setup = Setup::new()
            .turn(recolor(self.turn()))
            .castling_rooks(castling_rooks)
            .passed_square(self.passed_square().map(&place))
            .halfmove_clock(self.halfmove_clock())
            .fullmove_number(self.fullmove_number());
        for square in self.occupied() {
            let piece = self.piece_at(square).map(|piece| piece.role.of(recolor(piece.color)));
            setup = setup.piece(place(square), piece);
        }
        setup.assemble()
    }
}
