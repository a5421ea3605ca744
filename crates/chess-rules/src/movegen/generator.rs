//! The one generator of legal moves.

use core::convert::Infallible;
use core::ops::ControlFlow;

use board_core::cpu::Cpu;
use board_core::internal::{Hidden, Lanes};
use board_core::{Bitboard, Filter, Rank, Square, attacks};

use super::set::{Kind, MoveSet, Movement, Pattern};
use super::threats::Threats;
use crate::position::{Code, END_RANKS, ahead, forward};
use crate::{Position, Role};

/// Hands `visit` each legal move that passes `filter`, in sets that may be empty.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn generate<C: Cpu, B>(
    cpu: C,
    position: &Position,
    filter: Filter,
    mut visit: impl FnMut(MoveSet) -> ControlFlow<B>,
) -> ControlFlow<B> {
    Generator::new(cpu, position, filter, Threats::of(cpu, position, filter)).all_moves(&mut visit)
}

/// [`generate`] for a `visit` that never breaks.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn for_each_set<C: Cpu>(
    cpu: C,
    position: &Position,
    filter: Filter,
    mut visit: impl FnMut(MoveSet),
) {
    let ControlFlow::<Infallible>::Continue(()) = generate(
        cpu,
        position,
        filter,
        #[cfg_attr(not(debug_assertions), inline(always))]
        |set| {
            visit(set);
            ControlFlow::Continue(())
        },
    );
}

impl Position {
    /// The empty and enemy squares on which `filter` lets a move end.
    #[inline(always)]
    pub(crate) fn wanted(&self, filter: Filter) -> Bitboard {
        let mut wanted = filter.targets() - self.ours;
        if !filter.captures() {
            wanted -= self.occupied();
        }
        if !filter.quiets() {
            wanted &= self.occupied();
        }
        wanted
    }
}

pub(crate) struct Generator<'a, C> {
    cpu: C,
    position: &'a Position,
    filter: Filter,
    threats: Threats,
    /// Our pieces that the filter lets move, and that are not pinned.
    free: Bitboard,
    wanted: Bitboard,
}

