//! The one generator of legal moves.

use core::ops::ControlFlow;

use board_core::cpu::Cpu;
use board_core::{Bitboard, Filter, Rank, Square, attacks};

use super::set::{Kind, MoveSet, Pattern};
use super::threats::Threats;
use crate::position::{Code, END_RANKS, ahead, forward};
use crate::{Position, Role};

/// Hands `visit` each legal move that passes `filter`, in sets that may be empty.
#[inline(always)]
pub(super) fn generate<C: Cpu, B>(
    cpu: C,
    position: &Position,
    filter: Filter,
    mut visit: impl FnMut(MoveSet) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let generator = Generator::new(cpu, position, filter);
    generator.pawn_moves(&mut visit)?;
    generator.piece_moves(&mut visit)?;
    generator.king_moves(&mut visit)?;
    generator.rare_moves(&mut visit)
}

struct Generator<'a, C> {
    cpu: C,
    position: &'a Position,
    filter: Filter,
    threats: Threats,
    /// Our pieces that the filter lets move, and that are not pinned.
    free: Bitboard,
    /// The empty and enemy squares on which the filter lets a move end.
    wanted: Bitboard,
}

impl<'a, C: Cpu> Generator<'a, C> {
    #[inline(always)]
    fn new(cpu: C, position: &'a Position, filter: Filter) -> Self {
        let threats = Threats::of(cpu, position);
        let mut wanted = filter.targets() - position.ours;
        if !filter.captures() {
            wanted -= position.occupied();
        }
        if !filter.quiets() {
            wanted &= position.occupied();
        }
        let free = (position.ours & filter.origins()) - threats.pinned;
        Generator { cpu, position, filter, threats, free, wanted }
    }

    /// Where a piece other than the king may end its move.
    #[inline(always)]
    fn targets(&self) -> Bitboard {
        self.wanted & self.threats.evasions
    }

    /// Where `pawns` get by a single step, a double step, and captures towards the a- and h-files,
    /// each with the difference that it makes to the index of a square.
    #[inline(always)]
    fn pawn_targets(&self, pawns: Bitboard) -> [(Bitboard, isize); 4] {
        let (us, occupied) = (self.position.turn(), self.position.occupied());
        let (fronts, step) = (ahead(us, pawns), forward(us));
        let single = fronts - occupied;
        let double = ahead(us, single & us.relative_rank(Rank::Third)) - occupied;
        [
            (single & self.targets(), step),
            (double & self.targets(), 2 * step),
            (fronts.shift(-1, 0) & occupied & self.targets(), step - 1),
            (fronts.shift(1, 0) & occupied & self.targets(), step + 1),
        ]
    }

