//! Moves that differ only in their target square.

use core::fmt;
use core::iter::FusedIterator;
use core::ops::ControlFlow;

use board_core::{Bitboard, Color, Square, Squares};

use super::lines::{self, Lines};
use crate::position::Code;
use crate::{Move, Role};

/// Legal moves of one kind, one to each of a set of squares: moves of one piece, or the same step
/// by several pawns. A piece's moves may come in several sets, and each promotion role has its own.
///
/// [`Position::visit_moves`](crate::Position::visit_moves) hands them out.
#[derive(Clone, Copy)]
pub struct MoveSet {
    pub(crate) targets: Bitboard,
    pub(crate) pattern: Pattern,
    pub(crate) mover: Code,
    pub(crate) kind: Kind,
}

/// What playing a move of a set involves. The generator knows, so `play` need not find out.
///
/// The list's writers rely on it too. Single steps end on ranks 2 to 7, and are at most 32. Double
/// steps start from the usual rank. A set of any other kind but the last has at most 16 moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    SingleStep,
    DoubleStep,
    PawnCapture,
    /// A piece other than a pawn goes to a square, which may end a castling right.
    Piece(Movement),
    /// Anything that is rare: promotions, en passant, castling, and the moves of pinned pieces.
    Other,
}

/// The ways in which pieces move. A queen has two.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Movement {
    Step,
    Leap,
    Diagonal,
    Straight,
}

/// The move to the square with index `to` has the bits `base + to * stride`.
#[derive(Clone, Copy)]
pub(crate) struct Pattern {
    pub(crate) base: u16,
    pub(crate) stride: u16,
}

impl Pattern {
    /// Every move starts on `from`.
    #[inline(always)]
    pub(crate) const fn from(from: Square) -> Pattern {
        Pattern { base: from as u16, stride: 1 << Move::TO_SHIFT }
    }

    /// Every move adds `step` to the index of its square.
    #[inline(always)]
    pub(crate) const fn step(step: isize) -> Pattern {
        Pattern { base: -step as u16, stride: (1 << Move::TO_SHIFT) + 1 }
    }

    /// Whose pawns move by a pattern made by [`Self::step`].
    #[inline(always)]
    pub(super) fn pawn_color(self) -> Color {
        if (self.base as i16) < 0 { Color::White } else { Color::Black }
    }

    /// The square of a pattern made by [`Self::from`].
    #[inline(always)]
    pub(crate) fn origin(self) -> Square {
        Move(self.base).from()
    }

    #[inline(always)]
    pub(crate) fn promoting_to(self, role: Role) -> Pattern {
        Pattern { base: self.base.wrapping_add(Move::NULL.promoting_to(role).0), ..self }
    }

    /// [`Self::move_to`] without a promotion, in a form that the optimiser can take apart again.
    #[inline(always)]
    pub(crate) fn plain_move_to(self, to: Square) -> Move {
        Move::new(self.move_to(to).from(), to)
    }

    #[inline(always)]
    pub(crate) const fn move_to(self, to: Square) -> Move {
        Move(self.base.wrapping_add(to as u16 * self.stride))
    }
}

impl MoveSet {
    /// The lines of a slider that is not pinned.
    #[inline(always)]
    pub(super) fn lines(&self) -> Option<&'static Lines> {
        match self.kind {
            Kind::Piece(Movement::Diagonal) => Some(lines::diagonal(self.pattern.origin())),
            Kind::Piece(Movement::Straight) => Some(lines::straight(self.pattern.origin())),
            _ => None,
        }
    }

    /// Hands `visit` the parts that are not empty, which one after the other are in the list's order.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn visit_in_order<B>(
        self,
        visit: &mut impl FnMut(MoveSet) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let first: Bitboard = self.lines().map_or(Bitboard::FULL, |lines| lines.squares[0]);
        for targets in [self.targets & first, self.targets - first] {
            if targets.any() {
                visit(MoveSet { targets, ..self })?;
            }
        }
        ControlFlow::Continue(())
    }

    /// The role of the moving piece.
    #[inline]
    pub fn role(&self) -> Role {
        self.mover.role().unwrap_or(Role::Pawn)
    }

    /// The [`to`](Move::to) squares of the moves.
    #[inline]
    pub fn targets(&self) -> Bitboard {
        self.targets
    }

    /// How many moves there are.
    #[inline]
    pub fn len(&self) -> usize {
        self.targets.len()
    }

    /// Whether there is no move. A visitor is never handed such a set.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.targets.is_empty()
    }

    /// The moves.
    #[inline]
    pub fn iter(&self) -> MoveSetIter {
        MoveSetIter { targets: self.targets.iter(), pattern: self.pattern }
    }
}

impl IntoIterator for MoveSet {
    type Item = Move;
    type IntoIter = MoveSetIter;

    #[inline]
    fn into_iter(self) -> MoveSetIter {
        self.iter()
    }
}

impl fmt::Debug for MoveSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().fmt(f)
    }
}

/// The moves of a [`MoveSet`].
#[derive(Clone)]
pub struct MoveSetIter {
    targets: Squares,
    pattern: Pattern,
}

impl Iterator for MoveSetIter {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        Some(self.pattern.move_to(self.targets.next()?))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.targets.size_hint()
    }
}

impl ExactSizeIterator for MoveSetIter {}

impl FusedIterator for MoveSetIter {}

impl fmt::Debug for MoveSetIter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.clone()).finish()
    }
}
