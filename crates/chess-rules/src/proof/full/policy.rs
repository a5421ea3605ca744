//! The move that looks best for a mate at a glance. Nothing here bears on what is proved.

use board_core::{Bitboard, Color, Square, attacks};

use super::heuristic::{cover, mating_corners, open_pawns, size};
use super::rng::scaled;
use crate::proof::moves;
use crate::proof::setwise::{ahead, attacked};
use crate::{Move, Position, Role};

/// What the features of a move are worth. The values were fitted to shorten the games played
/// from real positions.
struct Weights {
    /// The winner gives a check that is not mate.
    idle_check: i32,
    /// The winner's king comes a step nearer to the loser's.
    king_approach: i32,
    /// The winner takes something.
    capture: i32,
    /// A pawn of the winner's that no pawn blocks moves, for each rank that it has then come.
    run: i32,
    /// The loser takes something.
    recapture: i32,
    /// The loser moves his king rather than anything else.
    king_move: i32,
    /// The loser's king comes a step nearer to the corner.
    cornering: i32,
    /// Another piece of the loser's comes a step nearer to his king.
    king_tropism: i32,
    /// The loser leaves the path of a running pawn.
    make_way: i32,
}

/// With a queen or a rook, hunt the king where it stands.
const MAJOR_PIECES: Weights = Weights {
    idle_check: -44,
    king_approach: 6,
    capture: 18,
    run: 4,
    recapture: -60,
    king_move: 20,
    cornering: 2,
    king_tropism: 0,
    make_way: 5,
};
/// With a pawn, make a queen first.
const PAWNS: Weights =
    Weights { idle_check: -2, run: 24, king_move: 0, make_way: 60, ..MAJOR_PIECES };
/// With minor pieces alone, the king must go to a corner and be hemmed in by its own men.
const MINOR_PIECES: Weights = Weights {
    idle_check: -20,
    king_approach: 26,
    capture: -32,
    recapture: -28,
    king_move: 0,
    cornering: 10,
    king_tropism: 2,
    ..MAJOR_PIECES
};

/// The most that chance adds to a move, so that no two games are alike.
const NOISE: i32 = 16;
/// Each flight that the loser's king has.
const FLIGHT: i32 = -4;
/// The winner leaves the king no flight without giving check.
const STALEMATE_RISK: i32 = -20;
const QUEEN_APPROACH: i32 = 4;
const MINOR_APPROACH: i32 = 1;
const PAWN_MOVE: i32 = 6;
const QUEENING: i32 = 40;
const UNDERPROMOTION: i32 = -100;
/// The loser's king comes a step nearer to the winner's.
const KINGS_APPROACH: i32 = 4;
/// Each neighbouring square that the loser's king has, open or not.
const KING_MOBILITY: i32 = -6;
/// A piece of the loser's fills a flight.
const SELF_BLOCK: i32 = 8;
/// The loser offers something to a pawn, which may free it.
const SACRIFICE: i32 = 18;
/// The loser promotes to anything but a knight, the piece least able to parry a check.
const STRONG_DEFENDER: i32 = -20;

/// A mate if there is one at a glance, or else the best move; `None` if there is no legal move.
pub(super) fn choose(position: &Position, winner: Color, random: u64) -> Option<Move> {
    let context = Context::new(position, winner);
    let mut best = (i32::MIN, None);
    for &mv in moves(position).iter() {
        let role = position.role_at(mv.from()).unwrap_or(Role::Pawn);
        let is_winners = position.turn() == winner;
        let score = if is_winners { context.attack(mv, role) } else { context.help(mv, role) };
        let noise = scaled(u64::from(mv.to_bits()).wrapping_mul(random), NOISE);
        if score + noise > best.0 {
            best = (score + noise, Some(mv));
        }
    }
    best.1
}

/// What all the moves of a position are judged against.
struct Context<'a> {
    position: &'a Position,
    winner: Color,
    weights: &'static Weights,
    /// The loser's king, the winner's, and the corner that suits both.
    king: Square,
    winner_king: Square,
    corner: Square,
    /// The loser's other pieces.
    defenders: Bitboard,
    /// The squares that the winner attacks, and those that he attacks more than once.
    covered: Bitboard,
    twice_covered: Bitboard,
    /// The winner's pawns that no pawn blocks, and the squares before them.
    open_pawns: Bitboard,
    promotion_paths: Bitboard,
}