    #[inline(always)]
    fn pawn_moves<B>(&self, visit: &mut impl FnMut(MoveSet) -> ControlFlow<B>) -> ControlFlow<B> {
        let set = |(targets, step): (Bitboard, isize), kind| MoveSet {
            targets: targets - END_RANKS,
            pattern: Pattern::step(step),
            mover: Code::PAWN,
            kind,
        };
        let [single, double, west, east] =
            self.pawn_targets(self.position.board.pawns() & self.free);
        visit(set(single, Kind::PawnStep))?;
        visit(set(double, Kind::DoubleStep))?;
        visit(set(west, Kind::PawnStep))?;
        visit(set(east, Kind::PawnStep))?;

        if ((single.0 | west.0 | east.0) & END_RANKS).any() {
            for (targets, step) in [single, west, east] {
                for role in Role::PROMOTIONS {
                    let pattern = Pattern::step(step).promoting_to(role);
                    visit(MoveSet {
                        targets: targets & END_RANKS,
                        pattern,
                        mover: Code::PAWN,
                        kind: Kind::Other,
                    })?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn piece_moves<B>(&self, visit: &mut impl FnMut(MoveSet) -> ControlFlow<B>) -> ControlFlow<B> {
        let (board, occupied) = (&self.position.board, self.position.occupied());
        let set = |from, mover, reach: Bitboard| MoveSet {
            targets: reach & self.targets(),
            pattern: Pattern::from(from),
            mover,
            kind: Kind::Piece,
        };
        for from in board.knights() & self.free {
            visit(set(from, Code::KNIGHT, attacks::knight(from)))?;
        }
        for from in board.diagonal_sliders() & self.free {
            visit(set(from, board.code_at(from), self.cpu.bishop_attacks(from, occupied)))?;
        }
        for from in board.straight_sliders() & self.free {
            visit(set(from, board.code_at(from), self.cpu.rook_attacks(from, occupied)))?;
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn king_moves<B>(&self, visit: &mut impl FnMut(MoveSet) -> ControlFlow<B>) -> ControlFlow<B> {
        let king = self.position.king(self.position.turn());
        if !self.filter.origins().contains(king) {
            return ControlFlow::Continue(());
        }
        let steps = (attacks::king(king) & self.wanted) - self.threats.attacked;
        let (pattern, mover) = (Pattern::from(king), Code::KING);
        visit(MoveSet { targets: steps, pattern, mover, kind: Kind::Piece })?;

        let castlings = self.castling_targets();
        if castlings.any() {
            visit(MoveSet { targets: castlings, pattern, mover, kind: Kind::Other })?;
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn castling_targets(&self) -> Bitboard {
        let mut targets = Bitboard::EMPTY;
        if self.filter.quiets() && !self.threats.in_check() {
            for way in self.position.castlings(self.position.turn()) {
                // In Chess960 a pinned rook may be all that shields the square where the king ends.
                if (way.both_paths() & self.position.occupied()).is_empty()
                    && (way.king_path() & self.threats.attacked).is_empty()
                    && !self.threats.pinned.contains(way.rook)
                {
                    targets |= way.to_move().to();
                }
            }
        }
        targets & self.filter.targets()
    }

    /// The moves of pinned pieces, and captures en passant.
    #[inline(always)]
    fn rare_moves<B>(&self, visit: &mut impl FnMut(MoveSet) -> ControlFlow<B>) -> ControlFlow<B> {
        let position = self.position;
        for from in self.threats.pinned & self.filter.origins() {
            let (mover, targets) = (position.board.code_at(from), self.pinned_targets(from));
            let set = |pattern| MoveSet { targets, pattern, mover, kind: Kind::Other };
            if mover == Code::PAWN && (targets & END_RANKS).any() {
                for role in Role::PROMOTIONS {
                    visit(set(Pattern::from(from).promoting_to(role)))?;
                }
            } else {
                visit(set(Pattern::from(from)))?;
            }
        }
        if let Some(target) = position.en_passant().filter(|_| self.filter.captures()) {
            let targets = self.filter.targets() & target;
            for from in position.en_passant_takers(target) & self.filter.origins() {
                visit(MoveSet {
                    targets,
                    pattern: Pattern::from(from),
                    mover: Code::PAWN,
                    kind: Kind::Other,
                })?;
            }
        }
        ControlFlow::Continue(())
    }

    /// A pinned piece stays on the line through its king.
    #[inline(always)]
    fn pinned_targets(&self, from: Square) -> Bitboard {
        let (board, occupied) = (&self.position.board, self.position.occupied());
        let mut reach = Bitboard::EMPTY;
        if board.pawns().contains(from) {
            let [single, double, west, east] = self.pawn_targets(from.into());
            reach = single.0 | double.0 | west.0 | east.0;
        }
        if board.diagonal_sliders().contains(from) {
            reach |= self.cpu.bishop_attacks(from, occupied);
        }
        if board.straight_sliders().contains(from) {
            reach |= self.cpu.rook_attacks(from, occupied);
        }
        reach & self.targets() & attacks::line(self.position.king(self.position.turn()), from)
    }
}
