//! Seeded random games under random rules.

use dama_rules::pdn::{Reader, Record};
use dama_rules::{Color, Game, Position, Preset, RuleOption};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

pub(crate) fn config() -> Config {
    let rng_seed = RngSeed::Fixed(29);
    Config { cases: 400, rng_seed, failure_persistence: None, ..Config::default() }
}

/// From the start or from the middle of a game, where a huff may be pending.
pub(crate) fn game() -> impl Strategy<Value = Game> {
    let rules =
        (select(Preset::ALL), vec(select(RuleOption::ALL), 0..4)).prop_map(|(preset, options)| {
            options.into_iter().fold(preset.rules(), |rules, one| rules.with(one))
        });
    let opening = prop_oneof![Just(0), 0..40_usize];
    (rules, opening, vec(any::<Index>(), 0..200), 0..5).prop_map(
        |(rules, opening, choices, end)| {
            let mut game = Game::new(Position::start(rules));
            for (ply, choice) in (1..).zip(choices) {
                let mv = game.position().pick_move(|count| choice.index(count));
                if mv.is_none_or(|mv| game.play(mv).is_err()) {
                    break;
                }
                if ply == opening {
                    game = Game::new(*game.position());
                }
            }
            // Each is refused if the game is over.
            let _ = match (end, game.claims().first()) {
                (0, _) => return game,
                (_, Some(&claim)) => game.claim(claim),
                (1, _) => game.agree_draw(),
                (2, _) => game.flag_fall(Color::White),
                _ => game.resign(game.turn()),
            };
            game
        },
    )
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn games_survive_their_records(game in game()) {
        let record = game.to_record();
        let read: Record = record.to_string().parse().unwrap();
        prop_assert_eq!(&read, &record);
        prop_assert_eq!(read.to_game(), game);
    }

    #[test]
    fn a_game_is_the_same_after_others_are_skipped(games in vec(game(), 3)) {
        let text: String = games.iter().map(|game| game.to_record().to_string()).collect();
        prop_assert_eq!(&Reader::new(text.as_bytes()).nth(2).unwrap().unwrap().to_game(), &games[2]);
    }
}
