//! The generator's consumers, compiled into the caller for one instruction set.

use core::convert::Infallible;
use core::ops::ControlFlow;

use board_core::cpu::Cpu;
use board_core::support::{ListWriter, Sealed, build_list};
use board_core::{Color, Filter, GamePosition};

use super::generator::generate;
use super::set::{Kind, MoveSet};
use super::{CAPACITY, MoveList};
use crate::position::behind;
use crate::{Move, Position};

#[inline(always)]
fn for_each_set<C: Cpu>(
    cpu: C,
    position: &Position,
    filter: Filter,
    mut visit: impl FnMut(MoveSet),
) {
    let ControlFlow::<Infallible>::Continue(()) = generate(
        cpu,
        position,
        filter,
        #[inline(always)]
        |set| {
            visit(set);
            ControlFlow::Continue(())
        },
    );
}

#[inline(always)]
pub(super) fn list<C: Cpu>(
    cpu: C,
    position: &Position,
    filter: Filter,
    list: &mut ListWriter<'_, Move, CAPACITY>,
) {
    list.local(
        #[inline(always)]
        |list| {
            for_each_set(
                cpu,
                position,
                filter,
                #[inline(always)]
                |set| {
                    for mv in set {
                        list.push(mv);
                    }
                },
            );
        },
    );
}

impl Sealed for Position {}

impl GamePosition for Position {
    type Move = Move;
    type MoveList = MoveList;

    #[inline]
    fn turn(&self) -> Color {
        self.turn()
    }

    #[inline]
    fn key(&self) -> u64 {
        self.key()
    }

    #[inline]
    fn legal_moves(&self) -> MoveList {
        self.legal_moves()
    }

    #[inline]
    fn legal_moves_matching(&self, filter: Filter) -> MoveList {
        self.legal_moves_matching(filter)
    }

    #[inline]
    fn play_unchecked(&mut self, mv: Move) {
        self.play_unchecked(mv);
    }

    #[inline]
    fn winner_without_moves(&self) -> Option<Color> {
        self.is_check().then(|| !self.turn())
    }

    #[inline(always)]
    fn legal_moves_on<C: Cpu>(&self, cpu: C, filter: Filter) -> MoveList {
        build_list(|writer| {
            cpu.run(
                #[inline(always)]
                || list(cpu, self, filter, writer),
            )
        })
    }

    #[inline(always)]
    fn count_moves_on<C: Cpu>(&self, cpu: C) -> usize {
        let mut count = 0;
        for_each_set(
            cpu,
            self,
            Filter::ALL,
            #[inline(always)]
            |set| count += set.len(),
        );
        count
    }

    #[inline(always)]
    fn pick_move_on<C: Cpu>(&self, cpu: C, choose: impl FnOnce(usize) -> usize) -> Option<Move> {
        let moves = self.legal_moves_on(cpu, Filter::ALL);
        if moves.is_empty() { None } else { moves.get(choose(moves.len())).copied() }
    }

    #[inline(always)]
    fn for_each_child_on<C: Cpu>(&self, cpu: C, mut visit: impl FnMut(Move, &Position)) {
        let parent = *self;
        for_each_set(
            cpu,
            &parent,
            Filter::ALL,
            #[inline(always)]
            |set| {
                for mv in set {
                    let child = match set.kind {
                        Kind::PawnStep => parent.after_plain(set.mover, mv),
                        Kind::DoubleStep => {
                            let mut child = parent.after_plain(set.mover, mv);
                            child.note_double_step(behind(parent.turn(), mv.to()));
                            child
                        }
                        Kind::Piece if !parent.touches_rights(mv) => {
                            parent.after_plain(set.mover, mv)
                        }
                        Kind::Piece => self.after_special(mv),
                        Kind::Other => self.after_moving(set.mover, mv),
                    };
                    visit(mv, &child);
                }
            },
        );
    }

    #[inline(always)]
    fn play_unchecked_on<C: Cpu>(&mut self, _: C, mv: Move) {
        self.play_unchecked(mv);
    }
}
