//! The reader's two laws, in both formats: nothing is lost or invented, and a text has one reading.

#![cfg(feature = "std")]

mod games;
mod laws;
mod words;

use std::path::Path;

use board_core::record::{Encoding, Recordable};
use dama_rules::Rules;
use games::Sample;
use laws::{Input, Told};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use words::{first_missing, placed_words};

fn input<P: Recordable>(text: &str) -> Input<'_, P> {
    Input { bytes: text.as_bytes(), encoding: Encoding::Utf8, options: Default::default() }
}

/// Each word stays at its move, and the moves are those of the text.
fn check_places<P: Recordable>(game: &Told<P>) {
    let written = game.record.to_string();
    assert_eq!(
        first_missing(&placed_words(&game.text), &placed_words(&written)),
        None,
        "{}\n{written}",
        game.text
    );
}

fn check<P: Recordable>(mut samples: Vec<Sample<P>>, damage: Option<[Index; 3]>, read_size: usize) {
    if let Some(damage) = damage {
        games::damage(&mut samples[1].words, damage);
    }
    let text =
        games::text(&samples.iter().flat_map(|sample| sample.words.clone()).collect::<Vec<_>>());
    let input = input::<P>(&text);
    let games = input.games();
    input.check_one_reading(&games, read_size);
    if read_size == 7 {
        input.check_pieces();
    }
    games.iter().for_each(Told::check_nothing_lost);
    let good: Vec<&Told<P>> = games.iter().filter(|game| game.error.is_none()).collect();
    for game in &good {
        check_places(game);
        assert_eq!(
            words::targets(&game.text),
            words::targets(&game.record.to_string()),
            "{}",
            game.text
        );
    }
    // Damage may cut a game short, or comment out a part of it. It makes no other game.
    let main_lines: Vec<Vec<P::Move>> =
        good.iter().map(|game| game.record.moves().collect()).collect();
    let has_moves = main_lines.iter().filter(|moves| !moves.is_empty()).count();
    assert!(has_moves <= samples.len(), "{text}");
    if damage.is_none() {
        assert_eq!(
            main_lines,
            samples.iter().map(|sample| sample.moves.clone()).collect::<Vec<_>>(),
            "{text}"
        );
        assert_eq!(games.iter().map(|game| &*game.text).collect::<String>(), text);
    }
    assert_eq!(
        (main_lines.first(), main_lines.last()),
        (Some(&samples[0].moves), Some(&samples[2].moves)),
        "{text}"
    );
}

fn damage() -> impl Strategy<Value = Option<[Index; 3]>> {
    proptest::option::weighted(0.8, any::<[Index; 3]>())
}

proptest! {
    #![proptest_config(Config { cases: 500, rng_seed: RngSeed::Fixed(16), failure_persistence: None, max_shrink_iters: 0, ..Config::default() })]

    #[test]
    fn pgn_keeps_both_laws(samples in vec(games::sample(chess_rules::Position::start(), ""), 3), damage in damage(), read_size in 1..80_usize) {
        check(samples, damage, read_size);
    }

    #[test]
    fn pdn_in_numbers_keeps_both_laws(
        samples in vec(games::sample(dama_rules::Position::start(Rules::ENGLISH), "[GameType \"21\"]\n"), 3),
        damage in damage(),
        read_size in 1..80_usize,
    ) {
        check(samples, damage, read_size);
    }

    #[test]
    fn pdn_in_letters_keeps_both_laws(
        samples in vec(games::sample(dama_rules::Position::start(Rules::RUSSIAN), "[GameType \"25\"]\n"), 3),
        damage in damage(),
        read_size in 1..80_usize,
    ) {
        check(samples, damage, read_size);
    }
}

/// Checks both laws over a file, and counts its good games and its bad ones.
fn count<P: Recordable>(
    path: &Path,
    encoding: Encoding,
    options: P::ReadOptions,
) -> (usize, usize) {
    let bytes = std::fs::read(path).unwrap();
    let input = Input::<P> { bytes: &bytes, encoding, options };
    let games = input.games();
    input.check_one_reading(&games, 61);
    input.check_pieces();
    games.iter().for_each(Told::check_nothing_lost);
    let good =
        games.iter().filter(|game| game.error.is_none()).inspect(|game| check_places(game)).count();
    (good, games.len() - good)
}

#[test]
#[ignore = "needs the folder of public collections that RECORD_COLLECTIONS names"]
fn public_collections_keep_both_laws() {
    let folder = std::path::PathBuf::from(std::env::var_os("RECORD_COLLECTIONS").unwrap());
    let chess =
        |path: &Path| count::<chess_rules::Position>(path, Encoding::Utf8, Default::default());
    assert_eq!(chess(&folder.join("games/lichess.pgn")), (438, 0));
    let odd = folder.join("pgn-odd").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let odd = odd
        .filter(|path| path.extension().is_some_and(|ending| ending == "pgn"))
        .map(|path| chess(&path));
    assert_eq!(odd.fold((0, 0), |sum, more| (sum.0 + more.0, sum.1 + more.1)), (33, 1));
    let files = [
        ("games/czech-2006.pdn", "czech", (44, 0)),
        ("games/czech-2007.pdn", "czech", (102, 0)),
        ("games/czech-teams-2008.pdn", "czech", (40, 0)),
        ("games/english-oca.pdn", "english", (43, 0)),
        ("games/russian-ussr.pdn", "russian", (153, 0)),
        ("real-games/english-tinsley.pdn", "english", (721, 3)),
        ("real-games/russian-1998.pdn", "russian", (457, 3)),
        ("real-games/italian-1996.pdn", "italian", (302, 0)),
    ];
    for (file, rules, expected) in files {
        let encoding = if rules == "italian" { Encoding::Latin1 } else { Encoding::Utf8 };
        let found =
            count::<dama_rules::Position>(&folder.join(file), encoding, rules.parse().unwrap());
        assert_eq!(found, expected, "{file}");
    }
}
