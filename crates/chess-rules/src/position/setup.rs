//! Setting up a position piece by piece, and checking it.

use core::fmt;
use core::hint::select_unpredictable;

use board_core::{Bitboard, Color, Rank, Square};

use super::{
    Board, CastlingSide, Code, Counters, END_RANKS, Material, Placement, Position, behind,
    home_rank, zobrist,
};
use crate::{Move, Piece, Role};

/// A position being put together, which need not make sense until it is [built](Self::build).
/// For a board editor, `Display` and [`from_fen`](Self::from_fen) write and read the FEN of any
/// set-up, and [`diagram`](Self::diagram) draws it.
///
/// ```
/// use chess_rules::{Color, Role, Setup, Square};
///
/// let position = Setup::new()
///     .piece(Square::E1, Role::King.of(Color::White))
///     .piece(Square::H1, Role::Rook.of(Color::White))
///     .piece(Square::E8, Role::King.of(Color::Black))
///     .castling_rooks(Square::H1)
///     .build()?;
/// assert_eq!(position.to_string(), "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
/// # Ok::<(), chess_rules::SetupError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[must_use]
pub struct Setup {
    pub(crate) board: Board,
    /// The pieces' share of the key.
    key: u64,
    material: Material,
    white: Bitboard,
    turn: Color,
    castling_rooks: Bitboard,
    passed_square: Option<Square>,
    halfmove_clock: u32,
    fullmove_number: u32,
}

impl Setup {
    /// An empty board with White to move, at move 1.
    pub const fn new() -> Setup {
        Setup {
            board: Board::EMPTY,
            key: 0,
            material: Material::NONE,
            white: Bitboard::EMPTY,
            turn: Color::White,
            castling_rooks: Bitboard::EMPTY,
            passed_square: None,
            halfmove_clock: 0,
            fullmove_number: 1,
        }
    }

    /// All these pieces, of which those on `white` are White's.
    #[inline]
    pub(crate) fn with_pieces(pieces: Placement, material: Material, white: Bitboard) -> Setup {
        Setup { board: pieces.board, key: pieces.key, material, white, ..Setup::new() }
    }

    /// Puts `piece` on `square` in place of what was there; `None` empties it.
    pub fn piece(mut self, square: Square, piece: impl Into<Option<Piece>>) -> Setup {
        let (old, new): (Option<Piece>, Option<Piece>) = (self.piece_at(square), piece.into());
        let one = |piece: Piece| Material::of(piece.color, Code::of(piece.role));
        self.material -= old.map_or(Material::NONE, one);
        self.material += new.map_or(Material::NONE, one);
        for Piece { color, role } in old.into_iter().chain(new) {
            let placement = &super::placements(color, Code::of(role))[square.index()];
            self.board.toggle(&placement.board);
            self.key ^= placement.key;
            if color == Color::White {
                self.white ^= square;
            }
        }
        self
    }