impl<'a> Context<'a> {
    fn new(position: &'a Position, winner: Color) -> Context<'a> {
        let (king, winner_king) = (position.king(!winner), position.king(winner));
        let army = position.by_color(winner);
        let weights = if (army & position.board.straight_sliders()).any() {
            &MAJOR_PIECES
        } else if (army & position.board.pawns()).any() {
            &PAWNS
        } else {
            &MINOR_PIECES
        };
        let corners = mating_corners(position, winner).iter();
        let corner = corners.min_by_key(|&corner| 2 * gap(corner, king) + gap(corner, winner_king));
        let (covered, twice_covered) = cover(position, winner);
        let open_pawns = open_pawns(position, winner);
        Context {
            position,
            winner,
            weights,
            king,
            winner_king,
            corner: corner.unwrap_or(king),
            defenders: position.by_color(!winner) - king,
            covered,
            twice_covered,
            open_pawns,
            promotion_paths: ahead(winner, open_pawns),
        }
    }

    /// The worth of a move of the winner's.
    fn attack(&self, mv: Move, role: Role) -> i32 {
        const MATE: i32 = 1 << 20;
        let (from, to, weights) = (mv.from(), mv.to(), self.weights);
        let occupied = self.position.occupied() - self.king - from;
        let gained = attacked(self.winner, mv.promotion().unwrap_or(role), to, occupied);
        let kept =
            self.twice_covered | (self.covered - attacked(self.winner, role, from, occupied));
        let flights = attacks::king(self.king) - (self.defenders - to) - kept - gained;
        let threat = match (gained.contains(self.king), flights.is_empty()) {
            (true, true) if self.position.after(mv).count_moves() == 0 => MATE,
            (true, _) => weights.idle_check,
            (false, true) => STALEMATE_RISK,
            (false, false) => 0,
        };
        let progress = match role {
            Role::Pawn => self.push(mv),
            Role::King => weights.king_approach * approach(mv, self.king),
            Role::Queen => QUEEN_APPROACH * approach(mv, self.king),
            _ => MINOR_APPROACH * approach(mv, self.king),
        };
        threat + progress + FLIGHT * size(flights) + weights.capture * has(self.defenders, to)
    }

    fn push(&self, mv: Move) -> i32 {
        let rank = self.winner.relative_rank(mv.to().rank()).index() as i32;
        let promotion = match mv.promotion() {
            None => 0,
            Some(Role::Queen) => QUEENING,
            Some(_) => UNDERPROMOTION,
        };
        PAWN_MOVE + promotion + self.weights.run * rank * has(self.open_pawns, mv.from())
    }

    /// The worth of a move of the loser's.
    fn help(&self, mv: Move, role: Role) -> i32 {
        let (to, weights) = (mv.to(), self.weights);
        let entering = |squares| has(squares, to) - has(squares, mv.from());
        let cooperation = weights.recapture * has(self.position.by_color(self.winner), to)
            - weights.make_way * entering(self.promotion_paths);
        if role == Role::King {
            let gain =
                |among| size(attacks::king(to) & among) - size(attacks::king(self.king) & among);
            return cooperation
                + weights.king_move
                + weights.cornering * approach(mv, self.corner)
                + KINGS_APPROACH * approach(mv, self.winner_king)
                + FLIGHT * gain(!(self.defenders | self.covered))
                + KING_MOBILITY * gain(Bitboard::FULL);
        }
        let takers =
            attacks::pawn(!self.winner, to) & self.position.pieces(self.winner, Role::Pawn);
        cooperation
            + weights.king_tropism * approach(mv, self.king) * i32::from(role != Role::Pawn)
            + SELF_BLOCK * entering(attacks::king(self.king) - self.covered)
            + SACRIFICE * i32::from(takers.any())
            + STRONG_DEFENDER * i32::from(mv.promotion().is_some_and(|role| role != Role::Knight))
    }
}

/// A distance that falls with every step towards a square, along either axis.
fn gap(a: Square, b: Square) -> i32 {
    let files = (a.file() as i32 - b.file() as i32).abs();
    let ranks = (a.rank() as i32 - b.rank() as i32).abs();
    files.max(ranks) + files + ranks
}

fn approach(mv: Move, goal: Square) -> i32 {
    gap(mv.from(), goal) - gap(mv.to(), goal)
}

fn has(squares: Bitboard, square: Square) -> i32 {
    squares.contains(square).into()
}
