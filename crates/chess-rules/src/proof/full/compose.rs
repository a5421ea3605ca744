//! Composing a mate from the pieces on the board, by trial. It gives a search something to aim
//! for, and proves nothing.

use alloc::vec::Vec;

use board_core::{Bitboard, Color, Square, attacks};

use super::dice::Dice;
use super::plan::{Distances, FAR, Placement, Plan, Terrain};
use crate::position::END_RANKS;
use crate::proof::nets;
use crate::proof::reach::Reach;
use crate::proof::steps::{ahead, attacked, forward};
use crate::{Piece, Position, Role, Setup};

/// The king goes to the tightest of up to so many squares, drawn by chance.
const MAX_STAGE_DRAWS: i32 = 24;
/// The most moves that chance adds to an actor's journey when the nearest is chosen.
const CASTING_NOISE: i32 = 16;

/// A part that a piece can play: itself, or what it can promote to.
struct Actor {
    origin: Square,
    piece: Piece,
    range: Bitboard,
    distances: Distances,
}

impl Actor {
    fn new(origin: Square, piece: Piece, distances: Distances) -> Actor {
        let range = Bitboard::FULL.iter().filter(|to| distances[to.index()] < FAR).collect();
        Actor { origin, piece, range, distances }
    }
}

/// Adds the parts that a pawn can play without taking anything.
fn add_pawn(actors: &mut Vec<Actor>, terrain: Terrain<'_>, color: Color, origin: Square) {
    let file = ahead(color, origin.into());
    let stops = file & (terrain.position.board.pawns() | terrain.walls);
    let path = file - stops - ahead(color, stops);
    let mut pushes = [FAR; 64];
    for to in (path - END_RANKS) | origin {
        pushes[to.index()] = origin.distance(to);
    }
    actors.push(Actor::new(origin, Role::Pawn.of(color), pushes));
    for end in path & END_RANKS {
        for role in Role::PROMOTIONS {
            let mut distances = terrain.distances(role.of(color), end.into());
            distances.iter_mut().for_each(|moves| *moves += origin.distance(end));
            actors.push(Actor::new(origin, role.of(color), distances));
        }
    }
}

/// A mate in the making.
#[derive(Default)]
struct Draft {
    placements: Vec<Placement>,
    /// The pieces that have a part, by the squares that they come from.
    cast: Bitboard,
    /// The squares that are taken, or must stay empty.
    reserved: Bitboard,
    /// The king's flights that are still open.
    flights: Bitboard,
    moves: u32,
}

struct Composer<'a> {
    terrain: Terrain<'a>,
    winner: Color,
    actors: Vec<Actor>,
    /// Where the loser's king might be mated.
    stages: Bitboard,
}

/// The nearest of the mates that so many `trials` find.
pub(super) fn compose(
    position: &Position,
    winner: Color,
    trials: u32,
    dice: &mut Dice,
) -> Option<Plan> {
    let composer = Composer::new(position, winner);
    let (mut best, mut draft) = (Draft { moves: u32::MAX, ..Draft::default() }, Draft::default());
    for _ in 0..trials {
        if composer.sketch(&mut draft, dice).is_some()
            && draft.moves < best.moves
            && composer.is_mate(&draft)
        {
            core::mem::swap(&mut best, &mut draft);
        }
    }
    (!best.placements.is_empty()).then(|| Plan::new(composer.terrain, &best.placements))
}

impl<'a> Composer<'a> {
    fn new(position: &'a Position, winner: Color) -> Composer<'a> {
        let pawns = position.board.pawns();
        let blocked = |color: Color| position.pieces(color, Role::Pawn) & forward(!color, pawns);
        let mut terrain =
            Terrain { position, walls: blocked(Color::White) | blocked(Color::Black) };
        let mut stages = Bitboard::FULL;
        if let Some(reach) = Reach::of(position, winner) {
            terrain.walls |= reach.walls() - position.board.kings();
            stages = nets::mating_squares(&reach).collect();
        }
        let mut actors = Vec::new();
        for origin in position.occupied() - terrain.walls {
            match position.piece_at(origin) {
                Some(Piece { color, role: Role::Pawn }) => {
                    add_pawn(&mut actors, terrain, color, origin)
                }
                Some(piece) => {
                    actors.push(Actor::new(origin, piece, terrain.distances(piece, origin.into())))
                }
                None => {}
            }
        }
        Composer { terrain, winner, actors, stages }
    }

    /// Places the king, a checker, and something for each flight, all by chance.
    fn sketch(&self, draft: &mut Draft, dice: &mut Dice) -> Option<()> {
        let (position, walls) = (self.terrain.position, self.terrain.walls);
        draft.placements.clear();
        (draft.cast, draft.reserved, draft.moves) = (Bitboard::EMPTY, walls, 0);
        let victim =
            self.actors.iter().find(|actor| actor.origin == position.king(!self.winner))?;
        let closed = self.terrain.guarded(self.winner) | (walls & position.by_color(!self.winner));
        let flights = |king: &Square| (attacks::king(*king) - closed).len();
        let stages = victim.range & self.stages;
        let king = (0..=dice.below(MAX_STAGE_DRAWS))
            .filter_map(|_| dice.pick(stages))
            .min_by_key(flights)?;
        draft.flights = attacks::king(king) - closed;
        self.place(draft, victim, king);
        self.cast(draft, king, king, dice)?;
        draft.reserved |= attacks::between(draft.placements[1].square, king);
        while let Some(flight) = dice.pick(draft.flights) {
            self.cast(draft, king, flight, dice)?;
        }
        Some(())
    }

    /// Finds an actor to attack `target` or, if he is the loser's, to stand on it.
    fn cast(&self, draft: &mut Draft, king: Square, target: Square, dice: &mut Dice) -> Option<()> {
        let mut best = None;
        for actor in self.actors.iter().filter(|actor| !draft.cast.contains(actor.origin)) {
            let Piece { color, role } = actor.piece;
            let mut posts = Bitboard::from(target);
            if color == self.winner {
                posts = attacked(!color, role, target, self.terrain.walls);
                if target != king || role == Role::King {
                    posts -= attacked(!color, role, king, self.terrain.walls);
                }
            }
            let Some(post) = dice.pick((posts & actor.range) - draft.reserved) else { continue };
            let cost = i32::from(actor.distances[post.index()]) + dice.below(CASTING_NOISE);
            if best.is_none_or(|(least, _, _)| cost < least) {
                best = Some((cost, actor, post));
            }
        }
        best.map(|(_, actor, post)| self.place(draft, actor, post))
    }

    fn place(&self, draft: &mut Draft, actor: &Actor, square: Square) {
        let piece = actor.piece;
        draft.placements.push(Placement { piece, square });
        draft.cast |= actor.origin;
        draft.reserved |= square;
        draft.moves += u32::from(actor.distances[square.index()]);
        if piece.color == self.winner {
            draft.flights -= attacked(piece.color, piece.role, square, self.terrain.walls);
        } else {
            draft.flights -= square;
        }
    }

    /// Whether the draft is mate, with the walls, pawns and king that have no part left in place.
    fn is_mate(&self, draft: &Draft) -> bool {
        let position = self.terrain.position;
        let scenery = self.terrain.walls | position.board.pawns() | position.king(self.winner);
        let mut setup = Setup::new().turn(!self.winner);
        for square in scenery - draft.cast {
            setup = setup.piece(square, position.piece_at(square));
        }
        for placement in &draft.placements {
            setup = setup.piece(placement.square, placement.piece);
        }
        setup.build().is_ok_and(|mate| mate.is_checkmate())
    }
}
