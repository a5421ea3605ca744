//! Counting, listing and playing the legal moves, inlined into the caller's loop.
//!
//! Where no king is involved, the moves are mostly just the men's first jumps or their steps.
//! Each function here asks the board's [`FastPath`] for them, and leaves every other position to
//! the [`Generator`].

use core::convert::Infallible;
use core::ops::ControlFlow::Continue;

use board_core::cpu::Cpu;
use board_core::internal::ListWriter;
use board_core::{Bitboard, Color, Filter};

use super::forwards::{Forwards, ForwardsUnforced};
use super::generator::{Batch, Generator};
use super::list::{MoveList, Writer};
use super::men_alone::MenAlone;
use super::owed::{at_fault, follow, which_are_owed};
use super::short_captures::{BothWays, BothWaysMajority, MirroredMajority};
use crate::position::{Board, FastPath};
use crate::{Move, Position, Role};

/// Asks the [`MenAlone`] that the board's [`FastPath`] names, if any. The question is compiled for
/// each generator and each side, so that all shifts are constants.
macro_rules! ask_fast_path {
    ($board:expr, |$men:ident| $question:expr) => {
        // In two steps, since one `match` would become a jump table, which costs perft 3%.
        if matches!($board.fast_path, FastPath::Forwards | FastPath::ForwardsUnforced) {
            ask_fast_path!($board, |$men| $question, [Forwards, ForwardsUnforced])
        } else {
            ask_fast_path!($board, |$men| $question, [MirroredMajority, BothWays, BothWaysMajority])
        }
    };
    ($board:expr, |$men:ident| $question:expr, $paths:tt) => {
        match $board.turn {
            Color::White => ask_fast_path!($board, |$men| $question, $paths, Color::White),
            Color::Black => ask_fast_path!($board, |$men| $question, $paths, Color::Black),
        }
    };
    ($board:expr, |$men:ident| $question:expr, [$($path:ident),+], $color:expr) => {
        match $board.fast_path {
            $(FastPath::$path => match $path::of($board, $color) {
                Some($men) => $question,
                None => None,
            },)+
            _ => None,
        }
    };
}

