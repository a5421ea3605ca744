//! Composing a mate from the pieces on the board, by trial. It gives a search something to aim
//! for, and proves nothing.

use alloc::vec::Vec;

use board_core::{Bitboard, Color, Square, attacks};

use super::plan::{Distances, FAR, Obstacles, Placement, Plan};
use super::rng::Rng;
use crate::position::END_RANKS;
use crate::proof::mating_net;
use crate::proof::reach::Reach;
use crate::proof::setwise::{ahead, attacked, forward};
use crate::{Piece, Position, Role, Setup};

/// The king goes to the tightest of up to so many squares, drawn by chance.
const MAX_KING_DRAWS: i32 = 24;
/// The most moves that chance adds to a candidate's distance when the nearest is chosen.
const DISTANCE_NOISE: i32 = 16;

/// A piece that the mate may use: one on the board, or what a pawn can promote to.
struct Candidate {
    origin: Square,
    piece: Piece,
    range: Bitboard,
    distances: Distances,
}

impl Candidate {
    fn new(origin: Square, piece: Piece, distances: Distances) -> Candidate {
        let range = Bitboard::FULL.iter().filter(|to| distances[to.index()] < FAR).collect();
        Candidate { origin, piece, range, distances }
    }
}

/// Adds what a pawn can become without taking anything.
fn add_pawn(pieces: &mut Vec<Candidate>, obstacles: Obstacles<'_>, color: Color, origin: Square) {
    let file = ahead(color, origin.into());
    let stops = file & (obstacles.position.board.pawns() | obstacles.walls);
    let path = file - stops - ahead(color, stops);
    let mut pushes = [FAR; 64];
    for to in (path - END_RANKS) | origin {
        pushes[to.index()] = origin.distance(to);
    }
    pieces.push(Candidate::new(origin, Role::Pawn.of(color), pushes));
    for end in path & END_RANKS {
        for role in Role::PROMOTIONS {
            let mut distances = obstacles.distances(role.of(color), end.into());
            distances.iter_mut().for_each(|moves| *moves += origin.distance(end));
            pieces.push(Candidate::new(origin, role.of(color), distances));
        }
    }
}

/// A mate in the making.
#[derive(Default)]
struct Draft {
    placements: Vec<Placement>,
    /// The pieces that are used, by the squares that they come from.
    assigned: Bitboard,
    /// The squares that are taken, or must stay empty.
    reserved: Bitboard,
    /// The king's flights that are still open.
    flights: Bitboard,
    moves: u32,
}

struct Composer<'a> {
    obstacles: Obstacles<'a>,
    winner: Color,
    candidates: Vec<Candidate>,
    /// Where the loser's king might be mated.
    mating_squares: Bitboard,
}

/// The nearest of the mates that so many `trials` find.
pub(super) fn compose(root: &Position, winner: Color, trials: u32, rng: &mut Rng) -> Option<Plan> {
    let composer = Composer::new(root, winner);
    let (mut best, mut draft) = (Draft { moves: u32::MAX, ..Draft::default() }, Draft::default());
    for _ in 0..trials {
        if composer.try_mate(&mut draft, rng).is_some()
            && draft.moves < best.moves
            && composer.is_mate(&draft)
        {
            core::mem::swap(&mut best, &mut draft);
        }
    }
    (!best.placements.is_empty()).then(|| Plan::new(composer.obstacles, &best.placements))
}

