//! The generator's consumers, compiled into the caller for one instruction set.

use board_core::cpu::Cpu;
use board_core::internal::{Sealed, forward, in_place};
use board_core::{Bitboard, Color, Filter, GamePosition};

use super::generator::for_each_set;
use super::set::{Kind, MoveSet};
use super::{MoveList, count, list};
use crate::{Move, Position};

/// Out of line, so that these sets share one copy of `visit`.
#[inline(never)]
fn visit_rare_children<C: Cpu>(
    cpu: C,
    position: &Position,
    set: MoveSet,
    visit: &mut impl FnMut(Move, &Position),
) {
    cpu.run(
        #[cfg_attr(not(debug_assertions), inline(always))]
        || {
            for mv in set {
                visit(mv, &position.after(mv));
            }
        },
    );
}

impl Sealed for Position {
    const GAINS_FROM_WIDE_VECTORS: bool = true;
    const COUNT_IS_SHORT: bool = false;
}

impl GamePosition for Position {
    type Move = Move;
    type MoveList = MoveList;

    forward!(fn turn(&self) -> Color);
    forward!(fn key(&self) -> u64);
    forward!(fn legal_moves(&self) -> MoveList);
    forward!(fn legal_moves_matching(&self, filter: Filter) -> MoveList);
    forward!(fn count_moves(&self) -> usize);
    forward!(fn play_unchecked(&mut self, mv: Move));

    #[inline]
    fn winner_without_moves(&self) -> Option<Color> {
        self.is_check().then(|| !self.turn())
    }

    #[inline(always)]
    fn legal_moves_on<C: Cpu>(&self, cpu: C, filter: Filter) -> MoveList {
        in_place(|moves| {
            cpu.run(
                #[cfg_attr(not(debug_assertions), inline(always))]
                || list::fill(cpu, self, filter, moves),
            )
        })
    }

    #[inline(always)]
    fn count_moves_on<C: Cpu>(&self, cpu: C) -> usize {
        count::count(cpu, self)
    }

    #[inline(always)]
    fn pick_move_on<C: Cpu>(&self, cpu: C, choose: impl FnOnce(usize) -> usize) -> Option<Move> {
        let mut moves = MoveList::new();
        list::fill(cpu, self, Filter::ALL, &mut moves);
        if moves.is_empty() { None } else { moves.get(choose(moves.len())).copied() }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn for_each_child_on<C: Cpu>(&self, cpu: C, mut visit: impl FnMut(Move, &Position)) {
        let mut begun = *self;
        begun.end_en_passant();
        for_each_set(
            cpu,
            self,
            Filter::ALL,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |set| {
                if set.kind == Kind::Other {
                    return visit_rare_children(cpu, self, set, &mut visit);
                }
                // What a piece's leaving its square costs is the same for all its moves.
                let mut parent = begun;
                if let Kind::Piece(_) = set.kind {
                    parent.end_castling_with(set.pattern.origin());
                }
                let (quiets, captures) = match set.kind {
                    Kind::PawnCapture => (Bitboard::EMPTY, set.targets),
                    Kind::Piece(_) => (set.targets - parent.theirs, set.targets & parent.theirs),
                    _ => (set.targets, Bitboard::EMPTY),
                };
                for to in quiets {
                    let (mv, mut next) = (set.pattern.plain_move_to(to), parent);
                    match set.kind {
                        Kind::DoubleStep => next.step_twice(mv),
                        _ => next.move_quietly(set.mover, mv),
                    }
                    // A copy, so that `next` is worked out in registers and stored once.
                    visit(mv, &{ next });
                }
                for to in captures {
                    let (mv, mut next) = (set.pattern.plain_move_to(to), parent);
                    next.end_castling_with(to);
                    next.move_and_take(set.mover, mv);
                    visit(mv, &{ next });
                }
            },
        );
    }
}
