//! Whether a mate fits inside a [`Reach`].
//!
//! A mate needs a check, and each square beside the king attacked or filled by one of its own
//! pieces. Every doubt is settled in favour of the mate, so where none fits there is none.

use board_core::{Bitboard, Color, Square, attacks};

use super::moves;
use super::reach::Reach;
use super::setwise::{around, attacked, touched};
use crate::{Position, Role};

/// Whether the bound on where the pieces can stand leaves `winner` no mate after one move or more.
pub(super) fn rules_out_mate(position: &Position, winner: Color) -> bool {
    Reach::of(position, winner).is_some_and(|reach| has_no_mate(&reach))
}

/// Like [`rules_out_mate`], but also looks apart at the times before and after the capture of a
/// piece that is shut in. Taken together, it would seem to come out by the gap that it leaves.
#[cfg(feature = "alloc")]
pub(super) fn rules_out_mate_by_cases(position: &Position, winner: Color) -> bool {
    let settles = |color: Color, piece: Square| {
        let steps = super::setwise::touched_by(position, color, piece.into());
        (steps - position.by_color(color)).is_empty()
            && !attacks::king(position.king(!color)).contains(piece)
            && Reach::sparing(position, winner, piece)
                .filter(has_no_mate)
                .and_then(|reach| reach.after_taking(piece))
                .is_some_and(|reach| has_no_mate(&reach))
    };
    rules_out_mate(position, winner)
        || Color::ALL.into_iter().any(|color| {
            let pieces = position.by_color(color) - position.board.pawns() - position.king(color);
            pieces.iter().any(|piece| settles(color, piece))
        })
}

fn has_no_mate(reach: &Reach<'_>) -> bool {
    mating_squares(reach).next().is_none()
}

/// The squares on which the loser's king may be mated.
pub(super) fn mating_squares(reach: &Reach<'_>) -> impl Iterator<Item = Square> {
    let (position, winner, walls) = (reach.position, reach.winner, reach.walls());
    let men = |color| position.by_color(color) - position.king(color) - walls;
    let (army, defenders) = (men(winner), men(!winner));
    let attacked = army.iter().fold(Bitboard::EMPTY, |all, piece| all | reach.attacks(piece));
    let fillable = defenders.iter().fold(Bitboard::EMPTY, |all, piece| all | reach.range(piece));
    // A wall's check is on the board already, and the king can never return to it.
    let guarded = reach.guarded(winner);
    let squares = (reach.range(position.king(!winner)) & attacked) - guarded;
    squares.iter().filter(move |&king| {
        let flights = attacks::king(king) - guarded - (walls & position.by_color(!winner));
        let king_squares = reach.range(position.king(winner)) - attacks::king(king) - king;
        Net { reach, king, flights, king_squares, army, defenders, fillable }.closes(attacked)
    })
}

/// A mate to be composed around the loser's king on one square.
struct Net<'a> {
    reach: &'a Reach<'a>,
    king: Square,
    /// The squares beside the king that the walls leave open.
    flights: Bitboard,
    /// Where the winner's king may stand.
    king_squares: Bitboard,
    /// The winner's pieces and the loser's, without kings and walls.
    army: Bitboard,
    defenders: Bitboard,
    /// Where some defender may stand.
    fillable: Bitboard,
}

