//! Every back end gives the moves in one order.

use std::ops::ControlFlow;

use board_core::internal::{on_every_backend, split_mix};
use chess_rules::{Filter, GamePosition, Move, Position, Square, with_cpu};

use crate::at;

const FILTERS: [Filter; 4] =
    [Filter::CAPTURES, Filter::QUIETS, Filter::TACTICAL, Filter::NON_TACTICAL];

#[test]
fn the_order_is_the_documented_one() {
    let position = at("1r2k3/P7/8/b2pP3/8/7n/3B2P1/N3KQ1R w K d6 0 1");
    let expected = [
        "g2g3 e5e6 g2g4 g2h3",
        "a7a8q a7a8r a7a8b a7a8n a7b8q a7b8r a7b8b a7b8n",
        "a1c2 a1b3",
        "f1e2 f1d3 f1c4 f1b5 f1a6",
        "f1g1 f1f2 f1f3 f1f4 f1f5 f1f6 f1f7 f1f8 h1g1 h1h2 h1h3",
        "e1d1 e1e2",
        "d2c3 d2b4 d2a5 e5d6",
    ];
    on_every_backend(|backend| {
        let moves: Vec<String> = position.legal_moves().iter().map(Move::to_string).collect();
        assert_eq!(moves.join(" "), expected.join(" "), "{backend}");
    });
}

#[test]
fn a_slider_goes_line_by_line() {
    let position = at("7k/8/8/8/2p5/ppp5/1Qp5/7K w - - 0 1");
    on_every_backend(|backend| {
        let moves = position.legal_moves_matching(Filter::ALL.starting_on(Square::B2));
        let targets: Vec<String> = moves.iter().map(|mv| mv.to().to_string()).collect();
        assert_eq!(targets.join(" "), "a1 c3 c1 a3 a2 c2 b1 b3", "{backend}");
    });
}

/// The list, the captures and the children, once the other ways to the moves are seen to follow the list.
fn orders(position: &Position) -> Vec<Move> {
    let list = position.legal_moves().to_vec();
    assert!((0..list.len()).all(|index| position.pick_move(|_| index) == Some(list[index])));
    for filter in FILTERS.into_iter().chain([Filter::ALL]) {
        let (filtered, mut visited) = (position.legal_moves_matching(filter), Vec::new());
        let _ = position.visit_moves(filter, |set| {
            visited.extend(set);
            ControlFlow::<()>::Continue(())
        });
        assert_eq!(visited, *filtered);
        assert!(list.iter().filter(|mv| filtered.contains(mv)).eq(filtered.iter()), "{position}");
    }
    let mut moves = list;
    moves.extend(position.captures().map(|capture| capture.to_move()));
    with_cpu!(|cpu| position.for_each_child_on(cpu, |mv, _| moves.push(mv)));
    moves
}

#[test]
fn seeded_games_are_the_same_on_every_back_end() {
    on_every_backend(|backend| {
        let mut digest = 0;
        for number in (0..960).step_by(37).chain([518; 30]) {
            let mut position = Position::chess960(number).unwrap();
            for _ in 0..150 {
                digest = orders(&position)
                    .iter()
                    .fold(digest, |digest, mv| split_mix(digest, mv.to_bits().into()));
                let Some(mv) = position.pick_move(|count| (digest % count as u64) as usize) else {
                    break;
                };
                position.play_unchecked(mv);
            }
        }
        assert_eq!(digest, 6_201_595_889_414_628_230, "{backend}");
    });
}