impl<'a, C: Cpu> Generator<'a, C> {
    #[inline(always)]
    pub(crate) fn new(cpu: C, position: &'a Position, filter: Filter, threats: Threats) -> Self {
        let wanted: Bitboard = position.wanted(filter);
        let free = (position.ours & filter.origins()) - threats.pinned;
        Generator { cpu, position, filter, threats, free, wanted }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn all_moves<B>(
        &self,
        visit: &mut impl FnMut(MoveSet) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.pawn_moves(Role::PROMOTIONS, visit)?;
        self.piece_moves(visit)?;
        self.king_moves(visit)?;
        self.rare_moves(visit)
    }

    /// Where a piece other than the king may end its move.
    #[inline(always)]
    fn targets(&self) -> Bitboard {
        self.wanted & self.threats.evasions
    }

    /// Where `pawns` get by a single step, a double step, and captures towards the a- and h-files,
    /// each with the difference that it makes to the index of a square.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pawn_targets(&self, pawns: Bitboard, may_step: bool) -> [(Bitboard, isize); 4] {
        let (us, occupied) = (self.position.turn(), self.position.occupied());
        let (fronts, step) = (ahead(us, pawns), forward(us));
        let step_targets: Bitboard =
            if may_step { self.filter.targets() & self.threats.evasions } else { Bitboard::EMPTY };
        let victims: Bitboard = self.position.theirs & self.targets();
        let single = fronts - occupied;
        let double = ahead(us, single & us.relative_rank(Rank::Third)) - occupied;
        [
            (single & step_targets, step),
            (double & step_targets, 2 * step),
            (fronts.shift(-1, 0) & victims, step - 1),
            (fronts.shift(1, 0) & victims, step + 1),
        ]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn pawn_moves<B, const N: usize>(
        &self,
        promotions: [Role; N],
        visit: &mut impl FnMut(MoveSet) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let set = |(targets, step): (Bitboard, isize), kind| MoveSet {
            targets,
            pattern: Pattern::step(step),
            mover: Code::PAWN,
            kind,
        };
        let pawns: Bitboard = self.position.board.pawns() & self.free;
        let promoting: Bitboard = pawns & self.position.turn().relative_rank(Rank::Seventh);
        let [single, double, west, east] =
            self.pawn_targets(pawns ^ promoting, self.filter.quiets());
        if self.filter.quiets() {
            visit(set(single, Kind::SingleStep))?;
            visit(set(double, Kind::DoubleStep))?;
        }
        if self.filter.captures() {
            visit(set(west, Kind::PawnCapture))?;
            visit(set(east, Kind::PawnCapture))?;
        }

        if promoting.any() {
            let [single, _, west, east] = self.pawn_targets(promoting, self.filter.promotions());
            for (targets, step) in [single, west, east] {
                for role in promotions {
                    let pattern = Pattern::step(step).promoting_to(role);
                    visit(MoveSet { targets, pattern, mover: Code::PAWN, kind: Kind::Other })?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn piece_moves<B>(
        &self,
        visit: &mut impl FnMut(MoveSet) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let (board, occupied) = (&self.position.board, self.position.occupied());
        let set = |from, mover, kind, reach: Bitboard| MoveSet {
            targets: reach & self.targets(),
            pattern: Pattern::from(from),
            mover,
            kind,
        };
        let movers: Bitboard = self.movers();
        for from in board.knights() & movers {
            visit(set(from, Code::KNIGHT, Kind::Piece(Movement::Leap), attacks::knight(from)))?;
        }
        for from in board.diagonal_sliders() & movers {
            visit(set(
                from,
                Code::slider(Code::BISHOP, board.straight_sliders().contains(from)),
                Kind::Piece(Movement::Diagonal),
                attacks::bishop(from, occupied),
            ))?;
        }
        for from in board.straight_sliders() & movers {
            visit(set(
                from,
                Code::slider(Code::ROOK, board.diagonal_sliders().contains(from)),
                Kind::Piece(Movement::Straight),
                attacks::rook(from, occupied),
            ))?;
        }
        ControlFlow::Continue(())
    }

    /// The pieces that [`Self::piece_moves`] looks at. Few have a capture, and one fill from the
    /// targets finds them.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn movers(&self) -> Bitboard {
        if self.filter.quiets() || !C::HAS_VECTOR_FILLS {
            return self.free;
        }
        let (board, lanes) = (&self.position.board, self.cpu.lanes(Hidden));
        let targets = lanes.splat(self.targets());
        let sliders = lanes.by_line(board.straight_sliders(), board.diagonal_sliders());
        let slides = targets.slide(lanes.splat(!self.position.occupied())).and(sliders);
        slides.or(targets.leap().and(lanes.splat(board.knights()))).union() & self.free
    }

    /// How many moves [`Self::piece_moves`] has. No two pieces reach a square from the same
    /// direction, so each lane's squares can simply be counted.
    #[inline(always)]
    pub(crate) fn count_piece_moves_at_once(&self) -> usize {
        let (board, lanes) = (&self.position.board, self.cpu.lanes(Hidden));
        let sliders = lanes
            .by_line(board.straight_sliders() & self.free, board.diagonal_sliders() & self.free);
        let slides = sliders.slide(lanes.splat(!self.position.occupied()));
        let (knights, targets) = (board.knights() & self.free, lanes.splat(self.targets()));
        if C::HAS_VECTOR_POPCOUNT {
            return slides.and(targets).total_len(lanes.splat(knights).leap().and(targets));
        }
        // The vector units are the busiest, so the knights are looked up.
        let leaps = knights.iter().map(|from| (attacks::knight(from) & self.targets()).len());
        slides.and(targets).total_len(lanes) + leaps.sum::<usize>()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn king_moves<B>(
        &self,
        visit: &mut impl FnMut(MoveSet) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let king = self.position.king(self.position.turn());
        if !self.filter.origins().contains(king) {
            return ControlFlow::Continue(());
        }
        let steps = (attacks::king(king) & self.wanted) - self.threats.attacked;
        let (pattern, mover) = (Pattern::from(king), Code::KING);
        visit(MoveSet { targets: steps, pattern, mover, kind: Kind::Piece(Movement::Step) })?;

        let castlings = self.position.castling_targets(self.filter, &self.threats);
        if castlings.any() {
            visit(MoveSet { targets: castlings, pattern, mover, kind: Kind::Other })?;
        }
        ControlFlow::Continue(())
    }

    /// The moves of pinned pieces, and captures en passant.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn rare_moves<B>(
        &self,
        visit: &mut impl FnMut(MoveSet) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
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
            // The position names the square only if some pawn may take there.
            let pawns = position.pawns_aimed_at(target);
            let takers = if pawns.more_than_one() {
                position.for_move_generation().en_passant_takers(target)
            } else {
                pawns
            };
            for from in takers & self.filter.origins() {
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
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pinned_targets(&self, from: Square) -> Bitboard {
        let (board, occupied) = (&self.position.board, self.position.occupied());
        let mut reach = Bitboard::EMPTY;
        if board.pawns().contains(from) {
            let promotes = self.position.turn().relative_rank(from.rank()) == Rank::Seventh;
            let may_step = if promotes { self.filter.promotions() } else { self.filter.quiets() };
            let [single, double, west, east] = self.pawn_targets(from.into(), may_step);
            reach = single.0 | double.0 | west.0 | east.0;
        }
        if board.diagonal_sliders().contains(from) {
            reach |= attacks::bishop(from, occupied) & self.targets();
        }
        if board.straight_sliders().contains(from) {
            reach |= attacks::rook(from, occupied) & self.targets();
        }
        reach & attacks::line(self.position.king(self.position.turn()), from)
    }
}