    /// The piece on `square`.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = if self.white.contains(square) { Color::White } else { Color::Black };
        Some(self.board.code_at(square).role()?.of(color))
    }

    /// The squares of all pieces.
    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.board.occupied()
    }

    /// The squares of one side's pieces.
    #[inline]
    pub fn by_color(&self, color: Color) -> Bitboard {
        select_unpredictable(color == Color::White, self.white, self.board.occupied() - self.white)
    }

    /// The squares of both sides' pieces of one role.
    #[inline]
    pub fn by_role(&self, role: Role) -> Bitboard {
        self.board.by_role(role)
    }

    /// Sets the side to move.
    #[inline]
    pub fn turn(self, turn: Color) -> Setup {
        Setup { turn, ..self }
    }

    /// Sets the rooks, of both sides, that may still castle.
    #[inline]
    pub fn castling_rooks(self, rooks: impl Into<Bitboard>) -> Setup {
        Setup { castling_rooks: rooks.into(), ..self }
    }

    /// Sets the square that a pawn has just passed over: FEN's en passant field.
    #[inline]
    pub fn passed_square(self, square: impl Into<Option<Square>>) -> Setup {
        Setup { passed_square: square.into(), ..self }
    }

    /// Sets the plies since the last capture or pawn move, at most 65,535.
    #[inline]
    pub fn halfmove_clock(self, halfmove_clock: u32) -> Setup {
        Setup { halfmove_clock, ..self }
    }

    /// Sets the number of the move being played. 0, which some programs write, counts as 1.
    #[inline]
    pub fn fullmove_number(self, number: u32) -> Setup {
        Setup { fullmove_number: number.max(1), ..self }
    }

    /// The side to move.
    pub fn get_turn(&self) -> Color {
        self.turn
    }

    /// The squares of the rooks that are said to keep the right to castle.
    pub fn get_castling_rooks(&self) -> Bitboard {
        self.castling_rooks
    }

    /// The square that a pawn is said to have just passed over.
    pub fn get_passed_square(&self) -> Option<Square> {
        self.passed_square
    }

    /// The plies since the last capture or pawn move.
    pub fn get_halfmove_clock(&self) -> u32 {
        self.halfmove_clock
    }

    /// The number of the move being played.
    pub fn get_fullmove_number(&self) -> u32 {
        self.fullmove_number
    }

    /// Drops each castling right and the en passant square that [`build`](Self::build) would refuse.
    pub fn drop_impossible_rights(mut self) -> Setup {
        while let Some(rook) = self.impossible_castling_rook() {
            self.castling_rooks -= rook;
        }
        self.passed_square = self.passed_square.filter(|&square| self.can_have_passed(square));
        self
    }

    /// The position, if it is playable. It need not be one that a game could reach: extra queens
    /// and odd checks are accepted.
    ///
    /// # Errors
    /// For the first [`SetupError`] that applies.
    pub fn build(&self) -> Result<Position, SetupError> {
        self.check_king(Color::White)?;
        self.check_king(Color::Black)?;
        self.check_army()?;
        let position: Position = self.with_checked_rights()?;
        match position.attackers(position.king(!self.turn), self.turn).first() {
            Some(by) => Err(SetupError::WaitingSideInCheck { color: !self.turn, by }),
            None => Ok(position),
        }
    }

    #[inline(always)]
    pub(crate) fn check_king(&self, color: Color) -> Result<(), SetupError> {
        let kings = self.board.kings() & self.by_color(color);
        if kings.is_empty() || kings.more_than_one() {
            return Err(SetupError::KingCount { color, count: kings.len() });
        }
        Ok(())
    }

    /// Checks how many pieces there are, and where the pawns stand.
    #[inline(always)]
    pub(crate) fn check_army(&self) -> Result<(), SetupError> {
        let count = self.board.occupied().len();
        if count > 32 {
            return Err(SetupError::TooManyPieces { count });
        }
        match (self.board.pawns() & END_RANKS).first() {
            Some(square) => Err(SetupError::PawnOnEndRank { square }),
            None => Ok(()),
        }
    }

    /// The position, whatever its pieces, if its rights and its clock are possible.
    #[inline(always)]
    pub(crate) fn with_checked_rights(&self) -> Result<Position, SetupError> {
        if let Some(rook) = self.impossible_castling_rook() {
            return Err(SetupError::ImpossibleCastling { rook });
        }
        if let Some(square) = self.passed_square.filter(|&square| !self.can_have_passed(square)) {
            return Err(SetupError::ImpossibleEnPassant { square });
        }
        if self.halfmove_clock > u16::MAX.into() {
            return Err(SetupError::HalfmoveClockTooLarge);
        }
        Ok(self.assemble())
    }

    /// The position of a set-up that is known to be playable.
    #[inline(always)]
    pub(super) fn assemble(&self) -> Position {
        let double_step = |passed| Move::new(behind(!self.turn, passed), behind(self.turn, passed));
        let last_move = self.passed_square.map_or(Move::NULL, double_step);
        let clock = self.halfmove_clock as u16;
        let mut position = Position {
            board: self.board,
            key: self.key ^ castling_key(self.castling_rooks),
            ours: self.by_color(self.turn),
            theirs: self.by_color(!self.turn),
            rights: Bitboard::EMPTY,
            material: self.material,
            counters: Counters::new(self.turn, clock, self.fullmove_number, last_move),
        };
        position.rights = position.with_their_kings(self.castling_rooks);
        if let Some(passed) = self.passed_square.filter(|&at| position.en_passant_takers(at).any())
        {
            position.allow_en_passant(passed);
        }
        position
    }

    /// The king of `color`, if it is on its first rank, and the rooks there with it.
    #[inline]
    pub(crate) fn home_king_and_rooks(&self, color: Color) -> Option<(Square, Bitboard)> {
        let home = self.by_color(color) & home_rank(color);
        Some(((home & self.board.kings()).first()?, home & self.board.by_role(Role::Rook)))
    }

    fn impossible_castling_rook(&self) -> Option<Square> {
        if self.castling_rooks.is_empty() {
            return None;
        }
        let mut possible = Bitboard::EMPTY;
        for color in Color::ALL {
            let Some((king, rooks)) = self.home_king_and_rooks(color) else { continue };
            for side in CastlingSide::ALL {
                possible.extend(side.outermost(king, self.castling_rooks & rooks));
            }
        }
        (self.castling_rooks - possible).first()
    }

    fn can_have_passed(&self, square: Square) -> bool {
        let (pawn, start) = (behind(self.turn, square), behind(!self.turn, square));
        square.rank() == self.turn.relative_rank(Rank::Sixth)
            && (self.board.pawns() & self.by_color(!self.turn)).contains(pawn)
            && (self.board.occupied() & (Bitboard::from(square) | start)).is_empty()
    }
}

