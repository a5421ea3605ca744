//! Atomic: a capture blows up the captor and all but pawns around it. Blowing up the king wins.
//!
//! A king cannot take, and nothing can take a king that touches the other. So neither is a check.

use board_core::cpu::Cpu;

use super::{Rules, settle_en_passant};
use crate::movegen::set::{Kind, Pattern};
use crate::movegen::validate::{refuse, validate_promotion};
use crate::position::{Castling, Code, behind};
use crate::variant::movegen::sets::{attacked_by, heedless_of_check, king_steps};
use crate::variant::{IllegalMove, Outcome, Position, Reason, Setup, SetupError, material};
use crate::{Bitboard, Color, Filter, Move, MoveSet, Role, Square, attacks};

pub(in crate::variant) struct Atomic;

impl Rules for Atomic {
    const MOVES_AS_CHESS: bool = false;

    fn build(setup: &Setup) -> Result<crate::Position, SetupError> {
        let kings: Bitboard = setup.chess.board.kings();
        // One king may have exploded.
        if kings.len() != 1 {
            Color::ALL.into_iter().try_for_each(|color| setup.chess.check_king(color))?;
        }
        setup.chess.check_army()?;
        let chess: crate::Position = setup.chess.with_checked_rights()?;
        if kings.more_than_one() {
            let color: Color = !chess.turn();
            let checkers: Bitboard =
                checkers_at(&chess, color, chess.king(color), chess.occupied());
            refuse(checkers, |by| crate::SetupError::WaitingSideInCheck { color, by })?;
        }
        Ok(chess)
    }

    #[inline]
    fn checkers(chess: &crate::Position) -> Bitboard {
        let has_both_kings: bool = chess.board.kings().more_than_one();
        if has_both_kings && !kings_touch(chess) { chess.checkers() } else { Bitboard::EMPTY }
    }

    /// Most moves are plainly safe. Those of pinned pieces are tried one by one, and so are captures
    /// where a blast might remove a check or uncover one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn generate<C: Cpu>(
        cpu: C,
        chess: &crate::Position,
        filter: Filter,
        mut visit: impl FnMut(MoveSet),
    ) {
        let (us, king) = (chess.turn(), chess.king(chess.turn()));
        let mut ends: Bitboard = !(chess.theirs & attacks::king(king));
        let (mut pinned, mut doubtful) = (Bitboard::EMPTY, Bitboard::EMPTY);
        let checkers: Bitboard = Self::checkers(chess);
        if (checkers | chess.snipers(king)).any() && !kings_touch(chess) {
            (pinned, doubtful) = (chess.pinned(us), chess.theirs);
        }
        doubtful.extend(chess.en_passant());
        for checker in checkers {
            ends &= attacks::between(king, checker) | doubtful;
        }
        for (origins, doubtful) in
            [(chess.ours - king - pinned, doubtful), (pinned, Bitboard::FULL)]
        {
            if origins.any() {
                heedless_of_check(
                    cpu,
                    chess,
                    filter.starting_on(origins).ending_on(ends),
                    Role::PROMOTIONS,
                    #[cfg_attr(not(debug_assertions), inline(always))]
                    |mut set: MoveSet| {
                        if (set.targets & doubtful).any() {
                            set.targets -= unsafe_targets(chess, set, doubtful);
                        }
                        visit(set);
                    },
                );
            }
        }

        if filter.quiets() && filter.origins().contains(king) {
            let attacked: Bitboard = attacked_by(cpu, chess, !us, chess.occupied() - king);
            let safe: Bitboard = !attacked | attacks::king(chess.king(!us));
            visit(king_steps(king, (safe & filter.targets()) - chess.occupied()));
            let castlings =
                chess.castlings(us).filter(|&way| validate_castling(chess, way).is_ok());
            let targets: Bitboard = castlings.map(|way| way.to_move().to()).collect();
            let (pattern, mover) = (Pattern::from(king), Code::KING);
            visit(MoveSet {
                targets: targets & filter.targets(),
                pattern,
                mover,
                kind: Kind::Other,
            });
        }
    }

    #[inline]
    fn validate(chess: &crate::Position, mv: Move) -> Result<(), IllegalMove> {
        let role: Role = chess.mover(mv)?;
        if role == Role::King
            && let Some(verdict) = chess.judge_as_castling(mv, |way| validate_castling(chess, way))
        {
            return Ok(verdict?);
        }
        chess.validate_path(role, mv, Self::pattern(chess, role, mv.from()))?;
        validate_king_safety(chess, role, mv)?;
        Ok(validate_promotion(role, mv)?)
    }

    #[inline]
    fn play(position: &mut Position, mv: Move) {
        let blast: Bitboard = blast(&position.chess, mv);
        position.chess.play_unchecked(mv);
        for square in (blast & position.occupied()).iter() {
            position.chess.remove_piece(square);
        }
        settle_en_passant::<Atomic>(position);
    }

    #[inline]
    fn own_ending(position: &Position) -> Option<Outcome> {
        let kings: Bitboard = position.chess.board.kings();
        let survivor = position.piece_at(kings.first().filter(|_| !kings.more_than_one())?)?;
        Outcome::new(Some(survivor.color), Reason::Explosion)
    }

    fn cannot_win(position: &Position, color: Color) -> bool {
        material::atomic::cannot_win(&position.chess, color)
    }
}

