//! Following captures jump by jump, and which of them are owed.

use board_core::support::build_list;
use board_core::{Bitboard, Square};

use super::field::Field;
use super::men::Men;
use super::set::MoveSet;
use super::{MoveList, Writer};
use crate::position::Board;
use crate::{Move, Role, RuleOption};

/// Two routes can be one move only if they take the same pieces in a different order, which
/// needs a ring: four victims at the least.
const SMALLEST_RING: usize = 4;

/// The pieces of the side to move that can jump.
#[derive(Clone, Copy)]
pub(super) struct Jumpers {
    men: Bitboard,
    kings: Bitboard,
    /// Every capture is one jump by a man, so all are owed and none needs following.
    pub(super) single_jumps: bool,
}

impl Jumpers {
    #[inline(always)]
    pub(super) fn of(board: &Board, men: &Men) -> Jumpers {
        let mut kings = Bitboard::EMPTY;
        if board.our_kings().any() {
            let field = Field::new(board, Bitboard::EMPTY);
            for king in board.our_kings() {
                kings.0 |= u64::from(field.victims(king, Role::King).any()) << king.index();
            }
        }
        Jumpers { men: men.jumpers, kings, single_jumps: kings.is_empty() && !men.may_jump_on }
    }

    #[inline(always)]
    pub(super) fn all(&self) -> Bitboard {
        self.men | self.kings
    }

    /// Those that a king's priority does not rule out.
    #[inline(always)]
    fn by_priority(&self, board: &Board) -> Bitboard {
        if board.has(RuleOption::KingPriority) && self.kings.any() {
            self.kings
        } else {
            self.all()
        }
    }

    /// The legal captures.
    #[inline(always)]
    pub(super) fn captures(&self, board: &Board) -> MoveList {
        if board.has(RuleOption::Huffing) {
            captures_by(board, self.all(), Stops::Anywhere)
        } else {
            owed_captures_by(board, self.by_priority(board))
        }
    }

    /// The pieces that owe a capture.
    #[inline(always)]
    pub(super) fn debtors(&self, board: &Board) -> Bitboard {
        if board.has(RuleOption::MostPieces) && !self.single_jumps {
            takers_of_most(*board, self.all())
        } else {
            self.by_priority(board)
        }
    }

    /// The pieces that become huffable when `mv` is played, on the squares where they then stand.
    #[inline(always)]
    pub(super) fn huffable_after(&self, board: &Board, debtors: Bitboard, mv: Move) -> Bitboard {
        if mv.jumped().is_empty() || !debtors.contains(mv.from()) {
            follow(debtors, mv)
        } else if self.single_jumps || is_owed(*board, mv) {
            Bitboard::EMPTY
        } else {
            mv.to().into()
        }
    }
}

/// Where `pieces` stand after `mv`.
#[inline(always)]
pub(super) fn follow(pieces: Bitboard, mv: Move) -> Bitboard {
    let moved = u64::from(pieces.contains(mv.from()));
    (pieces - mv.from()) | Bitboard(moved << mv.to().index())
}

/// Whether a capture by a piece that owes one is among those owed.
fn is_owed(board: Board, mv: Move) -> bool {
    owed_captures_by(&board, mv.from().into()).contains(&mv)
}

fn takers_of_most(board: Board, pieces: Bitboard) -> Bitboard {
    owed_captures_by(&board, pieces).iter().map(|&mv| mv.from()).collect()
}

/// The whole captures by `pieces`; only the largest of them, if the rules say so.
#[inline(always)]
fn owed_captures_by(board: &Board, pieces: Bitboard) -> MoveList {
    let fewest = if board.has(RuleOption::MostPieces) { most_victims(board, pieces) } else { 0 };
    captures_by(board, pieces, Stops::WhenWhole { fewest })
}

fn most_victims(board: &Board, pieces: Bitboard) -> usize {
    let whole = captures_by(board, pieces, Stops::WhenWhole { fewest: 0 });
    whole.iter().map(|mv| mv.jumped().len()).max().unwrap_or(0)
}

/// Where a capture may end.
#[derive(Clone, Copy)]
enum Stops {
    Anywhere,
    /// Where the piece cannot jump on, and has taken at least so many.
    WhenWhole {
        fewest: usize,
    },
}

#[inline(always)]
fn captures_by(board: &Board, pieces: Bitboard, stops: Stops) -> MoveList {
    build_list(|list| write_captures(board, pieces, stops, list))
}

fn write_captures(board: &Board, pieces: Bitboard, stops: Stops, list: &mut Writer<'_>) {
    for from in pieces {
        let (field, role) = (Field::new(board, from.into()), board.role_on(from));
        let walk = Walk { field, from, started_as: role, stops };
        walk.jump(from, role, field.victims(from, role), Taken::default(), list);
    }
}

/// The search for one piece's captures.
struct Walk {
    field: Field,
    from: Square,
    started_as: Role,
    stops: Stops,
}

#[derive(Clone, Copy, Default)]
struct Taken {
    pieces: Bitboard,
    count: usize,
}

impl Walk {
    /// Lists the captures that go on from `at` over one of `victims`.
    fn jump(&self, at: Square, role: Role, victims: Bitboard, taken: Taken, list: &mut Writer<'_>) {
        for victim in victims {
            let taken = Taken { pieces: taken.pieces | victim, count: taken.count + 1 };
            let landings = self.field.landings(at, victim, role);
            let mut onward = Bitboard::EMPTY;
            for landing in landings {
                let Some(role) = self.field.goes_on_as(landing, role) else { continue };
                // A victim straight ahead is seen from every landing square; one of them will do.
                let next = self.field.victims(landing, role) - taken.pieces - onward;
                if next.any() {
                    onward |= next;
                    self.jump(landing, role, next, taken, list);
                }
            }
            let may_stop = match self.stops {
                Stops::Anywhere => true,
                Stops::WhenWhole { fewest } => onward.is_empty() && taken.count >= fewest,
            };
            if may_stop {
                self.stop(landings, role, taken, list);
            }
        }
    }

    #[inline(always)]
    fn stop(&self, landings: Bitboard, role: Role, taken: Taken, list: &mut Writer<'_>) {
        let crowns = self.started_as == Role::Man
            && (role == Role::King || (landings & self.field.far_row()).any());
        for mv in MoveSet::fan(self.from, landings, taken.pieces, crowns) {
            if taken.count < SMALLEST_RING || !list.written().contains(&mv) {
                list.push(mv);
            }
        }
    }
}
