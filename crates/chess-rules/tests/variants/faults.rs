//! Faults that were reported against other programs, each with its right answer.

use chess_rules::variant::Variant::{Antichess, Atomic, Crazyhouse, Horde, RacingKings};
use chess_rules::variant::{IllegalMove, ParseMoveError};
use chess_rules::{Color, IllegalMove as Chess, Square, Status};

use crate::{after, at};

#[test]
fn touching_kings_may_castle_past_a_rook() {
    let position = at(Atomic, "r3k1R1/pb2K2p/2n5/2pppr2/3P4/2P1P3/PP3P1P/R7 b q - 3 23");
    assert_eq!(position.parse_move("O-O-O"), "e8c8".parse());
}

#[test]
fn a_castling_king_does_not_shield_its_own_path() {
    let through = Chess::CastlingThroughCheck { square: Square::D1, by: Square::H1 };
    assert_eq!(
        at(Atomic, "8/8/8/8/8/8/5k2/R3K2r w Q - 0 1").parse_move("O-O-O"),
        Err(through.into())
    );
    assert_eq!(at(Atomic, "8/8/8/8/8/8/4k3/R3K2r w Q - 0 1").parse_move("O-O-O"), "e1c1".parse());
}

#[test]
fn a_blast_costs_no_right_on_the_other_side() {
    let position = at(Atomic, "rnb1k2Q/p5q1/4pp2/1ppp3p/3PP3/2N5/P1P2PPP/R3KBNR b KQq - 5 10");
    assert!(after(position, "Qxh8").to_string().contains(" w KQq "));
}

#[test]
fn atomic_castles_as_chess960_does() {
    let position = at(Atomic, "b1rkr1q1/pp3p2/n1p4p/6p1/1P2P1PP/8/PbR2P1Q/BN1KRN1B b Eec - 0 10");
    assert!(position.castling_side(position.parse_uci("d8c8").unwrap()).is_some());
    assert_eq!(position.count_moves(), 35);
}

#[test]
fn a_double_step_from_the_first_rank_is_not_taken_en_passant() {
    let position = after(at(Horde, "4k3/8/8/8/8/7p/8/6P1 w - - 0 1"), "g1g3");
    assert_eq!((position.en_passant(), position.passed_square()), (None, None));
    assert_eq!(
        position.parse_move("h3g2"),
        Err(Chess::NothingToTake { square: Square::G2 }.into())
    );
}

#[test]
fn a_horde_has_more_than_256_moves() {
    let position = at(Horde, "knQQQQQQ/pn5Q/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/QQQQQQQQ w - - 0 1");
    assert_eq!(position.legal_moves().len(), 264);
}

#[test]
fn black_draws_by_following_to_the_eighth_rank() {
    let position = at(RacingKings, "7K/k7/8/8/8/8/8/8 b - - 0 1");
    assert_eq!(after(position, "Ka8").status(), Status::Drawn);
    assert_eq!(after(position, "Ka6").status(), Status::Won(Color::White));
}

#[test]
fn the_race_goes_on_while_black_has_one_way_to_follow() {
    let position = after(at(RacingKings, "8/k5K1/1r4Q1/2n2R2/8/8/6B1/8 w - - 4 16"), "Kg8");
    assert_eq!(position.status(), Status::Ongoing);
    assert!(matches!(
        position.parse_move("Ka8"),
        Err(ParseMoveError::Illegal(IllegalMove::Chess(_)))
    ));
    assert_eq!(after(position, "Kb8").status(), Status::Drawn);
}

#[test]
fn a_won_race_is_no_stalemate() {
    let position = at(RacingKings, "4Q1K1/8/7k/4R3/8/5B2/8/3N4 b - - 0 1");
    assert_eq!((position.status(), position.is_stalemate()), (Status::Won(Color::White), false));
}

#[test]
fn a_drop_ends_en_passant() {
    let fen = "rnbbk1nr/pppp2pp/8/4PpN1/8/2N5/PPP1PPPP/R1BQKB1R[QP] w KQkq f6 0 6";
    let position = after(at(Crazyhouse, fen), "Q@f7");
    assert!(position.is_checkmate() && position.parse_move("g7f6").is_err());
}

#[test]
fn bishops_of_one_colour_can_mate_in_atomic() {
    let position = at(Atomic, "kbK5/b7/B7/8/8/8/8/8 w - - 0 1");
    assert_eq!(position.status(), Status::Ongoing);
    assert!(after(position, "Bb7").is_checkmate());
}

#[test]
fn opposite_bishops_with_a_pawn_can_win_at_antichess() {
    assert_eq!(at(Antichess, "6bB/6P1/8/8/8/8/8/8 w - - 0 1").status(), Status::Won(Color::White));
}
