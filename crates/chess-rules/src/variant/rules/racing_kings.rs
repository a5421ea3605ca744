//! Racing kings: no check is ever given, and the first king on the eighth rank wins.

use board_core::cpu::Cpu;

use super::{Rules, start_from};
use crate::movegen::generator::for_each_set;
use crate::movegen::validate::refuse;
use crate::variant::{IllegalMove, Outcome, Position, Reason, Setup, SetupError};
use crate::{Bitboard, Color, Filter, Move, MoveSet, Rank, Role, Square, attacks};

pub(in crate::variant) const FINISH: Bitboard = Bitboard::from_rank(Rank::Eighth);

pub(in crate::variant) struct RacingKings;

impl Rules for RacingKings {
    const MOVES_AS_CHESS: bool = false;

    fn start(_: crate::Position) -> crate::Position {
        start_from("8/8/8/8/8/8/krbnNBRK/qrbnNBRQ")
    }

    fn build(setup: &Setup) -> Result<crate::Position, SetupError> {
        refuse(setup.chess.board.pawns(), |square| SetupError::PawnInRace { square })?;
        let chess: crate::Position = setup.chess.build()?;
        refuse(chess.checkers(), |by| SetupError::CheckInRace { by })?;
        Ok(chess)
    }

    fn castles(_: Color) -> bool {
        false
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn generate<C: Cpu>(
        cpu: C,
        chess: &crate::Position,
        filter: Filter,
        mut visit: impl FnMut(MoveSet),
    ) {
        let (king, occupied) = (chess.king(!chess.turn()), chess.occupied());
        let (diagonal, straight) = (attacks::bishop(king, occupied), attacks::rook(king, occupied));
        let shields: Bitboard = chess.slider_blockers(king, chess.ours);
        for_each_set(
            cpu,
            chess,
            filter,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |mut set| {
                set.targets -= match set.role() {
                    Role::Knight => attacks::knight(king),
                    Role::Bishop => diagonal,
                    Role::Rook => straight,
                    Role::Queen => diagonal | straight,
                    // There are no pawns, so every other set has one origin.
                    Role::Pawn => return,
                    Role::King => Bitboard::EMPTY,
                };
                let from: Square = set.pattern.origin();
                if shields.contains(from) {
                    set.targets &= attacks::line(king, from);
                }
                visit(set);
            },
        );
    }

    #[inline]
    fn validate(chess: &crate::Position, mv: Move) -> Result<(), IllegalMove> {
        chess.validate(mv)?;
        refuse(chess.after(mv).checkers(), |by| IllegalMove::GivesCheck { by })
    }

    /// White moves first, so Black has one move in which to draw level.
    #[inline]
    fn own_ending(position: &Position) -> Option<Outcome> {
        let chess: &crate::Position = &position.chess;
        if (chess.board.kings() & FINISH).is_empty() {
            return None;
        }
        let [white, black] = Color::ALL.map(|color| chess.king(color));
        let may_finish = |to| Self::validate(chess, Move::new(black, to)).is_ok();
        let may_follow = || (attacks::king(black) & FINISH).iter().any(may_finish);
        let winner: Option<Color> = match (FINISH.contains(white), FINISH.contains(black)) {
            (true, true) => None,
            (false, _) => Some(Color::Black),
            (true, false) if chess.turn() == Color::Black && may_follow() => return None,
            (true, false) => Some(Color::White),
        };
        Outcome::new(winner, Reason::Race)
    }

    /// Once White's king has finished, Black can only draw level.
    fn cannot_win(position: &Position, color: Color) -> bool {
        FINISH.contains(position.chess.king(!color))
    }
}
