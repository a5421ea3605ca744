//! The variants, square by square and with no thought for speed, on the mailbox that chess is held to.

use chess_rules::variant::{Move, Position, Setup, Variant};
use chess_rules::{Bitboard, Color, Piece, Rank, Role, Square};

use crate::mailbox::Mailbox;

#[derive(Clone)]
pub(crate) struct Reference {
    variant: Variant,
    board: Mailbox,
    pockets: Vec<Piece>,
    promoted: Vec<Square>,
    checks: [u8; 2],
}

fn king(board: &Mailbox, color: Color) -> Option<Square> {
    board.pieces(color).find(|&at| board.at(at) == Some(Role::King.of(color)))
}

impl Reference {
    pub(crate) fn of(position: &Position) -> Reference {
        let pieces = Color::ALL.into_iter().flat_map(|color| Role::ALL.map(|role| role.of(color)));
        let in_pocket =
            |piece: Piece| vec![piece; position.in_pocket(piece.color, piece.role).into()];
        Reference {
            variant: position.variant(),
            board: Mailbox {
                squares: Square::ALL.map(|square| position.piece_at(square)),
                turn: position.turn(),
                castling_rooks: position.castling_rooks().iter().collect(),
                passed: position.passed_square(),
                clock: position.halfmove_clock(),
                number: position.fullmove_number(),
            },
            pockets: pieces.flat_map(in_pocket).collect(),
            promoted: position.promoted().iter().collect(),
            checks: Color::ALL.map(|color| position.checks_given(color)),
        }
    }

    /// The same position, built afresh.
    pub(crate) fn to_position(&self) -> Position {
        let (board, mut setup) = (&self.board, Setup::new(self.variant));
        for square in Square::ALL {
            setup = setup.piece(square, board.at(square));
        }
        for &Piece { color, role } in &self.pockets {
            setup = setup.in_pocket(color, role, setup.get_in_pocket(color, role) + 1);
        }
        let setup = setup
            .promoted(Bitboard::from_iter(self.promoted.iter().copied()))
            .checks_given(Color::White, self.checks[0])
            .checks_given(Color::Black, self.checks[1])
            .castling_rooks(Bitboard::from_iter(board.castling_rooks.iter().copied()))
            .turn(board.turn)
            .passed_square(board.passed)
            .halfmove_clock(board.clock)
            .fullmove_number(board.number);
        setup.build().unwrap_or_else(|error| panic!("{setup:?}: {error}"))
    }

    /// Whether a king of `color` would be in check on `square`.
    fn is_checked_on(&self, board: &Mailbox, color: Color, square: Square) -> bool {
        let is_shielded = match self.variant {
            Variant::Antichess => true,
            Variant::Atomic => king(board, !color).is_none_or(|other| other.distance(square) <= 1),
            _ => false,
        };
        !is_shielded && board.is_attacked(square, !color)
    }

    pub(crate) fn in_check(&self, color: Color) -> bool {
        king(&self.board, color).is_some_and(|at| self.is_checked_on(&self.board, color, at))
    }

    fn has_king_on(&self, color: Color, fits: impl Fn(Square) -> bool) -> bool {
        king(&self.board, color).is_some_and(fits)
    }

    /// `Some` of the winner, if the variant's own goal has ended the game.
    pub(crate) fn own_ending(&self) -> Option<Option<Color>> {
        let finished = |game: &Self, color| game.has_king_on(color, |at| at.rank() == Rank::Eighth);
        let hill = [Square::D4, Square::E4, Square::D5, Square::E5];
        let has_won = |color: Color| match self.variant {
            Variant::Atomic => king(&self.board, !color).is_none(),
            Variant::Antichess => self.board.pieces(color).next().is_none(),
            Variant::Horde => self.board.pieces(!color).next().is_none(),
            Variant::KingOfTheHill => self.has_king_on(color, |at| hill.contains(&at)),
            Variant::ThreeCheck => self.checks[color.index()] == 3,
            Variant::RacingKings => finished(self, color),
            _ => false,
        };
        let may_follow = || self.moves().iter().any(|(_, child)| finished(child, Color::Black));
        let is_racing = self.variant == Variant::RacingKings && self.board.turn == Color::Black;
        match Color::ALL.map(has_won) {
            [true, true] => Some(None),
            [true, false] if is_racing && may_follow() => None,
            [true, false] => Some(Some(Color::White)),
            [false, true] => Some(Some(Color::Black)),
            [false, false] => None,
        }
    }

