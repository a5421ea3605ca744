//! Seeded random positions.

use chess_rules::{Bitboard, Color, Position, Rank, Role, Setup, Square};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

pub(crate) fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(960), failure_persistence: None, ..Config::default() }
}

/// The most moves, the most pawn steps and the most pawn captures that a list must take at once.
const CROWDED: [&str; 3] = [
    "QQQQQQbk/Q5np/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - -",
    "7k/8/PPPPPPPP/8/PPPPPPPP/8/PPPPPPPP/K7 w - -",
    "7k/8/1ppppppp/PPPPPPP1/1ppppppp/PPPPPPP1/8/K7 w - -",
];

/// Positions from random games, and pieces strewn as no game could leave them.
pub(crate) fn position() -> impl Strategy<Value = Position> {
    let start = (0..960_u32).prop_map(|number| Position::chess960(number).unwrap());
    let plies = |most| prop::collection::vec(any::<Index>(), 0..most);
    prop_oneof![
        2 => (Just(Position::start()), plies(120)),
        2 => (start, plies(120)),
        12 => (strewn(), plies(3)),
        1 => (select(&CROWDED[..]).prop_map(crate::at), plies(3)),
    ]
    .prop_map(|(mut position, choices)| {
        for choice in choices {
            if let Some(mv) = position.pick_move(|count| choice.index(count)) {
                position.play_unchecked(mv);
            }
        }
        position
    })
}

/// Rich in what is rare in games: castling rights, en passant, pins and promotions.
fn strewn() -> impl Strategy<Value = Position> {
    let square = || select(&Square::ALL[..]);
    let on = |rank: Rank| select(Bitboard::from(rank).iter().collect::<Vec<_>>());
    let king = move || prop_oneof![square(), on(Rank::First), Just(Square::E1)];
    let piece = prop_oneof![
        4 => (square(), select(&Role::ALL[..5])),
        1 => (on(Rank::First), Just(Role::Rook)),
        2 => (prop_oneof![on(Rank::Fourth), on(Rank::Fifth), on(Rank::Seventh)], Just(Role::Pawn)),
    ];
    let pieces = prop::collection::vec((piece, select(&Color::ALL[..])), 0..28);
    (pieces, king(), king(), select(&Color::ALL[..]), any::<u64>(), on(Rank::Sixth))
        .prop_filter_map("not playable", |(pieces, white_king, black_king, turn, rooks, passed)| {
            let own = |square: Square, color| {
                if color == Color::White { square } else { square.flip_rank() }
            };
            let kings = [
                ((white_king, Role::King), Color::White),
                ((black_king, Role::King), Color::Black),
            ];
            let mut setup = Setup::new().turn(turn);
            for ((square, role), color) in pieces.into_iter().chain(kings) {
                if role != Role::Pawn || !matches!(square.rank(), Rank::First | Rank::Eighth) {
                    setup = setup.piece(own(square, color), role.of(color));
                }
            }
            let setup =
                setup.castling_rooks(Bitboard(rooks | rooks >> 1)).passed_square(own(passed, turn));
            setup.drop_impossible_rights().build().ok()
        })
}
