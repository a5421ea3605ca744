//! The small questions that a position and a set-up answer.

use std::collections::HashSet;

use chess_rules::{Color, Move, MoveText, Reason, Role, Square};
use proptest::prelude::*;

use crate::at;
use crate::random::{config, position};

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn every_view_of_the_pieces_agrees(position in position()) {
        let (setup, piece) = (position.to_setup(), |at| Some((at, position.piece_at(at)?)));
        prop_assert!(position.all_pieces().eq(Square::ALL.into_iter().filter_map(piece)));
        for at in Square::ALL {
            prop_assert_eq!(position.color_at(at), position.piece_at(at).map(|piece| piece.color));
        }
        prop_assert_eq!(setup.occupied(), position.occupied());
        prop_assert_eq!(Role::ALL.map(|it| setup.by_role(it)), Role::ALL.map(|it| position.by_role(it)));
        prop_assert_eq!(Color::ALL.map(|it| setup.by_color(it)), Color::ALL.map(|it| position.by_color(it)));
    }

    #[test]
    fn played_is_play_on_a_copy(position in position()) {
        for mv in position.legal_moves().into_iter().chain([Move::NULL]) {
            let mut copy = position;
            prop_assert_eq!(position.played(mv), copy.play(mv).map(|()| copy));
        }
    }
}

#[test]
fn maps_find_transpositions_without_the_counters() {
    let [late, early, other] = ["w K - 7 30", "w K - 0 1", "w - - 0 1"]
        .map(|rest| at(&format!("4k3/8/8/8/8/8/8/4K2R {rest}")));
    let seen = HashSet::from([late.without_counters()]);
    assert_eq!([late, early, other].map(|it| seen.contains(&it)), [false, true, false]);

    let passing = at("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9");
    assert!(passing.without_counters().same_position(&passing));
    assert_eq!(passing.without_counters().passed_square(), Some(Square::D6));

    let moved = early.to_setup().piece(Square::H1, None);
    let setups = HashSet::from([
        early.to_setup(),
        moved,
        moved.piece(Square::H1, Role::Rook.of(Color::White)),
    ]);
    assert_eq!(setups.len(), 2);
}

#[test]
fn a_promotion_that_may_be_none() {
    let mv: Move = "e7e8q".parse().unwrap();
    assert_eq!(mv.with_promotion(Some(Role::Rook)).to_string(), "e7e8r");
    assert_eq!(mv.with_promotion(None).to_string(), "e7e8");
}

#[test]
fn a_draw_has_its_reason() {
    for (fen, reason) in [
        ("7k/5Q2/8/8/8/8/8/K7 b - -", Some(Reason::Stalemate)),
        ("7k/8/8/8/8/8/8/KN6 b - -", Some(Reason::InsufficientMaterial)),
        ("7k/8/8/8/8/8/8/KR6 b - - 150 99", Some(Reason::SeventyFiveMoves)),
        ("7k/8/8/8/8/8/8/KR6 b - - 149 99", None),
    ] {
        assert_eq!(at(fen).outcome().map(|outcome| outcome.reason()), reason, "{fen}");
    }
}

#[test]
fn a_moves_text_is_kept_if_it_fits() {
    let written = chess_rules::Position::start().notate("g1f3".parse().unwrap()).unwrap();
    assert_eq!("Nf3".parse(), Ok(written));
    assert_eq!("ě".repeat(8).parse::<MoveText>().unwrap().len(), 16);
    let error = "x".repeat(17).parse::<MoveText>().unwrap_err();
    assert_eq!(error.to_string(), "a move's text has at most 16 bytes");
    #[cfg(feature = "alloc")]
    assert_eq!(String::from(written), "Nf3");
}
