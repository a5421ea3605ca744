//! A position, and what can be seen in it without generating moves.

mod attacked;
mod board;
mod castling;
mod changes;
mod chess960;
mod counters;
#[cfg(feature = "variants")]
mod edit;
mod exchange;
mod material;
mod moves;
mod packed;
mod pattern;
mod piece;
mod play;
mod rights;
mod setup;
mod symmetry;
mod tables;
mod zobrist;

use core::fmt;
use core::hash::{Hash, Hasher};

use board_core::internal::cold_path;
use board_core::{Bitboard, Color, Rank, Square};

pub(crate) use self::board::{Board, Code, ROLES};
pub(crate) use self::castling::Castling;
pub use self::castling::CastlingSide;
pub use self::changes::Changes;
use self::counters::Counters;
pub(crate) use self::material::Material;
pub use self::moves::Move;
pub use self::packed::UnpackError;
pub(crate) use self::pattern::pattern;
pub use self::piece::{Piece, Role};
pub use self::setup::{Setup, SetupError};
pub(crate) use self::tables::placements;
pub(crate) use self::zobrist::Placement;

/// The first and eighth ranks.
pub(crate) const END_RANKS: Bitboard = Bitboard(0xff00_0000_0000_00ff);

/// A position of chess or Chess960: all that FEN says. It is always playable, and is small, so copy
/// it to try a move.
///
/// `Display` writes FEN and `FromStr` reads it. `==` is [`same_position`](Self::same_position)
/// with equal counters.
///
/// ```
/// use chess_rules::{Color, Position};
///
/// let mut position = Position::start();
/// for text in ["f3", "e5", "g4", "Qh4#"] {
///     position.play(position.parse_move(text)?)?;
/// }
/// assert!(position.is_checkmate());
/// assert_eq!(position.turn(), Color::White);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Position {
    pub(crate) board: Board,
    /// All of the key but the turn, which costs less to add when asked.
    key: u64,
    /// The pieces of the side to move.
    pub(crate) ours: Bitboard,
    pub(crate) theirs: Bitboard,
    /// On the end ranks, each king and rook that may still castle; elsewhere, the square on which
    /// a capture en passant is legal.
    pub(crate) rights: Bitboard,
    material: Material,
    counters: Counters,
}

impl Position {
    /// The usual starting position.
    pub fn start() -> Position {
        use Role::*;
        Position::with_back_ranks([[Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook]; 2])
    }

    /// The side to move.
    #[doc(alias = "side_to_move")]
    #[inline]
    pub fn turn(&self) -> Color {
        self.counters.turn()
    }

    /// A 64-bit hash of all that [`same_position`](Self::same_position) compares, kept up move by
    /// move. It is the same on every platform and in every release.
    #[doc(alias("zobrist_hash", "hash", "get_hash"))]
    #[inline]
    pub fn key(&self) -> u64 {
        self.key ^ (zobrist::BLACK_TO_MOVE * self.turn() as u64)
    }

    /// A 64-bit hash of both sides' pawns and nothing else, for a table of pawn structures. It is
    /// the same on every platform and in every release.
    #[inline]
    pub fn pawn_key(&self) -> u64 {
        zobrist::pawns(self.pieces(Color::White, Role::Pawn), self.pieces(Color::Black, Role::Pawn))
    }

    /// Whether the two are the same position for the repetition rules (FIDE 9.2.3): the same
    /// pieces, side to move, castling rights and legal captures en passant.
    #[inline]
    pub fn same_position(&self, other: &Position) -> bool {
        self.key == other.key
            && (self.board, self.ours, self.rights, self.turn())
                == (other.board, other.ours, other.rights, other.turn())
    }

    /// The same position with a halfmove clock of 0, at move 1. On such copies `==` is
    /// [`same_position`](Self::same_position), so a map that is keyed by them finds transpositions.
    #[inline]
    #[must_use]
    pub fn without_counters(&self) -> Position {
        Position { counters: Counters::new(self.turn(), 0, 1, self.counters.last_move()), ..*self }
    }

    /// A copy of just what decides the legal moves. Lent to a rare call in place of `self`, it
    /// lets the position stay in registers on the usual path.
    #[inline(always)]
    pub(crate) fn for_move_generation(&self) -> Position {
        let counters = Counters::new(self.turn(), 0, 1, Move::NULL);
        Position { key: 0, material: Material::NONE, counters, ..*self }
    }

