//! The small questions that a position and a set-up answer.

use dama_rules::{Color, Move, Reason, Role, Square};
use proptest::prelude::*;

use crate::position;
use crate::properties::{any_position, config};

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn every_view_of_the_pieces_agrees(position in any_position()) {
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
    fn played_is_play_on_a_copy(position in any_position()) {
        for mv in position.legal_moves().into_iter().chain(["c3-d4".parse::<Move>().unwrap()]) {
            let mut copy = position;
            prop_assert_eq!(position.played(mv), copy.play(mv).map(|()| copy));
        }
    }
}

#[test]
fn a_draw_has_its_reason() {
    let outcome = position("dama B:Wb2,c1:Ba3").outcome().unwrap();
    assert_eq!((outcome.winner(), outcome.reason()), (None, Reason::Blocked));
    assert_eq!(position("dama W:Wb2,c1:Ba3").outcome(), None);
}
