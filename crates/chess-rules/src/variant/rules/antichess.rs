//! Antichess: captures are owed, a king is an ordinary piece, and whoever has no move wins.

use board_core::cpu::{Cpu, Portable};

use super::{Rules, settle_en_passant};
use crate::movegen::validate::validate_promotion;
use crate::variant::movegen::sets::{attacked_by, heedless_of_check};
use crate::variant::{IllegalMove, Outcome, Position, Reason, Setup, SetupError, material};
use crate::{Bitboard, Color, Filter, Move, MoveSet, Role, Square};

pub(in crate::variant) const PROMOTIONS: [Role; 5] =
    [Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::King];

pub(in crate::variant) struct Antichess;

impl Rules for Antichess {
    const MOVES_AS_CHESS: bool = false;

    fn start(mut usual: crate::Position) -> crate::Position {
        for king in usual.board.kings() {
            usual.end_castling_with(king);
        }
        usual
    }

    fn build(setup: &Setup) -> Result<crate::Position, SetupError> {
        if setup.chess.board.occupied().is_empty() {
            return Err(SetupError::NoPieces);
        }
        setup.chess.check_army()?;
        Ok(setup.chess.with_checked_rights()?)
    }

    fn castles(_: Color) -> bool {
        false
    }

    #[inline]
    fn checkers(_: &crate::Position) -> Bitboard {
        Bitboard::EMPTY
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn generate<C: Cpu>(
        cpu: C,
        chess: &crate::Position,
        mut filter: Filter,
        visit: impl FnMut(MoveSet),
    ) {
        let (victims, passed) = (victims(cpu, chess), chess.en_passant());
        if victims.any() || passed.is_some() {
            if !filter.captures() {
                return;
            }
            let ends: Bitboard = filter.targets() & passed.map_or(victims, |at| victims | at);
            filter = Filter::CAPTURES.starting_on(filter.origins()).ending_on(ends);
        }
        heedless_of_check(cpu, chess, filter, PROMOTIONS, visit);
    }

    #[inline]
    fn validate(chess: &crate::Position, mv: Move) -> Result<(), IllegalMove> {
        let role: Role = chess.mover(mv)?;
        if role == Role::King && chess.castling_without_right(mv).is_some() {
            return Err(IllegalMove::NoCastling);
        }
        chess.validate_path(role, mv, Self::pattern(chess, role, mv.from()))?;
        if !chess.is_capture(mv)
            && let Some((from, to)) = some_capture(chess)
        {
            return Err(IllegalMove::CaptureOwed { from, to });
        }
        match validate_promotion(role, mv) {
            Ok(()) | Err(crate::IllegalMove::WrongPromotion { role: Role::King }) => Ok(()),
            Err(reason @ crate::IllegalMove::NotAPromotion) => Err(reason.into()),
            Err(_) => Err(IllegalMove::PromotionMissing),
        }
    }

    #[inline]
    fn play(position: &mut Position, mv: Move) {
        position.chess.play_unchecked(mv);
        settle_en_passant::<Antichess>(position);
    }

    #[inline]
    fn own_ending(position: &Position) -> Option<Outcome> {
        let winner = Color::ALL.into_iter().find(|&color| position.by_color(color).is_empty())?;
        Outcome::new(Some(winner), Reason::AllPiecesLost)
    }

    fn stalemate(turn: Color) -> Option<Outcome> {
        Outcome::new(Some(turn), Reason::NoMoveLeft)
    }

    fn cannot_win(position: &Position, color: Color) -> bool {
        material::antichess::cannot_win(&position.chess, color)
    }
}

/// The pieces that the side to move can take on their squares.
#[cfg_attr(not(debug_assertions), inline(always))]
fn victims<C: Cpu>(cpu: C, chess: &crate::Position) -> Bitboard {
    attacked_by(cpu, chess, chess.turn(), chess.occupied()) & chess.theirs
}

/// The two squares of a capture, if the side to move has one.
#[inline]
fn some_capture(chess: &crate::Position) -> Option<(Square, Square)> {
    let (to, takers): (Square, Bitboard) = match victims(Portable, chess).first() {
        Some(victim) => (victim, chess.attackers(victim, chess.turn())),
        None => chess.en_passant().map(|passed| (passed, chess.pawns_aimed_at(passed)))?,
    };
    Some((takers.first()?, to))
}