impl Net<'_> {
    /// Whether the mate may be possible, given all that the army may ever attack.
    fn closes(mut self, attacked: Bitboard) -> bool {
        // Most squares fail even with every piece everywhere at once, which is quick to see.
        if !self.can_seal(self.flights - attacked, &Check::ANY) {
            return false;
        }
        self.king_squares &= self.king_squares_after_last_moves();
        self.army.iter().any(|checker| self.can_mate_with(checker))
    }

    /// What the last two moves say about the winner's king, if the loser moves nothing but his own.
    ///
    /// That king stepped here, from a square that the winner's was not beside; and the winner's has
    /// not moved since, unless that uncovered the check. Castling and a mate at once are exceptions.
    fn king_squares_after_last_moves(&self) -> Bitboard {
        let (reach, position, winner) = (self.reach, self.reach.position, self.reach.winner);
        if !reach.moves_only_king(!winner)
            || position.castlings(winner).next().is_some()
            || (position.king(!winner) == self.king && mates_at_once(position, winner))
        {
            return Bitboard::FULL;
        }
        let origins = attacks::king(self.king) & reach.range(position.king(!winner));
        let apart = origins.iter().fold(Bitboard::EMPTY, |all, from| all | !attacks::king(from));
        apart | around(reach.screens(winner, self.king) & apart)
    }

    /// Whether `checker` may mate from some one square, with the rest of the army everywhere in
    /// their ranges at once.
    fn can_mate_with(&self, checker: Square) -> bool {
        let reach = self.reach;
        let role = reach.role(checker);
        let (mut covered, mut helpless) = (Bitboard::EMPTY, Bitboard::EMPTY);
        for helper in self.army - checker {
            let (attacks, helper) = (reach.attacks(helper), reach.role(helper));
            covered |= attacks;
            // No move gives check with two bishops, not even en passant.
            if attacks.contains(self.king) && (role, helper) != (Role::Bishop, Role::Bishop) {
                helpless = Bitboard::FULL;
            } else if !matches!(helper, Role::Pawn | Role::Knight) {
                helpless |= attacks;
            }
        }
        reach.posts(checker, self.king).iter().any(|post| {
            let own = attacked(reach.winner, role, post, reach.walls() - self.king);
            let check =
                Check { post: post.into(), line: attacks::between(post, self.king), helpless };
            self.can_seal(self.flights - covered - own, &check)
        })
    }

    /// Whether the winner's king, from some one square, and the defenders may close `flights`.
    fn can_seal(&self, flights: Bitboard, check: &Check) -> bool {
        let king_squares = self.king_squares - check.line - check.post;
        let near = king_squares & around(flights);
        (king_squares != near && self.can_fill(flights, check))
            || near.iter().any(|square| self.can_fill(flights - attacks::king(square), check))
    }

    /// Whether a different defender may stand on each of `flights`, and none be sure to parry.
    fn can_fill(&self, flights: Bitboard, check: &Check) -> bool {
        if (flights - (self.fillable - check.post)).any() || flights.len() > self.defenders.len() {
            return false;
        }
        let reach = self.reach;
        let mut candidates = [Bitboard::EMPTY; 8];
        for (fillers, flight) in candidates.iter_mut().zip(flights) {
            fillers.extend(self.defenders.iter().filter(|&piece| {
                reach.range(piece).contains(flight)
                    && (reach.may_promote(piece)
                        || !check.is_parried(!reach.winner, reach.role(piece), flight))
            }));
        }
        has_matching(&candidates[..flights.len()])
    }
}

/// A check from `post`, across the squares of `line`.
struct Check {
    post: Bitboard,
    line: Bitboard,
    /// Where a defender may be unable to parry, for a pin or a double check.
    helpless: Bitboard,
}

impl Check {
    /// A check of which nothing is known.
    const ANY: Check =
        Check { post: Bitboard::EMPTY, line: Bitboard::EMPTY, helpless: Bitboard::FULL };

    /// Whether a defender on `square` is sure to be able to take the checker or step between.
    fn is_parried(&self, color: Color, role: Role, square: Square) -> bool {
        let line = if role == Role::Pawn { Bitboard::EMPTY } else { self.line };
        !self.helpless.contains(square)
            && (touched(color, role, square.into()) & (line | self.post)).any()
    }
}

fn mates_at_once(position: &Position, color: Color) -> bool {
    position.turn() == color && moves(position).iter().any(|&mv| position.after(mv).is_checkmate())
}

/// Whether each set can be given a member of its own: by Hall's theorem, whether any `n` of them
/// have `n` members together.
fn has_matching(sets: &[Bitboard]) -> bool {
    (1..1_u64 << sets.len()).map(Bitboard).all(|chosen| {
        let members = chosen.iter().fold(Bitboard::EMPTY, |all, set| all | sets[set.index()]);
        members.len() >= chosen.len()
    })
}