fn castling_key(rooks: Bitboard) -> u64 {
    zobrist::rights(rooks & Rank::First) ^ zobrist::rights(rooks & Rank::Eighth)
}

impl Default for Setup {
    fn default() -> Setup {
        Setup::new()
    }
}

impl fmt::Debug for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Setup({self})")
    }
}

impl Position {
    /// A set-up that builds this position, to be changed.
    pub fn to_setup(&self) -> Setup {
        Setup {
            board: self.board,
            key: self.key
                ^ castling_key(self.castling_rooks())
                ^ zobrist::rights(self.rights - END_RANKS),
            material: self.material,
            white: self.by_color(Color::White),
            turn: self.turn(),
            castling_rooks: self.castling_rooks(),
            passed_square: self.passed_square(),
            halfmove_clock: self.halfmove_clock(),
            fullmove_number: self.fullmove_number(),
        }
    }
}

/// Why a [`Setup`] is not a playable position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's doc names its fields")]
pub enum SetupError {
    /// `color` has `count` kings, not one.
    #[error("{color} must have one king, not {count}")]
    KingCount { color: Color, count: usize },
    /// There are `count` pieces, more than 32.
    #[error("there are {count} pieces; 32 is the most")]
    TooManyPieces { count: usize },
    /// The pawn on `square` is on the first or eighth rank.
    #[error("a pawn cannot stand on {square}, on the first or last rank")]
    PawnOnEndRank { square: Square },
    /// A castling right names the square `rook`, but no rook stands there on the first rank of
    /// its king, or another on that side of the king has the right.
    #[error(
        "castling with {rook} needs a rook there, its king on the same first rank, \
         and no other right on that side"
    )]
    ImpossibleCastling { rook: Square },
    /// No pawn of the waiting side can just have passed over `square`.
    #[error("no pawn can just have passed over {square} with a double step")]
    ImpossibleEnPassant { square: Square },
    /// The halfmove clock is above 65,535.
    #[error("the halfmove clock is above 65535")]
    HalfmoveClockTooLarge,
    /// The king of `color`, who is not to move, is attacked from the square `by`.
    #[error("{color} is in check from {by} but is not to move")]
    WaitingSideInCheck { color: Color, by: Square },
}
