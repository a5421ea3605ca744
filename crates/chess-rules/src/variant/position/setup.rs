//! Setting up a position piece by piece, and checking it.

use core::fmt;

use super::{Extras, Position, SetupError, Variant};
use crate::position::home_rank;
use crate::variant::rules::{Rules, settle_en_passant, with_rules};
use crate::{Bitboard, Color, Piece, Role, Square};

/// A position being put together, which need not make sense until it is [built](Self::build).
/// `Display` and [`from_fen`](Self::from_fen) write and read the FEN of any set-up.
///
/// ```
/// use chess_rules::variant::{Position, Variant};
/// use chess_rules::{Color, Role, Square};
///
/// let position = Position::start(Variant::Crazyhouse)
///     .to_setup()
///     .piece(Square::B1, None)
///     .in_pocket(Color::White, Role::Knight, 1)
///     .build()?;
/// assert!(position.is_legal("N@e5".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Setup {
    pub(in crate::variant) chess: crate::Setup,
    pub(in crate::variant) extras: Extras,
}

impl Setup {
    /// An empty board with White to move, at move 1.
    pub fn new(variant: Variant) -> Setup {
        Setup { chess: crate::Setup::new(), extras: Extras::new(variant) }
    }

    /// Sets the rules.
    pub fn variant(mut self, variant: Variant) -> Setup {
        self.extras.variant = variant;
        self
    }

    /// Puts `piece` on `square` in place of what was there, and of its mark as
    /// [promoted](Self::promoted); `None` empties it.
    pub fn piece(mut self, square: Square, piece: impl Into<Option<Piece>>) -> Setup {
        self.extras.promoted -= square;
        Setup { chess: self.chess.piece(square, piece), ..self }
    }

    /// Sets how many pieces of one role a side may drop, in crazyhouse.
    pub fn in_pocket(mut self, color: Color, role: Role, count: u8) -> Setup {
        self.extras.pockets[color].set(role, count);
        self
    }

    /// Sets the pieces, of both sides, that were pawns, in crazyhouse.
    pub fn promoted(mut self, pieces: impl Into<Bitboard>) -> Setup {
        self.extras.promoted = pieces.into();
        self
    }

    /// Sets how many checks a side has given, in three-check.
    pub fn checks_given(mut self, color: Color, count: u8) -> Setup {
        self.extras.checks[color] = count;
        self
    }

    /// Sets the side to move.
    pub fn turn(self, turn: Color) -> Setup {
        Setup { chess: self.chess.turn(turn), ..self }
    }

    /// Sets the rooks, of both sides, that may still castle.
    pub fn castling_rooks(self, rooks: impl Into<Bitboard>) -> Setup {
        Setup { chess: self.chess.castling_rooks(rooks), ..self }
    }

    /// Sets the square that a pawn has just passed over: FEN's en passant field.
    pub fn passed_square(self, square: impl Into<Option<Square>>) -> Setup {
        Setup { chess: self.chess.passed_square(square), ..self }
    }

    /// Sets the plies since the last capture or pawn move, at most 65,535.
    pub fn halfmove_clock(self, halfmove_clock: u32) -> Setup {
        Setup { chess: self.chess.halfmove_clock(halfmove_clock), ..self }
    }

    /// Sets the number of the move being played. 0, which some programs write, counts as 1.
    pub fn fullmove_number(self, number: u32) -> Setup {
        Setup { chess: self.chess.fullmove_number(number), ..self }
    }

    /// The rules.
    pub fn get_variant(&self) -> Variant {
        self.extras.variant
    }

    /// The piece on `square`.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.chess.piece_at(square)
    }

    /// The squares of all pieces.
    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.chess.occupied()
    }

    /// The squares of one side's pieces.
    #[inline]
    pub fn by_color(&self, color: Color) -> Bitboard {
        self.chess.by_color(color)
    }

    /// The squares of both sides' pieces of one role.
    #[inline]
    pub fn by_role(&self, role: Role) -> Bitboard {
        self.chess.by_role(role)
    }

    /// How many pieces of one role a side may drop.
    pub fn get_in_pocket(&self, color: Color, role: Role) -> u8 {
        self.extras.pockets[color].count(role)
    }

    /// The squares of the pieces that are said to have been pawns.
    pub fn get_promoted(&self) -> Bitboard {
        self.extras.promoted
    }

    /// How many checks a side has given.
    pub fn get_checks_given(&self, color: Color) -> u8 {
        self.extras.checks[color]
    }

    /// The side to move.
    pub fn get_turn(&self) -> Color {
        self.chess.get_turn()
    }

    /// The squares of the rooks that are said to keep the right to castle.
    pub fn get_castling_rooks(&self) -> Bitboard {
        self.chess.get_castling_rooks()
    }

    /// The square that a pawn is said to have just passed over.
    pub fn get_passed_square(&self) -> Option<Square> {
        self.chess.get_passed_square()
    }

    /// The plies since the last capture or pawn move.
    pub fn get_halfmove_clock(&self) -> u32 {
        self.chess.get_halfmove_clock()
    }

    /// The number of the move being played.
    pub fn get_fullmove_number(&self) -> u32 {
        self.chess.get_fullmove_number()
    }

    /// Drops each castling right and the en passant square that [`build`](Self::build) would refuse.
    pub fn drop_impossible_rights(self) -> Setup {
        let rooks: Bitboard =
            self.get_castling_rooks() - self.never_castling() - self.get_promoted();
        Setup { chess: self.chess.castling_rooks(rooks).drop_impossible_rights(), ..self }
    }

    /// The position, if the variant can have it. It need not be one that a game could reach, and the
    /// game may be over in it.
    ///
    /// # Errors
    /// For the first [`SetupError`] that applies.
    pub fn build(&self) -> Result<Position, SetupError> {
        let variant: Variant = self.get_variant();
        if self.extras.has_pockets_or_marks() && variant != Variant::Crazyhouse {
            return Err(SetupError::NoPockets);
        }
        if self.extras.has_checks() && variant != Variant::ThreeCheck {
            return Err(SetupError::NoCountOfChecks);
        }
        if let Some(rook) = (self.get_castling_rooks() & self.never_castling()).first() {
            return Err(SetupError::NoCastling { rook });
        }
        with_rules!(variant, |R| {
            let mut position = Position { chess: R::build(self)?, extras: self.extras };
            settle_en_passant::<R>(&mut position);
            Ok(position)
        })
    }

    /// The first ranks of the sides that the variant does not let castle.
    fn never_castling(&self) -> Bitboard {
        let never = |&color: &Color| !with_rules!(self.get_variant(), |R| R::castles(color));
        Color::ALL
            .into_iter()
            .filter(never)
            .fold(Bitboard::EMPTY, |set, side| set | home_rank(side))
    }
}

impl fmt::Debug for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Setup({}, {self})", self.get_variant())
    }
}

impl Position {
    /// A set-up that builds this position, to be changed.
    pub fn to_setup(&self) -> Setup {
        Setup { chess: self.chess.to_setup(), extras: self.extras }
    }
}
