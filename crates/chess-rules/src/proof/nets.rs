//! Whether a mate fits inside a [`Reach`].
//!
//! A mate needs a check, and each square beside the king attacked or filled by one of its own
//! pieces. Every doubt is settled in favour of the mate, so where none fits there is none.

use board_core::{Bitboard, Color, Square, attacks};

use super::reach::Reach;
use super::steps::{around, attacked, touched, touched_by};
use crate::{Position, Role};

/// Whether the bound on where the pieces can stand leaves `winner` no mate after one move or more.
pub(super) fn rules_out_mate(position: &Position, winner: Color) -> bool {
    Reach::of(position, winner).is_some_and(|reach| has_no_mate(&reach))
}

/// Like [`rules_out_mate`], but looks apart at the times before and after the capture of a piece
/// that is shut in. Otherwise it would be thought to come out by the gap that it leaves.
#[cfg(feature = "alloc")]
pub(super) fn rules_out_mate_by_cases(position: &Position, winner: Color) -> bool {
    let is_shut_in = |color: Color, piece: Square| {
        let steps = touched_by(position, color, Bitboard::from(piece));
        (steps - position.by_color(color)).is_empty()
            && !attacks::king(position.king(!color)).contains(piece)
    };
    let settles = |piece| {
        let before = Reach::sparing(position, winner, piece).filter(has_no_mate);
        before.and_then(|reach| reach.after_taking(piece)).is_some_and(|reach| has_no_mate(&reach))
    };
    rules_out_mate(position, winner)
        || Color::ALL.into_iter().any(|color| {
            let pieces = position.by_color(color) - position.board.pawns() - position.king(color);
            pieces.iter().any(|piece| is_shut_in(color, piece) && settles(piece))
        })
}

fn has_no_mate(reach: &Reach<'_>) -> bool {
    mating_squares(reach).next().is_none()
}

/// The squares on which the loser's king may be mated.
pub(super) fn mating_squares(reach: &Reach<'_>) -> impl Iterator<Item = Square> {
    let (position, winner) = (reach.position, reach.winner);
    // A wall's check is on the board already, and the king can never return to it.
    let guarded = reach.guarded(winner);
    let army = position.by_color(winner) - position.king(winner) - reach.walls();
    let checked = army.iter().fold(Bitboard::EMPTY, |all, piece| all | reach.attacks(piece));
    let squares = (reach.range(position.king(!winner)) & checked) - guarded;
    squares.iter().filter(move |&king| {
        let flights = attacks::king(king) - guarded - (reach.walls() & position.by_color(!winner));
        let net = Net { reach, winner, king, flights };
        let stands = net.winning_king_squares();
        army.iter().any(|checker| net.closes(checker, army - checker, stands))
    })
}

/// A mate to be composed around the loser's king on one square.
struct Net<'a> {
    reach: &'a Reach<'a>,
    winner: Color,
    king: Square,
    /// The squares beside the king that the walls leave open.
    flights: Bitboard,
}

impl Net<'_> {
    /// Where the winner's king may stand in the mate.
    fn winning_king_squares(&self) -> Bitboard {
        let (reach, position) = (self.reach, self.reach.position);
        let range = reach.range(position.king(self.winner)) - attacks::king(self.king) - self.king;
        if !reach.moves_only_king(!self.winner)
            || position.castlings(self.winner).next().is_some()
            || (position.king(!self.winner) == self.king && self.is_mate_in_one())
        {
            return range;
        }
        // The loser's last move was his king's step to here. The winner's king was not beside the
        // square stepped from, and has not moved since unless that uncovered the check.
        let screens = reach.screens(self.winner, self.king);
        let origins = attacks::king(self.king) & reach.range(position.king(!self.winner));
        let apart = origins.iter().fold(Bitboard::EMPTY, |all, from| all | !attacks::king(from));
        range & (apart | around(screens & apart))
    }

    fn is_mate_in_one(&self) -> bool {
        let position = self.reach.position;
        position.turn() == self.winner
            && position.legal_moves().iter().any(|&mv| super::after(position, mv).is_checkmate())
    }

    /// Whether `checker` may mate, with each of `helpers` everywhere in its range at once and the
    /// winner's king on one of `stands`.
    fn closes(&self, checker: Square, helpers: Bitboard, stands: Bitboard) -> bool {
        let reach = self.reach;
        let role = reach.role(checker);
        let (mut covered, mut pinnable) = (Bitboard::EMPTY, Bitboard::EMPTY);
        for helper in helpers {
            let (attacks, helper_role) = (reach.attacks(helper), reach.role(helper));
            covered |= attacks;
            // No move gives check with two bishops, not even en passant.
            if attacks.contains(self.king) && (role, helper_role) != (Role::Bishop, Role::Bishop) {
                pinnable = Bitboard::FULL;
            } else if !matches!(helper_role, Role::Pawn | Role::Knight) {
                pinnable |= attacks;
            }
        }
        reach.posts(checker, self.king).iter().any(|post| {
            let open = self.flights
                - covered
                - attacked(self.winner, role, post, reach.walls() - self.king);
            let check = Check { post, line: attacks::between(post, self.king), pinnable };
            let stands = stands - check.line - post;
            let near = stands & around(open);
            (stands != near && self.can_fill(open, &check))
                || near.iter().any(|stand| self.can_fill(open - attacks::king(stand), &check))
        })
    }

    /// Whether the loser can put a different piece on each of `flights`, none of which must then
    /// parry the check.
    fn can_fill(&self, flights: Bitboard, check: &Check) -> bool {
        let (reach, loser) = (self.reach, !self.winner);
        let pieces = reach.position.by_color(loser) - reach.position.king(loser) - reach.walls();
        if flights.contains(check.post) || flights.len() > pieces.len() {
            return false;
        }
        let mut candidates = [Bitboard::EMPTY; 8];
        for (fillers, flight) in candidates.iter_mut().zip(flights) {
            fillers.extend(pieces.iter().filter(|&piece| {
                reach.range(piece).contains(flight)
                    && !check.is_parried(loser, reach.role(piece), flight)
            }));
        }
        has_matching(&candidates[..flights.len()])
    }
}

/// A check from `post`, across the squares of `line`.
struct Check {
    post: Square,
    line: Bitboard,
    /// Where a defender may be unable to help, for a pin or a double check.
    pinnable: Bitboard,
}

impl Check {
    /// Whether a defender on `square` is sure to be able to take the checker or step between.
    fn is_parried(&self, color: Color, role: Role, square: Square) -> bool {
        let line = if role == Role::Pawn { Bitboard::EMPTY } else { self.line };
        !self.pinnable.contains(square)
            && (touched(color, role, square.into()) & (line | self.post)).any()
    }
}

/// Whether each set can be given a member of its own: by Hall's theorem, whether any `n` of them
/// have `n` members together.
fn has_matching(sets: &[Bitboard]) -> bool {
    (1..1_u64 << sets.len()).map(Bitboard).all(|chosen| {
        let members = chosen.iter().fold(Bitboard::EMPTY, |all, set| all | sets[set.index()]);
        members.len() >= chosen.len()
    })
}