    /// Each legal move with the position after it.
    pub(crate) fn children(&self) -> Vec<(Move, Reference)> {
        if self.own_ending().is_some() { Vec::new() } else { self.moves() }
    }

    fn moves(&self) -> Vec<(Move, Reference)> {
        let us = self.board.turn;
        let mut promotions = Role::PROMOTIONS.to_vec();
        promotions.extend((self.variant == Variant::Antichess).then_some(Role::King));
        let is_safe = |board: &Mailbox, square| !self.is_checked_on(board, us, square);
        let mut moves = self.board.children_ignoring_check(&promotions, is_safe);
        let takes = |board: &Mailbox| board.piece_count() < self.board.piece_count();
        if self.variant == Variant::Antichess && moves.iter().any(|(_, board)| takes(board)) {
            moves.retain(|(_, board)| takes(board));
        }
        let played =
            moves.into_iter().map(|(mv, board)| (mv.into(), self.after(mv, takes(&board), board)));
        let mut children: Vec<(Move, Reference)> = played.chain(self.drops()).collect();
        children.retain(|(_, child)| {
            !child.in_check(us)
                && (self.variant != Variant::Atomic || king(&child.board, us).is_some())
                && (self.variant != Variant::RacingKings || !child.in_check(!us))
        });
        children
    }

    fn after(&self, mv: chess_rules::Move, takes: bool, board: Mailbox) -> Reference {
        let (us, from, to) = (self.board.turn, mv.from(), mv.to());
        let mut child = Reference { board, ..self.clone() };
        match self.variant {
            Variant::ThreeCheck => child.checks[us.index()] += u8::from(child.in_check(!us)),
            Variant::Crazyhouse => {
                let victim = self.board.at(to).filter(|_| !self.promoted.contains(&to));
                let pocketed = victim.map_or(Role::Pawn, |piece| piece.role).of(us);
                child.pockets.extend(takes.then_some(pocketed));
                child.promoted.retain(|&at| at != from && at != to);
                let was_pawn = self.promoted.contains(&from) || mv.promotion().is_some();
                child.promoted.extend(was_pawn.then_some(to));
            }
            Variant::Atomic if takes => {
                for at in Square::ALL.into_iter().filter(|at| at.distance(to) <= 1) {
                    child.board.squares[at.index()]
                        .take_if(|piece| at == to || piece.role != Role::Pawn);
                }
                let left = child.board.clone();
                let may_castle = |rook: Piece| king(&left, rook.color).is_some();
                child.board.castling_rooks.retain(|&rook| left.at(rook).is_some_and(may_castle));
            }
            _ => {}
        }
        child
    }

    fn drops(&self) -> Vec<(Move, Reference)> {
        let mut drops = Vec::new();
        for piece in Role::ALL.map(|role| role.of(self.board.turn)) {
            let Some(place) = self.pockets.iter().position(|&held| held == piece) else { continue };
            for to in Square::ALL.into_iter().filter(|&to| self.board.at(to).is_none()) {
                let mut child = Reference { board: self.board.next_turn(), ..self.clone() };
                child.board.squares[to.index()] = Some(child.pockets.remove(place));
                if piece.role == Role::Pawn {
                    child.board.clock = 0;
                }
                if piece.role != Role::Pawn || !matches!(to.rank(), Rank::First | Rank::Eighth) {
                    drops.push((Move::dropping(piece.role, to), child));
                }
            }
        }
        drops
    }
}
