//! What a board on screen asks: where a piece may go, which move a drag makes, and what it changes.

use arrayvec::ArrayVec;

use super::position::Action;
use super::rules::{antichess, atomic};
use super::{IllegalMove, Move, MoveList, Position, Variant};
use crate::{Bitboard, Filter, List, Piece, Role, Square};

/// What a piece that was moved from one square to another may mean: see
/// [`Position::move_between`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveChoice {
    /// This legal move.
    Move(Move),
    /// The player must choose what the pawn becomes. These moves are all legal, and are in the order
    /// of [`Role::PROMOTIONS`]; in antichess the king comes fifth.
    Promotion(List<Move, 5>),
}

/// The pieces that a move takes off their squares and puts on others. [`Position::changes`] gives it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    /// A captor, its victim, and the eight squares around.
    removed: ArrayVec<(Square, Piece), 10>,
    added: ArrayVec<(Square, Piece), 2>,
    pocketed: Option<Piece>,
}

impl Changes {
    /// The mover on its old square, then its victim or its castling rook, then whatever else
    /// explodes. A drop removes nothing.
    pub fn removed(&self) -> &[(Square, Piece)] {
        &self.removed
    }

    /// The mover, or what it is promoted to, on its new square, unless it explodes; then its castling
    /// rook.
    pub fn added(&self) -> &[(Square, Piece)] {
        &self.added
    }

    /// What the mover's pocket gains, in the mover's colour. What it loses is [`Move::dropped`].
    pub fn pocketed(&self) -> Option<Piece> {
        self.pocketed
    }
}

impl Position {
    /// The move of a piece that is dragged, or clicked, from one square to another, as
    /// [in chess](crate::Position::move_between). A piece dragged from a pocket makes
    /// [`Move::dropping`].
    ///
    /// # Errors
    /// If `to` is not one of the piece's [`destinations`](Self::destinations).
    pub fn move_between(&self, from: Square, to: Square) -> Result<MoveChoice, IllegalMove> {
        let mv: Move = self.chess.dragged(from, to)?.into();
        let mut promotions: List<Move, 5> = List::new();
        for promotion in antichess::PROMOTIONS.map(|role| mv.promoting_to(role)) {
            if self.is_legal(promotion) {
                promotions.try_push(promotion).expect("there is room for all five");
            }
        }
        if promotions.is_empty() {
            self.validate(mv).map(|()| MoveChoice::Move(mv))
        } else {
            Ok(MoveChoice::Promotion(promotions))
        }
    }

    /// The pieces that have a legal move: those with any [`destinations`](Self::destinations).
    #[must_use]
    pub fn movable(&self) -> Bitboard {
        self.legal_moves().iter().filter_map(|mv| mv.from()).collect()
    }

    /// The pieces of which one must capture, as only antichess demands.
    #[must_use]
    pub fn owing_capture(&self) -> Bitboard {
        if self.variant() != Variant::Antichess {
            return Bitboard::EMPTY;
        }
        self.legal_moves_matching(Filter::CAPTURES).iter().filter_map(|mv| mv.from()).collect()
    }

    /// The squares to which [`move_between`](Self::move_between) takes the piece on `from`; for a
    /// king that may castle, its rook's among them. Empty unless the piece's side is to move.
    #[must_use]
    pub fn destinations(&self, from: Square) -> Bitboard {
        let moves: MoveList = self.legal_moves_matching(Filter::ALL.starting_on(from));
        moves
            .iter()
            .filter_map(|mv| mv.to_chess())
            .flat_map(|mv| self.chess.drag_ends(mv))
            .collect()
    }

    /// The squares on which the side to move may drop a piece of that role.
    #[must_use]
    pub fn drop_destinations(&self, role: Role) -> Bitboard {
        Square::ALL.into_iter().filter(|&to| self.is_legal(Move::dropping(role, to))).collect()
    }

    /// The squares to which the waiting side may queue a move of its piece on `from`: its
    /// [`destinations`](Self::destinations) after any legal move of the opponent.
    #[must_use]
    pub fn premoves(&self, from: Square) -> Bitboard {
        self.legal_moves().iter().flat_map(|&mv| self.after(mv).destinations(from)).collect()
    }

    /// What a legal move does to the board: first remove, then add. The null move does nothing.
    ///
    /// ```
    /// use chess_rules::variant::{Position, Variant};
    ///
    /// let position = Position::from_fen("4k3/8/2np4/3p4/4P3/8/8/4K3 w - -", Variant::Atomic)?;
    /// let changes = position.changes("e4d5".parse()?);
    /// let squares = changes.removed().iter().map(|(square, _)| square.to_string());
    /// assert!(squares.eq(["e4", "d5", "c6"]));
    /// assert!(changes.added().is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn changes(&self, mv: Move) -> Changes {
        let mut changes = Changes::default();
        let mv: crate::Move = match mv.action() {
            Action::Move(mv) => mv,
            Action::Drop(role) => {
                changes.added.push((mv.to(), role.of(self.turn())));
                return changes;
            }
        };
        let plain: crate::Changes = self.chess.changes(mv);
        changes.removed.extend(plain.removed().iter().copied());
        if self.variant() == Variant::Atomic && self.chess.is_capture(mv) {
            let hit: Bitboard = changes.removed.iter().map(|piece| piece.0).collect();
            let around = (atomic::blast(&self.chess, mv) - hit).iter();
            changes.removed.extend(around.filter_map(|at| Some((at, self.piece_at(at)?))));
        } else {
            changes.added.extend(plain.added().iter().copied());
        }
        if self.variant() == Variant::Crazyhouse {
            changes.pocketed = self.pocketed_by(mv).map(|role| role.of(self.turn()));
        }
        changes
    }
}