/// Runs the rarer case out of line, to keep the caller's loop small.
#[inline(never)]
fn out_of_line<C: Cpu, R>(cpu: C, work: impl FnOnce() -> R) -> R {
    cpu.run(work)
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn count<C: Cpu>(cpu: C, board: &Board) -> usize {
    match ask_fast_path!(board, |men| men.count()) {
        Some(count) => count,
        None => count_in_full(cpu, *board),
    }
}

/// Takes a copy, so that the caller's board need not be in memory unless this is reached.
#[cfg_attr(not(debug_assertions), inline(always))]
fn count_in_full<C: Cpu>(cpu: C, board: Board) -> usize {
    let board = &board;
    out_of_line(
        cpu,
        #[cfg_attr(not(debug_assertions), inline(always))]
        move || {
            let mut count = 0;
            Generator::new(board).for_each(
                Filter::ALL,
                #[cfg_attr(not(debug_assertions), inline(always))]
                |batch| count += batch.len(),
            );
            count
        },
    )
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn list<C: Cpu>(cpu: C, board: &Board, filter: Filter) -> MoveList {
    ListWriter::build(|list| {
        cpu.run(
            #[cfg_attr(not(debug_assertions), inline(always))]
            || write(cpu, board, filter, list),
        );
    })
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn write<C: Cpu>(cpu: C, board: &Board, filter: Filter, list: &mut Writer<'_>) {
    if matches!(filter, Filter::ALL | Filter::CAPTURES | Filter::QUIETS)
        && let Some(moves) = ask_fast_path!(board, |men| men.simple_moves())
    {
        // They are all of one kind.
        let is_wanted = |mv: Move| mv.is_capture() == filter.captures();
        if filter != Filter::ALL && !moves.set().iter().next().is_some_and(is_wanted) {
            return;
        }
        return list.local(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |list| moves.set().write::<4>(list),
        );
    }
    out_of_line(
        cpu,
        #[cfg_attr(not(debug_assertions), inline(always))]
        || {
            if filter == Filter::ALL
                && ask_fast_path!(board, |men| men.for_each_capture(|mv, _| list.push(mv)))
                    .is_some()
            {
                return;
            }
            list.local(
                #[cfg_attr(not(debug_assertions), inline(always))]
                |list| write_in_full(board, filter, list),
            )
        },
    );
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn write_in_full(board: &Board, filter: Filter, list: &mut Writer<'_>) {
    Generator::new(board).for_each(
        filter,
        #[cfg_attr(not(debug_assertions), inline(always))]
        |batch| {
            let Continue(()) = batch.visit_sets::<Infallible>(
                filter,
                #[cfg_attr(not(debug_assertions), inline(always))]
                |set| {
                    match batch {
                        Batch::ManSteps(_) | Batch::KingSteps(_) => set.write::<4>(list),
                        Batch::Huffs(_) | Batch::ManJumps(_) => set.write::<1>(list),
                        Batch::Captures(_) => set.iter().for_each(|mv| list.push(mv)),
                    }
                    Continue(())
                },
            );
        },
    );
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn pick<C: Cpu>(
    cpu: C,
    position: &Position,
    choose: impl FnOnce(usize) -> usize,
) -> Option<Move> {
    if let Some(moves) = ask_fast_path!(&position.board, |men| men.simple_moves()) {
        let moves = moves.set();
        let chosen = if moves.is_empty() { return None } else { choose(moves.len()) };
        return if chosen < moves.len() { Some(moves.nth(cpu, chosen)) } else { None };
    }
    let moves = position.legal_moves();
    if moves.is_empty() { None } else { moves.get(choose(moves.len())).copied() }
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn for_each_child(position: &Position, mut visit: impl FnMut(Move, &Position)) {
    let parent = *position;
    let visited: Option<()> = ask_fast_path!(&parent.board, |men| men.for_each(
        #[cfg_attr(not(debug_assertions), inline(always))]
        |mv, delta| visit(mv, &parent.after_delta(delta)),
    ));
    if visited.is_none() {
        // Not `out_of_line`: a call would force what `visit` captures into memory, in the fast
        // paths' loops too.
        for_each_child_in_full(position, visit);
    }
}

/// Takes the generator's parts one by one. A `match` on its batches would be inlined whole for
/// each kind, `visit` and all, and take minutes to optimise away.
#[cfg_attr(not(debug_assertions), inline(always))]
fn for_each_child_in_full(position: &Position, mut visit: impl FnMut(Move, &Position)) {
    let (board, parent) = (&position.board, position.with_huffable(Bitboard::EMPTY));
    if board.is_wiped_out() {
        return;
    }
    let generator = Generator::new(board);
    let jumpers = generator.jumpers;
    let debtors = if board.mechanics().huffing { jumpers.debtors(board) } else { Bitboard::EMPTY };
    for mv in generator.huffs() {
        visit(mv, &parent.after_huff(mv.from()));
    }
    if jumpers.single_jumps {
        for jumps in generator.man_jumps() {
            for mv in jumps.set() {
                visit(mv, &parent.after_move(mv));
            }
        }
    } else {
        jumpers.with_captures(
            board,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |captures| {
                for captures in captures.chunks(64) {
                    let owed: u64 =
                        if debtors.any() { which_are_owed(board, debtors, captures) } else { !0 };
                    for (index, &mv) in captures.iter().enumerate() {
                        let huffable: Bitboard = match owed >> index & 1 {
                            0 => at_fault(debtors, mv),
                            _ => Bitboard::EMPTY,
                        };
                        visit(mv, &parent.after_move(mv).with_huffable(huffable));
                    }
                }
            },
        );
    }
    generator.man_steps().for_each(
        #[cfg_attr(not(debug_assertions), inline(always))]
        |mv, delta| visit(mv, &parent.after_delta(delta).with_huffable(follow(debtors, mv))),
    );
    for king in generator.stepping_kings() {
        for mv in generator.king_steps(king) {
            let child: Position = parent.after_step(mv, Role::King);
            visit(mv, &child.with_huffable(follow(debtors, mv)));
        }
    }
}

/// The position after a legal move.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn after(position: &Position, mv: Move) -> Position {
    let board = &position.board;
    if !board.mechanics().huffing {
        return position.after_move(mv);
    }
    let parent = position.with_huffable(Bitboard::EMPTY);
    if mv.is_huff() {
        return parent.after_huff(mv.from());
    }
    let huffable = match ask_fast_path!(board, |men| men.debtors()) {
        Some(debtors) if !mv.is_capture() => follow(debtors, mv),
        _ => huffable_after(*board, mv),
    };
    parent.after_move(mv).with_huffable(huffable)
}

fn huffable_after(board: Board, mv: Move) -> Bitboard {
    let jumpers = Generator::new(&board).jumpers;
    jumpers.huffable_after(&board, jumpers.debtors(&board), mv)
}
