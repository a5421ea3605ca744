//! A mate to aim for, and how far a position is from it.

use alloc::vec::Vec;

use board_core::{Bitboard, Color, Square, attacks};

use crate::position::END_RANKS;
use crate::proof::setwise::{ahead, attacked, forward, touched_by};
use crate::{Piece, Position, Role};

/// The distance to a square that cannot be reached.
pub(super) const FAR: u8 = 40;

/// The cost of each move that the mated king still needs, and that any other piece does.
const KING_MOVE: i32 = 24;
const PIECE_MOVE: i32 = 30;
/// The cost of each piece that has no part in the mate and would spoil the check.
const SPOILER: i32 = 12;

/// A number of moves for each square.
pub(super) type Distances = [u8; 64];

/// The pieces that are taken to stay where they are, and that the others go round.
#[derive(Clone, Copy)]
pub(super) struct Obstacles<'a> {
    pub(super) position: &'a Position,
    pub(super) walls: Bitboard,
}

impl Obstacles<'_> {
    /// The squares that the walls of `color` attack.
    pub(super) fn guarded(self, color: Color) -> Bitboard {
        touched_by(self.position, color, self.walls)
    }

    /// The moves that a piece other than a pawn needs from the nearest of `starts`, or to it.
    pub(super) fn distances(self, piece: Piece, starts: Bitboard) -> Distances {
        let mut distances = [FAR; 64];
        let mut open = !self.walls;
        if piece.role == Role::King {
            open -= self.guarded(!piece.color);
        }
        let (mut ring, mut moves) = (starts, 0);
        while ring.any() && moves < FAR {
            open -= ring;
            let mut next = Bitboard::EMPTY;
            for square in ring {
                distances[square.index()] = moves;
                next |= attacked(piece.color, piece.role, square, self.walls);
            }
            (ring, moves) = (next & open, moves + 1);
        }
        distances
    }
}

/// A piece that the mate needs on a square.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub(super) piece: Piece,
    pub(super) square: Square,
}

/// A placement, and the moves to it from each square.
struct Goal {
    piece: Piece,
    as_piece: Distances,
    as_pawn: Distances,
}

impl Goal {
    /// The goal of getting `piece`, or a pawn promoted to it, to one of `targets`.
    fn new(obstacles: Obstacles<'_>, piece: Piece, targets: Bitboard) -> Goal {
        let color = piece.color;
        let mut goal = Goal { piece, as_piece: [FAR; 64], as_pawn: [FAR; 64] };
        let mut ends = targets;
        if piece.role != Role::Pawn {
            goal.as_piece = obstacles.distances(piece, targets);
            ends = if piece.role == Role::King { Bitboard::EMPTY } else { END_RANKS };
        }
        for end in ends {
            let rest = if piece.role == Role::Pawn { 0 } else { goal.as_piece[end.index()] };
            for from in ahead(!color, end.into()) | (targets & end) {
                goal.as_pawn[from.index()] = rest + from.distance(end);
            }
        }
        goal
    }

    /// The nearest of `unassigned` that can do it, and the moves that it needs.
    fn nearest(&self, position: &Position, unassigned: Bitboard) -> (u8, Option<Square>) {
        let own = position.by_color(self.piece.color) & unassigned;
        let pawns = position.board.pawns();
        let mut nearest = (FAR, None);
        for square in own & (position.by_role(self.piece.role) | pawns) {
            let table = if pawns.contains(square) { &self.as_pawn } else { &self.as_piece };
            if table[square.index()] < nearest.0 {
                nearest = (table[square.index()], Some(square));
            }
        }
        nearest
    }
}

/// A mate to aim for.
pub(super) struct Plan {
    loser: Color,
    /// The mated king's comes first.
    goals: Vec<Goal>,
    /// The checker's square, and those between it and the king.
    check: Bitboard,
}

impl Plan {
    /// `mate` is the mated king, the checker and then the rest.
    pub(super) fn new(obstacles: Obstacles<'_>, mate: &[Placement]) -> Plan {
        let (king, checker) = (mate[0], mate[1]);
        let goal = |&Placement { piece, square }: &Placement| {
            let waits = square == checker.square;
            let targets = if waits { waiting_squares(obstacles, mate) } else { square.into() };
            Goal::new(obstacles, piece, targets)
        };
        let check = attacks::between(checker.square, king.square) | checker.square;
        Plan { loser: king.piece.color, goals: mate.iter().map(goal).collect(), check }
    }

    pub(super) fn distance(&self, position: &Position) -> i32 {
        let mut unassigned = position.occupied();
        let mut cost = 0;
        for (index, goal) in self.goals.iter().enumerate() {
            let (moves, piece) = goal.nearest(position, unassigned);
            cost += i32::from(moves) * if index == 0 { KING_MOVE } else { PIECE_MOVE };
            unassigned -= piece.map_or(Bitboard::EMPTY, Bitboard::from);
        }
        let mut spoilers = self.check & unassigned;
        for square in self.check {
            spoilers |= position.attackers(square, self.loser) & unassigned;
        }
        cost + SPOILER * spoilers.len() as i32
    }
}

/// Where the checker, who must come last, can wait a move away without giving check yet. If there
/// is no such square, its own.
fn waiting_squares(obstacles: Obstacles<'_>, mate: &[Placement]) -> Bitboard {
    let (king, Placement { piece, square }) = (mate[0].square, mate[1]);
    let seen = |from| attacked(!piece.color, piece.role, from, obstacles.walls);
    let taken = mate.iter().fold(obstacles.walls, |all, placement| all | placement.square);
    let origins = match piece.role {
        Role::Pawn => forward(!piece.color, square.into()),
        _ => seen(square) - seen(king),
    };
    if (origins - taken).any() { origins - taken } else { square.into() }
}
