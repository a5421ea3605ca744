//! Which captures are owed, by which pieces, and who may be huffed for not making one.

use board_core::Bitboard;

use super::captures::{Stops, captures_by};
use super::jumps::JumpView;
use super::list::MoveList;
use super::men::Men;
use super::path::Path;
use crate::Move;
use crate::position::Board;
use crate::rules::Priority;

/// The pieces of the side to move that can jump.
#[derive(Clone, Copy)]
pub(super) struct Jumpers {
    men: Bitboard,
    kings: Bitboard,
    /// Every capture is one jump by a man, and none outranks another, so none needs following.
    pub(super) single_jumps: bool,
}

impl Jumpers {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn of(board: &Board, men: &Men) -> Jumpers {
        let mut kings = Bitboard::EMPTY;
        if board.our_kings().any() {
            let view = JumpView::new(board);
            for king in board.our_kings() {
                let exposed: Bitboard = view.exposed(king);
                if exposed.any() {
                    kings.0 |= u64::from((exposed & view.king_sight(king)).any()) << king.index();
                }
            }
        }
        let single_jumps = kings.is_empty()
            && !men.may_jump_on
            && !(board.mechanics().priority.counts_kings() && (board.them & board.kings).any());
        Jumpers { men: men.jumpers, kings, single_jumps }
    }

    #[inline(always)]
    pub(super) fn all(&self) -> Bitboard {
        self.men | self.kings
    }

    /// Those that a king's priority does not rule out.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn by_priority(&self, board: &Board) -> Bitboard {
        if board.mechanics().priority == Priority::Kings && self.kings.any() {
            self.kings
        } else {
            self.all()
        }
    }

    /// Lends the legal captures to `look`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn with_captures<R>(&self, board: &Board, look: impl FnOnce(&[Move]) -> R) -> R {
        let (pieces, stops) = match board.mechanics().must_capture {
            true => (self.by_priority(board), Stops::WhenWhole),
            false => (self.all(), Stops::Anywhere),
        };
        with_captures_by(board, pieces, stops, look)
    }

    /// The pieces that owe a capture.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn debtors(&self, board: &Board) -> Bitboard {
        match board.mechanics().priority {
            Priority::Nothing => Bitboard::EMPTY,
            priority if priority.counts_pieces() && !self.single_jumps => {
                takers_of_most(board, self.all())
            }
            _ => self.by_priority(board),
        }
    }

    /// The pieces that become huffable when `mv` is played, on the squares where they then stand.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn huffable_after(&self, board: &Board, debtors: Bitboard, mv: Move) -> Bitboard {
        let is_owed = mv.jumped().any()
            && debtors.contains(mv.from())
            && (self.single_jumps || which_are_owed(board, mv.from().into(), &[mv]) != 0);
        if is_owed { Bitboard::EMPTY } else { at_fault(debtors, mv) }
    }
}

/// Where `pieces` stand after `mv`.
#[inline(always)]
pub(super) fn follow(pieces: Bitboard, mv: Move) -> Bitboard {
    let moved = u64::from(pieces.contains(mv.from()));
    (pieces - mv.from()) | Bitboard(moved << mv.to().index())
}

/// The pieces that become huffable by a move that is not owed.
#[inline(always)]
pub(super) fn at_fault(debtors: Bitboard, mv: Move) -> Bitboard {
    if mv.jumped().any() && debtors.contains(mv.from()) {
        mv.to().into()
    } else {
        follow(debtors, mv)
    }
}

/// A bit for each of at most 64 `captures`: whether it is one that these `debtors` owe.
#[inline(never)]
pub(super) fn which_are_owed(board: &Board, debtors: Bitboard, captures: &[Move]) -> u64 {
    with_captures_by(board, debtors, Stops::WhenWhole, |owed| {
        captures.iter().rev().fold(0, |bits, mv| bits << 1 | u64::from(owed.contains(mv)))
    })
}

#[inline(never)]
fn takers_of_most(board: &Board, pieces: Bitboard) -> Bitboard {
    let takers = |owed: &[Move]| owed.iter().map(|&mv| mv.from()).collect();
    with_captures_by(board, pieces, Stops::WhenWhole, takers)
}

/// Lends the list rather than return it, which would copy its unused room. Of whole captures, it
/// has only those that rank highest.
#[cfg_attr(not(debug_assertions), inline(always))]
fn with_captures_by<R>(
    board: &Board,
    pieces: Bitboard,
    stops: Stops,
    look: impl FnOnce(&[Move]) -> R,
) -> R {
    let mut captures: MoveList = captures_by(board, pieces, stops);
    if board.mechanics().priority.counts_pieces() && stops == Stops::WhenWhole && captures.len() > 1
    {
        keep_highest(board, &mut captures);
    }
    look(&captures)
}

/// For the priorities that count pieces.
#[inline(never)]
fn keep_highest(board: &Board, captures: &mut MoveList) {
    let (priority, kings) = (board.mechanics().priority, board.kings);
    keep_most(captures, |mv| mv.jumped().len());
    if kings.is_empty() {
        return;
    }
    if priority == Priority::Italian {
        keep_most(captures, |mv| kings.contains(mv.from()).into());
    }
    if priority.counts_kings() {
        keep_most(captures, |mv| (mv.jumped() & kings).len());
    }
    if priority == Priority::Italian && captures.iter().any(|mv| (mv.jumped() & kings).any()) {
        keep_most(captures, |mv| king_order(&Path::new(board, mv.from()), mv, kings).unwrap_or(0));
    }
}

#[inline]
fn keep_most(captures: &mut MoveList, measure: impl Fn(Move) -> usize) {
    let most: Option<usize> = captures.iter().map(|&mv| measure(mv)).max();
    captures.retain(|&mv| Some(measure(mv)) == most);
}

/// A bit for each victim that `mv` has left to take, the next highest, set for the kings: by the
/// best route that goes on from `path`, if there is any.
fn king_order(path: &Path, mv: Move, kings: Bitboard) -> Option<usize> {
    let left: Bitboard = mv.jumped() - path.taken;
    if left.is_empty() {
        return (path.to_move() == mv).then_some(0);
    }
    let order_by = |next: Path| {
        let victim: Bitboard = Some(next.taken & left).filter(|victim| victim.any())?;
        let bit = usize::from((victim & kings).any()) << left.len();
        Some(bit | king_order(&next, mv, kings)?)
    };
    path.landings().iter().filter_map(|to| order_by(path.jump(to))).max()
}
