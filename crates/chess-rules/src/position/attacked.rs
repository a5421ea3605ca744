//! Who attacks what: attackers, checks and pins.

use board_core::{Bitboard, Color, Square, attacks};

use super::{Position, behind};
use crate::Move;

impl Position {
    /// The pieces of `color` that attack `square`, pinned or not.
    ///
    /// ```
    /// use chess_rules::{Color, Position, Square};
    ///
    /// let defenders = Position::start().attackers(Square::F3, Color::White);
    /// assert!(defenders.iter().eq([Square::G1, Square::E2, Square::G2]));
    /// ```
    #[inline]
    pub fn attackers(&self, square: Square, color: Color) -> Bitboard {
        self.attackers_among(square, color, self.occupied())
    }

    /// The [`attackers`](Self::attackers) if just the squares in `occupied` held pieces: take
    /// pieces out of it to see the attacks behind them, as an exchange evaluator does.
    #[inline(always)]
    pub fn attackers_among(&self, square: Square, color: Color, occupied: Bitboard) -> Bitboard {
        self.board.attackers(square, color, occupied) & self.by_color(color) & occupied
    }

    /// The pieces that give check to the side to move.
    #[inline]
    pub fn checkers(&self) -> Bitboard {
        let (board, occupied) = (&self.board, self.occupied());
        let king: Square = self.king(self.turn());
        let mut attackers: Bitboard = (attacks::pawn(self.turn(), king) & board.pawns())
            | (attacks::knight(king) & board.knights());
        // Seldom is a slider even on the king's lines, and the look-ups are slow to answer.
        if self.snipers(king).any() {
            attackers |= (attacks::bishop(king, occupied) & board.diagonal_sliders())
                | (attacks::rook(king, occupied) & board.straight_sliders());
        }
        attackers & self.theirs
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn is_check(&self) -> bool {
        self.checkers().any()
    }

    /// Whether a legal move gives check.
    #[inline]
    pub fn gives_check(&self, mv: Move) -> bool {
        let mut after = *self;
        after.play_unchecked(mv);
        after.is_check()
    }

    /// [`gives_check`](Self::gives_check) for a move that does not castle, promote or take en
    /// passant, without playing it.
    #[inline(always)]
    pub(crate) fn plain_move_gives_check(&self, mv: Move) -> bool {
        let (from, to, king) = (mv.from(), mv.to(), self.king(!self.turn()));
        let mut board = self.board;
        board.clear(to.into());
        board.put(self.board.code_at(from), to.into());
        let attackers = board.attackers(king, self.turn(), (self.occupied() - from) | to);
        (attackers & ((self.ours - from) | to)).any()
    }

    /// The pieces of `color` that alone stand between their king and an enemy bishop, rook or queen.
    #[inline]
    pub fn pinned(&self, color: Color) -> Bitboard {
        self.slider_blockers(self.king(color), self.by_color(!color)) & self.by_color(color)
    }

    /// The pieces that alone stand between `king` and a bishop, rook or queen among `enemies`.
    #[inline]
    pub(crate) fn slider_blockers(&self, king: Square, enemies: Bitboard) -> Bitboard {
        let mut shields = Bitboard::EMPTY;
        for slider in self.sliders_aimed_at(king) & enemies {
            let blockers = attacks::between(king, slider) & self.occupied();
            if !blockers.more_than_one() {
                shields |= blockers;
            }
        }
        shields
    }

    /// The enemy sliders on the lines of our `king`, whatever stands between.
    #[inline(always)]
    pub(crate) fn snipers(&self, king: Square) -> Bitboard {
        self.sliders_aimed_at(king) & self.theirs
    }

    /// The bishops, rooks and queens that would attack `square` on an empty board.
    #[inline(always)]
    fn sliders_aimed_at(&self, square: Square) -> Bitboard {
        (attacks::diagonals(square) & self.board.diagonal_sliders())
            | (attacks::straights(square) & self.board.straight_sliders())
    }

    /// The enemies that would attack our king after our piece went `from` one square `to`
    /// another, taking what stands on `victim`.
    #[inline(always)]
    pub(crate) fn checkers_after(&self, from: Square, to: Square, victim: Square) -> Bitboard {
        let king = self.king(self.turn());
        let king = if king == from { to } else { king };
        self.attackers_among(king, !self.turn(), (self.occupied() - from - victim) | to) - to
    }

    /// Our pawns that attack `target`.
    #[inline(always)]
    pub(crate) fn pawns_aimed_at(&self, target: Square) -> Bitboard {
        attacks::pawn(!self.turn(), target) & self.board.pawns() & self.ours
    }

    /// Our pawns that may take en passant on `target`. Two pawns leave their squares at once, so
    /// the pin and check masks do not serve: each capture is tried.
    pub(crate) fn en_passant_takers(&self, target: Square) -> Bitboard {
        let victim = behind(self.turn(), target);
        self.pawns_aimed_at(target)
            .iter()
            .filter(|&from| self.checkers_after(from, target, victim).is_empty())
            .collect()
    }
}
