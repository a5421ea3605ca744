//! The steps and first jumps of all the men at once.
//!
//! One bitboard holds a kind of move in both its directions: a move to the left is the bit of the
//! man's own square, and a move to the right is the bit of the light square to his right.

use core::hint::select_unpredictable;

use board_core::{Bitboard, Color, Square};

use super::set::{Menu, MoveSet};
use crate::geometry::{Direction, INNER, far_row};
use crate::position::Board;
use crate::{Move, RuleOption};

/// What the men of the side to move can do in one step or one jump.
#[derive(Clone, Copy)]
pub(super) struct Men {
    menus: &'static Menus,
    steps: Bitboard,
    jumps: Bitboard,
    back_jumps: Bitboard,
    /// The men that can jump.
    pub(super) jumpers: Bitboard,
    /// If not, every jump is a whole capture of one piece.
    pub(super) may_jump_on: bool,
}

impl Men {
    /// Chooses the code for the side and the rules, so that each copy has constant shifts.
    #[inline(always)]
    pub(super) fn of(board: &Board) -> Men {
        let forwards_only =
            board.has(RuleOption::NoBackwardCaptures) & board.has(RuleOption::CrownAndStop);
        match (forwards_only, board.turn) {
            (true, Color::White) => Men::forwards(board, Color::White).0,
            (true, Color::Black) => Men::forwards(board, Color::Black).0,
            (false, Color::White) => Men::all_ways(board, Color::White),
            (false, Color::Black) => Men::all_ways(board, Color::Black),
        }
    }

    #[inline(always)]
    fn forwards(board: &Board, color: Color) -> (Men, Jumps) {
        let (men, free) = (board.us - board.kings, board.free());
        let [left, right] = Direction::forwards(color);
        let steps = both(men & left.reverse().step(free), men & right.reverse().step(free));
        let jumps = Jumps::new(board, [left, right]);
        let men = Men {
            menus: &MENUS[color.index()],
            steps,
            jumps: jumps.moves,
            back_jumps: Bitboard::EMPTY,
            jumpers: men & jumps.springboards,
            may_jump_on: (jumps.landings & jumps.springboards).any(),
        };
        (men, jumps)
    }

    #[inline(always)]
    fn all_ways(board: &Board, color: Color) -> Men {
        let (mut men, Jumps { mut landings, mut springboards, .. }) = Men::forwards(board, color);
        if board.has(RuleOption::BackwardCaptures) {
            let back = Jumps::new(board, Direction::forwards(!color));
            men.back_jumps = back.moves;
            men.jumpers |= (board.us - board.kings) & back.springboards;
            landings |= back.landings;
            springboards |= back.springboards;
        }
        // On the far row, what happens next depends on the crowning rule.
        men.may_jump_on = (landings & (springboards | far_row(color))).any();
        men
    }

    #[inline(always)]
    pub(super) fn steps(&self) -> MoveSet {
        MoveSet::from_menu(&self.menus.steps, self.steps)
    }

    #[inline(always)]
    pub(super) fn jumps(&self) -> MoveSet {
        MoveSet::from_menu(&self.menus.jumps, self.jumps)
    }

    #[inline(always)]
    pub(super) fn back_jumps(&self) -> MoveSet {
        MoveSet::from_menu(&self.menus.back_jumps, self.back_jumps)
    }

    /// Where captures are compulsory: the forward jumps if any man can jump, else the steps.
    #[inline(always)]
    pub(super) fn jumps_or_steps(&self) -> MoveSet {
        let can_jump = (self.jumps | self.back_jumps).any();
        select_unpredictable(can_jump, self.jumps(), self.steps())
    }
}

/// The jumps of a man in two directions, left and right.
#[derive(Clone, Copy)]
struct Jumps {
    /// The squares from which he would have one. Light squares among them mean nothing.
    springboards: Bitboard,
    moves: Bitboard,
    landings: Bitboard,
}

impl Jumps {
    #[inline(always)]
    fn new(board: &Board, [left, right]: [Direction; 2]) -> Jumps {
        let men = board.us - board.kings;
        let from_left = left.reverse().step(jumpable(board.them, board.free(), left));
        let from_right = right.reverse().step(jumpable(board.them, board.free(), right));
        let (lefts, rights) = (men & from_left, men & from_right);
        Jumps {
            springboards: from_left | from_right,
            moves: both(lefts, rights),
            landings: left.step(left.step(lefts)) | right.step(right.step(rights)),
        }
    }
}

/// Those of `pieces` that have a free square behind them in that direction.
#[inline(always)]
pub(super) fn jumpable(pieces: Bitboard, free: Bitboard, direction: Direction) -> Bitboard {
    pieces & direction.reverse().step(free)
}

/// The men that move left and those that move right, as one set of moves.
#[inline(always)]
fn both(lefts: Bitboard, rights: Bitboard) -> Bitboard {
    Bitboard(lefts.0.wrapping_add(rights.0 << 1))
}

struct Menus {
    steps: Menu,
    jumps: Menu,
    back_jumps: Menu,
}

static MENUS: [Menus; 2] = [menus(Color::White), menus(Color::Black)];

const fn menus(color: Color) -> Menus {
    let (forwards, backwards) = (Direction::forwards(color), Direction::forwards(color.opponent()));
    Menus {
        steps: menu(color, forwards, false),
        jumps: menu(color, forwards, true),
        back_jumps: menu(color, backwards, true),
    }
}

const fn menu(color: Color, directions: [Direction; 2], jump: bool) -> Menu {
    let mut menu = [Move::BLANK; 64];
    let mut bit = 0;
    while bit < 64 {
        let side = !Square::wrapping(bit).is_dark() as usize;
        let (from, direction) = (Square::wrapping(bit - side), directions[side]);
        let over = direction.step(Bitboard::from_square(from));
        let (end, jumped) = if jump { (direction.step(over), over.0 & INNER.0) } else { (over, 0) };
        if let Some(to) = end.first() {
            menu[bit] = Move::new(from, to, Bitboard(jumped), far_row(color).contains(to));
        }
        bit += 1;
    }
    menu
}
