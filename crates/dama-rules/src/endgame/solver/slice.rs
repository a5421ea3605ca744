//! The positions with the men on given squares, and their exits: the moves that lead out of them.

use arrayvec::ArrayVec;
use board_core::{Bitboard, Color, Square, attacks};

use super::draft::Draft;
use super::placings::Placings;
use crate::endgame::index::{Armies, Army};
use crate::endgame::set::Set;
use crate::endgame::tablebase::Tablebase;
use crate::endgame::verdict::{Score, Verdict};
use crate::movegen::{Debts, king_sight};
use crate::position::geometry::{Direction, far_row, turned};
use crate::position::{Board, MOST_PIECES_IN_TABLES};

const SOLVED_BEFORE: &str = "a material is solved after all that it may become";

/// One side's part in a slice.
#[derive(Clone, Copy)]
pub(super) struct Side<'a> {
    pub(super) men: Set,
    pub(super) placings: &'a Placings,
    /// The table in which this side is to move.
    pub(super) draft: &'a Draft,
}

impl Side<'_> {
    #[inline(always)]
    fn army(&self, kings: usize) -> Army {
        Army { men: self.men, kings: self.placings.kings[kings] }
    }
}

/// The half of a slice in which one side is to move. It has a row for each set of that side's
/// kings, and a column for each set of the other's.
#[derive(Clone, Copy)]
pub(super) struct Half<'a> {
    pub(super) tablebase: &'a Tablebase,
    pub(super) mover: Side<'a>,
    pub(super) waiter: Side<'a>,
}

/// What is known of a position from its exits, of which it holds the best.
#[derive(Clone, Copy)]
pub(super) enum Node {
    /// No king has a plain move, or it is no position.
    Final(Verdict),
    /// No capture is owed, and a king can move.
    Free(Verdict),
    /// A capture is owed, so a king's plain move would give the opponent a huff.
    AtRisk(Verdict),
}

/// What the positions of one row have in common.
pub(super) struct Row {
    mover: Army,
    /// Where the row begins in its table.
    pub(super) start: usize,
    /// The squares next to the mover's kings that none of its pieces is on.
    beside_kings: Bitboard,
    steps: ArrayVec<Step, { 2 * MOST_PIECES_IN_TABLES }>,
}

/// A man's plain move, unless one of the opponent's kings is in the way.
struct Step {
    from: Square,
    to: Square,
    moved: Army,
    /// Unless it crowns: the entry that it leads to from the row's first column.
    entry: Option<usize>,
}

/// Where `pieces` stand after a move.
#[inline(always)]
fn follow(pieces: Bitboard, from: Square, to: Square) -> Bitboard {
    if pieces.contains(from) { pieces ^ from ^ to } else { pieces }
}