impl<'a> Composer<'a> {
    fn new(position: &'a Position, winner: Color) -> Composer<'a> {
        let pawns = position.board.pawns();
        let blocked = |color: Color| position.pieces(color, Role::Pawn) & forward(!color, pawns);
        let mut obstacles =
            Obstacles { position, walls: blocked(Color::White) | blocked(Color::Black) };
        let mut mating_squares = Bitboard::FULL;
        if let Some(reach) = Reach::of(position, winner) {
            obstacles.walls |= reach.walls() - position.board.kings();
            mating_squares = mating_net::mating_squares(&reach).collect();
        }
        let mut candidates = Vec::new();
        for origin in position.occupied() - obstacles.walls {
            let Some(piece) = position.piece_at(origin) else { continue };
            if piece.role == Role::Pawn {
                add_pawn(&mut candidates, obstacles, piece.color, origin);
            } else {
                let distances = obstacles.distances(piece, origin.into());
                candidates.push(Candidate::new(origin, piece, distances));
            }
        }
        Composer { obstacles, winner, candidates, mating_squares }
    }

    /// Places the king, a checker, and something for each flight, all by chance.
    fn try_mate(&self, draft: &mut Draft, rng: &mut Rng) -> Option<()> {
        let (position, walls) = (self.obstacles.position, self.obstacles.walls);
        draft.placements.clear();
        (draft.assigned, draft.reserved, draft.moves) = (Bitboard::EMPTY, walls, 0);
        let loser = !self.winner;
        let mated = self.candidates.iter().find(|other| other.origin == position.king(loser))?;
        let closed = self.obstacles.guarded(self.winner) | (walls & position.by_color(loser));
        let flights = |king: &Square| (attacks::king(*king) - closed).len();
        let mating_squares = mated.range & self.mating_squares;
        let king = (0..=rng.below(MAX_KING_DRAWS))
            .filter_map(|_| rng.pick(mating_squares))
            .min_by_key(flights)?;
        draft.flights = attacks::king(king) - closed;
        self.place(draft, mated, king);
        self.assign(draft, king, king, rng)?;
        draft.reserved |= attacks::between(draft.placements[1].square, king);
        while let Some(flight) = rng.pick(draft.flights) {
            self.assign(draft, king, flight, rng)?;
        }
        Some(())
    }

    /// Finds a candidate to attack `target` or, if he is the loser's, to stand on it.
    fn assign(&self, draft: &mut Draft, king: Square, target: Square, rng: &mut Rng) -> Option<()> {
        let mut best = None;
        for candidate in self.candidates.iter().filter(|one| !draft.assigned.contains(one.origin)) {
            let Piece { color, role } = candidate.piece;
            let mut posts = Bitboard::from(target);
            if color == self.winner {
                posts = attacked(!color, role, target, self.obstacles.walls);
                if target != king || role == Role::King {
                    posts -= attacked(!color, role, king, self.obstacles.walls);
                }
            }
            let Some(post) = rng.pick((posts & candidate.range) - draft.reserved) else { continue };
            let cost = i32::from(candidate.distances[post.index()]) + rng.below(DISTANCE_NOISE);
            if best.is_none_or(|(least, _, _)| cost < least) {
                best = Some((cost, candidate, post));
            }
        }
        best.map(|(_, candidate, post)| self.place(draft, candidate, post))
    }

    fn place(&self, draft: &mut Draft, candidate: &Candidate, square: Square) {
        let piece = candidate.piece;
        draft.placements.push(Placement { piece, square });
        draft.assigned |= candidate.origin;
        draft.reserved |= square;
        draft.moves += u32::from(candidate.distances[square.index()]);
        if piece.color == self.winner {
            draft.flights -= attacked(piece.color, piece.role, square, self.obstacles.walls);
        } else {
            draft.flights -= square;
        }
    }

    /// Whether the draft is mate, with the walls, pawns and king that are not used left in place.
    fn is_mate(&self, draft: &Draft) -> bool {
        let position = self.obstacles.position;
        let unmoved = self.obstacles.walls | position.board.pawns() | position.king(self.winner);
        let mut setup = Setup::new().turn(!self.winner);
        for square in unmoved - draft.assigned {
            setup = setup.piece(square, position.piece_at(square));
        }
        for placement in &draft.placements {
            setup = setup.piece(placement.square, placement.piece);
        }
        setup.build().is_ok_and(|mate| mate.is_checkmate())
    }
}
