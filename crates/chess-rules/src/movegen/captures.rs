//! The captures in the order in which a search tries them, each worked out only when it is asked for.

use core::fmt;
use core::hint::select_unpredictable;
use core::iter::FusedIterator;

use arrayvec::ArrayVec;
use board_core::cpu::Cpu;
use board_core::{Bitboard, Square, attacks, with_cpu};

use super::threats::{Threats, pawn_attacks, piece_attacks};
use crate::position::{Code, END_RANKS, behind, only_square};
use crate::{Move, Position, Role};

/// A legal move that takes a piece, with the roles of both.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Capture(
    /// From the high bits down: victim, mover, and the move [transposed](Move::transposed), so that
    /// the best is largest.
    u32,
);

impl Capture {
    const VICTIM_SHIFT: u32 = 20;
    const MOVER_SHIFT: u32 = 16;
    /// The mover is counted down from this.
    const MOVER_MASK: u32 = 7;

    #[inline(always)]
    fn new(victim: Role, mover: Role, from: Square, to: Square) -> Capture {
        let roles = (victim as u32) << Capture::VICTIM_SHIFT
            | (Capture::MOVER_MASK - mover as u32) << Capture::MOVER_SHIFT;
        Capture(roles | u32::from(Move::new(to, from).0))
    }

    #[inline(always)]
    fn promoting_to(self, role: Role) -> Capture {
        Capture(self.0 | u32::from(Move::NULL.promoting_to(role).0))
    }

    /// The move.
    #[inline(always)]
    pub fn to_move(self) -> Move {
        Move(self.0 as u16).transposed()
    }

    /// The role of the piece that takes.
    #[inline(always)]
    pub fn role(self) -> Role {
        role_of(!self.0 >> Capture::MOVER_SHIFT & Capture::MOVER_MASK)
    }

    /// The role of the piece that is taken.
    #[inline(always)]
    pub fn victim(self) -> Role {
        role_of(self.0 >> Capture::VICTIM_SHIFT)
    }
}

#[inline(always)]
fn role_of(index: u32) -> Role {
    const ROLES: &[Role; 6] = &Role::ALL;
    ROLES[index.min(5) as usize]
}

impl fmt::Debug for Capture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Capture({}, {} takes {})", self.to_move(), self.role(), self.victim())
    }
}

/// A side has at most 31 pieces, and none has more than eight captures.
const MOST_CAPTURES: usize = 31 * 8;

/// The iterator of [`Position::captures`].
#[derive(Clone)]
pub struct Captures<'a> {
    position: &'a Position,
    /// `None` until the first capture is asked for.
    threats: Option<Threats>,
    /// The pieces that may be taken, of the roles that are still to come.
    victims: Bitboard,
    /// The pieces that the king may take.
    kings_victims: Bitboard,
    /// What is left of the captures of the present role.
    pending: ArrayVec<Capture, MOST_CAPTURES>,
}

impl Position {
    /// The moves of [`Filter::CAPTURES`](crate::Filter::CAPTURES), best first: queens are taken before
    /// rooks, bishops, knights and pawns, and each by pawns first and the king last. Among equals the
    /// better promotion comes first, then the higher start square, then the higher end square.
    ///
    /// A search that stops early does not pay for the rest.
    ///
    /// ```
    /// use chess_rules::{Position, Role};
    ///
    /// let position: Position = "4k3/8/8/2p1r3/3P4/5N2/8/K7 w - - 0 1".parse()?;
    /// let order: Vec<_> = position.captures().map(|it| (it.role(), it.victim())).collect();
    /// assert_eq!(order, [(Role::Pawn, Role::Rook), (Role::Knight, Role::Rook), (Role::Pawn, Role::Pawn)]);
    /// # Ok::<(), chess_rules::FenError>(())
    /// ```
    #[inline]
    pub fn captures(&self) -> Captures<'_> {
        Captures {
            position: self,
            threats: None,
            victims: self.theirs,
            kings_victims: Bitboard::EMPTY,
            pending: ArrayVec::new(),
        }
    }
}

impl Captures<'_> {
    /// Lists the captures of the best role that is left.
    #[inline(never)]
    fn refill(&mut self) {
        with_cpu!(|cpu| {
            let threats: Threats = match self.threats {
                Some(threats) => threats,
                None => self.find_victims(cpu),
            };
            if self.victims.any() {
                self.take_up_next_role(&threats);
            }
        });
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn find_victims<C: Cpu>(&mut self, cpu: C) -> Threats {
        let position = self.position;
        let threats = Threats::checks_and_pins(position);
        let king: Square = position.king(position.turn());
        for victim in (attacks::king(king) & position.theirs) - threats.attacked {
            if position.attackers(victim, !position.turn()).is_empty() {
                self.kings_victims |= victim;
            }
        }
        self.victims = victims(cpu, position, &threats) | self.kings_victims;
        self.victims.extend(position.en_passant().map(|passed| behind(position.turn(), passed)));
        *self.threats.insert(threats)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn take_up_next_role(&mut self, threats: &Threats) {
        let position = self.position;
        let (victim, targets) = position.board.most_valuable(self.victims);
        self.victims -= targets;
        for to in targets {
            for from in self.takers(to, threats) {
                let mover: Code = position.board.code_at(from);
                let capture = Capture::new(victim, mover.role().unwrap_or(Role::Pawn), from, to);
                if (mover == Code::PAWN) & END_RANKS.contains(to) {
                    self.pending.extend(Role::PROMOTIONS.map(|role| capture.promoting_to(role)));
                } else {
                    self.pending.push(capture);
                }
            }
        }
        if let Some(passed) = position.en_passant().filter(|_| victim == Role::Pawn) {
            for from in position.en_passant_takers(passed) {
                self.pending.push(Capture::new(Role::Pawn, Role::Pawn, from, passed));
            }
        }
    }

    /// Our pieces that may legally go to `square`, where an enemy stands.
    #[inline(always)]
    fn takers(&self, square: Square, threats: &Threats) -> Bitboard {
        let position = self.position;
        let king: Bitboard = position.board.kings() & position.ours;
        let king_may_take: bool = self.kings_victims.contains(square);
        let mut allowed = select_unpredictable(king_may_take, position.ours, position.ours ^ king);
        if (threats.pinned | !threats.evasions).any() {
            allowed -= threats.pinned - attacks::line(only_square(king), square);
            if !threats.evasions.contains(square) {
                allowed &= king;
            }
        }
        position.board.attackers(square, position.turn(), position.occupied()) & allowed
    }
}

/// The pieces that others than the king may take on their squares, and maybe some that only a pinned
/// piece attacks.
#[cfg_attr(not(debug_assertions), inline(always))]
fn victims<C: Cpu>(cpu: C, position: &Position, threats: &Threats) -> Bitboard {
    let attacked: Bitboard = pawn_attacks(position.turn(), position.board.pawns() & position.ours)
        | piece_attacks(cpu, position, position.ours, position.occupied());
    attacked & threats.evasions & position.theirs
}

impl Iterator for Captures<'_> {
    type Item = Capture;

    #[inline]
    fn next(&mut self) -> Option<Capture> {
        while self.pending.is_empty() {
            if self.victims.is_empty() {
                return None;
            }
            self.refill();
        }
        // The best goes to the caller, and the others close up.
        let mut best: Capture = self.pending.pop()?;
        for other in &mut self.pending {
            (best.0, other.0) = (best.0.max(other.0), best.0.min(other.0));
        }
        Some(best)
    }
}

impl FusedIterator for Captures<'_> {}

impl fmt::Debug for Captures<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