/// The squares that a move's explosion leaves empty: none unless it takes.
#[inline]
pub(in crate::variant) fn blast(chess: &crate::Position, mv: Move) -> Bitboard {
    let to: Square = mv.to();
    let is_en_passant =
        chess.board.pawns().contains(mv.from()) && chess.passed_square() == Some(to);
    let victim: Square = if is_en_passant { behind(chess.turn(), to) } else { to };
    if !chess.theirs.contains(victim) {
        return Bitboard::EMPTY;
    }
    (attacks::king(to) - chess.board.pawns()) | mv.from() | to | victim
}

#[inline]
fn kings_touch(chess: &crate::Position) -> bool {
    (attacks::king(chess.king(chess.turn())) & chess.board.kings()).any()
}

/// What would give check to the king of `color` on `square`, with only `occupied` left.
#[inline]
fn checkers_at(
    chess: &crate::Position,
    color: Color,
    square: Square,
    occupied: Bitboard,
) -> Bitboard {
    if attacks::king(chess.king(!color)).contains(square) {
        return Bitboard::EMPTY;
    }
    chess.attackers_among(square, !color, occupied)
}

fn validate_castling(chess: &crate::Position, way: Castling) -> Result<(), crate::IllegalMove> {
    chess.validate_castling_against(way, |at, occupied| {
        checkers_at(chess, chess.turn(), at, occupied)
    })
}

#[inline]
fn validate_king_safety(chess: &crate::Position, role: Role, mv: Move) -> Result<(), IllegalMove> {
    use crate::IllegalMove::{KingWouldBeAttacked, Pinned, StillInCheck};
    let (us, from, to, blast) = (chess.turn(), mv.from(), mv.to(), blast(chess, mv));
    if blast.contains(chess.king(us)) {
        return Err(match role {
            Role::King => IllegalMove::KingCannotTake { square: to },
            _ => IllegalMove::KingWouldExplode { square: to },
        });
    }
    if blast.contains(chess.king(!us)) {
        return Ok(());
    }
    let king: Square = if role == Role::King { to } else { chess.king(us) };
    let checkers: Bitboard = checkers_at(chess, us, king, ((chess.occupied() - from) | to) - blast);
    refuse(checkers, |by| match (checkers & Atomic::checkers(chess)).first() {
        _ if role == Role::King => KingWouldBeAttacked { square: to, by }.into(),
        Some(by) => StillInCheck { by }.into(),
        None if blast.any() => IllegalMove::BlastExposesKing { by },
        None => Pinned { role, square: from, by }.into(),
    })
}

/// Those of a set's `doubtful` targets to which the move would cost us our king.
#[inline(never)]
fn unsafe_targets(chess: &crate::Position, set: MoveSet, doubtful: Bitboard) -> Bitboard {
    let is_unsafe =
        |&to: &Square| validate_king_safety(chess, set.role(), set.pattern.move_to(to)).is_err();
    (set.targets & doubtful).iter().filter(is_unsafe).collect()
}