    /// The piece on `square`.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = if self.ours.contains(square) { self.turn() } else { !self.turn() };
        Some(self.role_at(square)?.of(color))
    }

    /// The role of the piece on `square`.
    #[doc(alias = "piece_on")]
    #[inline]
    pub fn role_at(&self, square: Square) -> Option<Role> {
        self.board.code_at(square).role()
    }

    /// The colour of the piece on `square`.
    #[doc(alias = "color_on")]
    #[inline]
    pub fn color_at(&self, square: Square) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.by_color(color).contains(square))
    }

    /// Each piece with its square, from a1 along the ranks to h8.
    #[inline]
    pub fn all_pieces(&self) -> impl Iterator<Item = (Square, Piece)> + use<> {
        let position: Position = *self;
        self.occupied().iter().filter_map(move |at| Some((at, position.piece_at(at)?)))
    }

    /// The squares of all pieces.
    #[inline(always)]
    pub fn occupied(&self) -> Bitboard {
        self.ours | self.theirs
    }

    /// The squares of one side's pieces.
    #[doc(alias("colors", "color_combined"))]
    #[inline(always)]
    pub fn by_color(&self, color: Color) -> Bitboard {
        if color == self.turn() { self.ours } else { self.theirs }
    }

    /// The squares of both sides' pieces of one role.
    #[doc(alias = "pieces")]
    #[inline(always)]
    pub fn by_role(&self, role: Role) -> Bitboard {
        self.board.by_role(role)
    }

    /// The squares of one side's pieces of one role.
    #[inline(always)]
    pub fn pieces(&self, color: Color, role: Role) -> Bitboard {
        self.by_color(color) & self.by_role(role)
    }

    /// Where one side's king stands.
    #[inline(always)]
    pub fn king(&self, color: Color) -> Square {
        only_square(self.board.kings() & self.by_color(color))
    }

    /// The rooks, of both sides, that keep the right to castle.
    #[inline]
    pub fn castling_rooks(&self) -> Bitboard {
        (self.rights & END_RANKS) - self.board.kings()
    }

    /// The square on which a capture en passant is legal.
    #[inline(always)]
    pub fn en_passant(&self) -> Option<Square> {
        (self.rights - END_RANKS).first()
    }

    /// The square that a pawn has just passed in a double step, even if nothing can take it there.
    #[doc(alias("ep_square", "en_passant"))]
    #[inline]
    pub fn passed_square(&self) -> Option<Square> {
        let (us, last) = (self.turn(), self.counters.last_move());
        let passed = behind(!us, last.to());
        (self.board.pawns().contains(last.to()) && last.from() == behind(!us, passed))
            .then_some(passed)
    }

    /// The plies since the last capture or pawn move. It stops at 65,535.
    #[inline]
    pub fn halfmove_clock(&self) -> u32 {
        self.counters.halfmove_clock().into()
    }

    /// The number of the move being played, from 1. It stops at `u32::MAX`.
    #[inline]
    pub fn fullmove_number(&self) -> u32 {
        self.counters.fullmove_number()
    }

    /// The role that a legal move takes: a pawn, for en passant.
    #[inline]
    pub fn captured_role(&self, mv: Move) -> Option<Role> {
        if self.is_en_passant(mv) {
            return Some(Role::Pawn);
        }
        // Without a branch, since captures and other moves come mixed.
        let takes = self.theirs.contains(mv.to()) & !mv.is_null();
        self.board.code_at(mv.to()).only_if(takes).role()
    }

    /// Whether a legal move takes a piece.
    #[inline]
    pub fn is_capture(&self, mv: Move) -> bool {
        (!mv.is_null() & self.theirs.contains(mv.to())) | self.is_en_passant(mv)
    }

    /// Whether a legal move is a capture en passant.
    #[inline]
    pub fn is_en_passant(&self, mv: Move) -> bool {
        if (self.rights - END_RANKS).is_empty() {
            return false;
        }
        cold_path();
        self.en_passant() == Some(mv.to()) && self.board.pawns().contains(mv.from())
    }
}

/// The square of a set that has just one. After a wrong unchecked move it may have none, and any
/// square will do.
#[inline(always)]
pub(crate) fn only_square(set: Bitboard) -> Square {
    Square::wrapping(set.0.trailing_zeros() as usize)
}

/// What a step forward adds to the index of a square.
#[inline(always)]
pub(crate) const fn forward(color: Color) -> isize {
    8 - 16 * color.index() as isize
}

/// The squares in front of pawns. No pawn is on an end rank, so a rotation serves both colours.
#[inline(always)]
pub(crate) fn ahead(color: Color, pawns: Bitboard) -> Bitboard {
    Bitboard(pawns.0.rotate_left(forward(color) as u32))
}

/// The square one step behind `square`, as `color` sees it.
#[inline(always)]
pub(crate) fn behind(color: Color, square: Square) -> Square {
    Square::wrapping(square.index().wrapping_add_signed(-forward(color)))
}

#[inline(always)]
pub(crate) fn home_rank(color: Color) -> Rank {
    color.relative_rank(Rank::First)
}

impl Default for Position {
    fn default() -> Position {
        Position::start()
    }
}

impl PartialEq for Position {
    #[inline]
    fn eq(&self, other: &Position) -> bool {
        self.same_position(other)
            && self.halfmove_clock() == other.halfmove_clock()
            && self.fullmove_number() == other.fullmove_number()
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.key(), self.halfmove_clock(), self.fullmove_number()).hash(state);
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
