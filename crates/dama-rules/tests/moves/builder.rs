//! A half-made move, and the pieces that may begin one.

use dama_rules::Square::*;
use dama_rules::{Bitboard, MoveBuilder, RuleOption, Setup, Square};
use proptest::prelude::*;

use crate::properties::{any_position, config};
use crate::{position, squares};

pub(crate) fn half_made(start: &str, route: &[Square]) -> MoveBuilder {
    let mut builder = position(start).begin_move(route[0]).unwrap();
    route[1..].iter().for_each(|&to| builder.land_on(to).unwrap());
    builder
}

#[test]
fn the_board_in_mid_capture() {
    for (start, route, board) in [
        ("dama W:Wc3:Bd4,f6:Xf6", &[C3][..], "W:Wc3:Bd4,f6:Xf6"),
        ("dama W:Wc3:Bd4,f6:Xf6", &[C3, E5], "W:We5:Bd4,f6"),
        ("thai W:Wc3:Bd4,f6", &[C3, E5], "W:We5:Bf6"),
        ("czech W:Wb6:Bc7,e7", &[B6, D8], "W:WKd8:Bc7,e7"),
        ("russian W:Wb6:Bc7,e7", &[B6, D8], "W:WKd8:Bc7,e7"),
        ("russian W:Wb6:Bc7,e7", &[B6, D8, F6], "W:WKf6:Bc7,e7"),
        ("brazilian W:Wb6:Bc7,e7", &[B6, D8], "W:Wd8:Bc7,e7"),
        ("brazilian W:Wb6:Bc7", &[B6, D8], "W:WKd8:Bc7"),
    ] {
        let expected = Setup::from_fen(board, position(start).rules()).unwrap();
        assert_eq!(half_made(start, route).board(), expected, "{start}");
    }
}

#[test]
fn builders_differ_by_position_and_by_route() {
    let fork = "czech W:Wc1:Bb2,d2,b4,d4";
    assert_eq!(half_made(fork, &[C1, A3]), half_made(fork, &[C1, A3]));
    assert_ne!(half_made(fork, &[C1, A3, C5]), half_made(fork, &[C1, E3, C5]));
    assert_ne!(half_made(fork, &[C1]), half_made("czech W:Wc1:Bb2", &[C1]));
}

#[test]
fn who_may_move_and_who_owes() {
    for (start, movable, owing) in [
        ("czech W:Wa1,b2:Bh8", "b2", ""),
        ("dama W:Wc3,Kg1,h2:Bd4", "c3 g1 h2", "c3 g1"),
        ("czech W:Wc3,Kh2:Bd4,g3", "h2", "h2"),
        ("czech+huffing W:Wc3,Kh2:Bd4,g3:Xg3", "c3 h2", "h2"),
        ("brazilian W:Wc3,e3:Bd4,f6", "c3", "c3"),
        ("dama W:W:Bd4,f6:Xd4", "", ""),
    ] {
        let position = position(start);
        let sets = (position.movable(), position.owing_capture());
        assert_eq!(sets, (squares(movable), squares(owing)), "{start}");
    }
}

fn check_hops(builder: MoveBuilder) {
    if builder.targets().is_empty() {
        let mut after = *builder.position();
        after.play(builder.finish().unwrap()).unwrap();
        let (board, end) = (builder.board(), builder.finish().unwrap().to());
        for square in !builder.victims() | end {
            assert_eq!(board.piece_at(square), after.piece_at(square), "{builder:?}");
        }
    }
    #[cfg(feature = "serde")]
    crate::serde_forms::check_builder(builder);
    for to in builder.targets() {
        let mut next = builder;
        next.land_on(to).unwrap();
        check_hops(next);
        assert_eq!((next.undo(), next), (Some(to), builder));
        assert_eq!((next.board(), next.victims()), (builder.board(), builder.victims()));
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn every_hop_is_shown_and_undone(position in any_position()) {
        let mut lifted = Bitboard::EMPTY;
        for mut builder in Square::ALL.into_iter().filter_map(|from| position.begin_move(from).ok()) {
            prop_assert_eq!((builder.undo(), builder.board()), (None, position.to_setup()));
            lifted |= builder.route()[0];
            check_hops(builder);
        }
        prop_assert_eq!(position.movable(), lifted);
    }

    #[test]
    fn a_debt_forbids_plain_moves_or_has_them_huffed(position in any_position()) {
        let owing = position.owing_capture();
        let plain: Vec<_> = position.legal_moves().into_iter().filter(|mv| !mv.is_capture()).collect();
        if owing.any() && !position.rules().has(RuleOption::Huffing) {
            prop_assert_eq!(owing, position.movable());
        }
        for mv in plain {
            let mut after = position;
            after.play_unchecked(mv);
            let moved = |square| if square == mv.from() { mv.to() } else { square };
            prop_assert_eq!(after.huffable(), owing.iter().map(moved).collect::<Bitboard>());
        }
    }
}