impl<'a> Half<'a> {
    pub(super) fn other(&self) -> Half<'a> {
        Half { mover: self.waiter, waiter: self.mover, ..*self }
    }

    #[inline(always)]
    pub(super) fn rows(&self) -> usize {
        self.mover.placings.kings.len()
    }

    #[inline(always)]
    pub(super) fn columns(&self) -> usize {
        self.waiter.placings.kings.len()
    }

    /// Where the half begins in its table.
    pub(super) fn start(&self) -> usize {
        Armies { mover: self.mover.army(0), waiter: self.waiter.army(0) }.index()
    }

    /// `None` if one of the mover's kings would stand on a man.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn row(&self, row: usize) -> Option<Row> {
        let (mover, waiter) = (self.mover.army(row), self.waiter.army(0));
        let men = mover.men.squares | turned(waiter.men.squares);
        if (mover.kings.squares & men).any() {
            return None;
        }
        let mut steps = ArrayVec::new();
        for from in mover.men.squares {
            for to in attacks::pawn(Color::White, from) - men - mover.kings.squares {
                let crowns = far_row(Color::White).contains(to);
                let moved = mover.after(from, to, crowns);
                let entry = (!crowns).then(|| Armies { mover: waiter, waiter: moved }.index());
                steps.push(Step { from, to, moved, entry });
            }
        }
        let beside = |all: Bitboard, way: Direction| all | way.step(mover.kings.squares);
        let beside_kings = Direction::ALL.into_iter().fold(Bitboard::EMPTY, beside)
            & (Bitboard::DARK - mover.all());
        Some(Row { mover, start: Armies { mover, waiter }.index(), beside_kings, steps })
    }

    /// The position with the mover as White.
    #[inline(always)]
    fn board(&self, mover: &Army, waiter: &Army) -> Board {
        let kings = turned(waiter.kings.squares) | mover.kings.squares;
        Board::new(self.tablebase.rules, Color::White, mover.all(), turned(waiter.all()), kings)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn node(&self, row: &Row, column: usize) -> Node {
        let (mover, waiter) = (&row.mover, &self.waiter.army(column));
        let board = self.board(mover, waiter);
        if ((waiter.men.squares & waiter.kings.squares) | (board.us & board.them)).any() {
            return Node::Final(Verdict::NONE);
        }
        let king_can_move = (row.beside_kings - board.them).any();
        let debts = Debts::of(&board);
        if debts.debtors.is_empty() {
            let optional: Verdict = match debts.can_capture() {
                true => self.best_optional_capture(mover, waiter, &board),
                false => Verdict::NONE,
            };
            let exits = self.best_step(row, waiter, &board, Bitboard::EMPTY, optional);
            return match (king_can_move, exits) {
                (true, _) => Node::Free(exits),
                (false, Verdict::NONE) => Node::Final(Verdict::blocked(self.tablebase.mechanics)),
                (false, _) => Node::Final(exits),
            };
        }
        let exits = self.best_capture(mover, waiter, &debts);
        if self.tablebase.mechanics.must_capture {
            return Node::Final(exits);
        }
        let exits = self.best_step(row, waiter, &board, debts.debtors, exits);
        if king_can_move { Node::AtRisk(exits) } else { Node::Final(exits) }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn best_capture(&self, mover: &Army, waiter: &Army, debts: &Debts<'_>) -> Verdict {
        let mut best = Verdict::NONE;
        debts.with_captures(|captures| {
            // A king's captures of the same victims come one after the other.
            let (mut victims, mut left) = (Bitboard::EMPTY, *waiter);
            for &mv in captures {
                if mv.jumped() != victims {
                    (victims, left) = (mv.jumped(), waiter.without(turned(mv.jumped())));
                }
                let moved = mover.after(mv.from(), mv.to(), mv.is_crowning());
                let next = Armies { mover: left, waiter: moved };
                let mut after = self.tablebase.get(&next).expect(SOLVED_BEFORE);
                if self.tablebase.mechanics.huffing && may_improve(best, after.before_capture()) {
                    let huffable = debts.huffable_after(mv, captures);
                    after = self.tablebase.with_huffs(after, &next, huffable).expect(SOLVED_BEFORE);
                }
                best = best.or(after.before_capture());
            }
        });
        best
    }

    /// Out of line, so that the rules that owe their captures pay for one copy of the search.
    #[inline(never)]
    fn best_optional_capture(&self, mover: &Army, waiter: &Army, board: &Board) -> Verdict {
        self.best_capture(mover, waiter, &Debts::of(board))
    }

    /// The best of `best` and the men's plain moves, while `debtors` owe a capture.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn best_step(
        &self,
        row: &Row,
        waiter: &Army,
        board: &Board,
        debtors: Bitboard,
        mut best: Verdict,
    ) -> Verdict {
        for step in row.steps.iter().filter(|step| !board.them.contains(step.to)) {
            let next = Armies { mover: *waiter, waiter: step.moved };
            let mut after = match step.entry {
                Some(entry) => self.waiter.draft.get(entry + waiter.kings.number() * self.rows()),
                None => self.tablebase.get(&next).expect(SOLVED_BEFORE),
            };
            if debtors.any() && may_improve(best, after.before_move()) {
                let huffable = follow(debtors, step.from, step.to);
                after = self.tablebase.with_huffs(after, &next, huffable).expect(SOLVED_BEFORE);
            }
            best = best.or(after.before_move());
        }
        best
    }

    /// The verdict on a position that is [at risk](Node::AtRisk), or `None` if the huffs alone make
    /// every king's move no better than `exits`, whatever else is found out.
    ///
    /// `declined` gives the verdict on moving to a set of kings, if no huff follows. Only the score
    /// can gain by such a move, since it lets the opponent capture.
    pub(super) fn with_risky_moves(
        &self,
        (row, column): (usize, usize),
        exits: Verdict,
        declined: impl Fn(usize) -> Verdict,
    ) -> Option<Verdict> {
        let (mover, waiter) = (self.mover.army(row), self.waiter.army(column));
        let board = self.board(&mover, &waiter);
        let debtors = Debts::of(&board).debtors;
        let if_huffed = |moved: Army, huffable: Bitboard| {
            let huff = self.tablebase.best_huff(&Armies { mover: waiter, waiter: moved }, huffable);
            huff.expect(SOLVED_BEFORE).score().before_move()
        };
        let mut best: Option<Score> = None;
        for from in mover.kings.squares {
            // Wherever a king goes to be huffed, the same position is left.
            let mut at_most = Score::WON;
            if debtors.contains(from) {
                at_most = if_huffed(mover, from.into());
                if at_most <= exits.score() {
                    continue;
                }
            }
            for to in king_sight(from, board.free(), self.tablebase.mechanics) & board.free() {
                let moved = mover.after(from, to, false);
                let mut score = at_most;
                if (debtors - from).any() {
                    score = score.min(if_huffed(moved, debtors - from));
                }
                if score > exits.score() {
                    let declined = declined(moved.kings.number());
                    if !declined.is_blocked() {
                        score = score.min(declined.score());
                    }
                    best = best.max(Some(score));
                }
            }
        }
        best.map(|best| exits.with_score(best.max(exits.score())))
    }
}

/// Whether a move that gives a huff may be better than `best`, going by the verdict on it if the
/// opponent declines. A choice can only help him, unless he is blocked and so has none.
#[inline(always)]
pub(super) fn may_improve(best: Verdict, declined: Verdict) -> bool {
    declined.is_blocked() || best.or(declined) != best
}
