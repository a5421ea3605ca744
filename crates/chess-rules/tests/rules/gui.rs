//! Moves from two squares, destinations and premoves.

use chess_rules::Square::*;
use chess_rules::{Bitboard, Color, IllegalMove, Move, MoveChoice, Position, Role, Square};
use proptest::prelude::*;

use crate::{at, random};

fn squares(squares: &[Square]) -> Bitboard {
    squares.iter().copied().collect()
}

/// The moves in SAN, with spaces between them.
fn dragged(position: &Position, from: Square, to: Square) -> String {
    let name = |mv: Move| position.notate(mv).unwrap().to_string();
    match position.move_between(from, to).unwrap() {
        MoveChoice::Move(mv) => name(mv),
        MoveChoice::Promotion(moves) => moves.map(name).join(" "),
    }
}

#[test]
fn the_king_castles_onto_its_rook_or_its_target() {
    let ordinary = at("4k3/8/8/8/8/8/8/R3K2R w KQ -");
    for (to, text) in [(G1, "O-O"), (H1, "O-O"), (C1, "O-O-O"), (A1, "O-O-O")] {
        assert_eq!(dragged(&ordinary, E1, to), text);
    }
    let shuffled = at("4k3/8/8/8/8/8/8/RK3R2 w KQ -");
    for (to, text) in [(G1, "O-O"), (F1, "O-O"), (A1, "O-O-O"), (C1, "Kc1")] {
        assert_eq!(dragged(&shuffled, B1, to), text);
    }
    let in_place = at("4k3/8/8/8/8/8/8/6KR w K -");
    assert_eq!(dragged(&in_place, G1, H1), "O-O");
    assert!(in_place.move_between(G1, G1).is_err());
}

#[test]
fn a_promotion_is_asked_for_only_where_it_can_be_played() {
    assert_eq!(dragged(&at("8/KP6/8/8/8/8/8/6k1 w - -"), B7, B8), "b8=Q b8=R b8=B b8=N");
    let pinned = IllegalMove::Pinned { role: Role::Pawn, square: B7, by: H7 };
    assert_eq!(at("8/KP5r/8/8/8/8/8/7k w - -").move_between(B7, B8), Err(pinned));
}

#[test]
fn a_piece_put_back_on_a1_is_not_a_pass() {
    let unmoved = IllegalMove::WrongPattern { role: Role::Rook, from: A1, to: A1 };
    assert_eq!(Position::start().move_between(A1, A1), Err(unmoved));
}

#[test]
fn premoves_are_what_some_reply_allows() {
    let start = Position::start();
    assert_eq!(start.premoves(E7), squares(&[E6, E5]));
    assert_eq!(start.premoves(E2) | start.premoves(E4) | start.premoves(F8), Bitboard::EMPTY);
    // En passant after the double step, and the capture on d3 after the single one.
    assert_eq!(at("4k3/8/8/8/4p3/8/3P4/K7 w - -").premoves(E4), squares(&[E3, D3]));
    // Castling, once the rook has left the f-file.
    assert!(at("4k2r/8/8/8/8/8/8/K4R2 w k -").premoves(E8).contains(H8));
    assert_eq!(at("7k/8/6Q1/8/8/8/8/5K2 b - -").premoves(G6), Bitboard::EMPTY, "stalemate");
}

proptest! {
    #![proptest_config(random::config(60))]

    #[test]
    fn two_squares_make_every_legal_move_and_no_other(position in random::position()) {
        let mut made: Vec<Move> = Vec::new();
        for from in Square::ALL {
            let mut accepted = Bitboard::EMPTY;
            for to in Square::ALL {
                match position.move_between(from, to) {
                    Ok(MoveChoice::Move(mv)) => made.push(mv),
                    Ok(MoveChoice::Promotion(moves)) => made.extend(moves),
                    Err(_) => continue,
                }
                accepted |= to;
            }
            prop_assert_eq!(position.destinations(from), accepted);
            prop_assert_eq!(position.movable().contains(from), accepted.any());
        }
        let mut legal = position.legal_moves().to_vec();
        legal.sort();
        made.sort();
        made.dedup();
        prop_assert_eq!(made, legal);
    }

    #[test]
    fn only_the_waiting_side_has_premoves(position in random::position()) {
        for color in Color::ALL {
            let king = position.king(color);
            let wrong = if color == position.turn() { position.premoves(king) } else { position.destinations(king) };
            prop_assert!(wrong.is_empty());
        }
    }
}
