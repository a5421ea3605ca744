//! Horde: White has no king, and loses when all its pieces are taken.

use board_core::cpu::Cpu;

use super::{Rules, settle_en_passant, start_from};
use crate::movegen::set::{Kind, Pattern};
use crate::movegen::validate::{refuse, validate_promotion};
use crate::position::{Code, END_RANKS, pattern};
use crate::variant::movegen::sets::{against_no_king, heedless_of_check};
use crate::variant::{IllegalMove, Outcome, Position, Reason, Setup, SetupError, material};
use crate::{Bitboard, Color, Filter, Move, MoveSet, Rank, Role, Square};

pub(in crate::variant) struct Horde;

impl Rules for Horde {
    const MOVES_AS_CHESS: bool = false;

    fn start(_: crate::Position) -> crate::Position {
        start_from("rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq")
    }

    fn build(setup: &Setup) -> Result<crate::Position, SetupError> {
        let (board, white) = (&setup.chess.board, setup.chess.by_color(Color::White));
        refuse(board.kings() & white, |square| SetupError::KingInHorde { square })?;
        setup.chess.check_king(Color::Black)?;
        for (color, most) in [(Color::White, 36), (Color::Black, 16)] {
            let count: usize = setup.chess.by_color(color).len();
            if count > most {
                return Err(SetupError::TooManyInHorde { color, count, most });
            }
        }
        let stranded: Bitboard = (board.pawns() & END_RANKS) - (white & Rank::First);
        refuse(stranded, |square| crate::SetupError::PawnOnEndRank { square })?;
        let chess: crate::Position = setup.chess.with_checked_rights()?;
        if chess.turn() == Color::White {
            let color = Color::Black;
            let checkers: Bitboard = chess.attackers(chess.king(color), !color);
            refuse(checkers, |by| crate::SetupError::WaitingSideInCheck { color, by })?;
        }
        Ok(chess)
    }

    fn castles(color: Color) -> bool {
        color == Color::Black
    }

    /// A pawn on the first rank may step twice too.
    #[inline]
    fn pattern(chess: &crate::Position, role: Role, from: Square) -> Bitboard {
        let mut squares: Bitboard = pattern(chess.turn(), Code::of(role), from);
        if role == Role::Pawn && from.rank() == Rank::First {
            squares |= Square::new(from.file(), Rank::Third);
        }
        squares
    }

    #[inline]
    fn checkers(chess: &crate::Position) -> Bitboard {
        if chess.turn() == Color::Black { chess.checkers() } else { Bitboard::EMPTY }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn generate<C: Cpu>(
        cpu: C,
        chess: &crate::Position,
        filter: Filter,
        mut visit: impl FnMut(MoveSet),
    ) {
        if chess.turn() == Color::Black {
            return against_no_king(cpu, chess, filter, visit);
        }
        if filter.quiets() {
            let step = |pawns: Bitboard| pawns.shift(0, 1) - chess.occupied();
            let pawns: Bitboard = chess.board.pawns() & Rank::First & filter.origins();
            let targets: Bitboard = step(step(pawns)) & filter.targets();
            visit(MoveSet {
                targets,
                pattern: Pattern::step(16),
                mover: Code::PAWN,
                kind: Kind::Other,
            });
        }
        heedless_of_check(cpu, chess, filter, Role::PROMOTIONS, visit);
    }

    #[inline]
    fn validate(chess: &crate::Position, mv: Move) -> Result<(), IllegalMove> {
        if chess.turn() == Color::Black {
            return Ok(chess.validate(mv)?);
        }
        let role: Role = chess.mover(mv)?;
        chess.validate_path(role, mv, Self::pattern(chess, role, mv.from()))?;
        Ok(validate_promotion(role, mv)?)
    }

    #[inline]
    fn play(position: &mut Position, mv: Move) {
        position.chess.play_unchecked(mv);
        if mv.from().rank() == Rank::First {
            // Such a double step cannot be taken en passant.
            position.chess.forget_passed_square();
        }
        settle_en_passant::<Horde>(position);
    }

    #[inline]
    fn own_ending(position: &Position) -> Option<Outcome> {
        let is_gone: bool = position.by_color(Color::White).is_empty();
        Outcome::new(Some(Color::Black), Reason::HordeDestroyed).filter(|_| is_gone)
    }

    fn cannot_win(position: &Position, color: Color) -> bool {
        material::horde::cannot_win(&position.chess, color)
    }
}
