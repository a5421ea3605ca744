//! The generator: which moves are legal, and the ways of consuming them.
//!
//! [`generate`] serves every position. Most positions of a game are [simple](simple), and the
//! consumers settle those from the same sets without a call or a branch on what the men can do.

use core::convert::Infallible;
use core::ops::ControlFlow::{self, Continue};

use board_core::cpu::Cpu;
use board_core::support::build_list;
use board_core::{Bitboard, Filter};

use super::captures::{Jumpers, follow};
use super::field::Field;
use super::men::Men;
use super::{MoveList, MoveSet, Writer};
use crate::RuleOption::Huffing;
use crate::position::Board;
use crate::{Move, Position, Role};

/// Hands every legal move that passes `filter` to `visit`, captures first. Sets may be empty.
#[inline(always)]
pub(super) fn generate<B>(
    board: &Board,
    filter: Filter,
    mut visit: impl FnMut(MoveSet) -> ControlFlow<B>,
) -> ControlFlow<B> {
    if filter.captures() && board.may_huff() {
        visit(MoveSet::huffs(board.huffable).within(filter))?;
    }
    if board.is_wiped_out() {
        return Continue(());
    }
    let men = Men::of(board);
    let jumpers = Jumpers::of(board, &men);
    if filter.captures() && jumpers.all().any() {
        if jumpers.single_jumps {
            visit(men.jumps().within(filter))?;
            visit(men.back_jumps().within(filter))?;
        } else {
            for &capture in &jumpers.captures(&{ *board }) {
                visit(MoveSet::single(capture).within(filter))?;
            }
        }
    }
    if filter.quiets() && (board.has(Huffing) || jumpers.all().is_empty()) {
        visit(men.steps().within(filter))?;
        let field = Field::new(board, Bitboard::EMPTY);
        for king in board.our_kings() & filter.origins() {
            let ends = field.king_sight(king) & board.free() & filter.targets();
            visit(MoveSet::fan(king, ends, Bitboard::EMPTY, false))?;
        }
    }
    Continue(())
}

#[inline(always)]
fn for_each_set(board: &Board, filter: Filter, mut visit: impl FnMut(MoveSet)) {
    let Continue(()) = generate::<Infallible>(
        board,
        filter,
        #[inline(always)]
        |set| {
            visit(set);
            Continue(())
        },
    );
}

/// The men's moves, if the game goes on, the side to move has no king, and no capture is longer
/// than one jump.
#[inline(always)]
fn simple(board: &Board) -> Option<Men> {
    if board.our_kings().any() || board.is_wiped_out() {
        return None;
    }
    Some(Men::of(board)).filter(|men| !men.may_jump_on)
}

/// Runs the rarer case out of line, to keep the caller's loop small.
#[inline(never)]
fn aside<C: Cpu, R>(cpu: C, work: impl FnOnce() -> R) -> R {
    cpu.run(work)
}

#[inline(always)]
pub(super) fn count<C: Cpu>(cpu: C, board: &Board) -> usize {
    match simple(board) {
        Some(men) if board.has(Huffing) => {
            board.huffable.len() + men.steps().len() + men.jumps().len() + men.back_jumps().len()
        }
        Some(men) => men.jumps_or_steps().len() + men.back_jumps().len(),
        None => count_in_full(cpu, *board),
    }
}

#[inline(always)]
fn count_in_full<C: Cpu>(cpu: C, board: Board) -> usize {
    aside(
        cpu,
        #[inline(always)]
        move || {
            let mut count = 0;
            for_each_set(
                &board,
                Filter::ALL,
                #[inline(always)]
                |set| count += set.len(),
            );
            count
        },
    )
}

#[inline(always)]
pub(super) fn list<C: Cpu>(cpu: C, board: &Board, filter: Filter) -> MoveList {
    build_list(|list| {
        cpu.run(
            #[inline(always)]
            || write(board, filter, list),
        );
    })
}

#[inline(always)]
pub(super) fn write(board: &Board, filter: Filter, list: &mut Writer<'_>) {
    list.local(
        #[inline(always)]
        |list| {
            for_each_set(
                board,
                filter,
                #[inline(always)]
                |set| set.write::<4>(list),
            );
        },
    );
}

#[inline(always)]
pub(super) fn pick<C: Cpu>(
    cpu: C,
    board: &Board,
    choose: impl FnOnce(usize) -> usize,
) -> Option<Move> {
    if let Some(men) = simple(board).filter(|men| men.back_jumps().is_empty()) {
        if !board.has(Huffing) || (board.huffable | men.jumpers).is_empty() {
            let moves = men.jumps_or_steps();
            let chosen = (!moves.is_empty()).then(|| choose(moves.len()));
            return chosen.filter(|&n| n < moves.len()).map(|n| moves.nth(cpu, n));
        }
    }
    let moves = list(cpu, board, Filter::ALL);
    if moves.is_empty() { None } else { moves.get(choose(moves.len())).copied() }
}

#[inline(always)]
pub(super) fn for_each_child<C: Cpu>(
    cpu: C,
    position: &Position,
    mut visit: impl FnMut(Move, &Position),
) {
    let board = &position.board;
    let Some(men) = simple(board) else {
        return for_each_child_in_full(cpu, *position, visit);
    };
    let mut parent = *position;
    let forward = if board.has(Huffing) {
        parent = parent.with_huffable(Bitboard::EMPTY);
        for mv in MoveSet::huffs(board.huffable) {
            visit(mv, &parent.after_huff(mv.from()));
        }
        for mv in men.steps() {
            let child = parent.after_short_move(mv, Role::Man);
            visit(mv, &child.with_huffable(follow(men.jumpers, mv)));
        }
        men.jumps()
    } else {
        men.jumps_or_steps()
    };
    for mv in forward {
        visit(mv, &parent.after_short_move(mv, Role::Man));
    }
    for mv in men.back_jumps() {
        visit(mv, &parent.after_short_move(mv, Role::Man));
    }
}

#[inline(always)]
fn for_each_child_in_full<C: Cpu>(
    cpu: C,
    position: Position,
    mut visit: impl FnMut(Move, &Position),
) {
    aside(
        cpu,
        #[inline(always)]
        move || {
            for &mv in &list(cpu, &position.board, Filter::ALL) {
                visit(mv, &after(&position, mv));
            }
        },
    );
}

/// The position after a legal move.
#[inline(always)]
pub(super) fn after(position: &Position, mv: Move) -> Position {
    let board = &position.board;
    if !board.has(Huffing) {
        return position.after_move(mv);
    }
    let parent = position.with_huffable(Bitboard::EMPTY);
    if mv.is_huff() {
        return parent.after_huff(mv.from());
    }
    let jumpers = Jumpers::of(board, &Men::of(board));
    parent.after_move(mv).with_huffable(jumpers.huffable_after(board, jumpers.debtors(board), mv))
}

/// The pieces that owe a capture.
pub(crate) fn debtors(board: &Board) -> Bitboard {
    Jumpers::of(board, &Men::of(board)).debtors(board)
}
