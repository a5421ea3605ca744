//! Each variant, as its differences from chess.

pub(super) mod antichess;
pub(super) mod atomic;
pub(super) mod crazyhouse;
pub(super) mod horde;
pub(super) mod king_of_the_hill;
pub(super) mod racing_kings;
pub(super) mod three_check;

use board_core::cpu::Cpu;

use super::{IllegalMove, Outcome, Position, Reason, Setup, SetupError};
use crate::movegen::generator::for_each_set;
use crate::position::{Code, pattern};
use crate::{Bitboard, Color, Filter, Move, MoveSet, Role, Square};

/// A variant. The defaults are chess. Moves here are moves on the board: drops are crazyhouse's own.
pub(super) trait Rules {
    /// False where `generate` and `validate` are not the defaults.
    const MOVES_AS_CHESS: bool = true;
    /// Whether 50 and 75 moves without a capture or a pawn's move draw.
    const COUNTS_QUIET_MOVES: bool = true;

    /// The start, given that of chess or of Chess960.
    fn start(usual: crate::Position) -> crate::Position {
        usual
    }

    /// Checks a set-up, of which pockets, checks and castling are known to be this variant's.
    fn build(setup: &Setup) -> Result<crate::Position, SetupError> {
        Ok(setup.chess.build()?)
    }

    fn castles(_: Color) -> bool {
        true
    }

    /// Where a piece of the side to move might go on an empty board, castling aside.
    #[inline]
    fn pattern(chess: &crate::Position, role: Role, from: Square) -> Bitboard {
        pattern(chess.turn(), Code::of(role), from)
    }

    #[inline]
    fn checkers(chess: &crate::Position) -> Bitboard {
        chess.checkers()
    }

    /// Hands `visit` the legal moves that pass `filter`, in sets that may be empty. It need not
    /// know of `own_ending`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn generate<C: Cpu>(
        cpu: C,
        chess: &crate::Position,
        filter: Filter,
        visit: impl FnMut(MoveSet),
    ) {
        for_each_set(cpu, chess, filter, visit);
    }

    /// Accepts just the moves that `generate` gives.
    #[inline]
    fn validate(chess: &crate::Position, mv: Move) -> Result<(), IllegalMove> {
        Ok(chess.validate(mv)?)
    }

    /// Plays a legal move.
    #[inline]
    fn play(position: &mut Position, mv: Move) {
        position.chess.play_unchecked(mv);
    }

    /// How the variant's own goal has ended the game, so that no move is legal.
    #[inline]
    fn own_ending(_: &Position) -> Option<Outcome> {
        None
    }

    /// How the game ends if this side is to move, has no move, and is not in check.
    fn stalemate(_: Color) -> Option<Outcome> {
        Outcome::new(None, Reason::Stalemate)
    }

    /// Whether the material shows that no legal sequence lets a side win. The game is not over.
    fn cannot_win(position: &Position, color: Color) -> bool {
        position.chess.has_insufficient_material(color)
    }
}

pub(super) struct Chess;

impl Rules for Chess {}

/// Evaluates `body` with a variant's [`Rules`] under the given name.
macro_rules! with_rules {
    ($variant:expr, |$rules:ident| $body:expr) => {
        with_rules!(@match $variant, $rules, $body,
            Chess => Chess,
            Crazyhouse => crazyhouse::Crazyhouse,
            Atomic => atomic::Atomic,
            Antichess => antichess::Antichess,
            Horde => horde::Horde,
            RacingKings => racing_kings::RacingKings,
            KingOfTheHill => king_of_the_hill::KingOfTheHill,
            ThreeCheck => three_check::ThreeCheck,
        )
    };
    (@match $variant:expr, $rules:ident, $body:expr, $($name:ident => $($path:ident)::+,)*) => {
        match $variant {
            $($crate::variant::Variant::$name => {
                type $rules = $crate::variant::rules::$($path)::+;
                $body
            })*
        }
    };
}
pub(super) use with_rules;

/// Keeps the square for en passant just where `R`, and not chess, allows the capture.
#[inline]
pub(super) fn settle_en_passant<R: Rules>(position: &mut Position) {
    let Some(passed) = position.passed_square() else { return };
    let is_over: bool = R::own_ending(position).is_some();
    let chess: &mut crate::Position = &mut position.chess;
    let takers: Bitboard = chess.pawns_aimed_at(passed);
    if takers.any() {
        chess.end_en_passant();
        chess.allow_en_passant(passed);
        if is_over || takers.iter().all(|from| R::validate(chess, Move::new(from, passed)).is_err())
        {
            chess.end_en_passant();
        }
    }
}

/// The start with this FEN, which need not be one of chess.
fn start_from(fen: &str) -> crate::Position {
    let start = crate::Setup::from_fen(fen).ok().and_then(|setup| setup.with_checked_rights().ok());
    start.expect("the FEN of a start is well formed")
}
