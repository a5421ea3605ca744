//! Dragged pieces, and what a move changes.

use chess_rules::variant::Variant::{Antichess, Atomic, Crazyhouse};
use chess_rules::variant::{Move, MoveChoice, Position};
use chess_rules::{Bitboard, Color, Role, Square};
use proptest::prelude::*;

use crate::{at, random};

#[test]
fn antichess_offers_a_king() {
    let choice = at(Antichess, "8/P7/8/8/8/8/7p/8 w - -").move_between(Square::A7, Square::A8);
    let Ok(MoveChoice::Promotion(moves)) = choice else { panic!("{choice:?}") };
    assert_eq!(
        format!("{moves:?}"),
        "[Move(a7a8q), Move(a7a8r), Move(a7a8b), Move(a7a8n), Move(a7a8k)]"
    );
}

#[test]
fn a_promoted_piece_is_pocketed_as_a_pawn() {
    let changes = at(Crazyhouse, "4k3/8/8/8/8/8/8/q~R2K3 w - -").changes("b1a1".parse().unwrap());
    assert_eq!(changes.removed()[1], (Square::A1, Role::Queen.of(Color::Black)));
    assert_eq!(changes.pocketed(), Some(Role::Pawn.of(Color::White)));
}

#[test]
fn only_antichess_owes_captures() {
    let owing = |variant, moves| crate::after(Position::start(variant), moves).owing_capture();
    assert_eq!(owing(Antichess, "e4 d5"), Bitboard::from(Square::E4));
    assert_eq!(owing(Antichess, "e4 e5"), Bitboard::EMPTY);
    assert_eq!(owing(Atomic, "e4 d5"), Bitboard::EMPTY);
}

proptest! {
    #![proptest_config(random::config(600))]

    #[test]
    fn drags_make_just_the_legal_moves(position in random::position()) {
        let mut made: Vec<Move> = Vec::new();
        for from in position.occupied() {
            let mut ends = Bitboard::EMPTY;
            for to in Square::ALL {
                match position.move_between(from, to) {
                    Ok(MoveChoice::Move(mv)) => made.push(mv),
                    Ok(MoveChoice::Promotion(moves)) => made.extend(moves),
                    Err(_) => continue,
                }
                ends |= to;
            }
            prop_assert_eq!(position.destinations(from), ends);
            prop_assert_eq!(position.movable().contains(from), ends.any());
        }
        prop_assert!((position.movable() - position.by_color(position.turn())).is_empty());
        for role in Role::ALL {
            made.extend(position.drop_destinations(role).iter().map(|to| Move::dropping(role, to)));
        }
        let mut legal = position.legal_moves();
        legal.sort();
        made.sort();
        made.dedup();
        prop_assert_eq!(made, legal.to_vec());
    }

    #[test]
    fn changes_lead_to_the_child(position in random::position()) {
        for mv in position.legal_moves() {
            let (changes, mut child, us) = (position.changes(mv), position, position.turn());
            child.play(mv)?;
            let mut squares = Square::ALL.map(|square| position.piece_at(square));
            for &(square, piece) in changes.removed() {
                prop_assert_eq!(squares[square.index()].take(), Some(piece));
            }
            for &(square, piece) in changes.added() {
                prop_assert_eq!(squares[square.index()].replace(piece), None);
            }
            prop_assert_eq!(squares, Square::ALL.map(|square| child.piece_at(square)));
            for role in Role::ALL {
                let (gained, lost) = (changes.pocketed() == Some(role.of(us)), mv.dropped() == Some(role));
                let expected = position.in_pocket(us, role) + u8::from(gained) - u8::from(lost);
                prop_assert_eq!(child.in_pocket(us, role), expected);
            }
        }
    }
}

#[test]
fn asking_about_a_drop_that_is_not_in_the_pocket_does_not_panic() {
    let position = at(Crazyhouse, "4k3/8/8/8/8/8/8/4K3 w - -");
    assert!(position.gives_check("Q@e2".parse().unwrap()));
}
