//! Every back end gives the moves in one order.

use std::ops::ControlFlow;

use board_core::internal::{on_every_backend, split_mix};
use dama_rules::{Filter, GamePosition, Move, Position, Preset, with_cpu};

/// The moves by each way to them, one way after another.
fn orders(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves().to_vec();
    assert!((0..moves.len()).all(|index| position.pick_move(|_| index) == Some(moves[index])));
    for filter in [Filter::ALL, Filter::CAPTURES, Filter::QUIETS, Filter::TACTICAL] {
        moves.extend(position.legal_moves_matching(filter));
        let _ = position.visit_moves(filter, |set| {
            moves.extend(set);
            ControlFlow::<()>::Continue(())
        });
    }
    moves.extend(position.captures());
    with_cpu!(|cpu| position.for_each_child_on(cpu, |mv, _| moves.push(mv)));
    moves
}

#[test]
fn seeded_games_are_the_same_on_every_back_end() {
    on_every_backend(|backend| {
        let mut digest = 0;
        // A new preset does not change the digest.
        for preset in Preset::ALL[..10].repeat(8) {
            let mut position = Position::start(preset.rules());
            for _ in 0..120 {
                digest = orders(&position)
                    .iter()
                    .fold(digest, |digest, mv| split_mix(digest, mv.to_bits().into()));
                let Some(mv) = position.pick_move(|count| (digest % count as u64) as usize) else {
                    break;
                };
                position.play_unchecked(mv);
            }
        }
        assert_eq!(digest, 8_939_246_934_215_997_097, "{backend}");
    });
}
