//! The generators and the judge of single moves, against the reference.

use board_core::internal::{on_every_backend, split_mix};
use chess_rules::variant::{Move, Position, Variant};
use chess_rules::{Bitboard, Filter, GamePosition, Role, Square, perft};
use proptest::prelude::*;

use crate::reference::Reference;
use crate::{at, random};

fn sorted(moves: impl IntoIterator<Item = Move>) -> Vec<Move> {
    let mut moves: Vec<Move> = moves.into_iter().collect();
    moves.sort();
    moves
}

#[test]
fn published_counts_from_the_starts() {
    on_every_backend(|backend| {
        for (variant, depth, count) in [
            (Variant::Chess, 4, 197_281),
            (Variant::Crazyhouse, 5, 4_888_832),
            (Variant::Atomic, 4, 197_326),
            (Variant::Antichess, 4, 153_299),
            (Variant::Horde, 5, 265_223),
            (Variant::RacingKings, 4, 296_242),
            (Variant::KingOfTheHill, 4, 197_281),
            (Variant::ThreeCheck, 4, 197_281),
        ] {
            assert_eq!(perft(&Position::start(variant), depth), count, "{variant} on {backend}");
        }
    });
}

#[test]
fn the_longest_lists_fit() {
    on_every_backend(|backend| {
        for (variant, fen, count) in [
            (Variant::Crazyhouse, "2k5/8/8/8/8/8/8/4K3[QRBNPqrbnp] w - -", 301),
            (
                Variant::Crazyhouse,
                "R6R/3Q~4/1Q~4Q~1/4Q~3/2Q~4Q~/Q~4Q~2/pp1Q4/kBNN1KB1[QRBNP] w - -",
                435,
            ),
            (Variant::Horde, "knQQQQQQ/pn5Q/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/QQQQQQQQ w - -", 264),
            // The most single steps, and the most captures in one direction.
            (Variant::Horde, "7k/8/8/PPPPPPPP/8/PPPPPPPP/8/PPPPPPPP w - -", 24),
            (Variant::Antichess, "8/1pp5/PPpppppp/1PPPPPP1/1ppppppp/PPPPPPP1/8/8 w - -", 24),
        ] {
            let position = at(variant, fen);
            let expected = Reference::of(&position).children().into_iter().map(|child| child.0);
            assert_eq!(sorted(position.legal_moves()), sorted(expected), "{fen} on {backend}");
            assert_eq!(position.count_moves(), count, "{fen} on {backend}");
        }
    });
}

#[test]
fn seeded_games_are_the_same_on_every_back_end() {
    on_every_backend(|backend| {
        let mut digest = 0;
        for &variant in Variant::ALL.repeat(12).iter() {
            let mut position = Position::start(variant);
            for _ in 0..150 {
                let moves = position.legal_moves();
                digest =
                    moves.iter().fold(digest, |digest, mv| split_mix(digest, mv.to_bits().into()));
                let Some(mv) = position.pick_move(|count| (digest % count as u64) as usize) else {
                    break;
                };
                position.play_unchecked(mv);
            }
        }
        assert_eq!(digest, 6_968_493_058_699_452_784, "{backend}");
    });
}

proptest! {
    #![proptest_config(random::config(2500))]

    #[test]
    fn moves_and_children_are_the_references(position in random::position()) {
        let reference = Reference::of(&position);
        let children = reference.children();
        let expected = sorted(children.iter().map(|child| child.0));
        on_every_backend(|backend| {
            assert_eq!(sorted(position.legal_moves()), expected, "{backend}");
            assert_eq!(position.count_moves(), expected.len(), "{backend}");
        });
        prop_assert_eq!(position.is_check(), reference.in_check(position.turn()));
        let takes_en_passant = expected.iter().any(|&mv| {
            Some(mv.to()) == position.passed_square()
                && mv.from().and_then(|from| position.role_at(from)) == Some(Role::Pawn)
        });
        prop_assert_eq!(position.en_passant().is_some(), takes_en_passant);
        if let Some(winner) = reference.own_ending().filter(|_| !position.is_checkmate()) {
            prop_assert_eq!(position.winner_without_moves(), winner);
        }
        for (mv, child) in children {
            let (mut played, built) = (position, child.to_position());
            played.play(mv)?;
            prop_assert_eq!((played, played.key()), (built, built.key()), "{}", mv);
            prop_assert_eq!(played.pack(), built.pack(), "{}", mv);
        }
    }

    #[test]
    fn just_the_listed_moves_are_legal(position in random::position()) {
        let starts = position.by_color(position.turn()).iter();
        let steps = starts.flat_map(|from| Square::ALL.map(|to| Move::new(from, to)));
        let moves = steps.flat_map(|mv| {
            let is_pawns = mv.from().and_then(|from| position.role_at(from)) == Some(Role::Pawn);
            let roles = if is_pawns { &Role::ALL[..] } else { &[Role::Queen] };
            roles.iter().map(move |&role| mv.promoting_to(role)).chain([mv])
        });
        let drops = Role::ALL.into_iter().flat_map(|role| Square::ALL.map(|to| Move::dropping(role, to)));
        let legal = moves.chain(drops).filter(|&mv| position.is_legal(mv));
        prop_assert_eq!(sorted(legal), sorted(position.legal_moves()));
    }

    #[test]
    fn filters_keep_what_they_say(position in random::position(), sets in any::<[u64; 2]>()) {
        let (origins, targets) = (Bitboard(sets[0]), Bitboard(sets[1]));
        for kind in [Filter::ALL, Filter::CAPTURES, Filter::QUIETS, Filter::TACTICAL, Filter::NON_TACTICAL] {
            for filter in [kind, kind.starting_on(origins), kind.ending_on(targets)] {
                let passes = |mv: &Move| {
                    let is_wanted = match (position.is_capture(*mv), mv.promotion()) {
                        (true, _) => filter.captures(),
                        (false, Some(_)) => filter.promotions(),
                        (false, None) => filter.quiets(),
                    };
                    let from = mv.from().map_or(Bitboard::FULL, Bitboard::from);
                    is_wanted && (from - filter.origins()).is_empty() && filter.targets().contains(mv.to())
                };
                let expected: Vec<Move> = position.legal_moves().into_iter().filter(passes).collect();
                prop_assert_eq!(position.legal_moves_matching(filter).to_vec(), expected, "{:?}", filter);
            }
        }
    }
}
