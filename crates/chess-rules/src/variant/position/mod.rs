//! A position, and what can be seen in it without generating moves.

mod extras;
mod moves;
mod name;
mod packed;
mod setup;
mod setup_error;

use core::fmt;
use core::hash::{Hash, Hasher};

pub(super) use self::extras::{Extras, Pocket};
pub(super) use self::moves::Action;
pub use self::moves::Move;
pub use self::name::Variant;
pub use self::packed::UnpackError;
pub use self::setup::Setup;
pub use self::setup_error::SetupError;
use super::rules::{Rules, with_rules};
use crate::{Bitboard, CastlingSide, Color, Piece, Role, Square};

/// A position of any [`Variant`]: all that its FEN says. It is always playable, or is one in which
/// the game has ended. It is small, so copy it to try a move.
///
/// `Display` writes FEN, which does not name the variant, and [`from_fen`](Self::from_fen) reads
/// it. `==` is [`same_position`](Self::same_position) with equal counters.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Position {
    /// In atomic, antichess and horde it breaks the laws of chess, above all on kings. Its square
    /// for en passant is one on which this variant allows the capture.
    pub(super) chess: crate::Position,
    pub(super) extras: Extras,
}

/// Gives [`Position`] methods that the position of chess inside it answers.
macro_rules! as_in_chess {
    ($($(#[$doc:meta])* fn $name:ident(&self $(, $arg:ident: $type:ty)*) -> $result:ty;)*) => {$(
        $(#[$doc])*
        #[inline]
        pub fn $name(&self $(, $arg: $type)*) -> $result {
            self.chess.$name($($arg),*)
        }
    )*};
}

impl Position {
    /// The variant's starting position.
    pub fn start(variant: Variant) -> Position {
        let chess = with_rules!(variant, |R| R::start(crate::Position::start()));
        Position { chess, extras: Extras::new(variant) }
    }

    /// The variant played from the [Chess960 start](crate::Position::chess960) with that number.
    /// Horde and racing kings have none.
    pub fn chess960(number: u32, variant: Variant) -> Option<Position> {
        let shuffled = crate::Position::chess960(number)?;
        let chess = with_rules!(variant, |R| R::start(shuffled));
        (chess.board == shuffled.board).then_some(Position { chess, extras: Extras::new(variant) })
    }

    /// The rules by which it is played.
    #[inline]
    pub fn variant(&self) -> Variant {
        self.extras.variant
    }

    /// The same position as chess has it, if the variant is [`Variant::Chess`].
    #[inline]
    pub fn to_chess(&self) -> Option<crate::Position> {
        (self.variant() == Variant::Chess).then_some(self.chess)
    }

    /// How many pieces of one role a side may drop, in crazyhouse.
    #[doc(alias = "pockets")]
    #[inline]
    pub fn in_pocket(&self, color: Color, role: Role) -> u8 {
        self.extras.pockets[color].count(role)
    }

    /// The pieces that were pawns, and go into a pocket as such. Only crazyhouse marks them.
    #[inline]
    pub fn promoted(&self) -> Bitboard {
        self.extras.promoted
    }

    /// How many checks a side has given. Only three-check counts them.
    #[doc(alias = "remaining_checks")]
    #[inline]
    pub fn checks_given(&self, color: Color) -> u8 {
        self.extras.checks[color]
    }

    /// A 64-bit hash of all that [`same_position`](Self::same_position) compares. It is the same on
    /// every platform and in every release, and under [`Variant::Chess`] it is that of chess.
    #[doc(alias("zobrist_hash", "hash"))]
    #[inline]
    pub fn key(&self) -> u64 {
        self.chess.key() ^ self.extras.key()
    }

    /// Whether the two are the same position for the repetition rules: as
    /// [in chess](crate::Position::same_position), and with the same variant, pockets, promoted
    /// pieces and checks given.
    #[inline]
    pub fn same_position(&self, other: &Position) -> bool {
        self.chess.same_position(&other.chess) && self.extras == other.extras
    }

    /// The same position with a halfmove clock of 0, at move 1. On such copies `==` is
    /// [`same_position`](Self::same_position), so a map that is keyed by them finds transpositions.
    #[inline]
    #[must_use]
    pub fn without_counters(&self) -> Position {
        Position { chess: self.chess.without_counters(), ..*self }
    }

    /// Where one side's king stands, if it has one. In antichess it may have several, of which this
    /// is the first from a1.
    #[inline]
    pub fn king(&self, color: Color) -> Option<Square> {
        self.pieces(color, Role::King).first()
    }

    /// How many pieces of one role a side has on the board.
    #[inline]
    pub fn piece_count(&self, color: Color, role: Role) -> usize {
        // The tally of chess has no room for the kings of antichess.
        self.pieces(color, role).len()
    }

    as_in_chess! {
        /// The side to move.
        fn turn(&self) -> Color;
        /// A 64-bit hash of both sides' pawns on the board, and nothing else.
        fn pawn_key(&self) -> u64;
        /// The piece on `square`.
        fn piece_at(&self, square: Square) -> Option<Piece>;
        /// The role of the piece on `square`.
        fn role_at(&self, square: Square) -> Option<Role>;
        /// The colour of the piece on `square`.
        fn color_at(&self, square: Square) -> Option<Color>;
        /// Each piece on the board with its square, from a1 along the ranks to h8.
        fn all_pieces(&self) -> impl Iterator<Item = (Square, Piece)> + use<>;
        /// The squares of all pieces.
        fn occupied(&self) -> Bitboard;
        /// The squares of one side's pieces.
        fn by_color(&self, color: Color) -> Bitboard;
        /// The squares of both sides' pieces of one role.
        fn by_role(&self, role: Role) -> Bitboard;
        /// The squares of one side's pieces of one role.
        fn pieces(&self, color: Color, role: Role) -> Bitboard;
        /// The pieces of `color` that attack `square` as in chess, whether they may take there or not.
        fn attackers(&self, square: Square, color: Color) -> Bitboard;
        /// The rooks, of both sides, that keep the right to castle.
        fn castling_rooks(&self) -> Bitboard;
        /// The rook with which `color` keeps the right to castle on `side`.
        fn castling_rook(&self, color: Color, side: CastlingSide) -> Option<Square>;
        /// Whether some castling right is one that only Chess960 has.
        fn is_chess960(&self) -> bool;
        /// The square on which a capture en passant is legal.
        fn en_passant(&self) -> Option<Square>;
        /// The square that a pawn has just passed from its second rank, even if nothing can take it.
        fn passed_square(&self) -> Option<Square>;
        /// The plies since the last capture, or move or drop of a pawn. It stops at 65,535.
        fn halfmove_clock(&self) -> u32;
        /// The number of the move being played, from 1. It stops at `u32::MAX`.
        fn fullmove_number(&self) -> u32;
    }

    /// The role that a legal move takes: a pawn, for en passant. A blast takes more: see
    /// [`changes`](Self::changes).
    #[inline]
    pub fn captured_role(&self, mv: Move) -> Option<Role> {
        self.chess.captured_role(mv.to_chess()?)
    }

    /// Whether a legal move takes a piece.
    #[inline]
    pub fn is_capture(&self, mv: Move) -> bool {
        mv.to_chess().is_some_and(|mv| self.chess.is_capture(mv))
    }

    /// Whether a legal move is a capture en passant.
    #[inline]
    pub fn is_en_passant(&self, mv: Move) -> bool {
        mv.to_chess().is_some_and(|mv| self.chess.is_en_passant(mv))
    }

    /// The side to which a legal move castles, if it does.
    #[inline]
    pub fn castling_side(&self, mv: Move) -> Option<CastlingSide> {
        self.chess.castling_side(mv.to_chess()?)
    }

    /// The pieces that give check to the side to move. In antichess none ever do, and in atomic none
    /// while the kings touch.
    #[inline]
    pub fn checkers(&self) -> Bitboard {
        with_rules!(self.variant(), |R| R::checkers(&self.chess))
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn is_check(&self) -> bool {
        self.checkers().any()
    }
}

/// The same position, under [`Variant::Chess`].
impl From<crate::Position> for Position {
    fn from(chess: crate::Position) -> Position {
        Position { chess, extras: Extras::new(Variant::Chess) }
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.key(), self.halfmove_clock(), self.fullmove_number()).hash(state);
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({}, {self})", self.variant())
    }
}
